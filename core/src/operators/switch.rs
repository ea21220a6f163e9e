use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage, UNBOUNDED};

/// Feeds a `concat_map`, which has no demand while an inner publisher runs. An element that comes then cancels
/// that publisher or, for `exhaust_map`, is dropped.
pub struct Switch {
    exhausts: bool,
}

pub fn new(_: &Arguments) -> Switch {
    Switch { exhausts: false }
}

pub fn exhaust(_: &Arguments) -> Switch {
    Switch { exhausts: true }
}

impl Stage for Switch {
    fn poll(&mut self, cx: &mut Context) {
        match (cx.held(Input::Main), cx.demand()) {
            (0, _) => cx.want(Input::Main, UNBOUNDED),
            (_, 0) => {
                cx.cancel_inners_downstream();
            }
            _ => cx.run(1),
        }
    }

    fn gate(&self, cx: &Context, _: Input) -> Gate {
        match cx.demand() {
            0 if self.exhausts => Gate::new(Mode::Drop, UNBOUNDED),
            0 => Gate::new(Mode::Hold, 1),
            _ => Gate::OPEN,
        }
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        if !self.exhausts {
            cx.cancel_inners_downstream();
        }
        cx.fail(error);
    }
}
