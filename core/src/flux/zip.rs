//! Operators that combine an element of each of several publishers.

use std::panic::Location;
use std::sync::Arc;

use super::callbacks::input;
use super::flatten::strict_concat_map;
use super::{
    BUFFER_LIMIT, Flux, Fresh, Fused, INNER_PREFETCH, Mono, MonoPublisher, MonoSources, PREFETCH, Publisher,
    Sources, size,
};
use crate::kernel::links::{GateLink, Join, Map};
use crate::kernel::{Argument, Spec, Then};
use crate::operators::Step;
use crate::sync::Mutex;

impl<T: Send + 'static> Flux<T> {
    /// Emits a row of the elements at each position of `sources`. Each may run 32 elements ahead. It ends when a
    /// source has completed or failed, and all its elements are used.
    ///
    /// ```
    /// use crossflux::prelude::*;
    ///
    /// let rows = Flux::zip((Flux::range(1, 9), Flux::just(["a", "b"]), Flux::just([true, false])));
    /// assert_eq!(rows.collect_list().block()?, Some(vec![(1, "a", true), (2, "b", false)]));
    /// # Ok::<(), crossflux::Error>(())
    /// ```
    #[track_caller]
    pub fn zip(sources: impl Sources<Row = T>) -> Self {
        sources.zip(INNER_PREFETCH)
    }

    /// Like [`zip`](Self::zip), and each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn zip_limited(sources: impl Sources<Row = T>, prefetch: usize) -> Self {
        size("zip", "prefetch", prefetch);
        sources.zip(prefetch)
    }

    /// Whenever one of `sources` emits, once all have, emits a row of their latest elements. It completes when all
    /// have, or as soon as one turns out to be empty. Each may run 32 elements ahead.
    #[track_caller]
    pub fn combine_latest<S: Sources<Row = T>>(sources: S) -> Self
    where
        T: Clone,
    {
        Self::combine_latest_with(sources, INNER_PREFETCH)
    }

    /// Like [`combine_latest`](Self::combine_latest), and each source may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn combine_latest_with<S: Sources<Row = T>>(sources: S, prefetch: usize) -> Self
    where
        T: Clone,
    {
        size("combine_latest", "prefetch", prefetch);
        latest_rows(sources.entries(), prefetch, S::row, S::update)
    }
}

