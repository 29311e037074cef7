//! Everything about a run that is one number: a fold over its steps.

use crate::{Cell, Phase, Problem, Step, Stride, Way};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub steps: u32,
    /// How many steps have each stride as their longest.
    by_stride: [u32; 4],
    pub phase: Option<Phase>,
    pub regions: u32,
    /// Cells that have a region. The queue is the discovery order from `visited` up to here.
    pub labelled: u32,
    pub visited: u32,
    /// The cell whose neighbours the flood is looking at.
    pub current: Option<Cell>,
    pub listed: u32,
    pub ranked: u32,
    /// Sorted borders that have come up, and those of them that have their verdict.
    pub considered: u32,
    pub decided: u32,
    /// The border that came up last.
    pub candidate: Option<Way>,
    pub ladders: u32,
    pub spent: u64,
    /// Groups merge one step after their ladder, so that it is first seen between two colours.
    pub merges: u32,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, step: Step, problem: &Problem) {
        self.steps += 1;
        self.by_stride[step.stride() as usize] += 1;
        match step {
            Step::Phase { phase } => self.phase = Some(phase),
            Step::Seed { .. } => {
                self.regions += 1;
                self.labelled += 1;
            }
            Step::Visit { cell } => {
                self.visited += 1;
                self.current = Some(cell);
            }
            Step::Spread { .. } => self.labelled += 1,
            Step::RegionDone { .. } => self.current = None,
            Step::Border { .. } => self.listed += 1,
            Step::Ranked { .. } => self.ranked += 1,
            Step::Consider { way } => {
                self.considered += 1;
                self.candidate = Some(way);
            }
            Step::Ladder { way } => {
                self.decided += 1;
                self.ladders += 1;
                self.spent += u64::from(problem.cost(way));
            }
            Step::Union { .. } => self.merges += 1,
            Step::Skip { .. } => self.decided += 1,
            Step::Done => self.candidate = None,
            _ => {}
        }
    }

    pub fn stops(&self, stride: Stride) -> u32 {
        self.by_stride[stride as usize..].iter().sum()
    }
}
