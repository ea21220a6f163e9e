//! One subscription for several subscribers, each of which gets a clone of every element.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use super::callbacks::input;
use super::environment::Rust;
use super::{
    Context, Disposable, Flux, Fused, Mono, MonoPublisher, PREFETCH, Publisher, nanoseconds, number, size,
};
use crate::engine::codes::HubKind;
use crate::kernel::links::{Gates, InletLink};
use crate::kernel::{Address, AnyPlan, Argument, Hub, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

pub(crate) fn start_hub<T>(kind: HubKind, size: i64, ttl: i64, copy: fn(&T) -> T) -> Hub<T> {
    Hub { kind, size, ttl, copy, environment: Box::new(Rust) }
}

/// The input of a hub that shares `source`.
pub(super) fn connection<T: Send + 'static>(source: Argument, prefetch: i64) -> AnyPlan {
    AnyPlan::of(InletLink::<T>::new(Spec::new(Step::Connection).numbers([prefetch, -1]).objects([source])))
}

pub(crate) fn reader(hub: Address, threshold: i64, grace: i64) -> Spec {
    Spec::new(Step::Reader).numbers([threshold, grace]).objects([Argument::Address(hub)])
}

/// A stream whose subscribers share one subscription, which starts when it is connected.
#[must_use = "nothing runs until it is connected"]
pub struct ConnectableFlux<T>(Address, PhantomData<fn() -> T>);

