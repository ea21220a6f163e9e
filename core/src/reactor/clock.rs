use std::time::{Duration, Instant};

use crate::sync::Mutex;

/// A source of time for a [`Loop`](super::Loop).
pub trait Clock: Send + Sync {
    /// The time since a fixed moment of the clock's choice. It never decreases.
    fn now(&self) -> Duration;
}

/// The operating system's monotonic clock, which a change of the wall clock does not move.
#[derive(Debug)]
pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// A clock that starts at zero and moves only when it is told to.
#[derive(Debug, Default)]
pub struct ManualClock(Mutex<Duration>);

impl ManualClock {
    /// Moves the clock to `time`, unless it is there or past it already.
    pub fn advance_to(&self, time: Duration) {
        let mut now = self.0.lock();
        *now = time.max(*now);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Duration {
        *self.0.lock()
    }
}

/// The first time after `now` that is a whole number of periods from `start`, so that missed ticks do not pile up.
pub fn next_on_grid(start: Duration, period: Duration, now: Duration) -> Duration {
    let into_period = now.saturating_sub(start).as_nanos().checked_rem(period.as_nanos());
    now.saturating_add(period) - Duration::from_nanos(into_period.unwrap_or(0) as u64)
}
