//! Publishers that are written in Python.

use crossflux::kernel::{self, Spec};
use crossflux::{Demand, Subscription};
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;

use crate::environment::interruptible;
use crate::errors::{OrError, to_error};
use crate::host::attached;
use crate::references::Reference;

pub fn spec(publisher: Reference) -> Spec {
    kernel::Bridge::spec(move |bridge| {
        let py = attached();
        publisher.call_method1(py, "subscribe", (Bridge(bridge),)).map(drop).or_error(py)
    })
}

/// The subscriber that such a publisher is given.
#[pyclass(frozen, module = "crossflux")]
struct Bridge(kernel::Bridge);

#[pymethods]
impl Bridge {
    fn on_subscribe(&self, subscription: Py<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.subscribed(Subscription::new(Foreign(subscription, self.0.clone()))))
    }

    fn on_next(&self, value: Py<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.next(value))
    }

    fn on_error(&self, error: Bound<PyBaseException>) -> PyResult<()> {
        interruptible(|| self.0.ended(Some(to_error(error.py(), PyErr::from_value(error.into_any())))))
    }

    fn on_complete(&self) -> PyResult<()> {
        interruptible(|| self.0.ended(None))
    }
}

struct Foreign(Py<PyAny>, kernel::Bridge);

impl Demand for Foreign {
    fn request(&self, count: u64) {
        let py = attached();
        if let Err(error) = self.0.call_method1(py, "request", (count,)) {
            self.cancel();
            self.1.ended(Some(to_error(py, error)));
        }
    }

    fn cancel(&self) {
        let py = attached();
        if let Err(error) = self.0.call_method0(py, "cancel") {
            error.write_unraisable(py, Some(self.0.bind(py)));
        }
    }
}
