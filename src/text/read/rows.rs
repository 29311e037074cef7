//! Collects rows of numbers into a grid, within the limits.

use super::tokens::{Kind, Token};
use super::{Failure, Found};
use crate::Fault;
use crate::error::excerpt;
use crate::problem::{check_cell, check_height, check_size};

#[derive(Default)]
pub struct Rows {
    cells: Vec<i32>,
    rows: usize,
    cols: usize,
}

impl Rows {
    /// Adds a row from its words and separators. `start` is where to point if its length is wrong.
    pub fn push(&mut self, row: &[Token], start: usize) -> Result<(), Failure> {
        let before = self.cells.len();
        let mut expects_cell = true;
        for token in row {
            if token.kind == Kind::Word {
                self.cells.push(cell(token).map_err(|fault| (fault, token.start))?);
            } else if expects_cell {
                return Err((Fault::EmptyCell, token.start));
            }
            expects_cell = token.kind != Kind::Word;
        }
        let found = self.cells.len() - before;
        if self.rows > 0 && found != self.cols {
            return Err((Fault::Ragged { expected: self.cols, found }, start));
        }
        (self.rows, self.cols) = (self.rows + 1, found);
        check_size(self.rows, self.cols).map_err(|fault| (fault, start))
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn finish(self, height: Option<Token>) -> Result<Found, Failure> {
        let Self { cells, rows, cols } = self;
        check_size(rows, cols).map_err(|fault| (fault, 0))?;
        let height = height
            .and_then(|token| Some(check_height(token.number()?).map_err(|fault| (fault, token.start))));
        Ok(Found { rows, cols, cells, height: height.transpose()?, claimed: None })
    }
}

fn cell(token: &Token) -> Result<i32, Fault> {
    match token.number() {
        Some(number) => check_cell(number),
        None if matches!(token.text, "..." | "…") => Err(Fault::Elided),
        None => Err(Fault::NotInteger { text: excerpt(token.text) }),
    }
}
