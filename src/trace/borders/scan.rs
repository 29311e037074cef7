//! The four numbers with which a program walks over pairs of neighbours as it lists the borders.

use super::Border;
use crate::trace::TracedGrid;
use crate::trace::recorded::Variable;

/// With more numbers than this in scope, the search for the four would take too long.
const MOST_NUMBERS: usize = 20;

pub struct Scan<'a> {
    /// A row and a column, and then the neighbour's.
    names: [&'a str; 4],
    /// The lines on which it moves on to another pair. A flood may use the same names, but does so elsewhere.
    lines: Vec<u32>,
}

fn number_at(variable: &Variable, step: usize) -> Option<usize> {
    usize::try_from(variable.value_at(step)?.whole()?).ok()
}

/// The neighbours that the numbers name at a step, the earlier one first.
fn pair_at(case: &TracedGrid, names: [&str; 4], step: usize) -> Option<[usize; 2]> {
    let [r, c, y, x] = names.map(|name| number_at(case.trace.variable(name)?, step));
    let ([r, c, y, x], problem) = ([r?, c?, y?, x?], &case.truth.problem);
    let inside = r.max(y) < problem.rows() && c.max(x) < problem.cols();
    (inside && r.abs_diff(y) + c.abs_diff(x) == 1)
        .then(|| [r.min(y) * problem.cols() + c.min(x), r.max(y) * problem.cols() + c.max(x)])
}

impl<'a> Scan<'a> {
    /// `added` has each border that the witness's list gained, with its step.
    pub fn learn(witness: &TracedGrid<'a>, added: &[(usize, Border)]) -> Option<Self> {
        let is_number =
            |variable: &&Variable| added.iter().all(|&(step, _)| number_at(variable, step).is_some());
        let numbers: Vec<&str> =
            witness.trace.variables.iter().filter(is_number).map(|variable| variable.name.as_str()).collect();
        if added.len() < super::LEAST_EVIDENCE || numbers.len() > MOST_NUMBERS {
            return None;
        }
        let truth = &witness.truth;
        let fits = |names| {
            added.iter().all(|&(step, border)| {
                pair_at(witness, names, step)
                    .is_some_and(|cells| truth.pair(cells) == truth.pair(border.cells))
            })
        };
        let spots: Vec<[&str; 2]> =
            numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| [a, b])).collect();
        let mut fours = spots.iter().flat_map(|&[r, c]| spots.iter().map(move |&[y, x]| [r, c, y, x]));
        let names = fours.find(|&names| fits(names))?;
        let arrival = |step: usize| {
            let same = (0..=step)
                .rev()
                .take_while(|&at| pair_at(witness, names, at) == pair_at(witness, names, step));
            witness.trace.lines.get(same.last()?).copied()
        };
        Some(Self { names, lines: added.iter().filter_map(|&(step, _)| arrival(step)).collect() })
    }

    /// The last line that the scan runs on first meeting these neighbours: the one that lets them go.
    pub fn leaves(&self, case: &TracedGrid, cells: [usize; 2]) -> Option<usize> {
        let lines = &case.trace.lines;
        let is_there = |step: usize| pair_at(case, self.names, step) == Some(cells);
        let arrives =
            |step: usize| is_there(step) && !is_there(step - 1) && self.lines.contains(&lines[step]);
        let arrival = (1..lines.len()).find(|&step| arrives(step))?;
        // The numbers keep their values while the loops round them move on.
        (arrival + 1..lines.len()).take_while(|&step| is_there(step) && lines[step] >= lines[step - 1]).last()
    }
}
