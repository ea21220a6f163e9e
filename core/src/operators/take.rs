use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage, UNBOUNDED};

pub struct Take {
    count: u64,
    /// It asks for everything once downstream has asked for all that it will emit.
    greedy: bool,
}

pub fn new(arguments: &Arguments) -> Take {
    Take { count: arguments.count(0), greedy: arguments.flag(1) }
}

impl Take {
    fn left(&self, cx: &Context) -> u64 {
        self.count - cx.seen(Input::Main)
    }
}

impl Stage for Take {
    fn start(&mut self, cx: &mut Context) {
        if self.count == 0 {
            cx.complete();
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        match self.left(cx) {
            0 => cx.complete(),
            left if self.greedy && cx.demand() >= left => cx.want(Input::Main, UNBOUNDED),
            left => cx.want(Input::Main, left.min(cx.demand())),
        }
    }

    fn gate(&self, cx: &Context, _: Input) -> Gate {
        Gate::new(Mode::Pass, self.left(cx))
    }
}
