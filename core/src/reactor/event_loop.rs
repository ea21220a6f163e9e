use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::Clock;

/// What a timer calls when it is due.
pub trait Wake: Send + Sync {
    /// Runs on the thread that drives the loop, with the token that the timer was set with.
    fn wake(self: Arc<Self>, token: u64);
}

/// A pending timer. Timers fire in order of deadline, and then in the order in which they were set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timer {
    deadline: Duration,
    serial: u64,
}

impl Timer {
    /// When it is due.
    pub fn deadline(self) -> Duration {
        self.deadline
    }
}

/// A handle to an event loop. Any thread may set and cancel its timers.
#[derive(Clone)]
pub struct Loop(Arc<Shared>);

struct Shared {
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    timers: BTreeMap<Timer, (Arc<dyn Wake>, u64)>,
    serial: u64,
    stopped: bool,
    /// While the loop's thread sleeps: how to wake it, and when it would wake by itself.
    sleeper: Option<(Arc<mio::Waker>, Duration)>,
}

thread_local! {
    static CURRENT: RefCell<Option<Loop>> = const { RefCell::new(None) };
    static RUNNING: Cell<bool> = const { Cell::new(false) };
}

impl Loop {
    /// Makes a loop that nothing drives yet.
    pub fn new(clock: Arc<dyn Clock>) -> Self {
        Self(Arc::new(Shared { clock, state: Mutex::default() }))
    }

    /// The loop that this thread is driving or has entered.
    pub fn current() -> Option<Self> {
        CURRENT.try_with(|current| current.borrow().clone()).ok().flatten()
    }

    /// Whether it is the [current](Self::current) loop.
    pub fn is_current(&self) -> bool {
        Self::current().is_some_and(|current| Arc::ptr_eq(&current.0, &self.0))
    }

    /// Whether this thread is inside [`run`](Self::run), and so must not wait.
    pub fn owns_this_thread() -> bool {
        RUNNING.get()
    }

    /// Calls `body` with this loop as the current one.
    pub fn enter<R>(&self, body: impl FnOnce() -> R) -> R {
        struct Restore(Option<Loop>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        body()
    }

    /// The loop's clock.
    pub fn clock(&self) -> &dyn Clock {
        &*self.0.clock
    }

    /// Arranges for `target` to be woken with `token` once the clock reads `deadline`.
    pub fn set_timer(&self, deadline: Duration, target: Arc<dyn Wake>, token: u64) -> Timer {
        let mut state = self.0.state.lock();
        state.serial += 1;
        let timer = Timer { deadline, serial: state.serial };
        state.timers.insert(timer, (target, token));
        let sleeper = state.sleeper.take_if(|(_, until)| deadline < *until);
        drop(state);
        rouse(sleeper);
        timer
    }

    /// Frees a timer at once. Nothing happens if it has fired.
    pub fn cancel_timer(&self, timer: Timer) {
        let removed = self.0.state.lock().timers.remove(&timer);
        // The target may own host objects, which must not be dropped under the lock.
        drop(removed);
    }

    /// Frees every timer. A timer keeps its target alive, and that may keep the loop alive.
    pub fn clear(&self) {
        let timers = std::mem::take(&mut self.0.state.lock().timers);
        drop(timers);
    }

    /// When the earliest timer is due.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.0.state.lock().timers.keys().next().map(|timer| timer.deadline)
    }

    /// Fires the timers that are due. Those that they set wait for the next call.
    pub fn process(&self) {
        self.process_with(|| {});
    }

    /// Like [`process`](Self::process), and calls `after_each` once each timer has fired.
    pub fn process_with(&self, mut after_each: impl FnMut()) {
        let now = self.clock().now();
        let newest = self.0.state.lock().serial;
        self.enter(|| {
            while let Some((target, token)) = self.take_due(now, newest) {
                target.wake(token);
                after_each();
            }
        });
    }

    fn take_due(&self, now: Duration, newest: u64) -> Option<(Arc<dyn Wake>, u64)> {
        let mut state = self.0.state.lock();
        if state.stopped {
            return None;
        }
        let first = state.timers.first_entry()?;
        (first.key().deadline <= now && first.key().serial <= newest).then(|| first.remove())
    }

    /// Drives the loop on this thread until [`stop`](Self::stop). It sleeps while nothing is due.
    pub fn run(&self) -> io::Result<()> {
        let mut poll = mio::Poll::new()?;
        let waker = Arc::new(mio::Waker::new(poll.registry(), mio::Token(0))?);
        let mut events = mio::Events::with_capacity(1);
        let outer = RUNNING.replace(true);
        let result = loop {
            self.process();
            let mut state = self.0.state.lock();
            if state.stopped {
                break Ok(());
            }
            let until = state.timers.keys().next().map(|timer| timer.deadline);
            state.sleeper = Some((waker.clone(), until.unwrap_or(Duration::MAX)));
            drop(state);
            let polled = poll.poll(&mut events, until.map(|time| time.saturating_sub(self.clock().now())));
            self.0.state.lock().sleeper = None;
            if polled.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::Interrupted) {
                break polled;
            }
        };
        RUNNING.set(outer);
        result
    }

    /// Makes [`run`](Self::run) return after the timer that it is firing. No timer fires afterwards.
    pub fn stop(&self) {
        let mut state = self.0.state.lock();
        state.stopped = true;
        let sleeper = state.sleeper.take();
        drop(state);
        rouse(sleeper);
    }
}

fn rouse(sleeper: Option<(Arc<mio::Waker>, Duration)>) {
    if let Some((waker, _)) = sleeper {
        waker.wake().expect("a waker that is open can be written to");
    }
}
