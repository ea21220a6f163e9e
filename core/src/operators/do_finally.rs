use super::Arguments;
use crate::engine::{Context, Keep, Operand, SignalType, Stage};

const CALLBACK: u8 = 0;

/// `do_finally`, whose callback is told how the stream ended, and `do_after_terminate`.
pub struct DoFinally {
    always: bool,
}

pub fn new(_: &Arguments) -> DoFinally {
    DoFinally { always: true }
}

pub fn unless_cancelled(_: &Arguments) -> DoFinally {
    DoFinally { always: false }
}

impl Stage for DoFinally {
    fn lingers(&self) -> bool {
        true
    }

    fn closed(&mut self, cx: &mut Context, how: SignalType) {
        if self.always {
            cx.call(CALLBACK, &[Operand::Signal(how)], Keep::Nothing);
        } else if how != SignalType::Cancel {
            cx.call(CALLBACK, &[], Keep::Nothing);
        }
    }
}
