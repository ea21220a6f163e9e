use std::collections::VecDeque;
use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage};

pub struct Throttle {
    count: u64,
    period: Duration,
    /// When each of the latest elements stops counting.
    expiries: VecDeque<Duration>,
    seen: u64,
    timed: bool,
}

pub fn new(arguments: &Arguments) -> Throttle {
    let period = arguments.duration(1).unwrap_or_default();
    Throttle { count: arguments.count(0), period, expiries: VecDeque::new(), seen: 0, timed: false }
}

impl Stage for Throttle {
    fn poll(&mut self, cx: &mut Context) {
        let now = cx.now();
        if std::mem::replace(&mut self.seen, cx.seen(Input::Main)) < self.seen {
            self.expiries.push_back(now + self.period);
        }
        while self.expiries.pop_front_if(|expiry| *expiry <= now).is_some() {}
        let room = self.count - self.expiries.len() as u64;
        if room == 0 && !std::mem::replace(&mut self.timed, true) {
            cx.set_timer(self.expiries[0]);
        }
        cx.want(Input::Main, room.min(cx.demand()));
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Pass, 1)
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.timed = false;
        cx.wake();
    }
}
