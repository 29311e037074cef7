//! What the failures have in common. Each finding is a count of runs, and one run against it ends it.

use std::rc::Rc;

use super::grids::{HIGHEST, LARGEST_SEEDED_SIDE, SMALLEST_SIDE};
use super::outcome::OutcomeKind;
use super::report::{Feature, Mirroring, Need};
use super::runs::{Execution, Runs, SHORT_MS};
use super::simpler::drawn;
use crate::grid::Problem;
use crate::mistakes::Features;

/// How many failures are varied.
const VARIED: usize = 24;
/// A need is told only if this many grids without it would have failed, were it no need.
const SURPRISE: usize = 6;
const FEWEST_FAILURES: usize = 5;
const FEWEST_WITHOUT: usize = 20;

fn mirror(problem: &Problem) -> Problem {
    let n = problem.rows();
    drawn(n, problem.height() as i32, &|r, c| problem.cells()[r * n + n - 1 - c])
}

/// Runs failures again with one thing changed, since a feature may only keep company with the real need.
pub async fn vary(runs: &mut Runs, failure: &Rc<Execution>) {
    let alike =
        runs.executions.iter().filter(|execution| !execution.derived && execution.fault() == failure.fault());
    let mut cases = Vec::new();
    for execution in [failure]
        .into_iter()
        .chain(alike)
        .filter(|execution| execution.side() <= LARGEST_SEEDED_SIDE)
        .take(VARIED)
    {
        let (problem, n, height) = (&execution.problem, execution.side(), execution.problem.height() as i32);
        let at = |r: usize, c: usize| problem.cells()[r * n + c];
        let scale = HIGHEST / (problem.range().1.max(height) + 1);
        let jitter = |r: usize, c: usize| (r * n + c + 3).pow(3) as i32 % 1009 % (scale / 2).max(1);
        let varied = [
            mirror(problem),
            // The same regions, with no difference equal to `height`; then also with ties broken.
            drawn(n, 2 * height + 1, &|r, c| 2 * at(r, c)),
            drawn(n, height * scale + scale / 2, &|r, c| at(r, c) * scale + jitter(r, c)),
        ];
        cases.extend(varied.into_iter().filter(Problem::within_judge_limits).map(Into::into));
    }
    runs.run(cases, SHORT_MS).await;
}

pub fn needs(executions: &[Rc<Execution>]) -> Vec<Need> {
    let judged = executions.iter().filter(|execution| {
        execution.is_right() || (execution.fault().is_some() && !execution.was_stopped())
    });
    let measured: Vec<(&Rc<Execution>, [usize; 6])> = judged
        .map(|execution| {
            let Features { tie, cycle, equal_to_height, dearest } = Features::of(&execution.problem);
            let (regions, side) = (execution.right.regions, execution.side());
            (execution, [equal_to_height.into(), tie.into(), cycle.into(), dearest as usize, regions, side])
        })
        .collect();
    // Each feature, and the least amount of it that is worth a word.
    let features = [
        (Feature::EqualToHeight, 1),
        (Feature::Tie, 1),
        (Feature::Cycle, 1),
        (Feature::LargeCost, 10),
        (Feature::ManyRegions, 3),
        (Feature::LargeGrid, SMALLEST_SIDE + 1),
    ];
    let mut needs: Vec<Need> = Vec::new();
    for (at, (feature, notable)) in features.into_iter().enumerate() {
        let amounts =
            measured.iter().filter(|(execution, _)| !execution.is_right()).map(|(_, amounts)| amounts[at]);
        let (failed, least) = (amounts.clone().count(), amounts.min().unwrap_or(0));
        let (mut right_without, mut fair_without, mut fair_with, mut fair_failed) = (0, 0, 0, 0);
        for (execution, amounts) in &measured {
            let (has, fair) = (amounts[at] >= least, !execution.derived);
            right_without += usize::from(!has);
            fair_without += usize::from(fair && !has);
            fair_with += usize::from(fair && has);
            fair_failed += usize::from(fair && !execution.is_right());
        }
        // A cycle takes three regions.
        let is_implied = feature == Feature::ManyRegions
            && least == 3
            && needs.iter().any(|need| need.feature == Feature::Cycle);
        let is_backed = failed >= FEWEST_FAILURES
            && right_without >= FEWEST_WITHOUT
            && fair_without * fair_failed >= SURPRISE * fair_with.max(1);
        if least >= notable && is_backed && !is_implied {
            needs.push(Need { feature, least, failed, right_without });
        }
    }
    needs
}

/// How many answers were too high, and how many too low.
pub fn misses(executions: &[Rc<Execution>]) -> [usize; 2] {
    let errors =
        executions.iter().filter_map(|execution| Some(execution.answer()? - execution.right.cost as f64));
    [errors.clone().filter(|&error| error > 0.0).count(), errors.filter(|&error| error < 0.0).count()]
}

/// Among the wrong answers whose grid was also run mirrored.
pub fn mirroring(runs: &Runs) -> Option<Mirroring> {
    let mut found = Mirroring { tried: 0, changed: 0 };
    for execution in runs
        .executions
        .iter()
        .filter(|execution| !execution.derived && execution.fault() == Some(OutcomeKind::Answer))
    {
        let other =
            runs.known(&mirror(&execution.problem)).filter(|other| other.problem != execution.problem);
        if let Some(answer) = other.and_then(|other| other.answer()) {
            found.tried += 1;
            found.changed += usize::from(execution.answer() != Some(answer));
        }
    }
    (found.changed > 0 || found.tried >= 2 * FEWEST_FAILURES).then_some(found)
}

/// The number that the program returned on every grid, if it was wrong on many.
pub fn constant(executions: &[Rc<Execution>]) -> Option<f64> {
    let value = executions.first()?.answer()?;
    let wrong = executions.iter().filter(|execution| !execution.is_right()).count();
    (wrong >= FEWEST_FAILURES && executions.iter().all(|execution| execution.answer() == Some(value)))
        .then_some(value)
}
