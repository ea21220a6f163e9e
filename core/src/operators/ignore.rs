use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage, UNBOUNDED};

pub struct Ignore;

pub fn new(_: &Arguments) -> Ignore {
    Ignore
}

impl Stage for Ignore {
    fn poll(&mut self, cx: &mut Context) {
        cx.want(Input::Main, UNBOUNDED);
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Drop, UNBOUNDED)
    }
}
