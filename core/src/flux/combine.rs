//! Operators that subscribe to further publishers.

use super::{Flux, Fused, Mono, Publisher, for_both, number};
use crate::kernel::links::{Flatten, GateLink, Join};
use crate::kernel::{Argument, Spec};
use crate::operators::Step;

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits those.
        pub fn concat_with(self, other: impl Publisher<Item = T>) -> Flux<T> {
            let inputs = [self.into_argument(), other.into_flux().into_argument()];
            Flux::linkless(Spec::new(Step::ConcatWith).objects(inputs))
        }

        /// Pairs each element with the one at the same position in `other`. Each input may run 32 elements
        /// ahead. It ends when an input has completed or failed, and all its elements are paired.
        pub fn zip_with<U: Send + 'static>(self, other: Stream<U, impl Fused<U>>) -> Stream<(T, U)> {
            self.zip_map(other, |first, second| (first, second))
        }

        /// Like [`zip_with`](Self::zip_with), and combines each pair with `combinator`.
        pub fn zip_map<U: Send + 'static, R: Send + 'static>(
            self,
            other: Stream<U, impl Fused<U>>,
            combinator: impl Fn(T, U) -> R + Clone + Send + 'static,
        ) -> Stream<R> {
            let spec = Spec::new(Step::ZipWith).numbers([32, -1]).objects([Argument::Absent, self.into_argument(), other.into_argument()]);
            Stream::erased(Join::new(spec, move |first, second| Ok(combinator(first, second))))
        }

        /// Continues with `alternative` if the stream completes without an element.
        pub fn switch_if_empty(self, alternative: Stream<T, impl Fused<T>>) -> Stream<T, impl Fused<T>> {
            self.replaceable(GateLink::new(Spec::new(Step::SwitchIfEmpty).objects([alternative.into_argument()])))
        }

        /// Emits `value` if the stream completes without an element.
        pub fn default_if_empty(self, value: T) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.switch_if_empty(Stream::of(Mono::just(value).0))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`flat_map_with`](Self::flat_map_with) a concurrency of 256 and a prefetch of 32.
    pub fn flat_map<P: Publisher>(self, mapper: impl Fn(T) -> P + Clone + Send + 'static) -> Flux<P::Item> {
        self.flat_map_with(mapper, 256, 32)
    }

    /// Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a time,
    /// and emits their elements as they come. Each may run `prefetch` elements ahead of demand.
    ///
    /// If one fails, upstream and the others are cancelled at once, and the error follows the elements
    /// already in hand. An error from upstream waits until the running publishers have ended.
    ///
    /// # Panics
    /// If `concurrency` or `prefetch` is 0.
    pub fn flat_map_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> Flux<P::Item> {
        assert!(concurrency > 0, "flat_map: concurrency must be at least 1");
        assert!(prefetch > 0, "flat_map: prefetch must be at least 1");
        let spec = Spec::new(Step::FlatMap).numbers([concurrency, prefetch].map(number));
        self.waiting(Step::FlatMap, Flatten::new(spec, move |value| Ok(mapper(value).into_flux().0)))
    }

    /// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
    /// order is kept. It takes one element from upstream at a time.
    pub fn concat_map<P: Publisher>(self, mapper: impl Fn(T) -> P + Clone + Send + 'static) -> Flux<P::Item> {
        self.fuse(Flatten::new(Spec::new(Step::ConcatMap), move |value| Ok(mapper(value).into_flux().0)))
            .boxed()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Continues with the `Mono` that `mapper` returns for the value.
    pub fn flat_map<R: Send + 'static, N: Fused<R>>(
        self,
        mapper: impl Fn(T) -> Mono<R, N> + Clone + Send + 'static,
    ) -> Mono<R> {
        Mono::of(self.flat_map_many(mapper).0)
    }

    /// Continues with the publisher that `mapper` returns for the value.
    pub fn flat_map_many<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.flux().concat_map(mapper)
    }
}
