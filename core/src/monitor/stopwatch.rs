//! Time, as the counters read it.

use std::sync::LazyLock;
use std::time::Duration;

use crate::reactor::{Clock, Hold, Loop, SystemClock};

/// The system's clock, or a test's.
#[derive(Clone, Default)]
pub struct Watch(Option<Loop>);

impl Watch {
    /// The one for a stream that was made on `home`.
    pub fn of(home: Option<&Loop>) -> Self {
        Self(home.filter(|home| home.hold() == Hold::Virtual).cloned())
    }

    /// Whether it is a test's.
    pub fn is_virtual(&self) -> bool {
        self.0.is_some()
    }

    /// The time since a fixed moment.
    pub fn now(&self) -> Duration {
        static SYSTEM: LazyLock<SystemClock> = LazyLock::new(SystemClock::default);
        self.0.as_ref().map_or_else(|| SYSTEM.now(), |home| home.clock().now())
    }
}

/// Adds up the time for which something holds.
#[derive(Default)]
pub(super) struct Stopwatch {
    total: Duration,
    since: Option<Duration>,
}

impl Stopwatch {
    pub fn set(&mut self, runs: bool, watch: &Watch) {
        if runs != self.runs() {
            let now = watch.now();
            (self.total, self.since) = (self.read(now), runs.then_some(now));
        }
    }

    pub fn runs(&self) -> bool {
        self.since.is_some()
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.total + self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
