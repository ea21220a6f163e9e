use super::Arguments;
use crate::engine::{Context, Input, Keep, Operand, Recovery, Slot, Stage, UNBOUNDED};

const SOURCE: u8 = 0;
const PREDICATE: u8 = 1;

/// `repeat` and `retry`.
pub struct Repeat {
    retries: bool,
    left: u64,
    asks: bool,
    again: bool,
}

pub fn new(arguments: &Arguments) -> Repeat {
    Repeat {
        retries: false,
        left: arguments.count_or(0, UNBOUNDED),
        asks: arguments.has(PREDICATE),
        again: false,
    }
}

pub fn retry(arguments: &Arguments) -> Repeat {
    Repeat { retries: true, ..new(arguments) }
}

impl Stage for Repeat {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.open(Operand::Argument(SOURCE), Input::Main);
    }

    fn poll(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.again) {
            self.left -= 1;
            cx.open(Operand::Argument(SOURCE), Input::Main);
        }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        match !self.retries && self.left > 0 {
            true if self.asks => cx.call(PREDICATE, &[], Keep::Verdict),
            again => self.on_verdict(cx, PREDICATE, again),
        }
    }

    fn on_verdict(&mut self, cx: &mut Context, _: u8, again: bool) {
        self.again = again;
        if again { cx.wake() } else { cx.complete() }
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        if !self.retries || self.left == 0 {
            return cx.fail(error);
        }
        cx.release(error);
        self.on_verdict(cx, PREDICATE, true);
    }

    fn recovery(&self) -> Recovery {
        if self.retries { Recovery::Catch } else { Recovery::Inherit }
    }
}
