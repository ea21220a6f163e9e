use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::{Context, Input, UNBOUNDED};

/// Which elements a hub's fanout keeps. Positions count the elements that have come through the input.
#[derive(Default)]
pub struct History {
    /// How many of the latest a new reader gets, and for how long each.
    pub size: u64,
    pub ttl: Option<Duration>,
    /// When each of those came, if they expire.
    times: VecDeque<Duration>,
    /// The oldest that the fanout has, the oldest that has not expired, and the next to come.
    pub first: u64,
    floor: u64,
    pub seen: u64,
    /// How many the fanout has been told to keep.
    keep: u64,
}

impl History {
    pub fn new(size: u64) -> Self {
        Self { size, ..Self::default() }
    }

    /// Where a new reader starts.
    pub fn start(&self) -> u64 {
        self.floor.max(self.seen.saturating_sub(self.size))
    }

    pub fn lag(&self, slowest: Option<u64>) -> u64 {
        slowest.map_or(0, |position| self.seen - position)
    }

    /// Returns whether elements have come. Those that are `timed` come one at a time.
    pub fn note_arrivals(&mut self, cx: &mut Context, timed: bool) -> bool {
        let seen = cx.seen(Input::Main);
        if std::mem::replace(&mut self.seen, seen) == seen {
            return false;
        }
        self.first = self.first.max(seen.saturating_sub(self.keep));
        if timed && self.ttl.is_some() {
            self.times.push_back(cx.now());
            if self.times.len() as u64 > self.size {
                self.times.pop_front();
            }
            self.expire(cx);
        }
        true
    }

    pub fn is_stale(&self, cx: &mut Context, time: Duration) -> bool {
        self.ttl.is_some_and(|ttl| time.saturating_add(ttl) <= cx.now())
    }

    pub fn expire(&mut self, cx: &mut Context) {
        while self.times.front().is_some_and(|time| self.is_stale(cx, *time)) {
            self.times.pop_front();
            self.floor = self.seen - self.times.len() as u64;
        }
    }

    /// New readers get none of what has come so far.
    pub fn forget(&mut self) {
        self.floor = self.seen;
        self.times.clear();
    }

    /// Has the fanout keep what new readers and the `slowest` need, and no more. Returns whether that takes a step.
    pub fn trim(&mut self, cx: &mut Context, slowest: Option<u64>) -> bool {
        let needed = (self.seen - self.start()).max(self.lag(slowest));
        let excess = self.seen - self.first > needed;
        let keep = if excess { needed } else { slowest.map_or(self.size, |_| UNBOUNDED) };
        if std::mem::replace(&mut self.keep, keep) == keep && !excess {
            return false;
        }
        self.first = self.first.max(self.seen.saturating_sub(keep));
        cx.trim(keep);
        true
    }
}
