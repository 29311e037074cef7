//! Union-find that reports every link it follows or writes.

use crate::grid::Region;
use crate::methods::{Options, Out, Step};

pub struct UnionFind {
    /// A region's parent or, for a root, minus the number of regions in its tree. One array takes
    /// half the trips to memory that two would.
    links: Vec<i32>,
    count: usize,
    options: Options,
}

impl UnionFind {
    pub fn new(count: usize, options: Options) -> Self {
        Self { links: vec![-1; count], count, options }
    }

    /// The number of trees.
    pub fn count(&self) -> usize {
        self.count
    }

    /// A root is its own parent.
    #[inline]
    pub fn parent(&self, region: Region) -> Region {
        usize::try_from(self.links[region.index()]).map_or(region, Region::new)
    }

    /// Writes one link and nothing else, as a faulty `union` does.
    pub fn set_parent(&mut self, region: Region, parent: Region) {
        self.links[region.index()] = if region == parent { -1 } else { parent.index() as i32 };
    }

    /// Climbs to the root. Path compression then points every region on the way straight at it.
    #[inline(always)]
    pub fn find(&mut self, region: Region, out: &Out) -> Region {
        let (mut root, mut hops) = (region.index(), 0);
        while let Ok(parent) = usize::try_from(self.links[root]) {
            root = parent;
            hops += 1;
        }
        out.emit(Step::Find { region, hops });
        if self.options.path_compression {
            let mut node = region.index();
            for _ in 1..hops {
                out.emit(Step::Compress { region: Region::new(node), root: Region::new(root) });
                node = std::mem::replace(&mut self.links[node], root as i32) as usize;
            }
        }
        Region::new(root)
    }

    /// Hangs the root `b` under the root `a`. Union by size swaps them if `a` has the smaller tree.
    #[inline(always)]
    pub fn union(&mut self, a: Region, b: Region, out: &Out) {
        let swap = self.options.union_by_size & (self.links[a.index()] > self.links[b.index()]);
        let [root, child] = if swap { [b, a] } else { [a, b] };
        self.links[root.index()] += std::mem::replace(&mut self.links[child.index()], root.index() as i32);
        self.count -= 1;
        out.emit(Step::Union { region: child, root });
    }
}
