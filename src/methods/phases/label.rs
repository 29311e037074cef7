//! Gives every cell its region.

use std::collections::VecDeque;

use crate::methods::Out;
use crate::{Cell, Phase, Problem, Region, Step, Way};

const UNLABELLED: u32 = u32::MAX;

/// The region of each cell, as far as it is known.
pub struct Regions {
    of_cell: Vec<u32>,
    count: usize,
}

impl Regions {
    pub fn new(problem: &Problem) -> Self {
        Self { of_cell: vec![UNLABELLED; problem.cells().len()], count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.of_cell[cell.index()] != UNLABELLED
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> Region {
        Region::new(self.of_cell[cell.index()] as usize)
    }

    #[inline]
    pub fn across(&self, problem: &Problem, way: Way) -> [Region; 2] {
        [self.of(way.from()), self.of(problem.to(way))]
    }

    /// Starts a region at a cell.
    #[inline]
    pub fn seed(&mut self, cell: Cell, out: &Out) -> Region {
        self.count += 1;
        self.extend(cell);
        let region = self.of(cell);
        out.emit(Step::Seed { cell, region });
        region
    }

    /// Adds a cell to the newest region.
    #[inline]
    pub fn extend(&mut self, cell: Cell) {
        self.of_cell[cell.index()] = self.count as u32 - 1;
    }
}

/// Floods from each unlabelled cell in reading order, with a queue.
pub async fn label_breadth_first(problem: &Problem, out: &Out) -> Regions {
    out.emit(Step::Phase { phase: Phase::Label });
    let mut regions = Regions::new(problem);
    let mut queue = VecDeque::new();
    for start in problem.all_cells() {
        if regions.has(start) {
            continue;
        }
        let region = regions.seed(start, out);
        let mut size = 0;
        queue.push_back(start);
        while let Some(cell) = queue.pop_front() {
            out.emit(Step::Visit { cell });
            size += 1;
            for way in problem.ways_from(cell) {
                let next = problem.to(way);
                if regions.has(next) {
                    out.emit(Step::Seen { way });
                } else if problem.is_free(way) {
                    regions.extend(next);
                    queue.push_back(next);
                    out.emit(Step::Spread { way });
                } else {
                    out.emit(Step::Blocked { way });
                }
            }
            out.pause().await;
        }
        out.emit(Step::RegionDone { region, size });
    }
    regions
}
