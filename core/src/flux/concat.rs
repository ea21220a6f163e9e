//! Operators that subscribe to one publisher after another.

use super::callbacks::input;
use super::merge::listed;
use super::{Flux, Fused, Mono, MonoPublisher, Publisher, for_both};
use crate::kernel::links::GateLink;
use crate::kernel::{Argument, Spec};
use crate::operators::Step;

#[track_caller]
fn concatenation(inputs: [Argument; 2], patient: bool) -> Spec {
    Spec::new(Step::ConcatWith).numbers([patient.into(), -1]).objects(inputs)
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits those.
        #[track_caller]
        pub fn concat_with(self, other: impl Publisher<Item = T>) -> Flux<T> {
            Flux::linkless(concatenation([self.into_argument(), input(other)], false))
        }

        /// Drops the elements, and ends as the stream does.
        #[track_caller]
        pub fn then(self) -> Mono<()> {
            self.ignored().boxed()
        }

        /// Drops the elements and, once the stream has completed, continues with the `Mono` that is given.
        #[track_caller]
        pub fn then_with<P: MonoPublisher>(self, other: P) -> Mono<P::Item> {
            self.then_many(other).mono()
        }

        /// Drops the elements and, once the stream has completed, continues with `other`.
        #[track_caller]
        pub fn then_many<P: Publisher>(self, other: P) -> Flux<P::Item> {
            self.ignored().concat_with(other)
        }

        /// Waits for this stream to complete, and then for `other`, and drops the elements of both.
        #[track_caller]
        pub fn then_empty(self, other: impl Publisher) -> Mono<()> {
            self.map(drop).concat_with(other.into_flux().map(drop)).then()
        }

        /// Continues with `alternative` if the stream completes without an element.
        #[track_caller]
        pub fn switch_if_empty(self, alternative: impl Same<Item = T>) -> Stream<T, impl Fused<T>> {
            self.replaceable(GateLink::new(Spec::new(Step::SwitchIfEmpty).objects([input(alternative)])))
        }

        /// Emits `value` if the stream completes without an element.
        #[track_caller]
        pub fn default_if_empty(self, value: T) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.switch_if_empty(Mono::just(value))
        }
    }
}

impl<T: Send + 'static> Flux<T> {
    /// Emits the elements of each of `sources` in turn, and subscribes to one when the one before has completed.
    #[track_caller]
    pub fn concat(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        listed(sources).concatenated(Spec::new(Step::ConcatEach), |source| source)
    }

    /// Like [`concat`](Self::concat), and goes on with the next source after one has failed. The first error comes
    /// at the very end, with any others attached.
    #[track_caller]
    pub fn concat_delay_error(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        listed(sources).at_once(Spec::new(Step::FlatMapSequentialDelayError).numbers([1, 0]), |source| source)
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Emits the given values after the stream has completed.
    #[track_caller]
    pub fn concat_with_values(self, values: impl IntoIterator<Item = T>) -> Flux<T>
    where
        T: Clone,
    {
        self.concat_with(Flux::from_iter(Vec::from_iter(values)))
    }

    /// Emits the given values, and then subscribes to the stream.
    #[track_caller]
    pub fn start_with(self, values: impl IntoIterator<Item = T>) -> Flux<T>
    where
        T: Clone,
    {
        self.start_with_other(Flux::from_iter(Vec::from_iter(values)))
    }

    /// Emits the elements of `other`, and then subscribes to the stream.
    #[track_caller]
    pub fn start_with_other(self, other: impl Publisher<Item = T>) -> Flux<T> {
        other.into_flux().concat_with(self)
    }

    /// Like `concat_with`, and an error of this stream waits until `other` has ended.
    #[track_caller]
    pub(super) fn concat_patiently_with(self, other: impl Publisher<Item = T>) -> Flux<T> {
        Flux::linkless(concatenation([self.into_argument(), input(other)], true))
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Gives `value` once this `Mono` has completed.
    #[track_caller]
    pub fn then_return<R: Clone + Send + 'static>(self, value: R) -> Mono<R> {
        self.then_with(Mono::just(value))
    }
}
