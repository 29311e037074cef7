//! A recorded run, indexed so that the state after any number of steps can be read directly.
//!
//! Time `t` is the number of steps done, so a step's own time is its position counted from 1.
//! Recording only ever appends: nothing is undone.

mod border_list;
mod colours;
mod groups;
mod history;
mod labels;
mod log;
mod tally;

use serde::Serialize;

use border_list::BorderList;
pub use colours::COLOURS;
use colours::Colours;
use groups::Groups;
use history::History;
use labels::Labels;
use log::Log;
pub(crate) use tally::Tally;

use crate::frame::Frame;
use crate::{Method, Phase, Problem, Region, Run, Step, Stride, Way};

/// Stands for "not yet" in a table of times or counts: it is later than any `t`.
pub(crate) const NEVER: u32 = u32::MAX;

/// A phase, from its own first step to the step before the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PhaseSpan {
    pub phase: Phase,
    pub start: u32,
}

pub struct Timeline {
    pub(crate) problem: Problem,
    /// `None` once every step is recorded, which frees the method's own memory.
    run: Option<Run>,
    pub(crate) log: Log,
    phases: Vec<PhaseSpan>,
    pub(crate) labels: Labels,
    pub(crate) borders: BorderList,
    pub(crate) groups: Groups,
    /// The method's own `parent` array. A region that was never written is a root.
    pub(crate) parents: History<Region>,
    /// When a ladder was placed on each side of each cell.
    pub(crate) ladder_at: Vec<u32>,
    pub(crate) colours: Colours,
    /// The lowest and the highest cell.
    pub(crate) range: (i32, i32),
}

impl Timeline {
    /// A timeline with no steps yet.
    pub fn new(problem: &Problem, method: &Method) -> Self {
        let cells = problem.cells().len();
        Self {
            problem: problem.clone(),
            run: Some(method.run(problem)),
            log: Log::default(),
            phases: Vec::new(),
            labels: Labels::new(cells),
            borders: BorderList::new(cells),
            groups: Groups::default(),
            parents: History::default(),
            ladder_at: vec![NEVER; cells * 2],
            colours: Colours::default(),
            range: problem.range(),
        }
    }

    /// A timeline with every step.
    pub fn recorded(problem: &Problem, method: &Method) -> Self {
        let mut timeline = Self::new(problem, method);
        timeline.record(u32::MAX);
        timeline
    }

    /// Records up to `budget` more steps.
    pub fn record(&mut self, budget: u32) {
        let Some(mut run) = self.run.take() else { return };
        for step in run.by_ref().take(budget as usize) {
            self.log.push(step, &self.problem);
            self.index(step, self.log.len());
            if step == Step::Done {
                self.colours = Colours::plan(&self.problem, &self.labels, &self.groups);
                return;
            }
        }
        self.run = Some(run);
    }

    /// Files the step of time `t` in the tables that frames read.
    #[inline]
    fn index(&mut self, step: Step, t: u32) {
        match step {
            Step::Phase { phase } => self.phases.push(PhaseSpan { phase, start: t }),
            Step::Seed { cell, .. } => {
                self.labels.seed(cell, t);
                self.groups.add();
            }
            Step::Spread { way } => self.labels.extend(self.problem.to(way), t),
            Step::Border { way, slot } | Step::Cheaper { way, slot } => {
                self.borders.keep(slot, way, self.problem.side(way), t);
            }
            Step::Ranked { slot, .. } => self.borders.rank(slot),
            Step::Ladder { way } => {
                self.ladder_at[self.problem.side(way)] = t;
                self.groups.merge(self.across(way));
            }
            Step::Compress { region, root } | Step::Union { region, root } => {
                self.parents.write(region.index(), root, t);
            }
            _ => {}
        }
    }

    /// The regions at the two ends of a move, whenever they get them.
    #[inline]
    pub(crate) fn across(&self, way: Way) -> [Region; 2] {
        self.problem.ends(way).map(|cell| self.labels.region(cell))
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The number of steps recorded, which is also the last `t`.
    pub fn steps(&self) -> u32 {
        self.log.len()
    }

    pub fn is_complete(&self) -> bool {
        self.run.is_none()
    }

    /// The phases recorded so far.
    pub fn phases(&self) -> &[PhaseSpan] {
        &self.phases
    }

    /// The state after `t` steps, or after all that are recorded if there are fewer.
    pub fn frame(&self, t: u32) -> Frame<'_> {
        Frame::new(self, t.min(self.steps()))
    }

    /// How many times a stride stops in the steps recorded.
    pub fn stops(&self, stride: Stride) -> u32 {
        self.log.total().stops(stride)
    }

    /// The time that lies `count` stops after `t`, or before it if `count` is negative.
    pub fn advance(&self, t: u32, stride: Stride, count: i32) -> u32 {
        let t = t.min(self.steps());
        let stops_by = |t| i64::from(self.log.tally(t, &self.problem).stops(stride));
        let stop = match count {
            0 => return t,
            1.. => stops_by(t) + i64::from(count),
            _ => stops_by(t.saturating_sub(1)) + i64::from(count) + 1,
        };
        self.log.first_time(&self.problem, |tally| i64::from(tally.stops(stride)) >= stop)
    }

    /// The times of the ladders, thinned out evenly to at most `limit`.
    pub fn ladder_times(&self, limit: u32) -> Vec<u32> {
        let ladders = u64::from(self.log.total().ladders);
        let marks = ladders.min(limit.into());
        (1..=marks)
            .map(|mark| (mark * ladders / marks) as u32)
            .map(|number| self.log.first_time(&self.problem, |tally| tally.ladders >= number))
            .collect()
    }
}
