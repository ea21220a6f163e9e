use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage};

#[derive(Default)]
pub struct DelayElements {
    delay: Duration,
    /// How many elements have had a timer set, and how many have waited it out.
    timed: u64,
    due: u64,
    asked: bool,
    upstream_done: bool,
    error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> DelayElements {
    DelayElements { delay: arguments.duration(0).unwrap_or_default(), ..DelayElements::default() }
}

impl Stage for DelayElements {
    fn poll(&mut self, cx: &mut Context) {
        self.asked |= cx.demand() > 0;
        let seen = cx.seen(Input::Main);
        if cx.held(Input::Main) == 0 {
            if self.upstream_done {
                cx.end(self.error);
            } else if self.asked {
                cx.want(Input::Main, 1);
            }
        } else if self.timed < seen {
            self.timed = seen;
            let deadline = cx.now() + self.delay;
            cx.set_timer(deadline);
        } else if self.due == seen && cx.demand() > 0 {
            cx.run(1);
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.due = self.timed;
        cx.wake();
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.upstream_done = true;
        if cx.held(input) == 0 {
            cx.end(self.error);
        }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        self.error = Some(error);
        self.on_complete(cx, input);
    }
}
