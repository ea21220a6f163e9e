//! Operators that subscribe to a publisher for each element.

use std::hash::Hash;
use std::panic::Location;

use super::callbacks::{following, input};
use super::{
    CONCURRENCY, Flux, Fused, INNER_PREFETCH, Mono, MonoPublisher, PREFETCH, Publisher, Signal, for_both,
    number, size,
};
use crate::Error;
use crate::kernel::links::{Flatten, GateLink, Gates, Iterate, Source};
use crate::kernel::{Chain, Spec};
use crate::operators::Step;

/// The step of an operator that runs several publishers at a time.
#[track_caller]
pub(super) fn concurrent(step: Step, operator: &str, concurrency: usize, prefetch: usize) -> Spec {
    Spec::new(step)
        .numbers([size(operator, "concurrency", concurrency), size(operator, "prefetch", prefetch)])
}

/// The step of `concat_map`, where `on_error_continue` skips nothing.
#[track_caller]
pub(super) fn strict_concat_map() -> Spec {
    Spec::new(Step::ConcatMap).numbers([1, -1])
}

/// The step of `concat_each`, where `on_error_continue` may skip an element.
#[track_caller]
fn lenient_concat_each() -> Spec {
    Spec::new(Step::ConcatEach).numbers([1, -1])
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Emits the elements of the iterable that `mapper` returns for each element, in order.
        #[track_caller]
        pub fn flat_map_iterable<I>(self, mapper: impl Fn(T) -> I + Clone + Send + 'static) -> Flux<I::Item>
        where
            I: IntoIterator<IntoIter: Send, Item: Send> + Send + 'static,
        {
            Flux::of(self.0).in_turn(lenient_concat_each(), move |element| {
                Source::new(Step::FromIterable, Iterate::new(mapper(element)))
            })
        }

        /// Emits each element, and the elements of the publisher that `expander` returns for it, and theirs, breadth
        /// first. Up to 1,048,576 publishers wait for their turn.
        #[track_caller]
        pub fn expand<P: Publisher<Item = T>>(
            self,
            expander: impl Fn(&T) -> P + Send + Sync + 'static,
        ) -> Flux<T> {
            Flux::of(self.0).traverse(false, expander)
        }

        /// Like [`expand`](Self::expand), depth first.
        #[track_caller]
        pub fn expand_deep<P: Publisher<Item = T>>(
            self,
            expander: impl Fn(&T) -> P + Send + Sync + 'static,
        ) -> Flux<T> {
            Flux::of(self.0).traverse(true, expander)
        }

        /// Adds a step that runs one inner chain at a time. Each runs once, so it need not be `Clone`.
        #[track_caller]
        pub(super) fn in_turn<C: Chain>(
            self,
            spec: Spec,
            inner: impl Fn(T) -> C + Clone + Send + 'static,
        ) -> Stream<C::Out> {
            debug_assert!(!spec.step().waits());
            self.fuse(Flatten::new(spec, move |element| Ok(inner(element)))).boxed()
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`flat_map_with`](Self::flat_map_with) a concurrency of 256 and a prefetch of 32.
    #[track_caller]
    pub fn flat_map<P: Publisher>(self, mapper: impl Fn(T) -> P + Clone + Send + 'static) -> Flux<P::Item> {
        self.flat_map_with(mapper, CONCURRENCY, INNER_PREFETCH)
    }

    /// Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a time,
    /// and emits their elements as they come. Each may run `prefetch` elements ahead of demand.
    ///
    /// If one fails, upstream and the others are cancelled at once, and the error follows the elements
    /// already in hand. An error from upstream waits until the running publishers have ended.
    ///
    /// # Panics
    /// If `concurrency` or `prefetch` is 0.
    #[track_caller]
    pub fn flat_map_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> Flux<P::Item> {
        self.at_once(concurrent(Step::FlatMap, "flat_map", concurrency, prefetch), mapper)
    }

    /// Like [`flat_map`](Self::flat_map) with no limit on concurrency, and with a publisher for the error or for
    /// the completion too.
    #[track_caller]
    pub fn flat_map_signals<P: Publisher, E: Publisher<Item = P::Item>, C: Publisher<Item = P::Item>>(
        self,
        on_next: impl Fn(T) -> P + Clone + Send + 'static,
        on_error: impl Fn(Error) -> E + Clone + Send + 'static,
        on_complete: impl Fn() -> C + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        let signals = self.map(move |element| on_next(element).into_flux().boxed()).materialize();
        let inner = move |signal: Signal<Flux<P::Item>>| match signal.into_result() {
            Ok(Some(inner)) => inner,
            Ok(None) => on_complete().into_flux().boxed(),
            Err(error) => on_error(error).into_flux().boxed(),
        };
        signals.flat_map_with(inner, usize::MAX, INNER_PREFETCH)
    }

    /// Like [`flat_map`](Self::flat_map), and a publisher that fails stops nothing else. The first error comes at
    /// the very end, with any others attached.
    #[track_caller]
    pub fn flat_map_delay_error<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flat_map_delay_error_with(mapper, CONCURRENCY, INNER_PREFETCH)
    }

    /// [`flat_map_delay_error`](Self::flat_map_delay_error) with the limits of [`flat_map_with`](Self::flat_map_with).
    #[track_caller]
    pub fn flat_map_delay_error_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> Flux<P::Item> {
        self.at_once(
            concurrent(Step::FlatMapDelayError, "flat_map_delay_error", concurrency, prefetch),
            mapper,
        )
    }

    /// Like [`flat_map`](Self::flat_map), and emits in the order of upstream: a publisher's elements wait until the
    /// earlier ones have ended.
    #[track_caller]
    pub fn flat_map_sequential<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flat_map_sequential_with(mapper, CONCURRENCY, INNER_PREFETCH)
    }

    /// [`flat_map_sequential`](Self::flat_map_sequential) with the limits of [`flat_map_with`](Self::flat_map_with).
    #[track_caller]
    pub fn flat_map_sequential_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> Flux<P::Item> {
        self.at_once(
            concurrent(Step::FlatMapSequential, "flat_map_sequential", concurrency, prefetch),
            mapper,
        )
    }

    /// Like [`flat_map_sequential`](Self::flat_map_sequential), and a publisher that fails stops nothing else. The
    /// first error comes at the very end, with any others attached.
    #[track_caller]
    pub fn flat_map_sequential_delay_error<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flat_map_sequential_delay_error_with(mapper, CONCURRENCY, INNER_PREFETCH)
    }

    /// [`flat_map_sequential_delay_error`](Self::flat_map_sequential_delay_error) with the limits of
    /// [`flat_map_with`](Self::flat_map_with).
    #[track_caller]
    pub fn flat_map_sequential_delay_error_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> Flux<P::Item> {
        let step = Step::FlatMapSequentialDelayError;
        self.at_once(concurrent(step, "flat_map_sequential_delay_error", concurrency, prefetch), mapper)
    }

    /// Like [`flat_map`](Self::flat_map), where elements with the same `key` go one at a time and in order. Up to
    /// 256 keys run at once. A key is forgotten while it has no work, so there may be any number of them.
    #[track_caller]
    pub fn flat_map_by_key<Q: Clone + Eq + Hash + Send + 'static, P: Publisher>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flat_map_by_key_with(key, mapper, CONCURRENCY)
    }

    /// Like [`flat_map_by_key`](Self::flat_map_by_key), and up to `concurrency` keys run at once.
    ///
    /// # Panics
    /// If `concurrency` is 0.
    #[track_caller]
    pub fn flat_map_by_key_with<Q: Clone + Eq + Hash + Send + 'static, P: Publisher>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
    ) -> Flux<P::Item> {
        let spec = concurrent(Step::FlatMap, "flat_map_by_key", concurrency, 1);
        let bursts = self.routed(Step::GroupBursts, number(PREFETCH), key, |_, burst| burst);
        let inner = move |element| mapper(element).into_flux().0;
        bursts
            .at_once(spec, move |burst| burst.in_turn(Spec::new(Step::ConcatOnDemand), inner.clone()))
            .attributed("flat_map_by_key", Location::caller())
    }

    /// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
    /// order is kept. It takes one element from upstream at a time.
    #[track_caller]
    pub fn concat_map<P: Publisher>(self, mapper: impl Fn(T) -> P + Clone + Send + 'static) -> Flux<P::Item> {
        self.concatenated(Spec::new(Step::ConcatMap), mapper)
    }

    /// Like [`concat_map`](Self::concat_map), and upstream may run `prefetch` elements ahead.
    #[track_caller]
    pub fn concat_map_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<P::Item> {
        if prefetch == 0 {
            self.boxed().concat_map(mapper)
        } else {
            self.limit_rate(prefetch).concatenated(lenient_concat_each(), mapper)
        }
    }

    /// Like [`concat_map`](Self::concat_map), and goes on with the next element after a publisher has failed. The
    /// first error comes at the very end, with any others attached.
    #[track_caller]
    pub fn concat_map_delay_error<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.concatenated(Spec::new(Step::ConcatPatiently), mapper)
    }

    /// Like [`concat_map_delay_error`](Self::concat_map_delay_error), and upstream may run `prefetch` elements ahead.
    #[track_caller]
    pub fn concat_map_delay_error_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<P::Item> {
        let source = if prefetch == 0 { self.boxed() } else { self.limit_rate(prefetch) };
        source.concat_map_delay_error(mapper)
    }

    /// The same as [`flat_map_iterable`](Self::flat_map_iterable).
    #[track_caller]
    pub fn concat_map_iterable<I>(self, mapper: impl Fn(T) -> I + Clone + Send + 'static) -> Flux<I::Item>
    where
        I: IntoIterator<IntoIter: Send, Item: Send> + Send + 'static,
    {
        self.flat_map_iterable(mapper)
    }

    /// Subscribes to the publisher that `mapper` returns for each element, after cancelling the one before. It
    /// requests everything from upstream, whose error cancels the running publisher.
    #[track_caller]
    pub fn switch_map<P: Publisher>(self, mapper: impl Fn(T) -> P + Clone + Send + 'static) -> Flux<P::Item> {
        self.waiting(Spec::new(Step::Switch), GateLink::new).concatenated(Spec::new(Step::ConcatEach), mapper)
    }

    /// Subscribes to the publisher that `mapper` returns for an element, and ignores elements while that runs. It
    /// requests everything from upstream, whose error waits until the running publisher has ended.
    #[track_caller]
    pub fn exhaust_map<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.waiting(Spec::new(Step::Exhaust), GateLink::new)
            .concatenated(Spec::new(Step::ConcatEach), mapper)
    }

    /// Adds a step that runs one publisher at a time.
    #[track_caller]
    pub(super) fn concatenated<P: Publisher>(
        self,
        spec: Spec,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.in_turn(spec, move |element| mapper(element).into_flux().0)
    }

    /// Adds a [`concurrent`] step.
    #[track_caller]
    pub(super) fn at_once<P: Publisher>(
        self,
        spec: Spec,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.waiting(spec, |spec| Flatten::new(spec, move |element| Ok(mapper(element).into_flux().0)))
    }

    #[track_caller]
    fn traverse<P: Publisher<Item = T>>(
        self,
        deep: bool,
        expander: impl Fn(&T) -> P + Send + Sync + 'static,
    ) -> Flux<T> {
        let objects = [input(self.turn()), following(move |element| expander(element).into_flux().turn())];
        Flux::erased(Gates::new(Spec::new(Step::Traverse).numbers([deep.into(), -1]).objects(objects)))
    }

    #[track_caller]
    fn turn(self) -> Flux<T> {
        self.waiting(Spec::new(Step::Turn), GateLink::new)
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Continues with the `Mono` that `mapper` returns for the value.
    #[track_caller]
    pub fn flat_map<P: MonoPublisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Mono<P::Item> {
        self.flux().concatenated(strict_concat_map(), mapper).mono()
    }

    /// Continues with the publisher that `mapper` returns for the value.
    #[track_caller]
    pub fn flat_map_many<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flux().concatenated(Spec::new(Step::ConcatEach), mapper)
    }

    /// Like [`flat_map_many`](Self::flat_map_many), with a publisher for the error or for the completion too.
    #[track_caller]
    pub fn flat_map_many_with<P: Publisher, E: Publisher<Item = P::Item>, C: Publisher<Item = P::Item>>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        on_error: impl Fn(Error) -> E + Clone + Send + 'static,
        on_complete: impl Fn() -> C + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flux().flat_map_signals(mapper, on_error, on_complete)
    }
}
