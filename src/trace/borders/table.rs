//! Any container as a table of numbers, so that lists, dictionaries and matrices are read alike.

use crate::trace::recorded::Value;

pub type Row = Vec<i64>;

/// A row for each thing that lies `depth` containers down: the indices or keys on the way, then its own numbers.
pub fn rows(value: &Value, depth: usize) -> Vec<Row> {
    let inside: Vec<(Row, &Value)> = match value {
        _ if depth == 0 => return vec![value.numbers()],
        Value::List(items) => (0..).map(|index| vec![index]).zip(items).collect(),
        Value::Map { entries } => entries.iter().map(|(key, item)| (key.numbers(), item)).collect(),
        _ => Vec::new(),
    };
    inside
        .into_iter()
        .flat_map(|(key, item)| {
            rows(item, depth - 1).into_iter().map(move |row| [key.as_slice(), &row].concat())
        })
        .collect()
}
