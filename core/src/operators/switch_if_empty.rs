use super::Arguments;
use crate::engine::{Context, Input, Operand, Stage};

const ALTERNATIVE: u8 = 0;

pub struct SwitchIfEmpty;

pub fn new(_: &Arguments) -> SwitchIfEmpty {
    SwitchIfEmpty
}

impl Stage for SwitchIfEmpty {
    fn poll(&mut self, cx: &mut Context) {
        cx.want(Input::Main, cx.demand());
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        if cx.seen(input) == 0 { cx.replace(Operand::Argument(ALTERNATIVE)) } else { cx.complete() }
    }
}
