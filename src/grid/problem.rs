//! A grid of heights within the limits, and the moves on it.

use std::sync::Arc;

use super::{Cell, Direction, Error, Fault, Way};

/// With these three limits every total is below 2⁵³, so it is exact as a JavaScript number.
pub const MAX_SIDE: usize = 1024;
pub const MAX_CELL: i32 = 1_000_000_000;
pub const MAX_HEIGHT: u32 = 2_000_000_000;

/// A valid input. Clones share the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    rows: usize,
    cols: usize,
    cells: Arc<[i32]>,
    height: u32,
    /// From a cell to its neighbour in each direction, wrapping.
    offsets: [usize; 4],
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Fault> {
    if rows == 0 || cols == 0 {
        Err(Fault::NoGrid)
    } else if rows.max(cols) > MAX_SIDE {
        Err(Fault::GridTooLarge { limit: MAX_SIDE })
    } else {
        Ok(())
    }
}

/// Infinity counts as whole, so that it is refused for its size.
#[inline]
pub(crate) fn whole(value: Option<f64>) -> Option<f64> {
    value.filter(|value| value.trunc() == *value)
}

/// `value` is whole.
#[inline]
pub(crate) fn check_cell(value: f64) -> Result<i32, Fault> {
    if value.abs() > f64::from(MAX_CELL) {
        Err(Fault::CellOutOfRange { limit: MAX_CELL })
    } else {
        Ok(value as i32)
    }
}

/// `value` is whole.
pub(crate) fn check_height(value: f64) -> Result<u32, Fault> {
    if (0.0..=f64::from(MAX_HEIGHT)).contains(&value) {
        Ok(value as u32)
    } else {
        Err(Fault::HeightOutOfRange { limit: MAX_HEIGHT })
    }
}

impl Problem {
    /// `cells` runs row by row. `height` is the largest difference that is free.
    pub fn new(rows: usize, cols: usize, cells: Vec<i32>, height: u32) -> Result<Self, Error> {
        check_size(rows, cols)?;
        check_height(height.into())?;
        if cells.len() != rows * cols {
            return Err(Fault::CellCount { rows, cols, found: cells.len() }.into());
        }
        if cells.iter().fold(0, |most, cell| cell.unsigned_abs().max(most)) > MAX_CELL as u32 {
            return Err(Fault::CellOutOfRange { limit: MAX_CELL }.into());
        }
        Ok(Self {
            rows,
            cols,
            cells: cells.into(),
            height,
            offsets: [cols.wrapping_neg(), cols, usize::MAX, 1],
        })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether the judge could set this problem.
    pub fn within_judge_limits(&self) -> bool {
        self.rows == self.cols
            && (4..=300).contains(&self.rows)
            && (1..=10_000).contains(&self.height)
            && self.cells.iter().all(|cell| (1..=10_000).contains(cell))
    }

    /// The lowest and the highest cell.
    pub fn range(&self) -> (i32, i32) {
        self.cells.iter().fold((i32::MAX, i32::MIN), |(low, high), &cell| (low.min(cell), high.max(cell)))
    }

    /// Every cell, in reading order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cells.len()).map(Cell::new)
    }

    pub fn cell_at(&self, row: usize, col: usize) -> Cell {
        Cell::new(row * self.cols + col)
    }

    /// The row and the column.
    #[inline]
    pub fn position(&self, cell: Cell) -> [usize; 2] {
        [cell.index() / self.cols, cell.index() % self.cols]
    }

    #[inline]
    pub fn to(&self, way: Way) -> Cell {
        Cell::new(way.from().index().wrapping_add(self.offsets[way.direction() as usize]))
    }

    #[inline]
    pub fn ends(&self, way: Way) -> [Cell; 2] {
        [way.from(), self.to(way)]
    }

    /// The difference in height, which is also the price of a ladder there.
    #[inline]
    pub fn cost(&self, way: Way) -> u32 {
        self.cells[way.from().index()].abs_diff(self.cells[self.to(way).index()])
    }

    #[inline]
    pub fn is_free(&self, way: Way) -> bool {
        self.cost(way) <= self.height
    }

    /// What a move costs: nothing if it is free, else the whole difference.
    #[inline]
    pub fn price(&self, way: Way) -> u32 {
        Some(self.cost(way)).filter(|&cost| cost > self.height).unwrap_or(0)
    }

    #[inline]
    pub fn reverse(&self, way: Way) -> Way {
        Way::leaving(self.to(way), Direction::ALL[way.direction() as usize ^ 1])
    }

    /// The number of pairs of neighbours.
    pub fn pairs(&self) -> usize {
        2 * self.cells.len() - self.rows - self.cols
    }

    /// The moves from a cell that stay on the grid: up, down, left, right.
    #[inline]
    pub fn ways_from(&self, cell: Cell) -> impl Iterator<Item = Way> + use<> {
        let [row, col] = self.position(cell);
        let open = [row > 0, row + 1 < self.rows, col > 0, col + 1 < self.cols];
        // One bit for each side that is left, which keeps a deep stack of these small.
        let mut sides = open.iter().rev().fold(0u8, |sides, &open| sides << 1 | u8::from(open));
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(sides.trailing_zeros() as usize)?;
            sides &= sides - 1;
            Some(Way::leaving(cell, direction))
        })
    }

    /// The moves right and down. Over all cells, they meet each pair of neighbours once.
    #[inline]
    pub fn ways_onward(&self, cell: Cell) -> impl Iterator<Item = Way> + use<> {
        let [row, col] = self.position(cell);
        let right = (col + 1 < self.cols).then(|| Way::leaving(cell, Direction::Right));
        let down = (row + 1 < self.rows).then(|| Way::leaving(cell, Direction::Down));
        right.into_iter().chain(down)
    }

    /// Every pair of neighbours once, in reading order.
    pub fn all_ways(&self) -> impl Iterator<Item = Way> + use<'_> {
        self.all_cells().flat_map(|cell| self.ways_onward(cell))
    }

    /// An index below twice the number of cells, the same for a move and its reverse.
    #[inline]
    pub(crate) fn side(&self, way: Way) -> usize {
        let [from, to] = self.ends(way);
        let vertical = matches!(way.direction(), Direction::Up | Direction::Down);
        from.index().min(to.index()) * 2 + usize::from(vertical)
    }
}
