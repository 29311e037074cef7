//! The ways to list and order borders, and the mistakes made there.

use rustc_hash::FxHashMap;

use super::{Habits, Payment, RegionGraph};
use crate::grid::{Cell, Direction, Slot, Way};
use crate::methods::phases::union_find::UnionFind;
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
    Entry { key: (graph.pay(way).cost, if as_tuple { graph.pair_key(way) } else { 0 }), way }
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

/// Sorted as the tuple `(cost, a, b)`.
pub fn in_tuple_order(graph: &RegionGraph, borders: Vec<Way>) -> Vec<Way> {
    graph.sorted(graph.sorted_by(borders, &|way| graph.pair_key(way)))
}

/// Which moves a program lists.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Walk {
    /// Right and down from each cell.
    Onward,
    EverySide,
    /// From each cell, to regions with a higher number.
    Upward,
    /// During the flood, to the regions that have their number by then.
    FloodToEarlier,
    /// During the flood, on every side.
    Flood,
}

/// A correct way to list the borders.
#[derive(Clone, Copy)]
pub struct Listing {
    walk: Walk,
    order: [Direction; 4],
    keeps_all: bool,
    lower_first: bool,
}

const WALKS: [Walk; 5] = [Walk::Onward, Walk::EverySide, Walk::Upward, Walk::FloodToEarlier, Walk::Flood];

impl Listing {
    fn new(habits: &mut Habits, walks: &[Walk], order: [Direction; 4]) -> Self {
        Self { walk: habits.one_of(walks), order, keeps_all: habits.maybe(), lower_first: habits.maybe() }
    }

    pub fn usual(habits: &mut Habits) -> Self {
        let order = habits.scan_order();
        Self::new(habits, &WALKS[..2], order)
    }

    pub fn any(habits: &mut Habits) -> Self {
        let order = habits.scan_order();
        Self::new(habits, &WALKS[..4], order)
    }

    pub fn in_any_order(habits: &mut Habits) -> Self {
        let order = habits.neighbour_order();
        Self::new(habits, &WALKS, order)
    }

    pub fn of_cells(habits: &mut Habits) -> Self {
        Self {
            walk: habits.one_of(&WALKS[..2]),
            order: habits.scan_order(),
            keeps_all: true,
            lower_first: false,
        }
    }

    /// Tells apart the listings with a scan's order.
    pub fn number(self) -> usize {
        let flags = [self.order[1] == Direction::Down, self.keeps_all, self.lower_first];
        flags.iter().fold(self.walk as usize, |number, &flag| 2 * number + usize::from(flag))
    }

    /// Every move that it meets, before any is dropped for a cheaper one.
    fn met(self, graph: &RegionGraph) -> Vec<Way> {
        let mut borders = match self.walk {
            Walk::Flood | Walk::FloodToEarlier => {
                let cells = flood_order(graph, self.order);
                cells.into_iter().flat_map(|cell| graph.ways(cell, self.order)).collect()
            }
            walk => scan(graph, self.order, walk != Walk::Onward),
        };
        borders.retain(|&way| match (graph.across(way), self.walk) {
            ([a, b], Walk::Upward) => a < b,
            ([a, b], Walk::FloodToEarlier) => a > b,
            ([a, b], _) => a != b,
        });
        for way in &mut borders {
            if self.lower_first && matches!(graph.across(*way), [a, b] if a > b) {
                *way = graph.problem.reverse(*way);
            }
        }
        borders
    }

    /// One border for each `(a, b)`. `replaces` gets the new border and the kept one.
    fn keyed(self, graph: &RegionGraph, replaces: &dyn Fn(Way, Way) -> bool) -> Vec<Way> {
        keep_one(self.met(graph), &|way| graph.across(way).map(|region| region as u32).into(), replaces)
    }

    pub fn of(self, graph: &RegionGraph) -> Vec<Way> {
        if self.keeps_all {
            self.met(graph)
        } else {
            self.keyed(graph, &|new, old| graph.cost(new) < graph.cost(old))
        }
    }
}

