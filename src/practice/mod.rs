//! Exercises: the learner acts, and this module judges.

mod build;
mod colours;
mod groups;
mod land;

pub use build::{Build, Swap, Verdict};
pub use land::MAX_PRACTICE_SIDE;
