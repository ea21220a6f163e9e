use super::Arguments;
use crate::engine::{Context, Input, Operand, Stage};

const FIRST: u8 = 0;
const SECOND: u8 = 1;

pub struct Concat {
    first_done: bool,
}

pub fn new(_: &Arguments) -> Concat {
    Concat { first_done: false }
}

impl Stage for Concat {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.open(Operand::Argument(FIRST), Input::Main);
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.first_done = true;
        cx.wake();
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.first_done {
            cx.replace(Operand::Argument(SECOND));
        }
    }
}