/// The cells as a breadth-first flood of one region after another pops them.
fn flood_order(graph: &RegionGraph, order: [Direction; 4]) -> Vec<Cell> {
    let (mut cells, mut marked) = (Vec::new(), vec![false; graph.problem.cells().len()]);
    for start in graph.problem.all_cells() {
        let mut done = cells.len();
        if !std::mem::replace(&mut marked[start.index()], true) {
            cells.push(start);
        }
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for way in graph.ways(cell, order).filter(|&way| graph.is_free(way)) {
                if !std::mem::replace(&mut marked[graph.to(way)], true) {
                    cells.push(graph.problem.to(way));
                }
            }
        }
    }
    cells
}

/// Keeps one border for each pair, but not the cheapest.
fn keeps_another(
    graph: &RegionGraph,
    habits: &mut Habits,
    replaces: &dyn Fn(Way, Way) -> bool,
) -> Vec<Payment> {
    let (order, lower_first) = (habits.neighbour_order(), !habits.maybe());
    let listing = Listing { walk: habits.one_of(&WALKS), order, keeps_all: false, lower_first };
    graph.join(graph.sorted(listing.keyed(graph, replaces)))
}

pub fn first_border_anywhere(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    keeps_another(graph, habits, &|_, _| false)
}

pub fn last_border(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    keeps_another(graph, habits, &|_, _| true)
}

pub fn dearest_border(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let listing =
        Listing { walk: Walk::Onward, order: Direction::ALL, keeps_all: false, lower_first: !habits.maybe() };
    graph.join(graph.sorted(listing.keyed(graph, &|new, old| graph.cost(new) > graph.cost(old))))
}

/// `a < b` drops the second sight of each border in a scan of every side, but this one sees each once.
pub fn one_way_border(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (mut borders, rising) = (scan(graph, Direction::ALL, false), !habits.maybe());
    borders.retain(|&way| matches!(graph.across(way), [a, b] if (a < b) == rising));
    graph.join(graph.sorted(borders))
}

/// The start is then paid in place of the cost, or the border is never taken.
pub fn low_minimum(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (start, is_dropped) = (habits.one_of(&[1000, 999, 1001, 100, 101, 5000]), habits.maybe());
    let mut payments = graph.kruskal();
    payments.retain(|payment| !is_dropped || payment.cost < start);
    payments.iter_mut().for_each(|payment| payment.cost = payment.cost.min(start));
    payments
}

/// 1 with 12 and 11 with 2 both make "112". The map holds a border, or a cost for the first pair.
pub fn text_key(graph: &RegionGraph, habits: &mut Habits) -> Vec<Payment> {
    let (order, lower_first) = (habits.scan_order(), habits.maybe());
    let listing = Listing { walk: habits.one_of(&WALKS[..4]), order, keeps_all: true, lower_first };
    let (first_number, keeps_ends) = (habits.one_of(&[0, 1]), habits.maybe());
    let key = |way| {
        let [a, b] = graph.across(way).map(|region| region as u64 + first_number);
        let digits = |number: u64| number.checked_ilog10().unwrap_or(0) + 1;
        let joined = a * 10u64.pow(digits(b)) + b;
        // With its length, since a leading 0 counts.
        ((joined >> 28) as u32, (joined as u32) << 4 | (digits(a) + digits(b)))
    };
    let cheapest = keep_one(listing.met(graph), &key, &|new, old| graph.cost(new) < graph.cost(old));
    let ends = if keeps_ends { keep_one(listing.met(graph), &key, &|_, _| false) } else { cheapest.clone() };
    let mut groups = UnionFind::new(graph.regions.count());
    let by_cost = graph
        .sorted_by((0..ends.len()).map(Way::new).collect(), &|at| graph.cost(cheapest[at.index()]).into());
    let taken = by_cost.into_iter().map(Way::index).filter(|&at| groups.join(graph.across(ends[at])));
    taken.map(|at| graph.pay(cheapest[at])).collect()
}
