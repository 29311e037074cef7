//! Exercises: the learner acts, and this module judges.

mod build;
mod colours;
mod edge;
mod land;
mod levels;
mod quiz;

pub use build::{Build, Swap, Verdict};
pub use edge::{EdgeChoice, EdgeVerdict, judge_edge};
pub use land::MAX_PRACTICE_SIDE;
pub use levels::Level;
pub use quiz::{Point, Question, Quiz, Reply, Scene, Strategy};
