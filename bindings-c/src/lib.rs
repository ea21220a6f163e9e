//! The C library. `cbindgen.toml` states the rules that every function relies on, at the top of the header.

#![expect(non_camel_case_types, reason = "these are the names in the header")]
#![expect(clippy::missing_safety_doc, reason = "the header states the rules once, for every function")]

mod callback;
mod clock;
mod errors;
mod host;
mod iterable;
mod operators;
mod plan;
mod subscription;
mod take;
mod value;
