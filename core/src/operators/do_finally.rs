use super::Arguments;
use crate::engine::{Context, Keep, Operand, SignalType, Stage};

const CALLBACK: u8 = 0;

pub struct DoFinally;

pub fn new(_: &Arguments) -> DoFinally {
    DoFinally
}

impl Stage for DoFinally {
    fn lingers(&self) -> bool {
        true
    }

    fn closed(&mut self, cx: &mut Context, how: SignalType) {
        cx.call(CALLBACK, &[Operand::Signal(how)], Keep::Nothing);
    }
}
