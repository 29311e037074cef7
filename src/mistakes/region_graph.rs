//! The real phases, run to their end, for the models to deviate from.

use std::cell::{OnceCell, RefCell};
use std::collections::BinaryHeap;
use std::rc::Rc;

use crate::grid::{Cell, Direction, Problem, Slot, Way};
use crate::methods::phases::label::{self, Regions};
use crate::methods::phases::{borders, join, sort};
use crate::methods::{Options, Out, Step};

/// What a program adds to its total, and for which move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub way: Way,
    pub cost: i64,
}

pub fn total(payments: &[Payment]) -> i64 {
    payments.iter().map(|payment| payment.cost).sum()
}

/// A problem with its regions and the cheapest border of each pair.
pub struct RegionGraph {
    pub problem: Problem,
    pub regions: Regions,
    pub pairs: Vec<Way>,
    cells: OnceCell<Box<RegionGraph>>,
    lists: RefCell<Vec<Option<Rc<[Way]>>>>,
}

impl RegionGraph {
    pub fn new(problem: &Problem) -> Self {
        let out = Out::default();
        Self::with_regions(problem, out.finish(label::breadth_first(problem, &out), drop))
    }

    pub fn with_regions(problem: &Problem, regions: Regions) -> Self {
        let out = Out::default();
        let pairs = out.finish(borders::cheapest(problem, &regions, &out), drop);
        Self { problem: problem.clone(), regions, pairs, cells: OnceCell::new(), lists: RefCell::default() }
    }

    /// The same grid, with each cell as a region of its own.
    pub fn cells(&self) -> &Self {
        let singles = || Regions::singles(&self.problem, &Out::default());
        self.cells.get_or_init(|| Box::new(Self::with_regions(&self.problem, singles())))
    }

    /// A list of borders that thousands of programs share, made once for each `number`.
    pub fn listed(&self, number: usize, make: impl FnOnce() -> Vec<Way>) -> Rc<[Way]> {
        let mut lists = self.lists.borrow_mut();
        if lists.len() <= number {
            lists.resize(number + 1, None);
        }
        lists[number].get_or_insert_with(|| make().into()).clone()
    }

    /// Orders moves as the pair `(a, b)` of their regions.
    pub fn pair_key(&self, way: Way) -> u64 {
        let [a, b] = self.across(way).map(|region| region as u64);
        a << 32 | b
    }

    /// Least key first. Borders with one key keep their order.
    pub fn sorted_by(&self, borders: Vec<Way>, key: &dyn Fn(Way) -> u64) -> Vec<Way> {
        // Each use of the standard sort adds 12 KB to the page, and these lists are short.
        let keyed: BinaryHeap<_> = borders.iter().enumerate().map(|(at, &way)| (key(way), at)).collect();
        keyed.into_sorted_vec().into_iter().map(|(_, at)| borders[at]).collect()
    }

    /// The same grid with another free step.
    pub fn with_height(&self, height: u32) -> Problem {
        let problem = &self.problem;
        Problem::new(problem.rows(), problem.cols(), problem.cells().to_vec(), height)
            .expect("a lower height is within the limits")
    }

    /// The numbers of the regions at the two ends of a move.
    pub fn across(&self, way: Way) -> [usize; 2] {
        self.regions.across(&self.problem, way).map(|region| region.index())
    }

    /// The moves from a cell that stay on the grid, in this order.
    pub fn ways(&self, cell: Cell, order: [Direction; 4]) -> impl Iterator<Item = Way> {
        order.into_iter().map(move |side| Way::leaving(cell, side)).filter(|&way| self.stays_on_grid(way))
    }

    pub fn stays_on_grid(&self, way: Way) -> bool {
        self.problem.ways_from(way.from()).any(|real| real == way)
    }

    /// The index of the cell that a move leads to.
    pub fn to(&self, way: Way) -> usize {
        self.problem.to(way).index()
    }

    pub fn cost(&self, way: Way) -> u32 {
        self.problem.cost(way)
    }

    pub fn is_free(&self, way: Way) -> bool {
        self.cost(way) <= self.problem.height()
    }

    /// How far a move climbs. It is negative downhill.
    pub fn rise(&self, way: Way) -> i64 {
        let [from, to] = self.problem.ends(way).map(|cell| i64::from(self.problem.cells()[cell.index()]));
        to - from
    }

    pub fn pay(&self, way: Way) -> Payment {
        Payment { way, cost: self.problem.price(way).into() }
    }

    pub fn pay_all(&self, ways: Vec<Way>) -> Vec<Payment> {
        ways.iter().map(|&way| self.pay(way)).collect()
    }

    /// The cheapest border of each pair, cheapest first.
    pub fn sorted_pairs(&self) -> Vec<Way> {
        self.sorted(self.pairs.clone())
    }

    /// Cheapest first. Borders of one cost keep their order.
    pub fn sorted(&self, borders: Vec<Way>) -> Vec<Way> {
        let out = Out::default();
        let sorted = out.finish(sort::by_price(&self.problem, borders, &out), drop);
        sorted.into_iter().map(|(way, _)| way).collect()
    }

    /// Kruskal's loop over the borders as they come.
    pub fn join(&self, borders: Vec<Way>) -> Vec<Payment> {
        let (out, mut payments) = (Out::default(), Vec::new());
        let borders = borders.into_iter().map(|way| (way, Slot::new(0))).collect();
        let phase = join::in_order(&self.problem, &self.regions, borders, Options::default(), &out);
        out.finish(phase, |step| {
            if let Step::Ladder { way } = step {
                payments.push(self.pay(way));
            }
        });
        payments
    }

    /// The right ladders for these regions.
    pub fn kruskal(&self) -> Vec<Payment> {
        self.join(self.sorted_pairs())
    }
}
