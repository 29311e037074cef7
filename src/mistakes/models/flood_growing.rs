//! Mistakes in Prim with a queue for the free moves.

use super::{Habits, Payment, Site};
use crate::Cell;
use crate::mistakes::pile::{Entry, Pile, Sift};

pub fn flood_start(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let slip = habits.one_of(&[Slip::PricesFromStart, Slip::TestsFromStart]);
    flood_and_grow(site, habits, slip)
}

pub fn not_a_heap(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    flood_and_grow(site, habits, Slip::AppendsToHeap)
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
fn flood_and_grow(site: &Site, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let (problem, cells) = (&site.problem, site.problem.cells());
    let sift = habits.one_of(&[Sift::ToLeaf, Sift::UntilSettled]);
    let (by_cell, order) = (habits.maybe(), habits.neighbour_order());
    let mut marked = vec![false; cells.len()];
    let (mut pile, mut pushes, mut payments) = (Pile::new(sift), 0, Vec::new());
    let mut start = Cell::new(0);
    loop {
        marked[start.index()] = true;
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&cell) = queue.get(done) {
            done += 1;
            for way in site.ways(cell, order) {
                let next = problem.to(way);
                let base = if slip == Slip::AppendsToHeap { cell } else { start };
                let gap = cells[base.index()].abs_diff(cells[next.index()]);
                if marked[next.index()] {
                    continue;
                } else if gap <= problem.height() {
                    marked[next.index()] = true;
                    queue.push(next);
                } else {
                    let price = if slip == Slip::PricesFromStart { gap } else { site.cost(way) };
                    pushes += 1;
                    let entry = Entry {
                        key: (price.into(), if by_cell { next.index() as u64 } else { pushes }),
                        way,
                    };
                    if slip == Slip::AppendsToHeap { pile.append(entry) } else { pile.push(entry) }
                }
            }
        }
        let fresh = |entry: &Entry| !marked[site.to(entry.way)];
        let Some(Entry { key, way }) = std::iter::from_fn(|| pile.pop()).find(fresh) else {
            return payments;
        };
        payments.push(Payment { way, cost: key.0 });
        start = problem.to(way);
    }
}
