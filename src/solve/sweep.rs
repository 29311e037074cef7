//! The answer for every `height` at once.
//!
//! The minimum spanning tree of the raw differences does not depend on `height`. Its edges above
//! `height` are the ladders, and cutting them leaves the regions.

use super::{Solution, Tree};
use crate::grid::Problem;

/// A cell, and the edge of the tree that leads to it.
struct Branch {
    cell: u32,
    from: u32,
    weight: u32,
}

pub struct Sweep {
    problem: Problem,
    tree: Tree,
    /// Every cell but the first, each after the one that it hangs from.
    branches: Vec<Branch>,
}

impl Sweep {
    pub fn new(problem: &Problem) -> Self {
        let (tree, cols, cells) = (Tree::new(problem, 0), problem.cols(), problem.cells().len());
        let mut branches = Vec::with_capacity(cells);
        // Depth first, which keeps neighbours close together in memory.
        let mut stack = vec![(0usize, 0)];
        while let Some((cell, from)) = stack.pop() {
            let back = [(1, 0), (cols, cells)]
                .map(|(step, edges)| cell.checked_sub(step).map(|to| (to, edges + to)));
            let onward = [(cell + 1, cell), (cell + cols, cells + cell)];
            for (to, edge) in
                back.into_iter().flatten().chain(onward).filter(|&(to, edge)| tree.taken[edge] && to != from)
            {
                branches.push(Branch { cell: to as u32, from: cell as u32, weight: tree.weights[edge] });
                stack.push((to, cell));
            }
        }
        Self { problem: problem.clone(), tree, branches }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The least `height` that needs no ladder.
    pub fn steepest(&self) -> u32 {
        self.branches.iter().map(|branch| branch.weight).max().unwrap_or(0)
    }

    /// The answer for each of some heights, which must rise.
    pub fn solutions(&self, heights: &[u32]) -> Vec<Solution> {
        // An edge is a ladder for all the heights below its weight.
        let mut solutions = vec![Solution { cost: 0, regions: 0 }; heights.len() + 1];
        for &Branch { weight, .. } in &self.branches {
            let solution = &mut solutions[heights.partition_point(|&height| height < weight)];
            solution.cost += u64::from(weight);
            solution.regions += 1;
        }
        let mut total = Solution { cost: 0, regions: 1 };
        for solution in solutions.iter_mut().rev() {
            total = Solution { cost: total.cost + solution.cost, regions: total.regions + solution.regions };
            *solution = total;
        }
        solutions.split_off(1)
    }

    /// For each cell, the cell of its region that is nearest the tree's root. When two regions
    /// fuse, one of them keeps that cell, and with it its colour.
    pub fn regions(&self, height: u32) -> Vec<u32> {
        let mut heads = vec![0; self.problem.cells().len()];
        for &Branch { cell, from, weight } in &self.branches {
            heads[cell as usize] = if weight > height { cell } else { heads[from as usize] };
        }
        heads
    }

    /// A `height` that leaves regions worth looking at: the problem's own, or less if one region would be most of
    /// the grid. Flat ground has no other to offer.
    pub fn telling_height(&self) -> u32 {
        let is_dull = |height| {
            let mut sizes = vec![0; self.problem.cells().len()];
            self.regions(height).into_iter().for_each(|head| sizes[head as usize] += 1);
            sizes.iter().any(|&size| 10 * size > 6 * sizes.len())
        };
        let own = self.problem.height();
        let mut lower =
            std::iter::successors(Some(own), |&height| (height > 0).then(|| height - height.div_ceil(4)));
        lower.find(|&height| !is_dull(height)).unwrap_or(own)
    }

    /// Whether the tree takes the side right of each cell, and the side below each cell.
    pub(crate) fn taken_sides(&self) -> [&[bool]; 2] {
        self.tree.taken.split_at(self.problem.cells().len()).into()
    }
}
