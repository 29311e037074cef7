//! The grids that learners are asked to run. All are within the judge's limits.

use crate::Problem;

pub(super) const SIDE: usize = 5;

/// The free step and the cells. The first is the diagnostic grid. The others are what
/// [`further_grids`](super::search::further_grids) finds.
#[rustfmt::skip]
const TABLE: &[(u8, [u8; SIDE * SIDE])] = &[
    (15, [67, 64, 46, 94, 4, 4, 36, 61, 34, 25, 89, 78, 45, 58, 93, 45, 47, 11, 29, 14, 30, 61, 26, 44, 27]),
    (10, [78, 97, 78, 78, 73, 53, 14, 78, 61, 78, 53, 4, 20, 81, 50, 49, 95, 14, 26, 50, 50, 50, 50, 50, 50]),
    (5, [8, 61, 13, 50, 50, 50, 50, 60, 50, 45, 45, 50, 50, 20, 50, 50, 68, 54, 9, 50, 51, 50, 54, 65, 65]),
    (5, [93, 55, 55, 33, 33, 76, 50, 86, 11, 48, 22, 21, 96, 11, 89, 18, 15, 53, 50, 82, 18, 83, 44, 76, 67]),
    (7, [64, 57, 50, 35, 28, 95, 90, 90, 84, 8, 50, 50, 38, 38, 50, 44, 79, 20, 50, 39, 8, 47, 8, 23, 9]),
    (4, [63, 63, 29, 63, 78, 99, 59, 83, 3, 26, 84, 56, 79, 16, 65, 84, 50, 93, 50, 31, 77, 54, 86, 50, 60]),
];

pub const GRIDS: usize = TABLE.len();

/// `number` is below [`GRIDS`].
pub fn grid(number: usize) -> Problem {
    let (height, cells) = TABLE[number];
    square(SIDE, cells.map(i32::from).to_vec(), height.into())
}

pub(super) fn square(side: usize, cells: Vec<i32>, height: u32) -> Problem {
    Problem::new(side, side, cells, height).expect("a small square of small heights is within the limits")
}
