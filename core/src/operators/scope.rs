use super::Arguments;
use crate::engine::{Context, Keep, Operand, Slot, Stage};

/// Has the context of what is upstream of it.
pub struct Scope;

pub fn new(_: &Arguments) -> Scope {
    Scope
}

impl Stage for Scope {
    fn is_scope(&self) -> bool {
        true
    }
}

/// Takes the context, or null, and returns a publisher.
const SUPPLIER: u8 = 0;

/// Like `defer`, and gives the supplier the context.
pub struct DeferInScope {
    has_context: bool,
}

pub fn defer(_: &Arguments) -> DeferInScope {
    DeferInScope { has_context: false }
}

impl DeferInScope {
    fn supply(&mut self, cx: &mut Context, context: Operand) {
        self.has_context = true;
        cx.call(SUPPLIER, &[context], Keep::Plan);
    }
}

impl Stage for DeferInScope {
    fn start(&mut self, cx: &mut Context) {
        if !cx.fetch_context() {
            self.supply(cx, Operand::Null);
        }
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, value: Slot) {
        if self.has_context {
            cx.replace(Operand::Slot(value))
        } else {
            self.supply(cx, Operand::Slot(value))
        }
    }
}

/// `do_on_discard`
pub struct Discards;

pub fn of_discards(_: &Arguments) -> Discards {
    Discards
}

impl Stage for Discards {
    fn wants_discards(&self) -> bool {
        true
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.report(error);
    }
}
