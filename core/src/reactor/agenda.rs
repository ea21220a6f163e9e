//! The part of a `Reactor` that every language shares. Hosts keep the callbacks, and know them by key.

use std::collections::HashMap;
use std::io;
#[cfg(unix)]
use std::os::fd::RawFd;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

use super::clock::next_on_grid;
use super::poller::{READABLE, WRITABLE};
use super::scheduler::Kind;
use super::{Clock, Hold, Loop, ManualClock, Scheduler, SystemClock, Timer, Wake, Worker};
use crate::sync::Mutex;

/// Why a callback is to be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Its time has come, and will not come again.
    Once,
    /// Its time has come, and will again.
    Again,
    /// Its descriptor is readable.
    Readable,
    /// Its descriptor is writable.
    Writable,
}

/// A loop that its owner drives, with the tasks and descriptors that are on it.
pub struct Agenda {
    event_loop: Loop,
    scheduler: Scheduler,
    /// The latest reading of the owner's time source, if there is one.
    clock: Option<Arc<ManualClock>>,
    entries: Mutex<HashMap<u64, Entry>>,
    /// The latest key of each descriptor number.
    owners: Mutex<HashMap<i32, u64>>,
    alarm: Arc<Alarm>,
    /// The descriptors that a wait has found ready.
    ready: Mutex<Vec<(u64, u64)>>,
    driven: AtomicBool,
    stopping: Arc<Stopping>,
    polls: AtomicBool,
    embedded: AtomicBool,
}

#[derive(Clone, Copy)]
enum Entry {
    Deferred,
    Timed(Timer, Option<Duration>),
    #[cfg(unix)]
    Descriptor(RawFd, u64),
}

/// The key of the timer or the job that has just run.
#[derive(Default)]
struct Alarm(Mutex<Option<u64>>);

impl Wake for Alarm {
    fn wake(self: Arc<Self>, key: u64) {
        *self.0.lock() = Some(key);
    }
}

#[derive(Default)]
struct Stopping(AtomicBool);

impl Wake for Stopping {
    fn wake(self: Arc<Self>, _: u64) {
        self.0.store(true, Relaxed);
    }
}

impl Agenda {
    /// Makes one on the system's clock or, if it `is_told_time`, on what [`set_time`](Self::set_time) says.
    pub fn new(is_told_time: bool) -> Self {
        let clock = is_told_time.then(Arc::<ManualClock>::default);
        let source: Arc<dyn Clock> = match &clock {
            Some(told) => told.clone(),
            None => Arc::new(SystemClock::default()),
        };
        let event_loop = Loop::new(source, Hold::Everything).named("reactor");
        let scheduler = Scheduler::new("reactor", Kind::Owned(event_loop.clone()));
        let (entries, owners, alarm, ready, driven, stopping, polls, embedded) = Default::default();
        Self {
            event_loop,
            scheduler,
            clock,
            entries,
            owners,
            alarm,
            ready,
            driven,
            stopping,
            polls,
            embedded,
        }
    }

    /// Its loop.
    pub fn event_loop(&self) -> &Loop {
        &self.event_loop
    }

    /// The scheduler that runs streams on it.
    pub fn scheduler(&self) -> &Scheduler {
        &self.scheduler
    }

    /// Takes a reading of the owner's time source. One that goes back is ignored.
    pub fn set_time(&self, time: Duration) {
        self.clock.iter().for_each(|clock| clock.advance_to(time));
    }

    /// Makes `key` due at the next [`process`](Self::process).
    pub fn defer(&self, key: u64) {
        self.entries.lock().insert(key, Entry::Deferred);
        Worker::of_loop(self.event_loop.clone()).job(self.alarm.clone(), key).dispatch();
    }

    /// Makes `key` due after `delay` and, if it `repeats`, each `delay` from then on.
    pub fn schedule(&self, key: u64, delay: Duration, repeats: bool) {
        let deadline = self.event_loop.clock().now().saturating_add(delay);
        let mut entries = self.entries.lock();
        let timer = self.event_loop.set_timer(deadline, self.alarm.clone(), key);
        entries.insert(key, Entry::Timed(timer, repeats.then_some(delay)));
    }

    /// Forgets a task or a descriptor.
    pub fn cancel(&self, key: u64) {
        match self.entries.lock().remove(&key) {
            Some(Entry::Timed(timer, _)) => self.event_loop.cancel_timer(timer),
            #[cfg(unix)]
            Some(Entry::Descriptor(descriptor, _)) => {
                self.event_loop.poller().iter().for_each(|poller| poller.forget(descriptor));
            }
            _ => {}
        }
    }

    /// How long it is until something is due.
    pub fn time_left(&self) -> Option<Duration> {
        self.event_loop.next_deadline().map(|deadline| deadline.saturating_sub(self.event_loop.clock().now()))
    }

