//! Operators that give a part of the stream.

use std::collections::VecDeque;
use std::time::Duration;

use super::callbacks::input;
use super::{Flux, Fresh, Fused, Mono, Publisher, for_both, number};
use crate::kernel::Spec;
use crate::kernel::links::GateLink;
use crate::operators::Step;
use crate::{Problem, ProblemKind};

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Emits elements until `other` emits or completes, then cancels both and completes. An error from `other`
        /// fails the stream too.
        #[track_caller]
        pub fn take_until_other(self, other: impl Publisher) -> Stream<T> {
            self.waiting(Spec::new(Step::TakeUntilOther).objects([input(other)]), GateLink::new)
        }

        /// Drops the elements, and so can stand for a stream of any type.
        #[track_caller]
        pub(super) fn ignored<R: Send + 'static>(self) -> Mono<R, impl Fused<R>> {
            Mono::of(self.0).ignore_element().map(|_| unreachable!("the gate drops every element"))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
    /// more than that, and for a count of 0 it does not subscribe at all.
    #[track_caller]
    pub fn take(self, count: u64) -> Flux<T, impl Fused<T>> {
        self.counted(Step::Take, count, false)
    }

    /// Emits the elements that come within `duration` of the subscription, then cancels upstream and completes.
    #[track_caller]
    pub fn take_for(self, duration: Duration) -> Flux<T> {
        self.take_until_other(Mono::delay(duration))
    }

    /// Emits elements for as long as `predicate` accepts them, then cancels upstream and completes.
    #[track_caller]
    pub fn take_while(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.handle_mut(
            move |element, sink| {
                if predicate(&element) { sink.next(element.take()) } else { sink.complete() }
            },
        )
    }

    /// Emits elements up to and including the first that `predicate` accepts, then cancels upstream and completes.
    #[track_caller]
    pub fn take_until(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.handle_mut(move |element, sink| {
            let is_last = predicate(&element);
            sink.next(element.take());
            if is_last {
                sink.complete();
            }
        })
    }

    /// Emits the last `count` elements, once upstream has completed. An error discards them.
    #[track_caller]
    pub fn take_last(self, count: usize) -> Flux<T> {
        self.counted(Step::TakeLast, count as u64, false).boxed()
    }

    /// Drops the first `count` elements, which it requests itself, and emits the rest.
    #[track_caller]
    pub fn skip(self, count: u64) -> Flux<T, impl Fused<T>> {
        self.counted(Step::Skip, count, false)
    }

    /// Drops the elements that come within `duration` of the subscription.
    #[track_caller]
    pub fn skip_for(self, duration: Duration) -> Flux<T> {
        if duration.is_zero() { self.boxed() } else { self.skip_until_other(Mono::delay(duration)) }
    }

    /// Drops elements for as long as `predicate` accepts them, and emits the rest.
    #[track_caller]
    pub fn skip_while(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        self.skip_until(move |element| !predicate(element))
    }

    /// Drops elements until `predicate` accepts one, and emits that and the rest.
    #[track_caller]
    pub fn skip_until(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<T, impl Fused<T>> {
        let mut found = false;
        self.filter_mut(move |element| {
            found = found || predicate(element);
            found
        })
        .stateful("skip_until")
    }

    /// Drops elements until `other` emits or completes, and emits the rest. An error from `other` fails the stream
    /// too.
    #[track_caller]
    pub fn skip_until_other(self, other: impl Publisher) -> Flux<T> {
        self.waiting(Spec::new(Step::SkipUntilOther).objects([input(other)]), GateLink::new)
    }

    /// Emits each element once `count` more have come, and so drops the last `count`.
    #[track_caller]
    pub fn skip_last(self, count: usize) -> Flux<T, impl Fused<T>> {
        let mut recent = Fresh(VecDeque::new());
        self.handle_mut(move |element, sink| {
            let recent = recent.get();
            recent.push_back(element.take());
            if recent.len() > count
                && let Some(oldest) = recent.pop_front()
            {
                sink.next(oldest);
            }
        })
        .stateful("skip_last")
    }

    /// Cancels upstream at the first element, if there is one, and gives that.
    #[track_caller]
    pub fn next(self) -> Mono<T, impl Fused<T>> {
        self.fuse(GateLink::new(Spec::new(Step::Next))).mono()
    }

    /// Gives the element at `index` and cancels upstream. It fails with a [`Problem`] of kind `OutOfRange` if the
    /// stream is shorter.
    #[track_caller]
    pub fn element_at(self, index: u64) -> Mono<T> {
        self.skip_lazily(index)
            .next()
            .or_fail(ProblemKind::OutOfRange, "element_at: the stream ended before that index")
    }

    /// Like [`element_at`](Self::element_at), and gives `default_value` in place of failing.
    #[track_caller]
    pub fn element_at_or(self, index: u64, default_value: T) -> Mono<T>
    where
        T: Clone,
    {
        self.skip_lazily(index).next().default_if_empty(default_value).boxed()
    }

    /// Gives the last element. It fails with a [`Problem`] of kind `Missing` if there is none.
    #[track_caller]
    pub fn last(self) -> Mono<T> {
        self.last_or_empty().or_fail(ProblemKind::Missing, "last: the stream was empty")
    }

    /// Gives the last element, or `default_value` if there is none.
    #[track_caller]
    pub fn last_or(self, default_value: T) -> Mono<T>
    where
        T: Clone,
    {
        self.last_or_empty().default_if_empty(default_value).boxed()
    }

    /// Gives the only element. It fails with a [`Problem`] of kind `OutOfRange` at a second one, and of kind
    /// `Missing` if there is none.
    #[track_caller]
    pub fn single(self) -> Mono<T> {
        self.single_or_empty().or_fail(ProblemKind::Missing, "single: the stream was empty")
    }

    /// Like [`single`](Self::single), and gives `default_value` if there is no element.
    #[track_caller]
    pub fn single_or(self, default_value: T) -> Mono<T>
    where
        T: Clone,
    {
        self.single_or_empty().default_if_empty(default_value).boxed()
    }

    /// Like [`single`](Self::single), and is empty if there is no element.
    #[track_caller]
    pub fn single_or_empty(self) -> Mono<T> {
        self.gated(Spec::new(Step::SingleOrEmpty)).mono()
    }

    /// Requests everything, drops the elements, and passes on only the end.
    #[track_caller]
    pub fn ignore_elements(self) -> Mono<T, impl Fused<T>> {
        self.mono().ignore_element()
    }

    /// Like `skip`, and asks for nothing without demand.
    #[track_caller]
    pub(super) fn skip_lazily(self, count: u64) -> Flux<T, impl Fused<T>> {
        self.counted(Step::Skip, count, true)
    }

    #[track_caller]
    pub(super) fn last_or_empty(self) -> Mono<T> {
        self.counted(Step::TakeLast, 1, true).boxed().mono()
    }

    #[track_caller]
    fn counted(self, step: Step, count: u64, flag: bool) -> Flux<T, impl Fused<T>> {
        self.fuse(GateLink::new(Spec::new(step).numbers([number(count), flag.into()])))
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Cancels upstream and completes, if there is no outcome within `duration`.
    #[track_caller]
    pub fn take(self, duration: Duration) -> Mono<T> {
        self.take_until_other(Mono::delay(duration))
    }

    /// Makes sure that there is a value. It fails with a [`Problem`] of kind `Missing` if there is none.
    #[track_caller]
    pub fn single(self) -> Mono<T> {
        self.or_fail(ProblemKind::Missing, "single: the Mono was empty")
    }

    /// Drops the value, and passes on only the end.
    #[track_caller]
    pub fn ignore_element(self) -> Mono<T, impl Fused<T>> {
        self.fuse(GateLink::new(Spec::new(Step::IgnoreElements)))
    }

    #[track_caller]
    pub(super) fn or_fail(self, kind: ProblemKind, message: &'static str) -> Mono<T> {
        self.switch_if_empty(Mono::error_from(move || Problem::new(kind, message))).boxed()
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Ends as `publisher` does, without its elements.
    #[track_caller]
    pub fn ignore_elements(publisher: impl Publisher<Item = T>) -> Self {
        publisher.into_flux().ignore_elements().boxed()
    }
}
