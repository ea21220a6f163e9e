//! Operators that deal with each element by itself.

use std::hash::Hash;

use hashbrown::HashSet;

use super::callbacks::{Offer, Taking};
use super::flatten::strict_concat_map;
use super::sources::value;
use super::{Flux, Fresh, Fused, Mono, Publisher, for_both};
use crate::kernel::links::{Filter, Handle, Map};
use crate::kernel::{Spec, Thrown};
use crate::operators::Step;
use crate::{Error, SynchronousSink};

/// What the key of an element is compared with, to see whether it has changed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Baseline {
    /// The latest key that was a change, which the first one is.
    LatestChange,
    /// The key before it. The first one is no change.
    Previous,
}

/// A test of whether an element's key has changed.
pub(super) fn changes<T, Q: Send + 'static>(
    key: impl Fn(&T) -> Q + Clone + Send + 'static,
    same: impl Fn(&Q, &Q) -> bool + Clone + Send + 'static,
    baseline: Baseline,
) -> impl FnMut(&T) -> bool + Clone + Send + 'static {
    let mut latest = Fresh(None);
    move |element| {
        let (current, latest) = (key(element), latest.get());
        let changed = latest.as_ref().map(|before| !same(before, &current));
        if changed != Some(false) || baseline == Baseline::Previous {
            *latest = Some(current);
        }
        changed.unwrap_or(baseline == Baseline::LatestChange)
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Replaces each element with what `mapper` returns for it.
        #[track_caller]
        pub fn map<R: Send + 'static>(
            self,
            mapper: impl Fn(T) -> R + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.map_mut(mapper)
        }

        /// Like [`map`](Self::map), with a mapper that can fail the stream. It borrows the element, which
        /// [`on_error_continue`](Self::on_error_continue) can then be given.
        #[track_caller]
        pub fn try_map<R: Send + 'static>(
            self,
            mapper: impl Fn(&T) -> Result<R, Error> + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Map::new(move |value| mapper(&value).map_err(|error| Thrown::with(error, value))))
        }

        /// Like [`map`](Self::map), and drops the elements for which `mapper` returns `None`.
        #[doc(alias = "filter_map")]
        #[track_caller]
        pub fn map_not_null<R: Send + 'static>(
            self,
            mapper: impl Fn(T) -> Option<R> + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.handle_mut(move |element, sink| {
                if let Some(result) = mapper(element.take()) {
                    sink.next(result);
                }
            })
        }

        /// Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
        #[track_caller]
        pub fn filter(
            self,
            predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.try_filter(move |value| Ok(predicate(value)))
        }

        /// Like [`filter`](Self::filter), with a predicate that can fail the stream.
        #[track_caller]
        pub fn try_filter(
            self,
            predicate: impl Fn(&T) -> Result<bool, Error> + Clone + Send + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Filter::new(Step::Filter, predicate))
        }

        /// Keeps the elements for which the publisher that `predicate` returns starts with true. It tests one at a
        /// time.
        #[track_caller]
        pub fn filter_when<P: Publisher<Item = bool>>(
            self,
            predicate: impl Fn(&T) -> P + Clone + Send + 'static,
        ) -> Stream<T> {
            self.in_turn(strict_concat_map(), move |element| {
                let accepted = predicate(&element).into_flux().next().filter(|verdict| *verdict);
                let element = Mono::once(value(element));
                accepted.in_turn(Spec::new(Step::ConcatEach), move |_| element.clone().0).0
            })
        }

        /// Calls `handler` with each element and a sink, through which it may emit at most one value, and
        /// may complete or fail the stream.
        #[track_caller]
        pub fn handle<R: Send + 'static>(
            self,
            handler: impl Fn(&T, &mut SynchronousSink<R>) + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Handle::new(move |value: &T, sink: &mut SynchronousSink<R>| {
                handler(value, sink);
                Ok(())
            }))
        }

        /// `map` with a state, of which each subscription has a clone.
        #[track_caller]
        pub(super) fn map_mut<R: Send + 'static>(
            self,
            mut mapper: impl FnMut(T) -> R + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Map::new(move |value| Ok(mapper(value))))
        }

        /// `handle` with a state, of which each subscription has a clone, and an element that may be taken.
        #[track_caller]
        pub(crate) fn handle_mut<R: Send + 'static>(
            self,
            handler: impl FnMut(Offer<T>, &mut SynchronousSink<R>) + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Handle::new(Taking(handler)))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Pairs each element with its position, which comes first and counts from 0.
    #[doc(alias = "enumerate")]
    #[track_caller]
    pub fn index(self) -> Flux<(u64, T), impl Fused<(u64, T)>> {
        self.index_with(|position, element| (position, element))
    }

    /// Combines each element's position, which counts from 0, with the element.
    #[track_caller]
    pub fn index_with<R: Send + 'static>(
        self,
        combinator: impl Fn(u64, T) -> R + Clone + Send + 'static,
    ) -> Flux<R, impl Fused<R>> {
        let mut count = 0;
        self.map_mut(move |element| {
            count += 1;
            combinator(count - 1, element)
        })
        .stateful("index")
    }

    /// Like [`reduce`](Self::reduce), and emits every state on the way, starting with the first element.
    #[track_caller]
    pub fn scan(self, accumulator: impl Fn(&T, T) -> T + Clone + Send + 'static) -> Flux<T, impl Fused<T>>
    where
        T: Clone,
    {
        let mut state = None;
        self.map_mut(move |element| {
            let next = match &state {
                Some(state) => accumulator(state, element),
                None => element,
            };
            state.insert(next).clone()
        })
        .stateful("scan")
    }

    /// Like [`scan`](Self::scan), starting with `initial`, which is emitted first.
    #[track_caller]
    pub fn scan_from<R: Clone + Send + 'static>(
        self,
        initial: R,
        accumulator: impl Fn(&R, T) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        let mut state = initial.clone();
        Mono::just(initial).concat_with(self.map_mut(move |element| {
            state = accumulator(&state, element);
            state.clone()
        }))
    }

    /// Like [`scan_from`](Self::scan_from), with a first state that `initial` makes for each subscription.
    #[track_caller]
    pub fn scan_with<R: Clone + Send + 'static>(
        self,
        initial: impl Fn() -> R + Clone + Send + 'static,
        accumulator: impl Fn(&R, T) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        Flux::composed("scan_with", move || self.scan_from(initial(), accumulator))
    }

    /// Emits each element after the first as a pair, behind the one before it.
    #[track_caller]
    pub fn pairwise(self) -> Flux<(T, T), impl Fused<(T, T)>>
    where
        T: Clone,
    {
        let mut previous = None;
        self.map_mut(move |element: T| {
            (previous.replace(element.clone()).unwrap_or_else(|| element.clone()), element)
        })
        .skip_lazily(1)
    }

    /// Drops the elements that have come before. It keeps a clone of each until the stream ends.
    #[track_caller]
    pub fn distinct(self) -> Flux<T, impl Fused<T>>
    where
        T: Clone + Eq + Hash,
    {
        self.distinct_by(T::clone)
    }

    /// Drops the elements whose `key` has come before. It keeps every key until the stream ends.
    #[track_caller]
    pub fn distinct_by<Q: Eq + Hash + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        let mut seen = Fresh(HashSet::new());
        self.filter_mut(move |element| seen.get().insert(key(element))).stateful("distinct")
    }

    /// Drops an element that equals the last one that it emitted.
    #[track_caller]
    pub fn distinct_until_changed(self) -> Flux<T, impl Fused<T>>
    where
        T: Clone + PartialEq,
    {
        self.distinct_until_changed_by(T::clone)
    }

    /// Drops an element whose `key` equals that of the last one that it emitted.
    #[track_caller]
    pub fn distinct_until_changed_by<Q: PartialEq + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.distinct_until_changed_with(key, Q::eq)
    }

    /// Like [`distinct_until_changed_by`](Self::distinct_until_changed_by), where `same` compares the keys.
    #[track_caller]
    pub fn distinct_until_changed_with<Q: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        same: impl Fn(&Q, &Q) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.filter_mut(changes(key, same, Baseline::LatestChange)).stateful("distinct_until_changed")
    }

    /// `filter` with a state, of which each subscription has a clone.
    #[track_caller]
    pub(super) fn filter_mut(
        self,
        mut predicate: impl FnMut(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.fuse(Filter::new(Step::Filter, move |value: &T| Ok(predicate(value))))
    }
}
