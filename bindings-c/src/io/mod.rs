//! Files, TCP and HTTP, over the typed API.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

pub mod bridge;
mod client;
mod files;
pub mod listener;
mod messages;
mod server;
mod tcp;
