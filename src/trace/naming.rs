//! The ways in which a program's numbers name a place on the grid.

use super::labels::Labelling;
use crate::grid::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// A region's label, less this.
    Label(i64),
    /// A cell, counted row by row.
    Index,
    /// A row, with the column after it.
    Spot,
}

impl Naming {
    pub const ALL: [Self; 4] = [Self::Label(0), Self::Label(1), Self::Index, Self::Spot];

    /// How a dictionary's key would name a cell.
    pub fn of_cell_key(numbers: &[i64]) -> Option<Self> {
        match numbers.len() {
            1 => Some(Self::Index),
            2 => Some(Self::Spot),
            _ => None,
        }
    }

    /// The first cell of the place that the leading numbers name.
    pub fn cell(self, numbers: &[i64], problem: &Problem, labels: Option<&Labelling>) -> Option<usize> {
        let below = |at: usize, limit| usize::try_from(*numbers.get(at)?).ok().filter(|&index| index < limit);
        match self {
            Self::Label(less) => labels?.cell_of(numbers.first()?.checked_add(less)?),
            Self::Index => below(0, problem.cells().len()),
            Self::Spot => Some(below(0, problem.rows())? * problem.cols() + below(1, problem.cols())?),
        }
    }

    /// The first cell of the place that holds this cell: itself, unless places are regions.
    pub fn place_of(self, cell: usize, labels: Option<&Labelling>) -> Option<usize> {
        match self {
            Self::Label(_) => labels?.cell_of(labels?.label_of(cell)?),
            Self::Index | Self::Spot => Some(cell),
        }
    }
}
