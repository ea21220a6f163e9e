use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Operand, Stage};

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
            // The next tick is the first one on the original grid that is still to come.
            let now = cx.now();
            let into_period = now.saturating_sub(self.tick).as_nanos().checked_rem(period.as_nanos());
            self.tick = now + period - Duration::from_nanos(into_period.unwrap_or(0) as u64);
            self.state = State::Waiting;
            cx.set_timer(self.tick);
        }
    }
}
