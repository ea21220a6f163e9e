use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Stage};

pub struct Skip {
    count: u64,
    /// It asks for nothing without demand.
    lazy: bool,
}

pub fn new(arguments: &Arguments) -> Skip {
    Skip { count: arguments.count(0), lazy: arguments.flag(1) }
}

impl Skip {
    fn left(&self, cx: &Context) -> u64 {
        self.count.saturating_sub(cx.seen(Input::Main))
    }
}

impl Stage for Skip {
    fn poll(&mut self, cx: &mut Context) {
        if !self.lazy || cx.demand() > 0 {
            cx.want(Input::Main, self.left(cx) + cx.demand());
        }
    }

    fn gate(&self, cx: &Context, _: Input) -> Gate {
        match self.left(cx) {
            0 => Gate::OPEN,
            left => Gate::new(Mode::Drop, left),
        }
    }
}
