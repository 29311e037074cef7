use super::{Random, Relief, handful};
use crate::grid::Problem;

/// A handful of plateaus with ragged edges. If the span has room, each is one region.
pub fn plateaus(grid: &Problem, span: u64, random: &mut Random) -> Relief {
    let count = handful(grid, random);

    // They grow from random cells, one random cell of their edges at a time.
    let mut plateau_of = vec![None; grid.cells().len()];
    let mut unclaimed: Vec<_> = grid.all_cells().collect();
    let mut edge: Vec<_> = (0..count as u8).map(|plateau| (random.draw(&mut unclaimed), plateau)).collect();
    for &(cell, plateau) in &edge {
        plateau_of[cell.index()] = Some(plateau);
    }
    while !edge.is_empty() {
        let (cell, plateau) = random.draw(&mut edge);
        for next in grid.ways_from(cell).map(|way| grid.to(way)) {
            if plateau_of[next.index()].is_none() {
                plateau_of[next.index()] = Some(plateau);
                edge.push((next, plateau));
            }
        }
    }

    // Each has a band of the span, and keeps more than a free step clear of the next band.
    let band = (span + 1) / count as u64;
    let free_step = band / 4;
    let slack = band.saturating_sub(2 * free_step.max(1) + 1);
    let mut levels: Vec<u64> =
        (0..count as u64).map(|i| i * (span + 1) / count as u64 + random.up_to(slack)).collect();
    let levels: Vec<u64> = (0..count).map(|_| random.draw(&mut levels)).collect();
    let heights =
        plateau_of.iter().flatten().map(|&plateau| levels[plateau as usize] + random.up_to(free_step));
    (heights.collect(), free_step)
}
