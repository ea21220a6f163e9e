//! Operators that subscribe to several publishers at once, and pass their elements on as they are.

use std::cmp::Ordering;

use super::callbacks::{element, input};
use super::flatten::concurrent;
use super::{Flux, Fused, INNER_PREFETCH, Mono, PREFETCH, Publisher, for_both, size};
use crate::engine::codes::Merging;
use crate::kernel::links::{Flatten, Gates};
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;

/// A stream of the given publishers.
#[track_caller]
pub(super) fn listed<P: Publisher>(sources: impl IntoIterator<Item = P>) -> Flux<P, impl Fused<P>> {
    Flux::from_iter(Vec::from_iter(sources))
}

pub(super) fn boxed<P: Publisher>(sources: impl IntoIterator<Item = P>) -> Vec<Flux<P::Item>> {
    sources.into_iter().map(|source| source.into_flux().boxed()).collect()
}

/// The step that merges two streams by comparing their elements, and its hook.
struct Comparing(Spec, Argument);

#[track_caller]
fn comparing<T: 'static>(
    how: Merging,
    comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
    prefetch: i64,
) -> Comparing {
    let swaps = Argument::hook(move |[first, second, _]| {
        Ok(Held::Verdict(comparator(element(second), element(first)).is_lt()))
    });
    Comparing(Spec::new(Step::MergeTwo).numbers([prefetch, how as i64]), swaps)
}

#[track_caller]
fn merge_by<T: Send + 'static>(sources: &[Flux<T>], step: &Comparing) -> Flux<T> {
    match sources {
        [] => Flux::empty(),
        [only] => only.clone(),
        _ => {
            let (front, back) = sources.split_at(sources.len() / 2);
            let objects = [input(merge_by(front, step)), input(merge_by(back, step)), step.1.clone()];
            Flux::erased(Gates::new(step.0.clone().objects(objects)))
        }
    }
}

#[track_caller]
fn race<P: Publisher>(sources: impl IntoIterator<Item = P>, needs_value: bool) -> Flux<P::Item> {
    let spec = Spec::new(Step::Race).numbers([needs_value.into(), -1]);
    listed(sources).fuse(Flatten::new(spec, |source: P| Ok(source.into_flux().0))).boxed()
}

