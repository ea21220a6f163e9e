//! Subscribing, blocking, and the handles that Python keeps.

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use crossflux::Error;
use crossflux::host::dynamic::Run;
use crossflux::kernel::links::Receiver;
use crossflux::kernel::{self, Blocking, Options, Signal};
use crossflux::testing::VirtualClock;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::calls::call;
use crate::environment::{Context, interruptible};
use crate::errors::{OrError, to_exception};
use crate::host::{Python3, attached};
use crate::references::{Reference, References, track};

/// How long a wait goes without looking for Ctrl-C.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Callback = Option<Py<PyAny>>;

/// A running subscription. Any thread may use it, also from inside a callback.
#[pyclass(frozen, module = "crossflux")]
pub struct Subscription(crossflux::Subscription, References);

#[pymethods]
impl Subscription {
    /// Asks for `count` more elements. `math.inf` means all of them, and less than 1 fails the stream.
    fn request(&self, count: &Bound<PyAny>) -> PyResult<()> {
        let count = match count.extract::<i64>() {
            Ok(count) => count,
            Err(_) if count.is_instance_of::<PyInt>() || count.eq(f64::INFINITY)? => {
                if count.gt(0)? {
                    i64::MAX
                } else {
                    i64::MIN
                }
            }
            Err(_) => {
                return Err(PyTypeError::new_err(format!(
                    "request: count must be an int, but got {count:?}"
                )));
            }
        };
        if u64::try_from(count).is_ok_and(|count| self.0.request_if_running(count)) {
            return Ok(());
        }
        interruptible(|| self.0.send_request(count))
    }

    /// Stops the stream. An element that is already on its way may still arrive.
    fn cancel(&self) -> PyResult<()> {
        interruptible(|| self.0.cancel())
    }

    /// The same as `cancel`.
    fn dispose(&self) -> PyResult<()> {
        self.cancel()
    }

    /// Whether the stream has been cancelled or has ended.
    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }

    /// A subscription that only this handle can resume is garbage when the handle is.
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        if self.0.is_last_handle() { self.1.visit(&visit) } else { Ok(()) }
    }
}

struct Callbacks {
    on_subscribe: Option<Reference>,
    on_next: Option<Reference>,
    on_error: Option<Reference>,
    on_complete: Option<Reference>,
    references: References,
    /// While `subscribe` runs, where it finds the subscriber's handle, so that there is only one.
    handle: Weak<OnceLock<Py<Subscription>>>,
}

impl Receiver<Py<PyAny>> for Callbacks {
    #[inline]
    fn next(&mut self, value: Py<PyAny>) -> Result<(), Error> {
        let value = value.into_bound(attached());
        let Some(on_next) = &self.on_next else { return Ok(()) };
        call(attached(), on_next, &[value.as_unbound()]).map(drop).or_error(attached())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        let py = attached();
        let called = match (signal, &self.on_subscribe, &self.on_error, &self.on_complete) {
            (Signal::Subscribe(subscription), Some(callback), ..) => {
                let handle = Py::new(py, Subscription(subscription, self.references.clone())).or_error(py)?;
                if let Some(place) = self.handle.upgrade() {
                    place.get_or_init(|| handle.clone_ref(py));
                }
                call(py, callback, &[handle.as_any()])
            }
            (Signal::Error(error), _, Some(callback), _) => {
                call(py, callback, &[to_exception(py, &error).as_unbound()])
            }
            (Signal::Error(error), ..) => return Err(error),
            (Signal::Complete, .., Some(callback)) => call(py, callback, &[]),
            _ => return Ok(()),
        };
        called.map(drop).or_error(py)
    }
}

/// Subscribes. Without `on_subscribe`, everything is requested. Unless it is `bound`, it ignores the current loop.
#[pyfunction]
#[pyo3(signature = (plan, on_subscribe, on_next, on_error, on_complete, bound = true))]
pub fn subscribe(
    plan: Bound<PyTuple>,
    on_subscribe: Callback,
    on_next: Callback,
    on_error: Callback,
    on_complete: Callback,
    bound: bool,
) -> PyResult<Py<Subscription>> {
    let (py, references, given) = (plan.py(), References::default(), Arc::new(OnceLock::new()));
    let options = if on_subscribe.is_some() {
        Options::Subscriber
    } else if bound {
        Options::Lambdas
    } else {
        Options::Unbound
    };
    let subscription = references.enter(|| {
        let [on_subscribe, on_next, on_error, on_complete] =
            [on_subscribe, on_next, on_error, on_complete].map(|callback| callback.map(track));
        let (references, handle) = (references.clone(), Arc::downgrade(&given));
        let context = Box::new(Context::capture(py, &references)?);
        let callbacks = Callbacks { on_subscribe, on_next, on_error, on_complete, references, handle };
        interruptible(|| kernel::subscribe(chain(plan), callbacks, options, context))
    })?;
    given.get().map_or_else(
        || Py::new(py, Subscription(subscription, references)),
        |handle| Ok(handle.clone_ref(py)),
    )
}

fn chain(plan: Bound<PyTuple>) -> Run<Python3> {
    Run::new(track(plan.into_any().unbind()))
}

/// Subscribes and waits for the last element. Ctrl-C cancels.
#[pyfunction]
pub fn block(plan: Bound<PyTuple>) -> PyResult<Option<Py<PyAny>>> {
    let (py, references) = (plan.py(), References::default());
    let mut blocking = references.enter(|| {
        let context = Box::new(Context::capture(py, &references)?);
        interruptible(|| Blocking::start(chain(plan), context))
    })?;
    let mut outcome = blocking.ready();
    loop {
        if let Some(outcome) = outcome {
            return outcome.map_err(|error| PyErr::from_value(to_exception(py, &error)));
        }
        py.check_signals()?;
        outcome = py.detach(|| blocking.wait_for(SIGNAL_INTERVAL));
    }
}

/// A virtual clock, in nanoseconds.
#[pyclass(frozen, module = "crossflux")]
pub struct Clock(VirtualClock);

#[pymethods]
impl Clock {
    #[new]
    fn new() -> Self {
        Self(VirtualClock::new())
    }

    fn run<'py>(&self, body: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.0.run(|| call(body.py(), body.as_unbound(), &[]))
    }

    fn now(&self) -> u128 {
        self.0.now().as_nanos()
    }

    fn advance(&self, nanoseconds: u64) -> PyResult<()> {
        interruptible(|| self.0.advance(Duration::from_nanos(nanoseconds)))
    }
}
