use std::collections::HashMap;
use std::io;
#[cfg(unix)]
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::environment::Rust;
use crate::kernel::{Environment, guard};
use crate::reactor::{Agenda, Due};
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind, Scheduler};

/// How long a run sleeps before it reads a time source of the user's again.
const CLOCK_INTERVAL: Duration = Duration::from_millis(50);

type Callback = Box<dyn FnMut(Due) + Send>;

/// How to make a [`Reactor`].
pub struct ReactorOptions {
    /// How long a promise may stay unsettled. The default is 30 s.
    pub timeout: Option<Duration>,
    /// The time source, in place of the system's monotonic clock.
    pub clock: Option<Box<dyn Fn() -> Duration + Send + Sync>>,
}

impl Default for ReactorOptions {
    fn default() -> Self {
        Self { timeout: Some(Duration::from_secs(30)), clock: None }
    }
}

/// An event loop that you drive. Its tasks, the callbacks of its promises, and the streams that those subscribe
/// to run on the thread that calls [`process`](Self::process) or [`run`](Self::run). Any thread may use a clone
/// of it for everything else. A task that panics is reported, and stops nothing.
///
/// ```
/// let reactor = crossflux::Reactor::new();
/// let (promise, stopper) = (reactor.promise(), reactor.clone());
/// promise.then(move |answer| {
///     assert_eq!(answer, 42);
///     stopper.stop();
/// });
/// std::thread::spawn(move || promise.resolve(42));
/// reactor.run()?;
/// # Ok::<(), crossflux::Error>(())
/// ```
#[derive(Clone)]
pub struct Reactor(pub(super) Arc<Inner>);

pub(super) struct Inner {
    pub options: ReactorOptions,
    pub environment: Box<dyn Environment>,
    agenda: Agenda,
    /// A callback is taken out while it runs.
    callbacks: Mutex<HashMap<u64, Option<Callback>>>,
    keys: AtomicU64,
}

/// A task or a registration on a [`Reactor`]. Dropping this does not stop it.
#[derive(Clone)]
pub struct Task(Weak<Inner>, u64);

impl Task {
    /// Stops it from running again.
    pub fn dispose(&self) {
        if let Some(reactor) = self.0.upgrade() {
            reactor.agenda.cancel(self.1);
            let callback = reactor.callbacks.lock().remove(&self.1);
            drop(callback);
        }
    }

    /// Whether it will not run again.
    pub fn is_disposed(&self) -> bool {
        self.0.upgrade().is_none_or(|reactor| !reactor.callbacks.lock().contains_key(&self.1))
    }
}

impl Default for Reactor {
    fn default() -> Self {
        Self::new()
    }
}

fn once(task: impl FnOnce() + Send + 'static) -> impl FnMut(Due) + Send {
    let mut task = Some(task);
    move |_| task.take().into_iter().for_each(|task| task())
}

impl Reactor {
    /// Makes one with the default options.
    pub fn new() -> Self {
        Self::new_with(ReactorOptions::default())
    }

    /// Makes one.
    pub fn new_with(options: ReactorOptions) -> Self {
        Self::for_host(options, Rust::capture())
    }

    #[doc(hidden)]
    pub fn for_host(options: ReactorOptions, environment: Box<dyn Environment>) -> Self {
        let (agenda, (callbacks, keys)) = (Agenda::new(options.clock.is_some()), Default::default());
        Self(Arc::new(Inner { options, environment, agenda, callbacks, keys }))
    }

    /// The scheduler that runs streams on it.
    pub fn scheduler(&self) -> &Scheduler {
        self.0.agenda.scheduler()
    }

    /// Runs `task` at the next [`process`](Self::process).
    pub fn defer_run(&self, task: impl FnOnce() + Send + 'static) -> Task {
        let added = self.add(once(task));
        self.0.agenda.defer(added.1);
        added
    }

    /// Runs `task` once `delay` has passed.
    pub fn run_task_after(&self, delay: Duration, task: impl FnOnce() + Send + 'static) -> Task {
        let added = self.add(once(task));
        self.agenda_now().schedule(added.1, delay, false);
        added
    }

