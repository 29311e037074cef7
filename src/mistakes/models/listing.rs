//! The ways to list and order borders, and the mistakes made there.

use rustc_hash::FxHashMap;

use super::{Habits, Payment, RegionGraph};
use crate::grid::{Direction, Slot, Way};
use crate::mistakes::list_heap::{Entry, ListHeap, Sift};

/// Every border: once, or from both its sides.
pub fn scan(graph: &RegionGraph, order: [Direction; 4], both_sides: bool) -> Vec<Way> {
    let mut borders = Vec::new();
    for cell in graph.problem.all_cells() {
        for way in graph.ways(cell, order) {
            let [a, b] = graph.across(way);
            if a != b && (both_sides || matches!(way.direction(), Direction::Right | Direction::Down)) {
                borders.push(way);
            }
        }
    }
    borders
}

/// A map of borders, in the order that its keys came. `replaces` gets the new border and the kept one.
fn keep_one(
    borders: Vec<Way>,
    key: &dyn Fn(Way) -> (u32, u32),
    replaces: &dyn Fn(Way, Way) -> bool,
) -> Vec<Way> {
    let mut kept: Vec<Way> = Vec::new();
    let mut slots = FxHashMap::default();
    for way in borders {
        let slot = *slots.entry(key(way)).or_insert(Slot::new(kept.len()));
        match kept.get_mut(slot.index()) {
            None => kept.push(way),
            Some(old) if replaces(way, *old) => *old = way,
            Some(_) => {}
        }
    }
    kept
}

fn pair(graph: &RegionGraph, way: Way) -> (u32, u32) {
    let [a, b] = graph.across(way).map(|region| region as u32);
    (a.min(b), a.max(b))
}

/// The list of a correct scan: the cheapest border of each pair, or all of them.
pub fn found(graph: &RegionGraph, habits: &mut Habits, order: [Direction; 4]) -> Vec<Way> {
    let problem = &graph.problem;
    let (keeps_all, lower_first) = (habits.maybe(), habits.maybe());
    let mut borders = scan(graph, order, habits.maybe());
    if !keeps_all {
        borders = keep_one(borders, &|way| pair(graph, way), &|new, old| graph.cost(new) < graph.cost(old));
    }
    for way in &mut borders {
        let [a, b] = graph.across(*way);
        if lower_first && a > b {
            *way = problem.reverse(*way);
        }
    }
    borders
}

/// As the tuple `(cost, a, b)` compares, or by cost alone.
fn entry(graph: &RegionGraph, way: Way, as_tuple: bool) -> Entry {
    let [a, b] = graph.across(way).map(|region| region as u64);
    Entry { key: (graph.pay(way).cost, if as_tuple { a << 32 | b } else { 0 }), way }
}

/// The cheapest border of each pair, or every border, cheapest first, for a sum that no tie can change.
pub fn pairs_or_all(graph: &RegionGraph, habits: &mut Habits) -> Vec<Way> {
    match habits.one_of(&[None, Some(false), Some(true)]) {
        None => graph.sorted_pairs(),
        Some(both_sides) => graph.sorted(scan(graph, Direction::ALL, both_sides)),
    }
}

/// A correct list, correctly sorted.
pub fn cheapest_first(graph: &RegionGraph, habits: &mut Habits) -> Vec<Way> {
    let order = habits.scan_order();
    let borders = found(graph, habits, order);
    if !habits.maybe() {
        return graph.sorted(borders);
    }
    let mut heap = ListHeap::new(Sift::ToLeaf);
    borders.into_iter().for_each(|way| heap.push(entry(graph, way, true)));
    heap.drain()
}

pub fn keyed_by_cost(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (first_stays, order) = (habits.maybe(), habits.neighbour_order());
    let borders = found(graph, habits, order);
    graph.join(graph.sorted(keep_one(borders, &|way| (graph.cost(way), 0), &|_, _| !first_stays)))
}

pub fn first_border(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (order, both_sides, by_side) = (habits.neighbour_order(), habits.maybe(), habits.maybe());
    // A map keyed by (from, to) keeps a first border for each side of a pair.
    let key =
        |way| if by_side { graph.across(way).map(|region| region as u32).into() } else { pair(graph, way) };
    graph.join(graph.sorted(keep_one(scan(graph, order, both_sides), &key, &|_, _| false)))
}

pub fn not_a_heap(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (sift, as_tuple) = habits.one_of(&[(Sift::ToLeaf, true), (Sift::UntilSettled, false)]);
    let order = habits.neighbour_order();
    let mut heap = ListHeap::new(sift);
    found(graph, habits, order).into_iter().for_each(|way| heap.append(entry(graph, way, as_tuple)));
    graph.join(heap.drain())
}
