//! The native half of the package's `_asyncio` module.

use std::cell::Cell;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use crossflux::reactor::{Loop, LoopHost};
use crossflux::sync::Mutex;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

use crate::calls::call;
use crate::environment::interruptible;
use crate::host::helper;
use crate::scope::Scope;

static RUNNING_LOOP: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

thread_local! {
    static BLOCKING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, which is about to hold up this thread and any asyncio loop on it.
#[inline]
pub fn blocking<R>(work: impl FnOnce() -> R) -> R {
    let _restore = scopeguard::guard(BLOCKING.replace(true), |outer| BLOCKING.set(outer));
    work()
}

/// Calls a function that subscribes and then waits.
#[pyfunction]
pub fn while_blocking<'py>(body: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    blocking(|| call(body.py(), body.as_unbound(), &[]))
}

/// Whether this thread is in `block` or its kin.
#[pyfunction]
pub fn is_blocking() -> bool {
    BLOCKING.get()
}

/// The asyncio loop that is running on this thread, or `None`.
pub fn running_loop(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    RUNNING_LOOP.import(py, "asyncio.events", "_get_running_loop")?.call0()
}

/// That of the asyncio loop that is running on this thread. A program that has not imported asyncio has none.
pub fn running_tenant(py: Python<'_>) -> PyResult<Option<Bound<'_, Tenant>>> {
    static MODULES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    if BLOCKING.get()
        || (RUNNING_LOOP.get(py).is_none()
            && !MODULES.import(py, "sys", "modules")?.contains(intern!(py, "asyncio"))?)
    {
        return Ok(None);
    }
    let running = running_loop(py)?;
    if running.is_none() {
        return Ok(None);
    }
    let tenant =
        call(py, helper(py, "tenant_of")?.as_unbound(), &[running.as_unbound()])?.cast_into::<Tenant>()?;
    *tenant.get().thread.lock() = thread::current().id();
    Ok(Some(tenant))
}

/// The one on which the running subscription has its awaitables, unless that is the background loop's.
#[pyfunction]
pub fn current_tenant(py: Python<'_>) -> PyResult<Option<Bound<'_, Tenant>>> {
    match Scope::current().filter(|scope| !scope.is_hub() || scope.tenant().is_some()) {
        Some(scope) => Ok(scope.tenant().map(|tenant| tenant.bind(py).clone())),
        None => running_tenant(py),
    }
}

struct Landlord {
    wake: Py<PyAny>,
    thread: Arc<Mutex<ThreadId>>,
}

impl LoopHost for Landlord {
    fn wake(&self) {
        Python::try_attach(|py| {
            call(py, &self.wake, &[]).err().map(|error| error.write_unraisable(py, None))
        });
    }

    fn is_here(&self) -> bool {
        *self.thread.lock() == thread::current().id()
    }
}

/// One of our loops, which a `Guest` drives from an asyncio loop.
#[pyclass(frozen, module = "crossflux")]
pub struct Tenant {
    pub event_loop: Loop,
    /// The asyncio loop.
    #[pyo3(get)]
    host: Py<PyAny>,
    thread: Arc<Mutex<ThreadId>>,
}

#[pymethods]
impl Tenant {
    #[new]
    fn new(host: Py<PyAny>, wake: Py<PyAny>) -> Self {
        let thread = Arc::new(Mutex::new(thread::current().id()));
        Self {
            event_loop: Loop::hosted(Landlord { wake, thread: thread.clone() }).named("asyncio"),
            host,
            thread,
        }
    }

    /// Runs what is ready, and returns the seconds until the next turn is due.
    fn take_turn(&self) -> PyResult<Option<f64>> {
        *self.thread.lock() = thread::current().id();
        interruptible(|| self.event_loop.take_turn().map(|left| left.as_secs_f64()))
    }

    /// Cancels every subscription that waits for it, now or later.
    fn vacate(&self) -> PyResult<()> {
        interruptible(|| self.event_loop.abandon())
    }
}
