//! The grids that learners are asked to run. All are within the judge's limits.

use crate::grid::Problem;

pub(super) const SIDE: usize = 5;

/// The free step and the cells. The first is the diagnostic grid. The others are what
/// [`further_grids`](super::search::further_grids) finds.
#[rustfmt::skip]
const TABLE: &[(u16, [u16; SIDE * SIDE])] = &[
    (15, [67, 64, 46, 94, 4, 4, 36, 61, 34, 25, 89, 78, 45, 58, 93, 45, 47, 11, 29, 14, 30, 61, 26, 44, 27]),
    (1, [26, 78, 50, 20, 37, 19, 99, 96, 45, 30, 50, 50, 11, 50, 66, 47, 25, 67, 33, 39, 95, 89, 50, 86, 71]),
    (5, [50, 60, 50, 50, 50, 50, 50, 60, 77, 45, 50, 50, 49, 11, 50, 50, 52, 50, 44, 50, 51, 50, 64, 59, 68]),
    (5, [23, 23, 42, 33, 28, 63, 27, 1, 9, 50, 41, 30, 35, 37, 97, 19, 49, 50, 35, 68, 14, 55, 44, 8, 60]),
    (13, [39, 27, 46, 46, 52, 50, 39, 91, 51, 22, 21, 50, 50, 38, 65, 85, 73, 70, 38, 50, 58, 40, 70, 50, 78]),
    (13, [59, 95, 59, 6, 76, 76, 1, 82, 37, 14, 2, 1, 82, 37, 50, 50, 30, 37, 50, 14, 77, 68, 61, 78, 63]),
];

pub const GRIDS: usize = TABLE.len();

/// `number` is below [`GRIDS`].
pub fn grid(number: usize) -> Problem {
    let (height, cells) = TABLE[number];
    square(SIDE, cells.map(i32::from).to_vec(), height.into())
}

/// Region 1 touches 12, and 11 touches 2. Chance seldom brings that about on a small grid.
pub(super) fn clashing_keys() -> Problem {
    #[rustfmt::skip]
    let cells = [
        23, 44, 9, 9, 33, 56, 31, 44, 9, 9, 9, 49, 1, 44, 9, 9, 9, 9,
        38, 44, 44, 44, 30, 9, 12, 44, 26, 25, 25, 9, 49, 49, 26, 26, 26, 26,
    ];
    square(6, cells.to_vec(), 1)
}

pub(super) fn square(side: usize, cells: Vec<i32>, height: u32) -> Problem {
    Problem::new(side, side, cells, height).expect("a small square of small heights is within the limits")
}
