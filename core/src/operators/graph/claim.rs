use std::sync::Arc;

use super::on_board;
use crate::engine::{Context, Input, ProblemKind, Slot, Stage};
use crate::monitor::Board;
use crate::operators::Arguments;

/// Lets an edge have one subscriber at a time. A second would take elements from the first.
struct Claim {
    board: Arc<Board>,
    edge: usize,
}

pub fn claim(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, edge| Claim { board, edge })
}

impl Stage for Claim {
    fn start(&mut self, cx: &mut Context) {
        if !self.board.claim(self.edge) {
            let message = format!(
                "the edge {} was subscribed to twice. To use an input twice, use publish with a function. To retry, \
                 give the node a restart policy",
                self.board.layout.title(self.edge)
            );
            cx.raise(ProblemKind::State, message);
        }
    }

    /// Errors go to the graph, and not along edges. One comes here when the edge is closed before its reader is cancelled.
    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        if self.board.is_abandoned(self.edge) { cx.release(error) } else { cx.fail(error) }
    }

    fn is_edge(&self) -> bool {
        true
    }
}
