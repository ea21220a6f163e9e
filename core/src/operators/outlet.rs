use super::Arguments;
use crate::engine::{Context, End, MailKind, Operand, Stage};

const INLET: u8 = 0;

/// The subscriber of an island that feeds another. Its link forwards the elements.
pub struct Outlet;

pub fn new(_: &Arguments) -> Outlet {
    Outlet
}

impl Stage for Outlet {
    fn on_subscribe(&mut self, cx: &mut Context) {
        cx.expect_greeting();
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        match end {
            End::Complete => cx.post(Operand::Argument(INLET), MailKind::Complete, Operand::Absent),
            End::Error(error) => cx.post(Operand::Argument(INLET), MailKind::Error, Operand::Slot(error)),
            End::Cancel => {}
        }
    }
}
