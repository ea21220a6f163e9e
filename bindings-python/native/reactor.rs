//! The native half of a `Reactor`. The package keeps the callbacks. Times are in nanoseconds.

use std::io::ErrorKind;
use std::time::Duration;

use crossflux::reactor::{self, Due};
use pyo3::exceptions::PyRuntimeError;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::calls::call;
use crate::environment::interruptible;
use crate::scheduler::Scheduler;
use crate::subscription::SIGNAL_INTERVAL;
use crate::threads::runtime;

#[pyclass(frozen, module = "crossflux")]
pub struct Agenda(reactor::Agenda);

#[pymethods]
impl Agenda {
    #[new]
    fn new(is_told_time: bool) -> Self {
        Self(reactor::Agenda::new(is_told_time))
    }

    fn scheduler(&self) -> Scheduler {
        Scheduler(self.0.scheduler().clone())
    }

    fn set_time(&self, time: u64) {
        self.0.set_time(Duration::from_nanos(time));
    }

    fn defer(&self, key: u64) {
        self.0.defer(key);
    }

    fn schedule(&self, key: u64, delay: u64, repeats: bool) {
        self.0.schedule(key, Duration::from_nanos(delay), repeats);
    }

    fn register(&self, key: u64, descriptor: u64, readable: bool, writable: bool) -> PyResult<()> {
        let too_large =
            |_| PyValueError::new_err(format!("register: {descriptor} is too large for a descriptor"));
        let registered = self.0.register(key, descriptor.try_into().map_err(too_large)?, readable, writable);
        registered.map_err(|error| match error.kind() {
            ErrorKind::InvalidInput => PyValueError::new_err(error.to_string()),
            _ => error.into(),
        })
    }

    fn cancel(&self, key: u64) {
        self.0.cancel(key);
    }

    fn time_left(&self) -> Option<f64> {
        self.0.time_left().as_ref().map(Duration::as_secs_f64)
    }

    fn fileno(&self) -> PyResult<i32> {
        Ok(self.0.fileno()?)
    }

    fn __enter__(&self) -> PyResult<()> {
        self.0.acquire().map_err(PyRuntimeError::new_err)
    }

    fn __exit__(&self, _kind: Py<PyAny>, _error: Py<PyAny>, _traceback: Py<PyAny>) {
        self.0.release();
    }

    fn stop(&self) {
        self.0.stop();
    }

    /// Sleeps until there is work, or for a short while. Returns false, at once, if the run is to end.
    fn wait(&self, py: Python) -> PyResult<bool> {
        if self.0.take_stop() {
            return Ok(false);
        }
        runtime().watch(self.0.event_loop(), "of a Reactor");
        py.detach(|| self.0.wait(Some(SIGNAL_INTERVAL)))?;
        Ok(true)
    }

    /// Calls `fire` with each key that is due, whether that is for the last time, and whether it is for writing.
    fn process(&self, py: Python, fire: Py<PyAny>) -> PyResult<()> {
        let mut failure = None;
        let call = |(key, due): (u64, Due)| {
            let parts = (key, due == Due::Once, due == Due::Writable).into_pyobject(py)?;
            call(py, &fire, &[parts.as_any().as_unbound()]).map(drop)
        };
        interruptible(|| {
            self.0.process(|due| failure = failure.take().or(due.and_then(|due| call(due).err())))
        })??;
        failure.map_or(Ok(()), Err)
    }
}
