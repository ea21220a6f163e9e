use super::Arguments;
use super::support::Cue;
use crate::engine::{Context, Control, Gate, Input, Keep, Mode, Operand, ProblemKind, Slot, Stage};

const FIRST: u8 = 0;
/// Takes an element, and returns the publisher whose first signal means that the next one is late.
const NEXT: u8 = 1;
const FALLBACK: u8 = 2;

#[derive(Default)]
pub struct TimeoutWhen {
    has_next: bool,
    has_fallback: bool,
    cue: Cue,
    element: Option<Slot>,
    /// The next limit, until the element has been emitted.
    plan: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> TimeoutWhen {
    TimeoutWhen {
        has_next: arguments.has(NEXT),
        has_fallback: arguments.has(FALLBACK),
        ..TimeoutWhen::default()
    }
}

impl Stage for TimeoutWhen {
    fn start(&mut self, cx: &mut Context) {
        self.cue.watch(cx, Operand::Argument(FIRST));
    }

    fn poll(&mut self, cx: &mut Context) {
        if cx.held(Input::Main) > 0 {
            self.cue.cancel(cx);
            if self.has_next { cx.take(Input::Main, Control::TakeOldest) } else { cx.run(1) }
        } else if let Some(plan) = self.plan.take() {
            self.cue.watch(cx, Operand::Slot(plan));
            cx.wake();
        } else if !self.cue.has_come(cx) {
            if self.cue.is_awaited() || !self.has_next {
                cx.want(Input::Main, cx.demand());
            }
        } else if self.has_fallback {
            cx.replace(Operand::Argument(FALLBACK));
        } else {
            cx.raise(
                ProblemKind::Timeout,
                "timeout: the other publisher signalled before an element or the end came",
            );
        }
    }

    fn gate(&self, _: &Context, input: Input) -> Gate {
        if input == Input::Main { Gate::new(Mode::Hold, 1) } else { Cue::GATE }
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, value: Slot) {
        if let Some(element) = self.element.take() {
            self.plan = Some(value);
            cx.emit(Operand::Slot(element));
        } else {
            self.element = Some(value);
            cx.call(NEXT, &[Operand::Slot(value)], Keep::Plan);
        }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        if input == Input::Main {
            return cx.complete();
        }
        self.cue.completed();
        self.poll(cx);
    }
}
