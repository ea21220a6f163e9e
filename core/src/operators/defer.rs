use super::Arguments;
use crate::engine::{Context, Keep, Operand, Slot, Stage};

const SUPPLIER: u8 = 0;

pub struct Defer;

pub fn new(_: &Arguments) -> Defer {
    Defer
}

impl Stage for Defer {
    fn start(&mut self, cx: &mut Context) {
        cx.call(SUPPLIER, &[], Keep::Plan);
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, plan: Slot) {
        cx.replace(Operand::Slot(plan));
    }
}
