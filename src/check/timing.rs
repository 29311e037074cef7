//! Growing grids: whether the program is too slow, how its time grows, and what that points to.
//!
//! A busy machine slows a sound program too, but at every size alike. So one time-out counts only if the
//! sizes below it grow steeply when timed again. Otherwise the grid is run again, with more time if they were slow.

use std::rc::Rc;

use super::grids::{GROWING_SIDES, Ground};
use super::outcome::{Case, Kind, ProgramLanguage};
use super::report::{CheckStage, Slowdown, Timing};
use super::runs::{JUDGE_MS, Runs, TINY_SIDE, Trial};
use super::shrink::{overflowed_stack, ran_out_of_memory};
use super::simpler::drawn;

/// Four times the cells take a sound program about 5 times as long, and a quadratic one 16 times.
const STEEP: f64 = 9.0;
/// Shorter times are mostly noise.
const MEASURABLE_MS: f64 = 15.0;
/// The judge's machine may be slower than this one.
pub const NEAR_LIMIT_MS: f64 = JUDGE_MS as f64 / 2.0;
const QUICK_MS: u32 = 4_000;
const PATIENT_MS: u32 = 3 * JUDGE_MS;

fn trial_of(runs: &Runs, ground: Ground, side: usize) -> Option<Rc<Trial>> {
    runs.known(&Case::from(ground.spec(side)).problem)
}

/// The first failure on the growing grids. One that is right has failed by its time.
pub async fn grow(runs: &mut Runs) -> Option<Rc<Trial>> {
    for (step, side) in GROWING_SIDES.into_iter().enumerate() {
        for (turn, ground) in Ground::ALL.into_iter().enumerate() {
            runs.reach(CheckStage::Large, 0.3 + 0.4 * ((4 * step + turn) as f64 / 24.0).powi(3));
            let Some(mut trial) = runs.once(ground.spec(side).into(), JUDGE_MS).await else { continue };
            if trial.outcome.kind == Kind::Timeout || (trial.is_right() && trial.ms() > NEAR_LIMIT_MS) {
                let (before, is_steep) = step_before(runs, ground, step).await;
                if is_steep && (trial.was_stopped() || trial.ms() >= STEEP * before) {
                    return Some(trial);
                } else if trial.was_stopped() {
                    trial = runs.again(&trial, ((before * STEEP) as u32).clamp(JUDGE_MS, PATIENT_MS)).await;
                }
            }
            if trial.fault().is_some() {
                return Some(trial);
            }
        }
    }
    None
}

/// The mean time at the size before this one, and whether the step up to that was steep.
async fn step_before(runs: &mut Runs, ground: Ground, step: usize) -> (f64, bool) {
    let mut means = [0.0; 2];
    // The smaller grid runs more often, since one short run can slip between a busy machine's other work.
    for (at, (&side, repeats)) in GROWING_SIDES[..step].iter().rev().zip([1, 4]).enumerate() {
        let Some(earlier) = trial_of(runs, ground, side) else { continue };
        let mut total = earlier.ms();
        for _ in 0..repeats {
            total += runs.again(&earlier, PATIENT_MS).await.ms();
        }
        means[at] = total / f64::from(repeats + 1);
    }
    (means[0], step >= 2 && means[0] >= STEEP * means[1].max(MEASURABLE_MS))
}

pub fn times(runs: &Runs) -> Vec<Timing> {
    let mut times = Vec::new();
    for ground in Ground::ALL {
        for side in GROWING_SIDES {
            let spec = Some(ground.spec(side));
            let trial = runs.trials.iter().find(|trial| trial.spec == spec);
            let timed = trial.filter(|trial| matches!(trial.outcome.kind, Kind::Answer | Kind::Timeout));
            if let Some(trial) = timed.filter(|trial| trial.outcome.ms.is_some()) {
                times.push(Timing { ground, side, ms: trial.ms(), stopped: trial.was_stopped() });
            }
        }
    }
    times
}

