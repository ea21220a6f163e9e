//! Python's context, signals and channel for uncaught errors.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use crossflux::kernel::{Element, Environment};
use crossflux::reactor::Runtime;
use crossflux::{Error, Problem};
use pyo3::exceptions::{PyKeyboardInterrupt, PySystemExit};
use pyo3::ffi;
use pyo3::prelude::*;

use crate::calls::call;
use crate::errors::{OrError, to_error, to_exception};
use crate::host::{attached, helper};
use crate::scope::{Reference, Scope, track};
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

pub fn copy_context(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the thread is attached, and the function returns a new reference or null.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyContext_CopyCurrent()) }
}

/// The `contextvars` context of one subscription, and the objects that it holds. The flag says that it is entered.
pub struct Context(Option<Reference>, Scope, AtomicBool, threads::Sweeper);

impl Context {
    /// For a hub, which leaves the context as it finds it.
    pub fn none(scope: &Scope) -> Self {
        Self(None, scope.clone(), false.into(), threads::Sweeper)
    }

    /// Must be called while `scope` is entered.
    pub fn capture(py: Python, scope: &Scope) -> PyResult<Self> {
        Ok(Self(Some(track(copy_context(py)?.unbind())), scope.clone(), false.into(), threads::Sweeper))
    }

    /// With no GIL, the thread that has just put the subscription to rest may still be leaving its context.
    fn claim(&self, py: Python) -> bool {
        (0..10_000).any(|_| {
            let is_free = !self.2.swap(true, Acquire);
            if !is_free {
                py.detach(std::thread::yield_now);
            }
            is_free
        })
    }

    /// A context can be entered only once at a time, so work that may resume its subscription gets a `copy`.
    #[inline]
    fn enter(&self, py: Python, copy: bool, work: &mut dyn FnMut()) {
        let Some(own) = &self.0 else { return self.1.enter(work) };
        let copy = copy || !self.claim(py);
        // SAFETY: the thread is attached, the object is a context, and the result is a new reference or null.
        let copied =
            copy.then(|| unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyContext_Copy(own.as_ptr())) });
        let context = if let Some(Ok(copied)) = &copied { copied.as_ptr() } else { own.as_ptr() };
        // SAFETY: as above.
        let entered = unsafe { ffi::PyContext_Enter(context) } == 0;
        let mut failure = (!entered).then(|| PyErr::fetch(py));
        self.1.enter(work);
        // SAFETY: as above.
        if entered && unsafe { ffi::PyContext_Exit(context) } < 0 {
            failure = Some(PyErr::fetch(py));
        }
        if !copy {
            self.2.store(false, Release);
        }
        failure.into_iter().for_each(|failure| failure.write_unraisable(py, None));
    }
}

impl Environment for Context {
    fn runtime(&self) -> &Runtime {
        threads::runtime()
    }

    fn fork(&self) -> Box<dyn Environment> {
        Box::new(Self::capture(attached(), &self.1).unwrap_or_else(|_| Self::none(&self.1)))
    }

    fn report(&self, error: Error) {
        Python::attach(|py| {
            let exception = to_exception(py, &error);
            if self.is_fatal(&error) && !threads::is_ours() {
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

    fn has_context(&self) -> bool {
        true
    }

    fn begin(&self, subscription: &crossflux::Subscription) {
        if self.0.is_some() {
            self.1.begin(subscription.downgrade());
        }
    }

    fn resume(&self, work: &mut dyn FnMut()) {
        Python::attach(|py| self.enter(py, false, work));
    }

    fn aside(&self, work: &mut dyn FnMut()) {
        Python::attach(|py| self.enter(py, true, work));
    }

    fn is_fatal(&self, error: &Error) -> bool {
        let exception = to_exception(attached(), error);
        exception.is_instance_of::<PyKeyboardInterrupt>() || exception.is_instance_of::<PySystemExit>()
    }

    fn has_interrupts(&self) -> bool {
        true
    }

    fn check_interrupt(&self) -> Result<(), Error> {
        threads::share_gil(attached()).and_then(|()| attached().check_signals()).or_error(attached())
    }
}
