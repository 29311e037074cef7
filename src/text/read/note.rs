//! What the reader had to decide, which the user should be told.

use serde::Serialize;

use crate::grid::Fault;

/// `grid` is an index into [`Parsed::problems`](super::Parsed::problems).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    #[error("“{text}” was read as the size of the grid")]
    HeaderAsSize { grid: usize, text: String },
    #[error("“{text}” was read as a header that gives height {height}")]
    HeaderAsHeight { grid: usize, text: String, height: u32 },
    #[error("“{text}” could be a header, but was read as the first row")]
    HeaderAsRow { grid: usize, text: String },
    #[error("“{text}” below the rows was read as the height, but could be a row that was cut off")]
    FooterAsHeight { grid: usize, text: String },
    #[error("an empty first or last column was left out")]
    EmptyColumn { grid: usize },
    #[error("the first column counts the rows, so it was read as labels")]
    IndexColumn { grid: usize },
    #[error("a last row or column of totals or remarks was left out")]
    SummaryLeftOut { grid: usize },
    #[error("rows with a blank line between them were read as one grid")]
    BlocksJoined { grid: usize },
    #[error("“{text}” was read as {value}")]
    AmbiguousNumber { grid: usize, text: String, value: i32 },
    #[error("the grid is used with several heights, and the first was taken")]
    SeveralHeights { grid: usize },
    #[error("a bracket beside the grid has no partner, so part of the text may be missing")]
    UnpairedBracket { grid: usize },
    #[error("the rows look like edges, [from, to, cost], but were read as heights")]
    LikeEdges { grid: usize },
    #[error("a broken grid was left out: line {line}, column {column}: {fault}")]
    Skipped { fault: Fault, line: usize, column: usize, length: usize },
}

impl Note {
    /// Notes are made with `grid: 0`, before it is known which grids are whole.
    pub(super) fn about(mut self, index: usize) -> Self {
        match &mut self {
            Self::HeaderAsSize { grid, .. }
            | Self::HeaderAsHeight { grid, .. }
            | Self::HeaderAsRow { grid, .. }
            | Self::FooterAsHeight { grid, .. }
            | Self::EmptyColumn { grid }
            | Self::IndexColumn { grid }
            | Self::SummaryLeftOut { grid }
            | Self::BlocksJoined { grid }
            | Self::AmbiguousNumber { grid, .. }
            | Self::UnpairedBracket { grid }
            | Self::LikeEdges { grid }
            | Self::SeveralHeights { grid } => *grid = index,
            Self::Skipped { .. } => {}
        }
        self
    }
}
