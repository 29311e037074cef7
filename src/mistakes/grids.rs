//! The grids that learners are asked to run. All are within the judge's limits.

use crate::Problem;

pub(super) const SIDE: usize = 5;

/// The free step and the cells. The first is the diagnostic grid. The others are what
/// [`further_grids`](super::search::further_grids) finds.
#[rustfmt::skip]
const TABLE: &[(u8, [u8; SIDE * SIDE])] = &[
    (15, [67, 64, 46, 94, 4, 4, 36, 61, 34, 25, 89, 78, 45, 58, 93, 45, 47, 11, 29, 14, 30, 61, 26, 44, 27]),
    (9, [78, 97, 78, 50, 41, 50, 5, 49, 73, 50, 52, 17, 59, 39, 50, 52, 54, 57, 50, 44, 18, 48, 59, 87, 78]),
    (5, [67, 67, 57, 46, 50, 50, 50, 60, 37, 78, 45, 45, 50, 11, 50, 50, 50, 50, 95, 83, 54, 85, 50, 77, 12]),
    (5, [29, 32, 90, 88, 84, 32, 93, 47, 45, 48, 56, 50, 39, 28, 67, 88, 50, 57, 2, 69, 83, 15, 98, 79, 37]),
    (12, [39, 11, 49, 96, 47, 50, 50, 50, 96, 96, 37, 37, 38, 38, 38, 72, 77, 20, 50, 20, 88, 50, 90, 39, 24]),
    (2, [80, 50, 25, 94, 54, 54, 59, 27, 27, 59, 56, 59, 12, 72, 28, 52, 61, 41, 33, 51, 88, 84, 1, 66, 3]),
];

pub const GRIDS: usize = TABLE.len();

/// `number` is below [`GRIDS`].
#[inline(never)]
pub fn grid(number: usize) -> Problem {
    let (height, cells) = TABLE[number];
    square(SIDE, cells.map(i32::from).to_vec(), height.into())
}

#[inline(never)]
pub(super) fn square(side: usize, cells: Vec<i32>, height: u32) -> Problem {
    Problem::new(side, side, cells, height).expect("a small square of small heights is within the limits")
}
