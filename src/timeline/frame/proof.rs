//! Why a step is right: the cut that a ladder crosses, or the route that makes a border needless.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Crossing, Frame};
use crate::grid::{Cell, Way};
use crate::methods::{Phase, Step};

/// One of the two groups of a ladder, against all other cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cut {
    #[serde(skip)]
    pub inside: Vec<Cell>,
    /// The cheapest borders that cross it, in order and facing out.
    pub crossings: Vec<Crossing>,
    /// The number of all that cross it.
    pub total: usize,
}

impl Frame<'_> {
    /// Whether the step has a [`cut`](Self::cut) or a [`route`](Self::route). Makes neither.
    pub fn has_proof(&self) -> bool {
        self.bought().or(self.turned_down()).is_some()
    }

    fn bought(&self) -> Option<Way> {
        let Step::Ladder { way } = self.step()? else { return None };
        Some(way)
    }

    fn turned_down(&self) -> Option<Way> {
        match self.step()? {
            Step::Skip { way } | Step::Stale { way } => Some(way),
            Step::Prune { way, .. } if !self.is_taken(way) => Some(way),
            _ => None,
        }
    }

    /// For a step that places a ladder: whether each region is on the near side of its cut.
    pub(super) fn side_of_cut(&self) -> Option<Vec<bool>> {
        let ladder = self.bought()?;
        // Prim's ladder is the cheapest out of its tree. Any other is the cheapest of all, so
        // either side would do, and the smaller is easier to take in.
        let side = match self.tally.phase {
            Some(Phase::Grow) => self.leader(self.region(ladder.from())?),
            _ => self.timeline.groups.merge_number(self.merges()).gone,
        };
        Some(self.by_leader(self.merges(), |leader| leader == side))
    }

    /// For a step that places a ladder: a cut that nothing cheaper crosses.
    pub fn cut(&self, limit: usize) -> Option<Cut> {
        let problem = &self.timeline.problem;
        let ladder = self.bought()?;
        let on_side = self.side_of_cut()?;
        let is_inside = |cell| self.region(cell).is_some_and(|region| on_side[region.index()]);

        let inside: Vec<Cell> = problem.all_cells().filter(|&cell| is_inside(cell)).collect();
        let ways = inside.iter().flat_map(|&cell| problem.ways_from(cell));
        let mut leaving: Vec<Way> = ways.filter(|&way| !is_inside(problem.to(way))).collect();
        // By cost, with the ladder ahead of its equals.
        leaving.sort_by_cached_key(|&way| (problem.cost(way), problem.side(way) != problem.side(ladder)));
        let crossings = leaving.iter().take(limit).map(|&way| self.crossing(way)).collect();
        Some(Cut { inside, crossings, total: leaving.len() })
    }

    /// For a step that turns a border down: a shortest way round it, over what is already joined.
    pub fn route(&self) -> Option<Vec<Cell>> {
        let problem = &self.timeline.problem;
        let border = self.turned_down()?;
        let is_open = |way| {
            let same_region = self.region(problem.to(way)) == self.region(way.from());
            (self.is_taken(way) || same_region && problem.is_free(way))
                && problem.side(way) != problem.side(border)
        };
        let [start, goal] = problem.ends(border);
        // Searching from the goal makes the links lead forwards from the start.
        let mut next: Vec<Option<Cell>> = vec![None; problem.cells().len()];
        let mut queue = VecDeque::from([goal]);
        while next[start.index()].is_none() {
            let cell = queue.pop_front()?;
            for to in problem.ways_from(cell).filter(|&way| is_open(way)).map(|way| problem.to(way)) {
                if to != goal && next[to.index()].is_none() {
                    next[to.index()] = Some(cell);
                    queue.push_back(to);
                }
            }
        }
        Some(std::iter::successors(Some(start), |cell| next[cell.index()]).collect())
    }
}
