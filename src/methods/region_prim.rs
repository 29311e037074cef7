//! BFS regions, the cheapest border for each pair, then Prim on the graph of regions.
//!
//! Time O(n log n) and space O(n) for n cells.
//!
//! Ties: a pair keeps the first of its cheapest borders in reading order, and the heap gives the
//! entry that was pushed first.

use super::phases::heap::Heap;
use super::phases::{borders, label};
use super::{Method, Out, Panel, Phase, Stage, Step};
use crate::grid::{Problem, Region, Way};

pub const METHOD: Method = Method {
    id: "region-prim",
    stages: &[label::BREADTH_FIRST, borders::CHEAPEST, Stage { phase: Phase::Grow, panels: &[Panel::Heap] }],
    quadratic: false,
    start: |problem, _, out| Box::pin(region_prim(problem, out)),
};

async fn region_prim(problem: Problem, out: Out) {
    let regions = label::breadth_first(&problem, &out).await;
    let borders = borders::cheapest(&problem, &regions, &out).await;
    out.emit(Step::Phase { phase: Phase::Grow });
    let beyond = |way| regions.of(problem.to(way));
    let both_ways = || borders.iter().flat_map(|&way| [way, problem.reverse(way)]);
    let exits = Exits::new(regions.count(), both_ways, |way| regions.of(way.from()));

    let mut in_tree = vec![false; regions.count()];
    let mut heap = Heap::default();
    let mut region = Region::new(0);
    out.emit(Step::Start { region });
    for _ in 1..regions.count() {
        in_tree[region.index()] = true;
        for &way in exits.of(region) {
            if in_tree[beyond(way).index()] {
                out.emit(Step::Known { way });
            } else {
                heap.push(way, problem.cost(way), &out);
            }
            out.pause().await;
        }
        let way = heap.pop_fresh(|way| in_tree[beyond(way).index()], &out).await;
        region = beyond(way);
        out.emit(Step::Ladder { way });
        out.emit(Step::Absorb { way });
    }
}

/// The adjacency lists, end to end in one array: there may be a million of them.
struct Exits {
    ways: Vec<Way>,
    /// Where each region's list begins, and then where the last one ends.
    starts: Vec<u32>,
}

impl Exits {
    fn new<I: Iterator<Item = Way>>(
        regions: usize,
        all: impl Fn() -> I,
        home: impl Fn(Way) -> Region,
    ) -> Self {
        let mut starts = vec![0; regions + 1];
        all().for_each(|way| starts[home(way).index() + 1] += 1);
        (0..regions).for_each(|region| starts[region + 1] += starts[region]);
        let mut ways = vec![Way::new(0); starts[regions] as usize];
        let mut next = starts.clone();
        for way in all() {
            let place = &mut next[home(way).index()];
            ways[*place as usize] = way;
            *place += 1;
        }
        Self { ways, starts }
    }

    fn of(&self, region: Region) -> &[Way] {
        &self.ways[self.starts[region.index()] as usize..self.starts[region.index() + 1] as usize]
    }
}
