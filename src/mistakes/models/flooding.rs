//! Mistakes in which cells count as joined.

use super::listing::scan;
use super::{Habits, Payment, Site};
use crate::methods::phases::label::Regions;
use crate::{Cell, Direction, Way};

/// Labels regions, row by row or column by column. `spreads` gets the flood's first cell and a move.
pub fn flood(site: &Site, habits: &mut Habits, spreads: &dyn Fn(Cell, Way) -> bool) -> Regions {
    let (problem, by_columns) = (&site.problem, habits.maybe());
    let mut regions = Regions::new(problem);
    let mut waiting = Vec::new();
    for i in 0..problem.cells().len() {
        let rows = problem.rows();
        let start = if by_columns { problem.cell_at(i % rows, i / rows) } else { Cell::new(i) };
        if !regions.has(start) {
            regions.start(start);
            waiting.push(start);
        }
        while let Some(cell) = waiting.pop() {
            for way in site.ways(cell, Direction::ALL) {
                if !regions.has(problem.to(way)) && spreads(start, way) {
                    regions.extend(problem.to(way));
                    waiting.push(problem.to(way));
                }
            }
        }
    }
    regions
}

/// Wrong regions can meet at a free move. Most programs pay for it, some test the height again, and
/// of those some leave the border out.
fn join_wrong_regions(site: &Site, habits: &mut Habits, regions: Regions) -> Vec<Payment> {
    let (height, leaves_out) = (site.problem.height(), habits.maybe());
    let wrong = Site::with_regions(&site.with_height(habits.one_of(&[0, height])), regions);
    if leaves_out { join_at_cliffs(site, &wrong) } else { wrong.kruskal() }
}

/// Joins the regions of `wrong`, with a scan that lists only the differences above the true height.
#[inline(never)]
fn join_at_cliffs(site: &Site, wrong: &Site) -> Vec<Payment> {
    let mut cliffs = scan(wrong, Direction::ALL, false);
    cliffs.retain(|&way| !site.is_free(way));
    wrong.join(wrong.sorted(cliffs))
}

pub fn flood_start(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let (problem, cells) = (&site.problem, site.problem.cells());
    let regions = flood(site, habits, &|start, way| {
        cells[start.index()].abs_diff(cells[site.to(way)]) <= problem.height()
    });
    join_wrong_regions(site, habits, regions)
}

pub fn no_abs(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let sign = habits.one_of(&[1, -1]);
    let regions = flood(site, habits, &|_, way| sign * site.rise(way) <= site.problem.height().into());
    join_wrong_regions(site, habits, regions)
}

pub fn strict_less(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let strict = Site::new(&site.with_height(site.problem.height().saturating_sub(1)));
    // With `> height` in the scan, a difference of exactly `height` is neither free nor a border.
    if habits.maybe() { join_at_cliffs(site, &strict) } else { strict.kruskal() }
}

/// One more move from each row's last cell, to the next row's first. If it is free, it joins two
/// regions for nothing, just as the flood would have.
pub fn row_wrap(site: &Site, _: &mut Habits) -> Vec<Payment> {
    let problem = &site.problem;
    let mut borders = site.pairs.clone();
    let mut payments = Vec::new();
    for row in 1..problem.rows() {
        let way = Way::leaving(problem.cell_at(row - 1, problem.cols() - 1), Direction::Right);
        let [a, b] = site.across(way);
        borders.push(way);
        // It costs nothing, but it is where the program goes wrong.
        if a != b && site.is_free(way) {
            payments.push(site.pay(way));
        }
    }
    payments.append(&mut site.join(site.sorted(borders)));
    payments
}
