//! Mistakes in which cells count as joined.

use super::listing::scan;
use super::{Habits, Payment, RegionGraph};
use crate::grid::{Cell, Direction, Way};
use crate::methods::phases::label::Regions;

/// Labels regions, row by row or column by column. `spreads` gets the flood's first cell and a move.
pub fn flood(graph: &RegionGraph, habits: &mut Habits, spreads: &dyn Fn(Cell, Way) -> bool) -> Regions {
    let (problem, by_columns) = (&graph.problem, habits.maybe());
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
            for way in graph.ways(cell, Direction::ALL) {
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
fn join_wrong_regions(graph: &RegionGraph, habits: &mut Habits, regions: Regions) -> Vec<Payment> {
    let (height, leaves_out) = (graph.problem.height(), habits.maybe());
    let wrong = RegionGraph::with_regions(&graph.with_height(habits.one_of(&[0, height])), regions);
    if leaves_out { join_at_cliffs(graph, &wrong) } else { wrong.kruskal() }
}

/// Joins the regions of `wrong`, with a scan that lists only the differences above the true height.
fn join_at_cliffs(graph: &RegionGraph, wrong: &RegionGraph) -> Vec<Payment> {
    let mut cliffs = scan(wrong, Direction::ALL, false);
    cliffs.retain(|&way| !graph.is_free(way));
    wrong.join(wrong.sorted(cliffs))
}

pub fn flood_start(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (problem, cells) = (&graph.problem, graph.problem.cells());
    let regions = flood(graph, habits, &|start, way| {
        cells[start.index()].abs_diff(cells[graph.to(way)]) <= problem.height()
    });
    join_wrong_regions(graph, habits, regions)
}

pub fn no_abs(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let sign = habits.one_of(&[1, -1]);
    let regions = flood(graph, habits, &|_, way| sign * graph.rise(way) <= graph.problem.height().into());
    join_wrong_regions(graph, habits, regions)
}

pub fn strict_less(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let strict = RegionGraph::new(&graph.with_height(graph.problem.height().saturating_sub(1)));
    // With `> height` in the scan, a difference of exactly `height` is neither free nor a border.
    if habits.maybe() { join_at_cliffs(graph, &strict) } else { strict.kruskal() }
}

/// One more move from each row's last cell, to the next row's first. If it is free, it joins two
/// regions for nothing, just as the flood would have.
pub fn row_wrap(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (problem, only_floods) = (&graph.problem, habits.maybe());
    let mut borders = graph.pairs.clone();
    let mut payments = Vec::new();
    for row in 1..problem.rows() {
        let way = Way::leaving(problem.cell_at(row - 1, problem.cols() - 1), Direction::Right);
        let [a, b] = graph.across(way);
        if !only_floods || graph.is_free(way) {
            borders.push(way);
        }
        // It costs nothing, but it is where the program goes wrong.
        if a != b && graph.is_free(way) {
            payments.push(graph.pay(way));
        }
    }
    payments.append(&mut graph.join(graph.sorted(borders)));
    payments
}

/// The flood goes only right and down, or lacks one side.
pub fn missing_direction(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    use Direction::*;
    let lacking = habits.one_of(&[[Up, Left], [Up; 2], [Left; 2], [Down; 2], [Right; 2]]);
    let regions = flood(graph, &mut Habits::new(0), &|_, way| {
        graph.is_free(way) && !lacking.contains(&way.direction())
    });
    let is_dropped = habits.maybe();
    let wrong = RegionGraph::with_regions(&graph.with_height(0), regions);
    if is_dropped { join_at_cliffs(graph, &wrong) } else { wrong.kruskal() }
}
