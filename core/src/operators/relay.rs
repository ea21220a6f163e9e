use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Operand, Stage};

const UPSTREAM: u8 = 0;

/// Ends a kernel that would be too long, and hands each element to the next one.
pub struct Relay;

pub fn new(_: &Arguments) -> Relay {
    Relay
}

impl Stage for Relay {
    fn start(&mut self, cx: &mut Context) {
        cx.open(Operand::Argument(UPSTREAM), Input::Main);
    }

    fn poll(&mut self, cx: &mut Context) {
        match cx.held(Input::Main) {
            0 => cx.want(Input::Main, cx.demand()),
            held => cx.run(held),
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }
}
