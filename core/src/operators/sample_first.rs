use super::Arguments;
use super::support::{Cue, Ending};
use crate::engine::{Context, Control, End, Gate, Input, Keep, Mode, Operand, Slot, Stage, UNBOUNDED};

/// Takes an element, and returns the publisher whose first signal ends the pause after it.
const PAUSE: u8 = 0;

#[derive(Default)]
pub struct SampleFirst {
    /// From an element's coming until the end of its pause.
    shut: bool,
    element: Option<Slot>,
    /// The pause, until the element has been emitted.
    plan: Option<Slot>,
    cue: Cue,
    ending: Ending,
}

pub fn new(_: &Arguments) -> SampleFirst {
    SampleFirst::default()
}

impl Stage for SampleFirst {
    fn poll(&mut self, cx: &mut Context) {
        self.shut &= !self.cue.has_come(cx);
        match (self.element, self.plan) {
            _ if cx.held(Input::Main) > 0 => {
                self.shut = true;
                cx.take(Input::Main, Control::TakeOldest);
            }
            (Some(element), Some(_)) if cx.demand() > 0 => {
                self.element = None;
                cx.emit(Operand::Slot(element));
            }
            (Some(_), _) => {}
            (None, None) if self.shut && !self.cue.is_awaited() => {}
            _ if self.ending.has_come() => self.ending.pass_on(cx),
            (None, Some(plan)) => {
                self.plan = None;
                self.cue.watch(cx, Operand::Slot(plan));
            }
            (None, None) => cx.want(Input::Main, UNBOUNDED),
        }
    }

    fn gate(&self, _: &Context, input: Input) -> Gate {
        match input {
            Input::Main if self.shut => Gate::new(Mode::Drop, UNBOUNDED),
            Input::Main => Gate::new(Mode::Hold, 1),
            _ => Cue::GATE,
        }
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        if argument == PAUSE {
            self.plan = Some(value);
            cx.wake();
        } else {
            self.element = Some(value);
            cx.call(PAUSE, &[Operand::Slot(value)], Keep::Plan);
        }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        if input == Input::Side {
            self.cue.completed()
        } else {
            self.ending.note(cx, None)
        }
        self.poll(cx);
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.ending.note(cx, Some(error));
        self.poll(cx);
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.element.into_iter().for_each(|element| cx.discard(element));
    }
}
