//! When Play reaches each step, in seconds at the usual speed.
//!
//! Every stop asks for a time to stay, and for a time to sweep through the steps before it. A run
//! that asks for more than there is gets the same share of each wish, except that decisions and
//! the sentences that open a phase are never hurried.

use super::stops::{Role, Stop, StopFinder};
use crate::methods::Phase;
use crate::timeline::Timeline;

const SECONDS_TO_FIRST_DECISION: f64 = 18.5;
const SECONDS_TO_END: f64 = 56.0;
/// Sweeps get at most this part of the time that may be shared out, unless the stops leave more.
const PART_FOR_SWEEPS: f64 = 0.35;

/// So few steps are passed over unseen.
const LONGEST_JUMP: u32 = 8;
/// From the third on, a region of fewer steps than this appears whole.
const WHOLE_REGION_STEPS: u32 = 100;
const SECONDS_A_SWEPT_STEP: f64 = 0.05;
const SECONDS_A_DOUBLING: f64 = 0.3;

/// The seconds that a stop asks for.
struct Wish {
    t: u32,
    sweep: f64,
    stay: f64,
    /// Whether the stay may be cut.
    flexible: bool,
}

impl Wish {
    fn new(Stop { t, role }: Stop, steps_before: u32) -> Self {
        let stay = match role {
            Role::Phase(Phase::Sort) => 0.8,
            Role::Phase(_) => 2.4,
            Role::Decision => 3.5,
            Role::LastLadder => 3.0,
            Role::Question | Role::Merge => 1.5,
            Role::Example(number) => 1.5 / f64::from(number).sqrt(),
            Role::Region(number) => 1.6 / f64::from(number.min(3)),
            Role::Ladder(number) => 9.0 / f64::from(number),
            Role::Waypoint | Role::End => 0.0,
        };
        let appears_whole = matches!(role, Role::Region(3..)) && steps_before < WHOLE_REGION_STEPS;
        let steps = f64::from(steps_before);
        let sweep = if steps_before <= LONGEST_JUMP || appears_whole {
            0.0
        } else {
            (SECONDS_A_SWEPT_STEP * steps).min(SECONDS_A_DOUBLING * steps.log2())
        };
        Self { t, sweep, stay, flexible: !matches!(role, Role::Phase(_) | Role::Decision) }
    }
}

/// Cuts the wishes down to `seconds` in all, and gives the time that they then take.
fn fit(wishes: &mut [Wish], seconds: f64) -> f64 {
    let stays = |flexible| wishes.iter().filter(|wish| wish.flexible == flexible).map(|wish| wish.stay).sum();
    let fixed: f64 = stays(false);
    let wished_stays: f64 = stays(true);
    let wished_sweeps: f64 = wishes.iter().map(|wish| wish.sweep).sum();

    let to_share = seconds - fixed;
    let for_sweeps = wished_sweeps.min((PART_FOR_SWEEPS * to_share).max(to_share - wished_stays));
    let for_stays = wished_stays.min(to_share - for_sweeps);
    for wish in wishes {
        if wish.sweep > 0.0 {
            wish.sweep *= for_sweeps / wished_sweeps;
        }
        if wish.flexible && wish.stay > 0.0 {
            wish.stay *= for_stays / wished_stays;
        }
    }
    fixed + for_sweeps + for_stays
}

/// A stop, and the seconds at which Play comes and goes.
#[derive(Clone, Copy, Default)]
struct Call {
    t: u32,
    arrives: f64,
    leaves: f64,
}

pub struct Schedule {
    /// The first is at time 0, and the last at the last step recorded.
    calls: Vec<Call>,
}

impl Schedule {
    pub fn new(finder: &StopFinder, timeline: &Timeline) -> Self {
        let stops = finder.stops(timeline.is_complete() && !timeline.is_cut_short());
        let times_before = std::iter::once(0).chain(stops.iter().map(|stop| stop.t));
        let mut wishes: Vec<Wish> =
            stops.iter().zip(times_before).map(|(&stop, before)| Wish::new(stop, stop.t - before)).collect();

        let first_decision = stops.iter().position(|stop| stop.role == Role::Decision);
        let (preparing, deciding) = wishes.split_at_mut(first_decision.unwrap_or(stops.len()));
        let spent = fit(preparing, SECONDS_TO_FIRST_DECISION);
        fit(deciding, SECONDS_TO_END - spent);

        let mut calls = vec![Call::default()];
        let mut clock = 0.0;
        for Wish { t, sweep, stay, .. } in wishes {
            let arrives = clock + sweep;
            clock = arrives + stay;
            calls.push(Call { t, arrives, leaves: clock });
        }
        Self { calls }
    }

    /// The stop that lies `count` stops after `t`, or before it if `count` is negative.
    pub fn advance(&self, t: u32, count: i32) -> u32 {
        let index = match count {
            0 => return t,
            1.. => self.calls.partition_point(|call| call.t <= t) - 1,
            _ => self.calls.partition_point(|call| call.t < t),
        };
        self.calls[index.saturating_add_signed(count as isize).min(self.calls.len() - 1)].t
    }

    /// Whether Play stays at this step, and does not just sweep through it.
    pub fn stays_at(&self, t: u32) -> bool {
        self.calls.iter().any(|call| call.t == t && call.leaves > call.arrives)
    }

    /// When step `t` first shows.
    pub fn seconds_at(&self, t: u32) -> f64 {
        let (last, next) = self.leg(self.calls.partition_point(|call| call.t <= t));
        match next {
            Some(next) if t > last.t => {
                let part = f64::from(t - last.t) / f64::from(next.t - last.t);
                last.leaves + part * (next.arrives - last.leaves)
            }
            _ => last.arrives,
        }
    }

    /// The step that shows after so many seconds.
    pub fn step_at(&self, seconds: f64) -> u32 {
        let (last, next) = self.leg(self.calls.partition_point(|call| call.arrives <= seconds));
        match next {
            Some(next) if seconds > last.leaves => {
                let part = (seconds - last.leaves) / (next.arrives - last.leaves);
                last.t + (part * f64::from(next.t - last.t)) as u32
            }
            _ => last.t,
        }
    }

    /// The last of the calls that are reached, and the one after it.
    fn leg(&self, reached: usize) -> (Call, Option<Call>) {
        let last = reached.saturating_sub(1);
        (self.calls[last], self.calls.get(last + 1).copied())
    }
}
