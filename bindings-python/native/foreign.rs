//! Publishers that are written in Python.

use crossflux::kernel::{self, Spec};
use crossflux::{Demand, Error, Subscription};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::calls::call_method;
use crate::environment::interruptible;
use crate::errors::{OrError, to_error};
use crate::host::attached;
use crate::scope::Reference;

pub fn spec(publisher: Reference) -> Spec {
    kernel::Bridge::spec(move |bridge| {
        let py = attached();
        Py::new(py, Bridge(bridge))
            .and_then(|bridge| call_method(py, &publisher, "subscribe", &[bridge.as_any()]))
            .map(drop)
            .or_error(py)
    })
}

/// The subscriber that such a publisher is given.
#[pyclass(frozen, module = "crossflux")]
struct Bridge(kernel::Bridge);

#[pymethods]
impl Bridge {
    fn on_subscribe(&self, subscription: Py<PyAny>) -> PyResult<()> {
        let bridge = self.0.clone();
        let foreign = Foreign(subscription, Box::new(move |error| bridge.ended(Some(error))));
        interruptible(|| self.0.subscribed(Subscription::new(foreign)))
    }

    fn on_next(&self, value: Py<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.next(value))
    }

    /// Something that is no exception fails the stream with a `TypeError`, as raising it would.
    fn on_error(&self, error: Bound<PyAny>) -> PyResult<()> {
        interruptible(|| self.0.ended(Some(to_error(error.py(), PyErr::from_value(error)))))
    }

    fn on_complete(&self) -> PyResult<()> {
        interruptible(|| self.0.ended(None))
    }
}

/// A subscription that is written in Python, and what to do if its `request` raises.
pub struct Foreign(pub Py<PyAny>, pub Box<dyn Fn(Error) + Send + Sync>);

impl Demand for Foreign {
    fn request(&self, count: u64) {
        let py = attached();
        if let Err(error) =
            count.into_py_any(py).and_then(|count| call_method(py, &self.0, "request", &[&count]))
        {
            self.cancel();
            self.1(to_error(py, error));
        }
    }

    fn cancel(&self) {
        let py = attached();
        if let Err(error) = call_method(py, &self.0, "cancel", &[]) {
            error.write_unraisable(py, Some(self.0.bind(py)));
        }
    }
}
