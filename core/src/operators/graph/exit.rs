use std::sync::Arc;

use super::on_board;
use crate::engine::{Context, End, Gate, Holding, Input, Mode, Stage};
use crate::monitor::{Board, Kind};
use crate::operators::Arguments;
use crate::operators::support::Stride;

/// The most that a node which notes checkpoints asks for at a time, since demand is never taken back.
const INSTALMENT: u64 = 1024;

/// Where a node reads an edge.
struct Exit {
    board: Arc<Board>,
    edge: usize,
    reported: u64,
    stride: Stride,
    /// Its node has to run empty now and then, to note a checkpoint.
    has_brake: bool,
    is_braking: bool,
    /// It holds the edge's end back until its node has dealt with what came before.
    settles: bool,
    upstream_done: bool,
}

pub fn exit(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, edge| {
        let reader = &board.layout.nodes[board.layout.edges[edge].to];
        let has_brake = reader.is_tracked && reader.kind != Kind::FeedSink;
        let settles = has_brake || reader.kind == Kind::SubscriberSink;
        let (reported, stride, is_braking, upstream_done) = Default::default();
        Exit { board, edge, reported, stride, has_brake, is_braking, settles, upstream_done }
    })
}

impl Exit {
    fn reader(&self) -> usize {
        self.board.layout.edges[self.edge].to
    }

    /// Returns how many elements have passed since it last did.
    fn report(&mut self, cx: &Context, is_wanted: bool) -> u64 {
        let seen = cx.seen(Input::Main);
        let count = seen - std::mem::replace(&mut self.reported, seen);
        self.board.report_exit(self.edge, count, is_wanted);
        count
    }
}

impl Stage for Exit {
    fn start(&mut self, cx: &mut Context) {
        if self.settles {
            cx.stand_sentinel();
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        let (seen, demand) = (cx.seen(Input::Main), cx.demand());
        self.stride.note(seen);
        let count = self.report(cx, demand > 0 && !self.upstream_done);
        if !self.has_brake {
            return cx.want(Input::Main, demand);
        }
        let wish = demand.min(self.stride.left(seen)).min(INSTALMENT);
        let allowed = self.board.allow(self.reader(), count, seen + wish).saturating_sub(seen).min(wish);
        self.is_braking = allowed < wish;
        cx.want(Input::Main, allowed);
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let left = self.stride.left(cx.seen(input));
        Gate::new(Mode::Pass, if self.has_brake { left.min(cx.outstanding(input).max(1)) } else { left })
    }

    fn on_rest(&mut self, cx: &mut Context, holding: Holding) {
        if holding == Holding::Nothing {
            self.board.checkpoint(self.reader());
        }
        match holding {
            Holding::Briefly => {}
            _ if self.upstream_done => {
                self.board.report_end(self.reader());
                cx.complete();
            }
            Holding::Nothing if std::mem::take(&mut self.is_braking) => cx.wake(),
            // One element at a time, until one of them completes the batch.
            Holding::UntilMore if self.is_braking && self.board.has_demand(self.reader()) => {
                cx.want(Input::Main, 1)
            }
            Holding::Nothing | Holding::UntilMore => {}
        }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.upstream_done = true;
        if self.settles { cx.wake() } else { cx.complete() }
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        self.report(cx, false);
        let restarts = self.board.layout.nodes[self.reader()].restarts;
        if end != End::Complete || restarts {
            self.board.release(self.edge, restarts);
        }
    }

    fn is_edge(&self) -> bool {
        true
    }
}
