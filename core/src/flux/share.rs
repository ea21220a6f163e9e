//! One subscription for several subscribers, each of which gets a clone of every element.

use std::marker::PhantomData;
use std::time::Duration;

use super::environment::Rust;
use super::{Disposable, Flux, Fused, Mono, nanoseconds, number};
use crate::engine::codes::HubKind;
use crate::kernel::links::InletLink;
use crate::kernel::{Address, AnyPlan, Argument, Hub, Spec};
use crate::operators::{PREFETCH, Step};

pub(super) fn start_hub<T>(kind: HubKind, size: i64, ttl: i64, copy: fn(&T) -> T) -> Hub<T> {
    Hub { kind, size, ttl, copy, environment: Box::new(Rust) }
}

/// The input of a hub that shares `source`.
pub(super) fn connection<T: Send + 'static>(source: Argument, prefetch: i64) -> AnyPlan {
    AnyPlan::of(InletLink::<T>::new(Spec::new(Step::Connection).numbers([prefetch, -1]).objects([source])))
}

pub(super) fn reader(hub: Address, threshold: i64, grace: i64) -> Spec {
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
        Flux::<T>::linkless(Spec::new(Step::Connect).objects([Argument::Address(self.0.clone())]))
            .subscribe(drop)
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
    pub fn ref_count_with(self, subscribers: usize, grace: Duration) -> Flux<T> {
        assert!(subscribers > 0, "ref_count: subscribers must be at least 1");
        Flux::inlet(reader(self.0, number(subscribers), nanoseconds(grace)))
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`publish_with`](Self::publish_with) a prefetch of 256.
    pub fn publish(self) -> ConnectableFlux<T> {
        self.publish_with(PREFETCH as usize)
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
        self.publish().ref_count()
    }

    /// The first subscriber starts one subscription, which is never cancelled, and each gets all of it.
    pub fn cache(self) -> Flux<T> {
        self.cache_with(None, None)
    }

    /// Like [`cache`](Self::cache), with the limits of [`replay_with`](Self::replay_with). Once the end is older
    /// than `ttl`, the next subscriber starts another subscription.
    pub fn cache_with(self, history: impl Into<Option<usize>>, ttl: impl Into<Option<Duration>>) -> Flux<T> {
        self.replay_with(history, ttl).auto_connect(1)
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Shares one subscription, which the first subscriber starts, and keeps its value or its being empty.
    /// An error is not kept: the next subscriber tries again.
    pub fn cache(self) -> Mono<T> {
        Mono::of(self.shared(None).auto_connect(1).0)
    }

    /// Like [`cache`](Self::cache), for `ttl`.
    pub fn cache_with(self, ttl: Duration) -> Mono<T> {
        Mono::of(self.shared(Some(ttl)).auto_connect(1).0)
    }

    /// Like [`cache`](Self::cache), and cancels upstream if every subscriber leaves before the outcome.
    pub fn share(self) -> Mono<T> {
        Mono::of(self.shared(None).ref_count().0)
    }

    fn shared(self, ttl: Option<Duration>) -> ConnectableFlux<T> {
        ConnectableFlux::new(self.into_argument(), -1, HubKind::Value, 1, ttl)
    }
}
