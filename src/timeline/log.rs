//! The steps themselves, in chunks that each begin with the tally so far.

use super::Tally;
use crate::{Problem, Step};

/// A chunk never moves as the log grows, and a tally is never more than this many steps away.
const CHUNK: usize = 1024;

struct Chunk {
    before: Tally,
    steps: Vec<Step>,
}

#[derive(Default)]
pub struct Log {
    full: Vec<Chunk>,
    /// The steps after the full chunks, always fewer than `CHUNK`, and the tally before them.
    open: Vec<Step>,
    before_open: Tally,
    total: Tally,
}

impl Log {
    #[inline]
    pub fn len(&self) -> u32 {
        self.total.steps
    }

    pub fn total(&self) -> &Tally {
        &self.total
    }

    #[inline(always)]
    pub fn push(&mut self, step: Step, problem: &Problem) {
        self.open.push(step);
        self.total.add(step, problem);
        if self.open.len() == CHUNK {
            let steps = std::mem::replace(&mut self.open, Vec::with_capacity(CHUNK));
            self.full.push(Chunk { before: std::mem::replace(&mut self.before_open, self.total), steps });
        }
    }

    fn chunk(&self, number: usize) -> (Tally, &[Step]) {
        self.full.get(number).map_or((self.before_open, &self.open), |chunk| (chunk.before, &chunk.steps))
    }

    /// The step that leads to time `t`. Time 0 has none.
    pub fn step(&self, t: u32) -> Option<Step> {
        let position = t.checked_sub(1)? as usize;
        Some(self.chunk(position / CHUNK).1[position % CHUNK])
    }

    pub fn tally(&self, t: u32, problem: &Problem) -> Tally {
        let (mut tally, steps) = self.chunk(t as usize / CHUNK);
        for &step in &steps[..t as usize % CHUNK] {
            tally.add(step, problem);
        }
        tally
    }

    /// The first time at which `reached` holds, or the last time if it never does. Once it holds,
    /// it must go on holding.
    pub fn first_time(&self, problem: &Problem, reached: impl Fn(&Tally) -> bool) -> u32 {
        let number = if reached(&self.before_open) {
            self.full.partition_point(|chunk| !reached(&chunk.before)).saturating_sub(1)
        } else {
            self.full.len()
        };
        let (mut tally, steps) = self.chunk(number);
        for &step in steps {
            if reached(&tally) {
                break;
            }
            tally.add(step, problem);
        }
        tally.steps
    }
}
