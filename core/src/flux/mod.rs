//! The typed Rust API, by topic. Each operator takes the steps of its recipe in `codegen/operators/`.
//!
//! Whatever leads to a step has `#[track_caller]`, so that the step knows where the user asked for it.

mod aggregate;
mod backpressure;
mod breaker;
mod buffer;
mod cache;
mod callbacks;
mod concat;
mod context;
mod create;
mod debug;
mod elements;
mod environment;
mod errors;
mod flatten;
mod from_async;
mod futures;
mod group;
mod into_async;
mod join;
mod merge;
mod metrics;
mod observe;
mod parallel;
mod processor;
mod promise;
mod reactor;
mod resources;
mod retry;
mod rows;
mod share;
mod signal;
mod sinks;
mod slices;
mod sources;
mod subscribe;
mod threads;
mod time;
mod whole;
mod window;
mod zip;

use std::marker::PhantomData;

pub use breaker::CircuitBreaker;
pub use context::Context;
pub use create::{FluxSink, MonoSink};
pub use debug::Hooks;
pub use environment::{log_line, report_uncaught, runtime};
pub use group::GroupedFlux;
pub use into_async::{FluxIter, FluxStream, MonoFuture};
pub use observe::log_signals;
pub use parallel::ParallelFlux;
pub use processor::Processor;
pub use promise::Promise;
pub use reactor::{Reactor, ReactorOptions, Task};
pub use retry::{Retry, RetrySignal, RetrySpec};
pub use rows::{MonoSources, Sources};
pub use share::ConnectableFlux;
pub(crate) use share::{reader, start_hub};
pub use signal::Signal;
pub use sinks::{EmptySink, ManySink, ManySpec, MulticastSpec, OneSink, ReplaySpec, Sinks, UnicastSpec};
pub use subscribe::{Disposable, MonoPublisher, Publisher, Subscriber, plan_of, subscribe_to_plan};
pub use threads::Schedulers;
pub use time::Timed;

use crate::kernel::links::{GateLink, InletLink, Junction, Linkless, Upstream};
use crate::kernel::{AnyPlan, Argument, Chain, Label, Link, Spec, Then};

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

/// Gives `Flux` and `Mono` the same methods. `$kind` is whichever of the two they are being given to, and
/// `Same` is the trait of what may stand in for it: any publisher for a `Flux`, and a `Mono` for a `Mono`.
macro_rules! for_both {
    ($kind:ident => $($methods:tt)*) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::flux::{Flux as $kind, Publisher as Same};
            $($methods)*
        };
        const _: () = {
            #[allow(unused_imports)]
            use $crate::flux::{Mono as $kind, MonoPublisher as Same};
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

        /// A stream for one subscription, so that its chain need not be `Clone`.
        fn once(chain: impl Chain<Out = T>) -> Self {
            Self::of(Upstream::new(AnyPlan::once(chain)))
        }

        pub(crate) fn linkless(spec: Spec) -> Self {
            Self::erased(Linkless::new(spec))
        }

        /// The same, under the name of an operator.
        fn linkless_as(operator: &'static str, spec: Spec) -> Self {
            Self::erased(Then(Linkless::new(spec), Label(operator, None)))
        }

        pub(crate) fn inlet(spec: Spec) -> Self {
            Self::erased(InletLink::new(spec))
        }
    }

    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Hides the fused operators, at the cost of one dynamic call for each element.
        pub fn boxed(self) -> Stream<T> {
            Stream::erased(self.0)
        }

        pub(crate) fn fuse<L: Link<T>>(self, link: L) -> Stream<L::Out, Then<K, L>> {
            Stream::of(Then(self.0, link))
        }

        /// Adds a stage that has a gate, and emits or opens other plans.
        pub(crate) fn gated(self, spec: Spec) -> Stream<T> {
            debug_assert!(!spec.step().waits());
            self.fuse(GateLink::new(spec)).boxed()
        }

        /// Adds a stage that has a timer or further inputs, with the link that `link` makes for it.
        fn waiting<L: Link<T> + Clone>(self, spec: Spec, link: impl FnOnce(Spec) -> L) -> Stream<L::Out> {
            debug_assert!(spec.step().waits());
            Stream::of(Upstream::new(AnyPlan::waiting(self.0, spec.step(), link(spec))))
        }

        /// Adds a stage that another plan may take the place of.
        fn replaceable(self, link: impl Link<T, Out = T> + Clone) -> Stream<T, impl Fused<T>> {
            Stream::of(Junction(Then(self.0, link)))
        }

        pub(crate) fn into_argument(self) -> Argument {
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

impl<T, K> Flux<T, K> {
    /// Says, for an outline, that the last link belongs to this operator and has state.
    fn stateful(self, operator: &'static str) -> Flux<T, Then<K, Label>> {
        Flux::of(Then(self.0, Label(operator, None)))
    }

    /// The same stream, which is known to have at most one element.
    fn mono(self) -> Mono<T, K> {
        Mono::of(self.0)
    }
}

/// How many publishers run at a time, and how far each may run ahead, unless the user says.
const CONCURRENCY: usize = 256;
const INNER_PREFETCH: usize = 32;
/// How far a single upstream may run ahead, unless the user says.
const PREFETCH: usize = crate::operators::PREFETCH as usize;
const BUFFER_LIMIT: usize = crate::operators::BUFFER_LIMIT as usize;

/// The state of a callback, which starts afresh in each subscription and so need not be `Clone`.
#[derive(Default)]
struct Fresh<S>(S);

impl<S: Default> Clone for Fresh<S> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<S> Fresh<S> {
    /// A closure that used the field would capture that, and not the wrapper.
    fn get(&mut self) -> &mut S {
        &mut self.0
    }
}

/// Checks an argument that must be positive.
#[track_caller]
fn size(operator: &str, argument: &str, size: usize) -> i64 {
    assert!(size > 0, "{operator}: {argument} must be at least 1");
    number(size)
}

/// A count as the engine takes it. One too large for that is never reached.
fn number(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

/// A duration as the engine takes it, or -1 for none.
fn nanoseconds(duration: impl Into<Option<std::time::Duration>>) -> i64 {
    duration.into().map_or(-1, |duration| number(duration.as_nanos()))
}
