//! Turns byte offsets into lines and columns.

use super::layers::is_line_end;
use super::{Failure, Span};
use crate::{Error, Position};

/// Goes on from the last place asked for, so places in rising order cost one pass in all.
pub struct Places<'a> {
    text: &'a str,
    byte: usize,
    line: usize,
    column: usize,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, byte: 0, line: 1, column: 1 }
    }

    pub fn of(&mut self, span: Span) -> Position {
        if span.start < self.byte {
            *self = Self::new(self.text);
        }
        for (offset, character) in self.text[self.byte..span.start].char_indices() {
            let crlf = character == '\r' && self.text[self.byte + offset..].starts_with("\r\n");
            if is_line_end(character) && !crlf {
                (self.line, self.column) = (self.line + 1, 1);
            } else {
                self.column += 1;
            }
        }
        self.byte = span.start;
        Position { line: self.line, column: self.column, length: self.text[span].chars().count().max(1) }
    }

    pub fn error(&mut self, (fault, span): Failure) -> Error {
        Error { fault, position: Some(self.of(span)) }
    }
}