    /// Runs `task` each `period`. Runs that were missed are not made up for.
    pub fn add_repeating_task(&self, period: Duration, mut task: impl FnMut() + Send + 'static) -> Task {
        let added = self.add(move |_| task());
        self.agenda_now().schedule(added.1, period, true);
        added
    }

    /// Runs what is ready now, and returns. What that makes ready waits for the next call.
    /// It fails if the reactor is being driven already.
    pub fn process(&self) -> Result<(), Error> {
        self.drive(|| self.run_ready())
    }

    /// Runs everything as it gets ready, until [`stop`](Self::stop). It fails if the reactor is being driven already.
    pub fn run(&self) -> Result<(), Error> {
        let Inner { agenda, environment, options, .. } = &*self.0;
        environment.runtime().watch(agenda.event_loop(), "of a Reactor");
        self.drive(|| {
            while !agenda.take_stop() {
                self.agenda_now().wait(options.clock.as_ref().map(|_| CLOCK_INTERVAL))?;
                self.run_ready()?;
            }
            Ok(())
        })
    }

    /// Makes [`run`](Self::run) return once it has run what is ready. With no run under way, the next one returns.
    pub fn stop(&self) {
        self.0.agenda.stop();
    }

    /// How long it is until something is due: zero if it is, and nothing if no task is pending.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.agenda_now().time_left()
    }

    fn agenda_now(&self) -> &Agenda {
        self.0.options.clock.iter().for_each(|clock| self.0.agenda.set_time(clock()));
        &self.0.agenda
    }

    fn add(&self, callback: impl FnMut(Due) + Send + 'static) -> Task {
        let key = self.0.keys.fetch_add(1, Relaxed);
        self.0.callbacks.lock().insert(key, Some(Box::new(callback)));
        Task(Arc::downgrade(&self.0), key)
    }

    fn drive(&self, body: impl FnOnce() -> io::Result<()>) -> Result<(), Error> {
        self.0.agenda.acquire().map_err(|message| Problem::new(ProblemKind::State, message))?;
        let _release = scopeguard::guard(&self.0.agenda, Agenda::release);
        body().map_err(|error| {
            Problem::new(ProblemKind::State, format!("the reactor cannot wait: {error}")).into()
        })
    }

    fn run_ready(&self) -> io::Result<()> {
        self.agenda_now().process(|due| due.into_iter().for_each(|(key, due)| self.call(key, due)))
    }

    fn call(&self, key: u64, due: Due) {
        let mut callbacks = self.0.callbacks.lock();
        let taken =
            if due == Due::Once { callbacks.remove(&key) } else { callbacks.get_mut(&key).map(Option::take) };
        drop(callbacks);
        let Some(mut callback) = taken.flatten() else { return };
        let called = guard(|| {
            callback(due);
            Ok(())
        });
        called.unwrap_or_else(|error| self.0.environment.report(error));
        let mut callback = Some(callback);
        if let Some(place) = self.0.callbacks.lock().get_mut(&key) {
            *place = callback.take();
        }
    }
}

#[cfg(unix)]
impl Reactor {
    /// A descriptor for another loop to watch. It turns readable when [`process`](Self::process) has work, or the
    /// [next deadline](Self::next_deadline) has moved up.
    pub fn fileno(&self) -> io::Result<RawFd> {
        self.0.agenda.fileno()
    }

    /// Calls each handler whenever the reactor finds `source` ready for it. Dispose of the result before `source`
    /// is closed. A descriptor can be registered once.
    pub fn register(
        &self,
        source: &impl AsRawFd,
        mut on_readable: Option<Box<dyn FnMut() + Send>>,
        mut on_writable: Option<Box<dyn FnMut() + Send>>,
    ) -> io::Result<Task> {
        let (readable, writable) = (on_readable.is_some(), on_writable.is_some());
        let added = self.add(move |due| {
            if due == Due::Readable { &mut on_readable } else { &mut on_writable }
                .iter_mut()
                .for_each(|handler| handler());
        });
        self.0
            .agenda
            .register(added.1, source.as_raw_fd(), readable, writable)
            .inspect_err(|_| added.dispose())?;
        Ok(added)
    }
}
