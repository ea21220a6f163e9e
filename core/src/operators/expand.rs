use std::collections::VecDeque;

use super::{Arguments, BUFFER_LIMIT};
use crate::engine::{Context, Control, Gate, Input, Keep, Mode, Operand, ProblemKind, Slot, Stage};

const SOURCE: u8 = 0;
const EXPANDER: u8 = 1;

/// `expand` and `expand_deep`. Every publisher feeds the one gate, so an element costs the same at any depth.
#[derive(Default)]
pub struct Expand {
    deep: bool,
    running: u64,
    /// An element is being taken and expanded.
    busy: bool,
    element: Option<Slot>,
    plans: VecDeque<Slot>,
}

pub fn new(arguments: &Arguments) -> Expand {
    Expand { deep: arguments.flag(0), running: 1, ..Expand::default() }
}

impl Stage for Expand {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.open(Operand::Argument(SOURCE), Input::Main);
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.busy {
            return;
        }
        if let Some(plan) = self.plans.pop_front_if(|_| self.deep || self.running == 0) {
            self.running += 1;
            cx.open(Operand::Slot(plan), Input::Main);
            cx.release(plan);
            cx.wake();
        } else if cx.held(Input::Main) > 0 {
            self.busy = true;
            cx.take(Input::Main, Control::TakeOldest);
        } else if self.running == 0 {
            cx.complete();
        } else if self.plans.len() as u64 > BUFFER_LIMIT {
            let message =
                format!("expand: {BUFFER_LIMIT} publishers are waiting, which is the limit. Use expand_deep");
            cx.raise(ProblemKind::Overflow, message);
        } else {
            cx.want(Input::Main, cx.demand().min(1));
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        if let Some(element) = self.element.take_if(|_| argument == EXPANDER) {
            self.busy = false;
            self.plans.push_back(value);
            cx.emit(Operand::Slot(element));
        } else {
            self.element = Some(value);
            cx.call(EXPANDER, &[Operand::Slot(value)], Keep::Plan);
        }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.running -= 1;
        cx.resume_youngest();
        cx.wake();
    }
}

/// The last node of each of those publishers. Only the one that was opened last may emit.
pub struct Turn;

pub fn turn(_: &Arguments) -> Turn {
    Turn
}

impl Stage for Turn {
    fn poll(&mut self, cx: &mut Context) {
        if cx.is_youngest() {
            cx.want(Input::Main, cx.demand());
        }
    }
}
