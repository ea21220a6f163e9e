//! What the bindings share.
//!
//! C and Python have one type of value each, and run Rust's links over it: see [`dynamic`].
//! JavaScript and Java keep their elements and links to themselves, and exchange words: see [`wire`].
//! Python, JavaScript and Java do their I/O and have their feeds through a `port`.

pub mod dynamic;
#[cfg(feature = "feed")]
pub mod port;
pub mod wire;

pub use crate::flux::{log_line, log_signals, plan_of, report_uncaught, runtime, subscribe_to_plan};
