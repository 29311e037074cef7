//! Union-find over regions, with the recorded methods' rules, so that its `parent` array is theirs.

pub struct Groups {
    /// A root is its own parent.
    pub parent: Vec<usize>,
    /// For a root, the number of regions in its tree.
    size: Vec<usize>,
    pub count: usize,
}

impl Groups {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count], count }
    }

    pub fn root(&self, mut region: usize) -> usize {
        while self.parent[region] != region {
            region = self.parent[region];
        }
        region
    }

    pub fn together(&self, [a, b]: [usize; 2]) -> bool {
        self.root(a) == self.root(b)
    }

    /// Compresses both paths, then hangs the smaller tree under the larger, or the second under the
    /// first. False if they were one tree already.
    pub fn join(&mut self, regions: [usize; 2]) -> bool {
        let [a, b] = regions.map(|mut region| {
            let root = self.root(region);
            while region != root {
                region = std::mem::replace(&mut self.parent[region], root);
            }
            root
        });
        if a != b {
            let [root, child] = if self.size[a] < self.size[b] { [b, a] } else { [a, b] };
            self.parent[child] = root;
            self.size[root] += self.size[child];
            self.count -= 1;
        }
        a != b
    }
}
