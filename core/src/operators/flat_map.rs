use super::Arguments;
use super::support::Awaited;
use crate::engine::{Context, End, Gate, Holding, Input, Letter, Mode, Order, Slot, Stage, UNBOUNDED};

/// `flat_map`, `concat_map` and their kin. The link runs inner publishers in place while downstream has demand,
/// and parks the others behind an [`Inner`](super::inner::Inner), which feeds downstream directly.
pub struct FlatMap {
    concurrency: u64,
    order: Order,
    eagerness: Eagerness,
    on_inner_error: Policy,
    upstream_done: bool,
    error: Option<Slot>,
    awaited: Awaited,
}

/// When it asks upstream for elements.
#[derive(PartialEq)]
enum Eagerness {
    AtOnce,
    AfterFirstRequest,
    OnDemand,
}

#[derive(PartialEq)]
enum Policy {
    /// It fails, unless a handler downstream skips the inner publisher.
    Offer,
    Fail,
    /// It goes on, and fails at the very end.
    Delay,
}

pub fn new(arguments: &Arguments) -> FlatMap {
    FlatMap {
        concurrency: arguments.count(0),
        order: Order::Any,
        eagerness: Eagerness::AtOnce,
        on_inner_error: Policy::Offer,
        upstream_done: false,
        error: None,
        awaited: Awaited::default(),
    }
}

pub fn patient(arguments: &Arguments) -> FlatMap {
    FlatMap { on_inner_error: Policy::Delay, ..new(arguments) }
}

pub fn sequential(arguments: &Arguments) -> FlatMap {
    FlatMap { order: Order::Sequential, ..new(arguments) }
}

pub fn sequential_and_patient(arguments: &Arguments) -> FlatMap {
    FlatMap { order: Order::Sequential, ..patient(arguments) }
}

fn one_at_a_time(arguments: &Arguments, eagerness: Eagerness, may_skip: bool) -> FlatMap {
    let on_inner_error = if may_skip { Policy::Offer } else { Policy::Fail };
    FlatMap { concurrency: 1, eagerness, on_inner_error, ..new(arguments) }
}

pub fn in_order_at_once(arguments: &Arguments) -> FlatMap {
    one_at_a_time(arguments, Eagerness::AtOnce, arguments.flag(0))
}

pub fn in_order(arguments: &Arguments) -> FlatMap {
    one_at_a_time(arguments, Eagerness::AfterFirstRequest, !arguments.flag(0))
}

pub fn in_order_and_patient(arguments: &Arguments) -> FlatMap {
    FlatMap { on_inner_error: Policy::Delay, ..in_order(arguments) }
}

pub fn in_order_on_demand(arguments: &Arguments) -> FlatMap {
    one_at_a_time(arguments, Eagerness::OnDemand, true)
}

/// A rail that fails takes the elements that it was dealt with it.
pub fn of_rails(arguments: &Arguments) -> FlatMap {
    FlatMap { on_inner_error: Policy::Fail, ..new(arguments) }
}

fn running(cx: &Context) -> u64 {
    cx.inners() + cx.awaited()
}

impl Stage for FlatMap {
    fn poll(&mut self, cx: &mut Context) {
        if self.awaited.collect(cx) {
            return;
        }
        if self.eagerness == Eagerness::AfterFirstRequest && cx.demand() > 0 {
            self.eagerness = Eagerness::AtOnce;
        }
        if !self.upstream_done {
            if self.eagerness == Eagerness::AtOnce || cx.demand() > 0 {
                cx.want(Input::Main, self.concurrency.saturating_sub(running(cx)));
            }
        } else if running(cx) == 0 {
            cx.end(self.error);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let has_turn = self.order == Order::Any || cx.inners() == 0;
        Gate::new(
            if has_turn && cx.demand() > 0 && !cx.has_mail() { Mode::Pass } else { Mode::Hold },
            // The link stops at each publisher that it parks, but only at the first awaitable.
            if cx.awaited() > 0 { cx.outstanding(input).max(1) } else { UNBOUNDED },
        )
    }

    fn on_mail(&mut self, cx: &mut Context, _: Letter) {
        self.awaited.stir(cx);
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.upstream_done |= input == Input::Main;
        if self.upstream_done && running(cx) == 0 { cx.end(self.error) } else { cx.wake() }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        if input == Input::Inner {
            return match self.on_inner_error {
                Policy::Offer => cx.recover(error),
                Policy::Fail => self.on_failure(cx, error),
                Policy::Delay => cx.keep_error(&mut self.error, error),
            };
        }
        // The elements that came before the error were accepted, so their publishers run to their ends.
        cx.keep_error(&mut self.error, error);
        self.on_complete(cx, input);
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.keep_error(&mut self.error, error);
        if self.on_inner_error == Policy::Delay && self.awaited.is_collecting() {
            return;
        }
        cx.cancel(Input::Main);
        if self.on_inner_error != Policy::Delay {
            cx.drain_inners();
            self.awaited.cancel(cx);
        }
        self.on_complete(cx, Input::Main);
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        if cx.awaited() > 0 {
            self.awaited.cancel(cx);
            cx.shed(0, 0);
        }
    }

    /// What its gate holds has been parked, and so has nodes of its own.
    fn holding(&self, _: &Context) -> Holding {
        Holding::Nothing
    }

    fn order(&self) -> Order {
        self.order
    }

    fn resumable(&self) -> bool {
        self.on_inner_error != Policy::Fail
    }
}
