//! Operators that wait, and those that read the clock.

use std::sync::Arc;
use std::time::Duration;

use super::callbacks::{following, input};
use super::sources::value;
use super::{Flux, Fused, Mono, Publisher, for_both, nanoseconds, size};
use crate::kernel::links::GateLink;
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

/// An element, and when it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    /// The element.
    pub value: T,
    /// The time since the element before it, or else since the subscription.
    pub elapsed: Duration,
    /// The time since the subscription.
    pub elapsed_since_subscription: Duration,
    /// The time since 1970. Under virtual time, that is the clock's own.
    pub timestamp: Duration,
}

#[track_caller]
fn timed(step: Step, duration: Duration) -> Spec {
    Spec::new(step).numbers([nanoseconds(duration), -1])
}

impl Flux<u64> {
    /// Emits 0, 1, 2 and so on, one each `period`. A tick that finds no demand waits for it: the numbers
    /// stay consecutive, and missed ticks do not pile up.
    #[track_caller]
    pub fn interval(period: Duration) -> Self {
        Self::interval_with(period, period)
    }

    /// Like [`interval`](Self::interval), with the first tick after `delay`.
    #[track_caller]
    pub fn interval_with(delay: Duration, period: Duration) -> Self {
        Self::linkless(Spec::new(Step::Interval).numbers([delay, period].map(nanoseconds)))
    }
}

