use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Operand, Stage, UNBOUNDED};

#[derive(Default)]
pub struct Count {
    upstream_done: bool,
    emitted: bool,
}

pub fn new(_: &Arguments) -> Count {
    Count::default()
}

impl Stage for Count {
    fn poll(&mut self, cx: &mut Context) {
        if self.emitted {
            cx.complete();
        } else if cx.demand() > 0 && self.upstream_done {
            self.emitted = true;
            cx.emit(Operand::Number(cx.seen(Input::Main)));
        } else if cx.demand() > 0 {
            cx.want(Input::Main, UNBOUNDED);
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Drop, UNBOUNDED)
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.upstream_done = true;
        self.poll(cx);
    }
}
