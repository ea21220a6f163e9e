use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Operand, Stage};
use crate::reactor::next_on_grid;

/// `interval` and, with no period, `delay`.
pub struct Interval {
    /// The first wait until the stage starts, and then the time of the latest tick.
    tick: Duration,
    period: Option<Duration>,
    count: u64,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Waiting,
    Due,
    Emitted,
}

pub fn new(arguments: &Arguments) -> Interval {
    let period = arguments.duration(1);
    Interval {
        tick: arguments.duration(0).or(period).unwrap_or_default(),
        period,
        count: 0,
        state: State::Waiting,
    }
}

pub fn once(arguments: &Arguments) -> Interval {
    Interval { period: None, ..new(arguments) }
}

impl Stage for Interval {
    fn start(&mut self, cx: &mut Context) {
        self.tick += cx.now();
        cx.subscribed();
        cx.set_timer(self.tick);
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.state = State::Due;
        cx.wake();
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.state == State::Due && cx.demand() > 0 {
            self.state = State::Emitted;
            cx.emit(Operand::Number(self.count));
            self.count += 1;
        } else if self.state == State::Emitted {
            let Some(period) = self.period else { return cx.complete() };
            self.tick = next_on_grid(self.tick, period, cx.now());
            self.state = State::Waiting;
            cx.set_timer(self.tick);
        }
    }
}
