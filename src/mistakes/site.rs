//! The real phases, run to their end, for the models to deviate from.

use crate::methods::Out;
use crate::methods::phases::label::{self, Regions};
use crate::methods::phases::{borders, join, sort};
use crate::{Cell, Direction, Options, Problem, Slot, Step, Way};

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
pub struct Site {
    pub problem: Problem,
    pub regions: Regions,
    pub pairs: Vec<Way>,
}

impl Site {
    pub fn new(problem: &Problem) -> Self {
        let out = Out::default();
        Self::with_regions(problem, out.finish(label::breadth_first(problem, &out), &mut |_| {}))
    }

    pub fn with_regions(problem: &Problem, regions: Regions) -> Self {
        let out = Out::default();
        let pairs = out.finish(borders::cheapest(problem, &regions, &out), &mut |_| {});
        Self { problem: problem.clone(), regions, pairs }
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

    /// The moves from a cell, in this order.
    pub fn ways(&self, cell: Cell, order: [Direction; 4]) -> impl Iterator<Item = Way> {
        let open = self.problem.ways_from(cell).fold(0, |open, way| open | 1 << way.direction() as u8);
        order
            .into_iter()
            .filter(move |&side| open >> side as u8 & 1 == 1)
            .map(move |side| Way::leaving(cell, side))
    }

    /// How far a move climbs. It is negative downhill.
    pub fn rise(&self, way: Way) -> i64 {
        let [from, to] = self.problem.ends(way).map(|cell| i64::from(self.problem.cells()[cell.index()]));
        to - from
    }

    pub fn pay(&self, way: Way) -> Payment {
        Payment { way, cost: self.problem.price(way).into() }
    }

    /// Cheapest first. Borders of one cost keep their order.
    pub fn sorted(&self, borders: Vec<Way>) -> Vec<Way> {
        let out = Out::default();
        let sorted = out.finish(sort::by_price(&self.problem, borders, &out), &mut |_| {});
        sorted.into_iter().map(|(way, _)| way).collect()
    }

    /// Kruskal's loop over the borders as they come.
    pub fn join(&self, borders: Vec<Way>) -> Vec<Payment> {
        let (out, mut payments) = (Out::default(), Vec::new());
        let borders = borders.into_iter().map(|way| (way, Slot::new(0))).collect();
        let phase = join::in_order(&self.problem, &self.regions, borders, Options::default(), &out);
        out.finish(phase, &mut |step| {
            if let Step::Ladder { way } = step {
                payments.push(self.pay(way));
            }
        });
        payments
    }

    /// The right ladders for these regions.
    pub fn kruskal(&self) -> Vec<Payment> {
        self.join(self.sorted(self.pairs.clone()))
    }
}
