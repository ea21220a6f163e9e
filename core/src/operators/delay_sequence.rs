use std::collections::VecDeque;
use std::time::Duration;

use super::support::Ending;
use super::{Arguments, BUFFER_LIMIT};
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage};

#[derive(Default)]
pub struct DelaySequence {
    delay: Duration,
    /// When each element that is held is due, and then the end.
    deadlines: VecDeque<Duration>,
    timed: bool,
    due: bool,
    ending: Ending,
}

pub fn new(arguments: &Arguments) -> DelaySequence {
    DelaySequence { delay: arguments.duration(0).unwrap_or_default(), ..DelaySequence::default() }
}

impl DelaySequence {
    fn end(&mut self, cx: &mut Context, error: Option<Slot>) {
        self.ending.note(cx, error);
        if cx.held(Input::Main) == 0 {
            self.ending.pass_on(cx)
        } else {
            self.deadlines.push_back(cx.now() + self.delay)
        }
    }
}

impl Stage for DelaySequence {
    fn poll(&mut self, cx: &mut Context) {
        let held = cx.held(Input::Main);
        if (self.deadlines.len() as u64) < held {
            self.deadlines.push_back(cx.now() + self.delay);
        }
        if std::mem::take(&mut self.due) {
            self.timed = false;
            self.deadlines.pop_front();
            return if held > 0 { cx.run(1) } else { self.ending.pass_on(cx) };
        }
        if let Some(deadline) = self.deadlines.front().filter(|_| !std::mem::replace(&mut self.timed, true)) {
            cx.set_timer(*deadline);
        }
        cx.want(Input::Main, cx.demand().min(BUFFER_LIMIT).saturating_sub(held));
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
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
