//! Sources that have their elements at hand, or have none.

use std::panic::Location;

use super::callbacks::{plan, supplying};
use super::{Flux, Fused, Mono, Publisher, for_both};
use crate::Error;
use crate::kernel::links::{Iterate, Once, Source, TryIterate};
use crate::kernel::{Argument, Chain, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

/// The chain of one value, for one subscription.
#[track_caller]
pub(super) fn value<T: Send + 'static>(value: T) -> impl Chain<Out = T> {
    Source::new(Step::Value, Once::new(move || Ok(Some(value))))
}

for_both! { Stream =>
    impl<T: Send + 'static> Stream<T> {
        /// Completes at once, with no element.
        #[track_caller]
        pub fn empty() -> Self {
            Self::linkless(Spec::new(Step::Empty))
        }

        /// Never emits, completes or fails.
        #[track_caller]
        pub fn never() -> Self {
            Self::linkless(Spec::new(Step::Never))
        }

        /// Fails at once with the given error, even with no demand.
        #[track_caller]
        pub fn error(error: impl Into<Error>) -> Self {
            Self::linkless(Spec::new(Step::Error).objects([Argument::Error(error.into())]))
        }

        /// Fails each subscription at once, with an error that `supplier` makes for it.
        #[track_caller]
        pub fn error_from<E: Into<Error>>(supplier: impl Fn() -> E + Send + Sync + 'static) -> Self {
            let site = Location::caller();
            Self::defer(move || {
                Self::linkless(Spec::at(Step::Error, site).objects([Argument::Error(supplier().into())]))
            })
        }

        /// Calls `supplier` for each subscription, and subscribes to the stream that it returns.
        #[track_caller]
        pub fn defer<P: Same<Item = T>>(supplier: impl Fn() -> P + Send + Sync + 'static) -> Self {
            Self::linkless(Spec::new(Step::Defer).objects([supplying(supplier)]))
        }

        /// Defers the steps of an operator whose callbacks share a state. Each subscription has a clone of `build`.
        #[track_caller]
        pub(super) fn composed<P: Publisher<Item = T>>(
            operator: &'static str,
            build: impl FnOnce() -> P + Clone + Send + 'static,
        ) -> Self {
            let build = Mutex::new(build);
            let supplier = Argument::hook(move |_| {
                let build = build.lock().clone();
                Ok(plan(build()))
            });
            Self::linkless_as(operator, Spec::new(Step::Defer).objects([supplier]))
                .attributed(operator, Location::caller())
        }
    }
}

impl<T: Send + 'static> Flux<T> {
    /// Emits the given values, as they are requested, and completes.
    #[track_caller]
    pub fn just<const N: usize>(values: [T; N]) -> Flux<T, impl Fused<T>>
    where
        T: Clone,
    {
        Self::from_iter(values)
    }

    /// Emits the elements of a collection or an iterator, and takes each one only when it has been
    /// requested. Every subscription iterates over a clone; for an iterator that has none, use
    /// [`from_iter_with`](Self::from_iter_with).
    #[doc(alias = "from_iterable")]
    #[expect(
        clippy::should_implement_trait,
        reason = "`FromIterator` would have to read every element at once"
    )]
    #[track_caller]
    pub fn from_iter<I>(iterable: I) -> Flux<T, impl Fused<T>>
    where
        I: IntoIterator<Item = T, IntoIter: Send> + Clone + Send + 'static,
    {
        Flux::of(Source::new(Step::FromIterable, Iterate::new(iterable)))
    }

    /// Calls `open` for each subscription, and emits what its iterator gives, as that is requested.
    /// An error from either fails the stream.
    ///
    /// ```no_run
    /// # use std::{fs::File, io::{BufRead, BufReader}};
    /// let lines = crossflux::Flux::from_iter_with(|| Ok(BufReader::new(File::open("log.txt")?).lines()));
    /// ```
    #[track_caller]
    pub fn from_iter_with<I, E>(
        open: impl Fn() -> Result<I, Error> + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>>
    where
        I: Iterator<Item = Result<T, E>> + Send + 'static,
        E: Into<Error>,
    {
        Flux::of(Source::new(Step::FromIterable, TryIterate::new(open)))
    }

    /// Adapts any [`Publisher`]. One of your own is asked for what downstream wants, at most 256 elements
    /// at a time, and the stream fails if it emits more than it was asked for.
    #[track_caller]
    pub fn from(publisher: impl Publisher<Item = T>) -> Flux<T, impl Fused<T>> {
        publisher.into_flux()
    }
}

impl Flux<i64> {
    /// Emits `count` consecutive integers from `start`, as they are requested, and completes.
    ///
    /// # Panics
    /// If the last one would not fit an `i64`.
    #[track_caller]
    pub fn range(start: i64, count: usize) -> Flux<i64, impl Fused<i64>> {
        let fits = count == 0 || start.checked_add_unsigned(count as u64 - 1).is_some();
        assert!(fits, "range: {count} integers from {start} do not fit an i64");
        let integers = (0..count).map(move |offset| start.wrapping_add_unsigned(offset as u64));
        Flux::of(Source::new(Step::Range, Iterate::new(integers)))
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Emits the given value when it is requested, and completes.
    #[track_caller]
    pub fn just(value: T) -> Mono<T, impl Fused<T>>
    where
        T: Clone,
    {
        Mono::of(Source::new(Step::Value, Once::new(move || Ok(Some(value)))))
    }

    /// Calls `callable` at the first request of each subscription, and emits its result. `None` means empty.
    #[track_caller]
    pub fn from_callable(
        callable: impl Fn() -> Result<Option<T>, Error> + Clone + Send + 'static,
    ) -> Mono<T, impl Fused<T>> {
        Mono::of(Source::new(Step::FromCallable, Once::new(callable)))
    }

    /// Emits the given value, or is empty for `None`.
    #[track_caller]
    pub fn just_or_empty(value: Option<T>) -> Self
    where
        T: Clone,
    {
        value.map_or_else(Self::empty, |value| Mono::just(value).boxed())
    }

    /// Like [`from_callable`](Self::from_callable), for a function that cannot fail.
    #[track_caller]
    pub fn from_supplier(
        supplier: impl Fn() -> Option<T> + Clone + Send + 'static,
    ) -> Mono<T, impl Fused<T>> {
        Self::from_callable(move || Ok(supplier()))
    }

    /// Calls `action` for each subscription, and completes.
    #[track_caller]
    pub fn from_runnable(action: impl Fn() + Send + Sync + 'static) -> Self {
        Self::empty().do_first(action).boxed()
    }

    /// Gives the first element of any publisher, and cancels that.
    #[track_caller]
    pub fn from(publisher: impl Publisher<Item = T>) -> Self {
        publisher.into_mono()
    }

    /// Gives the outcome of a publisher of at most one element, without cancelling it. A second element is an error.
    #[track_caller]
    pub fn from_direct(publisher: impl Publisher<Item = T>) -> Self {
        publisher.into_flux().single_or_empty()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Subscribes to it at the first request.
    #[track_caller]
    pub(super) fn on_demand(self) -> Mono<T> {
        Mono::linkless(Spec::new(Step::OnDemand).objects([self.into_argument()]))
    }
}
