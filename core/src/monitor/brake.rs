//! When a node that is never empty by itself has to stop taking elements, so that it can note a checkpoint.

use std::time::Duration;

/// A checkpoint is due after this many elements, or after this long.
const ELEMENTS: u64 = 1024;
const TIME: Duration = Duration::from_millis(100);
/// But a node runs freely for this many times as long as it last took to run empty, up to the limit.
const FREE_RUN: u32 = 9;
const LONGEST_FREE_RUN: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Brake {
    /// When the first element since the last checkpoint was taken, and how many have been.
    start: Option<Duration>,
    taken: u64,
    free_run: Duration,
    on_since: Option<Duration>,
    /// The most that any input has been asked for, in all.
    pub furthest: u64,
}

impl Brake {
    /// Says that the node has taken `count` more elements, and returns whether the brake is on.
    pub fn note(&mut self, count: u64, now: Duration) -> bool {
        self.taken += count;
        if self.taken > 0 {
            let age = now.saturating_sub(*self.start.get_or_insert(now));
            if age >= self.free_run && (self.taken >= ELEMENTS || age >= TIME) {
                self.on_since.get_or_insert(now);
            }
        }
        self.on_since.is_some()
    }

    /// Says that the node is empty.
    pub fn release(&mut self, now: Duration) {
        if let Some(since) = self.on_since.take() {
            self.free_run = (now.saturating_sub(since) * FREE_RUN).min(LONGEST_FREE_RUN);
        }
        (self.start, self.taken) = (None, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_spends_a_tenth_of_its_time_running_empty() {
        let (mut brake, at) = (Brake::default(), Duration::from_millis);
        assert!(!brake.note(0, at(0)) && !brake.note(1, at(500)) && !brake.note(1, at(599)));
        assert!(brake.note(0, at(600)));
        brake.release(at(700));
        assert!(!brake.note(5000, at(700)) && !brake.note(1, at(1599)));
        assert!(brake.note(1, at(1600)));
        brake.release(at(1600));
        assert!(!brake.note(1023, at(1600)) && brake.note(1, at(1600)));
    }
}
