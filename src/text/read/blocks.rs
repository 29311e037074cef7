//! Decides whether a blank line parts two grids or lies inside one.

use std::ops::Range;

/// Rows with no blank line among them.
pub struct Block {
    /// Indexes into the caller's rows, headers included.
    pub rows: Range<usize>,
    pub width: usize,
    /// Whether it is square or has a header, and so looks like a grid by itself.
    pub complete: bool,
}

/// The rows of each grid, and whether joining them needs a note.
pub fn grids(blocks: &[Block]) -> Vec<(Range<usize>, bool)> {
    let rows = |run: &[Block]| run[0].rows.start..run[run.len() - 1].rows.end;
    let double_spaced = |run: &[Block]| run.iter().all(|block| block.rows.len() == 1);
    if !blocks.is_empty() && double_spaced(blocks) {
        return vec![(rows(blocks), false)];
    }
    let mut grids = Vec::new();
    for run in blocks.chunk_by(|above, below| above.width == below.width) {
        if run.iter().all(|block| block.complete) {
            grids.extend(run.iter().map(|block| (block.rows.clone(), false)));
        } else {
            grids.push((rows(run), run.len() > 1 && !double_spaced(run)));
        }
    }
    grids
}
