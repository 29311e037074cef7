//! From a failure to the simplest grid that fails in the same way.
//!
//! A batch may cost a runner a new process, so each round tries many changes at once, and the next
//! round tries those that worked together.

use std::rc::Rc;

use super::grids::{LARGEST_SIDE, SMALLEST_SIDE, like};
use super::outcome::{Case, CrashKind, Kind, ProgramLanguage};
use super::report::CheckStage;
use super::runs::{JUDGE_MS, Runs, SHORT_MS, TINY_SIDE, Trial};
use super::simpler::{merged, simpler, smaller, weight};
use crate::grid::Problem;

const ROUNDS: usize = 48;
const GRIDS_A_ROUND: usize = 160;
const CELLS_A_ROUND: usize = 60_000;
/// The program's own time, over all rounds.
const BUDGET_MS: f64 = 6_000.0;

/// The simplest of the trials that failed in this way.
pub fn simplest(trials: &[Rc<Trial>], kind: Kind) -> Option<Rc<Trial>> {
    trials
        .iter()
        .filter(|trial| trial.fault() == Some(kind))
        .min_by_key(|trial| weight(&trial.problem))
        .cloned()
}

pub fn overflowed_stack(trial: &Trial) -> bool {
    trial.outcome.kind == Kind::Crash && trial.crash == CrashKind::Stack
}

pub fn ran_out_of_memory(trial: &Trial) -> bool {
    trial.outcome.kind == Kind::Memory
}

pub async fn shrink(runs: &mut Runs, failure: Rc<Trial>, language: ProgramLanguage) -> Rc<Trial> {
    let kind = failure.outcome.kind;
    let is_large = failure.side() > TINY_SIDE;
    let too_deep = is_large && overflowed_stack(&failure);
    // Where a stack or the memory ends differs from machine to machine, but for Python's count of calls.
    // So does what C++ makes of an index out of range. The largest grid fails on them all.
    let by_machine = (too_deep && language != ProgramLanguage::Python)
        || (is_large && ran_out_of_memory(&failure))
        || (failure.side() > 40 && kind == Kind::Crash && language == ProgramLanguage::Cpp);
    if by_machine {
        let Some(largest) = failure.spec.as_ref().map(|spec| like(spec, LARGEST_SIDE, 0)) else {
            return failure;
        };
        let trial = runs.once(largest.into(), JUDGE_MS).await;
        return trial.filter(|trial| trial.fault() == Some(kind)).unwrap_or(failure);
    }
    let mut best = if too_deep { failure } else { on_less_ground(runs, failure).await };
    let (mut together, mut spent, mut stops) = (Vec::new(), 0.0, 0);
    for round in 0..ROUNDS {
        runs.reach(CheckStage::Shrinking, 0.7 + 0.2 * round as f64 / ROUNDS as f64);
        let cases = candidates(runs, &best.problem, together, too_deep);
        let trials = runs.run(cases, if best.side() > 40 { JUDGE_MS } else { SHORT_MS }).await;
        let base = best.clone();
        best = simplest(&trials, kind).unwrap_or(best);
        together = Vec::new();
        for trial in trials.iter().filter(|trial| trial.fault() == Some(kind)) {
            if trial.side() == base.side() && best.side() == base.side() {
                together.push(merged(
                    &base.problem,
                    &trial.problem,
                    together.last().unwrap_or(&best.problem),
                ));
            }
        }
        spent += trials.iter().map(|trial| trial.ms()).sum::<f64>();
        stops += trials.iter().filter(|trial| trial.was_stopped()).count();
        if trials.is_empty() || spent > BUDGET_MS || stops > 1 {
            break;
        }
    }
    best
}

/// A rare failure seldom survives cutting, so more grids of its style are tried at smaller sides.
async fn on_less_ground(runs: &mut Runs, failure: Rc<Trial>) -> Rc<Trial> {
    let Some(spec) = &failure.spec else { return failure };
    let mut cases = Vec::new();
    for side in [SMALLEST_SIDE, 5, 6, 8, 12, 16].into_iter().filter(|&side| side < failure.side()) {
        cases.extend((1..=4000 / (side * side)).map(|turn| Case::from(like(spec, side, turn))));
    }
    simplest(&runs.run(cases, SHORT_MS).await, failure.outcome.kind).unwrap_or(failure)
}

/// A round's worth of simpler grids that have not been tried.
fn candidates(runs: &Runs, problem: &Problem, first: Vec<Problem>, only_smaller: bool) -> Vec<Case> {
    let (to_beat, mut cases, mut cells) = (weight(problem), Vec::new(), 0);
    let mut offer = |candidate: Problem| {
        let is_new =
            runs.known(&candidate).is_none() && cases.iter().all(|case: &Case| case.problem != candidate);
        if is_new && candidate.within_judge_limits() && weight(&candidate) < to_beat {
            cells += candidate.cells().len();
            cases.push(candidate.into());
        }
        cases.len() < GRIDS_A_ROUND && (cells < CELLS_A_ROUND || cases.len() < 4)
    };
    if first.into_iter().rev().step_by(2).take(GRIDS_A_ROUND / 8).all(&mut offer) {
        let _ = if only_smaller { smaller(problem, &mut offer) } else { simpler(problem, &mut offer) };
    }
    cases
}

/// For a small grid on which the program was stopped. Each failure costs its whole time limit, so the
/// simplest grids go first and there are few rounds. Gives `None` if it ends when it has the judge's time.
pub async fn shrink_endless(runs: &mut Runs, failure: Rc<Trial>) -> Option<Rc<Trial>> {
    let mut best = failure.clone();
    for _ in 0..2 {
        let mut waiting = candidates(runs, &best.problem, Vec::new(), false);
        let mut cases = Vec::new();
        while let Some(least) = (0..waiting.len()).min_by_key(|&at| weight(&waiting[at].problem)) {
            cases.push(waiting.swap_remove(least));
        }
        let trials = runs.run(cases, SHORT_MS / 2).await;
        let Some(stopped) = trials.into_iter().find(|trial| trial.was_stopped()) else { break };
        best = stopped;
    }
    for suspect in [best, failure] {
        let suspect = runs.known(&suspect.problem).filter(|latest| latest.was_stopped());
        let Some(suspect) = suspect else { continue };
        let trial = runs.again(&suspect, JUDGE_MS).await;
        if trial.was_stopped() {
            return Some(trial);
        }
    }
    None
}
