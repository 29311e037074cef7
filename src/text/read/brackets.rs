//! Reads `[[1, 2], [3, 4]], 5` in any kind of brackets.

use super::rows::Rows;
use super::tokens::{Kind, tokens};
use super::{Failure, Found};
use crate::Fault;

const MAX_DEPTH: usize = 64;

pub fn read(text: &str) -> Result<Found, Failure> {
    let mut rows = Rows::default();
    let mut open = Vec::new();
    // The contents of the latest bracket, for as long as it holds no other.
    let mut row = None;
    let mut height = None;
    for token in tokens(text) {
        match (token.kind, &mut row) {
            (Kind::Open, _) if open.len() == MAX_DEPTH => {
                return Err((Fault::TooDeep { limit: MAX_DEPTH }, token.start));
            }
            (Kind::Open, _) => {
                open.push(token.start);
                (row, height) = (Some(Vec::new()), None);
            }
            (Kind::Close, _) => {
                let start = open.pop().unwrap_or(token.start);
                if let Some(row) = row.take() {
                    rows.push(&row, start)?;
                }
            }
            (Kind::LineEnd, _) => {}
            (_, Some(row)) => row.push(token),
            (Kind::Word, None) if height.is_none() && token.number().is_some() => height = Some(token),
            _ => {}
        }
    }
    open.last().map_or_else(|| rows.finish(height), |&start| Err((Fault::Unclosed, start)))
}
