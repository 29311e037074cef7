//! The answer without the steps. It shares no code with the methods, so it is a check on them.

use serde::Serialize;

use crate::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solution {
    pub cost: u64,
    pub regions: usize,
}

/// The least total cost of ladders, and the number of regions. Time O(n log n) for n cells.
pub fn solve(problem: &Problem) -> Solution {
    let mut parent: Vec<u32> = (0..problem.cells().len() as u32).collect();
    let mut join = |way| {
        let [a, b] = problem.ends(way).map(|cell| {
            let mut node = cell.index();
            while parent[node] as usize != node {
                parent[node] = parent[parent[node] as usize];
                node = parent[node] as usize;
            }
            node
        });
        parent[a.max(b)] = a.min(b) as u32;
        a != b
    };
    let mut cliffs = Vec::new();
    for way in problem.all_ways() {
        if problem.is_free(way) {
            join(way);
        } else {
            cliffs.push((problem.cost(way), way));
        }
    }
    cliffs.sort_unstable_by_key(|&(cost, _)| cost);
    cliffs.retain(|&(_, way)| join(way));
    Solution { cost: cliffs.iter().map(|&(cost, _)| u64::from(cost)).sum(), regions: cliffs.len() + 1 }
}
