//! Problems as text.

mod read;
mod write;

pub use read::{Found, Note, Parsed, parse};
pub use write::{Format, write};