impl<T: Send + 'static> Flux<T> {
    /// Subscribes to all of `sources`, and emits their elements as they come. Each may run 32 elements ahead. If one
    /// fails, the others are cancelled at once, and the error follows the elements already in hand.
    #[track_caller]
    pub fn merge(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        Self::merge_limited(sources, usize::MAX, INNER_PREFETCH)
    }

    /// Like [`merge`](Self::merge), with `concurrency` sources at a time, each of which may run `prefetch` ahead.
    ///
    /// # Panics
    /// If `concurrency` or `prefetch` is 0.
    #[track_caller]
    pub fn merge_limited(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        concurrency: usize,
        prefetch: usize,
    ) -> Self {
        listed(sources).at_once(concurrent(Step::FlatMap, "merge", concurrency, prefetch), |source| source)
    }

    /// Like [`merge`](Self::merge), and a source that fails stops no other. The first error comes at the very end,
    /// with any others attached.
    #[track_caller]
    pub fn merge_delay_error(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        Self::merge_delay_error_with(sources, INNER_PREFETCH)
    }

    /// Like [`merge_delay_error`](Self::merge_delay_error), and each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn merge_delay_error_with(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        prefetch: usize,
    ) -> Self {
        let spec = concurrent(Step::FlatMapDelayError, "merge_delay_error", usize::MAX, prefetch);
        listed(sources).at_once(spec, |source| source)
    }

    /// Subscribes to `sources` as [`merge`](Self::merge) does, and emits in the order that [`concat`](Self::concat)
    /// would.
    #[track_caller]
    pub fn merge_sequential(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        Self::merge_sequential_with(sources, usize::MAX, INNER_PREFETCH)
    }

    /// [`merge_sequential`](Self::merge_sequential) with the limits of [`merge_limited`](Self::merge_limited).
    #[track_caller]
    pub fn merge_sequential_with(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        concurrency: usize,
        prefetch: usize,
    ) -> Self {
        let spec = concurrent(Step::FlatMapSequential, "merge_sequential", concurrency, prefetch);
        listed(sources).at_once(spec, |source| source)
    }

    /// Like [`merge_sequential`](Self::merge_sequential), and a source that fails stops no other. The first error
    /// comes at the very end, with any others attached.
    #[track_caller]
    pub fn merge_sequential_delay_error(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        Self::merge_sequential_delay_error_with(sources, usize::MAX, INNER_PREFETCH)
    }

    /// [`merge_sequential_delay_error`](Self::merge_sequential_delay_error) with the limits of
    /// [`merge_limited`](Self::merge_limited).
    #[track_caller]
    pub fn merge_sequential_delay_error_with(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        concurrency: usize,
        prefetch: usize,
    ) -> Self {
        let step = Step::FlatMapSequentialDelayError;
        listed(sources)
            .at_once(concurrent(step, "merge_sequential_delay_error", concurrency, prefetch), |source| source)
    }

    /// Merges sorted sources into one sorted stream. It waits until each source has an element or has ended, and each
    /// may run 256 ahead. An error counts as the end of all sources, and follows the elements that are sure to come
    /// next.
    #[track_caller]
    pub fn merge_comparing(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self
    where
        T: Ord,
    {
        Self::merge_comparing_by(sources, T::cmp, PREFETCH)
    }

    /// Like [`merge_comparing`](Self::merge_comparing), in the order of `comparator`.
    /// Each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn merge_comparing_by(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
        prefetch: usize,
    ) -> Self {
        merge_by(
            &boxed(sources),
            &comparing(Merging::Sorted, comparator, size("merge_comparing", "prefetch", prefetch)),
        )
    }

    /// Like [`merge_comparing`](Self::merge_comparing), and a source that fails stops no other.
    #[track_caller]
    pub fn merge_comparing_delay_error(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self
    where
        T: Ord,
    {
        Self::merge_comparing_delay_error_by(sources, T::cmp, PREFETCH)
    }

    /// Like [`merge_comparing_delay_error`](Self::merge_comparing_delay_error), in the order of `comparator`.
    /// Each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn merge_comparing_delay_error_by(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
        prefetch: usize,
    ) -> Self {
        merge_by(
            &boxed(sources),
            &comparing(
                Merging::SortedAndPatient,
                comparator,
                size("merge_comparing_delay_error", "prefetch", prefetch),
            ),
        )
    }

    /// Like [`merge_comparing`](Self::merge_comparing), and waits for no source: it emits the least of the elements
    /// that are ready.
    #[track_caller]
    pub fn merge_priority(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self
    where
        T: Ord,
    {
        Self::merge_priority_by(sources, T::cmp, PREFETCH)
    }

    /// Like [`merge_priority`](Self::merge_priority), in the order of `comparator`.
    /// Each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn merge_priority_by(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
        prefetch: usize,
    ) -> Self {
        merge_by(
            &boxed(sources),
            &comparing(Merging::Ready, comparator, size("merge_priority", "prefetch", prefetch)),
        )
    }

    /// Like [`merge_priority`](Self::merge_priority), and a source that fails stops no other.
    #[track_caller]
    pub fn merge_priority_delay_error(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self
    where
        T: Ord,
    {
        Self::merge_priority_delay_error_by(sources, T::cmp, PREFETCH)
    }

    /// Like [`merge_priority_delay_error`](Self::merge_priority_delay_error), in the order of `comparator`.
    /// Each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn merge_priority_delay_error_by(
        sources: impl IntoIterator<Item: Publisher<Item = T>>,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
        prefetch: usize,
    ) -> Self {
        merge_by(
            &boxed(sources),
            &comparing(
                Merging::ReadyAndPatient,
                comparator,
                size("merge_priority_delay_error", "prefetch", prefetch),
            ),
        )
    }

    /// Emits the elements of the latest publisher that `sources` has emitted.
    #[track_caller]
    pub fn switch_on_next(sources: impl Publisher<Item: Publisher<Item = T>>) -> Self {
        sources.into_flux().switch_map(|source| source)
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Does [`merge_comparing`](Flux::merge_comparing) with `other`.
    #[track_caller]
    pub fn merge_comparing_with(self, other: impl Publisher<Item = T>) -> Flux<T>
    where
        T: Ord,
    {
        self.merge_comparing_with_by(other, T::cmp)
    }

    /// Like [`merge_comparing_with`](Self::merge_comparing_with), in the order of `comparator`.
    #[track_caller]
    pub fn merge_comparing_with_by(
        self,
        other: impl Publisher<Item = T>,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
    ) -> Flux<T> {
        Flux::merge_comparing_by([self.boxed(), other.into_flux().boxed()], comparator, PREFETCH)
    }
}

for_both! { Stream =>
    impl<T: Send + 'static> Stream<T> {
        /// Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels the others.
        #[track_caller]
        pub fn first_with_signal(sources: impl IntoIterator<Item: Same<Item = T>>) -> Self {
            Self::of(race(sources, false).0)
        }

        /// Subscribes to all of `sources`, follows the first that emits, and cancels the others. If none has an
        /// element, it fails with a [`Problem`](crate::Problem) of kind `Missing`, with their errors attached.
        #[track_caller]
        pub fn first_with_value(sources: impl IntoIterator<Item: Same<Item = T>>) -> Self {
            Self::of(race(sources, true).0)
        }
    }

    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Does [`merge`](Flux::merge) with `other`.
        #[track_caller]
        pub fn merge_with(self, other: impl Publisher<Item = T>) -> Flux<T> {
            Flux::merge([Flux::erased(self.0), other.into_flux().boxed()])
        }

        /// Does [`first_with_signal`](Self::first_with_signal) with `other`.
        #[track_caller]
        pub fn or(self, other: impl Same<Item = T>) -> Stream<T> {
            Stream::first_with_signal([self.boxed(), Stream::erased(other.into_flux().0)])
        }
    }
}

impl Mono<()> {
    /// Subscribes to all of `sources`, drops their elements, and completes when they have. An error cancels the
    /// other sources.
    #[track_caller]
    pub fn when(sources: impl IntoIterator<Item: Publisher>) -> Self {
        Flux::merge(sources).then().on_demand()
    }

    /// Like [`when`](Self::when), and a source that fails stops no other. The first error comes once all have
    /// ended, with any others attached.
    #[track_caller]
    pub fn when_delay_error(sources: impl IntoIterator<Item: Publisher>) -> Self {
        Flux::merge_delay_error(sources).then().on_demand()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Does [`when`](Mono::when) with `other`.
    #[track_caller]
    pub fn and(self, other: impl Publisher) -> Mono<()> {
        self.map(drop).merge_with(other.into_flux().map(drop)).then().on_demand()
    }
}
