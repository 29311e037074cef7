//! DFS regions; then, for each ladder, scan the whole grid and repaint one group.
//!
//! Time O(n·k) and space O(n) for n cells and k regions. Ties: the first border in reading order.

use super::phases::{label, smaller_into_larger};
use super::{DETAILED_CELLS, Method, Out, Panel, Phase, Stage, Step};
use crate::grid::{Cell, Direction, Problem, Way};

pub const METHOD: Method = Method {
    id: "rescan",
    stages: &[label::DEPTH_FIRST, Stage { phase: Phase::Rescan, panels: &[Panel::Scan] }],
    quadratic: true,
    start: |problem, _, out| Box::pin(rescan(problem, out)),
};

async fn rescan(problem: Problem, out: Out) {
    let regions = label::depth_first(&problem, &out).await;
    out.emit(Step::Phase { phase: Phase::Rescan });
    let details = (problem.cells().len() <= DETAILED_CELLS).then_some(&out);
    let mut group: Vec<u32> = problem.all_cells().map(|cell| regions.of(cell).index() as u32).collect();
    let mut sizes = vec![1; regions.count()];
    for _ in 1..regions.count() {
        let (way, checks) = cheapest_border(&problem, &group, details);
        out.emit(Step::Scanned { way, checks });
        out.emit(Step::Ladder { way });
        let [kept, gone] = smaller_into_larger(problem.ends(way).map(|cell| group[cell.index()]), &mut sizes);
        for (cell, number) in group.iter_mut().enumerate().filter(|(_, number)| **number == gone) {
            *number = kept;
            details.inspect(|out| out.emit(Step::Repaint { cell: Cell::new(cell) }));
        }
        out.emit(Step::Repainted);
        out.pause_now().await;
    }
}

/// Needs two groups or more. Also gives the number of checks that were not steps.
fn cheapest_border(problem: &Problem, group: &[u32], details: Option<&Out>) -> (Way, u32) {
    let (rows, cols, heights) = (problem.rows(), problem.cols(), problem.cells());
    let (mut best, mut least) = (Way::new(0), u32::MAX);
    let mut check = |a: usize, b: usize, direction| {
        let (way, cost) = (|| Way::leaving(Cell::new(a), direction), heights[a].abs_diff(heights[b]));
        if cost < least && group[a] != group[b] {
            (best, least) = (way(), cost);
            details.inspect(|out| out.emit(Step::Best { way: way() }));
        } else {
            details.inspect(|out| out.emit(Step::Passed { way: way() }));
        }
    };
    for row in 0..rows {
        for col in 0..cols {
            let cell = row * cols + col;
            if col + 1 < cols {
                check(cell, cell + 1, Direction::Right);
            }
            if row + 1 < rows {
                check(cell, cell + cols, Direction::Down);
            }
        }
    }
    (best, if details.is_some() { 0 } else { problem.pairs() as u32 })
}
