use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crossbeam_utils::Backoff;

use super::directory::Directory;
use super::poller::Poller;
use super::timer_queue::{Timer, TimerQueue};
use super::watchdog::Pulse;
use super::{Clock, Job, LoopHost, SchedulerStats};
use crate::sync::{Mutex, MutexGuard};

/// How long a loop that has just run a job looks out for another before it sleeps. Waking a thread takes
/// about this long, and a stream that crosses threads would pay that for every batch.
const LINGER: Duration = Duration::from_micros(50);

/// What a timer or a job calls.
pub trait Wake: Send + Sync {
    /// Runs on the thread that drives the loop, with the token that the timer or the job was made with.
    fn wake(self: Arc<Self>, token: u64);

    /// Is called instead if the loop's host has gone.
    fn abandon(self: Arc<Self>) {}
}

/// What a loop has of the work that is started while it is the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Nothing, since the loop may be stopped at any time.
    Nothing,
    /// Its timers.
    Timers,
    /// All of it, until the user moves it.
    Everything,
    /// Its timers, and what it gives to any of the library's schedulers. Time is a test's.
    Virtual,
}

/// A handle to an event loop. Any thread may set and cancel its timers, and give it jobs.
#[derive(Clone)]
pub struct Loop(Arc<Shared>);

struct Shared {
    id: i64,
    clock: Arc<dyn Clock>,
    hold: Hold,
    host: Option<Box<dyn LoopHost>>,
    state: Mutex<State>,
    has_jobs: AtomicBool,
    has_own_thread: AtomicBool,
    poller: OnceLock<Poller>,
    pulse: OnceLock<Arc<Pulse>>,
    name: OnceLock<String>,
}

#[derive(Default)]
struct State {
    timers: TimerQueue<(Arc<dyn Wake>, u64)>,
    jobs: VecDeque<Job>,
    closed: bool,
    /// While somebody waits on the poller, or its host is away: when they would stop by themselves.
    asleep: Option<Duration>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        LOOPS.remove(self.id);
    }
}

static LOOPS: Directory<Shared> = Directory::new(0);

thread_local! {
    static CURRENT: RefCell<Option<Loop>> = const { RefCell::new(None) };
    static RUNNING: Cell<bool> = const { Cell::new(false) };
}

impl Loop {
    /// Makes a loop that nothing drives yet.
    pub fn new(clock: Arc<dyn Clock>, hold: Hold) -> Self {
        Self::with_host(clock, hold, None)
    }

    pub(super) fn with_host(clock: Arc<dyn Clock>, hold: Hold, host: Option<Box<dyn LoopHost>>) -> Self {
        let (state, has_jobs, has_own_thread, poller, pulse, name) = Default::default();
        let shared = Arc::new_cyclic(|shared| Shared {
            id: LOOPS.add(shared),
            clock,
            hold,
            host,
            state,
            has_jobs,
            has_own_thread,
            poller,
            pulse,
            name,
        });
        Self(shared)
    }

    /// What it can be [found](Self::find) by.
    pub fn id(&self) -> i64 {
        self.0.id
    }

    /// The loop that has this id, unless nothing refers to it any more.
    pub fn find(id: i64) -> Option<Self> {
        LOOPS.find(id).map(Self)
    }

    /// The loop that this thread is driving or has entered.
    pub fn current() -> Option<Self> {
        CURRENT.try_with(|current| current.borrow().clone()).ok().flatten()
    }

    /// Whether it is the [current](Self::current) loop, or this is the thread of its host.
    pub fn is_current(&self) -> bool {
        let is_this = |current: &Self| Arc::ptr_eq(&current.0, &self.0);
        CURRENT.try_with(|current| current.borrow().as_ref().is_some_and(is_this)).unwrap_or(false)
            || self.0.host.as_ref().is_some_and(|host| host.is_here())
    }

    /// Whether this thread is driving a loop, and so must not wait.
    pub fn owns_this_thread() -> bool {
        RUNNING.get()
    }

    /// Whether a thread [runs](Self::run) it. One that a host drives does not look at sockets.
    pub fn has_own_thread(&self) -> bool {
        self.0.has_own_thread.load(Relaxed)
    }

    /// Calls `body` with this loop as the current one.
    pub fn enter<R>(&self, body: impl FnOnce() -> R) -> R {
        let outer = CURRENT.replace((self.hold() != Hold::Nothing).then(|| self.clone()));
        let _restore = scopeguard::guard(outer, |outer| CURRENT.set(outer));
        body()
    }

