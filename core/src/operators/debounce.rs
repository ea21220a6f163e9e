use std::time::Duration;

use super::Arguments;
use super::support::{Cue, Ending};
use crate::engine::{
    Context, Control, End, Gate, Input, Keep, Mode, Operand, Slot, Stage, UNBOUNDED, is_unbounded,
};

/// Takes an element, and returns the publisher whose first signal makes it due.
const QUIET: u8 = 0;

/// `debounce` and, with no duration, `sample_timeout`.
#[derive(Default)]
pub struct Debounce {
    duration: Option<Duration>,
    /// An element is being taken.
    busy: bool,
    element: Option<Slot>,
    /// The timer is set for this or earlier, so that a burst of elements sets it once.
    deadline: Option<Duration>,
    cue: Cue,
    due: bool,
    ending: Ending,
}

pub fn new(arguments: &Arguments) -> Debounce {
    Debounce { duration: arguments.duration(0), ..Debounce::default() }
}

pub fn by_publisher(_: &Arguments) -> Debounce {
    Debounce::default()
}

impl Stage for Debounce {
    fn poll(&mut self, cx: &mut Context) {
        if self.busy {
            return;
        }
        let held = cx.held(Input::Main);
        self.due |= self.cue.has_come(cx) || (self.ending.has_come() && held == 0);
        match self.element {
            Some(element) if self.due && cx.demand() > 0 => {
                (self.element, self.due) = (None, false);
                self.cue.cancel(cx);
                cx.emit(Operand::Slot(element));
            }
            Some(_) if self.due => {}
            _ if held > 0 => {
                self.busy = true;
                self.cue.cancel(cx);
                cx.take(Input::Main, Control::TakeOldest);
            }
            _ if self.ending.has_come() => self.ending.pass_on(cx),
            _ => cx.want(Input::Main, if is_unbounded(cx.demand()) { UNBOUNDED } else { 1 }),
        }
    }

    fn gate(&self, _: &Context, input: Input) -> Gate {
        if input == Input::Main { Gate::new(Mode::Hold, 1) } else { Cue::GATE }
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        if argument == QUIET {
            self.cue.watch(cx, Operand::Slot(value));
        } else {
            self.element.replace(value).into_iter().for_each(|replaced| cx.discard(replaced));
            let Some(duration) = self.duration else {
                return cx.call(QUIET, &[Operand::Slot(value)], Keep::Plan);
            };
            let deadline = cx.now() + duration;
            if self.deadline.replace(deadline).is_none() {
                cx.set_timer(deadline);
            }
        }
        (self.busy, self.due) = (false, false);
        cx.wake();
    }

    fn on_timer(&mut self, cx: &mut Context) {
        match self.deadline.filter(|deadline| *deadline > cx.now()) {
            Some(deadline) => cx.set_timer(deadline),
            None => (self.deadline, self.due) = (None, self.element.is_some()),
        }
        cx.wake();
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
        cx.cancel(Input::Main);
        self.poll(cx);
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.element.into_iter().for_each(|element| cx.discard(element));
    }
}
