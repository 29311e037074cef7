//! Gives a run's time to its ideas and not to its steps.
//!
//! [`StopFinder`] picks the few steps that are worth a stop. [`Schedule`] then says how long Play
//! stays at each, and how long it takes over the repeats in between.

mod schedule;
mod stops;

pub use schedule::Schedule;
pub use stops::StopFinder;
