use super::Arguments;
use crate::engine::{Context, Input, Keep, Operand, Recovery, Slot, Stage};

const FALLBACK: u8 = 0;
const WHEN: u8 = 1;

pub struct OnErrorResume {
    selective: bool,
    error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> OnErrorResume {
    OnErrorResume { selective: arguments.has(WHEN), error: None }
}

impl Stage for OnErrorResume {
    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.error = Some(error);
        if self.selective {
            cx.call(WHEN, &[Operand::Slot(error)], Keep::Verdict);
        } else {
            self.on_verdict(cx, WHEN, true);
        }
    }

    fn on_verdict(&mut self, cx: &mut Context, _: u8, matches: bool) {
        match self.error {
            Some(error) if matches => cx.call(FALLBACK, &[Operand::Slot(error)], Keep::Plan),
            error => cx.end(error),
        }
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, plan: Slot) {
        cx.replace(Operand::Slot(plan));
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        if let Some(original) = self.error.take() {
            cx.keep_error(&mut Some(error), original);
        }
        cx.fail(error);
    }

    fn recovery(&self) -> Recovery {
        Recovery::Catch
    }
}
