use std::time::Duration;

use super::Arguments;
use crate::engine::{Context, Gate, Input, Keep, Mode, Operand, Slot, Stage, UNBOUNDED};

const CALLBACK: u8 = 0;

fn nanoseconds(time: Duration) -> Operand {
    Operand::Number(time.as_nanos().min(UNBOUNDED.into()) as u64)
}

/// Before each element, tells a callback the time since the one before, since the subscription, and since 1970.
#[derive(Default)]
pub struct Clocked {
    start: Duration,
    latest: Duration,
}

pub fn new(_: &Arguments) -> Clocked {
    Clocked::default()
}

impl Stage for Clocked {
    fn start(&mut self, cx: &mut Context) {
        self.start = cx.now();
        self.latest = self.start;
    }

    fn poll(&mut self, cx: &mut Context) {
        if cx.held(Input::Main) == 0 {
            return cx.want(Input::Main, cx.demand());
        }
        let now = cx.now();
        let times = [
            now.saturating_sub(std::mem::replace(&mut self.latest, now)),
            now.saturating_sub(self.start),
            cx.date(),
        ];
        cx.call(CALLBACK, &times.map(nanoseconds), Keep::Nothing);
        cx.run(1);
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }
}

/// Like `defer`, and tells the supplier the time.
pub struct DeferClocked;

pub fn defer(_: &Arguments) -> DeferClocked {
    DeferClocked
}

impl Stage for DeferClocked {
    fn start(&mut self, cx: &mut Context) {
        let now = nanoseconds(cx.now());
        cx.call(CALLBACK, &[now], Keep::Plan);
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, plan: Slot) {
        cx.replace(Operand::Slot(plan));
    }
}
