//! Subscribing, blocking, and the handles that Python keeps.

use std::time::Duration;

use crossflux::Error;
use crossflux::host::dynamic::Run;
use crossflux::kernel::links::Receiver;
use crossflux::kernel::{self, Blocking, Options, Signal};
use crossflux::testing::VirtualClock;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

use crate::environment::{Context, interruptible};
use crate::errors::{OrError, to_exception};
use crate::host::{Python3, attached};

/// How long a wait goes without looking for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Callback = Option<Py<PyAny>>;

/// A running subscription. Any thread may use it, also from inside a callback.
#[pyclass(frozen, module = "crossflux")]
pub struct Subscription(crossflux::Subscription);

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
}

struct Callbacks {
    on_subscribe: Callback,
    on_next: Callback,
    on_error: Callback,
    on_complete: Callback,
}

impl Receiver<Py<PyAny>> for Callbacks {
    #[inline]
    fn next(&mut self, value: Py<PyAny>) -> Result<(), Error> {
        let value = value.into_bound(attached());
        let Some(on_next) = &self.on_next else { return Ok(()) };
        on_next.bind(attached()).call1((&value,)).map(drop).or_error(attached())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        let py = attached();
        let called = match (signal, &self.on_subscribe, &self.on_error, &self.on_complete) {
            (Signal::Subscribe(subscription), Some(callback), ..) => {
                callback.call1(py, (Subscription(subscription),))
            }
            (Signal::Error(error), _, Some(callback), _) => callback.call1(py, (to_exception(py, &error),)),
            (Signal::Error(error), ..) => return Err(error),
            (Signal::Complete, .., Some(callback)) => callback.call0(py),
            _ => return Ok(()),
        };
        called.map(drop).or_error(py)
    }
}

/// Subscribes. Without `on_subscribe`, everything is requested.
#[pyfunction]
pub fn subscribe(
    plan: Bound<PyTuple>,
    on_subscribe: Callback,
    on_next: Callback,
    on_error: Callback,
    on_complete: Callback,
) -> PyResult<Subscription> {
    let context = Context::capture(plan.py())?;
    let options = if on_subscribe.is_some() { Options::Subscriber } else { Options::Lambdas };
    let callbacks = Callbacks { on_subscribe, on_next, on_error, on_complete };
    interruptible(|| {
        Subscription(kernel::subscribe(Run::<Python3>::new(plan.unbind()), callbacks, options, context))
    })
}

/// Subscribes and waits for the last element. Ctrl-C cancels.
#[pyfunction]
pub fn block(plan: Bound<PyTuple>) -> PyResult<Option<Py<PyAny>>> {
    let (py, context) = (plan.py(), Context::capture(plan.py())?);
    let mut blocking = interruptible(|| Blocking::start(Run::<Python3>::new(plan.unbind()), context))?;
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
        self.0.run(|| body.call0())
    }

    fn now(&self) -> u128 {
        self.0.now().as_nanos()
    }

    fn advance(&self, nanoseconds: u64) -> PyResult<()> {
        interruptible(|| self.0.advance(Duration::from_nanos(nanoseconds)))
    }
}