    /// Becomes its one driver, until [`release`](Self::release), or returns why not.
    pub fn acquire(&self) -> Result<(), &'static str> {
        let taken = "the reactor is being driven already: only one call of process or run may be under way";
        if self.driven.swap(true, Acquire) { Err(taken) } else { Ok(()) }
    }

    /// Stops being its driver.
    pub fn release(&self) {
        self.driven.store(false, Release);
    }

    /// Asks the current run to end or, if there is none, the next one, once it has run what is ready now.
    pub fn stop(&self) {
        if self.event_loop.is_current() {
            self.stopping.clone().wake(0);
        } else {
            Worker::of_loop(self.event_loop.clone()).job(self.stopping.clone(), 0).dispatch();
        }
    }

    /// Whether a run should end now. Each request ends one.
    pub fn take_stop(&self) -> bool {
        self.stopping.0.swap(false, Relaxed)
    }

    /// For its driver: sleeps until there is something to do, for at most `limit`.
    pub fn wait(&self, limit: Option<Duration>) -> io::Result<()> {
        let ready = self.event_loop.wait(limit)?;
        self.ready.lock().extend(ready);
        Ok(())
    }

    /// For its driver: runs what is ready now. `call` gets each key that is due, and nothing after other work.
    pub fn process(&self, mut call: impl FnMut(Option<(u64, Due)>)) -> io::Result<()> {
        let mut ready = std::mem::take(&mut *self.ready.lock());
        if ready.is_empty() && self.polls.load(Relaxed) {
            ready = self.event_loop.poller()?.poll(Some(Duration::ZERO))?;
        }
        #[cfg(unix)]
        for (key, found) in ready {
            self.event_loop.drive(|| self.event_loop.watched(|| self.handle(key, found, &mut call)));
        }
        self.event_loop.process_with(|| {
            let key = self.alarm.0.lock().take();
            call(key.and_then(|key| Some((key, self.take_due(key)?))));
        });
        self.tell_embedder()
    }

    fn take_due(&self, key: u64) -> Option<Due> {
        let mut entries = self.entries.lock();
        let Entry::Timed(timer, Some(period)) = entries.remove(&key)? else { return Some(Due::Once) };
        let next = next_on_grid(timer.deadline(), period, self.event_loop.clock().now());
        entries.insert(
            key,
            Entry::Timed(self.event_loop.set_timer(next, self.alarm.clone(), key), Some(period)),
        );
        Some(Due::Again)
    }

    /// Has the poller's descriptor turn readable for whatever the embedding loop cannot know of.
    fn tell_embedder(&self) -> io::Result<()> {
        if self.embedded.load(Relaxed) && self.event_loop.fall_asleep().is_none() {
            self.event_loop.poller()?.wake();
        }
        Ok(())
    }
}

#[cfg(unix)]
impl Agenda {
    /// A descriptor that turns readable when [`process`](Self::process) has work, or the next deadline moves up.
    pub fn fileno(&self) -> io::Result<RawFd> {
        let descriptor = self.event_loop.poller()?.fileno();
        self.polls.store(true, Relaxed);
        if !self.embedded.swap(true, Relaxed) {
            self.tell_embedder()?;
        }
        Ok(descriptor)
    }

    /// Makes `key` due at each [`process`](Self::process) that finds the descriptor ready.
    pub fn register(&self, key: u64, descriptor: RawFd, readable: bool, writable: bool) -> io::Result<()> {
        let wanted = u64::from(readable) * READABLE + u64::from(writable) * WRITABLE;
        if wanted == 0 {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "register: give on_readable, on_writable or both",
            ));
        }
        let mut entries = self.entries.lock();
        self.event_loop.poller()?.watch(descriptor, key, wanted, false).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AlreadyExists => "it is registered already; dispose of that first".into(),
                io::ErrorKind::PermissionDenied => "it is a regular file, which is always ready".into(),
                _ => error.to_string(),
            };
            io::Error::new(error.kind(), format!("register: cannot watch descriptor {descriptor}: {cause}"))
        })?;
        // An entry whose descriptor was closed must not disturb the one that has its number now.
        entries.insert(key, Entry::Descriptor(descriptor, wanted));
        let stale = self.owners.lock().insert(descriptor, key);
        stale.and_then(|stale| entries.remove(&stale));
        self.polls.store(true, Relaxed);
        Ok(())
    }

    fn handle(&self, key: u64, found: u64, call: &mut impl FnMut(Option<(u64, Due)>)) {
        let wants = |bit| matches!(self.entries.lock().get(&key), Some(Entry::Descriptor(_, wanted)) if wanted & bit != 0);
        for (bit, due) in [(READABLE, Due::Readable), (WRITABLE, Due::Writable)] {
            if found & bit != 0 && wants(bit) {
                call(Some((key, due)));
            }
        }
        // The poller reports changes, but a handler need not read all that there is.
        if let Some(Entry::Descriptor(descriptor, wanted)) = self.entries.lock().get(&key) {
            _ = self.event_loop.poller().and_then(|poller| poller.watch(*descriptor, key, *wanted, true));
        }
    }
}

impl Drop for Agenda {
    fn drop(&mut self) {
        drop(self.event_loop.close());
    }
}
