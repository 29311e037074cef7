//! Reads a grid, and the height if it follows, from a bracketed list or a plain table.

mod brackets;
mod rows;
mod table;
mod tokens;

use serde::Serialize;

use crate::{Error, Fault, Position, Problem};
use tokens::{Kind, tokens};

const MAX_TEXT_MEBIBYTES: usize = 16;

/// A grid that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Found {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i32>,
    pub height: Option<u32>,
    /// The answer that the text says is right.
    pub claimed: Option<i64>,
}

impl Found {
    /// The problem, with `height` if the text gave none.
    pub fn into_problem(self, height: u32) -> Result<Problem, Error> {
        Problem::new(self.rows, self.cols, self.cells, self.height.unwrap_or(height))
    }
}

/// Something that the reader had to decide, which the user should be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    NoHeight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Parsed {
    pub problems: Vec<Found>,
    pub notes: Vec<Note>,
}

/// A fault, and the byte at which it starts.
type Failure = (Fault, usize);

pub fn parse(text: &str) -> Result<Parsed, Error> {
    if text.len() > MAX_TEXT_MEBIBYTES << 20 {
        return Err(Fault::TextTooLarge { mebibytes: MAX_TEXT_MEBIBYTES }.into());
    }
    if !tokens(text).any(|token| token.kind == Kind::Word && token.number().is_some()) {
        return Err(Fault::NoGrid.into());
    }
    let bracketed = tokens(text).any(|token| token.kind == Kind::Open);
    let found = if bracketed { brackets::read(text) } else { table::read(text) };
    let found = found.map_err(|(fault, byte)| Error { fault, position: Some(position(text, byte)) })?;
    let notes = found.height.is_none().then_some(Note::NoHeight).into_iter().collect();
    Ok(Parsed { problems: vec![found], notes })
}

fn position(text: &str, byte: usize) -> Position {
    let breaks = tokens(&text[..byte]).filter(|token| token.kind == Kind::LineEnd);
    let (lines, start) = breaks.fold((0, 0), |(lines, _), token| (lines + 1, token.start + token.text.len()));
    Position { line: lines + 1, column: text[start..byte].chars().count() + 1 }
}
