//! Rows with no prose among them, and how blank lines part them into grids.

use std::ops::Range;

use super::MAX_LINES;
use super::line::Line;
use crate::grid::Fault;
use crate::text::read::blocks::{self, Block};
use crate::text::read::{Failure, MAX_GRIDS};

#[derive(Default)]
pub struct Section {
    /// The line above the rows: a title, or the columns' labels.
    pub heading: Option<Line>,
    pub rows: Vec<Line>,
    blank_lines: usize,
}

impl Section {
    /// Refuses early what could only end as too many grids. Each may have a header and a height set apart.
    pub fn count_block(&mut self, line: &Line) -> Result<(), Failure> {
        self.blank_lines += usize::from(line.after_blank);
        if self.blank_lines > 4 * MAX_GRIDS || self.rows.len() > MAX_GRIDS * MAX_LINES {
            return Err((Fault::TooManyGrids { limit: MAX_GRIDS }, line.span.clone()));
        }
        Ok(())
    }

    /// The rows of each grid, and whether joining them needs a note.
    pub fn grids(&self) -> Vec<(Range<usize>, bool)> {
        let parts: Vec<&[Line]> = self.rows.chunk_by(|_, below| !below.after_blank).collect();
        if parts.len() == self.rows.len() {
            return vec![(0..self.rows.len(), false)];
        }
        let widest = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);
        let section_width = widest(&self.rows);
        // A header or a height that is set apart still belongs to a grid.
        let is_aside = |part: &[Line]| widest(part) < section_width && part.len() == 1;
        let asides_lead = is_aside(parts[0]);
        let mut blocks: Vec<Block> = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (index, part) in parts.iter().enumerate() {
            end += part.len();
            let leads = asides_lead || widest(part) > 1;
            match blocks.last_mut() {
                _ if is_aside(part) && leads && index + 1 < parts.len() => continue,
                Some(above) if is_aside(part) => above.rows.end = end,
                _ => {
                    let width = widest(part);
                    let full = part.iter().filter(|line| line.width() == width).count();
                    let headed = self.rows[start].width() < width && full > 1;
                    let square = full == part[part.len() / 2].numbers;
                    blocks.push(Block { rows: start..end, width, complete: square || headed });
                }
            }
            start = end;
        }
        blocks::grids(&blocks)
    }
}
