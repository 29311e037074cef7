//! Takes steps from the method, and files them in the tables that frames read.

use super::{Colours, HeapEntry, Log, MAX_STEPS, NEVER, PhaseSpan, Tally, Timeline};
use crate::grid::Cell;
use crate::methods::{Phase, Step};

/// Few enough steps that what they touch fits in the cache.
const MOST_UNSETTLED: u32 = 4096;

impl Timeline {
    /// Records until the new steps and their work come to about `budget`.
    pub fn record(&mut self, budget: u64) {
        let Some(mut run) = self.run.take() else { return };
        let effort = |log: &Log| u64::from(log.len()) + log.total().work.total();
        let stop = effort(&self.log).saturating_add(budget);
        let at_once = budget.clamp(1, MOST_UNSETTLED.into()) as usize;
        let mut settle_at = self.steps() + MOST_UNSETTLED;
        while let Some(batch) = run.next_steps(at_once).filter(|_| self.steps() < MAX_STEPS) {
            self.append(batch);
            if effort(&self.log) >= stop && batch.last() != Some(&Step::Done) {
                self.run = Some(run);
                return self.settle();
            }
            if self.steps() >= settle_at {
                self.settle();
                settle_at = self.steps() + MOST_UNSETTLED;
            }
        }
        drop(run);
        self.settle();
        self.colours = Colours::plan(&self.problem, &self.labels, &self.groups);
    }

    fn append(&mut self, mut rest: &[Step]) {
        while !rest.is_empty() {
            let steps;
            (steps, rest) = rest.split_at(self.log.room().min(rest.len()));
            // A copy, which can stay in registers.
            let mut tally = *self.log.total();
            for &step in steps {
                self.file_quickly(step, &mut tally);
            }
            self.log.append(steps, tally);
        }
    }

    /// Filing a step matches on its kind four times. For the commonest kinds the compiler is made
    /// to write a copy that knows the kind, so that one jump is left.
    #[inline(always)]
    fn file_quickly(&mut self, step: Step, tally: &mut Tally) {
        macro_rules! known {
            ($($kind:ident { $($field:ident),* })*) => {
                match step {
                    $(Step::$kind { $($field),* } => self.file(Step::$kind { $($field),* }, tally),)*
                    _ => self.file(step, tally),
                }
            };
        }
        known! {
            Seed { cell, region } Visit { cell } Blocked { way } Seen { way } RegionDone { region, size }
            Border { way, slot } Ranked { way, slot } Consider { way } Find { region, hops }
            Compress { region, root } Ladder { way } Union { region, root } Skip { way }
        }
    }

    #[inline(always)]
    fn file(&mut self, step: Step, tally: &mut Tally) {
        tally.add(step, &self.problem);
        self.index(step, tally.steps, tally.phase);
    }

    #[inline(always)]
    fn index(&mut self, step: Step, t: u32, phase: Option<Phase>) {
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
                self.newly_taken.push((way, t));
                // Union-find names the two roots in the next step, and a cell beyond the tree has
                // no region until its `Arrive`.
                let joins_later =
                    phase == Some(Phase::Join) || self.labels.time_of(self.problem.to(way)) == NEVER;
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

    /// Filing only appends. The writes that land all over the grid are made here, in short loops,
    /// where their waits for memory overlap.
    fn settle(&mut self) {
        self.borders.settle();
        self.groups.settle();
        self.parents.settle(self.groups.regions());
        for (way, t) in self.newly_taken.drain(..) {
            self.taken_at[self.problem.side(way)] = t;
        }
    }

    #[inline]
    fn start_region(&mut self, cell: Cell, t: u32) {
        self.labels.seed(cell, t);
        self.groups.add();
    }
}
