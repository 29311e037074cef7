//! The panels that are lists. Each gives only the rows that matter now.

use serde::Serialize;

use super::{Chip, Crossing, Frame, Place};
use crate::{Region, Slot, Step, Way};

/// A stretch of a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Excerpt<T> {
    pub rows: Vec<T>,
    /// The position of the first row in the whole list.
    pub start: usize,
    pub total: usize,
    /// The position in the whole list of the row that the step is about.
    pub focus: Option<usize>,
}

impl<T> Excerpt<T> {
    /// At most `limit` rows, around `focus` or else from the start.
    fn new<I: Iterator<Item = T>>(
        total: usize,
        focus: Option<usize>,
        limit: usize,
        rows_from: impl FnOnce(usize) -> I,
    ) -> Self {
        let start = focus.unwrap_or(0).saturating_sub(limit / 2).min(total.saturating_sub(limit));
        Self { rows: rows_from(start).take(limit.min(total)).collect(), start, total, focus }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RegionRow {
    pub region: Chip,
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BorderState {
    Unsorted,
    Waiting,
    Checking,
    Ladder,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BorderRow {
    pub crossing: Crossing,
    pub state: BorderState,
}

impl Frame<'_> {
    /// The flood's queue, front first.
    pub fn queue(&self, limit: usize) -> Excerpt<Place> {
        let queue = &self.timeline.labels.order()[self.tally.visited as usize..self.tally.labelled as usize];
        Excerpt::new(queue.len(), None, limit, |start| queue[start..].iter().map(|&cell| self.place(cell)))
    }

    /// The regions found so far.
    pub fn regions(&self, limit: usize) -> Excerpt<RegionRow> {
        let total = self.tally.regions as usize;
        let row = |region| RegionRow {
            region: self.chip(region),
            size: self.timeline.labels.cells_of(region, self.tally.labelled).len(),
        };
        Excerpt::new(total, total.checked_sub(1), limit, |start| (start..total).map(Region::new).map(row))
    }

    /// The list of borders: as found, then sorted.
    pub fn borders(&self, limit: usize) -> Excerpt<BorderRow> {
        let (list, tally) = (&self.timeline.borders, &self.tally);
        let focus = match self.timeline.log.step(self.t) {
            Some(Step::Border { slot, .. } | Step::Cheaper { slot, .. } | Step::Dearer { slot, .. }) => {
                Some(slot.index())
            }
            Some(Step::Inside { .. }) => (tally.listed as usize).checked_sub(1),
            Some(Step::Ranked { .. }) => Some(tally.ranked as usize - 1),
            _ => (tally.considered as usize).checked_sub(1),
        };
        let row = |slot| {
            let way = list.way_at(slot, self.t)?;
            Some(BorderRow { crossing: self.crossing(way), state: self.border_state(slot, way) })
        };
        Excerpt::new(tally.listed as usize, focus, limit, |start| {
            list.slots(tally.listed, tally.ranked, start).filter_map(row)
        })
    }

    pub(super) fn border_state(&self, slot: Slot, way: Way) -> BorderState {
        match self.timeline.borders.rank_of(slot) {
            _ if self.has_ladder(way) => BorderState::Ladder,
            rank if rank < self.tally.decided => BorderState::Skipped,
            rank if rank < self.tally.considered => BorderState::Checking,
            rank if rank < self.tally.ranked => BorderState::Waiting,
            _ => BorderState::Unsorted,
        }
    }
}
