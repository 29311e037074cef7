//! Splits a text into brackets, separators and words.

use logos::Logos;

#[derive(Clone, Copy, Debug, Logos, PartialEq, Eq)]
#[logos(skip r"[ \t\u{a0}\u{3000}\u{feff}]+")]
pub enum Kind {
    #[regex(r"[\[{(]")]
    Open,
    #[regex(r"[\]})]")]
    Close,
    #[regex("[,;]")]
    Separator,
    #[regex("\r\n?|\n")]
    LineEnd,
    #[regex(r"[^\[\]{}(),; \t\r\n\u{a0}\u{3000}\u{feff}]+")]
    Word,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn number(&self) -> Option<f64> {
        self.text
            .ends_with(|last: char| last.is_ascii_digit() || last == '.')
            .then(|| self.text.parse().ok())?
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let lexer = Kind::lexer(text).spanned();
    lexer.map(|(kind, span)| Token { kind: kind.unwrap_or(Kind::Word), start: span.start, text: &text[span] })
}
