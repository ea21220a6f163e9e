use std::collections::VecDeque;
use std::time::Duration;

use super::Arguments;
use super::support::{Backlog, Ending};
use crate::engine::{Context, Control, Gate, Input, Keep, Mode, Operand, Slot, Stage, UNBOUNDED};

const ON_OVERFLOW: u8 = 0;

/// Requests everything, and keeps the latest elements that have no demand, for a while.
#[derive(Default)]
pub struct Expiring {
    ttl: Duration,
    limit: u64,
    tells: bool,
    /// When each element that is held expires.
    deadlines: VecDeque<Duration>,
    timer: Option<Duration>,
    expired: bool,
    ending: Ending,
    backlog: Backlog,
}

pub fn new(arguments: &Arguments) -> Expiring {
    let (ttl, limit) = (arguments.duration(0).unwrap_or_default(), arguments.count(1));
    Expiring { ttl, limit, tells: arguments.has(ON_OVERFLOW), ..Expiring::default() }
}

impl Stage for Expiring {
    fn start(&mut self, cx: &mut Context) {
        self.backlog = Backlog::of(cx);
    }

    fn poll(&mut self, cx: &mut Context) {
        self.backlog.report(cx);
        let held = cx.held(Input::Main);
        if (self.deadlines.len() as u64) < held {
            self.deadlines.push_back(cx.now() + self.ttl);
        }
        self.deadlines.drain(..self.deadlines.len().saturating_sub(held as usize));
        self.expired &= self.deadlines.front().is_some_and(|deadline| *deadline <= cx.now());
        if held > self.limit || self.expired {
            return cx.take(Input::Main, Control::TakeOldest);
        }
        if held > 0 && cx.demand() > 0 {
            return cx.run(held);
        }
        if held == 0 && self.ending.has_come() {
            return self.ending.pass_on(cx);
        }
        if std::mem::replace(&mut self.timer, self.deadlines.front().copied()) != self.timer {
            match self.timer {
                Some(deadline) => cx.set_timer(deadline),
                None => cx.cancel_timer(),
            }
        }
        cx.want(Input::Main, UNBOUNDED);
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        if cx.held(input) == 0 && cx.demand() > 0 { Gate::OPEN } else { Gate::new(Mode::Hold, 1) }
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, element: Slot) {
        if self.tells {
            cx.call(ON_OVERFLOW, &[Operand::Slot(element)], Keep::Nothing);
        }
        cx.discard(element);
        cx.wake();
    }

    fn on_timer(&mut self, cx: &mut Context) {
        (self.expired, self.timer) = (true, None);
        cx.wake();
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.ending.note(cx, None);
        self.poll(cx);
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.ending.note(cx, Some(error));
        self.poll(cx);
    }
}