    /// The loop's clock.
    pub fn clock(&self) -> &dyn Clock {
        &*self.0.clock
    }

    /// What it has of the work that is started on it.
    pub fn hold(&self) -> Hold {
        self.0.hold
    }

    /// Arranges for `target` to be woken with `token` once the clock reads `deadline`.
    pub fn set_timer(&self, deadline: Duration, target: Arc<dyn Wake>, token: u64) -> Timer {
        let mut state = self.0.state.lock();
        let timer = state.timers.insert(deadline, (target, token));
        let refused = if state.closed { state.timers.remove(timer) } else { None };
        self.wake_for(state, deadline);
        refused.filter(|_| self.is_hosted()).into_iter().for_each(|(target, _)| target.abandon());
        timer
    }

    /// Frees a timer at once. Nothing happens if it has fired.
    pub fn cancel_timer(&self, timer: Timer) {
        let removed = self.0.state.lock().timers.remove(timer);
        // The target may own host objects, which must not be dropped under the lock.
        drop(removed);
    }

    /// Queues a job. A loop that is closed gives it back.
    pub fn submit(&self, job: Job) -> Result<(), Job> {
        let mut state = self.0.state.lock();
        if state.closed {
            return Err(job);
        }
        state.jobs.push_back(job);
        self.0.has_jobs.store(true, Relaxed);
        self.wake_for(state, Duration::ZERO);
        Ok(())
    }

    pub(super) fn is_hosted(&self) -> bool {
        self.0.host.is_some()
    }

    pub(super) fn has_jobs(&self) -> bool {
        self.0.has_jobs.load(Relaxed)
    }

    fn wake_for(&self, mut state: MutexGuard<State>, deadline: Duration) {
        let asleep = state.asleep.take_if(|until| deadline < *until);
        drop(state);
        if let Some(poller) = asleep.and(self.0.poller.get()) {
            poller.wake();
        }
        if let Some(host) = asleep.and(self.0.host.as_ref()) {
            host.wake();
        }
    }

    /// For a loop whose host has gone: closes it, and tells the target of each timer and job, now and later.
    pub fn abandon(&self) {
        self.wake_up();
        let mut timers = std::mem::take(&mut self.0.state.lock().timers);
        self.close().into_iter().for_each(Job::abandon);
        while let Some((target, _)) = timers.first().and_then(|first| timers.remove(first)) {
            target.abandon();
        }
    }

    /// Makes [`run`](Self::run) return, frees every timer, and returns the jobs that will not run.
    /// A timer or a job keeps its target alive, and that may keep the loop alive.
    pub fn close(&self) -> VecDeque<Job> {
        let mut state = self.0.state.lock();
        let (_timers, jobs) = (std::mem::take(&mut state.timers), std::mem::take(&mut state.jobs));
        state.closed = true;
        self.wake_for(state, Duration::ZERO);
        jobs
    }

    /// Wakes its thread for nothing.
    pub(super) fn stir(&self) {
        self.wake_for(self.0.state.lock(), Duration::ZERO);
    }

