//! Any container as a table of numbers, so that lists, dictionaries and matrices are read alike.

use crate::trace::run::Value;

pub type Row = Vec<i64>;

/// A key such as `"3,5"` counts as its numbers. What is not a number keeps its column, as −1.
fn numbers(value: &Value, row: &mut Row) {
    match value {
        Value::List(items) => items.iter().for_each(|item| numbers(item, row)),
        Value::Map { entries } => entries.iter().for_each(|(_, field)| numbers(field, row)),
        Value::Text(text) if text.contains(|c: char| c.is_ascii_digit()) => {
            row.extend(text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse::<i64>().ok()));
        }
        _ => row.push(value.whole().unwrap_or(-1)),
    }
}

/// A row for each thing that lies `depth` containers down: the indices or keys on the way, then its own numbers.
pub fn rows(value: &Value, depth: usize) -> Vec<Row> {
    let own = |value| {
        let mut row = Row::new();
        numbers(value, &mut row);
        row
    };
    let inside: Vec<(Row, &Value)> = match value {
        _ if depth == 0 => return vec![own(value)],
        Value::List(items) => (0..).map(|index| vec![index]).zip(items).collect(),
        Value::Map { entries } => entries.iter().map(|(key, item)| (own(key), item)).collect(),
        _ => Vec::new(),
    };
    inside
        .into_iter()
        .flat_map(|(key, item)| {
            rows(item, depth - 1).into_iter().map(move |row| [key.as_slice(), &row].concat())
        })
        .collect()
}