impl<T> Clone for ConnectableFlux<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: Clone + Send + 'static> ConnectableFlux<T> {
    #[track_caller]
    fn new(source: Argument, prefetch: i64, kind: HubKind, size: i64, ttl: Option<Duration>) -> Self {
        Self(
            start_hub(kind, size, nanoseconds(ttl), T::clone).start(connection::<T>(source, prefetch)),
            PhantomData,
        )
    }

    /// The stream, for subscribers that do not connect it.
    pub fn flux(&self) -> Flux<T> {
        Flux::inlet(reader(self.0.clone(), -1, -1))
    }

    /// Starts the shared subscription, unless it is running. Disposing of the result cancels it, and fails its
    /// subscribers.
    pub fn connect(&self) -> Disposable {
        self.connector().subscribe(drop)
    }

    /// Connects once, when `subscribers` have subscribed, or at once for 0. It stays connected when they leave.
    pub fn auto_connect(self, subscribers: usize) -> Flux<T> {
        if subscribers == 0 {
            self.connect();
        }
        Flux::inlet(reader(self.0, number(subscribers), -1))
    }

    /// Connects for the first subscriber, and disconnects when the last has left.
    pub fn ref_count(self) -> Flux<T> {
        self.ref_count_with(1, Duration::ZERO)
    }

    /// Connects whenever `subscribers` are subscribed, and disconnects once none has been for `grace`.
    ///
    /// # Panics
    /// If `subscribers` is 0.
    #[track_caller]
    pub fn ref_count_with(self, subscribers: usize, grace: Duration) -> Flux<T> {
        assert!(subscribers > 0, "ref_count: subscribers must be at least 1");
        Flux::inlet(reader(self.0, number(subscribers), nanoseconds(grace)))
    }

    /// A stream of no elements, which keeps it connected while it is subscribed to.
    fn connector(&self) -> Flux<()> {
        Flux::linkless(Spec::new(Step::Connect).objects([Argument::Address(self.0.clone())]))
    }

    /// Subscribes to `result`, and then connects for as long as that runs.
    #[track_caller]
    fn alongside<P: Publisher>(&self, result: P) -> Flux<P::Item> {
        Flux::erased(Gates::new(Spec::new(Step::Alongside).objects([input(result), input(self.connector())])))
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`publish_with`](Self::publish_with) a prefetch of 256.
    pub fn publish(self) -> ConnectableFlux<T> {
        self.publish_with(PREFETCH)
    }

    /// Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber. Upstream may
    /// run `prefetch` elements ahead. What comes before the first subscriber is dropped.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    pub fn publish_with(self, prefetch: usize) -> ConnectableFlux<T> {
        assert!(prefetch > 0, "publish: prefetch must be at least 1");
        ConnectableFlux::new(self.into_argument(), number(prefetch), HubKind::Publish, -1, None)
    }

    /// Shares one subscription, which starts at `connect`, and gives each subscriber all of it.
    pub fn replay(self) -> ConnectableFlux<T> {
        self.replay_with(None, None)
    }

    /// Like [`replay`](Self::replay), and a subscriber first gets the latest `history` elements that are younger
    /// than `ttl`. It may fall as far behind. The end is kept too, for `ttl`.
    pub fn replay_with(
        self,
        history: impl Into<Option<usize>>,
        ttl: impl Into<Option<Duration>>,
    ) -> ConnectableFlux<T> {
        let history = history.into().map_or(-1, number);
        ConnectableFlux::new(self.into_argument(), history, HubKind::Replay, history, ttl.into())
    }

    /// One subscription, from the first subscriber until the last has left.
    pub fn share(self) -> Flux<T> {
        self.started_by_first(|input| input.publish().ref_count())
    }

    /// Shares it through `share`, where each connection has the context of the subscriber that started it.
    #[track_caller]
    pub(super) fn started_by_first(self, share: impl FnOnce(Flux<T>) -> Flux<T>) -> Flux<T> {
        let [offered, taken] = [(); 2].map(|()| Arc::new(Mutex::new(Context::empty())));
        let (latest, current) = (offered.clone(), taken.clone());
        let scoped = self.scope_with(move || current.lock().clone());
        let shared = share(scoped.do_first(move || *taken.lock() = latest.lock().clone()).boxed());
        Flux::defer_contextual(move |context| {
            *offered.lock() = context.clone();
            shared.clone()
        })
    }

    /// Shares the first element among any number of subscribers.
    #[track_caller]
    pub fn share_next(self) -> Mono<T> {
        self.next().share()
    }

    /// For each subscription, lets `transformer` use the stream any number of times while it is subscribed to only
    /// once. Upstream may run 256 elements ahead.
    #[track_caller]
    pub fn publish_within<P: Publisher>(
        self,
        transformer: impl Fn(Flux<T>) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item> {
        self.publish_within_with(transformer, PREFETCH)
    }

    /// Like [`publish_within`](Self::publish_within), and upstream may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn publish_within_with<P: Publisher>(
        self,
        transformer: impl Fn(Flux<T>) -> P + Clone + Send + 'static,
        prefetch: usize,
    ) -> Flux<P::Item> {
        let prefetch = size("publish_within", "prefetch", prefetch);
        Flux::composed_in_context("publish_within", move |context| {
            let source = self.scope(context).into_argument();
            let shared = ConnectableFlux::new(source, prefetch, HubKind::Scoped, -1, None);
            shared.alongside(transformer(shared.flux()))
        })
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Like [`cache`](Self::cache), and cancels upstream if every subscriber leaves before the outcome.
    pub fn share(self) -> Mono<T> {
        self.shared(None, ConnectableFlux::ref_count)
    }

    /// For each subscription, lets `transformer` use the `Mono` any number of times while it is subscribed to only
    /// once.
    #[track_caller]
    pub fn publish<P: MonoPublisher>(
        self,
        transformer: impl Fn(Mono<T>) -> P + Clone + Send + 'static,
    ) -> Mono<P::Item> {
        Mono::composed_in_context("publish", move |context| {
            let source = self.scope(context).into_argument();
            let outcome = ConnectableFlux::new(source, -1, HubKind::Replay, 1, None);
            outcome.alongside(transformer(outcome.flux().mono()))
        })
    }

    pub(super) fn shared(self, ttl: Option<Duration>, connect: fn(ConnectableFlux<T>) -> Flux<T>) -> Mono<T> {
        let share =
            |input: Flux<T>| connect(ConnectableFlux::new(input.into_argument(), -1, HubKind::Value, 1, ttl));
        self.flux().started_by_first(share).mono()
    }
}