#[track_caller]
fn latest_rows<E: Send + 'static, R: Clone + Send + 'static>(
    sources: Vec<Flux<E>>,
    prefetch: usize,
    to_row: fn(Vec<E>) -> R,
    update: fn(&mut R, usize, E),
) -> Flux<R> {
    let count = sources.len();
    let tagged = sources.into_iter().enumerate().map(|(position, source)| {
        source.map(move |entry| Some((position, entry))).switch_if_empty(Mono::from_supplier(|| Some(None)))
    });
    // The entries wait apart until every source has one.
    let (mut early, mut row, mut missing) = (Fresh(Vec::new()), None, count);
    let rows = Flux::merge_limited(tagged, usize::MAX, prefetch).handle_mut(move |tagged, sink| {
        let Some((position, entry)) = tagged.take() else { return sink.complete() };
        if let Some(row) = &mut row {
            update(row, position, entry);
        } else {
            let early = early.get();
            early.resize_with(count, || None);
            missing -= usize::from(early[position].replace(entry).is_none());
            row = (missing == 0).then(|| to_row(early.drain(..).flatten().collect()));
        }
        if let Some(row) = &row {
            sink.next(row.clone());
        }
    });
    rows.limit_rate(prefetch.min(BUFFER_LIMIT) * count.max(1))
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Pairs each element with the one at the same position in `other`. Each input may run 32 elements
    /// ahead. It ends when an input has completed or failed, and all its elements are paired.
    #[track_caller]
    pub fn zip_with<P: Publisher>(self, other: P) -> Flux<(T, P::Item)> {
        self.zip_map(other, |first, second| (first, second))
    }

    /// Like [`zip_with`](Self::zip_with), and combines each pair with `combinator`.
    #[track_caller]
    pub fn zip_map<P: Publisher, R: Send + 'static>(
        self,
        other: P,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        self.zip_map_with(other, combinator, INNER_PREFETCH)
    }

    /// Like [`zip_map`](Self::zip_map), and each input may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn zip_map_with<P: Publisher, R: Send + 'static>(
        self,
        other: P,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<R> {
        self.zipped(other, combinator, size("zip_with", "prefetch", prefetch))
    }

    /// With a prefetch of 0, this stream is asked only for an element that has a partner, and demand.
    #[track_caller]
    fn zipped<P: Publisher, R: Send + 'static>(
        self,
        other: P,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
        prefetch: i64,
    ) -> Flux<R> {
        let spec = Spec::new(Step::ZipWith).numbers([prefetch, -1]).objects([
            Argument::Absent,
            self.into_argument(),
            input(other),
        ]);
        Flux::erased(Join::new(spec, move |first, second| Ok(combinator(first, second))))
    }

    /// Like [`zip_with`](Self::zip_with), with the elements of a clone of `iterable`, one at a time.
    #[track_caller]
    pub fn zip_with_iterable<I>(self, iterable: I) -> Flux<(T, I::Item)>
    where
        I: IntoIterator<IntoIter: Send, Item: Send> + Clone + Send + 'static,
    {
        self.zip_map_iterable(iterable, |first, second| (first, second))
    }

    /// Like [`zip_with_iterable`](Self::zip_with_iterable), and combines each pair with `combinator`.
    #[track_caller]
    pub fn zip_map_iterable<I, R: Send + 'static>(
        self,
        iterable: I,
        combinator: impl Fn(T, I::Item) -> R + Clone + Send + 'static,
    ) -> Flux<R>
    where
        I: IntoIterator<IntoIter: Send, Item: Send> + Clone + Send + 'static,
    {
        self.zipped(Flux::from_iter(iterable), combinator, 0)
    }

    /// Pairs each element with the latest of `other`, and drops those that come before the first. It completes at
    /// once if `other` is empty, and fails if that does.
    #[track_caller]
    pub fn with_latest_from<P: Publisher<Item: Clone>>(self, other: P) -> Flux<(T, P::Item)> {
        self.with_latest_from_map(other, |element, latest| (element, latest))
    }

    /// Like [`with_latest_from`](Self::with_latest_from), and combines each pair with `combinator`.
    #[track_caller]
    pub fn with_latest_from_map<P: Publisher<Item: Clone>, R: Send + 'static>(
        self,
        other: P,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        Flux::composed("with_latest_from", move || {
            let latest = Arc::new(Mutex::new(None));
            let newest = latest.clone();
            let other = other.into_flux().map(move |newer| newest.lock().replace(newer));
            self.waiting(Spec::new(Step::Accompany).objects([input(other)]), GateLink::new).map(
                move |element| {
                    let latest = latest.lock().clone();
                    combinator(element, latest.expect("the gate drops elements until the other has one"))
                },
            )
        })
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Subscribes to `sources` at the first request, and gives a row of their values. It is empty if any of them
    /// is, and an error cancels the others.
    #[track_caller]
    pub fn zip(sources: impl MonoSources<Row = T>) -> Self {
        Flux::zip(sources).mono().on_demand()
    }

    /// Like [`zip`](Self::zip), and lets every source run to its end. The first error comes then, with any others
    /// attached.
    #[track_caller]
    pub fn zip_delay_error<S: MonoSources<Row = T>>(sources: S) -> Self {
        let (sources, to_row): (_, fn(_) -> _) = (sources.entries(), S::row);
        let count = sources.len();
        let entries = Flux::merge_sequential_delay_error(sources).collect_list();
        entries.filter(move |found| found.len() == count && count > 0).map(to_row).on_demand()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Pairs the value with that of `other`. It is empty if either is.
    #[track_caller]
    pub fn zip_with<P: MonoPublisher>(self, other: P) -> Mono<(T, P::Item)> {
        self.flux().zip_with(other).mono().on_demand()
    }

    /// Like [`zip_with`](Self::zip_with), and combines the two with `combinator`.
    #[track_caller]
    pub fn zip_map<P: MonoPublisher, R: Send + 'static>(
        self,
        other: P,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
    ) -> Mono<R> {
        self.flux().zip_map(other, combinator).mono().on_demand()
    }

    /// Pairs the value with that of the `Mono` which `mapper` returns for it.
    #[track_caller]
    pub fn zip_when<P: MonoPublisher>(
        self,
        mapper: impl Fn(&T) -> P + Clone + Send + 'static,
    ) -> Mono<(T, P::Item)> {
        self.zip_when_map(mapper, |first, second| (first, second))
    }

    /// Like [`zip_when`](Self::zip_when), and combines the two with `combinator`.
    #[track_caller]
    pub fn zip_when_map<P: MonoPublisher, R: Send + 'static>(
        self,
        mapper: impl Fn(&T) -> P + Clone + Send + 'static,
        combinator: impl Fn(T, P::Item) -> R + Clone + Send + 'static,
    ) -> Mono<R> {
        let zipped = self.in_turn(strict_concat_map(), move |first| {
            let (other, mut first, combinator) =
                (mapper(&first).into_flux(), Some(first), combinator.clone());
            Then(
                other.0,
                Map::new(move |second| Ok(combinator(first.take().expect("a Mono has one value"), second))),
            )
        });
        zipped.attributed("zip_when", Location::caller())
    }
}

impl Mono<bool> {
    /// Gives whether two streams have equal elements in the same order. Each may run 256 elements ahead.
    #[track_caller]
    pub fn sequence_equal<A: Publisher<Item: PartialEq<B::Item>>, B: Publisher>(first: A, second: B) -> Self {
        Self::sequence_equal_with(first, second, |first, second| first == second, PREFETCH)
    }

    /// Like [`sequence_equal`](Self::sequence_equal), where `same` compares the elements, and each stream may run
    /// `prefetch` ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn sequence_equal_with<A: Publisher, B: Publisher>(
        first: A,
        second: B,
        same: impl Fn(&A::Item, &B::Item) -> bool + Clone + Send + 'static,
        prefetch: usize,
    ) -> Self {
        size("sequence_equal", "prefetch", prefetch);
        let matches = move |first: Option<A::Item>, second: Option<B::Item>| match (first, second) {
            (Some(first), Some(second)) => same(&first, &second),
            (first, second) => first.is_none() && second.is_none(),
        };
        with_end(first).zip_map_with(with_end(second), matches, prefetch).all(|verdict| *verdict)
    }
}

/// The elements, and then `None`.
#[track_caller]
pub(super) fn with_end<P: Publisher>(source: P) -> Flux<Option<P::Item>> {
    source.into_flux().map(Some).concat_with(Mono::from_supplier(|| Some(None)))
}
