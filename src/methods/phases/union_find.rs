//! Union-find over the regions' numbers. It can report every link that it follows or writes.

use std::{iter, mem};

use crate::grid::Region;
use crate::methods::{Options, Step};

pub struct UnionFind {
    /// A root is its own parent.
    parent: Vec<usize>,
    /// For a root, the number of regions in its tree.
    size: Vec<usize>,
    count: usize,
    options: Options,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self::with_options(count, Options::default())
    }

    pub fn with_options(count: usize, options: Options) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count], count, options }
    }

    /// Climbs to the root. Path compression then points every region on the way straight at it.
    pub fn find(&mut self, region: usize, report: impl Fn(Step)) -> usize {
        let (mut root, mut hops) = (region, 0);
        while self.parent[root] != root {
            root = self.parent[root];
            hops += 1;
        }
        report(Step::Find { region: Region::new(region), hops });
        let mut node = region;
        while self.options.path_compression && self.parent[node] != root {
            report(Step::Compress { region: Region::new(node), root: Region::new(root) });
            node = mem::replace(&mut self.parent[node], root);
        }
        root
    }

    /// Hangs the root `b` under the root `a`. Union by size swaps them if `a` has the smaller tree.
    pub fn union(&mut self, a: usize, b: usize, report: impl Fn(Step)) {
        let swap = self.options.union_by_size && self.size[a] < self.size[b];
        let (root, child) = if swap { (b, a) } else { (a, b) };
        self.parent[child] = root;
        self.size[root] += self.size[child];
        self.count -= 1;
        report(Step::Union { region: Region::new(child), root: Region::new(root) });
    }

    /// Two finds and a union, unreported. False if the regions were in one tree already.
    pub fn join(&mut self, regions: [usize; 2]) -> bool {
        let [a, b] = regions.map(|region| self.find(region, drop));
        if a != b {
            self.union(a, b, drop);
        }
        a != b
    }

    /// Writes one link and nothing else, as a faulty `union` does.
    pub fn set_parent(&mut self, region: usize, parent: usize) {
        self.parent[region] = parent;
    }

    /// The number of trees.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn parents(&self) -> &[usize] {
        &self.parent
    }

    /// A region, its parent, and so on up to the root.
    pub fn path(&self, region: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(region), |&node| Some(self.parent[node]).filter(|&parent| parent != node))
    }

    /// As [`Self::find`], but changes nothing.
    pub fn root(&self, region: usize) -> usize {
        self.path(region).last().unwrap_or(region)
    }

    pub fn together(&self, [a, b]: [usize; 2]) -> bool {
        self.root(a) == self.root(b)
    }
}
