//! Tells the labels of rows and columns from cells.

use super::line::{Field, Line};
use crate::text::read::grid::is_ellipsis;
use crate::text::read::{Note, words};

/// Whether fields count up from 0 or 1.
pub fn counts<'a>(mut fields: impl Iterator<Item = Option<&'a Field>>) -> bool {
    let Some(first @ (0.0 | 1.0)) = fields.next().flatten().and_then(|field| field.value) else {
        return false;
    };
    fields
        .zip(1..)
        .all(|(field, step)| field.is_some_and(|field| field.value == Some(first + f64::from(step))))
}

/// If the rows are labelled: the lines that hold cells, and how many fields of each are labels.
pub fn find<'a>(
    text: &str,
    lines: &'a [Line],
    heading: Option<&Line>,
    notes: &mut Vec<Note>,
) -> Option<(&'a [Line], usize)> {
    let first_text = |line: &Line| line.fields.first().map_or("", |field| &text[field.span.clone()]);
    let numbered = |rows: &[Line], column| counts(rows.iter().map(|row| row.fields.get(column)));
    let word_labels = |rows: &[Line]| {
        // A label has a letter first or is not ASCII, unlike a column of `3m` or `2O`.
        let is_label = |label: &str| {
            label.chars().any(char::is_alphabetic)
                && !is_ellipsis(label)
                && !(label.is_ascii() && label.starts_with(|first: char| first.is_ascii_digit()))
                || label.ends_with([':', ')', ']'])
        };
        let labelled = rows.iter().all(|row| row.fields[0].value.is_none() && is_label(first_text(row)));
        // With spaces between fields, `row 1` is two of them.
        let two_fields = || {
            rows.len() > 1
                && rows.iter().all(|row| first_text(row) == first_text(&rows[0]))
                && numbered(rows, 1)
        };
        labelled.then(|| 1 + usize::from(two_fields()))
    };
    if let [top, rows @ ..] = lines
        && let [below, ..] = rows
    {
        let has_corner = top.fields[0].value.is_none();
        let columns = &top.fields[usize::from(has_corner)..];
        let marked = has_corner || top.indent > below.indent || rows.len() > 1 && columns.len() > 1;
        // Under an ordinary row label, cells that happen to count up are still cells.
        let like_the_rest =
            has_corner && word_labels(lines).is_some() && !words::is_index_heading(first_text(top));
        if marked && !like_the_rest && counts(columns.iter().map(Some)) {
            let labels = word_labels(rows).or_else(|| numbered(rows, 0).then_some(1));
            if let Some(labels) = labels.filter(|labels| columns.len() + labels == below.width()) {
                return Some((rows, labels));
            }
        }
    }
    if let Some(labels) =
        word_labels(lines).filter(|_| lines.len() > 1 || heading.is_some_and(|it| it.indent > 0))
    {
        return Some((lines, labels));
    }
    let (heading, width) = (heading?, lines[0].width());
    let empty_corner = heading.width() + 1 == width && heading.indent > lines[0].indent;
    let named_corner = heading.width() == width && words::is_index_heading(first_text(heading));
    let makes_square =
        lines.len() + 1 == width && (width - 1..=width).contains(&heading.width()) && width > 3;
    if width > 1 && (empty_corner || named_corner || makes_square) && numbered(lines, 0) {
        notes.extend((!empty_corner).then_some(Note::IndexColumn { grid: 0 }));
        return Some((lines, 1));
    }
    None
}
