//! Where a faulty program first leaves every cheapest set of ladders.

use super::Program;
use super::region_graph::{Payment, RegionGraph, total};
use crate::grid::Problem;

/// What is wrong with the first step that no correct program could take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It places no more ladders, though some are needed.
    Stops,
    NotNeighbours,
    /// It pays for a free move.
    Free,
    WrongPrice,
    /// The two cells can reach each other already.
    Cycle,
    /// There is a cheaper way to join the two cells.
    Dearer,
}

impl Flaw {
    pub fn id(self) -> &'static str {
        ["stops", "not-neighbours", "free", "wrong-price", "cycle", "dearer"][self as usize]
    }
}

/// A faulty run beside a right one that keeps to it for as long as it can, so a tie is never a departure.
#[derive(Clone, Debug)]
pub struct Departure {
    pub wrong: Vec<Payment>,
    pub right: Vec<Payment>,
    /// How many payments they share before the departure.
    pub shared: usize,
    pub flaw: Flaw,
}

impl Departure {
    /// For a small grid on which the program is wrong: it runs Kruskal again for each payment.
    pub fn new(program: Program, problem: &Problem) -> Self {
        let graph = RegionGraph::new(problem);
        let (wrong, mut right) = (program.payments(&graph), graph.kruskal());
        let mut shared = 0;
        let flaw = loop {
            let Some(&Payment { way, cost }) = wrong.get(shared) else { break Flaw::Stops };
            if !graph.stays_on_grid(way) {
                break Flaw::NotNeighbours;
            } else if graph.is_free(way) {
                break Flaw::Free;
            } else if cost != graph.pay(way).cost {
                break Flaw::WrongPrice;
            }
            let mut forced: Vec<_> = right.iter().map(|payment| payment.way).collect();
            forced.insert(shared, way);
            let following = graph.join(forced);
            if following.get(shared).is_none_or(|next| next.way != way) {
                break Flaw::Cycle;
            } else if total(&following) > total(&right) {
                break Flaw::Dearer;
            }
            right = following;
            shared += 1;
        };
        Self { wrong, right, shared, flaw }
    }
}
