//! Slips in union-find, in the many ways that programs write it: on regions or on cells, with any `find`.

use super::listing::{Listing, in_tuple_order};
use super::{Habits, Payment, RegionGraph};
use crate::grid::Way;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// The test reads parents, and a correct `union` follows.
    TestsParents,
    /// `find` takes one step only.
    LinksParents,
    /// One step, and then the node itself is moved.
    MovesUnderParent,
    MovesUnderRoot,
    MovesUnderNode,
}

#[derive(Clone, Copy)]
enum Find {
    Compresses,
    Halves,
    Climbs,
}

#[derive(Clone, Copy)]
enum Top {
    First,
    Second,
    LowerNumber,
    HigherNumber,
    Larger,
    Taller,
}

/// Only small grids are tried without compression, where `find` can take linear time.
fn find(parent: &mut [usize], mut node: usize, style: Find) -> usize {
    let start = node;
    while parent[node] != node {
        if matches!(style, Find::Halves) || parent.len() > crate::mistakes::THOROUGH_CELLS {
            parent[node] = parent[parent[node]];
        }
        node = parent[node];
    }
    let mut next = start;
    while matches!(style, Find::Compresses) && next != node {
        next = std::mem::replace(&mut parent[next], node);
    }
    node
}

fn kruskal(graph: &RegionGraph, habits: &mut Habits, borders: &[Way], slip: Slip) -> Vec<Payment> {
    use Top::*;
    let top = habits.one_of(&[First, Second, LowerNumber, HigherNumber, Larger, Taller]);
    let steps_once = matches!(slip, Slip::LinksParents | Slip::MovesUnderParent);
    let style = if steps_once {
        Find::Climbs
    } else {
        habits.one_of(&[Find::Compresses, Find::Halves, Find::Climbs])
    };
    let (count, counts_ladders) = (graph.regions.count(), habits.maybe());
    let mut parent: Vec<usize> = (0..count).collect();
    let (mut bulk, mut taken, mut payments) = (vec![1u32; count], 0, Vec::new());
    for &way in borders {
        let ends = graph.across(way);
        let parents = ends.map(|node| parent[node]);
        if counts_ladders && taken + 1 == count {
            break;
        } else if parents[0] == parents[1] && (steps_once || slip == Slip::TestsParents) {
            continue;
        }
        let heads @ [a, b] =
            if steps_once { parents } else { ends.map(|node| find(&mut parent, node, style)) };
        if a != b {
            let over = usize::from(match top {
                First => false,
                Second => true,
                LowerNumber => b < a,
                HigherNumber => b > a,
                Larger | Taller => bulk[a] < bulk[b],
            });
            let added =
                if matches!(top, Taller) { u32::from(bulk[a] == bulk[b]) } else { bulk[heads[1 - over]] };
            bulk[heads[over]] = bulk[heads[over]].saturating_add(added);
            let moved = if matches!(slip, Slip::TestsParents | Slip::LinksParents) { heads } else { ends };
            parent[moved[1 - over]] = if slip == Slip::MovesUnderNode { ends[over] } else { heads[over] };
        } else if slip != Slip::TestsParents {
            continue;
        }
        taken += 1;
        payments.extend(Some(graph.pay(way)).filter(|payment| payment.cost > 0));
    }
    payments
}

/// The commonest lists: of each pair's cheapest border, or of all.
fn usual(graph: &RegionGraph, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let borders = graph.sorted(Listing::usual(habits).of(graph));
    let borders = if habits.maybe() { in_tuple_order(graph, borders) } else { borders };
    kruskal(graph, habits, &borders, slip)
}

fn on_cells(graph: &RegionGraph, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let (graph, listing, order) = (graph.cells(), Listing::of_cells(habits), habits.one_of(&[0, 1, 2]));
    let borders = graph.listed(listing.number() * 3 + order, || match order {
        0 => graph.sorted(listing.of(graph)),
        1 => in_tuple_order(graph, listing.of(graph)),
        _ => graph.sorted_by(listing.of(graph), &|way| graph.cost(way).into()),
    });
    kruskal(graph, habits, &borders, slip)
}

fn rarer(graph: &RegionGraph, habits: &mut Habits, slip: Slip) -> Vec<Payment> {
    let (listing, as_tuples) = (Listing::any(habits), habits.maybe());
    let borders = graph.listed(listing.number() * 3 + usize::from(as_tuples), || {
        if as_tuples { in_tuple_order(graph, listing.of(graph)) } else { graph.sorted(listing.of(graph)) }
    });
    kruskal(graph, habits, &borders, slip)
}

pub fn tests_parents(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    usual(graph, habits, Slip::TestsParents)
}

pub fn parent_not_root_on_cells(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let slip = habits.one_of(&[Slip::LinksParents, Slip::MovesUnderParent]);
    on_cells(graph, habits, slip)
}

pub fn link_non_root_on_cells(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    on_cells(graph, habits, Slip::MovesUnderRoot)
}

pub fn tests_parents_on_cells(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    on_cells(graph, habits, Slip::TestsParents)
}

pub fn links_cells_themselves(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    on_cells(graph, habits, Slip::MovesUnderNode)
}

pub fn tests_parents_rarely(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    rarer(graph, habits, Slip::TestsParents)
}

pub fn parent_not_root(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let slip = habits.one_of(&[Slip::LinksParents, Slip::MovesUnderParent]);
    rarer(graph, habits, slip)
}

pub fn link_non_root(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let slip = habits.one_of(&[Slip::MovesUnderRoot, Slip::MovesUnderNode]);
    rarer(graph, habits, slip)
}
