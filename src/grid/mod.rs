//! The problem itself: a grid within the limits, its cells and moves, and what can be wrong with one.

mod error;
mod ids;
mod problem;

pub(crate) use error::excerpt;
pub use error::{Error, Fault, Position};
pub use ids::{Cell, Count, Direction, Region, Slot, Way};
pub use problem::{MAX_CELL, MAX_HEIGHT, MAX_SIDE, Problem};
pub(crate) use problem::{check_cell, check_height, check_size, whole};
