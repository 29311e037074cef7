//! A smallest grid on which a mistake shows, by search and shrinking.

use super::grids::{SIDE, square};
use super::region_graph::RegionGraph;
use super::{GRIDS, Program, grid, right_answer};
use crate::generate::{Recipe, Terrain};
use crate::grid::Problem;

const TRIES_PER_SIDE: usize = 1500;
/// This many finds are shrunk, and the least of them wins.
const FINDS: usize = 8;

/// A grid on which each of these programs is wrong. It is square, as learners' programs assume, of
/// the least side on which the search succeeds, and none of its numbers can be lowered.
pub fn counterexample(programs: &[Program]) -> Option<Problem> {
    let fails = |problem: &Problem| {
        let (graph, right) = (RegionGraph::new(problem), right_answer(problem));
        programs.iter().all(|program| program.total(&graph) != right)
    };
    let mut least: Option<Problem> = None;
    for side in 2..=SIDE {
        let mut finds = 0;
        // At the last side, the learner's own grids are tried, on one of which these programs failed.
        for number in 0..if side < SIDE { TRIES_PER_SIDE } else { GRIDS } {
            let problem = if side < SIDE { noise(side, number as u32)? } else { grid(number) };
            if finds < FINDS && fails(&problem) {
                finds += 1;
                let find = shrink(problem, &fails);
                if least.as_ref().is_none_or(|least| weight(&find) < weight(least)) {
                    least = Some(find);
                }
            }
        }
        if least.is_some() {
            break;
        }
    }
    least
}

fn noise(side: usize, seed: u32) -> Option<Problem> {
    let high = [6, 12, 24][seed as usize % 3];
    Recipe { terrain: Terrain::Noise, rows: side, cols: side, low: 1, high, seed }.make().ok()
}

fn weight(problem: &Problem) -> i32 {
    problem.cells().iter().sum::<i32>() + problem.height() as i32
}

/// Tries, for each level: that free step, every height above it lowered by one, and each cell at it.
fn shrink(mut problem: Problem, fails: &dyn Fn(&Problem) -> bool) -> Problem {
    'again: loop {
        let count = problem.cells().len();
        for level in 1..problem.range().1.max(problem.height() as i32) {
            for change in 0..count + 2 {
                let (mut cells, mut height) = (problem.cells().to_vec(), problem.height());
                match change {
                    0 => height = level as u32,
                    1 => cells.iter_mut().for_each(|cell| *cell -= i32::from(*cell > level)),
                    _ => cells[change - 2] = level,
                }
                let smaller = square(problem.rows(), cells, height);
                if weight(&smaller) < weight(&problem) && fails(&smaller) {
                    problem = smaller;
                    continue 'again;
                }
            }
        }
        return problem;
    }
}