    /// When it next has something to do. That is zero if it has a job.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.0.state.lock().next_deadline()
    }

    /// Fires the timers that are due, and then runs the jobs that are queued. Later ones wait for the next call.
    pub fn process(&self) {
        self.process_with(|| {});
    }

    /// Like [`process`](Self::process), and calls `after_each` as the last part of each timer and each job.
    /// Returns whether there was a job.
    pub fn process_with(&self, mut after_each: impl FnMut()) -> bool {
        let now = self.clock().now();
        let newest = self.0.state.lock().timers.serial;
        self.drive(|| {
            while let Some((target, token)) = self.take_due(now, newest) {
                self.watched(|| {
                    target.wake(token);
                    after_each();
                });
            }
            let queued = self.0.state.lock().jobs.len();
            for job in std::iter::from_fn(|| self.take_job()).take(queued) {
                self.watched(|| job.run_with(&mut after_each));
            }
            queued > 0
        })
    }

    /// Calls `body` as the loop's own work.
    pub(super) fn drive<R>(&self, body: impl FnOnce() -> R) -> R {
        let outer = RUNNING.replace(RUNNING.get() || self.hold() != Hold::Virtual);
        let _restore = scopeguard::guard(outer, |outer| RUNNING.set(outer));
        self.enter(body)
    }

    /// Calls `callback` under the eye of the watchdog, if the loop has one.
    pub(super) fn watched(&self, callback: impl FnOnce()) {
        let _beat = self.0.pulse.get().map(|pulse| pulse.beat());
        callback();
    }

    pub(super) fn watch_with(&self, pulse: impl FnOnce() -> Arc<Pulse>) {
        self.0.pulse.get_or_init(pulse);
    }

    fn take_due(&self, now: Duration, newest: u64) -> Option<(Arc<dyn Wake>, u64)> {
        let mut state = self.0.state.lock();
        let due = state.timers.first().filter(|first| first.deadline() <= now && first.serial <= newest)?;
        state.timers.remove(due)
    }

    fn take_job(&self) -> Option<Job> {
        let mut state = self.0.state.lock();
        self.0.has_jobs.store(state.jobs.len() > 1, Relaxed);
        state.jobs.pop_front()
    }

    /// Drives the loop on this thread until it is [closed](Self::close). It sleeps while nothing is due.
    pub fn run(&self) -> io::Result<()> {
        let poller = self.poller()?;
        self.0.has_own_thread.store(true, Relaxed);
        while !self.0.state.lock().closed {
            let longest = || self.0.pulse.get().map_or(Duration::MAX, |pulse| pulse.longest_sleep());
            let had_job = self.process_with(|| {});
            if poller.has_sockets() {
                // They must get their turn, however much else there is to do.
                let left = self.fall_asleep().unwrap_or_default().min(longest());
                poller.poll_with((left < Duration::MAX).then_some(left), || self.wake_up())?;
                continue;
            }
            if had_job {
                let (start, backoff) = (Instant::now(), Backoff::new());
                while !self.0.has_jobs.load(Relaxed) && start.elapsed() < LINGER {
                    backoff.snooze();
                }
            }
            if !self.0.has_jobs.load(Relaxed) {
                self.wait(Some(longest()))?;
            }
        }
        Ok(())
    }

    pub(super) fn poller(&self) -> io::Result<&Poller> {
        if let Some(poller) = self.0.poller.get() {
            return Ok(poller);
        }
        let poller = Poller::new()?;
        Ok(self.0.poller.get_or_init(|| poller))
    }

    /// Has the poller woken by anything that comes before the next deadline. Returns how long that is
    /// from now, or nothing if there is work already.
    pub(super) fn fall_asleep(&self) -> Option<Duration> {
        let now = self.clock().now();
        let mut state = self.0.state.lock();
        let until = state.next_deadline().unwrap_or(Duration::MAX);
        state.asleep = (!state.closed && until > now).then_some(until);
        state.asleep.map(|until| if until == Duration::MAX { until } else { until - now })
    }

    /// Sleeps until there is something to do, for at most `limit`. Returns the descriptors that became ready.
    pub(super) fn wait(&self, limit: Option<Duration>) -> io::Result<Vec<(u64, u64)>> {
        let poller = self.poller()?;
        let Some(left) = self.fall_asleep() else { return Ok(Vec::new()) };
        let left = limit.map_or(left, |limit| limit.min(left));
        poller.poll_with((left < Duration::MAX).then_some(left), || self.wake_up())
    }

    pub(super) fn wake_up(&self) {
        self.0.state.lock().asleep = None;
    }
}

/// For those who watch.
impl Loop {
    /// Has it appear in the statistics, under this name.
    pub fn named(self, name: &str) -> Self {
        self.0.name.get_or_init(|| name.into());
        self
    }

    /// How each loop of the process stands.
    pub(super) fn all_stats() -> impl Iterator<Item = SchedulerStats> {
        LOOPS.all().into_iter().filter_map(|shared| {
            let (name, now) = (shared.name.get()?.clone(), shared.clock.now());
            let state = shared.state.lock();
            let overdue = state.timers.first().map(|first| now.saturating_sub(first.deadline()));
            let lag = state.jobs.front().map(Job::age).max(overdue).unwrap_or_default();
            (!state.closed).then(|| SchedulerStats { name, threads: 1, queued: state.jobs.len(), lag })
        })
    }
}

impl State {
    fn next_deadline(&self) -> Option<Duration> {
        if self.jobs.is_empty() { self.timers.first().map(Timer::deadline) } else { Some(Duration::ZERO) }
    }
}
