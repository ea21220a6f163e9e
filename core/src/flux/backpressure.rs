//! What to do with the elements of a source that cannot wait.

use super::{Flux, Fused, number};
use crate::BufferOverflowStrategy as Strategy;
use crate::kernel::links::GateLink;
use crate::kernel::{Argument, Held, Spec};
use crate::operators::{BUFFER_LIMIT, Step};

fn told<T: 'static>(action: impl Fn(&T) + Send + Sync + 'static) -> Argument {
    Argument::hook(move |[element, ..]| {
        element.downcast_ref().into_iter().for_each(&action);
        Ok(Held::Absent)
    })
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Requests everything, and keeps up to 1,048,576 elements that have no demand. One more cancels upstream,
    /// and fails the stream after them.
    pub fn on_backpressure_buffer(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(number(BUFFER_LIMIT), Strategy::Error, Argument::Absent)
    }

    /// Requests everything, keeps up to `max_size` elements that have no demand, and then follows `strategy`.
    /// `on_overflow` sees each element that is dropped.
    ///
    /// # Panics
    /// If `max_size` is 0.
    pub fn on_backpressure_buffer_with(
        self,
        max_size: usize,
        on_overflow: impl Fn(&T) + Send + Sync + 'static,
        strategy: Strategy,
    ) -> Flux<T, impl Fused<T>> {
        assert!(max_size > 0, "on_backpressure_buffer: max_size must be at least 1");
        self.on_backpressure(number(max_size), strategy, told(on_overflow))
    }

    /// Requests everything, and drops the elements that have no demand.
    pub fn on_backpressure_drop(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::DropLatest, Argument::Absent)
    }

    /// Like [`on_backpressure_drop`](Self::on_backpressure_drop), and `on_drop` sees each element that is dropped.
    pub fn on_backpressure_drop_with(
        self,
        on_drop: impl Fn(&T) + Send + Sync + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::DropLatest, told(on_drop))
    }

    /// Requests everything, and keeps only the latest of the elements that have no demand.
    pub fn on_backpressure_latest(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(1, Strategy::DropOldest, Argument::Absent)
    }

    /// Requests everything. An element that has no demand cancels upstream, and fails the stream.
    pub fn on_backpressure_error(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::Error, Argument::Absent)
    }

    fn on_backpressure(
        self,
        limit: i64,
        strategy: Strategy,
        on_overflow: Argument,
    ) -> Flux<T, impl Fused<T>> {
        self.fuse(GateLink::new(
            Spec::new(Step::OnBackpressure).numbers([limit, strategy as i64]).objects([on_overflow]),
        ))
    }
}
