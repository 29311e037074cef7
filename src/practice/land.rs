//! A small grid with its regions and borders, as Kruskal's method finds them.

use super::groups::Groups;
use crate::frame::{Chip, Crossing, Place};
use crate::{Cell, Error, Fault, Method, Problem, Step, Timeline, Way};

/// Exercises are for working by eye, so everything here may take quadratic time.
pub const MAX_PRACTICE_SIDE: usize = 12;

pub struct Land {
    pub problem: Problem,
    /// The region of each cell.
    pub regions: Vec<usize>,
    /// Each region's own colour. Names and colours are those of the recorded method.
    pub colours: Vec<u8>,
    /// Every border once, cheapest first.
    pub borders: Vec<Way>,
}

impl Land {
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        if problem.rows().max(problem.cols()) > MAX_PRACTICE_SIDE {
            return Err(Fault::GridTooLarge { limit: MAX_PRACTICE_SIDE }.into());
        }
        let mut land =
            Self { problem: problem.clone(), regions: Vec::new(), colours: Vec::new(), borders: Vec::new() };
        let timeline = Timeline::recorded(problem, Method::by_id("kruskal")?);
        for cell in problem.all_cells() {
            let labelled = timeline.time_of_cell(cell).and_then(|t| timeline.frame(t).place(cell).region);
            let Chip { id, colour, .. } = labelled.expect("a whole run labels every cell");
            land.regions.push(id);
            if id == land.colours.len() {
                land.colours.push(colour);
            }
        }
        for step in Method::by_id("kruskal-all")?.run(problem) {
            if let Step::Ranked { way, .. } = step {
                land.borders.push(way);
            }
        }
        Ok(land)
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.colours.len()
    }

    pub fn across(&self, way: Way) -> [usize; 2] {
        self.problem.ends(way).map(|cell| self.regions[cell.index()])
    }

    /// The move between two cells, if they are neighbours on the grid.
    pub fn way(&self, from: usize, to: usize) -> Option<Way> {
        self.regions.get(from)?;
        self.problem.ways_from(Cell::new(from)).find(|&way| self.problem.to(way).index() == to)
    }

    pub fn groups(&self, ladders: &[Way]) -> Groups {
        let mut groups = Groups::new(self.count());
        for &way in ladders {
            groups.join(self.across(way));
        }
        groups
    }

    /// The indices of the cells whose regions pass a test.
    pub fn cells_where(&self, test: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.regions.len()).filter(|&cell| test(self.regions[cell])).collect()
    }

    /// `colours` has one for each region.
    pub fn crossing(&self, way: Way, colours: &[u8]) -> Crossing {
        let [from, to] = self.problem.ends(way).map(|cell| {
            let [row, col] = self.problem.position(cell);
            let region = Some(chip(self.regions[cell.index()], colours));
            Place { row, col, height: self.problem.cells()[cell.index()], region }
        });
        Crossing { from, to, cost: self.problem.cost(way), price: self.problem.price(way) }
    }

    pub fn crossings(&self, ways: &[Way], colours: &[u8]) -> Vec<Crossing> {
        ways.iter().map(|&way| self.crossing(way, colours)).collect()
    }

    pub fn total(&self, ladders: &[Way]) -> u64 {
        ladders.iter().map(|&way| u64::from(self.problem.cost(way))).sum()
    }
}

pub fn chip(id: usize, colours: &[u8]) -> Chip {
    Chip { id, colour: colours[id], cell: None }
}
