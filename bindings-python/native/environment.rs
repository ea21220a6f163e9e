//! Python's context, signals and channel for uncaught errors.

use std::cell::RefCell;
use std::io;

use crossflux::kernel::{Element, Environment};
use crossflux::reactor::Loop;
use crossflux::{Error, Problem};
use pyo3::exceptions::{PyKeyboardInterrupt, PySystemExit};
use pyo3::ffi;
use pyo3::prelude::*;

use crate::calls::call;
use crate::errors::{OrError, to_error, to_exception};
use crate::host::{attached, helper};
use crate::references::{Reference, References, track};
use crate::threads;

thread_local! {
    /// A Ctrl-C or an exit that stopped a stream, on its way to the Python code that was running that.
    static INTERRUPT: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Runs streams, and raises what interrupted them.
pub fn interruptible<R>(run: impl FnOnce() -> R) -> PyResult<R> {
    let result = run();
    INTERRUPT.take().map_or(Ok(result), Err)
}

/// The `contextvars` context of one subscription, and the objects that it holds.
pub struct Context(Reference, References);

impl Context {
    /// Must be called while `references` is entered.
    pub fn capture(py: Python, references: &References) -> PyResult<Self> {
        // SAFETY: the thread is attached, and the function returns a new reference or null.
        let copy = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyContext_CopyCurrent()) }?;
        Ok(Self(track(copy.unbind()), references.clone()))
    }

    fn enter(&self, py: Python, work: &mut dyn FnMut()) -> PyResult<()> {
        let check = |status| if status < 0 { Err(PyErr::fetch(py)) } else { Ok(()) };
        // SAFETY: the thread is attached, and the object is a context.
        let entered = check(unsafe { ffi::PyContext_Enter(self.0.as_ptr()) });
        self.1.enter(work);
        // SAFETY: as above.
        entered.and_then(|()| check(unsafe { ffi::PyContext_Exit(self.0.as_ptr()) }))
    }
}

impl Environment for Context {
    fn default_loop(&self) -> io::Result<Loop> {
        threads::parallel_loop()
    }

    fn report(&self, error: Error) {
        Python::attach(|py| {
            let exception = to_exception(py, &error);
            if self.is_fatal(&error) && !Loop::owns_this_thread() {
                INTERRUPT.set(Some(PyErr::from_value(exception)));
            } else if let Err(failure) = helper(py, "report_uncaught")
                .and_then(|report| call(py, report.as_unbound(), &[exception.as_unbound()]))
            {
                failure.write_unraisable(py, None);
            }
        });
    }

    fn number(&self, number: u64) -> Element {
        let Ok(integer) = number.into_pyobject(attached());
        Box::new(integer.into_any().unbind())
    }

    fn error(&self, problem: Problem) -> Error {
        let py = attached();
        to_error(py, PyErr::from_value(to_exception(py, &problem.into())))
    }

    fn suppress(&self, first: &Error, second: &Error) {
        let py = attached();
        let [first, other] = [first, second].map(|error| to_exception(py, error).unbind());
        if helper(py, "suppress")
            .and_then(|suppress| call(py, suppress.as_unbound(), &[&first, &other]))
            .is_err()
        {
            self.report(second.clone());
        }
    }

    fn resume(&self, work: &mut dyn FnMut()) {
        Python::attach(|py| {
            self.enter(py, work).unwrap_or_else(|failure| failure.write_unraisable(py, None))
        });
    }

    fn is_fatal(&self, error: &Error) -> bool {
        let exception = to_exception(attached(), error);
        exception.is_instance_of::<PyKeyboardInterrupt>() || exception.is_instance_of::<PySystemExit>()
    }

    fn has_interrupts(&self) -> bool {
        true
    }

    fn check_interrupt(&self) -> Result<(), Error> {
        attached().check_signals().or_error(attached())
    }
}
