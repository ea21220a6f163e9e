use super::Arguments;
use super::support::prefetch;
use crate::engine::{Context, Gate, Input, Mode, Order, Slot, Stage, is_unbounded};

/// The last node of a parked inner publisher. It holds up to `prefetch` elements for which
/// downstream has no demand yet. With a prefetch of 0 it passes downstream's demand on instead.
#[derive(Default)]
pub struct Inner {
    prefetch: u64,
    /// Once it has claimed its parent, any order will do.
    order: Order,
    source_done: bool,
    /// Its source failed or was cancelled.
    cut_short: bool,
}

/// It has the numbers of the step that parked it.
pub fn new(arguments: &Arguments) -> Inner {
    Inner { prefetch: arguments.count(1), ..Inner::default() }
}

impl Inner {
    fn has_turn(&self, cx: &Context) -> bool {
        self.order != Order::Sequential || cx.is_eldest()
    }

    fn is_racing(&self) -> bool {
        matches!(self.order, Order::FirstSignal | Order::FirstValue)
    }

    fn claim_if(&mut self, cx: &mut Context, wins: bool) {
        if wins {
            self.order = Order::Any;
            cx.claim();
        }
    }

    fn finish(&self, cx: &mut Context) {
        if self.order == Order::Sequential { cx.complete_and_hand_on() } else { cx.complete() }
    }
}

impl Stage for Inner {
    fn start(&mut self, cx: &mut Context) {
        self.order = cx.order();
    }

    fn poll(&mut self, cx: &mut Context) {
        let (held, has_turn) = (cx.held(Input::Main), self.has_turn(cx));
        let demand = if has_turn { cx.demand() } else { 0 };
        self.claim_if(cx, held > 0 && self.is_racing());
        if held > 0 && demand > 0 {
            return cx.run(held);
        }
        if self.source_done && held == 0 {
            return self.finish(cx);
        }
        if has_turn && (held > 0 || (self.prefetch == 0 && !is_unbounded(demand))) {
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
        if self.is_racing() {
            Gate::new(Mode::Hold, 1)
        } else if cx.held(input) == 0 && cx.demand() > 0 && self.has_turn(cx) {
            Gate::OPEN
        } else {
            Gate::new(Mode::Hold, cx.outstanding(input))
        }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.source_done = true;
        self.claim_if(cx, self.order == Order::FirstSignal);
        if cx.held(input) == 0 { self.finish(cx) } else { cx.wake() }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        self.cut_short = true;
        self.claim_if(cx, self.order == Order::FirstSignal);
        cx.fail_early(error);
        self.on_complete(cx, input);
    }

    fn on_drain(&mut self, cx: &mut Context) {
        // What follows a gap would look as if nothing were missing.
        if self.order == Order::Sequential && (self.cut_short || !self.source_done) {
            cx.cancel_younger();
        }
        cx.cancel(Input::Main);
        self.on_complete(cx, Input::Main);
    }
}
