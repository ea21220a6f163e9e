use std::sync::Arc;

use super::on_board;
use crate::engine::{Context, End, Gate, Input, Mode, Stage, UNBOUNDED};
use crate::monitor::Board;
use crate::operators::Arguments;

/// Where elements go into the buffer of an edge, whose room is this node's demand.
struct Entry {
    board: Arc<Board>,
    edge: usize,
    drops: bool,
}

pub fn entry(arguments: &Arguments) -> Box<dyn Stage> {
    on_board(arguments, |board, edge| Entry { drops: board.layout.edges[edge].drops, board, edge })
}

impl Entry {
    fn report(&self, cx: &Context, room: u64, has_ended: bool) {
        let dropped = cx.dropped(Input::Main);
        self.board.report_entry(self.edge, [cx.seen(Input::Main) - dropped, dropped], room, has_ended);
    }
}

impl Stage for Entry {
    fn poll(&mut self, cx: &mut Context) {
        self.report(cx, cx.demand(), false);
        if !self.drops {
            cx.want(Input::Main, cx.demand());
        } else if !cx.awaits_first_request() {
            cx.want(Input::Main, UNBOUNDED);
        }
    }

    fn gate(&self, cx: &Context, _: Input) -> Gate {
        match cx.demand() {
            0 if self.drops => Gate::new(Mode::Drop, if cx.is_arming() { 1 } else { UNBOUNDED }),
            room => Gate::new(Mode::Pass, room.max(1)),
        }
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.report(cx, 0, true);
    }
}
