//! The awaitables of one link, or the one that feeds a sink from an async iterable.

use std::sync::OnceLock;

use crossflux::Error;
use crossflux::kernel::Bell;
use crossflux::kernel::links::{Outcome, Pending};
use crossflux::sync::Mutex;
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use slab::Slab;

use crate::asyncio::running_loop;
use crate::calls::{call, call_method};
use crate::crew::{Crew, Job};
use crate::environment::interruptible;
use crate::errors::{OrError, to_error};
use crate::host::{attached, call_helper, helper, is_coroutine};

#[pyclass(frozen, module = "crossflux")]
pub struct Batch {
    client: Client,
    place: OnceLock<Place>,
    state: Mutex<State>,
}

enum Client {
    Link(Bell),
    /// It has `give`, `fail` and `abandon`.
    Object(Py<PyAny>),
}

/// A `Guest` of the package's, and its parts.
struct Place {
    guest: Py<PyAny>,
    event_loop: Py<PyAny>,
    crew: Py<Crew>,
}

#[derive(Default)]
struct State {
    outcomes: Vec<Outcome<Py<PyAny>>>,
    /// The tasks and futures that a cancel goes to.
    running: Slab<Py<PyAny>>,
    is_cancelled: bool,
}

impl Batch {
    fn of(client: Client) -> Self {
        Self { client, place: OnceLock::new(), state: Mutex::default() }
    }

    fn place(&self, py: Python) -> PyResult<&Place> {
        if let Some(place) = self.place.get() {
            return Ok(place);
        }
        let guest = call(py, helper(py, "current_guest")?.as_unbound(), &[])?;
        let (event_loop, crew) =
            (guest.getattr("loop")?.unbind(), guest.getattr("crew")?.cast_into()?.unbind());
        let place = Place { guest: guest.unbind(), event_loop, crew };
        Ok(self.place.get_or_init(|| place))
    }

    pub fn settle(&self, py: Python, outcome: PyResult<Py<PyAny>>) -> PyResult<()> {
        let bell = match (&self.client, &outcome) {
            // Nobody is left to take what an awaitable raises while it cleans up.
            (_, Err(error)) if self.is_cancelled() => {
                return call_helper(py, "report_uncaught", (error.value(py),));
            }
            (Client::Link(bell), _) => bell,
            (Client::Object(client), Ok(value)) => {
                return call_method(py, client, "give", &[value]).map(drop);
            }
            (Client::Object(client), Err(error)) => {
                return call_method(py, client, "fail", &[error.clone_ref(py).into_value(py).as_any()])
                    .map(drop);
            }
        };
        let outcome = outcome
            .map(|value| Some(value).filter(|value| !value.is_none(py)))
            .map_err(|error| to_error(py, error));
        self.state.lock().outcomes.push(outcome);
        interruptible(|| bell.ring())
    }

    pub fn abandon(&self, py: Python) -> PyResult<()> {
        match &self.client {
            Client::Link(bell) => interruptible(|| bell.abandon()),
            Client::Object(client) => call_method(py, client, "abandon", &[]).map(drop),
        }
    }

    fn is_cancelled(&self) -> bool {
        self.state.lock().is_cancelled
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(client: Py<PyAny>) -> Self {
        Self::of(Client::Object(client))
    }

    /// Starts an awaitable soon, in a copy of the current context.
    fn launch(this: &Bound<Self>, awaitable: Bound<PyAny>) -> PyResult<()> {
        let py = this.py();
        if !is_coroutine(&awaitable) {
            return call_helper(py, "watch", (this, awaitable));
        }
        let place = this.get().place(py).inspect_err(|_| _ = awaitable.call_method0("close"))?;
        place.crew.get().add(py, Job::new(this, awaitable.unbind())?)?;
        if running_loop(py)?.is(&place.event_loop) {
            Crew::staff(place.crew.bind(py))
        } else {
            call_method(py, &place.guest, "wake", &[]).map(drop)
        }
    }

    /// Notes a task or a future that is running for it, and returns its key. It refuses once it has been cancelled.
    pub fn enrol(&self, running: Py<PyAny>) -> Option<usize> {
        let mut state = self.state.lock();
        if state.is_cancelled { None } else { Some(state.running.insert(running)) }
    }

    /// Forgets one, and returns whether its outcome is still wanted.
    pub fn dismiss(&self, key: usize) -> bool {
        let mut state = self.state.lock();
        let (_running, is_wanted) = (state.running.try_remove(key), !state.is_cancelled);
        drop(state);
        is_wanted
    }

    /// The one that has this key, unless it has finished.
    fn running(&self, py: Python, key: usize) -> Option<Py<PyAny>> {
        self.state.lock().running.get(key).map(|running| running.clone_ref(py))
    }

    fn give(&self, value: Bound<PyAny>) -> PyResult<()> {
        self.settle(value.py(), Ok(value.unbind()))
    }

    fn fail(&self, error: Bound<PyBaseException>) -> PyResult<()> {
        self.settle(error.py(), Err(PyErr::from_value(error.into_any())))
    }

    fn cancel(this: &Bound<Self>) -> PyResult<()> {
        let mut state = this.get().state.lock();
        state.is_cancelled = true;
        let keys: Vec<_> = state.running.iter().map(|(key, _)| key).collect();
        drop(state);
        if keys.is_empty() { Ok(()) } else { call_helper(this.py(), "cancel_running", (this, keys)) }
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        if let Client::Object(client) = &self.client { visit.call(client) } else { Ok(()) }
    }
}

pub struct Awaitables {
    batch: Py<Batch>,
    /// Empty, and kept for its memory.
    spare: Vec<Outcome<Py<PyAny>>>,
}

impl Pending for Awaitables {
    type Work = Py<PyAny>;
    type Item = Py<PyAny>;

    fn new(bell: Bell) -> Result<Self, Error> {
        let batch = Py::new(attached(), Batch::of(Client::Link(bell))).or_error(attached())?;
        Ok(Self { batch, spare: Vec::new() })
    }

    fn launch(&mut self, awaitable: Py<PyAny>) -> Option<Outcome<Py<PyAny>>> {
        let py = attached();
        Batch::launch(self.batch.bind(py), awaitable.into_bound(py)).or_error(py).err().map(Err)
    }

    fn collect(&mut self, take: impl FnMut(Outcome<Py<PyAny>>)) {
        std::mem::swap(&mut self.batch.get().state.lock().outcomes, &mut self.spare);
        self.spare.drain(..).for_each(take);
    }
}

impl Drop for Awaitables {
    fn drop(&mut self) {
        Python::try_attach(|py| {
            Batch::cancel(self.batch.bind(py)).err().map(|error| error.write_unraisable(py, None))
        });
    }
}
