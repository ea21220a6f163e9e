use super::support::Ending;
use super::{Arguments, PREFETCH};
use crate::engine::{Context, Gate, Input, Mode, ProblemKind, Stage, UNBOUNDED};

/// `take_last` and `single_or_empty`: it holds the latest elements until upstream has completed.
#[derive(Default)]
pub struct TakeLast {
    count: u64,
    /// It asks for nothing without demand.
    lazy: bool,
    /// One more than the count is an error.
    strict: bool,
    ending: Ending,
}

pub fn new(arguments: &Arguments) -> TakeLast {
    TakeLast { count: arguments.count(0), lazy: arguments.flag(1), ..TakeLast::default() }
}

pub fn only(_: &Arguments) -> TakeLast {
    TakeLast { count: 1, lazy: true, strict: true, ..TakeLast::default() }
}

impl Stage for TakeLast {
    fn poll(&mut self, cx: &mut Context) {
        let held = cx.held(Input::Main);
        if held > self.count && self.strict {
            cx.cancel(Input::Main);
            cx.raise(ProblemKind::OutOfRange, "single: the stream had more than one element");
        } else if held > self.count {
            cx.trim(self.count);
            cx.wake();
        } else if !self.ending.has_come() {
            cx.want(Input::Main, if self.lazy && cx.demand() == 0 { 0 } else { UNBOUNDED });
        } else if held == 0 {
            cx.complete();
        } else if cx.demand() > 0 {
            cx.run(held);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Hold, if self.strict { 2 - cx.held(input).min(1) } else { 4 * PREFETCH })
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.ending.note(cx, None);
        self.poll(cx);
    }
}
