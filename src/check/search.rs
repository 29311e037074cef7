//! The whole check, from the first grid to the report.

use std::rc::Rc;

use super::outcome::{Case, Kind};
use super::report::{CheckStage, Ending, Named, Report, Retried};
use super::runs::{JUDGE_MS, Runs, SHORT_MS, TINY_SIDE, Trial};
use super::shrink::{shrink, shrink_endless, simplest};
use super::{Setup, grids, needs, portable, timing};
use crate::grid::Problem;
use crate::mistakes::{THOROUGH_CELLS, recognise};

/// The seeded grids go in batches that end at these sides. The first two hold over a thousand, and are
/// run even after a failure, since naming it takes many answers.
const BATCH_ENDS: [usize; 3] = [4, 12, 40];
/// A round trip's file lists an old counterexample cell by cell, so it has to be small.
const LISTED_SIDE: usize = 24;

pub async fn search(mut runs: Runs, setup: Setup, followed: Option<Problem>) -> (Report, Option<f64>) {
    let runs = &mut runs;
    let first = setup.first.filter(|first| first.within_judge_limits());
    if setup.round_trip {
        let listed = first.iter().filter(|first| first.rows() <= LISTED_SIDE).map(portable::listed);
        runs.exchange(listed.chain(grids::for_round_trip()).map(Case::from).collect(), JUDGE_MS).await;
        runs.closed = true;
    } else if let Some(first) = &first {
        runs.once(first.clone().into(), if first.rows() > TINY_SIDE { JUDGE_MS } else { SHORT_MS }).await;
    }

    let mut report = Report::default();
    let followed = followed.and_then(|problem| runs.known(&problem)).filter(|trial| trial.fault().is_some());
    let is_settled = followed.is_some();
    let failure = if is_settled { followed } else { find_failure(runs).await };
    let was_stopped = failure.as_ref().is_some_and(|failure| failure.was_stopped());
    report.times = timing::times(runs);
    report.slowdown = timing::slowdown(&report.times);
    match failure {
        Some(mut failure) => {
            runs.reach(CheckStage::Shrinking, 0.7);
            if !is_settled && !failure.is_slow() && !failure.is_runaway() {
                failure = shrink(runs, failure, setup.language).await;
            }
            explain(runs, failure, &mut report).await;
        }
        None => account_for_gaps(runs, &mut report),
    }
    let first = first.and_then(|first| runs.known(&first));
    report.first = first.and_then(|first| match first.fault() {
        Some(_) => Some(Retried::StillFails),
        None => first.is_right().then_some(Retried::Mended),
    });
    // Of the runs that were stopped, only the counterexample's has been confirmed.
    let ended_badly = runs.trials.iter().filter(|trial| trial.fault().is_some() && !trial.was_stopped());
    report.failed = ended_badly.count() + usize::from(was_stopped);
    report.tried = report.failed + runs.trials.iter().filter(|trial| trial.is_right()).count();
    report.verdict = report.ending.verdict();
    (report, needs::constant(&runs.trials))
}

fn cannot_run(runs: &Runs) -> bool {
    runs.trials.iter().any(|trial| trial.outcome.kind == Kind::NoRun)
}

/// The simplest failure of the commonest kind, among the runs that ended by themselves. A wrong number
/// says more than something that is no number.
fn plain_failure(runs: &Runs) -> Option<Rc<Trial>> {
    let count = |kind| runs.trials.iter().filter(|trial| trial.fault() == Some(kind)).count();
    let wrong = if count(Kind::Answer) > 0 { Kind::Answer } else { Kind::NotANumber };
    let [usual, other] = [wrong, Kind::Crash].map(|kind| simplest(&runs.trials, kind));
    let failures = [usual, other].into_iter().flatten();
    failures.min_by_key(|failure| (failure.side(), usize::MAX - count(failure.outcome.kind)))
}

async fn find_failure(runs: &mut Runs) -> Option<Rc<Trial>> {
    let seeded: Vec<Case> = grids::seeded().into_iter().map(Case::from).collect();
    // The trials before this one hold no time-out that is still to be looked into.
    let (mut batch, mut seen) = (0, 0);
    while batch < BATCH_ENDS.len() && !cannot_run(runs) {
        runs.reach(CheckStage::Small, 0.1 * batch as f64);
        let is_small = |trial: &&Rc<Trial>| trial.was_stopped() && trial.side() <= BATCH_ENDS[2];
        if !runs.trials[seen..].iter().any(|trial| is_small(&trial)) {
            let cases = seeded.iter().filter(|case| case.problem.rows() <= BATCH_ENDS[batch]);
            runs.run(cases.cloned().collect(), SHORT_MS).await;
        }
        let stopped = runs.trials[seen..].iter().find(is_small).cloned();
        seen = runs.trials.len();
        if let Some(failure) = plain_failure(runs).filter(|_| batch > 0 || stopped.is_some()) {
            return Some(failure);
        }
        let Some(stopped) = stopped else {
            batch += 1;
            continue;
        };
        // A slow program shows best on the growing grids. If they pass, this one gets the judge's time.
        let confirmed = if stopped.side() <= TINY_SIDE {
            runs.reach(CheckStage::Shrinking, 0.0);
            shrink_endless(runs, stopped).await
        } else if let Some(failure) = timing::grow(runs).await {
            Some(failure)
        } else {
            Some(runs.again(&stopped, JUDGE_MS).await).filter(|trial| trial.was_stopped())
        };
        if confirmed.is_some() {
            return confirmed;
        }
        seen = runs.trials.len();
    }
    if cannot_run(runs) {
        return None;
    }
    if let Some(failure) = timing::grow(runs).await {
        return Some(failure);
    }
    // An old counterexample may be large, and none of the growing grids.
    let stopped =
        runs.trials.iter().find(|trial| trial.was_stopped() && trial.side() > BATCH_ENDS[2]).cloned()?;
    Some(runs.again(&stopped, JUDGE_MS).await).filter(|trial| trial.fault().is_some())
}

