use crate::engine::{Context, Gate, Input, Mode, Operand};

/// A side input of which only the first signal counts: an element, or its completion.
#[derive(Default)]
pub struct Cue {
    /// How many elements had come when the one that is awaited was opened.
    seen: Option<u64>,
    completed: bool,
}

impl Cue {
    pub const GATE: Gate = Gate::new(Mode::Drop, 1);

    /// Subscribes to `plan`, and releases it if it is in a slot.
    pub fn watch(&mut self, cx: &mut Context, plan: Operand) {
        *self = Self { seen: Some(cx.seen(Input::Side)), completed: false };
        cx.want(Input::Side, 1);
        cx.open(plan, Input::Side);
        if let Operand::Slot(plan) = plan {
            cx.release(plan);
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.seen.is_some()
    }

    pub fn completed(&mut self) {
        self.completed = true;
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        if self.seen.take().is_some() {
            cx.cancel(Input::Side);
        }
    }

    /// Whether it has come, which it says once.
    pub fn has_come(&mut self, cx: &mut Context) -> bool {
        let has_come = self.seen.is_some_and(|seen| self.completed || cx.seen(Input::Side) > seen);
        if has_come {
            self.cancel(cx);
        }
        has_come
    }
}
