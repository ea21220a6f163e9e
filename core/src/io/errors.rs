//! The errors of I/O. Those of the system are `std::io::Error`s whose message says what was being done.

use std::error::Error as StdError;
use std::{fmt, io};

use crate::{Error, Problem, ProblemKind};

/// Bytes were not text in their encoding, or not the JSON that was expected. The message says where.
#[derive(Debug)]
pub struct Undecodable(pub(crate) String);

impl fmt::Display for Undecodable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl StdError for Undecodable {}

/// The client is at fault. A handler that fails with it answers with its status and message, and is not reported.
#[derive(Debug)]
pub struct HttpRequestError {
    /// The status of the response.
    pub status: u16,
    /// The body of the response.
    pub message: String,
}

impl HttpRequestError {
    /// Makes one.
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }
}

impl fmt::Display for HttpRequestError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl StdError for HttpRequestError {}

#[derive(Debug)]
struct Explained {
    message: String,
    number: Option<i32>,
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl StdError for Explained {}

/// The system's number for an error that has one, as in `errno`.
pub fn error_number(error: &io::Error) -> Option<i32> {
    let usual = match error.kind() {
        io::ErrorKind::PermissionDenied => Some(libc::EACCES),
        io::ErrorKind::StorageFull => Some(libc::ENOSPC),
        _ => None,
    };
    error.raw_os_error().or_else(|| error.get_ref()?.downcast_ref::<Explained>()?.number).or(usual)
}

/// `cause`, after what was being done. It keeps the kind and the number of a system error behind it.
pub fn failure(doing: impl fmt::Display, cause: &(dyn StdError + 'static)) -> Error {
    let causes = || std::iter::successors(Some(cause), |&cause| cause.source());
    let system = causes().filter_map(|cause| cause.downcast_ref::<io::Error>()).last();
    let message = format!("{doing}: {}", causes().last().unwrap_or(cause));
    let is_cut = causes().filter_map(|cause| cause.downcast_ref()).any(hyper::Error::is_incomplete_message);
    let kind = if is_cut { io::ErrorKind::UnexpectedEof } else { io::ErrorKind::Other };
    io::Error::new(
        system.map_or(kind, io::Error::kind),
        Explained { message, number: system.and_then(error_number) },
    )
    .into()
}

pub fn wrong(message: impl Into<String>) -> Error {
    Problem::new(ProblemKind::Argument, message).into()
}

pub fn misuse(message: impl Into<String>) -> Error {
    Problem::new(ProblemKind::State, message).into()
}

pub fn too_large(what: impl fmt::Display, limit: usize, option: &str) -> Error {
    Problem::new(
        ProblemKind::Overflow,
        format!("{what} is over the limit of {limit} bytes, which {option} sets"),
    )
    .into()
}
