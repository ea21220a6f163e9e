//! A loop that another event loop drives, by calling [`Loop::take_turn`].

use std::sync::Arc;
use std::time::Duration;

use super::{Hold, Loop, SystemClock};

/// That other event loop.
pub trait LoopHost: Send + Sync {
    /// Any thread asks for a turn as soon as may be.
    fn wake(&self);

    /// Whether this is its thread.
    fn is_here(&self) -> bool;
}

impl Loop {
    /// Makes a loop that keeps all the work which is started on it.
    pub fn hosted(host: impl LoopHost + 'static) -> Self {
        let event_loop =
            Self::with_host(Arc::new(SystemClock::default()), Hold::Everything, Some(Box::new(host)));
        event_loop.fall_asleep();
        event_loop
    }

    /// Runs what is ready. Returns how long it is until the next turn is due, unless only a wake can make it so.
    pub fn take_turn(&self) -> Option<Duration> {
        self.wake_up();
        self.process();
        Some(self.fall_asleep().unwrap_or_default()).filter(|left| *left < Duration::MAX)
    }
}
