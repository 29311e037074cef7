//! Turns byte offsets into lines and columns.

use super::layers::is_line_end;
use super::{Failure, Span};
use crate::grid::{Error, Position};

/// Goes on from the nearest place already worked out, so that many places cost about one pass.
pub struct Places<'a> {
    text: &'a str,
    /// Byte, line and column, in rising order.
    known: Vec<(usize, usize, usize)>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, known: vec![(0, 1, 1)] }
    }

    pub fn of(&mut self, span: Span) -> Position {
        let next = self.known.partition_point(|known| known.0 <= span.start);
        let (byte, mut line, mut column) = self.known[next - 1];
        for (offset, character) in self.text[byte..span.start].char_indices() {
            let crlf = character == '\r' && self.text[byte + offset..].starts_with("\r\n");
            (line, column) = if is_line_end(character) && !crlf { (line + 1, 1) } else { (line, column + 1) };
        }
        self.known.insert(next, (span.start, line, column));
        Position { line, column, length: self.text[span].chars().count().max(1) }
    }

    pub fn error(&mut self, (fault, span): Failure) -> Error {
        Error { fault, position: Some(self.of(span)) }
    }
}
