//! The JavaScript bindings. Nothing outside this module knows of JavaScript values.

mod argument;
mod convert;
mod library;
mod mistakes;
mod practice;
mod recording;
mod sweep;
mod text;
