use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage, UNBOUNDED};

/// `reduce` and `collect_list`: the link takes in every element, and then gives one value or none.
pub struct Fold {
    upstream_done: bool,
}

pub fn new(_: &Arguments) -> Fold {
    Fold { upstream_done: false }
}

impl Stage for Fold {
    fn poll(&mut self, cx: &mut Context) {
        if cx.link_ended() {
            cx.complete();
        } else if cx.demand() > 0 {
            if self.upstream_done { cx.run(1) } else { cx.want(Input::Main, UNBOUNDED) }
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Hold, UNBOUNDED)
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.upstream_done = true;
        // With no demand, this still finds out whether there is no value to wait with.
        cx.run(cx.demand().min(1));
    }
}
