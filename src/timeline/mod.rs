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
mod search;
mod tally;

use serde::Serialize;

use border_list::BorderList;
pub use colours::COLOURS;
use colours::Colours;
pub(crate) use colours::scattered_colour;
use groups::Groups;
use history::History;
use labels::Labels;
use log::Log;
pub(crate) use tally::Tally;

use crate::frame::Frame;
use crate::{Cell, Method, Options, Phase, Problem, Region, Run, Step, Way};

/// A recording stops here, at about 300 MB of steps. Every method's run on the largest grid fits,
/// with union-find's speed-ups on.
pub const MAX_STEPS: u32 = 32_000_000;

/// Stands for "not yet" in a table of times or counts: it is later than any `t`.
pub(crate) const NEVER: u32 = u32::MAX;

/// A phase, from its own first step to the step before the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PhaseSpan {
    pub phase: Phase,
    pub start: u32,
}

pub(crate) struct HeapEntry {
    pub way: Way,
    pub price: u32,
    pub popped_at: u32,
}

pub struct Timeline {
    pub(crate) problem: Problem,
    pub(crate) method: &'static Method,
    /// `None` once recording has ended, which frees the method's own memory.
    run: Option<Run>,
    pub(crate) log: Log,
    phases: Vec<PhaseSpan>,
    pub(crate) labels: Labels,
    pub(crate) borders: BorderList,
    pub(crate) groups: Groups,
    /// When each entry of the method's own `parent` array was written. The step has the value.
    pub(crate) parents: History<()>,
    /// Every entry ever pushed, in that order.
    pub(crate) heap: Vec<HeapEntry>,
    /// When each side of each cell got a ladder, or was taken as a free edge.
    pub(crate) taken_at: Vec<u32>,
    pub(crate) colours: Colours,
    pub(crate) shades: Vec<u8>,
}

impl Timeline {
    /// A timeline with no steps yet.
    pub fn new(problem: &Problem, method: &'static Method, options: Options) -> Self {
        let cells = problem.cells().len();
        Self {
            problem: problem.clone(),
            method,
            run: Some(method.run_with(problem, options)),
            log: Log::default(),
            phases: Vec::new(),
            labels: Labels::new(cells),
            borders: BorderList::new(cells),
            groups: Groups::default(),
            parents: History::default(),
            heap: Vec::new(),
            taken_at: vec![NEVER; cells * 2],
            colours: Colours::default(),
            shades: crate::picture::shades(problem),
        }
    }

    /// A timeline with every step.
    pub fn recorded(problem: &Problem, method: &'static Method) -> Self {
        let mut timeline = Self::new(problem, method, Options::default());
        timeline.record(u64::MAX);
        timeline
    }

    /// Records until the new steps and their work come to about `budget`.
    pub fn record(&mut self, budget: u64) {
        let Some(mut run) = self.run.take() else { return };
        let effort = |log: &Log| u64::from(log.len()) + log.total().work.total();
        let stop = effort(&self.log).saturating_add(budget);
        while let Some(batch) = run.next_batch().filter(|_| self.steps() < MAX_STEPS) {
            for &step in batch {
                self.log.push(step, &self.problem);
                self.index(step, self.log.len());
            }
            if effort(&self.log) >= stop && batch.last() != Some(&Step::Done) {
                self.run = Some(run);
                return;
            }
        }
        drop(run);
        self.colours = Colours::plan(&self.problem, &self.labels, &self.groups);
    }

    /// Files the step of time `t` in the tables that frames read.
    #[inline(always)]
    fn index(&mut self, step: Step, t: u32) {
        match step {
            Step::Phase { phase } => self.phases.push(PhaseSpan { phase, start: t }),
            Step::Seed { cell, .. } => self.start_region(cell, t),
            Step::Singles => self.problem.all_cells().for_each(|cell| self.start_region(cell, t)),
            Step::Spread { way } | Step::Enter { way } => self.labels.extend(self.problem.to(way), t),
            Step::Descend { way } => self.labels.descend(way.from(), self.problem.to(way), t),
            Step::Border { way, slot } | Step::Cheaper { way, slot } | Step::Listed { way, slot } => {
                self.borders.keep(slot, way, self.problem.side(way), t);
            }
            Step::Ranked { slot, .. } => self.borders.rank(slot),
            Step::Ladder { way } | Step::Walk { way } => {
                self.taken_at[self.problem.side(way)] = t;
                // Union-find names the two roots in the next step, and a cell beyond the tree has
                // no region until the arrival.
                let joins_later = self.log.total().phase == Some(Phase::Join)
                    || self.labels.time_of(self.problem.to(way)) == NEVER;
                if !joins_later {
                    self.groups.merge(self.across(way));
                }
            }
            Step::Arrive { way } => {
                self.start_region(self.problem.to(way), t);
                self.groups.merge(self.across(way));
            }
            Step::Push { way, .. } => {
                self.heap.push(HeapEntry { way, price: self.problem.price(way), popped_at: NEVER })
            }
            Step::Pop { entry, .. } => self.heap[entry.index()].popped_at = t,
            Step::Compress { region, .. } => self.parents.write(region.index(), (), t),
            Step::Union { region, root } => {
                self.parents.write(region.index(), (), t);
                self.groups.merge([root, region]);
            }
            _ => {}
        }
    }

    #[inline]
    fn start_region(&mut self, cell: Cell, t: u32) {
        self.labels.seed(cell, t);
        self.groups.add();
    }

    /// Whether the method's nodes are single cells, which then stand for regions here.
    pub fn joins_cells(&self) -> bool {
        self.method.has_phase(Phase::Edges)
    }

    pub fn method(&self) -> &'static Method {
        self.method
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

    /// Whether there is nothing more to record: the run has ended, or has reached [`MAX_STEPS`].
    pub fn is_complete(&self) -> bool {
        self.run.is_none()
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_complete() && self.log.step(self.steps()) != Some(Step::Done)
    }

    /// The phases recorded so far.
    pub fn phases(&self) -> &[PhaseSpan] {
        &self.phases
    }

    /// The state after `t` steps, or after all that are recorded if there are fewer.
    pub fn frame(&self, t: u32) -> Frame<'_> {
        Frame::new(self, t.min(self.steps()))
    }
}
