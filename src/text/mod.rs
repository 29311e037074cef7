//! Problems as text.

mod read;

pub use read::{Found, Note, Parsed, parse};
