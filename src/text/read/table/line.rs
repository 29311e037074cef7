//! Splits a line of a table into fields.

use crate::text::read::Span;
use crate::text::read::layers::is_space;
use crate::text::read::number::number;

/// In order of rank: a line with tabs or semicolons may have commas inside its numbers.
const SEPARATORS: [char; 6] = ['\t', '|', '│', ';', ',', '，'];
/// Enough to show that a row is over the limit, even after a margin and a label.
const MAX_FIELDS: usize = 4 * crate::MAX_SIDE;

#[derive(Clone)]
pub struct Field {
    /// Without quotes and padding.
    pub span: Span,
    pub value: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub span: Span,
    /// From the first field that holds something to the last.
    pub fields: Vec<Field>,
    /// Empty fields before and after those.
    pub indent: usize,
    pub padding: usize,
    pub numbers: usize,
    /// `None` for spaces.
    pub separator: Option<char>,
    pub after_blank: bool,
}

impl Line {
    pub fn split(text: &str, span: Span) -> Self {
        let content = &text[span.clone()];
        let core = content.trim_matches(|mark| is_space(mark) || SEPARATORS.contains(&mark));
        let separator = separator_in(core).or_else(|| separator_in(content).filter(|&mark| mark != '\t'));
        let line = Self::split_at(text, span.clone(), separator);
        if separator.is_some()
            && line.fields.iter().any(|field| field.value.is_none() && !field.span.is_empty())
        {
            // `1,000 2,000`, or spaces with a stray tab or a closing semicolon.
            let start = core.as_ptr() as usize - text.as_ptr() as usize;
            let spaced = Self::split_at(text, start..start + core.len(), None);
            if spaced.numbers == spaced.width() {
                return spaced;
            }
        }
        line
    }

    fn split_at(text: &str, span: Span, separator: Option<char>) -> Self {
        let mut line = Self { span: span.clone(), separator, ..Self::default() };
        let mut quoted = false;
        let parts = |mark: char| {
            quoted ^= mark == '"';
            !quoted && separator.map_or_else(|| is_space(mark), |separator| mark == separator)
        };
        for raw in text[span].split(parts).filter(|raw| separator.is_some() || !raw.is_empty()) {
            let bare =
                raw.trim_matches(|mark| is_space(mark) || matches!(mark, '"' | '\'' | '`' | '“' | '”'));
            let start = bare.as_ptr() as usize - text.as_ptr() as usize;
            let field = Field { span: start..start + bare.len(), value: number(bare) };
            match bare.is_empty() {
                true if line.fields.is_empty() => line.indent += 1,
                true if line.width() >= MAX_FIELDS => {}
                _ => {
                    line.numbers += usize::from(field.value.is_some());
                    line.padding = if bare.is_empty() { line.padding + 1 } else { 0 };
                    line.fields.push(field);
                }
            }
            if line.width() > MAX_FIELDS {
                break;
            }
        }
        line.fields.truncate(line.width() - line.padding);
        line
    }

    pub fn width(&self) -> usize {
        self.fields.len()
    }

    /// Fields that hold something other than a number.
    pub fn words(&self) -> usize {
        self.fields.iter().filter(|field| field.value.is_none() && !field.span.is_empty()).count()
    }

    pub fn is_all_numbers(&self) -> bool {
        self.numbers == self.width()
    }

    /// From the first field to the last. The line must not be blank.
    pub fn content(&self) -> Span {
        self.fields[0].span.start..self.fields[self.width() - 1].span.end
    }
}

fn separator_in(text: &str) -> Option<char> {
    let mut quoted = false;
    let marks = text.chars().filter(|&mark| {
        quoted ^= mark == '"';
        !quoted && !mark.is_ascii_digit()
    });
    marks
        .filter_map(|mark| SEPARATORS.iter().position(|&other| other == mark))
        .min()
        .map(|rank| SEPARATORS[rank])
}
