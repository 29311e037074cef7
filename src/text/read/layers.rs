//! Copies of the text with parts hidden, byte for byte, so that offsets keep their meaning.

use std::borrow::Cow;

use super::Span;

/// Stands for text that belongs to something else. Nothing is read across it.
pub const BARRIER: char = '\0';
/// Stands for a comment. Unlike spaces, it does not make a line blank.
pub const COMMENT: char = '\u{1}';

pub struct Comment {
    pub whole: Span,
    /// Without the markers.
    pub body: Span,
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Includes the invisible characters that come along when copying from a web page.
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, COMMENT | '\u{1a}' | '\u{2060}' | '\u{feff}')
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// With no early exit, so that it takes many bytes at a time.
#[inline]
pub fn count_bytes(text: &str, counts: impl Fn(u8) -> bool) -> usize {
    let in_piece = |piece: &[u8]| piece.iter().map(|&byte| u8::from(counts(byte))).sum::<u8>();
    text.as_bytes().chunks(240).map(|piece| usize::from(in_piece(piece))).sum()
}

/// The text, with any characters that would pass for the two markers made ordinary.
pub fn live(text: &str) -> Cow<'_, str> {
    let marked = count_bytes(text, |byte| byte <= COMMENT as u8) > 0;
    if marked { text.replace([BARRIER, COMMENT], "\u{7f}").into() } else { text.into() }
}

/// Only the bodies of the comments.
pub fn inside(text: &str, comments: &[&Comment]) -> String {
    let hide = |byte: u8| if byte.is_ascii_whitespace() { byte } else { BARRIER as u8 };
    let mut bytes: Vec<u8> = text.bytes().map(hide).collect();
    for Comment { whole, body } in comments {
        bytes[whole.clone()].fill(b' ');
        // The stars down the side of a block comment are markers too.
        let mut in_margin = true;
        for (copy, byte) in bytes[body.clone()].iter_mut().zip(text[body.clone()].bytes()) {
            *copy = if in_margin && byte == b'*' { b' ' } else { byte };
            in_margin = matches!(byte, b'\n' | b'\r') || in_margin && matches!(byte, b' ' | b'\t' | b'*');
        }
    }
    into_text(bytes)
}

/// What is left for tables.
pub fn without(text: &str, comments: &[Comment], taken: impl Iterator<Item = Span>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    comments.iter().for_each(|comment| bytes[comment.whole.clone()].fill(COMMENT as u8));
    taken.for_each(|span| bytes[span].fill(BARRIER as u8));
    into_text(bytes)
}

fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("spans hold whole characters")
}
