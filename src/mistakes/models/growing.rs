//! Mistakes in Prim, which grows one tree from a heap.

use super::listing::found;
use super::{Habits, Payment, Site};
use crate::mistakes::pile::{Entry, Pile, Sift};
use crate::{Cell, Way};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    AppendsToHeap,
    /// Of equal totals a free move may come first, as it does when the nodes are regions.
    OrdersByTotal {
        free_first: bool,
    },
    MarksOnPush,
    /// The difference is the rise times this.
    Signed(i64),
}

#[derive(Clone, Copy)]
enum Tie {
    FirstPushed,
    /// The tuple `(cost, row, col)`.
    FirstCell,
    /// Only costs are compared.
    LeftToHeap,
}

/// The move that reaches each cell but the first, in order. The free ones cost 0.
fn grow(site: &Site, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let problem = &site.problem;
    let tie = habits.one_of(&[Tie::FirstPushed, Tie::FirstCell, Tie::LeftToHeap]);
    let sift = habits.one_of(&[Sift::ToLeaf, Sift::UntilSettled]);
    let order = habits.neighbour_order();
    let price = |way: Way| match slip {
        Slip::Signed(sign) if sign * site.rise(way) < 0 => 0,
        _ => site.pay(way).cost,
    };
    let (mut pile, mut pushes, mut moves) = (Pile::new(sift), 0, Vec::new());
    let mut marked = vec![false; problem.cells().len()];
    let (mut cell, mut so_far) = (Cell::new(0), 0);
    loop {
        marked[cell.index()] = true;
        for way in site.ways(cell, order) {
            let next = site.to(way);
            if marked[next] {
                continue;
            }
            marked[next] = slip == Slip::MarksOnPush;
            pushes += 1;
            let second = match tie {
                Tie::FirstPushed => pushes,
                Tie::FirstCell => next as u64,
                Tie::LeftToHeap => 0,
            };
            let waits = slip == Slip::OrdersByTotal { free_first: true } && price(way) > 0;
            let entry = Entry { key: (so_far + price(way), u64::from(waits) << 32 | second), way };
            if slip == Slip::AppendsToHeap { pile.append(entry) } else { pile.push(entry) }
        }
        let fresh = |entry: &Entry| slip == Slip::MarksOnPush || !marked[site.to(entry.way)];
        let Some(Entry { key, way }) = std::iter::from_fn(|| pile.pop()).find(fresh) else {
            return moves;
        };
        moves.push(Payment { way, cost: price(way) });
        cell = problem.to(way);
        so_far = if matches!(slip, Slip::OrdersByTotal { .. }) { key.0 } else { 0 };
    }
}

#[inline(never)]
fn ladders(mut moves: Vec<Payment>) -> Vec<Payment> {
    moves.retain(|payment| payment.cost > 0);
    moves
}

pub fn not_a_heap(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    ladders(grow(site, habits, Slip::AppendsToHeap))
}

/// Prim on the regions, with the first region's list of borders used as the heap just as it is.
pub fn not_a_heap_of_regions(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let (always_appends, order) = (habits.maybe(), habits.scan_order());
    let (sift, as_tuple) = habits.one_of(&[(Sift::ToLeaf, true), (Sift::UntilSettled, false)]);
    let mut exits = vec![Vec::new(); site.regions.count()];
    for way in found(site, habits, order) {
        for way in [way, site.problem.reverse(way)] {
            exits[site.across(way)[0]].push(way);
        }
    }
    let beyond = |way| site.across(way)[1];
    let mut in_tree = vec![false; exits.len()];
    let (mut pile, mut region, mut payments) = (Pile::new(sift), 0, Vec::new());
    loop {
        in_tree[region] = true;
        for &way in exits[region].iter().filter(|&&way| !in_tree[beyond(way)]) {
            let entry =
                Entry { key: (site.pay(way).cost, if as_tuple { beyond(way) as u64 } else { 0 }), way };
            if always_appends || region == 0 { pile.append(entry) } else { pile.push(entry) }
        }
        let Some(entry) = std::iter::from_fn(|| pile.pop()).find(|entry| !in_tree[beyond(entry.way)]) else {
            return payments;
        };
        payments.push(site.pay(entry.way));
        region = beyond(entry.way);
    }
}

pub fn dijkstra_order(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let free_first = !habits.maybe();
    ladders(grow(site, habits, Slip::OrdersByTotal { free_first }))
}

pub fn mark_on_push(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    ladders(grow(site, habits, Slip::MarksOnPush))
}

pub fn no_abs(site: &Site, habits: &mut Habits) -> Vec<Payment> {
    let sign = habits.one_of(&[1, -1]);
    ladders(grow(site, habits, Slip::Signed(sign)))
}

/// The cheapest route costs the same whatever the habits.
pub fn corner_route(site: &Site, _: &mut Habits) -> Vec<Payment> {
    let mut end = site.problem.cells().len() - 1;
    let mut moves = grow(site, &mut Habits::new(0), Slip::OrdersByTotal { free_first: false });
    for payment in moves.iter_mut().rev() {
        if site.to(payment.way) == end {
            end = payment.way.from().index();
        } else {
            payment.cost = 0;
        }
    }
    ladders(moves)
}
