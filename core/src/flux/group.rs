//! Splitting a stream by a key.

use std::hash::Hash;

use super::callbacks::element;
use super::share::reader;
use super::{Flux, Fused, PREFETCH, number, size};
use crate::Error;
use crate::kernel::links::{Key, Keys, Route, Upstream};
use crate::kernel::{Argument, Builder, Chain, Element, Held, Kernel, Sink, Spec, Tag};
use crate::operators::Step;

/// The elements that have one [`key`](Flux::key). It is a [`Flux`], with all of its operators.
pub type GroupedFlux<Q, T> = Flux<T, Group<Q, T>>;

/// The head of a group's chain, which also has its key.
pub struct Group<Q, T>(Q, Upstream<T>);

impl<Q: Clone, T> Clone for Group<Q, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
    }
}

impl<Q: Send + 'static, T: Send + 'static> Chain for Group<Q, T> {
    type In = T;
    type Out = T;

    fn is_transparent(&self) -> bool {
        self.1.is_transparent()
    }

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        self.1.push(value, down, kernel)
    }

    fn describe<W: Chain, G: Tag<T, W::In>>(&mut self, builder: &mut Builder) {
        self.1.describe::<W, G>(builder);
    }

    fn moves(&self) -> Option<i64> {
        self.1.moves()
    }
}

impl<Q, T> GroupedFlux<Q, T> {
    /// What the elements of the group have in common.
    pub fn key(&self) -> &Q {
        &self.0.0
    }
}

pub(super) fn grouped<Q, T>(key: Q, elements: Flux<T>) -> GroupedFlux<Q, T> {
    Flux::of(Group(key, elements.0))
}

struct Hashed<Q>(Q);

impl<Q: Clone + Eq + Hash + Send + 'static> Key for Hashed<Q> {
    #[inline]
    fn digest(&self) -> Result<impl Hash, Error> {
        Ok(&self.0)
    }

    #[inline]
    fn equals(&self, other: &Self) -> Result<bool, Error> {
        Ok(self.0 == other.0)
    }

    fn to_element(&self) -> Element {
        Box::new(self.0.clone())
    }
}

/// The hook through which a router has a group made, from its key and its elements.
pub(super) fn maker<T: Send + 'static, G: Send + 'static>(
    make: impl Fn(&Held, Flux<T>) -> G + Send + Sync + 'static,
) -> Argument {
    Argument::hook(move |[router, id, key]| {
        let elements = Flux::inlet(reader(router.as_address().clone(), number(id.as_number()), -1));
        Ok(Held::element(make(key, elements)))
    })
}

/// Runs a router as another island, which may outlive this one.
#[track_caller]
pub(super) fn groups<G: Send + 'static>(router: Flux<G>) -> Flux<G> {
    Flux::inlet(Spec::new(Step::Groups).objects([router.into_argument()]))
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Emits a stream for each `key`, of the elements that have it. A group takes one subscriber, and keeps its
    /// elements until that comes. After it is cancelled, the next element of its key starts a new group.
    ///
    /// Upstream may run 256 elements ahead, and further while any subscribed group has demand. An error fails every
    /// group too. It fails if 1,048,576 elements are parked and some group has no subscriber.
    ///
    /// ```
    /// use crossflux::prelude::*;
    ///
    /// let sizes = Flux::just(["a", "bb", "c"]).group_by(|word| word.len()).flat_map(|group| {
    ///     let length = *group.key();
    ///     group.count().map(move |count| (length, count))
    /// });
    /// assert_eq!(sizes.collect_sorted_list().block()?, Some(vec![(1, 2), (2, 1)]));
    /// # Ok::<(), crossflux::Error>(())
    /// ```
    #[track_caller]
    pub fn group_by<Q: Clone + Eq + Hash + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Flux<GroupedFlux<Q, T>> {
        self.group_by_with(key, PREFETCH)
    }

    /// Like [`group_by`](Self::group_by), and upstream may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn group_by_with<Q: Clone + Eq + Hash + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<GroupedFlux<Q, T>> {
        self.routed(Step::GroupKeys, size("group_by", "prefetch", prefetch), key, |key, elements| {
            grouped(key.clone(), elements)
        })
    }

    /// Like [`group_by`](Self::group_by), and a group has the `value` of each element.
    #[track_caller]
    pub fn group_by_map<Q: Clone + Eq + Hash + Send + 'static, V: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        value: impl Fn(T) -> V + Clone + Send + 'static,
    ) -> Flux<GroupedFlux<Q, V>> {
        self.group_by_map_with(key, value, PREFETCH)
    }

    /// Like [`group_by_map`](Self::group_by_map), and upstream may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn group_by_map_with<Q: Clone + Eq + Hash + Send + 'static, V: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        value: impl Fn(T) -> V + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<GroupedFlux<Q, V>> {
        self.map(move |element| (key(&element), value(element))).routed(
            Step::GroupKeys,
            size("group_by", "prefetch", prefetch),
            |(key, _)| key.clone(),
            |key, entries| grouped(key.clone(), entries.map(|(_, value)| value).boxed()),
        )
    }

    #[track_caller]
    pub(super) fn routed<Q: Clone + Eq + Hash + Send + 'static, G: Send + 'static>(
        self,
        step: Step,
        prefetch: i64,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        make: fn(&Q, Flux<T>) -> G,
    ) -> Flux<G> {
        let make = maker(move |key, elements| make(element(key), elements));
        let spec = Spec::new(step).numbers([prefetch, -1]).objects([Argument::Absent, make]);
        let keys = Keys::new(move |element: &T| Ok(Hashed(key(element))));
        groups(
            self.waiting(spec, |spec| Route::new(spec, keys, |_| unreachable!("an element has one group"))),
        )
    }
}
