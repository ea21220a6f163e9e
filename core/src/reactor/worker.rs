use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Hold, Loop, Scheduler, Wake};
use crate::sync::Mutex;

/// One user's place on a scheduler. On a scheduler of loops, it keeps to one of them.
#[derive(Clone)]
pub struct Worker(Arc<Place>);

struct Place {
    scheduler: Option<Scheduler>,
    event_loop: Option<Loop>,
    rejection: Mutex<Option<String>>,
}

thread_local! {
    /// The worker whose job this thread is running, and the id of its scheduler.
    static CURRENT: Cell<(usize, i64)> = const { Cell::new((0, -1)) };
}

impl Worker {
    pub(super) fn new(scheduler: Option<Scheduler>, event_loop: Option<Loop>) -> Self {
        Self(Arc::new(Place { scheduler, event_loop, rejection: Mutex::default() }))
    }

    /// The worker of everything that `event_loop` runs.
    pub fn of_loop(event_loop: Loop) -> Self {
        Self::new(None, Some(event_loop))
    }

    /// Calls `body` as part of one of its jobs.
    pub fn enter<R>(&self, body: impl FnOnce() -> R) -> R {
        let id = self.0.scheduler.as_ref().map_or(-1, Scheduler::id);
        let outer = CURRENT.replace((Arc::as_ptr(&self.0).addr(), id));
        let _restore = scopeguard::guard(outer, |outer| CURRENT.set(outer));
        body()
    }

    /// Whether this thread is running one of its jobs.
    pub fn is_current(&self) -> bool {
        match &*self.0 {
            Place { scheduler: None, event_loop: Some(event_loop), .. } => event_loop.is_current(),
            _ => CURRENT.get().0 == Arc::as_ptr(&self.0).addr(),
        }
    }

    /// Whether this thread is running any job of its scheduler.
    pub fn is_on_scheduler(&self) -> bool {
        self.0.scheduler.as_ref().map_or_else(|| self.is_current(), |own| own.id() == CURRENT.get().1)
    }

    /// Whether it is a place on a scheduler, and not [a whole loop](Self::of_loop).
    pub fn has_scheduler(&self) -> bool {
        self.0.scheduler.is_some()
    }

    /// Whether its job may wait actively for a moment: nothing else needs its thread, and others can run meanwhile.
    pub fn may_spin(&self) -> bool {
        let is_busy =
            self.event_loop().is_some_and(|place| place.hold() == Hold::Virtual || place.has_jobs());
        !is_busy && self.0.scheduler.as_ref().is_some_and(Scheduler::runs_in_parallel)
    }

    /// Whether its jobs get a thread of a pool.
    pub fn is_pooled(&self) -> bool {
        self.event_loop().is_none() && self.0.scheduler.as_ref().is_some_and(Scheduler::has_threads)
    }

    /// Whether its scheduler has been disposed.
    pub fn is_disposed(&self) -> bool {
        self.0.scheduler.as_ref().is_some_and(Scheduler::is_disposed)
    }

    /// Its loop, if it has one.
    pub fn event_loop(&self) -> Option<&Loop> {
        self.0.event_loop.as_ref()
    }

    /// A job that wakes `target` with `token`. If the scheduler refuses it, `target` is woken all the same,
    /// on some other thread, and finds the [rejection](Self::rejection).
    pub fn job(&self, target: Arc<dyn Wake>, token: u64) -> Job {
        Job { worker: self.clone(), target, token, since: Instant::now() }
    }

    /// Why one of its jobs was refused.
    pub fn rejection(&self) -> Option<String> {
        self.0.rejection.lock().clone()
    }
}

/// Something to be run by a scheduler.
#[must_use = "a job does nothing until it is dispatched or run"]
pub struct Job {
    worker: Worker,
    target: Arc<dyn Wake>,
    token: u64,
    since: Instant,
}

impl Job {
    /// Hands it to its scheduler, which may run it or reject it before this returns.
    pub fn dispatch(self) {
        match (self.worker.0.scheduler.clone(), self.worker.event_loop().cloned()) {
            (Some(scheduler), event_loop) => scheduler.submit(self, event_loop),
            (None, Some(event_loop)) => {
                event_loop
                    .submit(self)
                    .err()
                    .filter(|_| event_loop.is_hosted())
                    .into_iter()
                    .for_each(Self::abandon);
            }
            (None, None) => unreachable!("a worker has a scheduler or a loop"),
        }
    }

    pub(super) fn age(&self) -> Duration {
        self.since.elapsed()
    }

    pub(super) fn abandon(self) {
        self.target.abandon();
    }

    /// Runs it on this thread.
    pub fn run(self) {
        self.run_with(|| {});
    }

    pub(super) fn run_with(self, after: impl FnOnce()) {
        self.worker.enter(|| {
            self.target.wake(self.token);
            after();
        });
    }

    /// Whose job it is.
    #[doc(hidden)]
    pub fn worker(&self) -> &Worker {
        &self.worker
    }

    /// Whether the stream that made it has let go of its worker, and so has no work for it.
    pub(super) fn is_abandoned(&self) -> bool {
        Arc::strong_count(&self.worker.0) == 1
    }

    /// Fails the stream that it belongs to. The message is the scheduler's name, followed by `reason`.
    pub fn reject(self, reason: &str) {
        let Some(scheduler) = self.worker.0.scheduler.as_ref().filter(|scheduler| !scheduler.is_halted())
        else {
            return;
        };
        let name = scheduler.name();
        *self.worker.0.rejection.lock() = Some(format!("the scheduler {name} {reason}"));
        self.target.wake(self.token);
    }
}
