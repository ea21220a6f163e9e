//! The typed Rust API, by topic.

mod aggregate;
mod backpressure;
mod combine;
mod create;
mod elements;
mod environment;
mod errors;
mod observe;
mod parallel;
mod processor;
mod promise;
mod reactor;
mod share;
mod sinks;
mod sources;
mod subscribe;
mod threads;
mod time;

use std::marker::PhantomData;

pub use create::{FluxSink, MonoSink};
pub use environment::{log_line, runtime};
pub use errors::{Retry, RetrySignal};
pub use observe::log_signals;
pub use parallel::ParallelFlux;
pub use processor::Processor;
pub use promise::Promise;
pub use reactor::{Reactor, ReactorOptions, Task};
pub use share::ConnectableFlux;
pub use sinks::{EmptySink, ManySink, ManySpec, MulticastSpec, OneSink, ReplaySpec, Sinks, UnicastSpec};
pub use subscribe::{Disposable, Publisher, Subscriber};
pub use threads::Schedulers;

use crate::kernel::links::{GateLink, InletLink, Junction, Linkless, Upstream};
use crate::kernel::{AnyPlan, Argument, Chain, Link, Spec, Then};
use crate::operators::Step;

/// Per-element operators that have been compiled into one loop. It cannot be implemented outside this crate.
pub trait Fused<T>: Chain<Out = T> + Clone {}

impl<T, C: Chain<Out = T> + Clone> Fused<T> for C {}

/// A plan for a stream of any number of elements. Nothing runs until it is subscribed to, and each
/// subscription to a clone of it runs anew.
///
/// `K` holds the per-element operators that are fused so far. [`boxed`](Self::boxed) hides it, so that
/// the type can be named: `Flux<T>`.
#[must_use = "nothing runs until a stream is subscribed to"]
pub struct Flux<T, K = Upstream<T>>(K, PhantomData<fn() -> T>);

/// A plan for a stream of at most one element. See [`Flux`].
#[must_use = "nothing runs until a stream is subscribed to"]
pub struct Mono<T, K = Upstream<T>>(K, PhantomData<fn() -> T>);

/// Gives `Flux` and `Mono` the same methods. `$kind` is whichever of the two they are being given to.
macro_rules! for_both {
    ($kind:ident => $($methods:tt)*) => {
        const _: () = {
            use $crate::flux::Flux as $kind;
            $($methods)*
        };
        const _: () = {
            use $crate::flux::Mono as $kind;
            $($methods)*
        };
    };
}
use for_both;

for_both! { Stream =>
    impl<T, K: Clone> Clone for Stream<T, K> {
        fn clone(&self) -> Self {
            Self::of(self.0.clone())
        }
    }

    impl<T, K> Stream<T, K> {
        fn of(chain: K) -> Self {
            Self(chain, PhantomData)
        }
    }

    impl<T: Send + 'static> Stream<T> {
        fn erased(chain: impl Fused<T>) -> Self {
            Self::of(Upstream::new(AnyPlan::of(chain)))
        }

        fn linkless(spec: Spec) -> Self {
            Self::erased(Linkless::new(spec))
        }

        fn inlet(spec: Spec) -> Self {
            Self::erased(InletLink::new(spec))
        }
    }

    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Hides the fused operators, at the cost of one dynamic call for each element.
        pub fn boxed(self) -> Stream<T> {
            Stream::erased(self.0)
        }

        /// Applies a function to the whole stream, now, so that a chain of operators can be reused.
        pub fn transform<R>(self, transformer: impl FnOnce(Self) -> R) -> R {
            transformer(self)
        }

        fn fuse<L: Link<T>>(self, link: L) -> Stream<L::Out, Then<K, L>> {
            Stream::of(Then(self.0, link))
        }

        /// Adds a stage that has a gate, and emits or opens other plans.
        fn gated(self, spec: Spec) -> Stream<T> {
            self.fuse(GateLink::new(spec)).boxed()
        }

        /// Adds a stage that has a timer or further inputs.
        fn waiting<L: Link<T> + Clone>(self, step: Step, link: L) -> Stream<L::Out> {
            Stream::of(Upstream::new(AnyPlan::waiting(self.0, step, link)))
        }

        /// Adds a stage that another plan may take the place of.
        fn replaceable(self, link: impl Link<T, Out = T> + Clone) -> Stream<T, impl Fused<T>> {
            Stream::of(Junction(Then(self.0, link)))
        }

        fn into_argument(self) -> Argument {
            Argument::Plan(AnyPlan::of(self.0))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// The same stream as a [`Flux`].
    pub fn flux(self) -> Flux<T, K> {
        Flux::of(self.0)
    }
}

/// A count as the engine takes it. One too large for that is never reached.
fn number(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

/// A duration as the engine takes it, or -1 for none.
fn nanoseconds(duration: impl Into<Option<std::time::Duration>>) -> i64 {
    duration.into().map_or(-1, |duration| number(duration.as_nanos()))
}