impl Mono<u64> {
    /// Emits 0 after `duration`, or when it is requested if that is later, and completes.
    #[track_caller]
    pub fn delay(duration: Duration) -> Self {
        Self::linkless(timed(Step::Delay, duration))
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Holds each element for `delay`, and asks for the next one only after emitting it.
    #[track_caller]
    pub fn delay_elements(self, delay: Duration) -> Flux<T> {
        self.gated(timed(Step::DelayElements, delay))
    }

    /// Holds each element until the publisher that `trigger` returns for it has completed.
    #[track_caller]
    pub fn delay_until<P: Publisher>(self, trigger: impl Fn(&T) -> P + Clone + Send + 'static) -> Flux<T> {
        self.held_until(Step::ConcatMap, trigger)
    }

    /// Shifts the whole stream by `delay`, and so keeps the gaps between its elements. An error follows the
    /// elements in hand.
    #[track_caller]
    pub fn delay_sequence(self, delay: Duration) -> Flux<T> {
        self.waiting(timed(Step::DelaySequence, delay), GateLink::new)
    }

    /// Like [`timeout_by`](Self::timeout_by), and the time is also up when the publisher that `next` returns for an
    /// element emits or completes before the following one.
    #[track_caller]
    pub fn timeout_by_each<P: Publisher>(
        self,
        first: impl Publisher,
        next: impl Fn(&T) -> P + Send + Sync + 'static,
    ) -> Flux<T> {
        self.timeout_when([input(first), following(next), Argument::Absent])
    }

    /// Like [`timeout_by_each`](Self::timeout_by_each), and continues with `fallback` in place of failing.
    #[track_caller]
    pub fn timeout_by_each_with<P: Publisher>(
        self,
        first: impl Publisher,
        next: impl Fn(&T) -> P + Send + Sync + 'static,
        fallback: impl Publisher<Item = T>,
    ) -> Flux<T> {
        self.timeout_when([input(first), following(next), input(fallback)])
    }

    /// Emits an element once `duration` has passed without a newer one, or the stream has ended.
    #[track_caller]
    pub fn debounce(self, duration: Duration) -> Flux<T> {
        self.waiting(timed(Step::Debounce, duration), GateLink::new)
    }

    /// Like [`debounce`](Self::debounce), where an element is due when the publisher that `quiet` returns for it
    /// emits or completes.
    #[track_caller]
    pub fn sample_timeout<P: Publisher>(self, quiet: impl Fn(&T) -> P + Send + Sync + 'static) -> Flux<T> {
        self.waiting(Spec::new(Step::SampleTimeout).objects([following(quiet)]), GateLink::new)
    }

    /// Emits the latest element, if a new one has come, once each `period` and at the end. A sample that finds no
    /// demand waits for it, and a newer element takes its place.
    #[track_caller]
    pub fn sample(self, period: Duration) -> Flux<T> {
        self.sample_by(Flux::interval(period))
    }

    /// Like [`sample`](Self::sample), whenever `sampler` emits. It ends when either input does.
    #[track_caller]
    pub fn sample_by(self, sampler: impl Publisher) -> Flux<T> {
        self.waiting(Spec::new(Step::SampleBy).objects([input(sampler)]), GateLink::new)
    }

    /// Emits an element, and then drops those that come within `duration`.
    #[track_caller]
    pub fn sample_first(self, duration: Duration) -> Flux<T> {
        self.sample_first_until(move |_| Mono::delay(duration))
    }

    /// Emits an element, and then drops others until the publisher that `pause` returns for it emits or completes.
    #[track_caller]
    pub fn sample_first_until<P: Publisher>(
        self,
        pause: impl Fn(&T) -> P + Send + Sync + 'static,
    ) -> Flux<T> {
        self.waiting(Spec::new(Step::SampleFirst).objects([following(pause)]), GateLink::new)
    }

    /// Lets at most `count` elements through in any span of `per`. It drops none: upstream waits.
    ///
    /// # Panics
    /// If `count` is 0.
    #[track_caller]
    pub fn throttle(self, count: usize, per: Duration) -> Flux<T> {
        self.waiting(
            Spec::new(Step::Throttle).numbers([size("throttle", "count", count), nanoseconds(per)]),
            GateLink::new,
        )
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Holds the value until the publisher that `trigger` returns for it has completed.
    #[track_caller]
    pub fn delay_until<P: Publisher>(self, trigger: impl Fn(&T) -> P + Clone + Send + 'static) -> Mono<T> {
        self.held_until(Step::ConcatEach, trigger)
    }

    /// Holds the value for `delay`. An empty result or an error is not delayed.
    #[track_caller]
    pub fn delay_element(self, delay: Duration) -> Mono<T> {
        self.gated(timed(Step::DelayElements, delay))
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Cancels upstream and fails with a [`Problem`](crate::Problem) of kind `Timeout` if `duration` passes
        /// after the subscription, or after an element, with no signal. The time runs with or without demand.
        #[track_caller]
        pub fn timeout(self, duration: Duration) -> Stream<T> {
            self.waiting(timed(Step::Timeout, duration), GateLink::new)
        }

        /// Like [`timeout`](Self::timeout), and continues with `fallback` in place of failing.
        #[track_caller]
        pub fn timeout_with(self, duration: Duration, fallback: impl Same<Item = T>) -> Stream<T> {
            self.waiting(timed(Step::Timeout, duration).objects([input(fallback)]), GateLink::new)
        }

        /// Like [`timeout`](Self::timeout), where the time is up when `first` emits or completes before the first
        /// element.
        #[track_caller]
        pub fn timeout_by(self, first: impl Publisher) -> Stream<T> {
            self.timeout_when([input(first), Argument::Absent, Argument::Absent])
        }

        /// Like [`timeout_by`](Self::timeout_by), and continues with `fallback` in place of failing.
        #[track_caller]
        pub fn timeout_by_with(self, first: impl Publisher, fallback: impl Same<Item = T>) -> Stream<T> {
            self.timeout_when([input(first), Argument::Absent, input(fallback)])
        }

        /// Subscribes to the stream only after `delay`.
        #[track_caller]
        pub fn delay_subscription(self, delay: Duration) -> Stream<T> {
            Stream::of(Mono::delay(delay).then_many(self).0)
        }

        /// Subscribes to the stream only once `other` has emitted or completed.
        #[track_caller]
        pub fn delay_subscription_until(self, other: impl Publisher) -> Stream<T> {
            Stream::of(other.into_flux().next().then_many(self).0)
        }

        /// Pairs each element with the time since 1970, which comes first. Under virtual time, that is the clock's own.
        #[track_caller]
        pub fn timestamp(self) -> Stream<(Duration, T), impl Fused<(Duration, T)>> {
            self.timed().map(|timed| (timed.timestamp, timed.value))
        }

        /// Pairs each element with the time since the one before, or since the subscription. The time comes first.
        #[track_caller]
        pub fn elapsed(self) -> Stream<(Duration, T), impl Fused<(Duration, T)>> {
            self.timed().map(|timed| (timed.elapsed, timed.value))
        }

        /// Wraps each element with the time since the one before, the time since the subscription, and its timestamp.
        #[track_caller]
        pub fn timed(self) -> Stream<Timed<T>> {
            Stream::composed("timed", move || {
                let latest = Arc::new(Mutex::new([Duration::ZERO; 3]));
                let noted = latest.clone();
                let note = Argument::hook(move |times| {
                    *noted.lock() = times.map(|time| Duration::from_nanos(time.as_number()));
                    Ok(Held::Absent)
                });
                self.fuse(GateLink::new(Spec::new(Step::Clocked).objects([note]))).map(move |value| {
                    let [elapsed, elapsed_since_subscription, timestamp] = *latest.lock();
                    Timed { value, elapsed, elapsed_since_subscription, timestamp }
                })
            })
        }

        #[track_caller]
        fn held_until<P: Publisher>(
            self,
            step: Step,
            trigger: impl Fn(&T) -> P + Clone + Send + 'static,
        ) -> Stream<T> {
            self.in_turn(Spec::new(step), move |element| {
                trigger(&element).into_flux().then_many(Mono::once(value(element))).0
            })
        }

        #[track_caller]
        fn timeout_when(self, objects: [Argument; 3]) -> Stream<T> {
            self.waiting(Spec::new(Step::TimeoutWhen).objects(objects), GateLink::new)
        }
    }
}
