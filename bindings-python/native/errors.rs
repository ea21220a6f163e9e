//! Python's exceptions as the errors of streams, and back.

use std::fmt;

use crossflux::{Error, Problem, ProblemKind};
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;

use crate::host::helper;

/// The very object that was raised.
#[derive(Debug)]
struct Raised(Py<PyBaseException>);

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl std::error::Error for Raised {}

pub fn to_error(py: Python, error: PyErr) -> Error {
    Raised(error.into_value(py)).into()
}

pub fn to_exception<'py>(py: Python<'py>, error: &Error) -> Bound<'py, PyAny> {
    if let Some(Raised(exception)) = error.downcast_ref() {
        return exception.bind(py).clone().into_any();
    }
    let kind = error.downcast_ref::<Problem>().map_or(ProblemKind::State, |problem| problem.kind);
    let made = helper(py, "problem").and_then(|problem| problem.call1((kind as i64, error.to_string())));
    made.unwrap_or_else(|failure| failure.into_value(py).into_bound(py).into_any())
}

/// For the results of calls into Python.
pub trait OrError<T> {
    fn or_error(self, py: Python) -> Result<T, Error>;
}

impl<T> OrError<T> for PyResult<T> {
    #[inline]
    fn or_error(self, py: Python) -> Result<T, Error> {
        self.map_err(|error| to_error(py, error))
    }
}
