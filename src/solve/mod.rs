//! The answer without the steps. It shares no code with the methods, so it is a check on them.
//!
//! This is Borůvka's algorithm: every part takes its cheapest edge, the parts fuse, and so on. It
//! needs no sort, reads memory in order and hardly branches. The first round runs on the grid
//! itself, where the compiler can do several cells at a time.
//!
//! Ties go to the edge that comes first in reading order, so that the tree is unique.

mod contract;
mod grid_round;
mod sweep;

use serde::Serialize;

pub use sweep::Sweep;

use crate::grid::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solution {
    pub cost: u64,
    pub regions: usize,
}

/// A minimum spanning tree of the cells. The edge right of a cell has the cell's index, and the
/// edge below it that index plus the number of cells.
struct Tree {
    /// The difference across each edge, or 0 where it is free.
    weights: Vec<u32>,
    taken: Vec<bool>,
}

impl Tree {
    /// Differences up to `free` count as 0.
    fn new(problem: &Problem, free: u32) -> Self {
        let weights = grid_round::weights(problem, free);
        let (mut taken, parts, edges) = grid_round::run(&weights, problem.cols());
        contract::finish(parts, edges, &mut taken);
        Self { weights, taken }
    }
}

/// The least total cost of ladders, and the number of regions. Time O(n log n) for n cells.
pub fn solve(problem: &Problem) -> Solution {
    let Tree { weights, taken } = Tree::new(problem, problem.height());
    let paid = || weights.iter().zip(&taken).map(|(&weight, &taken)| weight * u32::from(taken));
    Solution { cost: paid().map(u64::from).sum(), regions: 1 + paid().filter(|&weight| weight > 0).count() }
}
