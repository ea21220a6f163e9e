use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage, UNBOUNDED};

/// Holds the first element until upstream has been cancelled.
pub struct Next;

pub fn new(_: &Arguments) -> Next {
    Next
}

impl Stage for Next {
    fn poll(&mut self, cx: &mut Context) {
        if cx.held(Input::Main) > 0 {
            cx.cancel(Input::Main);
            cx.run(1);
        } else if cx.seen(Input::Main) > 0 {
            cx.complete();
        } else if cx.demand() > 0 {
            cx.want(Input::Main, UNBOUNDED);
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, 1)
    }
}
