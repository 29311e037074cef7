//! What further runs show of a counterexample: whether it repeats, what it needs, and which mistake fits.

use std::rc::Rc;

use super::conclusion::{Failure, WrongAnswers};
use super::grids::LARGEST_SEEDED_SIDE;
use super::needs;
use super::outcome::OutcomeKind;
use super::report::{CheckStage, SecondRun};
use super::runs::{Execution, JUDGE_MS, Runs};
use super::simpler::weight;
use crate::mistakes::{Recognition, THOROUGH_CELLS, can_give, recognise};

/// The grids of a shrinking are much alike, so only enough of them are compared to back a rare failure.
const MOST_DERIVED_ANSWERS: usize = 40;

/// With `is_settled`, no other grid may take the counterexample's place.
pub async fn explain(runs: &mut Runs, mut counterexample: Rc<Execution>, is_settled: bool) -> Failure {
    runs.reach(CheckStage::Explaining, 0.9);
    let has_ended = !counterexample.is_slow() && !counterexample.was_stopped();
    let second_run = if has_ended { run_again(runs, &counterexample).await } else { SecondRun::NotTried };
    let may_generalise = has_ended && second_run != SecondRun::Different;
    let mut needs = Vec::new();
    if may_generalise {
        needs::vary(runs, &counterexample).await;
        needs = needs::needs(&runs.executions);
    }
    if counterexample.fault() != Some(OutcomeKind::Answer) {
        return Failure { counterexample, second_run, needs, answers: None };
    }

    let mut recognition = if may_generalise { name(runs, &counterexample) } else { Recognition::NotTried };
    // Such a name was not compared on the counterexample, and its explanation has to be true there.
    if let Some(fit) =
        recognition.fit().filter(|fit| fit.without_ties && !shows(fit.mistake, &counterexample))
    {
        match simplest_showing(runs, fit.mistake).filter(|_| !is_settled) {
            Some(other) => counterexample = other,
            None => recognition = Recognition::NoFit,
        }
    }
    let [too_high, too_low] = needs::misses(&runs.executions);
    let constant = needs::constant(&runs.executions);
    let mirroring = if may_generalise { needs::mirroring(runs) } else { None };
    let answers = Some(WrongAnswers { too_high, too_low, constant, mirroring, recognition });
    Failure { counterexample, second_run, needs, answers }
}

async fn run_again(runs: &mut Runs, first: &Rc<Execution>) -> SecondRun {
    let second = runs.again(first, JUDGE_MS).await;
    if Rc::ptr_eq(first, &second) || second.was_stopped() {
        SecondRun::NotTried
    } else if (second.fault(), second.answer()) == (first.fault(), first.answer()) {
        SecondRun::Same
    } else {
        SecondRun::Different
    }
}

fn name(runs: &Runs, counterexample: &Execution) -> Recognition {
    if counterexample.side() > LARGEST_SEEDED_SIDE {
        return Recognition::NotTried;
    }
    let others = runs.executions.iter().filter(|other| other.problem != counterexample.problem);
    let (sampled, rest): (Vec<_>, Vec<_>) =
        others.partition(|other| !other.derived && other.problem.cells().len() <= THOROUGH_CELLS);
    let further = rest
        .into_iter()
        .filter(|other| other.fault() == Some(OutcomeKind::Answer) && other.side() <= LARGEST_SEEDED_SIDE)
        .take(MOST_DERIVED_ANSWERS);
    let compared = [counterexample].into_iter().chain(sampled.into_iter().chain(further).map(Rc::as_ref));
    let answers: Vec<_> = compared.filter_map(|each| Some((&each.problem, each.answer()?))).collect();
    recognise(&answers)
}

/// Whether some form of the mistake gives the program's answer on this grid.
fn shows(mistake: &str, execution: &Execution) -> bool {
    execution.answer().is_some_and(|answer| can_give(mistake, &execution.problem, answer))
}

fn simplest_showing(runs: &Runs, mistake: &str) -> Option<Rc<Execution>> {
    let mut wrong: Vec<_> =
        runs.executions.iter().filter(|each| each.fault() == Some(OutcomeKind::Answer)).collect();
    wrong.sort_by_cached_key(|each| weight(&each.problem));
    wrong.into_iter().find(|each| shows(mistake, each)).cloned()
}
