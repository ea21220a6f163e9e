use super::Arguments;
use crate::engine::{Command, Context, End, Input, Slot, Stage};

/// The end of every chain: it turns signals into calls on the host's subscriber.
pub struct Subscriber {
    /// The host has called `on_subscribe` already.
    greeted: bool,
    /// It was made from lambdas, so an exception from `on_next` goes to its `on_error`.
    lambdas: bool,
}

pub fn new(arguments: &Arguments) -> Subscriber {
    let [greeted, lambdas] = arguments.numbers.map(|flag| flag != 0);
    Subscriber { greeted, lambdas }
}

impl Stage for Subscriber {
    fn on_subscribe(&mut self, cx: &mut Context) {
        if !self.greeted {
            cx.command(Command::Subscribe);
        }
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        if self.lambdas {
            cx.cancel(Input::Main);
            cx.fail(error);
        } else {
            // Rule 2.13: a subscriber that throws counts as cancelled, and hears nothing more.
            cx.abandon(error);
        }
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        match end {
            End::Complete => cx.command(Command::Complete),
            End::Error(error) => cx.command(Command::Fail(error)),
            End::Cancel => {}
        }
    }
}
