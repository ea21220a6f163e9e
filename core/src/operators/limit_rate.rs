use super::Arguments;
use super::support::{Backlog, Ending};
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage, UNBOUNDED};

pub struct LimitRate {
    high: u64,
    /// It asks for this many each time that as many have gone on.
    refill: u64,
    ending: Ending,
    backlog: Backlog,
}

pub fn new(arguments: &Arguments) -> LimitRate {
    let high = arguments.count(0);
    let refill = match arguments.count_or(1, high) {
        0 => high,
        low if low < high => low,
        _ => high - high / 4,
    };
    LimitRate { high, refill, ending: Ending::default(), backlog: Backlog::default() }
}

impl LimitRate {
    fn emitted(cx: &Context) -> u64 {
        cx.seen(Input::Main) - cx.held(Input::Main)
    }

    fn until_refill(&self, cx: &Context) -> u64 {
        self.refill - Self::emitted(cx) % self.refill
    }
}

impl Stage for LimitRate {
    fn start(&mut self, cx: &mut Context) {
        self.backlog = Backlog::of(cx);
    }

    fn poll(&mut self, cx: &mut Context) {
        self.backlog.report(cx);
        let (held, emitted) = (cx.held(Input::Main), Self::emitted(cx));
        let wanted = (self.high + emitted - emitted % self.refill).saturating_sub(cx.seen(Input::Main));
        if wanted.min(UNBOUNDED) > cx.outstanding(Input::Main) && !self.ending.has_come() {
            cx.want(Input::Main, wanted);
            cx.wake();
        } else if held > 0 && cx.demand() > 0 {
            cx.run(held.min(self.until_refill(cx)));
        } else if held == 0 && self.ending.has_come() {
            self.ending.pass_on(cx);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        if cx.held(input) == 0 && cx.demand() > 0 {
            Gate::new(Mode::Pass, self.until_refill(cx))
        } else {
            Gate::new(Mode::Hold, cx.outstanding(input))
        }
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
