use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Operand, ProblemKind, Slot, Stage};

const FALLBACK: u8 = 0;

pub struct Timeout {
    limit: Duration,
    has_fallback: bool,
    /// Absent while an element is being delivered, which does not count against upstream.
    deadline: Option<Duration>,
    late_error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> Timeout {
    Timeout {
        limit: arguments.duration(0).unwrap_or_default(),
        has_fallback: arguments.has(FALLBACK),
        deadline: None,
        late_error: None,
    }
}

impl Timeout {
    fn arm(&mut self, cx: &mut Context) {
        let deadline = cx.now() + self.limit;
        self.deadline = Some(deadline);
        cx.set_timer(deadline);
    }

    /// A callback that blocks holds the timer up, so a signal that comes late is caught on arrival.
    fn expires(&mut self, cx: &mut Context) -> bool {
        let late = self.deadline.is_some_and(|deadline| cx.punctual_time() > deadline);
        if late {
            self.on_timer(cx);
        }
        late
    }
}

impl Stage for Timeout {
    fn start(&mut self, cx: &mut Context) {
        self.arm(cx);
    }

    fn poll(&mut self, cx: &mut Context) {
        if cx.held(Input::Main) == 0 {
            if self.deadline.is_none() {
                self.arm(cx);
            }
            cx.want(Input::Main, cx.demand());
        } else if !self.expires(cx) {
            self.deadline = None;
            cx.cancel_timer();
            cx.run(1);
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }

    fn on_timer(&mut self, cx: &mut Context) {
        if self.has_fallback {
            cx.replace(Operand::Argument(FALLBACK));
        } else {
            cx.raise(
                ProblemKind::Timeout,
                format!("timeout: no element or end came within {:?}", self.limit),
            );
        }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        if !self.expires(cx) {
            cx.complete();
        }
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        if self.expires(cx) { self.late_error = Some(error) } else { cx.fail(error) }
    }

    fn on_failure(&mut self, cx: &mut Context, timeout: Slot) {
        self.late_error.into_iter().for_each(|late| cx.keep_error(&mut Some(timeout), late));
        cx.fail(timeout);
    }
}
