//! Operators that give one result for the whole stream. Each requests everything at the first request.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;

use super::{Flux, Fused, Mono};
use crate::kernel::links::{Accumulate, Collect, Fold, GateLink, Reduce};
use crate::kernel::{Spec, Then};
use crate::operators::Step;

fn seeded<T, R: Send + 'static>(
    initial: R,
    accumulator: impl Fn(R, T) -> R + Send + 'static,
) -> impl Accumulate<T, Out = R> {
    let fold = move |state: Option<R>, value| Ok(accumulator(state.expect("a seed makes a state"), value));
    Reduce::new(Some(move || initial), fold)
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Folds the elements into one value, from the first. With no element, it is empty.
    #[track_caller]
    pub fn reduce(self, accumulator: impl Fn(T, T) -> T + Clone + Send + 'static) -> Mono<T> {
        let fold = move |state: Option<T>, value| {
            Ok(match state {
                Some(state) => accumulator(state, value),
                None => value,
            })
        };
        Mono::erased(Then(self.0, Fold::new(Spec::new(Step::Reduce), Reduce::new(None::<fn() -> T>, fold))))
    }

    /// Folds the elements into one value, from a clone of `initial`.
    #[doc(alias = "fold")]
    #[track_caller]
    pub fn reduce_from<R: Clone + Send + 'static>(
        self,
        initial: R,
        accumulator: impl Fn(R, T) -> R + Clone + Send + 'static,
    ) -> Mono<R> {
        let fold =
            move |state: Option<R>, value| Ok(accumulator(state.expect("a seed makes a state"), value));
        Mono::erased(Then(
            self.0,
            Fold::new(Spec::new(Step::Reduce), Reduce::new(Some(move || initial), fold)),
        ))
    }

    /// Folds the elements into one value, from one that `initial` makes for each subscription.
    #[track_caller]
    pub fn reduce_with<R: Send + 'static>(
        self,
        initial: impl Fn() -> R + Clone + Send + 'static,
        accumulator: impl Fn(R, T) -> R + Clone + Send + 'static,
    ) -> Mono<R> {
        let spec = Spec::new(Step::Reduce);
        Mono::composed("reduce_with", move || {
            Mono::once(Then(self.0, Fold::new(spec, seeded(initial(), accumulator))))
        })
    }

    /// Emits the number of elements.
    #[track_caller]
    pub fn count(self) -> Mono<u64> {
        // The gate drops every element. The map gives it the type of the number that the stage emits.
        Mono::erased(Then(self.map(|_| 0_u64).0, GateLink::new(Spec::new(Step::Count))))
    }

    /// Gives whether `predicate` accepts every element. It cancels upstream at the first that it refuses.
    #[track_caller]
    pub fn all(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Mono<bool> {
        self.filter(move |element| !predicate(element)).verdict(false)
    }

    /// Gives whether `predicate` accepts any element. It cancels upstream at the first that it does.
    #[track_caller]
    pub fn any(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Mono<bool> {
        self.filter(predicate).verdict(true)
    }

    /// Gives whether there is any element. It cancels upstream at the first.
    #[track_caller]
    pub fn has_elements(self) -> Mono<bool> {
        self.verdict(true)
    }

    /// Gives whether an element equals `value`. It cancels upstream at the first that does.
    #[track_caller]
    pub fn has_element<V: Clone + Send + 'static>(self, value: V) -> Mono<bool>
    where
        T: PartialEq<V>,
    {
        self.any(move |element| *element == value)
    }

    /// Gives a container that `container` makes for each subscription, after calling `add` with it and each element.
    #[track_caller]
    pub fn collect<R: Send + 'static>(
        self,
        container: impl Fn() -> R + Clone + Send + 'static,
        add: impl Fn(&mut R, T) + Clone + Send + 'static,
    ) -> Mono<R> {
        self.reduce_with(container, move |mut container, element| {
            add(&mut container, element);
            container
        })
    }

    /// Emits a list of all the elements.
    #[track_caller]
    pub fn collect_list(self) -> Mono<Vec<T>> {
        Mono::erased(Then(self.0, Fold::new(Spec::new(Step::CollectList), Collect::new(|list| list))))
    }

    /// Gives a map from the `key` of each element to the element. Of equal keys, the last one's element counts.
    #[track_caller]
    pub fn collect_map<Q: Eq + Hash + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Mono<HashMap<Q, T>> {
        self.collect_map_with(key, |element| element)
    }

    /// Like [`collect_map`](Self::collect_map), with the `value` of each element.
    #[track_caller]
    pub fn collect_map_with<Q: Eq + Hash + Send + 'static, V: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        value: impl Fn(T) -> V + Clone + Send + 'static,
    ) -> Mono<HashMap<Q, V>> {
        self.collect(HashMap::new, move |map, element| _ = map.insert(key(&element), value(element)))
    }

    /// Gives a map from each `key` to a list of its elements.
    #[track_caller]
    pub fn collect_multimap<Q: Eq + Hash + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Mono<HashMap<Q, Vec<T>>> {
        self.collect_multimap_with(key, |element| element)
    }

    /// Like [`collect_multimap`](Self::collect_multimap), with the `value` of each element.
    #[track_caller]
    pub fn collect_multimap_with<Q: Eq + Hash + Send + 'static, V: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        value: impl Fn(T) -> V + Clone + Send + 'static,
    ) -> Mono<HashMap<Q, Vec<V>>> {
        self.collect(HashMap::<Q, Vec<V>>::new, move |map, element| {
            map.entry(key(&element)).or_default().push(value(element))
        })
    }

    /// Gives a sorted list of all the elements. Equal ones keep their order.
    #[track_caller]
    pub fn collect_sorted_list(self) -> Mono<Vec<T>>
    where
        T: Ord,
    {
        self.collect_sorted_list_by(T::cmp)
    }

    /// Like [`collect_sorted_list`](Self::collect_sorted_list), in the order of `comparator`.
    #[track_caller]
    pub fn collect_sorted_list_by(
        self,
        comparator: impl Fn(&T, &T) -> Ordering + Clone + Send + 'static,
    ) -> Mono<Vec<T>> {
        self.collect_arranged(move |all| all.sort_by(&comparator))
    }

    /// Like [`collect_sorted_list`](Self::collect_sorted_list), in the order of each element's `key`.
    #[track_caller]
    pub fn collect_sorted_list_by_key<Q: Ord>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Mono<Vec<T>> {
        self.collect_arranged(move |all| all.sort_by_cached_key(&key))
    }

    /// Emits the elements in their order, once upstream has completed. Equal ones stay as they came.
    #[track_caller]
    pub fn sort(self) -> Flux<T>
    where
        T: Ord,
    {
        self.sort_by(T::cmp)
    }

    /// Like [`sort`](Self::sort), in the order of `comparator`.
    #[track_caller]
    pub fn sort_by(self, comparator: impl Fn(&T, &T) -> Ordering + Clone + Send + 'static) -> Flux<T> {
        self.collect_sorted_list_by(comparator).flat_map_iterable(|all| all)
    }

    /// Like [`sort`](Self::sort), in the order of each element's `key`.
    #[track_caller]
    pub fn sort_by_key<Q: Ord>(self, key: impl Fn(&T) -> Q + Clone + Send + 'static) -> Flux<T> {
        self.collect_sorted_list_by_key(key).flat_map_iterable(|all| all)
    }

    #[track_caller]
    fn collect_arranged(self, arrange: impl Fn(&mut [T]) + Clone + Send + 'static) -> Mono<Vec<T>> {
        let arranged = move |mut all: Vec<T>| {
            arrange(&mut all);
            all
        };
        self.collect_list().map(arranged).boxed()
    }

    /// Gives `found` if there is an element, and otherwise the opposite.
    #[track_caller]
    fn verdict(self, found: bool) -> Mono<bool> {
        self.next().map(move |_| found).default_if_empty(!found).boxed()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Gives whether there is a value.
    #[track_caller]
    pub fn has_element(self) -> Mono<bool> {
        self.map(|_| true).default_if_empty(false).boxed()
    }
}
