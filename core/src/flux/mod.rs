//! The typed Rust API, by topic.

mod aggregate;
mod combine;
mod elements;
mod environment;
mod errors;
mod observe;
mod sources;
mod subscribe;
mod time;

use std::marker::PhantomData;
use std::sync::Arc;

use parking_lot::Mutex;

pub use environment::{log_line, parallel_loop};
pub use errors::{Retry, RetrySignal};
pub use observe::log_signals;
pub use subscribe::{Disposable, Publisher, Subscriber};

use crate::kernel::links::{GateLink, Junction, Linkless, Upstream};
use crate::kernel::{AnyPlan, Argument, Builder, Chain, Link, Plan, Spec, Then};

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

/// A chain as a plan. The lock only lets threads share it.
struct Erased<C>(Mutex<C>);

impl<C: Chain + Clone> Plan for Erased<C> {
    fn open(self: Arc<Self>, builder: &mut Builder) {
        if let Some(plan) = builder.unless_too_deep::<C::Out, _>(self) {
            // A plan that nothing else shares gives up its chain, and a collection in it is not copied.
            let chain =
                Arc::try_unwrap(plan).map_or_else(|plan| plan.0.lock().clone(), |plan| plan.0.into_inner());
            builder.add(chain);
        }
    }
}

fn erase<C: Chain + Clone>(chain: C) -> AnyPlan {
    AnyPlan::new(Erased(Mutex::new(chain)))
}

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
            Self::of(Upstream::new(erase(chain)))
        }

        fn linkless(spec: Spec) -> Self {
            Self::erased(Linkless::new(spec))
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

        /// Adds a stage that another plan may take the place of.
        fn replaceable(self, link: impl Link<T, Out = T> + Clone) -> Stream<T, impl Fused<T>> {
            Stream::of(Junction(Then(self.0, link)))
        }

        fn into_argument(self) -> Argument {
            Argument::Plan(erase(self.0))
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
