//! Hubs, and the native half of sinks and processors.

use crossflux::engine::codes::HubKind;
use crossflux::host::dynamic;
use crossflux::kernel::{Hub, HubSink};
use crossflux::{EmitResult, Problem, ProblemKind, Subscription};
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use crate::address::Address;
use crate::emitter::given_error;
use crate::environment::{Context, interruptible};
use crate::errors::to_exception;
use crate::foreign::Foreign;
use crate::host::{Python3, attached, helper};
use crate::scope::{Scope, track};

/// What a hub holds belongs to no subscription that is running here.
fn with_hub<R>(kind: i64, size: i64, ttl: i64, start: impl FnOnce(Hub<Py<PyAny>>) -> R) -> R {
    let kind = HubKind::from_code(kind);
    // One that is private to a subscription has its awaitables where that does.
    let owner = Scope::current().filter(|_| kind == HubKind::Scoped);
    let scope = Scope::new(owner.and_then(|owner| Some(owner.tenant()?.clone_ref(attached()))));
    let environment = Box::new(Context::none(&scope));
    scope.enter(|| start(Hub { kind, size, ttl, copy: |value| value.clone_ref(attached()), environment }))
}

/// Starts a hub whose input is `plan`.
#[pyfunction]
pub fn hub(plan: Bound<PyTuple>, kind: i64, size: i64, ttl: i64) -> PyResult<Address> {
    let input = || dynamic::share::<Python3>(track(plan.into_any().unbind()));
    interruptible(|| with_hub(kind, size, ttl, |hub| Address::new(hub.start(input()))))
}

fn refusal(py: Python, reason: EmitResult) -> PyErr {
    let kind = if reason == EmitResult::FailOverflow { ProblemKind::Overflow } else { ProblemKind::State };
    PyErr::from_value(to_exception(py, &Problem::new(kind, reason.text()).into()))
}

fn result(py: Python<'_>, emit: impl FnOnce() -> EmitResult) -> PyResult<Bound<'_, PyAny>> {
    helper(py, "EMIT_RESULTS")?.get_item(interruptible(emit)? as usize)
}

#[pyclass(frozen, module = "crossflux")]
pub struct Sink(HubSink<Py<PyAny>>, Py<Address>);

#[pymethods]
impl Sink {
    #[new]
    fn new(py: Python, kind: i64, size: i64, ttl: i64) -> PyResult<Self> {
        let sink = interruptible(|| with_hub(kind, size, ttl, Hub::sink))?;
        Py::new(py, Address::of_sink(sink.hub.clone())).map(|address| Self(sink, address))
    }

    #[getter]
    fn hub(&self) -> &Py<Address> {
        &self.1
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.1)
    }

    /// Emits a value. It raises OverflowError if there is no room, and RuntimeError if the sink cannot accept it
    /// for another reason.
    fn emit_next(&self, py: Python, value: Py<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.emitter.try_next(value))?.map_err(|refused| refusal(py, refused.reason))
    }

    /// Emits a value, and says whether the sink accepted it.
    fn try_emit_next<'py>(&self, py: Python<'py>, value: Py<PyAny>) -> PyResult<Bound<'py, PyAny>> {
        result(py, || self.0.emitter.try_next(value).into())
    }

    fn last<'py>(&self, py: Python<'py>, value: Py<PyAny>) -> PyResult<Bound<'py, PyAny>> {
        result(py, || self.0.emitter.try_last(value).into())
    }

    fn end<'py>(
        &self,
        py: Python<'py>,
        error: Option<Bound<PyBaseException>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        result(py, || self.0.end(error.map(given_error)))
    }

    fn attempt(&self, py: Python, value: Py<PyAny>) -> PyResult<bool> {
        interruptible(|| self.0.attempt(value))?.map_err(|reason| refusal(py, reason))
    }

    #[staticmethod]
    fn refusal(py: Python, code: i64) -> Py<PyBaseException> {
        refusal(py, EmitResult::from_code(code)).into_value(py)
    }

    fn readers(&self) -> u64 {
        self.0.emitter.readers()
    }

    fn feed_from(&self, upstream: Py<PyAny>) -> PyResult<()> {
        let emitter = self.0.emitter.clone();
        let upstream = Foreign(upstream, Box::new(move |error| _ = emitter.end(Some(error))));
        interruptible(|| self.0.emitter.feed_from(Subscription::new(upstream)))
    }

    fn feed(&self, value: Py<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.emitter.next(value))
    }

    fn disconnect(&self) -> PyResult<()> {
        interruptible(|| self.0.disconnect())
    }
}
