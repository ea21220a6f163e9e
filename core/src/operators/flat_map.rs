use super::Arguments;
use crate::engine::{Context, Gate, Input, Mode, Slot, Stage, UNBOUNDED};

/// `flat_map` and `concat_map`. The link runs inner publishers in place while downstream has demand,
/// and parks the others behind an [`Inner`](super::inner::Inner), which feeds downstream directly.
pub struct FlatMap {
    concurrency: u64,
    /// It asks upstream for nothing before downstream has asked for something.
    lazy: bool,
    /// The stream can go on without an inner publisher that fails.
    skippable: bool,
    upstream_done: bool,
    error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> FlatMap {
    FlatMap {
        concurrency: arguments.count(0),
        lazy: false,
        skippable: true,
        upstream_done: false,
        error: None,
    }
}

pub fn in_order(arguments: &Arguments) -> FlatMap {
    FlatMap { concurrency: 1, lazy: true, ..new(arguments) }
}

/// A rail that fails takes the elements that it was dealt with it.
pub fn of_rails(arguments: &Arguments) -> FlatMap {
    FlatMap { skippable: false, ..new(arguments) }
}

impl Stage for FlatMap {
    fn poll(&mut self, cx: &mut Context) {
        self.lazy &= cx.demand() == 0;
        if !self.upstream_done {
            if !self.lazy {
                cx.want(Input::Main, self.concurrency.saturating_sub(cx.inners()));
            }
        } else if cx.inners() == 0 {
            cx.end(self.error);
        }
    }

    fn gate(&self, cx: &Context, _: Input) -> Gate {
        Gate::new(if cx.demand() > 0 && !cx.has_mail() { Mode::Pass } else { Mode::Hold }, UNBOUNDED)
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.upstream_done |= input == Input::Main;
        if self.upstream_done && cx.inners() == 0 { cx.end(self.error) } else { cx.wake() }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        if input == Input::Inner {
            return if self.skippable { cx.recover(error) } else { self.on_failure(cx, error) };
        }
        // The elements that came before the error were accepted, so their publishers run to their ends.
        cx.keep_error(&mut self.error, error);
        self.on_complete(cx, input);
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.keep_error(&mut self.error, error);
        cx.cancel(Input::Main);
        cx.drain_inners();
        self.on_complete(cx, Input::Main);
    }

    fn resumable(&self) -> bool {
        true
    }
}
