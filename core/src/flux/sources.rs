use super::{Flux, Fused, Mono, Publisher, for_both};
use crate::Error;
use crate::kernel::links::{Iterate, Once, Source, TryIterate};
use crate::kernel::{AnyPlan, Argument, Held, Spec};
use crate::operators::Step;

for_both! { Stream =>
    impl<T: Send + 'static> Stream<T> {
        /// Completes at once, with no element.
        pub fn empty() -> Self {
            Self::linkless(Spec::new(Step::Empty))
        }

        /// Never emits, completes or fails.
        pub fn never() -> Self {
            Self::linkless(Spec::new(Step::Never))
        }

        /// Fails at once with the given error, even with no demand.
        pub fn error(error: impl Into<Error>) -> Self {
            Self::linkless(Spec::new(Step::Error).objects([Argument::Error(error.into())]))
        }

        /// Calls `supplier` for each subscription, and subscribes to the stream that it returns.
        pub fn defer<K: Fused<T>>(supplier: impl Fn() -> Stream<T, K> + Send + Sync + 'static) -> Self {
            let supplier = Argument::hook(move |_| Ok(Held::Plan(AnyPlan::of(supplier().0))));
            Self::linkless(Spec::new(Step::Defer).objects([supplier]))
        }
    }
}

impl<T: Send + 'static> Flux<T> {
    /// Emits the given values, as they are requested, and completes.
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
    pub fn from(publisher: impl Publisher<Item = T>) -> Flux<T, impl Fused<T>> {
        publisher.into_flux()
    }
}

impl Flux<i64> {
    /// Emits `count` consecutive integers from `start`, as they are requested, and completes.
    ///
    /// # Panics
    /// If the last one would not fit an `i64`.
    pub fn range(start: i64, count: usize) -> Flux<i64, impl Fused<i64>> {
        let fits = count == 0 || start.checked_add_unsigned(count as u64 - 1).is_some();
        assert!(fits, "range: {count} integers from {start} do not fit an i64");
        let integers = (0..count).map(move |offset| start.wrapping_add_unsigned(offset as u64));
        Flux::of(Source::new(Step::Range, Iterate::new(integers)))
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Emits the given value when it is requested, and completes.
    pub fn just(value: T) -> Mono<T, impl Fused<T>>
    where
        T: Clone,
    {
        Mono::of(Source::new(Step::Value, Once::new(move || Ok(Some(value)))))
    }

    /// Calls `callable` at the first request of each subscription, and emits its result. `None` means empty.
    pub fn from_callable(
        callable: impl Fn() -> Result<Option<T>, Error> + Clone + Send + 'static,
    ) -> Mono<T, impl Fused<T>> {
        Mono::of(Source::new(Step::FromCallable, Once::new(callable)))
    }
}
