//! The flood's lists, and the way that any list gives only the rows that matter now.

use serde::Serialize;

use super::{Chip, Frame, Place};
use crate::grid::Region;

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
    pub(super) fn new<I: Iterator<Item = T>>(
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

    /// The depth-first stack, top first.
    pub fn stack(&self, limit: usize) -> Excerpt<Place> {
        let total = self.tally.current.map_or(0, |_| self.tally.work.depth.max(1) as usize);
        Excerpt::new(total, None, limit, |_| {
            self.timeline.labels.stack(self.tally.current).map(|cell| self.place(cell))
        })
    }
}
