//! How far behind loops and pools are.

use std::time::Duration;

/// How one loop or one pool stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchedulerStats {
    /// That of a pool, or of a loop's thread. A loop that you drive is `reactor`, `asyncio` or `node`.
    pub name: String,
    /// How many threads it has.
    pub threads: usize,
    /// How many tasks are waiting.
    pub queued: usize,
    /// For how long the oldest of them has waited, or a timer has been overdue.
    pub lag: Duration,
}
