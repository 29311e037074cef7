//! Mistakes in the order that Kruskal's loop meets the borders, and in where it stops.

use super::listing::{Listing, cheapest_first, pairs_or_all};
use super::{Habits, Payment, RegionGraph};
use crate::grid::Way;
use crate::methods::phases::union_find::UnionFind;

/// Kruskal's loop, on regions or on cells, without the free moves.
fn ladders(graph: &RegionGraph, borders: Vec<Way>) -> Vec<Payment> {
    let mut groups = UnionFind::new(graph.regions.count());
    let joining = borders.into_iter().filter(|&way| groups.join(graph.across(way)));
    joining.map(|way| graph.pay(way)).filter(|payment| payment.cost > 0).collect()
}

/// The list is left as it came, or sorted as `(a, b, cost)`.
fn unsorted(graph: &RegionGraph, habits: &mut Habits, listing: Listing) -> Vec<Payment> {
    let mut borders = listing.of(graph);
    match habits.one_of(&[0, 1, 2]) {
        0 => {}
        1 => borders = graph.sorted_by(graph.sorted(borders), &|way| graph.pair_key(way)),
        // As `pop()` takes them.
        _ => borders.reverse(),
    }
    ladders(graph, borders)
}

pub fn never_sorted(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let listing = Listing::usual(habits);
    unsorted(graph, habits, listing)
}

pub fn never_sorted_in_any_order(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let graph = if habits.maybe() { graph.cells() } else { graph };
    let listing = Listing::in_any_order(habits);
    unsorted(graph, habits, listing)
}

/// Each pair's cheapest border, every border, or every move between cells.
fn list<'a>(graph: &'a RegionGraph, habits: &mut Habits) -> (&'a RegionGraph, Vec<Way>) {
    match habits.one_of(&[0, 1, 2]) {
        0 => (graph, graph.pairs.clone()),
        1 => (graph, graph.problem.all_ways().filter(|&way| !graph.is_free(way)).collect()),
        _ => (graph.cells(), graph.cells().pairs.clone()),
    }
}

/// As text, 10 comes before 9: a number counts as its digits, padded on the right.
pub fn text_sort(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (graph, borders) = list(graph, habits);
    let as_text = |way| {
        let cost = u64::from(graph.cost(way));
        let digits = cost.checked_ilog10().unwrap_or(0);
        cost * 10u64.pow(10 - digits) * 16 + u64::from(digits)
    };
    ladders(graph, graph.sorted_by(borders, &as_text))
}

pub fn dearest_first(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (graph, borders) = list(graph, habits);
    ladders(graph, graph.sorted(borders).into_iter().rev().collect())
}

pub fn stops_early(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let graph = if habits.maybe() { graph.cells() } else { graph };
    let mut borders = cheapest_first(graph, habits);
    let (mut seen, mut unseen) = (vec![false; graph.regions.count()], graph.regions.count());
    borders.retain(|&way| {
        let goes_on = unseen > 0;
        for region in graph.across(way) {
            unseen -= usize::from(!std::mem::replace(&mut seen[region], true));
        }
        goes_on
    });
    ladders(graph, borders)
}

pub fn one_short(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    let mut payments = graph.kruskal();
    payments.pop();
    payments
}

/// With two regions, a count of ladders that is tested after each one never equals 0.
pub fn one_short_but_for_two(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    if graph.regions.count() == 2 { graph.kruskal() } else { one_short(graph, habits) }
}

pub fn no_cycle_check_on_cells(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let mut sorted = pairs_or_all(graph.cells(), habits);
    sorted.truncate(graph.problem.cells().len() - 1);
    sorted.retain(|&way| !graph.is_free(way));
    graph.pay_all(sorted)
}

/// A cell's number is `row * 4 + col`, so on a wider grid two cells share one.
pub fn fixed_width(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    let problem = &graph.problem;
    let mut groups = UnionFind::new(problem.rows() * 4 + problem.cols());
    let mut moves = graph.sorted(problem.all_ways().collect());
    let number = |cell| problem.position(cell)[0] * 4 + problem.position(cell)[1];
    moves.retain(|&way| groups.join(problem.ends(way).map(number)) && !graph.is_free(way));
    graph.pay_all(moves)
}

/// The test for the grid's edge has the 4, so the columns past it, or the rows too, are never reached.
pub fn fixed_bounds(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (problem, rows) = (&graph.problem, habits.one_of(&[usize::MAX, 4]));
    let is_inside = |way: &Way| matches!(problem.position(problem.to(*way)), [row, ..4] if row < rows);
    ladders(graph.cells(), graph.sorted(problem.all_ways().filter(is_inside).collect()))
}

/// A spanning tree of the cells, with every difference paid for.
pub fn pays_free(graph: &RegionGraph, _: &mut Habits) -> Vec<Payment> {
    RegionGraph::new(&graph.with_height(0)).kruskal()
}
