//! Arrays that have a value for each cell.

use serde::Serialize;

use super::Case;
use super::run::{Value, Variable};
use crate::grid::Problem;

/// A variable to paint on the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sheet {
    pub name: String,
    /// Whether its values are the program's numbers for regions.
    pub labels: bool,
    /// From each of these steps on, a text for each cell.
    pub states: Vec<(usize, Vec<String>)>,
}

/// Row by row. It takes rows of rows, with a rim of one cell or with room to spare, and one flat list.
pub fn cells_of<'a>(value: &'a Value, problem: &Problem) -> Option<Vec<&'a Value>> {
    let (rows, cols, items) = (problem.rows(), problem.cols(), value.items()?);
    if items.iter().all(Value::is_plain) {
        return (items.len() == rows * cols).then(|| items.iter().collect());
    }
    let rim = usize::from(items.len() == rows + 2 && items[0].items()?.len() == cols + 2);
    let lines = items.get(rim..rim + rows)?.iter().map(|line| line.items()?.get(rim..rim + cols));
    let cells: Vec<&Value> = lines.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    cells.iter().all(|cell| cell.is_plain()).then_some(cells)
}

pub fn states_of<'a>(variable: &'a Variable, problem: &Problem) -> Vec<(usize, Vec<&'a Value>)> {
    variable.values().filter_map(|(step, value)| Some((step, cells_of(value, problem)?))).collect()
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

/// A queue of 16 entries is no sheet, though it looks like one on a 4×4 grid: a sheet keeps its shape once it has
/// it, and has it on the witnesses too. `land` itself is on the board already.
pub fn sheets(case: &Case, known: &[Case], labels: Option<&str>) -> Vec<Sheet> {
    let keeps_shape = |variable: &Variable, problem: &Problem| {
        let mut shaped = variable.values().map(|(_, value)| cells_of(value, problem).is_some());
        shaped.any(|is| is) && shaped.all(|is| is)
    };
    let problem = &case.truth.problem;
    let is_land =
        |cells: &[&Value]| cells.iter().zip(problem.cells()).all(|(a, &b)| a.whole() == Some(b.into()));
    let mut sheets = Vec::new();
    for variable in &case.run.variables {
        let elsewhere = known.iter().filter(|witness| witness.run.answer.is_some()).all(|witness| {
            witness.run.variable(&variable.name).is_none_or(|same| keeps_shape(same, &witness.truth.problem))
        });
        let states = states_of(variable, problem);
        if elsewhere && keeps_shape(variable, problem) && !states.iter().all(|(_, cells)| is_land(cells)) {
            let states =
                states.into_iter().map(|(step, cells)| (step, cells.into_iter().map(text).collect()));
            let name = variable.name.clone();
            sheets.push(Sheet { labels: Some(name.as_str()) == labels, name, states: states.collect() });
        }
    }
    sheets.sort_by_key(|sheet| (!sheet.labels, sheet.states.len() == 1));
    sheets
}
