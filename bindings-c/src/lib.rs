//! The C library. `cbindgen.toml` states the rules that every function relies on, at the top of the header.

#![expect(non_camel_case_types, reason = "these are the names in the header")]

mod breaker;
mod callback;
mod clock;
mod compare;
mod debug;
mod emitter;
mod environment;
mod errors;
mod feed;
mod graph;
mod handle;
mod host;
mod io;
mod iterable;
mod native;
mod object;
mod operators;
mod outline;
mod plan;
mod promise;
mod reactor;
mod recipes;
mod scheduler;
mod sharing;
mod sinks;
mod subscription;
mod take;
mod value;
mod version;
