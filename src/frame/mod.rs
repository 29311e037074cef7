//! What the page shows after `t` steps. Everything here is a pure function of a timeline and `t`.

mod board;
mod event;
mod forest;
mod lists;

use serde::Serialize;

pub use board::{SHADES, View};
pub use event::Event;
pub use forest::{Forest, ForestNode};
pub use lists::{BorderRow, BorderState, Excerpt, RegionRow};

use crate::timeline::Tally;
use crate::{Cell, Phase, Region, Timeline, Way};

pub struct Frame<'a> {
    timeline: &'a Timeline,
    t: u32,
    tally: Tally,
}

/// A region, with the colour of the group that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Chip {
    pub id: usize,
    pub colour: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Place {
    pub row: usize,
    pub col: usize,
    pub height: i32,
    pub region: Option<Chip>,
}

/// Two neighbours and the difference between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Crossing {
    pub from: Place,
    pub to: Place,
    pub cost: u32,
}

/// The counts so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Status {
    pub phase: Option<Phase>,
    pub labelled: u32,
    pub regions: u32,
    pub borders: u32,
    pub considered: u32,
    pub ladders: u32,
    pub groups: u32,
    pub spent: u64,
    /// The cell whose neighbours the flood is looking at.
    pub current: Option<Place>,
    /// The border that is being decided.
    pub candidate: Option<Crossing>,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(timeline: &'a Timeline, t: u32) -> Self {
        Self { timeline, t, tally: timeline.log.tally(t, &timeline.problem) }
    }

    pub fn status(&self) -> Status {
        let Tally { phase, labelled, regions, listed, considered, ladders, spent, .. } = self.tally;
        Status {
            phase,
            labelled,
            regions,
            borders: listed,
            considered,
            ladders,
            groups: regions - self.merges(),
            spent,
            current: self.tally.current.map(|cell| self.place(cell)),
            candidate: self.tally.candidate.map(|way| self.crossing(way)),
        }
    }

    pub fn place(&self, cell: Cell) -> Place {
        let [row, col] = self.timeline.problem.position(cell);
        let height = self.timeline.problem.cells()[cell.index()];
        Place { row, col, height, region: self.region(cell).map(|region| self.chip(region)) }
    }

    /// The region whose colour this region's group wears. Regions are in one group when they share it.
    pub fn leader(&self, region: Region) -> Region {
        self.timeline.groups.leader(region, self.merges())
    }

    fn merges(&self) -> u32 {
        self.tally.merges
    }

    #[inline]
    fn region(&self, cell: Cell) -> Option<Region> {
        self.timeline.labels.region_at(cell, self.t)
    }

    fn chip(&self, region: Region) -> Chip {
        Chip { id: region.index(), colour: self.timeline.colours.of(self.leader(region)) }
    }

    fn crossing(&self, way: Way) -> Crossing {
        let [from, to] = self.timeline.problem.ends(way).map(|cell| self.place(cell));
        Crossing { from, to, cost: self.timeline.problem.cost(way) }
    }

    #[inline]
    fn has_ladder(&self, way: Way) -> bool {
        self.timeline.ladder_at[self.timeline.problem.side(way)] <= self.t
    }
}
