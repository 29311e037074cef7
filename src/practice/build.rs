//! Ladders placed freely, and the verdict on them.

use serde::Serialize;

use super::colours::group_colours;
use super::land::Land;
use crate::grid::{Error, Problem, Way};
use crate::methods::phases::union_find::UnionFind;
use crate::solve::solve;
use crate::timeline::frame::Crossing;

/// One ladder taken away and, unless everything stays reachable without it, another put up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Swap {
    pub remove: Crossing,
    pub add: Option<Crossing>,
    pub saving: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Verdict {
    /// Cheapest first.
    pub ladders: Vec<Crossing>,
    /// The dearest ladders that can all go without splitting a group.
    pub needless: Vec<Crossing>,
    pub cost: u64,
    pub groups: usize,
    /// The indices of the cells that cannot be reached from the first cell.
    pub unreachable: Vec<usize>,
    /// For each cell, its group's colour.
    pub colours: Vec<usize>,
    /// Whether every cell is reachable at the least cost.
    pub optimal: bool,
    /// If every cell is reachable but not at the least cost, the one change that saves most.
    pub swap: Option<Swap>,
}

pub struct Build {
    land: Land,
    /// Cheapest first, and the older first in a tie. Each leads right or down.
    ladders: Vec<Way>,
}

impl Build {
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        Ok(Self { land: Land::new(problem)?, ladders: Vec::new() })
    }

    /// Places or removes the ladder between two cells, given by index. False, with nothing changed,
    /// unless they are neighbours with a cliff between them.
    pub fn toggle(&mut self, a: usize, b: usize) -> bool {
        let problem = &self.land.problem;
        let Some(way) = self.land.way(a.min(b), a.max(b)).filter(|&way| !problem.is_free(way)) else {
            return false;
        };
        if let Some(at) = self.ladders.iter().position(|&ladder| ladder == way) {
            self.ladders.remove(at);
        } else {
            let at = self.ladders.iter().filter(|&&other| problem.cost(other) <= problem.cost(way)).count();
            self.ladders.insert(at, way);
        }
        true
    }

    pub fn clear(&mut self) {
        self.ladders.clear();
    }

    pub fn verdict(&self) -> Verdict {
        let Self { land, ladders } = self;
        let mut groups = UnionFind::new(land.count());
        let needless: Vec<_> =
            ladders.iter().copied().filter(|&way| !groups.join(land.across(way))).collect();
        let colours = group_colours(land, &groups);
        let cost = land.total(ladders);
        let connected = groups.count() == 1;
        Verdict {
            ladders: land.crossings(ladders, &colours),
            needless: land.crossings(&needless, &colours),
            cost,
            groups: groups.count(),
            unreachable: land.cells_where(|region| !groups.together([0, region])),
            colours: land.regions.iter().map(|&region| colours[region].into()).collect(),
            optimal: connected && cost == solve(&land.problem).cost,
            swap: connected.then(|| self.best_swap(&colours)).flatten(),
        }
    }

    /// Takes each ladder away in turn, and mends the split, if any, with the cheapest border across it.
    fn best_swap(&self, colours: &[u8]) -> Option<Swap> {
        let Self { land, ladders } = self;
        let mut best: Option<Swap> = None;
        for (at, &remove) in ladders.iter().enumerate() {
            let mut others = ladders.clone();
            others.remove(at);
            let groups = land.groups(&others);
            let add = land.borders.iter().find(|&&way| !groups.together(land.across(way)));
            let (remove, add) = (land.crossing(remove, colours), add.map(|&way| land.crossing(way, colours)));
            let saving = remove.cost - add.map_or(0, |add| add.cost);
            // In a tie the later wins, as it does among the needless.
            if saving >= best.as_ref().map_or(1, |best| best.saving) {
                best = Some(Swap { remove, add, saving });
            }
        }
        best
    }
}
