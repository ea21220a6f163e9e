//! What the producer of `create` emits through.

use crossflux::Error;
use crossflux::kernel::{Argument, Emitter};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyBaseException, PyTypeError};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::calls::call;
use crate::environment::interruptible;
use crate::errors::{OrError, to_error, to_exception};
use crate::host::{attached, plain};
use crate::scope::{Reference, Scope};
use crate::subscription::Subscription;

pub fn hook(producer: Reference) -> Argument {
    Emitter::hook(move |emitter| {
        let py = attached();
        let handle = Scope::current().map_or(Ok(None), |scope| scope.handle(py)).or_error(py)?;
        Py::new(py, FluxSink(emitter, handle))
            .and_then(|sink| call(py, &producer, &[sink.as_any()]))
            .and_then(|result| plain(result, "create"))
            .map(drop)
            .or_error(py)
    })
}

pub fn given_error(error: Bound<PyBaseException>) -> Error {
    to_error(error.py(), PyErr::from_value(error.into_any()))
}

/// An action, which belongs to the subscription of `sink`.
fn callable(sink: &This, action: Bound<PyAny>) -> PyResult<Reference> {
    if !action.is_callable() {
        return Err(PyTypeError::new_err(format!(
            "action must be callable, but got {}",
            action.get_type().name()?
        )));
    }
    Ok(match &sink.get().1 {
        Some(handle) => handle.get().scope().track(action.unbind()),
        None => Reference::new(action.unbind()),
    })
}

/// What the producer of `Flux.create` emits through, from any thread.
#[pyclass(frozen, module = "crossflux")]
pub struct FluxSink(Emitter<Py<PyAny>>, Option<Py<Subscription>>);

type This<'py> = Bound<'py, FluxSink>;

#[pymethods]
impl FluxSink {
    fn next(this: This, value: Py<PyAny>) -> PyResult<This> {
        interruptible(|| this.get().0.next(value)).map(|()| this)
    }

    fn _last(&self, value: Py<PyAny>) -> PyResult<()> {
        interruptible(|| _ = self.0.try_last(value))
    }

    fn complete(&self) -> PyResult<()> {
        interruptible(|| _ = self.0.end(None))
    }

    fn error(&self, error: Bound<PyBaseException>) -> PyResult<()> {
        interruptible(|| _ = self.0.end(Some(given_error(error))))
    }

    fn _abandon(&self) -> PyResult<()> {
        interruptible(|| self.0.abandon())
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.1)
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }

    fn requested_from_downstream(&self) -> u64 {
        self.0.requested()
    }

    fn on_request<'py>(this: This<'py>, action: Bound<PyAny>) -> PyResult<This<'py>> {
        let action = callable(&this, action)?;
        let listener = move |count: u64| {
            let py = attached();
            count.into_py_any(py).and_then(|count| call(py, &action, &[&count])).map(drop).or_error(py)
        };
        interruptible(|| this.get().0.on_request(listener)).map(|()| this)
    }

    fn on_cancel<'py>(this: This<'py>, action: Bound<PyAny>) -> PyResult<This<'py>> {
        on_end(this, true, action)
    }

    fn on_dispose<'py>(this: This<'py>, action: Bound<PyAny>) -> PyResult<This<'py>> {
        on_end(this, false, action)
    }
}

fn on_end<'py>(sink: This<'py>, only_cancel: bool, action: Bound<PyAny>) -> PyResult<This<'py>> {
    let action = callable(&sink, action)?;
    let listener = move || call(attached(), &action, &[]).map(drop).or_error(attached());
    sink.get()
        .0
        .on_end(only_cancel, listener)
        .map_err(|error| PyErr::from_value(to_exception(sink.py(), &error)))?;
    Ok(sink)
}
