//! The engine for Node.js. Elements, callbacks and links stay in JavaScript, which drives each
//! subscription through [`step`]. Everything here belongs to one JavaScript thread.

use std::cell::{Cell, RefCell};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use crossflux::engine::{Surroundings, Tuning};
use crossflux::host::wire::{Session, Status};
use crossflux::reactor::{Loop, SystemClock, Wake};
use crossflux::testing::VirtualClock;
use napi::bindgen_prelude::{Float64ArraySlice, FnArgs, Function};
use napi::{Error, Result};
use napi_derive::napi;
use slab::Slab;

/// The words before the reports or the commands: a handle, and a length or a deadline.
const HEADER: usize = 2;

#[derive(Default)]
struct State {
    sessions: Slab<(Session, Loop)>,
    loops: Slab<Loop>,
    words: Vec<i64>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    /// The session and the token of the timer that has just fired.
    static FIRED: Cell<(usize, u64)> = const { Cell::new((0, 0)) };
}

/// JavaScript roots a subscription while it has a timer, so a timer needs only its handle.
struct Alarm(usize);

impl Wake for Alarm {
    fn wake(self: Arc<Self>, token: u64) {
        FIRED.set((self.0, token));
    }
}

impl Surroundings for Alarm {
    fn default_loop(&mut self) -> io::Result<Loop> {
        unreachable!("every session is opened on a loop")
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        Ok(Arc::new(Self(self.0)))
    }
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

fn next_deadline(event_loop: &Loop) -> f64 {
    event_loop.next_deadline().map_or(f64::INFINITY, milliseconds)
}

/// Exchanges reports for commands, in place.
///
/// The header is the session's handle, or the complement of a loop's to open one there, and the number of
/// words. In the reply it is the handle and, once the session rests or is over, its loop's next deadline.
#[napi(catch_unwind)]
pub fn step(mut buffer: Float64ArraySlice) {
    // SAFETY: no JavaScript runs during this call, so nothing else reads, writes or detaches the buffer.
    let (header, body) = unsafe { buffer.as_mut() }.split_at_mut(HEADER);
    STATE.with_borrow_mut(|State { sessions, loops, words }| {
        let handle = usize::try_from(header[0] as i64).unwrap_or_else(|_| {
            let home = &loops[!(header[0] as i64) as usize];
            sessions.insert((Session::new(Some(home.clone())), home.clone()))
        });
        words.clear();
        words.extend(body[..header[1] as usize].iter().map(|word| *word as i64));
        let (session, home) = &mut sessions[handle];
        let status = session.step(words, &mut Alarm(handle));
        body[..words.len()].iter_mut().zip(&*words).for_each(|(cell, word)| *cell = *word as f64);
        header[0] = handle as f64;
        if status != Status::Busy {
            header[1] = next_deadline(home);
        }
        if status == Status::Over {
            sessions.remove(handle);
        }
    });
}

/// The message of the error that a session has just ordered.
#[napi(catch_unwind)]
pub fn message(handle: u32) -> String {
    STATE.with_borrow(|state| state.sessions[handle as usize].0.message().to_owned())
}

/// Frees the session of a subscription that was collected before it ended.
#[napi(catch_unwind)]
pub fn abandon(handle: u32) {
    STATE.with_borrow_mut(|state| state.sessions.try_remove(handle as usize));
}

/// The most elements that one run takes from a source.
#[napi(catch_unwind)]
pub fn batch() -> u32 {
    Tuning::get().batch
}

/// A loop that JavaScript drives: from one of Node's timers, or under a virtual clock.
#[napi]
pub struct Timers {
    /// What [`step`] knows it by.
    #[napi(readonly)]
    pub handle: u32,
    event_loop: Loop,
    virtual_clock: Option<VirtualClock>,
}

#[napi]
impl Timers {
    /// Makes a loop on the system's clock or on a virtual one.
    #[napi(constructor, catch_unwind)]
    pub fn new(is_virtual: bool) -> Self {
        let virtual_clock = is_virtual.then(VirtualClock::new);
        let system = || Loop::new(Arc::new(SystemClock::default()));
        let event_loop = virtual_clock.as_ref().map_or_else(system, |clock| clock.event_loop().clone());
        let handle = STATE.with_borrow_mut(|state| state.loops.insert(event_loop.clone())) as u32;
        Self { handle, event_loop, virtual_clock }
    }

    /// The clock, in milliseconds.
    #[napi(catch_unwind)]
    pub fn now(&self) -> f64 {
        milliseconds(self.event_loop.clock().now())
    }

    /// Calls `fire` with the session and the token of each timer that is due, and returns the next deadline.
    /// A virtual clock first moves on by `nanoseconds`, deadline by deadline.
    #[napi(catch_unwind)]
    pub fn process(&self, nanoseconds: f64, fire: Function<FnArgs<(u32, f64)>, ()>) -> Result<f64> {
        let mut failure: Option<Error> = None;
        let after_each = || {
            let (handle, token) = FIRED.get();
            failure = failure.take().or(fire.call((handle as u32, token as f64).into()).err());
        };
        match &self.virtual_clock {
            Some(clock) => clock.advance_with(Duration::from_nanos(nanoseconds as u64), after_each),
            None => self.event_loop.process_with(after_each),
        }
        failure.map_or(Ok(next_deadline(&self.event_loop)), Err)
    }
}

impl Drop for Timers {
    fn drop(&mut self) {
        _ = STATE.try_with(|state| state.borrow_mut().loops.try_remove(self.handle as usize));
    }
}
