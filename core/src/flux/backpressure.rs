//! Operators that change demand, and those for a source that cannot wait.

use std::time::Duration;

use super::callbacks::told;
use super::{BUFFER_LIMIT, Flux, Fused, nanoseconds, number, size};
use crate::BufferOverflowStrategy as Strategy;
use crate::kernel::links::GateLink;
use crate::kernel::{Argument, Spec};
use crate::operators::Step;

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Asks upstream for `high_tide` elements at once, whatever downstream asks for, and for more each time that
    /// three quarters of them have gone on. It keeps what has no demand.
    ///
    /// # Panics
    /// If `high_tide` is 0.
    #[track_caller]
    pub fn limit_rate(self, high_tide: usize) -> Flux<T> {
        self.limit_rate_with(high_tide, high_tide)
    }

    /// Like [`limit_rate`](Self::limit_rate), and asks again each time that `low_tide` elements have gone on, if
    /// that is less than `high_tide`. A `low_tide` of 0 means all of them.
    #[track_caller]
    pub fn limit_rate_with(self, high_tide: usize, low_tide: usize) -> Flux<T> {
        self.gated(
            Spec::new(Step::LimitRate)
                .numbers([size("limit_rate", "high_tide", high_tide), number(low_tide)]),
        )
    }

    /// Requests everything, and keeps up to 1,048,576 elements that have no demand. One more cancels upstream,
    /// and fails the stream after them.
    #[track_caller]
    pub fn on_backpressure_buffer(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(number(BUFFER_LIMIT), Strategy::Error, Argument::Absent)
    }

    /// Requests everything, keeps up to `max_size` elements that have no demand, and then follows `strategy`.
    /// `on_overflow` sees each element that is dropped.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn on_backpressure_buffer_with(
        self,
        max_size: usize,
        on_overflow: impl Fn(&T) + Send + Sync + 'static,
        strategy: Strategy,
    ) -> Flux<T, impl Fused<T>> {
        assert!(max_size > 0, "on_backpressure_buffer: max_size must be at least 1");
        self.on_backpressure(number(max_size), strategy, told(on_overflow))
    }

    /// Requests everything, and keeps the latest 1,048,576 elements that have no demand, each for up to `ttl`.
    #[track_caller]
    pub fn on_backpressure_buffer_for(self, ttl: Duration) -> Flux<T> {
        self.expiring(ttl, BUFFER_LIMIT, Argument::Absent)
    }

    /// Like [`on_backpressure_buffer_for`](Self::on_backpressure_buffer_for), and keeps the latest `max_size`.
    /// `on_overflow` sees each element that is dropped.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn on_backpressure_buffer_for_with(
        self,
        ttl: Duration,
        max_size: usize,
        on_overflow: impl Fn(&T) + Send + Sync + 'static,
    ) -> Flux<T> {
        self.expiring(ttl, max_size, told(on_overflow))
    }

    /// Requests everything, and drops the elements that have no demand.
    #[track_caller]
    pub fn on_backpressure_drop(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::DropLatest, Argument::Absent)
    }

    /// Like [`on_backpressure_drop`](Self::on_backpressure_drop), and `on_drop` sees each element that is dropped.
    #[track_caller]
    pub fn on_backpressure_drop_with(
        self,
        on_drop: impl Fn(&T) + Send + Sync + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::DropLatest, told(on_drop))
    }

    /// Requests everything, and keeps only the latest of the elements that have no demand.
    #[track_caller]
    pub fn on_backpressure_latest(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(1, Strategy::DropOldest, Argument::Absent)
    }

    /// Requests everything. An element that has no demand cancels upstream, and fails the stream.
    #[track_caller]
    pub fn on_backpressure_error(self) -> Flux<T, impl Fused<T>> {
        self.on_backpressure(0, Strategy::Error, Argument::Absent)
    }

    #[track_caller]
    fn expiring(self, ttl: Duration, max_size: usize, on_overflow: Argument) -> Flux<T> {
        let numbers = [nanoseconds(ttl), size("on_backpressure_buffer_for", "max_size", max_size)];
        self.waiting(Spec::new(Step::Expiring).numbers(numbers).objects([on_overflow]), GateLink::new)
    }

    #[track_caller]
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
