use std::sync::Arc;

use parking_lot::Mutex;

use super::share::{connection, reader, start_hub};
use super::{Flux, Fused, Publisher, number};
use crate::Scheduler;
use crate::engine::codes::HubKind;
use crate::kernel::links::{Flatten, Upstream};
use crate::kernel::{AnyPlan, Spec};
use crate::operators::{PREFETCH, Step};
use crate::reactor::Runtime;

/// A stream that is split into rails. Each operator applies to every rail by itself.
#[must_use = "nothing runs until a stream is subscribed to"]
pub struct ParallelFlux<T> {
    rails: usize,
    /// Starts a hub for one subscription, and returns the plan of a rail that reads it.
    rail: Arc<dyn Fn() -> Flux<T> + Send + Sync>,
}

impl<T> Clone for ParallelFlux<T> {
    fn clone(&self) -> Self {
        Self { rails: self.rails, rail: self.rail.clone() }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`parallel_with`](Self::parallel_with) one rail for each core.
    pub fn parallel(self) -> ParallelFlux<T> {
        self.parallel_with(Runtime::cores())
    }

    /// Deals the elements in turn to `rails` rails, and skips one that has no demand. Upstream may run 256
    /// elements ahead. The rails share a thread until [`run_on`](ParallelFlux::run_on) moves them.
    ///
    /// # Panics
    /// If `rails` is 0.
    pub fn parallel_with(self, rails: usize) -> ParallelFlux<T> {
        assert!(rails > 0, "parallel: parallelism must be at least 1");
        let input = connection::<T>(self.into_argument(), -1);
        let rail = move || {
            let hub = start_hub::<T>(HubKind::Rails, -1, -1, |_| unreachable!("a rail's element is its own"));
            Flux::inlet(reader(hub.start(input.clone()), number(rails), 0))
        };
        ParallelFlux { rails, rail: Arc::new(rail) }
    }
}

impl<T: Send + 'static> ParallelFlux<T> {
    /// Applies any operators to each rail.
    pub fn each_rail<R: Send + 'static, K: Fused<R>>(
        self,
        transformer: impl Fn(Flux<T>) -> Flux<R, K> + Send + 'static,
    ) -> ParallelFlux<R> {
        let (Self { rails, rail }, transformer) = (self, Mutex::new(transformer));
        let rail = move || {
            let before = rail();
            transformer.lock()(before).boxed()
        };
        ParallelFlux { rails, rail: Arc::new(rail) }
    }

    /// Runs what follows on `scheduler`, each rail by itself. Each takes up to 256 elements at a time.
    pub fn run_on(self, scheduler: &Scheduler) -> Self {
        self.run_on_with(scheduler, PREFETCH as usize)
    }

    /// Like [`run_on`](Self::run_on), and each rail takes up to `prefetch` elements at a time.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    pub fn run_on_with(self, scheduler: &Scheduler, prefetch: usize) -> Self {
        assert!(prefetch > 0, "run_on: prefetch must be at least 1");
        let scheduler = scheduler.clone();
        self.each_rail(move |rail| rail.publish_on_with(&scheduler, prefetch))
    }

    /// [`Flux::map`] on each rail.
    pub fn map<R: Send + 'static>(self, mapper: impl Fn(T) -> R + Clone + Send + 'static) -> ParallelFlux<R> {
        self.each_rail(move |rail| rail.map(mapper.clone()))
    }

    /// [`Flux::filter`] on each rail.
    pub fn filter(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Self {
        self.each_rail(move |rail| rail.filter(predicate.clone()))
    }

    /// [`Flux::do_on_next`] on each rail.
    pub fn do_on_next(self, action: impl Fn(&T) + Clone + Send + 'static) -> Self {
        self.each_rail(move |rail| rail.do_on_next(action.clone()))
    }

    /// [`Flux::flat_map`] on each rail.
    pub fn flat_map<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.each_rail(move |rail| rail.flat_map(mapper.clone()))
    }

    /// [`Flux::concat_map`] on each rail.
    pub fn concat_map<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.each_rail(move |rail| rail.concat_map(mapper.clone()))
    }

    /// Merges the rails, in the order in which their elements come. If one fails, the others are cancelled.
    pub fn sequential(self) -> Flux<T> {
        Flux::defer(move || {
            let rail = (self.rail)();
            let spec = Spec::new(Step::MergeRails).numbers([number(self.rails), number(PREFETCH)]);
            let flatten = Flatten::new(spec, move |_| Ok(rail.clone().0));
            Flux::of(Upstream::new(AnyPlan::waiting(Flux::range(0, self.rails).0, Step::MergeRails, flatten)))
        })
    }
}
