//! The asyncio tasks that run awaitables on one loop.
//!
//! A new task costs more than all else that an element does, so one that has finished takes the next awaitable if there
//! is one by then. Each awaitable has a context of its own, as it would in a task of its own.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossflux::sync::Mutex;
use pyo3::exceptions::asyncio::CancelledError;
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyStopIteration, PySystemExit};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{ffi, intern};

use crate::batch::Batch;
use crate::calls::{self, call, call_method};
use crate::environment::copy_context;

/// How long a task goes from one awaitable to the next before it lets the loop run.
const TURN: Duration = Duration::from_millis(5);

/// A coroutine, and whom it is run for.
pub struct Job {
    batch: Py<Batch>,
    coroutine: Py<PyAny>,
    context: Py<PyAny>,
}

impl Job {
    pub fn new(batch: &Bound<Batch>, coroutine: Py<PyAny>) -> PyResult<Self> {
        Ok(Self { batch: batch.clone().unbind(), coroutine, context: copy_context(batch.py())?.unbind() })
    }

    /// Keeps Python from warning that it was never awaited.
    fn close(&self, py: Python) -> PyResult<()> {
        self.in_context(py, || call_method(py, &self.coroutine, "close", &[])).map(drop)
    }

    fn abandon(self, py: Python) -> PyResult<()> {
        self.close(py).and(self.batch.get().abandon(py))
    }

    #[inline]
    fn in_context<R>(&self, py: Python, work: impl FnOnce() -> PyResult<R>) -> PyResult<R> {
        let check = |status| if status < 0 { Err(PyErr::fetch(py)) } else { Ok(()) };
        // SAFETY: the thread is attached, and the object is a context.
        check(unsafe { ffi::PyContext_Enter(self.context.as_ptr()) })?;
        let result = work();
        // SAFETY: as above.
        check(unsafe { ffi::PyContext_Exit(self.context.as_ptr()) }).and(result)
    }

    /// What it waits for next, or else its result.
    #[inline]
    fn resume<'py>(&self, py: Python<'py>, error: Option<PyErr>) -> PyResult<calls::Resumed<'py>> {
        self.in_context(py, || {
            let Some(error) = error else { return calls::send(py, &self.coroutine) };
            match call_method(py, &self.coroutine, "throw", &[error.into_value(py).as_any()]) {
                Err(end) if end.is_instance_of::<PyStopIteration>(py) => {
                    end.value(py).getattr("value").map(calls::Resumed::Returned)
                }
                thrown => thrown.map(calls::Resumed::Yielded),
            }
        })
    }
}

#[pyclass(frozen, module = "crossflux")]
pub struct Crew {
    queue: Mutex<Queue>,
    /// Makes the task that awaits a shift.
    spawn: Py<PyAny>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    /// How many shifts are about to look for a job.
    idle: usize,
    is_closed: bool,
}

impl Crew {
    /// Any thread may add a job. The loop's thread must then [staff](Self::staff) it.
    pub fn add(&self, py: Python, job: Job) -> PyResult<()> {
        let mut queue = self.queue.lock();
        if queue.is_closed {
            drop(queue);
            return job.abandon(py);
        }
        queue.jobs.push_back(job);
        Ok(())
    }
}

#[pymethods]
impl Crew {
    #[new]
    fn new(spawn: Py<PyAny>) -> Self {
        Self { queue: Mutex::default(), spawn }
    }

    /// Sees to it that each job has a task.
    pub fn staff(this: &Bound<Self>) -> PyResult<()> {
        let (py, crew) = (this.py(), this.get());
        loop {
            let mut queue = crew.queue.lock();
            if queue.jobs.len() <= queue.idle {
                return Ok(());
            }
            queue.idle += 1;
            drop(queue);
            let state = Mutex::new(State { task: None, job: None, is_idle: true });
            let shift = Bound::new(py, Shift { crew: this.clone().unbind(), state })?;
            let task = call(py, &crew.spawn, &[shift.as_any().as_unbound()])?;
            shift.get().state.lock().task = Some(task.unbind());
        }
    }

    /// Cancels the subscriptions of the jobs that wait, now or later.
    fn close(&self, py: Python) -> PyResult<()> {
        let closed =
            std::mem::replace(&mut *self.queue.lock(), Queue { is_closed: true, ..Queue::default() });
        closed.jobs.into_iter().map(|job| job.abandon(py)).fold(Ok(()), Result::and)
    }
}

/// What one task awaits: it runs jobs until there is none.
#[pyclass(frozen, module = "crossflux")]
struct Shift {
    crew: Py<Crew>,
    state: Mutex<State>,
}

