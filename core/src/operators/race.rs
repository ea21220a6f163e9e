use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Order, ProblemKind, Slot, Stage, UNBOUNDED};

/// `first_with_signal` and `first_with_value`. Each source is parked, until one of them claims the stage.
#[derive(Default)]
pub struct Race {
    needs_value: bool,
    won: bool,
    upstream_done: bool,
    /// Those of the losers until one has won, and then its own.
    errors: Vec<Slot>,
}

pub fn new(arguments: &Arguments) -> Race {
    Race { needs_value: arguments.flag(0), ..Race::default() }
}

impl Stage for Race {
    fn poll(&mut self, cx: &mut Context) {
        cx.want(Input::Main, UNBOUNDED);
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, UNBOUNDED)
    }

    fn order(&self) -> Order {
        if self.needs_value { Order::FirstValue } else { Order::FirstSignal }
    }

    fn on_drain(&mut self, cx: &mut Context) {
        (self.won, self.upstream_done) = (true, true);
        self.errors.drain(..).for_each(|error| cx.release(error));
        cx.cancel(Input::Main);
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.upstream_done |= input == Input::Main;
        if !self.upstream_done || cx.inners() > 0 {
            return;
        }
        if self.won || !self.needs_value {
            cx.end(self.errors.pop());
        } else {
            cx.raise(ProblemKind::Missing, "first_with_value: every source ended without an element");
        }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        if input == Input::Inner { self.errors.push(error) } else { self.on_failure(cx, error) }
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        self.errors.drain(..).for_each(|other| cx.keep_error(&mut Some(error), other));
        cx.fail(error);
    }
}
