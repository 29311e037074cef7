//! Union-find that reports every link it follows or writes.

use super::smaller_into_larger;
use crate::methods::{Options, Out};
use crate::{Region, Step};

pub struct UnionFind {
    /// A root is its own parent.
    parent: Vec<u32>,
    /// For a root, the number of regions in its tree.
    size: Vec<u32>,
    count: usize,
    options: Options,
}

impl UnionFind {
    pub fn new(count: usize, options: Options) -> Self {
        Self { parent: (0..count as u32).collect(), size: vec![1; count], count, options }
    }

    /// The number of trees.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn parent(&self, region: Region) -> Region {
        Region::new(self.parent[region.index()] as usize)
    }

    /// Writes one link and nothing else, as a faulty `union` does.
    pub fn set_parent(&mut self, region: Region, parent: Region) {
        self.parent[region.index()] = parent.index() as u32;
    }

    /// Climbs to the root. Path compression then points every region on the way straight at it.
    #[inline]
    pub fn find(&mut self, region: Region, out: &Out) -> Region {
        let (mut root, mut hops) = (region.index(), 0);
        while self.parent[root] as usize != root {
            root = self.parent[root] as usize;
            hops += 1;
        }
        out.emit(Step::Find { region, hops });
        let mut node = region.index();
        while self.options.path_compression && self.parent[node] as usize != root {
            out.emit(Step::Compress { region: Region::new(node), root: Region::new(root) });
            node = std::mem::replace(&mut self.parent[node], root as u32) as usize;
        }
        Region::new(root)
    }

    /// Hangs the root `b` under the root `a`. Union by size swaps them if `a` has the smaller tree.
    #[inline]
    pub fn union(&mut self, a: Region, b: Region, out: &Out) {
        let roots = [a, b].map(|root| root.index() as u32);
        let [root, child] =
            if self.options.union_by_size { smaller_into_larger(roots, &mut self.size) } else { roots };
        self.parent[child as usize] = root;
        self.count -= 1;
        out.emit(Step::Union { region: Region::new(child as usize), root: Region::new(root as usize) });
    }
}
