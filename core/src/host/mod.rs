//! What the bindings share.
//!
//! C and Python have one type of value each, and run Rust's links over it: see [`dynamic`].
//! JavaScript and Java keep their elements and links to themselves, and exchange words: see [`wire`].

pub mod dynamic;
pub mod wire;

pub use crate::flux::{log_line, log_signals, runtime};
