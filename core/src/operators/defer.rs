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

const SOURCE: u8 = 0;

/// Has a plan take its place at the first request.
pub struct UntilDemand;

pub fn until_demand(_: &Arguments) -> UntilDemand {
    UntilDemand
}

impl Stage for UntilDemand {
    fn poll(&mut self, cx: &mut Context) {
        if cx.demand() > 0 {
            cx.replace(Operand::Argument(SOURCE));
        }
    }
}
