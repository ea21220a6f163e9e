//! Errors, for a host to make its own of.

use std::{fmt, io};

use super::Value;
use crate::io::{HttpRequestError, Undecodable, error_number};
use crate::{Error, Problem, ProblemKind};

/// Stands for the error of an outlet's publisher, which the host has.
#[derive(Debug)]
pub struct FromHost;

impl fmt::Display for FromHost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the publisher failed")
    }
}

impl std::error::Error for FromHost {}

/// A list of the error's kind, its message and a number:
///
/// | kind | number |
/// |---|---|
/// | `Problem` | the code of its [`ProblemKind`] |
/// | `Request` | the status for the client that is at fault |
/// | `Undecodable`, `Feed` | 0 |
/// | the name of an `io::ErrorKind` | `errno`, or 0 |
pub fn describe(error: &Error) -> Value {
    let (kind, number) = if let Some(system) = error.downcast_ref::<io::Error>() {
        (format!("{:?}", system.kind()), error_number(system).unwrap_or(0).into())
    } else if let Some(refusal) = error.downcast_ref::<HttpRequestError>() {
        ("Request".into(), refusal.status.into())
    } else if error.is::<crate::feed::FeedError>() {
        ("Feed".into(), 0)
    } else if error.is::<Undecodable>() {
        ("Undecodable".into(), 0)
    } else {
        (
            "Problem".into(),
            error.downcast_ref::<Problem>().map_or(ProblemKind::State, |problem| problem.kind) as i64,
        )
    };
    [kind.into(), error.to_string().into(), Value::Int(number)].into()
}
