//! Whether a node of a graph can do anything without being told to.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

/// What the islands of one node share.
#[derive(Default)]
pub struct Activity {
    moving: AtomicU64,
    starts: AtomicU64,
}

impl Activity {
    /// Nothing while any island moves. Two readings are equal only if none has moved between them.
    pub(super) fn stillness(&self) -> Option<u64> {
        let starts = self.starts.load(SeqCst);
        (self.moving.load(SeqCst) == 0).then_some(starts)
    }
}

/// One island's part in that. An island moves while it runs, and while a timer, a job or a producer may make it.
pub struct Motion {
    activity: Arc<Activity>,
    moves: bool,
}

impl Motion {
    /// For an island that is running, or about to.
    pub fn new(activity: Arc<Activity>) -> Self {
        let mut motion = Self { activity, moves: false };
        motion.set(true);
        motion
    }

    /// For an island that this one starts.
    pub fn offspring(&self) -> Self {
        Self::new(self.activity.clone())
    }

    /// Says whether the island moves.
    pub fn set(&mut self, moves: bool) {
        match (std::mem::replace(&mut self.moves, moves), moves) {
            (false, true) => {
                self.activity.moving.fetch_add(1, SeqCst);
                self.activity.starts.fetch_add(1, SeqCst);
            }
            (true, false) => _ = self.activity.moving.fetch_sub(1, SeqCst),
            _ => {}
        }
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.set(false);
    }
}
