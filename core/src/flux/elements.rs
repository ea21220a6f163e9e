//! Operators that deal with each element by itself.

use super::{Flux, Fused, for_both, number};
use crate::kernel::links::{Filter, GateLink, Handle, Map};
use crate::kernel::{Spec, Thrown};
use crate::operators::Step;
use crate::{Error, SynchronousSink};

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Replaces each element with what `mapper` returns for it.
        pub fn map<R: Send + 'static>(self, mapper: impl Fn(T) -> R + Clone + Send + 'static) -> Stream<R, impl Fused<R>> {
            self.fuse(Map::new(move |value| Ok(mapper(value))))
        }

        /// Like [`map`](Self::map), with a mapper that can fail the stream. It borrows the element, which
        /// [`on_error_continue`](Self::on_error_continue) can then be given.
        pub fn try_map<R: Send + 'static>(
            self,
            mapper: impl Fn(&T) -> Result<R, Error> + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Map::new(move |value| mapper(&value).map_err(|error| Thrown::with(error, value))))
        }

        /// Keeps the elements that `predicate` accepts, and asks for another in place of each that it drops.
        pub fn filter(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Stream<T, impl Fused<T>> {
            self.try_filter(move |value| Ok(predicate(value)))
        }

        /// Like [`filter`](Self::filter), with a predicate that can fail the stream.
        pub fn try_filter(
            self,
            predicate: impl Fn(&T) -> Result<bool, Error> + Clone + Send + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Filter::new(Step::Filter, predicate))
        }

        /// Calls `action` with each element before passing it on.
        pub fn do_on_next(self, action: impl Fn(&T) + Clone + Send + 'static) -> Stream<T, impl Fused<T>> {
            self.filter(move |value| {
                action(value);
                true
            })
        }

        /// Calls `handler` with each element and a sink, through which it may emit at most one value, and
        /// may complete or fail the stream.
        pub fn handle<R: Send + 'static>(
            self,
            handler: impl Fn(&T, &mut SynchronousSink<R>) + Clone + Send + 'static,
        ) -> Stream<R, impl Fused<R>> {
            self.fuse(Handle::new(move |value: &T, sink: &mut SynchronousSink<R>| {
                handler(value, sink);
                Ok(())
            }))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Emits the first `count` elements, then cancels upstream and completes. It never asks upstream for
    /// more than that, and for a count of 0 it does not subscribe at all.
    pub fn take(self, count: u64) -> Flux<T, impl Fused<T>> {
        self.fuse(GateLink::new(Spec::new(Step::Take).numbers([number(count), -1])))
    }

    /// Drops the first `count` elements, which it requests itself, and emits the rest.
    pub fn skip(self, count: u64) -> Flux<T, impl Fused<T>> {
        self.fuse(GateLink::new(Spec::new(Step::Skip).numbers([number(count), -1])))
    }
}
