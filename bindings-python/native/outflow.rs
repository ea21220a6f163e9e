//! Reading a stream as an iterator.

use std::sync::Arc;
use std::task::{Poll, Wake, Waker};
use std::thread;

use crossflux::Error;
use crossflux::kernel::{self, Lease, Options};
use crossflux::sync::{Mutex, MutexGuard};
use pyo3::exceptions::{PyRuntimeError, PyStopAsyncIteration, PyStopIteration};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use crate::asyncio::blocking;
use crate::calls::call;
use crate::environment::interruptible;
use crate::errors::to_exception;
use crate::host::absent;
use crate::subscription::{SIGNAL_INTERVAL, Subscription, chain, start};

/// An iterator over the elements of a stream. Closing it or letting go of it cancels.
#[pyclass(frozen, module = "crossflux")]
pub struct Outflow {
    _lease: Lease,
    elements: Mutex<kernel::Outflow<Py<PyAny>>>,
    handle: Option<Py<Subscription>>,
}

struct Callback(Py<PyAny>);

impl Wake for Callback {
    fn wake(self: Arc<Self>) {
        Python::try_attach(|py| call(py, &self.0, &[]).err().map(|error| error.write_unraisable(py, None)));
    }
}

/// A stream's error must not pass for the end of the iteration.
fn raised(py: Python, error: &Error) -> PyErr {
    let error = PyErr::from_value(to_exception(py, error));
    if !error.is_instance_of::<PyStopIteration>(py) && !error.is_instance_of::<PyStopAsyncIteration>(py) {
        return error;
    }
    let wrapper = PyRuntimeError::new_err(format!("the stream failed with {}", error.get_type(py)));
    wrapper.set_cause(py, Some(error));
    wrapper
}

impl Outflow {
    fn elements(&self) -> PyResult<MutexGuard<'_, kernel::Outflow<Py<PyAny>>>> {
        self.elements.try_lock().ok_or_else(|| PyRuntimeError::new_err("the iterator is already running"))
    }
}

#[pymethods]
impl Outflow {
    /// Subscribes. One that `blocks` ignores the current loop.
    #[new]
    fn new(plan: Bound<PyTuple>, prefetch: u64, blocks: bool) -> PyResult<Self> {
        let (py, options) =
            (plan.py(), if blocks { Options::UnboundSubscriber } else { Options::Subscriber });
        let begin =
            || start(py, !blocks, |context| kernel::Outflow::start(chain(plan), prefetch, options, context));
        let (elements, scope) = if blocks { blocking(begin) } else { begin() }?;
        let handle = if elements.subscription().is_disposed() { None } else { scope.handle(py)? };
        Ok(Self { _lease: elements.subscription().lease(), elements: Mutex::new(elements), handle })
    }

    /// The next element. If there is none it gives `ABSENT` at the end, and otherwise `wake`, which it calls later.
    fn poll(&self, wake: Bound<PyAny>) -> PyResult<Py<PyAny>> {
        let (py, mut elements) = (wake.py(), self.elements()?);
        match interruptible(|| elements.poll(|| Waker::from(Arc::new(Callback(wake.clone().unbind())))))? {
            Poll::Ready(Some(item)) => item.map_err(|error| raised(py, &error)),
            Poll::Ready(None) => Ok(absent(py).clone_ref(py)),
            Poll::Pending => Ok(wake.unbind()),
        }
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        let mut elements = self.elements()?;
        loop {
            if let Poll::Ready(item) = interruptible(|| blocking(|| elements.poll_to_park()))? {
                return item.transpose().map_err(|error| raised(py, &error));
            }
            py.check_signals().inspect_err(|_| elements.cancel())?;
            py.detach(|| thread::park_timeout(SIGNAL_INTERVAL));
        }
    }

    /// Cancels the stream.
    fn close(&self) -> PyResult<()> {
        let mut elements = self.elements()?;
        interruptible(|| elements.cancel())
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __exit__(&self, _kind: Py<PyAny>, _error: Py<PyAny>, _traceback: Py<PyAny>) -> PyResult<()> {
        self.close()
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.handle)
    }
}
