//! Union-find that reports every link it follows or writes.

use crate::methods::Out;
use crate::{Region, Step};

pub struct UnionFind {
    /// A root is its own parent.
    parent: Vec<u32>,
    /// For a root, the number of regions in its tree.
    size: Vec<u32>,
    count: usize,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect(), size: vec![1; count], count }
    }

    /// The number of trees.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Climbs to the root, then points every region on the way straight at it.
    #[inline]
    pub fn find(&mut self, region: Region, out: &Out) -> Region {
        let (mut root, mut hops) = (region.index(), 0);
        while self.parent[root] as usize != root {
            root = self.parent[root] as usize;
            hops += 1;
        }
        out.emit(Step::Find { region, hops });
        let mut node = region.index();
        while self.parent[node] as usize != root {
            out.emit(Step::Compress { region: Region::new(node), root: Region::new(root) });
            node = std::mem::replace(&mut self.parent[node], root as u32) as usize;
        }
        Region::new(root)
    }

    /// Hangs the smaller of two roots' trees under the larger, and `b` under `a` in a tie.
    #[inline]
    pub fn union(&mut self, a: Region, b: Region, out: &Out) {
        let (root, region) = if self.size[a.index()] < self.size[b.index()] { (b, a) } else { (a, b) };
        self.parent[region.index()] = root.index() as u32;
        self.size[root.index()] += self.size[region.index()];
        self.count -= 1;
        out.emit(Step::Union { region, root });
    }
}
