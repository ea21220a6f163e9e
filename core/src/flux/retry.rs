//! Operators that subscribe again, after an error or after completion.

mod policy;

use std::panic::Location;

pub use policy::RetrySpec;

use super::callbacks::plan;
use super::{Flux, Fused, Mono, Publisher, for_both, number};
use crate::kernel::links::Gates;
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;
use crate::{Error, Problem, ProblemKind};

/// One failure of a stream that is being retried.
#[derive(Clone, Debug)]
pub struct RetrySignal {
    /// The error.
    pub failure: Error,
    /// How many retries came before it.
    pub total_retries: u64,
    /// How many retries came before it since the last element.
    pub total_retries_in_a_row: u64,
}

/// Says when [`retry_when`](Flux::retry_when) subscribes again.
///
/// ```
/// use std::time::Duration;
/// use crossflux::prelude::*;
///
/// let policy = Retry::backoff(5, Duration::from_millis(100)).filter(|error| error.is::<std::io::Error>());
/// assert_eq!(Mono::just(1).retry_when(policy).block()?, Some(1));
/// # Ok::<(), crossflux::Error>(())
/// ```
#[derive(Clone)]
pub struct Retry(Argument);

impl Retry {
    /// Calls `companion` for each subscription with the stream of its failures. Each element of the
    /// publisher that it returns starts a retry, and that publisher's end is the stream's end.
    pub fn from<P: Publisher>(companion: impl Fn(Flux<RetrySignal>) -> P + Send + Sync + 'static) -> Self {
        Self(tapping(companion))
    }
}

/// The hook that builds a companion from the stream of what its stage publishes.
fn tapping<S: Send + 'static, P: Publisher>(
    companion: impl Fn(Flux<S>) -> P + Send + Sync + 'static,
) -> Argument {
    Argument::hook(move |[owner, ..]| {
        let owner = Argument::Address(owner.as_address().clone());
        Ok(plan(companion(Flux::linkless(Spec::new(Step::Tap).objects([owner])))))
    })
}

fn describer() -> Argument {
    Argument::hook(|[error, total, in_a_row]| {
        Ok(Held::element(RetrySignal {
            failure: error.as_error().clone(),
            total_retries: total.as_number(),
            total_retries_in_a_row: in_a_row.as_number(),
        }))
    })
}

#[track_caller]
fn again(step: Step, count: u64, source: Argument, predicate: Argument) -> Spec {
    Spec::new(step).numbers([number(count), -1]).objects([source, predicate])
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Subscribes again after an error, up to `count` times. The error after the last retry passes through.
        #[track_caller]
        pub fn retry(self, count: u64) -> Stream<T> {
            Stream::linkless(again(Step::Retry, count, self.into_argument(), Argument::Absent))
        }

        /// Subscribes again after every error.
        #[track_caller]
        pub fn retry_forever(self) -> Stream<T> {
            self.retry(u64::MAX)
        }

        /// Hands each failure to the companion publisher of `retry`, and subscribes again each time that
        /// it emits. When the companion completes or fails, so does the stream.
        #[track_caller]
        pub fn retry_when(self, retry: impl Into<Retry>) -> Stream<T> {
            let spec =
                Spec::new(Step::RetryWhen).objects([self.into_argument(), retry.into().0, describer()]);
            Stream::erased(Gates::new(spec)).attributed("retry_when", Location::caller())
        }

        /// Subscribes again after completion, `count` more times.
        #[track_caller]
        pub fn repeat(self, count: u64) -> Flux<T> {
            Flux::linkless(again(Step::Repeat, count, self.into_argument(), Argument::Absent))
        }

        /// Subscribes again after every completion.
        #[track_caller]
        pub fn repeat_forever(self) -> Flux<T> {
            self.repeat(u64::MAX)
        }

        /// Subscribes again after completion, while `predicate` is true.
        #[track_caller]
        pub fn repeat_while(self, predicate: impl Fn() -> bool + Send + Sync + 'static) -> Flux<T> {
            self.repeat_with(u64::MAX, predicate)
        }

        /// Subscribes again after completion, up to `count` more times, while `predicate` is true.
        #[track_caller]
        pub fn repeat_with(
            self,
            count: u64,
            predicate: impl Fn() -> bool + Send + Sync + 'static,
        ) -> Flux<T> {
            let predicate = Argument::hook(move |_| Ok(Held::Verdict(predicate())));
            Flux::linkless(again(Step::Repeat, count, self.into_argument(), predicate))
        }

        /// Hands the number of elements of each completed round to the publisher that `companion` builds, and
        /// subscribes again each time that it emits. When it completes or fails, so does the stream.
        #[track_caller]
        pub fn repeat_when<P: Publisher>(
            self,
            companion: impl Fn(Flux<u64>) -> P + Send + Sync + 'static,
        ) -> Flux<T> {
            Flux::erased(Gates::new(
                Spec::new(Step::RepeatWhen).objects([self.into_argument(), tapping(companion)]),
            ))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Like [`repeat_when`](Self::repeat_when), until there is a value. The companion gets 0, 1, 2 and so on.
    #[track_caller]
    pub fn repeat_when_empty<P: Publisher>(
        self,
        companion: impl Fn(Flux<u64>) -> P + Send + Sync + 'static,
    ) -> Mono<T> {
        self.repeat_when_empty_with(u64::MAX, companion)
    }

    /// Like [`repeat_when_empty`](Self::repeat_when_empty), and fails with a [`Problem`] of kind `State` if it is
    /// still empty after `max_repeats`.
    #[track_caller]
    pub fn repeat_when_empty_with<P: Publisher>(
        self,
        max_repeats: u64,
        companion: impl Fn(Flux<u64>) -> P + Send + Sync + 'static,
    ) -> Mono<T> {
        let limited = move |rounds: Flux<u64>| {
            let rounds = rounds.index().handle(move |&(round, _), sink| {
                if round < max_repeats {
                    sink.next(round);
                } else {
                    sink.error(Problem::new(
                        ProblemKind::State,
                        "repeat_when_empty: it is still empty after the last repeat",
                    ));
                }
            });
            companion(rounds.boxed())
        };
        self.repeat_when(limited).next().boxed().attributed("repeat_when_empty", Location::caller())
    }
}
