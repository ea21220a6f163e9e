//! The library's threads, which stop before the interpreter shuts down, and are gone after a fork.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use crossflux::reactor::{Runtime, Threads};
use crossflux::sync::Mutex;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::calls::call;
use crate::host::{call_helper, helper};

/// How long the exit waits for callbacks. One that is blocked must not keep the process alive.
const GRACE: Duration = Duration::from_millis(500);

// Only attached threads take this lock, so it is not held at a fork.
static RUNTIME: Mutex<Option<&'static Runtime>> = Mutex::new(None);
static RUNNING: AtomicUsize = AtomicUsize::new(0);
static EXITING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_OURS: Cell<bool> = const { Cell::new(false) };
    /// The steps that streams have taken here.
    static STEPS: Cell<u32> = const { Cell::new(0) };
}

pub fn runtime() -> &'static Runtime {
    RUNTIME.lock().get_or_insert_with(|| {
        Box::leak(Box::new(Runtime::new(Some(Threads {
            spawn,
            parallel: false,
            warn,
            is_exiting: || false,
        }))))
    })
}

/// Whether this thread is one of the library's.
pub fn is_ours() -> bool {
    IS_OURS.get()
}

/// Makes it one, to which no Ctrl-C or exit is raised.
#[pyfunction]
pub fn adopt_thread() {
    IS_OURS.set(true);
}

/// What one of our threads does.
#[pyclass(frozen, module = "crossflux")]
struct Body(Mutex<Option<Box<dyn FnOnce() + Send>>>);

#[pymethods]
impl Body {
    fn __call__(&self, py: Python) {
        let Some(body) = self.0.lock().take() else { return };
        IS_OURS.set(true);
        py.detach(body);
        RUNNING.fetch_sub(1, SeqCst);
    }
}

/// The work gets a `threading.Thread`, so that it has a name and keeps its `threading.local`. Starting that waits
/// for the GIL, which the caller must not do under its locks, so a thread of Rust's does it.
fn spawn(name: String, body: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    let start = move || {
        Python::try_attach(|py| {
            let Ok(body) = Bound::new(py, Body(Mutex::new(Some(body)))) else { return };
            if call_helper(py, "start_thread", (name, &body)).is_err() {
                body.get().__call__(py);
            }
        });
        RUNNING.fetch_sub(1, SeqCst);
    };
    RUNNING.fetch_add(2, SeqCst);
    thread::Builder::new().spawn(start).map(drop).inspect_err(|_| _ = RUNNING.fetch_sub(2, SeqCst))
}

fn warn(message: &str) {
    Python::try_attach(|py| {
        call_helper(py, "warn", (message,)).err().map(|error| error.write_unraisable(py, None))
    });
}

/// PyO3 puts off the release of what a detached thread drops, until the library is next entered. When one of our
/// threads drops this, it has the main thread enter, so that an idle program keeps nothing of a stream that has ended.
pub struct Sweeper;

impl Drop for Sweeper {
    fn drop(&mut self) {
        static IS_DUE: AtomicBool = AtomicBool::new(false);
        extern "C" fn sweep(_: *mut c_void) -> c_int {
            IS_DUE.store(false, SeqCst);
            Python::try_attach(|_| ());
            0
        }
        if is_ours() && !EXITING.load(SeqCst) && !IS_DUE.swap(true, SeqCst) {
            // SAFETY: the interpreter is running, and this needs no attached thread.
            if unsafe { pyo3::ffi::Py_AddPendingCall(Some(sweep), std::ptr::null_mut()) } < 0 {
                IS_DUE.store(false, SeqCst);
            }
        }
    }
}

/// Called between a stream's steps: lets other threads have the GIL, and stops a thread of ours at exit.
///
/// It calls a Python function, where the interpreter hands the GIL to a thread that has asked for it. Releasing the
/// GIL here instead would start that thread's wait anew each time, so that it might never ask.
#[inline]
pub fn share_gil(py: Python) -> PyResult<()> {
    if !STEPS.replace(STEPS.get().wrapping_add(1)).is_multiple_of(32) {
        return Ok(());
    }
    if EXITING.load(SeqCst) && is_ours() {
        RUNNING.fetch_sub(1, SeqCst);
        py.detach(|| {
            loop {
                thread::park()
            }
        });
    }
    static NOTHING: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    call(py, NOTHING.get_or_try_init(py, || helper(py, "do_nothing").map(Bound::unbind))?, &[]).map(drop)
}

/// Runs at exit. No timer or task starts afterwards, and the callbacks that are running get a moment to finish.
#[pyfunction]
pub fn stop_threads(py: Python) {
    EXITING.store(true, SeqCst);
    runtime().halt();
    let end = Instant::now() + GRACE;
    py.detach(|| {
        while RUNNING.load(SeqCst) > 0 && Instant::now() < end {
            thread::sleep(Duration::from_millis(1));
        }
    });
}

/// Runs in the child of a fork, where the old schedulers have no threads and their locks may be held.
#[pyfunction]
pub fn forget_threads() {
    *RUNTIME.lock() = None;
    RUNNING.store(0, SeqCst);
    crossflux::Scheduler::forget_all();
}