async fn explain(runs: &mut Runs, failure: Rc<Trial>, report: &mut Report) {
    runs.reach(CheckStage::Explaining, 0.9);
    let is_wrong = failure.fault() == Some(Kind::Answer);
    report.causes.extend(timing::overflow_cause(&failure));
    if !failure.is_slow() && !failure.was_stopped() {
        let second = runs.again(&failure, JUDGE_MS).await;
        report.unsteady =
            !second.was_stopped() && (second.fault(), second.answer()) != (failure.fault(), failure.answer());
        if !report.unsteady {
            needs::vary(runs, &failure).await;
            report.needs = needs::needs(&runs.trials);
        }
    }
    if is_wrong {
        [report.too_high, report.too_low] = needs::misses(&runs.trials);
    }
    if is_wrong && !report.unsteady {
        report.mirroring = needs::mirroring(runs);
        name(runs, &failure, report);
    }

    let Trial { problem, right, outcome, .. } = &*failure;
    report.ending = match outcome.kind {
        Kind::Answer if is_wrong => Ending::WrongAnswer,
        Kind::Answer => Ending::Steep,
        Kind::NotANumber => Ending::NotANumber,
        Kind::Timeout if failure.is_runaway() => Ending::Endless,
        Kind::Timeout => Ending::Timeout,
        Kind::Memory if failure.is_runaway() => Ending::EndlessMemory,
        Kind::Memory => Ending::Memory,
        _ => Ending::Crash,
    };
    report.land = Some(problem.cells().chunks(problem.cols()).map(<[i32]>::to_vec).collect());
    (report.height, report.regions) = (Some(problem.height()), Some(right.regions));
    (report.expected, report.got, report.ms) =
        (Some(right.cost), failure.answer().filter(|_| is_wrong), outcome.ms);
    (report.message, report.line) = (outcome.message.clone().or(outcome.text.clone()), outcome.line);
}

fn name(runs: &Runs, failure: &Trial, report: &mut Report) {
    // The grids of a shrinking are much alike, so only enough of them are taken to back a rare failure.
    let mut spare = 40;
    let mut answers = vec![(&failure.problem, failure.answer().unwrap_or(0.0))];
    for trial in runs.trials.iter().filter(|trial| trial.problem != failure.problem) {
        let Some(answer) = trial.answer() else { continue };
        let is_cheap = trial.problem.cells().len() <= THOROUGH_CELLS;
        if !trial.derived && is_cheap {
            answers.push((&trial.problem, answer));
        } else if !trial.is_right() && trial.side() <= BATCH_ENDS[2] && spare > 0 {
            answers.push((&trial.problem, answer));
            spare -= 1;
        }
    }
    if let Some(found) = recognise(&answers).filter(|_| failure.side() <= BATCH_ENDS[2]) {
        report.mistakes = vec![found.mistake];
        report.named =
            Some(Named { grids: found.grids, wrong: found.wrong, without_ties: found.without_ties });
    }
}

/// With no failure, the report says what was not tried, and why.
fn account_for_gaps(runs: &Runs, report: &mut Report) {
    let of_kind = |kind| runs.trials.iter().find(move |trial| trial.outcome.kind == kind);
    let excuse = of_kind(Kind::NoRun).or(of_kind(Kind::OurLimit));
    if let Some(trial) = excuse {
        (report.message, report.line) = (trial.outcome.message.clone(), trial.outcome.line);
    }
    for spec in grids::seeded().into_iter().chain(grids::growing()) {
        match runs.known(&portable::make(&spec)) {
            None => report.missing += 1,
            Some(trial) if trial.is_right() => report.largest = report.largest.max(trial.side()),
            Some(_) => report.beyond_us += 1,
        }
    }
    report.near_limit = report.times.iter().any(|time| time.ms > timing::NEAR_LIMIT_MS);
    report.ending = match excuse.map(|trial| trial.outcome.kind) {
        Some(Kind::NoRun) => Ending::NoRun,
        // A pass on a handful of small grids would say nothing.
        Some(_) if report.largest <= BATCH_ENDS[0] || report.beyond_us > 100 => Ending::OurLimit,
        // Every grid that has no outcome may be the one that fails.
        None if report.missing > 0 => Ending::NoOutput,
        _ => Ending::Passed,
    };
}
