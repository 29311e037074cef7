//! The first round, on whole arrays. Each loop is free of branches, so that it can be vectorised.

use super::contract::{Edge, number_parts};
use crate::grid::Problem;

/// The weight of an edge that would leave the grid. No real one is as large.
const WALL: u32 = u32::MAX;

/// A cell's four edges in reading order, which is also how ties between them go.
const UP: u8 = 0;
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 3;

pub fn weights(problem: &Problem, free: u32) -> Vec<u32> {
    let (cells, cols) = (problem.cells(), problem.cols());
    let weight = |(a, &b): (&i32, &i32)| if a.abs_diff(b) > free { a.abs_diff(b) } else { 0 };
    let mut weights = Vec::with_capacity(2 * cells.len());
    for row in cells.chunks(cols) {
        weights.extend(row.iter().zip(&row[1..]).map(weight));
        weights.push(WALL);
    }
    weights.extend(cells.iter().zip(&cells[cols..]).map(weight));
    weights.resize(2 * cells.len(), WALL);
    weights
}

/// Gives the edges taken, the number of parts that they make, and the edges still worth a look.
pub fn run(weights: &[u32], cols: usize) -> (Vec<bool>, usize, Vec<Edge>) {
    let cells = weights.len() / 2;
    let choices = cheapest_sides(weights, cols);

    let mut taken = Vec::with_capacity(2 * cells);
    for (step, forward, back) in [(1, RIGHT, LEFT), (cols, DOWN, UP)] {
        let pairs = choices[..cells].iter().zip(&choices[step..]);
        taken.extend(pairs.map(|(&here, &there)| (here == forward) | (there == back)));
    }

    // Of two cells that chose each other, the first is the root.
    let mut part: Vec<u32> = (0..cells as u32).collect();
    let (here, right, below) = (&choices[..cells], &choices[1..][..cells], &choices[cols..][..cells]);
    for (cell, part) in part.iter_mut().enumerate() {
        let only = |holds: bool, step: usize| u32::from(holds) * step as u32;
        let forward = only((here[cell] == RIGHT) & (right[cell] != LEFT), 1)
            + only((here[cell] == DOWN) & (below[cell] != UP), cols);
        *part = *part + forward - only(here[cell] == LEFT, 1) - only(here[cell] == UP, cols);
    }
    let parts = number_parts(&mut part);
    let edges = if parts > 1 { edges_between(&part, weights, cols) } else { Vec::new() };
    (taken, parts, edges)
}

/// Each cell's choice, and then a row of padding that chooses nothing behind it.
fn cheapest_sides(weights: &[u32], cols: usize) -> Vec<u8> {
    let cells = weights.len() / 2;
    let (across, down) = weights.split_at(cells);
    let choose = |up: u32, left: u32, right: u32, down: u32| {
        let back = if up <= left { UP } else { LEFT };
        let forward = if right <= down { RIGHT } else { DOWN };
        if up.min(left) <= right.min(down) { back } else { forward }
    };
    let mut choices = Vec::with_capacity(cells + cols);
    // A lone cell has nothing to choose, and must stay its own root.
    choices.push(if cells == 1 { u8::MAX } else { choose(WALL, WALL, across[0], down[0]) });
    choices.extend((1..cols).map(|cell| choose(WALL, across[cell - 1], across[cell], down[cell])));
    let sides = down.iter().zip(&across[cols - 1..]).zip(&across[cols..]).zip(&down[cols..]);
    choices.extend(sides.map(|(((&up, &left), &right), &down)| choose(up, left, right, down)));
    choices.resize(cells + cols, DOWN);
    choices
}

/// In reading order. The heaviest edge of each 2×2 square is left out, since no tree needs it.
fn edges_between(part: &[u32], weights: &[u32], cols: usize) -> Vec<Edge> {
    let cells = part.len();
    let (across, down) = weights.split_at(cells);
    let mut needed: Vec<bool> = weights.iter().map(|&weight| weight != WALL).collect();
    // A square that wraps round a row's end has a wall, which is then its heaviest edge.
    if let Some(squares) = cells.checked_sub(cols + 1) {
        let sides = across.iter().zip(&down[..squares]).zip(&down[1..]).zip(&across[cols..]);
        let heaviest = sides.map(|(((&top, &left), &right), &bottom)| {
            let (first, second) =
                (if top > left { UP } else { LEFT }, if right > bottom { RIGHT } else { DOWN });
            if top.max(left) > right.max(bottom) { first } else { second }
        });
        let heaviest: Vec<u8> = heaviest.collect();
        for (side, start) in [(UP, 0), (DOWN, cols), (LEFT, cells), (RIGHT, cells + 1)] {
            needed[start..]
                .iter_mut()
                .zip(&heaviest)
                .for_each(|(needed, &heaviest)| *needed &= heaviest != side);
        }
    }

    let mut edges = Vec::with_capacity(cells / 2);
    let mut row_edges = vec![Edge::default(); 2 * cols];
    for start in (0..cells).step_by(cols) {
        let mut count = 0;
        for cell in start..start + cols {
            for (index, other) in [(cell, cell + 1), (cells + cell, cell + cols)] {
                let ends = [part[cell], part[other.min(cells - 1)]];
                row_edges[count] = Edge { ends, weight: weights[index], index: index as u32 };
                count += usize::from(needed[index] & (ends[0] != ends[1]));
            }
        }
        edges.extend_from_slice(&row_edges[..count]);
    }
    edges
}
