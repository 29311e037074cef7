//! Programs that add up the wrong things.

use super::flooding::flood;
use super::listing::pairs_or_all;
use super::{Habits, Payment, RegionGraph};
use crate::grid::{Direction, Way};

/// Each region's cheapest border, to any region or only to an earlier one.
fn cheapest_exits(graph: &RegionGraph, habits: &mut Habits, only_earlier: bool) -> Vec<Payment> {
    let graph = RegionGraph::with_regions(&graph.problem, flood(graph, habits, &|_, way| graph.is_free(way)));
    let mut exits = vec![Way::new(0); graph.regions.count()];
    // Dearest first, so the cheapest is written last.
    for &way in graph.sorted_pairs().iter().rev() {
        let [a, b] = graph.across(way);
        exits[a.max(b)] = way;
        if !only_earlier {
            exits[a.min(b)] = way;
        }
    }
    // Every region has an earlier neighbour but the first. Every region has some, unless it is alone.
    if only_earlier || exits.len() == 1 {
        exits.remove(0);
    }
    graph.pay_all(exits)
}

pub fn earlier_region(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    cheapest_exits(graph, habits, true)
}

pub fn per_region(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let mut payments = cheapest_exits(graph, habits, false);
    payments.pop();
    payments
}

pub fn per_cell(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    let mut payments = Vec::new();
    for cell in graph.problem.all_cells() {
        let cheapest = graph.ways(cell, Direction::ALL).min_by_key(|&way| graph.cost(way));
        if let Some(way) = cheapest.filter(|&way| !graph.is_free(way)) {
            payments.push(graph.pay(way));
        }
    }
    payments
}

pub fn every_pair(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    graph.pay_all(pairs_or_all(graph, habits))
}

pub fn minus_height(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    let mut payments = graph.kruskal();
    payments.iter_mut().for_each(|payment| payment.cost -= i64::from(graph.problem.height()));
    payments
}

pub fn every_pair_both_ways(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    graph
        .pay_all(graph.sorted_pairs().into_iter().flat_map(|way| [way, graph.problem.reverse(way)]).collect())
}
