//! Arrays that have a value for each cell.

use serde::Serialize;

use super::TracedGrid;
use super::labels::Labelling;
use super::naming::Naming;
use super::recorded::{Value, Variable};
use crate::grid::Problem;

/// A variable to paint on the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CellArray {
    pub name: String,
    /// Whether its values are the program's numbers for regions.
    pub labels: bool,
    /// From each of these steps on, a text for each cell.
    pub states: Vec<(usize, Vec<String>)>,
}

/// What a dictionary has for a cell that is not among its keys.
static ABSENT: Value = Value::Nothing;

/// A dictionary whose keys are cells, as a row and a column or as one number.
fn cells_by_key<'a>(entries: &'a [(Value, Value)], problem: &Problem) -> Option<Vec<&'a Value>> {
    let mut cells = vec![&ABSENT; problem.cells().len()];
    for (key, value) in entries {
        let numbers = key.numbers();
        let naming = Naming::of_cell_key(&numbers).filter(|_| value.is_plain())?;
        // A dictionary with a default gains a key wherever the program looks, even outside the grid.
        if let Some(cell) = naming.cell(&numbers, problem, None) {
            cells[cell] = value;
        }
    }
    Some(cells)
}

/// Row by row. It takes rows of rows, with a rim of one cell or with room to spare, one flat list, and a dictionary.
fn cells_of<'a>(value: &'a Value, problem: &Problem) -> Option<Vec<&'a Value>> {
    if let Value::Map { entries } = value {
        return cells_by_key(entries, problem);
    }
    let (rows, cols, items) = (problem.rows(), problem.cols(), value.items()?);
    if items.iter().all(Value::is_plain) {
        return (items.len() == rows * cols).then(|| items.iter().collect());
    }
    let rim = usize::from(items.len() == rows + 2 && items[0].items()?.len() == cols + 2);
    let lines = items.get(rim..rim + rows)?.iter().map(|line| line.items()?.get(rim..rim + cols));
    let cells: Vec<&Value> = lines.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    cells.iter().all(|cell| cell.is_plain()).then_some(cells)
}

/// Each step that changes the variable, with its cells from then on.
pub type CellStates<'a> = Vec<(usize, Vec<&'a Value>)>;

pub fn states_of<'a>(variable: &'a Variable, problem: &Problem) -> CellStates<'a> {
    let states: CellStates =
        variable.values().filter_map(|(step, value)| Some((step, cells_of(value, problem)?))).collect();
    // The keys of a dictionary of borders look like cells too, but are never all of them.
    let is_dictionary = variable.values().any(|(_, value)| matches!(value, Value::Map { .. }));
    let fills =
        |cells: &[&Value]| 4 * cells.iter().filter(|&&cell| *cell != ABSENT).count() > 3 * cells.len();
    if is_dictionary && !states.iter().any(|(_, cells)| fills(cells)) { Vec::new() } else { states }
}

fn text(value: &Value) -> String {
    match value {
        Value::Flag(true) => "✓".into(),
        Value::Flag(false) => "·".into(),
        Value::Number(_) => value.whole().map_or("…".into(), |whole| whole.to_string()),
        Value::Text(text) => text.clone(),
        _ => "–".into(),
    }
}

fn keeps_shape(variable: &Variable, problem: &Problem) -> bool {
    let mut shaped = variable.values().map(|(_, value)| cells_of(value, problem).is_some());
    shaped.any(|is| is) && shaped.all(|is| is) && !states_of(variable, problem).is_empty()
}

/// A queue of 16 entries looks like a cell array on a 4×4 grid. A real one keeps its shape once it has it, and has it
/// on the witnesses too. `land` itself is on the board already.
pub fn cell_arrays(case: &TracedGrid, known: &[TracedGrid], labelling: Option<&Labelling>) -> Vec<CellArray> {
    let problem = &case.truth.problem;
    let is_land =
        |cells: &[&Value]| cells.iter().zip(problem.cells()).all(|(a, &b)| a.whole() == Some(b.into()));
    let mut arrays = Vec::new();
    for variable in &case.trace.variables {
        let elsewhere = known.iter().filter(|witness| witness.trace.answer.is_some()).all(|witness| {
            witness
                .trace
                .variable(&variable.name)
                .is_none_or(|same| keeps_shape(same, &witness.truth.problem))
        });
        let states = states_of(variable, problem);
        if elsewhere && keeps_shape(variable, problem) && !states.iter().all(|(_, cells)| is_land(cells)) {
            let labels = labelling.filter(|labelling| labelling.name == variable.name);
            let begins = labels.map_or(0, Labelling::first_step);
            let states = states.into_iter().filter(|&(step, _)| step >= begins);
            arrays.push(CellArray {
                name: variable.name.clone(),
                labels: labels.is_some(),
                states: states.map(|(step, cells)| (step, cells.into_iter().map(text).collect())).collect(),
            });
        }
    }
    arrays.sort_by_key(|array| (!array.labels, array.states.len() == 1));
    arrays
}
