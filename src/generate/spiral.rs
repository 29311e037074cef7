use super::{Random, Relief, handful};
use crate::grid::Problem;

/// One ramp that winds up to the middle, broken by a handful of cliffs.
pub fn spiral(grid: &Problem, span: u64, random: &mut Random) -> Relief {
    let (rows, cols, cells) = (grid.rows(), grid.cols(), grid.cells().len() as u64);
    let mut rises = vec![1; cells as usize];
    for _ in 1..handful(grid, random) {
        rises[random.up_to(cells - 1) as usize] += 3 + cells / 32 + random.up_to(3 + cells / 32);
    }
    let total: u64 = rises.iter().sum();

    let mut heights = vec![None; rises.len()];
    let (mut row, mut col, mut heading, mut climbed) = (0usize, 0usize, (0isize, 1isize), 0);
    for rise in rises {
        climbed += rise;
        heights[row * cols + col] = Some(climbed * span / total);
        let ahead = |(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let (next_row, next_col) = ahead(heading);
        if next_row >= rows || next_col >= cols || heights[next_row * cols + next_col].is_some() {
            heading = (heading.1, -heading.0);
        }
        (row, col) = ahead(heading);
    }
    (heights.into_iter().flatten().collect(), span.div_ceil(total))
}
