//! A smallest grid on which a mistake shows, by search and shrinking.

use super::features::Features;
use super::grids::{SIDE, clashing_keys, square};
use super::region_graph::RegionGraph;
use super::{GRIDS, Program, grid, right_answer};
use crate::generate::{Recipe, Terrain};
use crate::grid::Problem;

const TRIES_PER_SIDE: usize = 1500;
/// This many finds are shrunk, and the least of them wins.
const FINDS: usize = 8;

/// Takes a grid's regions and its right answer.
type Fails<'a> = &'a dyn Fn(&RegionGraph, i64) -> bool;

fn all_fail(programs: &[Program], graph: &RegionGraph, right: i64) -> bool {
    programs.iter().all(|program| program.total(graph) != right)
}

/// A grid on which each of these programs is wrong. It is square, as learners' programs assume, of
/// the least side on which the search succeeds, and none of its numbers can be lowered.
pub fn counterexample(programs: &[Program]) -> Option<Problem> {
    search(SIDE, &|graph, right| all_fail(programs, graph, right))
}

/// The same, for a line of code that a learner will put into a program of their own. `shown` are the programs
/// with that line. At best they all give one wrong answer; failing that, the grid leaves no tie to break.
pub fn whatever_the_habits(shown: &[Program], learners: &[Program]) -> Option<Problem> {
    let both_fail =
        |graph: &RegionGraph, right| all_fail(&shown[..1], graph, right) && all_fail(learners, graph, right);
    let agree = |graph: &RegionGraph| {
        let total = shown[0].total(graph);
        shown.iter().rev().all(|program| program.total(graph) == total)
    };
    search(3, &|graph, right| both_fail(graph, right) && agree(graph))
        .or_else(|| search(3, &|graph, right| both_fail(graph, right) && !Features::of(&graph.problem).tie))
        .or_else(|| search(SIDE, &both_fail))
        .or_else(|| counterexample(learners))
}

fn search(largest_side: usize, fails: Fails) -> Option<Problem> {
    let fails = |problem: &Problem| fails(&RegionGraph::new(problem), right_answer(problem));
    (2..=largest_side).find_map(|side| {
        // At the last side, the learner's own grids are tried, on one of which these programs failed.
        let tried =
            (0..if side < SIDE { TRIES_PER_SIDE } else { GRIDS + 1 }).filter_map(|number| match side {
                ..SIDE => noise(side, number as u32),
                _ => Some(if number < GRIDS { grid(number) } else { clashing_keys() }),
            });
        let finds = tried.filter(fails).take(if side < SIDE { FINDS } else { 1 });
        finds.map(|find| shrink(find, &fails)).min_by_key(weight)
    })
}

fn noise(side: usize, seed: u32) -> Option<Problem> {
    let high = [6, 12, 24, 6, 12, 24, 60, 2000][seed as usize % 8];
    Recipe { terrain: Terrain::Noise, rows: side, cols: side, low: 1, high, seed }.make().ok()
}

fn weight(problem: &Problem) -> i32 {
    problem.cells().iter().sum::<i32>() + problem.height() as i32
}

/// Tries, for each amount: the free step lowered by it, each cell with all that are as high, and each cell alone.
fn shrink(mut problem: Problem, fails: &dyn Fn(&Problem) -> bool) -> Problem {
    loop {
        let (before, count) = (weight(&problem), problem.cells().len());
        let amounts = (4..14).rev().map(|power| 1 << power).chain((1..16).rev());
        for (amount, change) in amounts.flat_map(|amount| (0..=2 * count).map(move |change| (amount, change)))
        {
            let (mut cells, mut height) = (problem.cells().to_vec(), problem.height() as i32);
            let level = cells[change % count];
            match change / count {
                0 => cells.iter_mut().filter(|cell| **cell >= level).for_each(|cell| *cell -= amount),
                1 => cells[change % count] -= amount,
                _ => height -= amount,
            }
            if height >= 1 && cells.iter().all(|&cell| cell >= 1) {
                problem = Some(square(problem.rows(), cells, height as u32)).filter(fails).unwrap_or(problem);
            }
        }
        if weight(&problem) == before {
            return problem;
        }
    }
}
