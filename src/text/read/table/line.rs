//! Splits a line of a table into fields.

use crate::text::read::Span;
use crate::text::read::layers::is_space;
use crate::text::read::number::number;

/// In order of rank: a line with tabs or semicolons may have commas inside its numbers.
const SEPARATORS: [char; 6] = ['\t', '|', '│', ';', ',', '，'];
/// Enough to show that a row is over the limit, even after a margin and a label.
const MAX_FIELDS: usize = 4 * crate::grid::MAX_SIDE;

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
        let mut separators = separators_in(core);
        let first = separators.next().or_else(|| separators_in(content).find(|&mark| mark != '\t'));
        let line = Self::split_at(text, span.clone(), first);
        if first.is_none() || line.words() == 0 {
            return line;
        }
        // `1,000 2,000`, or spaces with a stray tab or a closing semicolon.
        let spaced = Self::split_at(text, span_of(text, core), None);
        if spaced.is_all_numbers() {
            return spaced;
        }
        // A label may hold a separator that outranks the table's own.
        let mut others = separators.map(|separator| Self::split_at(text, span.clone(), Some(separator)));
        (line.numbers == 0).then(|| others.find(|other| other.numbers > 0)).flatten().unwrap_or(line)
    }

    fn split_at(text: &str, span: Span, separator: Option<char>) -> Self {
        let mut line = Self { span: span.clone(), separator, ..Self::default() };
        let mut is_outside = outside_quotes(&text[span.clone()]);
        let parts = |mark: char| {
            is_outside(mark) && separator.map_or_else(|| is_space(mark), |separator| mark == separator)
        };
        for raw in text[span].split(parts).filter(|raw| separator.is_some() || !raw.is_empty()) {
            let bare =
                raw.trim_matches(|mark| is_space(mark) || matches!(mark, '"' | '\'' | '`' | '“' | '”'));

            let field = Field { span: span_of(text, bare), value: number(bare) };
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

    pub fn starts_with_number(&self) -> bool {
        self.fields.first().is_some_and(|field| field.value.is_some())
    }

    pub fn is_all_numbers(&self) -> bool {
        self.numbers == self.width()
    }

    /// From the first field to the last. The line must not be blank.
    pub fn content(&self) -> Span {
        self.fields[0].span.start..self.fields[self.width() - 1].span.end
    }
}

/// Where `part`, a slice of `text`, lies in it.
pub fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// Tells of each character of `line` in turn whether it is outside quotes. Unpaired quotes hide nothing.
fn outside_quotes(line: &str) -> impl FnMut(char) -> bool {
    let paired = line.bytes().filter(|&byte| byte == b'"').count() % 2 == 0;
    let mut quoted = false;
    move |mark| {
        quoted ^= paired && mark == '"';
        !quoted
    }
}

fn separators_in(line: &str) -> impl Iterator<Item = char> {
    SEPARATORS.into_iter().filter(|&separator| {
        line.contains(separator) && {
            let mut is_outside = outside_quotes(line);
            line.chars().any(|mark| is_outside(mark) && mark == separator)
        }
    })
}
