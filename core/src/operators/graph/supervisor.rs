use std::sync::Arc;
use std::time::Duration;

use super::{on_board, state};
use crate::engine::{Context, End, ProblemKind, Stage};
use crate::monitor::{Board, NodeState, Suspicion};
use crate::operators::Arguments;

const PAUSE: Duration = Duration::from_millis(200);

/// Says when a run starts and ends, and fails one that is stuck.
struct Supervisor {
    board: Arc<Board>,
    suspicion: Suspicion,
    /// When the run began, if it is on a test's clock.
    virtual_start: Option<Duration>,
}

pub fn supervisor(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, _| Supervisor { board, suspicion: Suspicion::default(), virtual_start: None })
}

impl Supervisor {
    fn look_later(&self, cx: &mut Context) {
        let now = cx.now();
        // A test may skip years, and must not wait for five looks in each second of them.
        let age = self.virtual_start.filter(|_| !self.suspicion.is_growing()).map(|start| now - start);
        cx.set_timer(now + PAUSE.max(age.unwrap_or_default() / 4));
    }
}

impl Stage for Supervisor {
    fn start(&mut self, cx: &mut Context) {
        let watch = self.board.start(cx.home());
        self.virtual_start = watch.is_virtual().then(|| watch.now());
        if self.board.layout.may_jam {
            self.look_later(cx);
        }
    }

    fn on_timer(&mut self, cx: &mut Context) {
        match self.suspicion.look(&self.board) {
            Some(message) => cx.raise(ProblemKind::State, message),
            None => self.look_later(cx),
        }
    }

    fn closing(&mut self, _: &mut Context, end: End) {
        self.board.finish(state(end));
    }
}

/// A run that nothing can wake any more is dropped without an end.
impl Drop for Supervisor {
    fn drop(&mut self) {
        self.board.finish(NodeState::Cancelled);
    }
}
