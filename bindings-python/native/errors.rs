//! Python's exceptions as the errors of streams, and back.

use std::fmt;

use crossflux::{Error, Problem, ProblemKind};
use pyo3::exceptions::{PyBaseException, PyOverflowError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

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
    let made = match error.downcast_ref::<Problem>().map(|problem| problem.kind) {
        Some(ProblemKind::Argument) => PyValueError::new_err(error.to_string()),
        Some(ProblemKind::Timeout) => PyTimeoutError::new_err(error.to_string()),
        Some(ProblemKind::Overflow) => PyOverflowError::new_err(error.to_string()),
        Some(ProblemKind::State | ProblemKind::Rejected) | None => PyRuntimeError::new_err(error.to_string()),
    };
    made.into_value(py).into_bound(py).into_any()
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
