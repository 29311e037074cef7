//! Finds the further grids. It is too slow for the page, so `grids.rs` keeps what it finds.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::grids::{SIDE, square};
use super::region_graph::RegionGraph;
use super::{Program, grid, ids, right_answer};
use crate::grid::Problem;

/// The highest cell of each further grid. Some mistakes show only with the judge's large values.
const TOPS: [usize; 5] = [10_000, 99, 99, 10_000, 200];
const CLIMBS: usize = 3000;
/// How many programs stand for each model.
const SAMPLE: usize = 16;
/// A prime that divides no count of combinations, so that its multiples vary every habit.
const STRIDE: usize = 7919;
/// How many pairs stand for the programs that no grid has told apart yet, and what telling them all apart is worth.
const RIVALS: usize = 64;
const TELLING_APART_WORTH: usize = 60_000;

/// Each grid is a hill climb towards telling apart the programs that the grids before it confuse, and
/// showing the mistakes that they show least well.
pub fn further_grids() -> Vec<Problem> {
    let samples = samples();
    let mut random = Pcg32::new(62050, 6);
    let mut shown = merits(&grid(0), &samples);
    let mut grids = Vec::new();
    for top in TOPS {
        let rivals = rivals(&grids);
        let score = |problem: &Problem| -> u64 {
            let graph = RegionGraph::new(problem);
            let told_apart = rivals.iter().filter(|[a, b]| a.total(&graph) != b.total(&graph)).count();
            let merits = merits(problem, &samples);
            let gains =
                merits.iter().zip(&shown).map(|(&merit, &best)| 20 * merit.saturating_sub(best) + merit);
            gains.sum::<u64>() + (TELLING_APART_WORTH * told_apart / rivals.len().max(1)) as u64
        };
        let mut best = square(SIDE, vec![top as i32 / 2; SIDE * SIDE], 5);
        let mut best_score = 0;
        for _ in 0..CLIMBS {
            let next = mutate(&best, top, &mut random);
            let next_score = score(&next);
            if next_score >= best_score {
                (best, best_score) = (next, next_score);
            }
        }
        shown = merits(&best, &samples).iter().zip(&shown).map(|(&merit, &best)| merit.max(best)).collect();
        grids.push(best);
    }
    grids
}

/// Some pairs of programs with different mistakes that agree on the diagnostic grid and on these.
fn rivals(further: &[Problem]) -> Vec<[Program; 2]> {
    let graphs: Vec<RegionGraph> = [&[grid(0)], further].concat().iter().map(RegionGraph::new).collect();
    let mut first_to_give = BTreeMap::new();
    let mut pairs = Vec::new();
    for program in Program::all() {
        let answers: Vec<i64> = graphs.iter().map(|graph| program.total(graph)).collect();
        let first = *first_to_give.entry(answers).or_insert(program);
        if first.mistake() != program.mistake() {
            pairs.push([first, program]);
        }
    }
    (0..RIVALS.min(pairs.len())).map(|i| pairs[i * STRIDE % pairs.len()]).collect()
}

/// For each mistake, programs spread over its models and their habits.
fn samples() -> Vec<Vec<Program>> {
    let all = Program::all();
    let models = all.chunk_by(|a, b| a.model == b.model);
    let spread = |model: &[Program]| -> Vec<Program> {
        (0..SAMPLE.min(model.len())).map(|i| model[i * STRIDE % model.len()]).collect()
    };
    let sample: Vec<Program> = models.flat_map(spread).collect();
    ids()
        .iter()
        .map(|&id| sample.iter().copied().filter(|program| program.mistake() == id).collect())
        .collect()
}

/// How well a grid shows each mistake. It is best when all its programs give one wrong answer, which
/// no other mistake gives.
fn merits(problem: &Problem, samples: &[Vec<Program>]) -> Vec<u64> {
    let (graph, right) = (RegionGraph::new(problem), right_answer(problem));
    let answers: Vec<Vec<i64>> = samples
        .iter()
        .map(|programs| programs.iter().map(|program| program.total(&graph)).collect())
        .collect();
    let merit = |own: &Vec<i64>| {
        let telling: Vec<&i64> = own
            .iter()
            .filter(|&answer| {
                *answer != right && answers.iter().filter(|all| all.contains(answer)).count() == 1
            })
            .collect();
        let agreeing = telling.iter().map(|a| telling.iter().filter(|b| a == *b).count()).max().unwrap_or(0);
        (100 * (telling.len() + 2 * agreeing) / own.len() + 200 * (agreeing / own.len())) as u64
    };
    answers.iter().map(merit).collect()
}

/// Gives a few cells a new height, or that of the cell before or above. Now and then the free step changes.
fn mutate(problem: &Problem, top: usize, random: &mut Pcg32) -> Problem {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut cells = problem.cells().to_vec();
    for _ in 0..=below(3) {
        let cell = below(cells.len());
        let neighbour = cells[cell.saturating_sub([1, SIDE][below(2)])];
        cells[cell] = if below(3) == 0 { neighbour } else { 1 + below(top) as i32 };
    }
    square(SIDE, cells, if below(10) == 0 { 1 + below(top / 6) as u32 } else { problem.height() })
}
