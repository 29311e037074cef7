use super::{Random, Relief};
use crate::grid::Problem;

/// Stands for 1 in fixed-point fractions.
const ONE: u64 = 1 << 12;
const TERRACES: u64 = 5;

/// Random heights on a coarse lattice, blended smoothly. The lattice is turned by a slope of
/// `rise` in 3, or its squares would show.
fn swell(grid: &Problem, spacing: usize, rise: usize, random: &mut Random) -> Vec<u64> {
    let turned = |[row, col]: [usize; 2]| [3 * row + rise * col, 3 * col + rise * (grid.rows() - row)];
    let spacing = spacing * 7 / 2;
    let width = (3 + rise) * grid.rows().max(grid.cols()) / spacing + 2;
    let lattice: Vec<u64> = (0..width * width).map(|_| random.up_to(ONE * ONE)).collect();
    let blend = |a: u64, b: u64, at: usize| {
        let x = (at % spacing) as u64 * ONE / spacing as u64;
        let eased = x * x * (3 * ONE - 2 * x) / (ONE * ONE);
        (a * (ONE - eased) + b * eased) / ONE
    };
    let height = |[row, col]: [usize; 2]| {
        let corner = row / spacing * width + col / spacing;
        let [upper, lower] =
            [corner, corner + width].map(|left| blend(lattice[left], lattice[left + 1], col));
        blend(upper, lower, row)
    };
    grid.all_cells().map(|cell| height(turned(grid.position(cell)))).collect()
}

/// Two swells together, stretched to run from 0 to `span`.
fn landscape(grid: &Problem, span: u64, random: &mut Random) -> Vec<u64> {
    let spacing = (grid.rows().max(grid.cols()) / 4).max(3);
    let (large, small) = (swell(grid, spacing, 1, random), swell(grid, spacing.div_ceil(2), 2, random));
    let heights: Vec<u64> = large.iter().zip(small).map(|(large, small)| 3 * large + small).collect();
    let (low, high) =
        heights.iter().fold((u64::MAX, 0), |(low, high), &height| (height.min(low), height.max(high)));
    heights.iter().map(|height| (height - low) * span / (high - low).max(1)).collect()
}

/// Rolling ground whose steepest third needs ladders.
pub fn hills(grid: &Problem, span: u64, random: &mut Random) -> Relief {
    let heights = landscape(grid, span, random);
    let slope = |way| heights[grid.to(way).index()].abs_diff(heights[way.from().index()]);
    let mut slopes: Vec<u64> = grid.all_ways().map(slope).chain([0]).collect();
    let rank = slopes.len() * 2 / 3;
    (heights, *slopes.select_nth_unstable(rank).1)
}

/// Hills cut into levels, each a little rough.
pub fn terraces(grid: &Problem, span: u64, random: &mut Random) -> Relief {
    let free_step = span / TERRACES / 4;
    let levels = landscape(grid, TERRACES * ONE - 1, random).into_iter().map(|height| height / ONE);
    (
        levels.map(|level| level * (span - free_step) / (TERRACES - 1) + random.up_to(free_step)).collect(),
        free_step,
    )
}