struct State {
    task: Option<Py<PyAny>>,
    /// With its key among those of its batch that are running.
    job: Option<(Job, usize)>,
    /// It is counted as about to look for a job.
    is_idle: bool,
}

impl State {
    fn task(&self) -> PyResult<&Py<PyAny>> {
        self.task.as_ref().ok_or_else(|| PyRuntimeError::new_err("the task has ended"))
    }
}

impl Shift {
    /// Takes the next job that has not been cancelled, and returns whether there is one.
    fn take_job(&self, py: Python, state: &mut State) -> PyResult<bool> {
        loop {
            let mut queue = self.crew.get().queue.lock();
            let job = queue.jobs.pop_front();
            let key =
                job.as_ref().map(|job| Ok::<_, PyErr>(job.batch.get().enrol(state.task()?.clone_ref(py))));
            if !matches!(key, Some(Ok(None))) {
                (queue.idle, state.is_idle) = (queue.idle.saturating_sub(1), false);
            }
            drop(queue);
            match (job, key.transpose()?.flatten()) {
                (Some(job), None) => job.close(py)?,
                (job, key) => {
                    state.job = job.zip(key);
                    return Ok(state.job.is_some());
                }
            }
        }
    }

    /// Returns what the task is to wait for, or nothing at the end.
    fn resume(&self, py: Python, mut error: Option<PyErr>) -> PyResult<Option<Py<PyAny>>> {
        let mut state =
            self.state.try_lock().ok_or_else(|| PyRuntimeError::new_err("the task is running already"))?;
        let (mut finished, mut since) = (0_u32, None);
        loop {
            if state.job.is_none() && !error.take().map_or_else(|| self.take_job(py, &mut state), Err)? {
                return Ok(None);
            }
            let outcome = match state.job.as_ref().map(|(job, _)| job.resume(py, error.take())) {
                Some(Ok(calls::Resumed::Yielded(waiting))) => return Ok(Some(waiting.unbind())),
                Some(Ok(calls::Resumed::Returned(value))) => Ok(value.unbind()),
                Some(Err(error)) => Err(error),
                None => unreachable!("it has just taken a job"),
            };
            if !self.finish_job(py, &mut state, outcome)? {
                return Ok(None);
            }
            finished += 1;
            if finished % 16 == 2 && since.get_or_insert_with(Instant::now).elapsed() > TURN {
                return Ok(Some(py.None()));
            }
        }
    }

    /// Returns whether the task may go on. One that has been cancelled may still have that coming.
    fn finish_job(&self, py: Python, state: &mut State, outcome: PyResult<Py<PyAny>>) -> PyResult<bool> {
        let (job, key) = state.job.take().expect("it has a job");
        let batch = job.batch.get();
        let is_wanted = batch.dismiss(key);
        let goes_on = !state.task()?.bind(py).call_method0(intern!(py, "cancelling"))?.is_truthy()?;
        match outcome {
            Err(error)
                if error.is_instance_of::<PyKeyboardInterrupt>(py)
                    || error.is_instance_of::<PySystemExit>(py) =>
            {
                return batch.abandon(py).and(Err(error));
            }
            // Somebody else cancelled the task, as `asyncio.run` does with every one at its end.
            Err(error) if !goes_on && error.is_instance_of::<CancelledError>(py) => {
                if is_wanted {
                    batch.abandon(py)?;
                }
            }
            outcome => {
                state.is_idle = goes_on;
                self.crew.get().queue.lock().idle += usize::from(goes_on);
                batch.settle(py, outcome)?;
            }
        }
        Ok(goes_on)
    }
}

#[pymethods]
impl Shift {
    fn __await__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        self.resume(py, None)
    }

    #[pyo3(signature = (*given))]
    fn throw(&self, given: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
        self.resume(given.py(), Some(PyErr::from_value(given.get_item(0)?)))?
            .ok_or_else(|| PyStopIteration::new_err(()))
    }

    /// Its task has ended, or never will since the loop has closed.
    fn close(&self, py: Python) -> PyResult<()> {
        let Some(mut state) = self.state.try_lock() else { return Ok(()) };
        let State { job, is_idle, task: _task } =
            std::mem::replace(&mut *state, State { task: None, job: None, is_idle: false });
        drop(state);
        let mut queue = self.crew.get().queue.lock();
        queue.idle = queue.idle.saturating_sub(is_idle.into());
        let has_excess = is_idle && queue.jobs.len() > queue.idle;
        let orphan = queue.jobs.pop_front_if(|_| has_excess);
        drop(queue);
        let running = job.map(|(job, key)| (job.batch.get().dismiss(key), job).1);
        running.or(orphan).map_or(Ok(()), |job| job.abandon(py))
    }
}
