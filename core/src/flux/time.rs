use std::time::Duration;

use super::{Flux, Fused, Mono, for_both, nanoseconds};
use crate::kernel::Spec;
use crate::kernel::links::GateLink;
use crate::operators::Step;

fn timed(step: Step, duration: Duration) -> Spec {
    Spec::new(step).numbers([nanoseconds(duration), -1])
}

impl Flux<u64> {
    /// Emits 0, 1, 2 and so on, one each `period`. A tick that finds no demand waits for it: the numbers
    /// stay consecutive, and missed ticks do not pile up.
    pub fn interval(period: Duration) -> Self {
        Self::interval_with(period, period)
    }

    /// Like [`interval`](Self::interval), with the first tick after `delay`.
    pub fn interval_with(delay: Duration, period: Duration) -> Self {
        Self::linkless(Spec::new(Step::Interval).numbers([delay, period].map(nanoseconds)))
    }
}

impl Mono<u64> {
    /// Emits 0 after `duration`, or when it is requested if that is later, and completes.
    pub fn delay(duration: Duration) -> Self {
        Self::linkless(timed(Step::Delay, duration))
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Holds each element for `delay`, and asks for the next one only after emitting it.
    pub fn delay_elements(self, delay: Duration) -> Flux<T> {
        self.gated(timed(Step::DelayElements, delay))
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Holds the value for `delay`. An empty result or an error is not delayed.
    pub fn delay_element(self, delay: Duration) -> Mono<T> {
        self.gated(timed(Step::DelayElements, delay))
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Cancels upstream and fails with a [`Problem`](crate::Problem) of kind `Timeout` if `duration` passes
        /// after the subscription, or after an element, with no signal. The time runs with or without demand.
        pub fn timeout(self, duration: Duration) -> Stream<T> {
            self.waiting(Step::Timeout, GateLink::new(timed(Step::Timeout, duration)))
        }

        /// Like [`timeout`](Self::timeout), and continues with `fallback` in place of failing.
        pub fn timeout_with(self, duration: Duration, fallback: Stream<T, impl Fused<T>>) -> Stream<T> {
            let spec = timed(Step::Timeout, duration).objects([fallback.into_argument()]);
            self.waiting(Step::Timeout, GateLink::new(spec))
        }
    }
}
