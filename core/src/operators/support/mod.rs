//! What several stages use.

mod inbox;

use std::time::Duration;

pub(super) use inbox::Inbox;

use crate::engine::{Context, Input};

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

    pub(super) fn duration(&self, position: usize) -> Option<Duration> {
        u64::try_from(self.numbers[position]).ok().map(Duration::from_nanos)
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
