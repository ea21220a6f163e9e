use super::support::Backlog;
use super::{Arguments, PREFETCH};
use crate::engine::codes::BufferOverflowStrategy as Strategy;
use crate::engine::{
    Context, Control, Gate, Input, Keep, Mode, Operand, ProblemKind, Slot, Stage, UNBOUNDED,
};

/// Takes each element that is dropped.
const ON_OVERFLOW: u8 = 0;

/// Requests everything, and keeps up to `limit` elements for which downstream has no demand.
pub struct OnBackpressure {
    limit: u64,
    strategy: Strategy,
    tells: bool,
    upstream_done: bool,
    error: Option<Slot>,
    backlog: Backlog,
}

pub fn new(arguments: &Arguments) -> OnBackpressure {
    OnBackpressure {
        limit: arguments.count(0),
        strategy: Strategy::from_code(arguments.numbers[1].max(0)),
        tells: arguments.has(ON_OVERFLOW),
        upstream_done: false,
        error: None,
        backlog: Backlog::default(),
    }
}

impl OnBackpressure {
    fn shed(&mut self, cx: &mut Context) {
        match self.strategy {
            Strategy::DropOldest if !self.tells => {
                cx.trim(self.limit);
                cx.wake();
            }
            Strategy::DropOldest => cx.take(Input::Main, Control::TakeOldest),
            Strategy::DropLatest | Strategy::Error => cx.take(Input::Main, Control::TakeNewest),
        }
    }

    fn overflow(&self, cx: &mut Context) {
        let message = match self.limit {
            0 => "on_backpressure_error: an element came while there was no demand".into(),
            limit => format!(
                "on_backpressure_buffer: {limit} elements are waiting for demand, which is the limit. Raise \
                 max_size, or choose a strategy that drops"
            ),
        };
        cx.raise(ProblemKind::Overflow, message);
    }
}

impl Stage for OnBackpressure {
    fn start(&mut self, cx: &mut Context) {
        self.backlog = Backlog::of(cx);
    }

    fn poll(&mut self, cx: &mut Context) {
        self.backlog.report(cx);
        let held = cx.held(Input::Main);
        if held > self.limit {
            self.shed(cx);
        } else if held > 0 && cx.demand() > 0 {
            cx.run(held);
        } else if !self.upstream_done {
            if !cx.awaits_first_request() {
                cx.want(Input::Main, UNBOUNDED);
            }
        } else if held == 0 {
            cx.end(self.error);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let room = self.limit.saturating_sub(cx.held(input));
        match self.strategy {
            _ if cx.held(input) == 0 && cx.demand() > 0 => Gate::OPEN,
            _ if room > 0 => Gate::new(Mode::Hold, room),
            Strategy::DropLatest if !self.tells && !cx.discards() => Gate::new(Mode::Drop, UNBOUNDED),
            Strategy::DropOldest if !self.tells => Gate::new(Mode::Hold, PREFETCH),
            _ => Gate::new(Mode::Hold, 1),
        }
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, element: Slot) {
        if self.strategy == Strategy::Error {
            cx.cancel(Input::Main);
        }
        if self.tells {
            cx.call(ON_OVERFLOW, &[Operand::Slot(element)], Keep::Nothing);
        }
        cx.discard(element);
        if self.strategy == Strategy::Error { self.overflow(cx) } else { cx.wake() }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.upstream_done = true;
        cx.wake();
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        cx.keep_error(&mut self.error, error);
        self.on_complete(cx, input);
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.cancel(Input::Main);
        self.on_error(cx, Input::Main, error);
    }
}
