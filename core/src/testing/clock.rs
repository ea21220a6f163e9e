//! Virtual time.

use std::sync::Arc;
use std::time::Duration;

use crate::reactor::{Clock, Hold, Loop, ManualClock};

/// A loop whose time moves only when the test says so. Each test has its own, so tests can run in parallel.
///
/// ```
/// use std::sync::mpsc;
/// use std::time::Duration;
/// use crossflux::{Mono, testing::VirtualClock};
///
/// let (clock, hour) = (VirtualClock::new(), Duration::from_secs(3600));
/// let (send, received) = mpsc::channel();
/// clock.run(|| Mono::delay(hour).subscribe(move |tick| send.send(tick).unwrap()));
/// clock.advance(hour);
/// assert_eq!(received.try_recv(), Ok(0));
/// ```
pub struct VirtualClock {
    clock: Arc<ManualClock>,
    event_loop: Loop,
}

impl Default for VirtualClock {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for VirtualClock {
    fn drop(&mut self) {
        drop(self.event_loop.close());
    }
}

impl VirtualClock {
    /// Makes a clock that reads zero.
    pub fn new() -> Self {
        let clock = Arc::new(ManualClock::default());
        Self { event_loop: Loop::new(clock.clone(), Hold::Virtual), clock }
    }

    /// Calls `body`. The subscriptions that it makes have their timers on this clock, and run on its loop in
    /// place of the library's threads.
    pub fn run<R>(&self, body: impl FnOnce() -> R) -> R {
        self.event_loop.enter(body)
    }

    /// The loop that it drives.
    #[doc(hidden)]
    pub fn event_loop(&self) -> &Loop {
        &self.event_loop
    }

    /// The time since the clock was made.
    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    /// Moves the clock on, and fires each timer on this thread with the clock at its deadline. What waits for a
    /// scheduler runs before the clock moves, so an advance of zero runs just that.
    pub fn advance(&self, duration: Duration) {
        self.advance_with(duration, || {});
    }

    /// Like [`advance`](Self::advance), and calls `after_each` once each timer has fired.
    #[doc(hidden)]
    pub fn advance_with(&self, duration: Duration, mut after_each: impl FnMut()) {
        let end = self.now().saturating_add(duration);
        while let Some(deadline) = self.event_loop.next_deadline().filter(|deadline| *deadline <= end) {
            self.clock.advance_to(deadline);
            self.event_loop.process_with(&mut after_each);
        }
        self.clock.advance_to(end);
    }
}
