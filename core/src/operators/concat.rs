use super::Arguments;
use crate::engine::{Context, Input, Operand, Slot, Stage};

const FIRST: u8 = 0;
const SECOND: u8 = 1;

#[derive(Default)]
pub struct Concat {
    /// An error of the first waits until the second has ended.
    patient: bool,
    error: Option<Slot>,
    first_done: bool,
    second_open: bool,
}

pub fn new(arguments: &Arguments) -> Concat {
    Concat { patient: arguments.flag(0), ..Concat::default() }
}

impl Stage for Concat {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.open(Operand::Argument(FIRST), Input::Main);
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        if std::mem::replace(&mut self.first_done, true) { cx.end(self.error) } else { cx.wake() }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        // The later error is the more telling, as with a clean-up that fails.
        self.error.replace(error).into_iter().for_each(|earlier| cx.keep_error(&mut Some(error), earlier));
        if self.patient { self.on_complete(cx, input) } else { cx.fail(error) }
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.first_done && !std::mem::replace(&mut self.second_open, true) {
            let second = Operand::Argument(SECOND);
            if self.error.is_some() { cx.open(second, Input::Main) } else { cx.replace(second) }
        }
    }
}
