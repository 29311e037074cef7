//! Mistakes in Prim, which grows one tree from a heap.

use super::listing::{found, scan};
use super::{Habits, Payment, RegionGraph};
use crate::grid::{Cell, Way};
use crate::mistakes::list_heap::{Entry, ListHeap, Sift};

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
fn grow(graph: &RegionGraph, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let problem = &graph.problem;
    let tie = habits.one_of(&[Tie::FirstPushed, Tie::FirstCell, Tie::LeftToHeap]);
    let sift = habits.one_of(&[Sift::ToLeaf, Sift::UntilSettled]);
    let order = habits.neighbour_order();
    let price = |way: Way| match slip {
        Slip::Signed(sign) if sign * graph.rise(way) < 0 => 0,
        _ => graph.pay(way).cost,
    };
    let (mut heap, mut pushes, mut moves) = (ListHeap::new(sift), 0, Vec::new());
    let mut marked = vec![false; problem.cells().len()];
    let (mut cell, mut so_far) = (Cell::new(0), 0);
    loop {
        marked[cell.index()] = true;
        for way in graph.ways(cell, order) {
            let next = graph.to(way);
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
            if slip == Slip::AppendsToHeap { heap.append(entry) } else { heap.push(entry) }
        }
        let fresh = |entry: &Entry| slip == Slip::MarksOnPush || !marked[graph.to(entry.way)];
        let Some(Entry { key, way }) = std::iter::from_fn(|| heap.pop()).find(fresh) else {
            return moves;
        };
        moves.push(Payment { way, cost: price(way) });
        cell = problem.to(way);
        so_far = if matches!(slip, Slip::OrdersByTotal { .. }) { key.0 } else { 0 };
    }
}

fn ladders(mut moves: Vec<Payment>) -> Vec<Payment> {
    moves.retain(|payment| payment.cost > 0);
    moves
}

pub fn not_a_heap(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    ladders(grow(graph, habits, Slip::AppendsToHeap))
}

/// Prim on the regions, with the first region's list of borders used as the heap just as it is.
pub fn not_a_heap_of_regions(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (always_appends, order) = (habits.maybe(), habits.scan_order());
    let (sift, as_tuple) = habits.one_of(&[(Sift::ToLeaf, true), (Sift::UntilSettled, false)]);
    let mut exits = vec![Vec::new(); graph.regions.count()];
    for way in found(graph, habits, order) {
        for way in [way, graph.problem.reverse(way)] {
            exits[graph.across(way)[0]].push(way);
        }
    }
    grow_from_list(graph, &exits, ListHeap::new(sift), [always_appends, as_tuple, false])
}

/// The same, where each border was met from both sides, and a region may be pushed though it is in the tree.
pub fn not_a_heap_of_own_borders(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (sift, as_tuple) = habits.one_of(&[(Sift::ToLeaf, true), (Sift::UntilSettled, false)]);
    let mut exits = vec![Vec::new(); graph.regions.count()];
    let (order, for_both_ends) = (habits.neighbour_order(), habits.maybe());
    for way in scan(graph, order, true) {
        let [a, b] = graph.across(way);
        exits[a].push(way);
        if for_both_ends {
            exits[b].push(graph.problem.reverse(way));
        }
    }
    grow_from_list(graph, &exits, ListHeap::new(sift), [false, as_tuple, habits.maybe()])
}

fn grow_from_list(
    graph: &RegionGraph,
    exits: &[Vec<Way>],
    mut heap: ListHeap,
    choices: [bool; 3],
) -> Vec<Payment> {
    let [always_appends, as_tuple, pushes_all] = choices;
    let beyond = |way| graph.across(way)[1];
    let mut in_tree = vec![false; exits.len()];
    let (mut region, mut payments) = (0, Vec::new());
    loop {
        in_tree[region] = true;
        for &way in exits[region].iter().filter(|&&way| pushes_all || !in_tree[beyond(way)]) {
            let entry =
                Entry { key: (graph.pay(way).cost, if as_tuple { beyond(way) as u64 } else { 0 }), way };
            if always_appends || region == 0 { heap.append(entry) } else { heap.push(entry) }
        }
        let Some(entry) = std::iter::from_fn(|| heap.pop()).find(|entry| !in_tree[beyond(entry.way)]) else {
            return payments;
        };
        payments.push(graph.pay(entry.way));
        region = beyond(entry.way);
    }
}

pub fn dijkstra_order(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let free_first = !habits.maybe();
    ladders(grow(graph, habits, Slip::OrdersByTotal { free_first }))
}

pub fn mark_on_push(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    ladders(grow(graph, habits, Slip::MarksOnPush))
}

pub fn no_abs(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let sign = habits.one_of(&[1, -1]);
    ladders(grow(graph, habits, Slip::Signed(sign)))
}

/// The cheapest route costs the same whatever the habits.
pub fn corner_route(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    let mut end = graph.problem.cells().len() - 1;
    let mut moves = grow(graph, &mut Habits::new(0), Slip::OrdersByTotal { free_first: false });
    for payment in moves.iter_mut().rev() {
        if graph.to(payment.way) == end {
            end = payment.way.from().index();
        } else {
            payment.cost = 0;
        }
    }
    ladders(moves)
}

/// When Prim ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    HeapIsEmpty,
    AllAreMarked,
    PopsMatchNodes,
}

/// A node that is popped again is paid for again, and in most programs pushes its neighbours again.
pub fn no_pop_check(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let until = habits.one_of(&[Until::HeapIsEmpty, Until::AllAreMarked, Until::PopsMatchNodes]);
    let graph = if habits.maybe() { graph } else { graph.cells() };
    // Pushing once and popping all would just pay for every border, which is another mistake's answer.
    let pushes_again = !habits.maybe() || until == Until::HeapIsEmpty;
    let (sift, by_node) = habits.one_of(&[(Sift::ToLeaf, true), (Sift::UntilSettled, false)]);
    let count = graph.regions.count();
    let mut exits = vec![Vec::new(); count];
    for way in scan(graph, habits.scan_order(), true) {
        exits[graph.across(way)[0]].push(way);
    }
    let (mut heap, mut marked, mut moves) = (ListHeap::new(sift), vec![false; count], Vec::new());
    let (mut node, mut unmarked) = (0, count);
    // The pops can grow exponentially, and a model has to end.
    while moves.len() < 16 * count + 1000 {
        let is_new = !std::mem::replace(&mut marked[node], true);
        unmarked -= usize::from(is_new);
        for &way in exits[node].iter().filter(|_| is_new || pushes_again) {
            let next = graph.across(way)[1];
            if !marked[next] {
                heap.push(Entry { key: (graph.pay(way).cost, if by_node { next as u64 } else { 0 }), way });
            }
        }
        let ends = (until == Until::AllAreMarked && unmarked == 0)
            || (until == Until::PopsMatchNodes && moves.len() + 1 == count);
        let Some(Entry { way, .. }) = heap.pop().filter(|_| !ends) else { break };
        moves.push(graph.pay(way));
        node = graph.across(way)[1];
    }
    ladders(moves)
}
