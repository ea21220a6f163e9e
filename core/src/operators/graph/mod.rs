//! The stages that report a running graph to its [`Board`]. Each step has the board's id, and that of a node or an edge.

mod claim;
mod entry;
mod exit;
mod node;
mod supervisor;

use std::sync::Arc;

pub use claim::claim;
pub use entry::entry;
pub use exit::exit;
pub use node::{failure, node, setback};
pub use supervisor::supervisor;

use super::Arguments;
use crate::engine::{Context, End, ProblemKind, Stage};
use crate::monitor::{Board, NodeState};

fn on_board<S: Stage + 'static>(
    arguments: &Arguments,
    make: impl FnOnce(Arc<Board>, usize) -> S,
) -> Box<dyn Stage> {
    match Board::find(arguments.numbers[0]) {
        Some(board) => Box::new(make(board, arguments.count(1) as usize)),
        None => Box::new(Stray),
    }
}

/// Stands for a stage whose run is over, or never began.
struct Stray;

impl Stage for Stray {
    fn start(&mut self, cx: &mut Context) {
        cx.raise(
            ProblemKind::State,
            "an input of a stage can be read only by that stage, while its graph runs",
        );
    }
}

fn state(end: End) -> NodeState {
    match end {
        End::Complete => NodeState::Completed,
        End::Error(_) => NodeState::Failed,
        End::Cancel => NodeState::Cancelled,
    }
}
