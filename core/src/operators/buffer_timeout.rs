use std::time::Duration;

use super::support::Ending;
use super::{Arguments, BUFFER_LIMIT};
use crate::engine::{Context, Gate, Holding, Input, Mode, Operand, Slot, Stage, UNBOUNDED, is_unbounded};

const BOUNDARY: u8 = 0;

/// Emits the link's list when it is full, when its time is up or, with no timeout, when a boundary emits.
#[derive(Default)]
pub struct BufferTimeout {
    size: u64,
    timeout: Option<Duration>,
    /// How many elements have been emitted, and how many boundaries have come.
    flushed: u64,
    ticks: u64,
    timed: bool,
    due: bool,
    ending: Ending,
}

pub fn new(arguments: &Arguments) -> BufferTimeout {
    BufferTimeout { size: arguments.count(0), timeout: arguments.duration(1), ..BufferTimeout::default() }
}

pub fn by_boundary(_: &Arguments) -> BufferTimeout {
    BufferTimeout { size: BUFFER_LIMIT, ..BufferTimeout::default() }
}

impl BufferTimeout {
    fn length(&self, cx: &Context) -> u64 {
        cx.seen(Input::Main) - self.flushed
    }

    fn end(&mut self, cx: &mut Context, error: Option<Slot>) {
        self.ending.note(cx, error);
        [Input::Main, Input::Side].into_iter().for_each(|input| cx.cancel(input));
        self.poll(cx);
    }
}

impl Stage for BufferTimeout {
    fn start(&mut self, cx: &mut Context) {
        if self.timeout.is_none() {
            cx.want(Input::Side, UNBOUNDED);
            cx.open(Operand::Argument(BOUNDARY), Input::Side);
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        let length = self.length(cx);
        let ticked = std::mem::replace(&mut self.ticks, cx.seen(Input::Side)) < self.ticks;
        self.due |= length > 0
            && (ticked || self.ending.has_come() || (length == self.size && self.timeout.is_some()));
        if self.due && cx.demand() > 0 {
            (self.flushed, self.due, self.timed) = (self.flushed + length, false, false);
            cx.cancel_timer();
            return cx.run(1);
        }
        if self.ending.has_come() {
            if length == 0 {
                self.ending.pass_on(cx);
            }
            return;
        }
        match self.timeout {
            Some(timeout) if length > 0 && !std::mem::replace(&mut self.timed, true) => {
                let deadline = cx.now() + timeout;
                cx.set_timer(deadline);
            }
            Some(_) if is_unbounded(cx.demand()) => return cx.want(Input::Main, UNBOUNDED),
            Some(_) if length == 0 && cx.demand() == 0 => return,
            _ => {}
        }
        cx.want(Input::Main, self.size - length);
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        match (input, self.length(cx)) {
            (Input::Side, _) => Gate::new(Mode::Drop, 1),
            (_, 0) if self.timeout.is_some() => Gate::new(Mode::Hold, 1),
            (_, length) => Gate::new(Mode::Hold, self.size - length),
        }
    }

    fn holding(&self, cx: &Context) -> Holding {
        match self.length(cx) {
            0 => Holding::Nothing,
            _ if self.due => Holding::Briefly,
            _ => Holding::UntilMore,
        }
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.due = true;
        cx.wake();
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.end(cx, None);
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.end(cx, Some(error));
    }
}
