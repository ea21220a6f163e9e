//! Failing fast while something that streams depend on is down.

use std::time::Duration;

use super::share::start_hub;
use super::{Flux, Fused, for_both, nanoseconds, size};
use crate::engine::codes::HubKind;
use crate::kernel::links::Gates;
use crate::kernel::{Address, AnyPlan, Argument, Spec};
use crate::operators::Step;

/// What the streams behind [`circuit_breaker`](Flux::circuit_breaker) share. Clones are handles to the same breaker.
#[derive(Clone)]
pub struct CircuitBreaker(Address);

impl CircuitBreaker {
    /// Makes one that opens after `failures` failures in a row, among all its streams. After `pause` it lets one
    /// subscription through, whose first signal closes it or opens it again.
    ///
    /// # Panics
    /// If `failures` is 0.
    #[track_caller]
    pub fn new(failures: usize, pause: Duration) -> Self {
        let hub = start_hub(
            HubKind::Breaker,
            size("CircuitBreaker", "failures", failures),
            nanoseconds(pause),
            <()>::clone,
        );
        Self(hub.start(AnyPlan::of(Flux::<()>::never().0)))
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Subscribes to the stream only while `breaker` lets it. While that is open, it fails at once with a
        /// [`Problem`](crate::Problem) of kind `Rejected`.
        #[track_caller]
        pub fn circuit_breaker(self, breaker: &CircuitBreaker) -> Stream<T> {
            let objects = [self.into_argument(), Argument::Address(breaker.0.clone())];
            Stream::erased(Gates::new(Spec::new(Step::CircuitBreaker).objects(objects)))
        }
    }
}
