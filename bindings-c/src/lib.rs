//! The C library. `cbindgen.toml` states the rules that every function relies on, at the top of the header.

#![expect(non_camel_case_types, reason = "these are the names in the header")]

mod callback;
mod clock;
mod emitter;
mod environment;
mod errors;
mod generator;
mod handle;
mod host;
mod iterable;
mod operators;
mod plan;
mod promise;
mod reactor;
mod scheduler;
mod sharing;
mod sinks;
mod subscription;
mod take;
mod value;
