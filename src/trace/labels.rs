//! The array that gives each cell its region's number.

use super::run::Value;
use super::sheet::states_of;
use super::truth::Truth;
use super::{Case, Misstep, Slip};

pub struct Role<'a> {
    pub name: &'a str,
    /// What a cell holds until it is labelled, unless that is a label too.
    blank: Option<&'a Value>,
    /// Whether the program goes on to change the labels, as when it merges regions.
    rewritten: bool,
}

pub struct Labelling<'a> {
    pub name: &'a str,
    blank: Option<&'a Value>,
    /// Up to the one in which the labelling is finished.
    states: Vec<(usize, Vec<&'a Value>)>,
}

/// Whether the cells hold small numbers that are equal just where the regions are.
fn names_regions(cells: &[&Value], truth: &Truth) -> bool {
    let small = |cell: &&Value| cell.whole().is_some_and(|label| label.unsigned_abs() <= cells.len() as u64);
    let agree = |a: usize, b: usize| (cells[a] == cells[b]) == (truth.region(a) == truth.region(b));
    cells.iter().all(small) && (0..cells.len()).all(|a| (0..a).all(|b| agree(a, b)))
}

impl<'a> Role<'a> {
    pub fn learn(witness: &Case<'a>) -> Option<Self> {
        witness.run.variables.iter().find_map(|variable| {
            let states = states_of(variable, &witness.truth.problem);
            let (first, last) = (&states.first()?.1, &states.last()?.1);
            let (_, done) = states.iter().rfind(|(_, cells)| names_regions(cells, &witness.truth))?;
            // A union-find of cells may pass through a labelling too, but it starts with a number for each cell.
            let starts_blank = first.iter().all(|cell| *cell == first[0]);
            let blank = Some(first[0]).filter(|blank| !done.contains(blank));
            starts_blank.then(|| Self { name: &variable.name, blank, rewritten: last != done })
        })
    }

    pub fn read(&self, case: &Case<'a>) -> Option<Labelling<'a>> {
        let mut states = states_of(case.run.variable(self.name)?, &case.truth.problem);
        if self.rewritten {
            let blank = self.blank?;
            states.truncate(1 + states.iter().position(|(_, cells)| !cells.contains(&blank))?);
        }
        (!states.is_empty()).then_some(Labelling { name: self.name, blank: self.blank, states })
    }
}

impl Labelling<'_> {
    fn labels(&self) -> &[&Value] {
        &self.states[self.states.len() - 1].1
    }

    /// The first cell with this label.
    pub fn cell_of(&self, label: i64) -> Option<usize> {
        self.labels().iter().position(|cell| cell.whole() == Some(label))
    }

    /// The step that gave a cell the label that it ends with.
    fn settled(&self, cell: usize) -> usize {
        let same = self.states.iter().rev().take_while(|(_, cells)| cells[cell] == self.labels()[cell]);
        same.last().map_or(0, |&(step, _)| step)
    }

    pub fn misstep(&self, truth: &Truth) -> Option<Misstep> {
        let labels = self.labels();
        let at = |step, slip| Misstep { step, variable: self.name.to_owned(), slip };
        if let Some(cell) = labels.iter().position(|&label| Some(label) == self.blank) {
            return Some(at(self.states[self.states.len() - 1].0, Slip::Skips { cell }));
        }
        let neighbours = truth.sides.iter().map(|side| side.cells);
        let splits =
            neighbours.clone().filter(|&[a, b]| labels[a] != labels[b] && truth.region(a) == truth.region(b));
        // Neighbours come first, so that of the pairs which one step joins, the one shown is side by side.
        let pairs = neighbours.chain((0..labels.len()).flat_map(|b| (0..b).rev().map(move |a| [a, b])));
        let joins = pairs.filter(|&[a, b]| labels[a] == labels[b] && truth.region(a) != truth.region(b));
        let settled: Vec<usize> = (0..labels.len()).map(|cell| self.settled(cell)).collect();
        splits
            .map(|cells| (cells, Slip::Splits { cells }))
            .chain(joins.map(|cells| (cells, Slip::Joins { cells })))
            .map(|([a, b], slip)| (settled[a].max(settled[b]), slip))
            .min_by_key(|&(step, _)| step)
            .map(|(step, slip)| at(step, slip))
    }
}