/// The telling step on the terrain that took longest. One that ended in a time-out gives only a lower bound.
pub fn slowdown(times: &[Timing]) -> Option<Slowdown> {
    let ground = times.iter().max_by(|a, b| a.ms.total_cmp(&b.ms))?.ground;
    let steps = times.windows(2).rev().filter(|pair| pair.iter().all(|time| time.ground == ground));
    let mut steps = steps.filter(|pair| pair[1].ms >= 5.0 * MEASURABLE_MS && !pair[0].stopped).map(|pair| {
        let factor = pair[1].ms / pair[0].ms.max(1.0);
        let (from, to, at_least) = (pair[0].side, pair[1].side, pair[1].stopped);
        Slowdown { ground, from, to, factor, at_least, steep: factor >= STEEP }
    });
    let last = steps.next()?;
    Some(if last.at_least && !last.steep { steps.next().unwrap_or(last) } else { last })
}

/// The causes that fit the terrains on which it fails and those on which it does not.
pub async fn causes(runs: &mut Runs, failure: &Trial, language: ProgramLanguage) -> Vec<&'static str> {
    let side = failure.side();
    if side <= TINY_SIDE {
        return if failure.was_stopped() || overflowed_stack(failure) { vec!["endless"] } else { Vec::new() };
    }
    let is_broken_up = failure.is_broken_up();
    if overflowed_stack(failure) {
        return vec![if is_broken_up { "deep-find" } else { "recursion" }];
    }
    if ran_out_of_memory(failure) {
        return vec![if is_broken_up { "matrix" } else { "mark-on-pop" }];
    }
    let other = if is_broken_up { Ground::Flat } else { Ground::Noise };
    let other = runs.once(other.spec(side).into(), QUICK_MS).await;
    let other_is_quick = other.is_some_and(|other| other.is_right() && other.ms() < QUICK_MS.into());
    let is_timeout = failure.is_slow();
    let causes: &[&str] = match (is_broken_up, other_is_quick) {
        (false, true) if is_timeout && side <= 40 => &["mark-on-pop"],
        // A stack that overflows in C++ says only that the process died.
        (false, true) if language == ProgramLanguage::Cpp && failure.outcome.kind == Kind::Crash => {
            &["recursion"]
        }
        _ if !is_timeout => &[],
        // Not even a quadratic program takes so long on so few cells.
        _ if side <= 12 => &["endless"],
        (true, _) if side <= 40 => &["pair-search", "endless"],
        (false, true) => &["list-search", "relabel", "no-compression"],
        (false, false) => &[],
        (true, false) => &["relabel", "no-compression", "list-search"],
        (true, true) => match follows_cells(runs).await {
            Some(true) => &["by-value", "rescan"],
            Some(false) => &["rewrite", "relabel", "no-compression", "pair-search"],
            None => &["by-value", "rescan", "rewrite", "relabel", "no-compression", "pair-search"],
        },
    };
    causes.iter().copied().filter(|&cause| cause != "by-value" || language == ProgramLanguage::Cpp).collect()
}

/// Whether the same regions take much longer when each has four times the cells.
async fn follows_cells(runs: &mut Runs) -> Option<bool> {
    let mut noise = GROWING_SIDES[..5].iter().filter_map(|&side| trial_of(runs, Ground::Noise, side));
    let base = noise.find(|trial| trial.is_right() && trial.ms() >= 5.0 * MEASURABLE_MS)?;
    let (side, cells) = (base.side(), base.problem.cells());
    let enlarged = drawn(2 * side, 1, &|r, c| cells[r / 2 * side + c / 2]);
    let trial = runs.once(enlarged.into(), (3.0 * base.ms()) as u32 + 1).await?;
    let factor = trial.ms() / base.ms();
    ((trial.is_right() || trial.was_stopped()) && !(1.8..2.8).contains(&factor)).then_some(factor > 2.0)
}
