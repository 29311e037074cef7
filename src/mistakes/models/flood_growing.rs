//! Mistakes in Prim with a queue for the free moves.

use super::{Habits, Payment, RegionGraph};
use crate::grid::Cell;
use crate::mistakes::list_heap::{Entry, ListHeap, Sift};

pub fn flood_start(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let slip = habits.one_of(&[Slip::PricesFromStart, Slip::TestsFromStart]);
    flood_and_grow(graph, habits, slip)
}

pub fn not_a_heap(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    flood_and_grow(graph, habits, Slip::AppendsToHeap)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// The test for a free move starts from the cell where the flood began.
    TestsFromStart,
    /// So does the price.
    PricesFromStart,
    AppendsToHeap,
}

/// Floods, and buys a ladder when the queue runs dry.
fn flood_and_grow(graph: &RegionGraph, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let (problem, cells) = (&graph.problem, graph.problem.cells());
    let sift = habits.one_of(&[Sift::ToLeaf, Sift::UntilSettled]);
    let (by_cell, order) = (habits.maybe(), habits.neighbour_order());
    let mut marked = vec![false; cells.len()];
    let (mut heap, mut pushes, mut payments) = (ListHeap::new(sift), 0, Vec::new());
    let mut start = Cell::new(0);
    loop {
        marked[start.index()] = true;
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&cell) = queue.get(done) {
            done += 1;
            for way in graph.ways(cell, order) {
                let next = problem.to(way);
                let base = if slip == Slip::AppendsToHeap { cell } else { start };
                let gap = cells[base.index()].abs_diff(cells[next.index()]);
                if marked[next.index()] {
                    continue;
                } else if gap <= problem.height() {
                    marked[next.index()] = true;
                    queue.push(next);
                } else {
                    let price = if slip == Slip::PricesFromStart { gap } else { graph.cost(way) };
                    pushes += 1;
                    let entry = Entry {
                        key: (price.into(), if by_cell { next.index() as u64 } else { pushes }),
                        way,
                    };
                    if slip == Slip::AppendsToHeap { heap.append(entry) } else { heap.push(entry) }
                }
            }
        }
        let fresh = |entry: &Entry| !marked[graph.to(entry.way)];
        let Some(Entry { key, way }) = std::iter::from_fn(|| heap.pop()).find(fresh) else {
            return payments;
        };
        payments.push(Payment { way, cost: key.0 });
        start = problem.to(way);
    }
}
