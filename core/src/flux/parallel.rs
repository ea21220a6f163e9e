//! Splitting a stream into rails, and joining them again.

mod each;

use std::cmp::Ordering;
use std::panic::Location;
use std::sync::Arc;

use super::flatten::concurrent;
use super::group::grouped;
use super::merge::{boxed, listed};
use super::share::{connection, reader, start_hub};
use super::{Context, Disposable, Flux, Fused, GroupedFlux, Mono, PREFETCH, Publisher, Subscriber, size};
use crate::Scheduler;
use crate::engine::codes::HubKind;
use crate::operators::Step;
use crate::reactor::Runtime;
use crate::sync::Mutex;

/// A stream that is split into rails. Each operator applies to every rail by itself.
#[must_use = "nothing runs until a stream is subscribed to"]
pub struct ParallelFlux<T> {
    parallelism: usize,
    /// Makes the rails of one subscription.
    start: Arc<dyn Fn(Context) -> Vec<Flux<T>> + Send + Sync>,
}

impl<T> Clone for ParallelFlux<T> {
    fn clone(&self) -> Self {
        Self { parallelism: self.parallelism, start: self.start.clone() }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`parallel_with`](Self::parallel_with) one rail for each core.
    #[track_caller]
    pub fn parallel(self) -> ParallelFlux<T> {
        self.parallel_with(Runtime::cores())
    }

    /// Deals the elements in turn to `rails` rails, and skips one that has no demand. Upstream may run 256
    /// elements ahead. The rails share a thread until [`run_on`](ParallelFlux::run_on) moves them.
    ///
    /// # Panics
    /// If `rails` is 0.
    #[track_caller]
    pub fn parallel_with(self, rails: usize) -> ParallelFlux<T> {
        self.parallel_limited(rails, PREFETCH)
    }

    /// Like [`parallel_with`](Self::parallel_with), and upstream may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `rails` or `prefetch` is 0.
    #[track_caller]
    pub fn parallel_limited(self, rails: usize, prefetch: usize) -> ParallelFlux<T> {
        let width = size("parallel", "parallelism", rails);
        let (source, prefetch) = (self.boxed(), size("parallel", "prefetch", prefetch));
        let start = move |context| {
            let input = connection::<T>(source.clone().scope(context).into_argument(), prefetch);
            let hub = start_hub::<T>(HubKind::Rails, -1, -1, |_| unreachable!("a rail's element is its own"));
            vec![Flux::inlet(reader(hub.start(input), width, 0)); rails]
        };
        ParallelFlux { parallelism: rails, start: Arc::new(start) }
    }
}

