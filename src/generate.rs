//! Random terrain. It uses whole numbers only, so a seed gives the same grid on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::problem::check_size;
use crate::{Error, Problem};

/// The free step of a generated problem. Cells of one plateau differ by at most this much.
const HEIGHT: u32 = 3;

/// From one plateau's level to the next: enough that no move between two plateaus is free.
const LEVEL_GAP: u32 = 2 * HEIGHT + 1;

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Removes a random item.
    fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.below(items.len()))
    }
}

/// A handful of plateaus with ragged edges, each at a level of its own, so that each is one region.
pub fn plateaus(rows: usize, cols: usize, seed: u32) -> Result<Problem, Error> {
    check_size(rows, cols)?;
    let flat = Problem::new(rows, cols, vec![0; rows * cols], HEIGHT)?;
    let mut dice = Dice(Pcg32::new(seed.into(), 62050));
    let count = ((rows * cols).ilog2() as usize + dice.below(3)).clamp(1, rows * cols);

    // The plateaus grow from random cells, one random cell of their edges at a time.
    let mut plateau_of = vec![None; rows * cols];
    let mut unclaimed: Vec<_> = flat.all_cells().collect();
    let mut edge: Vec<_> = (0..count).map(|plateau| (dice.draw(&mut unclaimed), plateau)).collect();
    for &(cell, plateau) in &edge {
        plateau_of[cell.index()] = Some(plateau);
    }
    while !edge.is_empty() {
        let (cell, plateau) = dice.draw(&mut edge);
        for next in flat.ways_from(cell).map(|way| flat.to(way)) {
            if plateau_of[next.index()].is_none() {
                plateau_of[next.index()] = Some(plateau);
                edge.push((next, plateau));
            }
        }
    }

    let mut level = 1;
    let mut levels: Vec<usize> = Vec::new();
    for _ in 0..count {
        levels.push(level);
        level += LEVEL_GAP as usize + dice.below(6);
    }
    let levels: Vec<usize> = (0..count).map(|_| dice.draw(&mut levels)).collect();
    let cells = plateau_of.iter().flatten().map(|&plateau| levels[plateau] + dice.below(HEIGHT as usize + 1));
    Problem::new(rows, cols, cells.map(|cell| cell as i32).collect(), HEIGHT)
}
