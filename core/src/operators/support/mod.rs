//! What several stages use.

mod awaited;
mod backlog;
mod cue;
mod ending;
mod groups;
mod history;
mod inbox;
mod intake;
mod line;
mod readers;
mod stride;

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub(super) use awaited::Awaited;
pub(super) use backlog::Backlog;
pub(super) use cue::Cue;
pub(super) use ending::Ending;
pub(super) use groups::Groups;
pub(super) use history::History;
pub(super) use inbox::Inbox;
pub(super) use intake::Intake;
pub(super) use line::Line;
pub(super) use readers::{Answer, Readers};
pub(super) use stride::Stride;

use super::Step;
use crate::engine::{Context, Input, Stage};
use crate::reactor::BuiltIn;

/// What the constructor of a stage returns.
pub(super) trait Boxed {
    fn boxed(self) -> Box<dyn Stage>;
}

impl<S: Stage + 'static> Boxed for S {
    fn boxed(self) -> Box<dyn Stage> {
        Box::new(self)
    }
}

impl Boxed for Box<dyn Stage> {
    fn boxed(self) -> Self {
        self
    }
}

/// What one of a step's objects is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Only the link uses it.
    Link,
    /// The stage calls it.
    Hook,
    /// The stage opens it.
    Plan,
    /// The stage fails with it.
    Error,
    /// The stage posts to it.
    Address,
    /// The step only keeps it alive, and has its id among its numbers.
    Scheduler,
}

/// The most elements that a buffer holds, unless the user says otherwise.
pub const BUFFER_LIMIT: u64 = 1 << 20;

/// How many elements an island asks of another at a time, unless the user says otherwise.
pub const PREFETCH: u64 = 256;

/// A number by which a hub knows a node of another island. Later ones are larger.
pub(super) fn new_id() -> i64 {
    static NEXT: AtomicI64 = AtomicI64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

/// The numbers that a step was built with, and which of its objects were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arguments {
    /// Counts, and durations in nanoseconds. One that was left out is -1.
    pub numbers: [i64; 2],
    /// Bit `n` is set if the object at position `n` was given.
    pub given: u8,
}

impl Arguments {
    pub(super) fn count(&self, position: usize) -> u64 {
        self.numbers[position].max(0).unsigned_abs()
    }

    pub(super) fn count_or(&self, position: usize, default: u64) -> u64 {
        u64::try_from(self.numbers[position]).unwrap_or(default)
    }

    pub(super) fn duration(&self, position: usize) -> Option<Duration> {
        u64::try_from(self.numbers[position]).ok().map(Duration::from_nanos)
    }

    pub(super) fn flag(&self, position: usize) -> bool {
        self.numbers[position] > 0
    }

    pub(super) fn has(&self, position: u8) -> bool {
        self.given & (1 << position) != 0
    }
}

/// Keeps up to `size` elements of an input in hand or on order. After the first request it asks for three
/// quarters at a time, so that requests are few, and their sum depends only on how many have been used.
pub(super) fn prefetch(cx: &mut Context, input: Input, size: u64) {
    let (outstanding, refill) = (cx.outstanding(input), size - size / 4);
    let room = size.saturating_sub(cx.held(input) + outstanding);
    cx.want(input, if cx.seen(input) == 0 { size } else { outstanding + room - room % refill });
}

impl Step {
    /// The id of the scheduler that the step moves its stream to, given its first number.
    pub fn moves_to(self, scheduler: i64) -> Option<i64> {
        (self.moves() && scheduler != BuiltIn::Immediate as i64).then_some(scheduler)
    }
}
