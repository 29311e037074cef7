//! Grids that are a little simpler than a given one.

use super::grids::SMALLEST_SIDE;
use super::portable::square;
use crate::grid::Problem;
use crate::solve::solve;

/// Single cells and levels are changed only up to this side.
const FINE_SIDE: usize = 24;

/// Less is simpler: the side, then the regions, then the numbers.
pub fn weight(problem: &Problem) -> [usize; 3] {
    let sum: usize = problem.cells().iter().map(|&cell| cell as usize).sum();
    [problem.rows(), solve(problem).regions, sum + problem.height() as usize]
}

/// Takes each grid, and says whether it wants more.
pub type Offer<'a> = &'a mut dyn FnMut(Problem) -> bool;

/// A grid from the row and column of each cell. No number goes below 1.
pub fn drawn(side: usize, height: i32, cell: &dyn Fn(usize, usize) -> i32) -> Problem {
    square((0..side * side).map(|i| cell(i / side, i % side).max(1)).collect(), height.max(1) as u32)
}

/// Flat ground, and parts of the grid. `None` once no more are wanted.
pub fn smaller(problem: &Problem, offer: Offer) -> Option<()> {
    let (n, height) = (problem.rows(), problem.height() as i32);
    let at = |r: usize, c: usize| problem.cells()[r * n + c];
    let mut give = |side, cell: &dyn Fn(usize, usize) -> i32| offer(drawn(side, height, cell)).then_some(());
    give(n, &|_, _| 1)?;
    let cuts = (0..9).rev().map(|power| 1 << power).filter(|cut| n >= SMALLEST_SIDE + cut);
    for cut in cuts.clone() {
        give(n - cut, &at)?;
    }
    for cut in cuts {
        for (down, right) in [(cut, cut), (0, cut), (cut, 0)] {
            give(n - cut, &|r, c| at(r + down, c + right))?;
        }
    }
    Some(())
}

/// Those of [`smaller`], then other changes, the boldest first.
pub fn simpler(problem: &Problem, offer: Offer) -> Option<()> {
    smaller(problem, offer)?;
    let (n, height, (low, high)) = (problem.rows(), problem.height() as i32, problem.range());
    let at = |r: usize, c: usize| problem.cells()[r * n + c];
    let mut give =
        |side, height, cell: &dyn Fn(usize, usize) -> i32| offer(drawn(side, height, cell)).then_some(());

    if (SMALLEST_SIDE + 1..=FINE_SIDE).contains(&n) {
        for gone in (0..n * n).step_by(if n > 8 { n + 3 } else { 1 }) {
            give(n - 1, height, &|r, c| at(r + usize::from(r >= gone / n), c + usize::from(c >= gone % n)))?;
        }
    }
    for by in [1000, 100, 10, 4, 2, 1] {
        give(n, height / by, &|r, c| (at(r, c) - low) / by + 1)?;
    }
    give(n, height, &|r, c| high + 1 - at(r, c))?;
    for lower in [1, height / 2, height - 1] {
        give(n, lower, &at)?;
        // Each cliff shrinks with `height`, so the regions may stay as they are.
        give(n, lower, &|r, c| (at(r, c) - low) * lower.max(1) / height + 1)?;
    }
    for band in (0..6).rev().map(|power| 1 << power).filter(|&band| band < n && band * 16 >= n) {
        for start in (0..n).step_by(band) {
            let (inside, beside) = (start..start + band, if start > 0 { start - 1 } else { band });
            give(n, height, &|r, c| at(if inside.contains(&r) { beside } else { r }, c))?;
            give(n, height, &|r, c| at(r, if inside.contains(&c) { beside } else { c }))?;
            give(n, height, &|r, c| if inside.contains(&r) { low } else { at(r, c) })?;
        }
    }
    if n > FINE_SIDE {
        return Some(());
    }

    let mut is_level = vec![false; high as usize + 1];
    problem.cells().iter().for_each(|&cell| is_level[cell as usize] = true);
    let levels: Vec<i32> = (low..=high).filter(|&level| is_level[level as usize]).collect();
    for gap in [1, 2, 3] {
        give(n, 1, &|r, c| 1 + gap * levels.partition_point(|&level| level < at(r, c)) as i32)?;
    }
    for cell in problem.all_cells() {
        let neighbours = problem.ways_from(cell).map(|way| problem.cells()[problem.to(way).index()]);
        let own = problem.cells()[cell.index()];
        for value in neighbours.chain([1, own / 2, own - 1]).filter(|&value| value != own) {
            give(n, height, &|r, c| if r * n + c == cell.index() { value } else { at(r, c) })?;
        }
    }
    for pair in levels.windows(2) {
        let (level, gap) = (pair[1], pair[1] - pair[0]);
        let halves = (0..14).map(|power| gap >> power).take_while(|&drop| drop > 0);
        for drop in halves.chain([gap - 1, gap - height - 1]).filter(|&drop| drop > 0) {
            give(n, height, &|r, c| at(r, c) - if at(r, c) >= level { drop } else { 0 })?;
        }
        for value in [pair[0], low, level - 1] {
            give(n, height, &|r, c| if at(r, c) == level { value } else { at(r, c) })?;
        }
    }
    Some(())
}

/// `onto`, with the changes that made `changed` from `base`, wherever it is still as `base` was.
pub fn merged(base: &Problem, changed: &Problem, onto: &Problem) -> Problem {
    let cell =
        |i: usize| if onto.cells()[i] == base.cells()[i] { changed.cells()[i] } else { onto.cells()[i] };
    square((0..base.cells().len()).map(cell).collect(), onto.height().min(changed.height()))
}
