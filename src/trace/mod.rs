//! Compares the variables of a learner's program with the truth, and finds where they first depart from it.
//!
//! Names say nothing reliable, so a variable's role is learnt from the program's runs on the [`witnesses`]: easy
//! grids on which a labelling, a list of borders or a running total cannot be taken for anything else. A variable
//! with no proven role is never blamed.

mod borders;
mod forest;
mod labels;
mod run;
mod sheet;
mod total;
mod truth;

use serde::Serialize;

pub use borders::{Border, BorderList};
pub use run::{Run, State, Value, Variable};
pub use sheet::Sheet;
pub use truth::witnesses;

use crate::grid::Problem;
use truth::Truth;

/// Cells are counted row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Slip {
    /// Neighbours with a free move between them have different labels.
    Splits { cells: [usize; 2] },
    /// Cells of different regions have the same label.
    Joins { cells: [usize; 2] },
    /// A cell never gets a label.
    Skips { cell: usize },
    /// The borders that are kept cannot give the right answer, for want of this one.
    Lacks { cells: [usize; 2], cost: u32 },
    /// No border between the regions of these cells has this cost.
    Invents { cells: [usize; 2], cost: i64 },
    /// Two entries of a union-find were in one set, and are no longer.
    Unlinks { nodes: [usize; 2] },
    /// The total rises by what none of the right ladders that are `due` costs.
    Overpays { paid: i64, due: Vec<u32> },
    /// The total is final, and these right ladders are not in it.
    Underpays { due: Vec<u32> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Misstep {
    pub step: usize,
    pub variable: String,
    pub slip: Slip,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    /// The arrays that have a value for each cell, with the labelling first.
    pub sheets: Vec<Sheet>,
    /// The variable that labels the regions, if it does so rightly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_labels: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub borders: Option<BorderList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misstep: Option<Misstep>,
}

/// A run with the truth about its grid.
struct Case<'a> {
    run: &'a Run,
    truth: Truth,
}

/// `on_witnesses` are the same program's runs on [`witnesses`], in order. Only a wrong answer has a misstep.
pub fn study(problem: &Problem, run: &Run, on_witnesses: &[Run]) -> Study {
    let case = Case { run, truth: Truth::new(problem) };
    let known: Vec<Case> = on_witnesses
        .iter()
        .zip(witnesses())
        .map(|(run, grid)| Case { run, truth: Truth::new(&grid) })
        .collect();

    let labels = known.iter().find_map(labels::Role::learn);
    let labelling = labels.as_ref().and_then(|role| role.read(&case));
    let label_slip = labelling.as_ref().and_then(|labelling| labelling.misstep(&case.truth));
    let right_labels = labelling.as_ref().filter(|_| label_slip.is_none() && run.answer.is_some());

    let payments = known.iter().find_map(total::learn).and_then(|name| total::Payments::read(name, run));
    let paid_at = payments.as_ref().map(total::Payments::steps).unwrap_or_default();
    let keeper = known
        .iter()
        .filter_map(|witness| {
            borders::Role::learn(witness, labels.as_ref().and_then(|role| role.read(witness)))
        })
        .max_by_key(|role| role.evidence);
    let borders = keeper.as_ref().and_then(|role| role.read(&case, right_labels));

    let is_wrong = run.answer.is_some_and(|answer| answer != case.truth.cost() as f64);
    // A slip in an earlier phase explains those that follow from it.
    let misstep =
        label_slip.or_else(|| borders.as_ref()?.misstep(&case, paid_at.first().copied())).or_else(|| {
            let unlinked = payments.as_ref().and_then(|_| forest::misstep(run, &known, &paid_at));
            let mispaid = payments.as_ref().and_then(|payments| payments.misstep(&case.truth));
            unlinked.into_iter().chain(mispaid).min_by_key(|misstep| misstep.step)
        });
    Study {
        sheets: sheet::sheets(&case, &known, labels.as_ref().map(|role| role.name)),
        right_labels: right_labels.map(|labelling| labelling.name.to_owned()),
        borders: borders.map(|kept| kept.list),
        misstep: misstep.filter(|_| is_wrong),
    }
}
