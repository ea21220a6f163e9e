//! Schedulers. The package knows the shared ones by their ids alone.

use std::sync::Arc;

use crossflux::Job;
use crossflux::reactor::{BuiltIn, Load, Wake};
use crossflux::sync::Mutex;
use pyo3::prelude::*;

use crate::calls::call;
use crate::environment::interruptible;
use crate::threads::runtime;

/// A scheduler that the user made.
#[pyclass(frozen, module = "crossflux")]
pub struct Scheduler(pub crossflux::Scheduler);

#[pymethods]
impl Scheduler {
    #[staticmethod]
    fn loops(name: &str, size: usize) -> Self {
        Self(runtime().new_loops(name, size))
    }

    #[staticmethod]
    fn pool(name: &str, threads: usize, queued: usize) -> Self {
        Self(runtime().new_pool(name, threads, queued))
    }

    /// `submit` is given a function to call. If it raises, or drops that function, the stream fails.
    #[staticmethod]
    fn executor(submit: Py<PyAny>) -> Self {
        Self(crossflux::Scheduler::from_executor(move |job| {
            Python::attach(|py| {
                let Ok(task) = Py::new(py, Task(Mutex::new(Some(job)))) else { return };
                if let Err(error) = call(py, &submit, &[task.as_any()]) {
                    task.get()
                        .take()
                        .into_iter()
                        .for_each(|job| job.reject(&format!("refused a task: {error}")));
                }
            });
        }))
    }

    #[getter]
    fn id(&self) -> i64 {
        self.0.id()
    }

    fn dispose(&self) -> PyResult<()> {
        interruptible(|| self.0.dispose())
    }

    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

#[pyfunction]
pub fn cores() -> usize {
    crossflux::reactor::Runtime::cores()
}

#[pyclass(frozen, module = "crossflux")]
struct Task(Mutex<Option<Job>>);

#[pymethods]
impl Task {
    fn __call__(&self) -> PyResult<()> {
        interruptible(|| self.take().into_iter().for_each(Job::run))
    }
}

impl Task {
    fn take(&self) -> Option<Job> {
        self.0.lock().take()
    }
}

/// An executor drops tasks under its own lock, and the stream that fails may submit another. So a worker fails it.
impl Drop for Task {
    fn drop(&mut self) {
        let Some(job) = self.take() else { return };
        if let Ok(Some(worker)) = runtime().shared(BuiltIn::BoundedElastic).worker(None, Load::Light) {
            worker.job(Arc::new(Dropped(Mutex::new(Some(job)))), 0).dispatch();
        }
    }
}

struct Dropped(Mutex<Option<Job>>);

impl Wake for Dropped {
    fn wake(self: Arc<Self>, _: u64) {
        let job = self.0.lock().take();
        job.into_iter().for_each(|job| job.reject("dropped a task without running it"));
    }
}
