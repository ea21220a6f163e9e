use std::sync::Arc;

use super::{on_board, state};
use crate::engine::{Context, End, Gate, Input, Mode, Stage};
use crate::monitor::{Board, Motion, NodeState};
use crate::operators::Arguments;
use crate::operators::support::Stride;

/// Counts what a node emits.
struct Node {
    board: Arc<Board>,
    node: usize,
    stride: Stride,
}

pub fn node(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, node| Node { board, node, stride: Stride::default() })
}

impl Stage for Node {
    fn start(&mut self, cx: &mut Context) {
        cx.keep_count();
        if self.board.layout.may_jam && !self.board.layout.nodes[self.node].inputs.is_empty() {
            cx.report_motion(Motion::new(self.board.activity[self.node].clone()));
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        self.stride.note(cx.seen(Input::Main));
        self.board.report_node(self.node, cx.seen(Input::Main), cx.demand() > 0);
        cx.want(Input::Main, cx.demand());
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Pass, self.stride.left(cx.seen(input)))
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        self.board.report_node(self.node, cx.seen(Input::Main), false);
        self.board.end_node(self.node, state(end));
    }
}

/// Reports an error that passes.
struct Failure {
    board: Arc<Board>,
    node: usize,
    is_final: bool,
}

pub fn failure(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, node| Failure { board, node, is_final: true })
}

pub fn setback(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, node| Failure { board, node, is_final: false })
}

impl Stage for Failure {
    fn closing(&mut self, _: &mut Context, end: End) {
        match end {
            End::Error(_) if self.is_final => self.board.end_node(self.node, NodeState::Failed),
            End::Error(_) => self.board.report_setback(self.node),
            End::Complete | End::Cancel => {}
        }
    }
}
