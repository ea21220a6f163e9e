//! Subscribing, blocking, and the handles that Python keeps.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crossflux::Error;
use crossflux::host::dynamic::Run;
use crossflux::kernel::links::Receiver;
use crossflux::kernel::{self, Blocking, Options, Signal};
use crossflux::reactor::Loop;
use crossflux::testing::VirtualClock;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::asyncio::{blocking, running_tenant};
use crate::calls::call;
use crate::environment::{Context, interruptible};
use crate::errors::{OrError, to_exception};
use crate::host::{Python3, attached, plain};
use crate::scope::{Reference, Scope, track};

/// How long a wait goes without looking for Ctrl-C.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Callback = Option<Py<PyAny>>;

/// A running subscription. Any thread may use it, also from inside a callback.
#[pyclass(frozen, weakref, module = "crossflux")]
pub struct Subscription(crossflux::Subscription, Scope, Option<Arc<AtomicBool>>);

impl Subscription {
    /// It sets `is_freed` when it is dropped.
    pub fn new(
        subscription: crossflux::Subscription,
        scope: Scope,
        is_freed: Option<Arc<AtomicBool>>,
    ) -> Self {
        Self(subscription, scope, is_freed)
    }

    pub fn scope(&self) -> &Scope {
        &self.1
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.2.iter().for_each(|is_freed| is_freed.store(true, Relaxed));
    }
}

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

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __exit__(&self, _kind: Py<PyAny>, _error: Py<PyAny>, _traceback: Py<PyAny>) -> PyResult<()> {
        self.cancel()
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        if self.2.is_some() && self.0.downgrade().is_idle() { self.1.visit(&visit) } else { Ok(()) }
    }
}

struct Callbacks {
    on_subscribe: Option<Reference>,
    on_next: Option<Reference>,
    on_error: Option<Reference>,
    on_complete: Option<Reference>,
}

impl Receiver<Py<PyAny>> for Callbacks {
    #[inline]
    fn next(&mut self, value: Py<PyAny>) -> Result<(), Error> {
        let value = value.into_bound(attached());
        let Some(on_next) = &self.on_next else { return Ok(()) };
        call(attached(), on_next, &[value.as_unbound()])
            .and_then(|result| plain(result, "subscribe"))
            .map(drop)
            .or_error(attached())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        let py = attached();
        let called = match (signal, &self.on_subscribe, &self.on_error, &self.on_complete) {
            (Signal::Subscribe(_), Some(callback), ..) => {
                let handle = Scope::current().map_or(Ok(None), |scope| scope.handle(py)).or_error(py)?;
                call(py, callback, &[handle.expect("the subscription is running").as_any()])
            }
            (Signal::Error(error), _, Some(callback), _) => {
                call(py, callback, &[to_exception(py, &error).as_unbound()])
            }
            (Signal::Error(error), ..) => return Err(error),
            (Signal::Complete, .., Some(callback)) => call(py, callback, &[]),
            _ => return Ok(()),
        };
        called.and_then(|result| plain(result, "subscribe")).map(drop).or_error(py)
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
    let py = plan.py();
    let options = if on_subscribe.is_some() {
        Options::Subscriber
    } else if bound {
        Options::Lambdas
    } else {
        Options::Unbound
    };
    let (subscription, scope) = start(py, bound, |context| {
        let [on_subscribe, on_next, on_error, on_complete] =
            [on_subscribe, on_next, on_error, on_complete].map(|callback| callback.map(track));
        kernel::subscribe(
            chain(plan),
            Callbacks { on_subscribe, on_next, on_error, on_complete },
            options,
            context,
        )
    })?;
    let handle = if subscription.is_disposed() { None } else { scope.handle(py)? };
    handle.map_or_else(|| Py::new(py, Subscription(subscription, scope, None)), Ok)
}

/// Calls `subscribe` in a new scope. If that is `bound`, it is on the asyncio loop that is running here, if any is.
pub fn start<R>(py: Python, bound: bool, subscribe: impl FnOnce(Box<Context>) -> R) -> PyResult<(R, Scope)> {
    let tenant = if bound { running_tenant(py)? } else { None };
    let home =
        tenant.as_ref().filter(|_| Loop::current().is_none()).map(|tenant| tenant.get().event_loop.clone());
    let scope = Scope::new(tenant.map(Bound::unbind));
    let started = scope.enter(|| {
        let context = Box::new(Context::capture(py, &scope)?);
        interruptible(|| match home {
            Some(home) => home.enter(|| subscribe(context)),
            None => subscribe(context),
        })
    })?;
    Ok((started, scope))
}

pub fn chain(plan: Bound<PyTuple>) -> Run<Python3> {
    Run::new(track(plan.into_any().unbind()))
}

/// Subscribes and waits for the last element. Ctrl-C cancels.
#[pyfunction]
pub fn block(plan: Bound<PyTuple>) -> PyResult<Option<Py<PyAny>>> {
    let py = plan.py();
    let (mut blocking, _) = blocking(|| start(py, false, |context| Blocking::start(chain(plan), context)))?;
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
