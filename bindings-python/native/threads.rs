//! The loop threads, which stop before the interpreter shuts down, and are gone after a fork.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossflux::reactor::{Loop, LoopGroup};
use parking_lot::Mutex;
use pyo3::prelude::*;

/// How long the exit waits for callbacks. One that is blocked must not keep the process alive.
const GRACE: Duration = Duration::from_millis(500);

// Only attached threads take these locks, so neither is held at a fork.
static LOOPS: Mutex<Option<Arc<LoopGroup>>> = Mutex::new(None);
static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

fn loops() -> Arc<LoopGroup> {
    LOOPS.lock().get_or_insert_with(|| Arc::new(LoopGroup::new(spawn))).clone()
}

fn spawn(name: String, event_loop: Loop) -> io::Result<()> {
    // One thread state for the thread's whole life makes attaching cheap, and keeps `threading.local`.
    let run = move || {
        Python::attach(|py| {
            if let Err(error) = py.detach(|| event_loop.run()) {
                PyErr::from(error).write_unraisable(py, None);
            }
        });
    };
    THREADS.lock().push(thread::Builder::new().name(name).spawn(run)?);
    Ok(())
}

/// One of the loops that run on threads of ours, one per core.
pub fn parallel_loop() -> io::Result<Loop> {
    loops().next()
}

/// Runs at exit. No timer fires afterwards, and the callbacks that are running get a moment to finish.
#[pyfunction]
pub fn stop_threads(py: Python) {
    loops().stop();
    let threads = std::mem::take(&mut *THREADS.lock());
    let end = Instant::now() + GRACE;
    py.detach(|| {
        while !threads.iter().all(JoinHandle::is_finished) && Instant::now() < end {
            thread::sleep(Duration::from_millis(1));
        }
    });
}

/// Runs in the child of a fork, where the old loops have no threads and their locks may be held.
#[pyfunction]
pub fn forget_threads() {
    std::mem::forget((LOOPS.lock().take(), std::mem::take(&mut *THREADS.lock())));
}
