//! A smallest grid on which a mistake shows, by search and shrinking.

use super::grids::square;
use super::site::Site;
use super::{GRIDS, Program, grid, right_answer};
use crate::Problem;
use crate::generate::{Recipe, Terrain};

const TRIES_PER_SIDE: u32 = 1500;
/// This many finds are shrunk, and the least of them wins.
const FINDS: usize = 8;

/// A grid on which each of these programs is wrong. It is square, as learners' programs assume, of
/// the least side on which the search succeeds, and none of its numbers can be lowered.
pub fn counterexample(programs: &[Program]) -> Option<Problem> {
    let fails = |problem: &Problem| {
        let (site, right) = (Site::new(problem), right_answer(problem));
        programs.iter().all(|program| program.total(&site) != right)
    };
    for side in 2..=4 {
        let finds = (0..TRIES_PER_SIDE).filter_map(|seed| noise(side, seed)).filter(fails).take(FINDS);
        let least = finds.map(|find| shrink(find, &fails)).min_by_key(weight);
        if least.is_some() {
            return least;
        }
    }
    (0..GRIDS).map(grid).find(fails).map(|find| shrink(find, &fails))
}

fn noise(side: usize, seed: u32) -> Option<Problem> {
    let high = [6, 12, 24][seed as usize % 3];
    Recipe { terrain: Terrain::Noise, rows: side, cols: side, low: 1, high, seed }.make().ok()
}

fn weight(problem: &Problem) -> i32 {
    problem.cells().iter().sum::<i32>() + problem.height() as i32
}

fn shrink(mut problem: Problem, fails: &dyn Fn(&Problem) -> bool) -> Problem {
    while let Some(smaller) = first_smaller(&problem, fails) {
        problem = smaller;
    }
    problem
}

/// Tries a lower free step, then all heights from some level lowered together, then one cell lowered.
fn first_smaller(problem: &Problem, fails: &dyn Fn(&Problem) -> bool) -> Option<Problem> {
    let attempt = |height, lower: &dyn Fn(usize, i32) -> i32| {
        let cells = problem.cells().iter().enumerate().map(|(i, &cell)| lower(i, cell)).collect();
        Some(square(problem.rows(), cells, height)).filter(fails)
    };
    let (height, cells) = (problem.height(), problem.cells());
    let one_cell = |at: usize| {
        (1..cells[at]).find_map(|low| attempt(height, &|i, cell| if i == at { low } else { cell }))
    };
    let from_level = |level| attempt(height, &|_, cell| cell - i32::from(cell >= level));
    (1..height)
        .find_map(|lower| attempt(lower, &|_, cell| cell))
        .or_else(|| (2..=problem.range().1).find_map(from_level))
        .or_else(|| (0..cells.len()).find_map(one_cell))
}
