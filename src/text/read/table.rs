//! Reads one row a line. A lone number on the last line is the height.

use super::rows::Rows;
use super::tokens::{Kind, tokens};
use super::{Failure, Found};

pub fn read(text: &str) -> Result<Found, Failure> {
    let all: Vec<_> = tokens(text).collect();
    let mut lines = all.split(|token| token.kind == Kind::LineEnd).filter(|line| !line.is_empty()).peekable();
    let mut rows = Rows::default();
    while let Some(line) = lines.next() {
        match line {
            [height] if lines.peek().is_none() && rows.cols() > 1 && height.number().is_some() => {
                return rows.finish(Some(*height));
            }
            _ => rows.push(line, line[0].start)?,
        }
    }
    rows.finish(None)
}
