//! What is drawn on the board: a colour for every cell, and the details of the part in view.

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{BorderRow, Frame, Place};
use crate::{COLOURS, Cell, MAX_SIDE, Region, Step};

/// The number of tones of each colour, from the lowest ground to the highest.
pub const SHADES: usize = 16;

const MIDDLE_SAMPLE: usize = 1024;

/// The cells in view. `bottom` and `right` are one past the last.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct View {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl View {
    pub const EVERYTHING: Self = Self { top: 0, left: 0, bottom: MAX_SIDE, right: MAX_SIDE };
}

impl Frame<'_> {
    /// One pixel for each cell. `palette` has a row of `SHADES` pixels for each of the `COLOURS`,
    /// then a row for cells with no region.
    pub fn raster(&self, palette: &[u32; (COLOURS as usize + 1) * SHADES]) -> Vec<u32> {
        let (problem, (low, high)) = (&self.timeline.problem, self.timeline.range);
        let colours = self.by_leader(self.merges(), |leader| self.timeline.colours.of(leader));
        // A repaint has reached the cells up to its own.
        let (repainted, new_colours) = match self.step() {
            Some(Step::Repaint { cell }) => (
                cell.index() + 1,
                self.by_leader(self.merges() + 1, |leader| self.timeline.colours.of(leader)),
            ),
            _ => (0, Vec::new()),
        };
        let shade_per_unit = (SHADES - 1) as f32 / high.abs_diff(low).max(1) as f32;
        let pixel = |(cell, &height): (Cell, &i32)| {
            let colours = if cell.index() < repainted { &new_colours } else { &colours };
            let colour = self.region(cell).map_or(COLOURS, |region| colours[region.index()]);
            let shade = (height.abs_diff(low) as f32 * shade_per_unit + 0.5) as usize;
            palette[colour as usize * SHADES + shade]
        };
        problem.all_cells().zip(problem.cells()).map(pixel).collect()
    }

    /// The cells that a region has so far.
    pub fn cells_of(&self, region: Region) -> &[Cell] {
        if region.index() >= self.tally.regions as usize {
            return &[];
        }
        self.timeline.labels.cells_of(region, self.tally.labelled)
    }

    /// The lines between regions, each as `[x0, y0, x1, y1]` on cell corners. `None` if together
    /// they are more than `limit` cells long.
    pub fn outlines(&self, view: View, limit: usize) -> Option<Vec<[u32; 4]>> {
        let (rows, cols) = self.clip(view);
        // Where cells are the nodes, the free edges come first, and what they have joined is a region.
        let walks = (self.tally.decided > 0 && self.timeline.joins_cells()).then(|| {
            let paid_merges =
                self.tally.ladders - u32::from(matches!(self.step(), Some(Step::Ladder { .. })));
            self.by_leader(self.merges() - paid_merges, |leader| leader)
        });
        let region = |row, col| {
            let cell = self.timeline.problem.cell_at(row, col);
            walks.as_ref().map_or(self.region(cell), |leaders| Some(leaders[cell.index()]))
        };
        let mut lines: Vec<[u32; 4]> = Vec::new();
        // The latest line down the left side of each column, so that the next row can lengthen it.
        let mut upright = vec![usize::MAX; cols.end];
        let mut length = 0;
        for row in rows {
            let mut level = usize::MAX;
            for col in cols.clone() {
                let (here, x, y) = (region(row, col), col as u32, row as u32);
                if row > 0 && region(row - 1, col) != here {
                    lengthen(&mut lines, &mut level, [x, y, x + 1, y]);
                    length += 1;
                }
                if col > 0 && region(row, col - 1) != here {
                    lengthen(&mut lines, &mut upright[col], [x, y, x, y + 1]);
                    length += 1;
                }
            }
            if length > limit {
                return None;
            }
        }
        Some(lines)
    }

    /// The ladders, each as `[row, col, vertical, cost]` of its upper or left cell. `None` if there
    /// are more than `limit`.
    pub fn ladders(&self, view: View, limit: usize) -> Option<Vec<[u32; 4]>> {
        let problem = &self.timeline.problem;
        let (rows, cols) = self.clip(view);
        let mut ladders = Vec::new();
        for row in rows.filter(|_| self.tally.ladders > 0) {
            let first = problem.cell_at(row, cols.start).index();
            let sides = &self.timeline.taken_at[first * 2..(first + cols.len()) * 2];
            for (side, _) in sides.iter().enumerate().filter(|&(_, &at)| at <= self.t) {
                let (cell, vertical) = (first + side / 2, side % 2);
                let other = cell + [1, problem.cols()][vertical];
                let cost = problem.cells()[cell].abs_diff(problem.cells()[other]);
                if cost > problem.height() {
                    ladders.push([row as u32, (cols.start + side / 2) as u32, vertical as u32, cost]);
                }
            }
            if ladders.len() > limit {
                return None;
            }
        }
        Some(ladders)
    }

    /// The borders on the method's list that have no ladder.
    pub fn border_marks(&self, view: View) -> Vec<BorderRow> {
        let (problem, list) = (&self.timeline.problem, &self.timeline.borders);
        let mark = |way| {
            let slot = list.slot_of_side(problem.side(way))?;
            let listed =
                list.way_at(slot, self.t) == Some(way) && !self.is_taken(way) && !problem.is_free(way);
            self.border_row(slot).filter(|_| listed)
        };
        self.cells_in(view).flat_map(|cell| problem.ways_onward(cell)).filter_map(mark).collect()
    }

    /// Each region's first cell in view.
    pub fn first_cells(&self, view: View) -> Vec<Place> {
        let mut met = FxHashSet::default();
        let is_first = |&cell: &Cell| self.region(cell).is_some_and(|region| met.insert(region));
        self.cells_in(view).filter(is_first).map(|cell| self.place(cell)).collect()
    }

    /// For each region, a cell near the middle of its part in view, judged from a sample.
    pub fn middle_cells(&self, view: View) -> Vec<Place> {
        let (problem, (rows, cols)) = (&self.timeline.problem, self.clip(view));
        let middle = |region| {
            let cells = self.cells_of(region);
            let sample =
                cells.iter().step_by(cells.len().div_ceil(MIDDLE_SAMPLE)).map(|&cell| problem.position(cell));
            let seen: Vec<_> = sample.filter(|[row, col]| rows.contains(row) && cols.contains(col)).collect();
            let mean = [0, 1].map(|axis| seen.iter().map(|at| at[axis]).sum::<usize>() / seen.len().max(1));
            let [row, col] =
                seen.into_iter().min_by_key(|at| at[0].abs_diff(mean[0]) + at[1].abs_diff(mean[1]))?;
            Some(self.place(problem.cell_at(row, col)))
        };
        (0..self.tally.regions as usize).map(Region::new).filter_map(middle).collect()
    }

    fn clip(&self, view: View) -> (Range<usize>, Range<usize>) {
        let bottom = view.bottom.min(self.timeline.problem.rows());
        let right = view.right.min(self.timeline.problem.cols());
        (view.top.min(bottom)..bottom, view.left.min(right)..right)
    }

    fn cells_in(&self, view: View) -> impl Iterator<Item = Cell> {
        let (rows, cols) = self.clip(view);
        rows.flat_map(move |row| cols.clone().map(move |col| self.timeline.problem.cell_at(row, col)))
    }
}

/// Adds a piece to the line `latest` if it goes on from there, and else starts a new line.
#[inline]
fn lengthen(lines: &mut Vec<[u32; 4]>, latest: &mut usize, piece: [u32; 4]) {
    match lines.get_mut(*latest) {
        Some(line) if line[2..] == piece[..2] => line[2..].copy_from_slice(&piece[2..]),
        _ => {
            *latest = lines.len();
            lines.push(piece);
        }
    }
}
