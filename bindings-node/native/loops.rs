//! The loops that JavaScript drives, and the schedulers. Times are in milliseconds, and durations in nanoseconds.

use std::sync::Arc;
use std::time::Duration;

use crossflux::reactor::{self, Due, Hold, Loop, SystemClock};
use crossflux::testing::VirtualClock;
use napi::bindgen_prelude::{FnArgs, Function};
use napi::{Error, Result};
use napi_derive::napi;

use crate::wakes::{Fire, call, pass_on};
use crate::{RUNTIME, STATE};

fn milliseconds(duration: Option<Duration>) -> f64 {
    duration.map_or(f64::INFINITY, |duration| duration.as_secs_f64() * 1e3)
}

fn duration(nanoseconds: f64) -> Duration {
    Duration::from_nanos(nanoseconds as u64)
}

pub(crate) fn next_deadline(event_loop: &Loop) -> f64 {
    milliseconds(event_loop.next_deadline())
}

/// What a step knows a loop by.
struct Handle(u32);

impl Handle {
    fn new(event_loop: &Loop) -> Self {
        Self(STATE.with_borrow_mut(|state| state.loops.insert(event_loop.clone())) as u32)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        _ = STATE.try_with(|state| state.borrow_mut().loops.try_remove(self.0 as usize));
    }
}

/// A loop that runs from one of Node's timers, or under a virtual clock.
#[napi]
pub struct Timers {
    handle: Handle,
    event_loop: Loop,
    virtual_clock: Option<VirtualClock>,
}

#[napi]
impl Timers {
    /// Makes a loop on the system's clock or on a virtual one.
    #[napi(constructor, catch_unwind)]
    pub fn new(is_virtual: bool) -> Self {
        let virtual_clock = is_virtual.then(VirtualClock::new);
        let system = || Loop::new(Arc::new(SystemClock::default()), Hold::Timers).named("node");
        let event_loop = virtual_clock.as_ref().map_or_else(system, |clock| clock.event_loop().clone());
        Self { handle: Handle::new(&event_loop), event_loop, virtual_clock }
    }

    /// What a session is opened on.
    #[napi(getter)]
    pub fn handle(&self) -> u32 {
        self.handle.0
    }

    /// The clock.
    #[napi(catch_unwind)]
    pub fn now(&self) -> f64 {
        milliseconds(Some(self.event_loop.clock().now()))
    }

    /// The nanoseconds until something is due.
    #[napi(catch_unwind)]
    pub fn time_left(&self) -> f64 {
        let left =
            |deadline: Duration| deadline.saturating_sub(self.event_loop.clock().now()).as_nanos() as f64;
        self.event_loop.next_deadline().map_or(f64::INFINITY, left)
    }

    /// Runs the timers that are due and the jobs, and returns the next deadline. A virtual clock first moves on by
    /// `nanoseconds`, deadline by deadline.
    #[napi(catch_unwind)]
    pub fn process(&self, nanoseconds: f64, fire: Fire) -> f64 {
        let mut may_call = true;
        let after_each = || may_call = may_call && pass_on(&fire);
        match &self.virtual_clock {
            Some(clock) => clock.advance_with(duration(nanoseconds), after_each),
            None => _ = self.event_loop.process_with(after_each),
        }
        next_deadline(&self.event_loop)
    }
}

/// A scheduler that the user made.
#[napi]
pub struct Scheduler(crossflux::Scheduler);

#[napi]
impl Scheduler {
    /// Makes one that runs each stream on the loop that it was made on.
    #[napi(constructor, catch_unwind)]
    pub fn new(name: String) -> Self {
        Self(RUNTIME.new_loops(&name, 1))
    }

    /// What a plan knows it by.
    #[napi(getter)]
    pub fn id(&self) -> i64 {
        self.0.id()
    }

    /// Has it reject jobs from now on.
    #[napi(catch_unwind)]
    pub fn dispose(&self) {
        self.0.dispose();
    }
}

/// The native half of a `Reactor`. `crossflux::reactor::Agenda` documents the methods.
#[napi]
pub struct Agenda(reactor::Agenda, Handle);

#[napi]
#[expect(missing_docs, reason = "see above")]
impl Agenda {
    #[napi(constructor, catch_unwind)]
    pub fn new(is_told_time: bool) -> Self {
        let agenda = reactor::Agenda::new(is_told_time);
        let handle = Handle::new(agenda.event_loop());
        Self(agenda, handle)
    }

    #[napi(getter)]
    pub fn handle(&self) -> u32 {
        self.1.0
    }

    #[napi(catch_unwind)]
    pub fn scheduler(&self) -> Scheduler {
        Scheduler(self.0.scheduler().clone())
    }

    #[napi(catch_unwind)]
    pub fn set_time(&self, nanoseconds: f64) {
        self.0.set_time(duration(nanoseconds));
    }

    #[napi(catch_unwind)]
    pub fn defer(&self, key: f64) {
        self.0.defer(key as u64);
    }

    #[napi(catch_unwind)]
    pub fn schedule(&self, key: f64, nanoseconds: f64, repeats: bool) {
        self.0.schedule(key as u64, duration(nanoseconds), repeats);
    }

    #[napi(catch_unwind)]
    pub fn cancel(&self, key: f64) {
        self.0.cancel(key as u64);
    }

    #[napi(catch_unwind)]
    pub fn time_left(&self) -> f64 {
        milliseconds(self.0.time_left())
    }

    #[napi(catch_unwind)]
    pub fn fileno(&self) -> Result<i32> {
        Ok(self.0.fileno()?)
    }

    #[napi(catch_unwind)]
    pub fn acquire(&self) -> Result<()> {
        self.0.acquire().map_err(Error::from_reason)
    }

    #[napi(catch_unwind)]
    pub fn release(&self) {
        self.0.release();
    }

    #[napi(catch_unwind)]
    pub fn stop(&self) {
        self.0.stop();
    }

    #[napi(catch_unwind)]
    pub fn take_stop(&self) -> bool {
        self.0.take_stop()
    }

    /// Calls `run` with each key that is due, and whether that is for the last time.
    #[napi(catch_unwind)]
    pub fn process(&self, fire: Fire, run: Function<FnArgs<(f64, bool)>, ()>) -> Result<()> {
        let mut may_call = true;
        let run = |(key, due)| call(&run, (key as f64, due == Due::Once).into());
        self.0.process(|due| may_call = may_call && due.map_or_else(|| pass_on(&fire), run))?;
        Ok(())
    }
}
