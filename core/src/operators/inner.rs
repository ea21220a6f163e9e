use super::Arguments;
use super::support::prefetch;
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage, is_unbounded};

/// The last node of a parked inner publisher. It holds up to `prefetch` elements for which
/// downstream has no demand yet. With a prefetch of 0 it passes downstream's demand on instead.
pub struct Inner {
    prefetch: u64,
    source_done: bool,
}

/// It has the numbers of the step that parked it.
pub fn new(arguments: &Arguments) -> Inner {
    Inner { prefetch: arguments.count(1), source_done: false }
}

impl Stage for Inner {
    fn poll(&mut self, cx: &mut Context) {
        let (held, demand) = (cx.held(Input::Main), cx.demand());
        if held > 0 && demand > 0 {
            return cx.run(held);
        }
        if self.source_done && held == 0 {
            return cx.complete();
        }
        if held > 0 || (self.prefetch == 0 && !is_unbounded(demand)) {
            cx.wait_for_demand();
        }
        if self.prefetch == 0 {
            cx.want(Input::Main, demand);
        } else if held == 0 {
            // Elements that go straight through use up none of the prefetch, just as when they run in place.
            cx.want(Input::Main, self.prefetch);
        } else {
            prefetch(cx, Input::Main, self.prefetch);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        if cx.held(input) == 0 && cx.demand() > 0 {
            Gate::OPEN
        } else {
            Gate::new(Mode::Hold, cx.outstanding(input))
        }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.source_done = true;
        if cx.held(input) == 0 { cx.complete() } else { cx.wake() }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        cx.fail_early(error);
        self.on_complete(cx, input);
    }

    fn on_drain(&mut self, cx: &mut Context) {
        cx.cancel(Input::Main);
        self.on_complete(cx, Input::Main);
    }
}
