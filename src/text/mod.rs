//! Problems as text.

mod read;
mod write;

pub use read::{Found, MAX_TEXT_BYTES, Note, Parsed, parse};
pub use write::{Format, write};