impl<T: Send + 'static> ParallelFlux<T> {
    /// Makes a rail of each of `sources`.
    #[track_caller]
    pub fn from(sources: impl IntoIterator<Item: Publisher<Item = T>>) -> Self {
        let rails = boxed(sources);
        Self { parallelism: rails.len(), start: Arc::new(move |_| rails.clone()) }
    }

    /// How many rails it has.
    pub fn parallelism(&self) -> usize {
        self.parallelism
    }

    /// Runs what follows on `scheduler`, each rail by itself. Each takes up to 256 elements at a time.
    #[track_caller]
    pub fn run_on(self, scheduler: &Scheduler) -> Self {
        self.run_on_with(scheduler, PREFETCH)
    }

    /// Like [`run_on`](Self::run_on), and each rail takes up to `prefetch` elements at a time.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn run_on_with(self, scheduler: &Scheduler, prefetch: usize) -> Self {
        size("run_on", "prefetch", prefetch);
        let scheduler = scheduler.clone();
        self.lift("run_on", move |rail, _| rail.publish_on_with(&scheduler, prefetch))
    }

    /// Applies any operators to each rail.
    #[track_caller]
    pub fn each_rail<P: Publisher>(
        self,
        transformer: impl Fn(Flux<T>) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("each_rail", move |rail, _| transformer(rail))
    }

    /// Like [`each_rail`](Self::each_rail), and `transformer` gets each rail as a group whose key is its number.
    #[track_caller]
    pub fn transform_groups<P: Publisher>(
        self,
        transformer: impl Fn(GroupedFlux<usize, T>) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("transform_groups", move |rail, position| transformer(grouped(position, rail)))
    }

    /// Applies a function to all the rails together, now, so that a chain of operators can be reused.
    pub fn transform<R>(self, transformer: impl FnOnce(Self) -> R) -> R {
        transformer(self)
    }

    /// Returns what `converter` returns for all the rails together, which may be anything.
    #[doc(alias = "as")]
    pub fn as_<R>(self, converter: impl FnOnce(Self) -> R) -> R {
        converter(self)
    }

    /// The same rails.
    pub fn hide(self) -> Self {
        self
    }

    /// Merges the rails, in the order in which their elements come. Each may run 256 elements ahead. If one fails,
    /// the others are cancelled.
    #[track_caller]
    pub fn sequential(self) -> Flux<T> {
        self.sequential_with(PREFETCH)
    }

    /// Like [`sequential`](Self::sequential), and each rail may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn sequential_with(self, prefetch: usize) -> Flux<T> {
        let spec = concurrent(Step::MergeRails, "sequential", usize::MAX, prefetch);
        Flux::defer_contextual(move |context| {
            listed((self.start)(context.clone())).at_once(spec.clone(), |rail| rail)
        })
    }

    /// Merges rails that are each sorted by `comparator` into one sorted stream. Each may run 256 elements ahead.
    #[track_caller]
    pub fn ordered(self, comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static) -> Flux<T> {
        self.ordered_with(comparator, PREFETCH)
    }

    /// Like [`ordered`](Self::ordered), and each rail may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn ordered_with(
        self,
        comparator: impl Fn(&T, &T) -> Ordering + Send + Sync + 'static,
        prefetch: usize,
    ) -> Flux<T> {
        size("ordered", "prefetch", prefetch);
        let comparator = Arc::new(comparator);
        Flux::composed_in_context("ordered", move |context| {
            Flux::merge_comparing_delay_error_by(
                (self.start)(context),
                move |first, second| comparator(first, second),
                prefetch,
            )
        })
    }

    /// Emits the elements of all rails, sorted by `comparator`, once they have completed.
    #[track_caller]
    pub fn sorted(self, comparator: impl Fn(&T, &T) -> Ordering + Clone + Send + 'static) -> Flux<T> {
        self.sequential().sort_by(comparator)
    }

    /// Gives a list of the elements of all rails, sorted by `comparator`.
    #[track_caller]
    pub fn collect_sorted_list(
        self,
        comparator: impl Fn(&T, &T) -> Ordering + Clone + Send + 'static,
    ) -> Mono<Vec<T>> {
        self.sequential().collect_sorted_list_by(comparator).on_demand()
    }

    /// Folds each rail by itself, and then their results.
    #[track_caller]
    pub fn reduce(self, accumulator: impl Fn(T, T) -> T + Clone + Send + 'static) -> Mono<T> {
        let of_results = accumulator.clone();
        self.lift("reduce", move |rail, _| rail.reduce(accumulator.clone()))
            .sequential()
            .reduce(of_results)
            .on_demand()
    }

    /// Folds each rail into one value, from one that `initial` makes for it.
    #[track_caller]
    pub fn reduce_each<R: Send + 'static>(
        self,
        initial: impl Fn() -> R + Clone + Send + 'static,
        accumulator: impl Fn(R, T) -> R + Clone + Send + 'static,
    ) -> ParallelFlux<R> {
        self.lift("reduce_each", move |rail, _| rail.reduce_with(initial.clone(), accumulator.clone()))
    }

    /// Drops the elements, and completes when all rails have.
    #[track_caller]
    pub fn then(self) -> Mono<()> {
        self.lift("then", |rail, _| rail.ignore_elements()).sequential().then().on_demand()
    }

    /// Emits each rail as a group whose key is its number. Elements flow once all have been subscribed to.
    #[track_caller]
    pub fn groups(self) -> Flux<GroupedFlux<usize, T>> {
        Flux::defer_contextual(move |context| {
            listed(
                (self.start)(context.clone())
                    .into_iter()
                    .enumerate()
                    .map(|(position, rail)| grouped(position, rail)),
            )
        })
    }

    /// Requests everything, and calls `on_next` with each element, on the thread of its rail. An error goes to the
    /// panic hook.
    pub fn subscribe(self, on_next: impl Fn(T) + Clone + Send + 'static) -> Disposable {
        self.map(on_next).then().subscribe(drop)
    }

    #[track_caller]
    fn lift<P: Publisher>(
        self,
        operator: &'static str,
        change: impl Fn(Flux<T>, usize) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        let (Self { parallelism, start }, change, site) = (self, Mutex::new(change), Location::caller());
        let start = move |context| {
            let change = change.lock().clone();
            let changed =
                start(context).into_iter().enumerate().map(|(position, rail)| change(rail, position));
            changed.map(|rail| rail.into_flux().boxed().attributed(operator, site)).collect()
        };
        ParallelFlux { parallelism, start: Arc::new(start) }
    }
}

/// It publishes what [`sequential`](ParallelFlux::sequential) does.
impl<T: Send + 'static> Publisher for ParallelFlux<T> {
    type Item = T;

    fn subscribe_with(self, subscriber: impl Subscriber<T>) {
        self.sequential().subscribe_with(subscriber);
    }

    fn into_flux(self) -> Flux<T, impl Fused<T>> {
        self.sequential()
    }
}
