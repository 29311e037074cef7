//! The rounds after the first, on a shrinking list of edges.

#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// Two different parts.
    pub ends: [u32; 2],
    pub weight: u32,
    /// Where it is in the grid's arrays.
    pub index: u32,
}

/// Turns links towards roots into the numbers of their trees, and gives the number of trees.
pub fn number_parts(links: &mut [u32]) -> usize {
    // Each sweep at least halves every path, and finishes those that run against it.
    loop {
        let mut changed = 0;
        for node in 0..links.len() {
            links[node] = links[links[node] as usize];
        }
        for node in (0..links.len()).rev() {
            let further = links[links[node] as usize];
            changed |= further ^ std::mem::replace(&mut links[node], further);
        }
        if changed == 0 {
            break;
        }
    }
    let mut count = 0;
    let roots_before = links.iter().zip(0..).map(|(&link, node)| {
        count += u32::from(link == node);
        count
    });
    let numbers: Vec<u32> = roots_before.collect();
    links.iter_mut().for_each(|link| *link = numbers[*link as usize] - 1);
    count as usize
}

/// Marks the rest of the tree in `taken`. The edges' order decides ties, and stays as it is.
pub fn finish(mut parts: usize, mut edges: Vec<Edge>, taken: &mut [bool]) {
    let (mut cheapest, mut links) = (Vec::new(), Vec::new());
    while parts > 1 {
        cheapest.clear();
        cheapest.resize(parts, u64::MAX);
        for (edge, place) in edges.iter().zip(0..) {
            let key = u64::from(edge.weight) << 32 | place;
            for end in edge.ends {
                cheapest[end as usize] = cheapest[end as usize].min(key);
            }
        }

        links.clear();
        links.extend(cheapest.iter().zip(0..).map(|(&key, part)| {
            let Edge { ends: [a, b], index, .. } = edges[key as u32 as usize];
            taken[index as usize] = true;
            let other = a ^ b ^ part;
            // Of two parts that chose each other, the first is the root.
            if (cheapest[other as usize] == key) & (part < other) { part } else { other }
        }));
        parts = number_parts(&mut links);

        let mut kept = 0;
        for place in 0..edges.len() {
            let ends = edges[place].ends.map(|end| links[end as usize]);
            edges[kept] = Edge { ends, ..edges[place] };
            kept += usize::from(ends[0] != ends[1]);
        }
        edges.truncate(kept);
    }
}
