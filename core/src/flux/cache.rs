//! Operators that keep what one subscription gave, for later subscribers.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use super::callbacks::plan;
use super::{Flux, Fused, Mono, Publisher, Signal};
use crate::kernel::{Argument, Spec};
use crate::operators::Step;
use crate::sync::Mutex;
use crate::{Error, ProblemKind};

/// Subscribes to what `body` returns for the time on the stream's clock, in nanoseconds.
#[track_caller]
fn at_time<P: Publisher>(body: impl Fn(u64) -> P + Send + Sync + 'static) -> Mono<P::Item> {
    let body = Argument::hook(move |[now, ..]| Ok(plan(body(now.as_number()))));
    Mono::linkless(Spec::new(Step::AtTime).objects([body]))
}

/// The latest fetch of a value, and what says whether it is still good.
struct Kept<T, S>(Mutex<Option<Fetch<T, S>>>);

type Fetch<T, S> = (Mono<T>, Arc<S>);

impl<T, S> Kept<T, S> {
    #[track_caller]
    fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The fetch that is kept or, if that is stale, a new one. Neither callback runs under the lock, and of two
    /// threads that find the same one stale, the first replaces it.
    fn get(&self, is_stale: impl FnOnce(&S) -> bool, fetch: impl FnOnce() -> Fetch<T, S>) -> Mono<T> {
        let seen = self.0.lock().clone();
        if let Some((outcome, _)) = seen.as_ref().filter(|(_, state)| !is_stale(state)) {
            return outcome.clone();
        }
        let identity = |fetch: &Option<Fetch<T, S>>| fetch.as_ref().map(|(_, state)| Arc::as_ptr(state));
        let fresh = fetch();
        let mut current = self.0.lock();
        current.take_if(|(_, state)| Some(Arc::as_ptr(state)) == identity(&seen));
        current.get_or_insert_with(|| fresh.clone()).0.clone()
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Flux<T, K> {
    /// The first subscriber starts one subscription, which is never cancelled, and each gets all of it.
    pub fn cache(self) -> Flux<T> {
        self.cache_with(None, None)
    }

    /// Like [`cache`](Self::cache), with the limits of [`replay_with`](Self::replay_with). Once the end is older
    /// than `ttl`, the next subscriber starts another subscription.
    pub fn cache_with(self, history: impl Into<Option<usize>>, ttl: impl Into<Option<Duration>>) -> Flux<T> {
        self.started_by_first(|input| input.replay_with(history, ttl).auto_connect(1))
    }
}

impl<T: Clone + Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Shares one subscription, which the first subscriber starts, and keeps its value or its being empty.
    /// An error is not kept: the next subscriber tries again.
    pub fn cache(self) -> Mono<T> {
        self.shared(None, |shared| shared.auto_connect(1))
    }

    /// Like [`cache`](Self::cache), for `ttl`.
    pub fn cache_with(self, ttl: Duration) -> Mono<T> {
        self.shared(Some(ttl), |shared| shared.auto_connect(1))
    }

    /// Like [`cache`](Self::cache), for as long as `value_ttl` says of the value. An error or its being empty is not
    /// kept.
    #[track_caller]
    pub fn cache_by_outcome(self, value_ttl: impl Fn(&T) -> Duration + Send + Sync + 'static) -> Mono<T> {
        self.cache_by_outcome_with(value_ttl, |_| Duration::ZERO, || Duration::ZERO)
    }

    /// Like [`cache`](Self::cache), for as long as the function for its outcome says.
    #[track_caller]
    pub fn cache_by_outcome_with(
        self,
        value_ttl: impl Fn(&T) -> Duration + Send + Sync + 'static,
        error_ttl: impl Fn(&Error) -> Duration + Send + Sync + 'static,
        empty_ttl: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Mono<T> {
        let life = Arc::new(move |signal: &Signal<T>| match (signal.value(), signal.failure()) {
            (Some(value), _) => value_ttl(value),
            (_, Some(error)) => error_ttl(error),
            _ => empty_ttl(),
        });
        let (signals, kept) = (self.materialize(), Kept::new());
        let fetch = move || {
            let (expiry, life) = (Arc::new(AtomicU64::new(u64::MAX)), life.clone());
            let (on_outcome, on_error) = (expiry.clone(), expiry.clone());
            let outcome = signals.clone().in_turn(Spec::new(Step::ConcatEach), move |signal| {
                let (signal, expiry, life) = (Mutex::new(signal), on_outcome.clone(), life.clone());
                let noted = at_time(move |now| {
                    let signal = signal.lock().clone();
                    expiry.store(
                        now.saturating_add(life(&signal).as_nanos().try_into().unwrap_or(u64::MAX)),
                        Release,
                    );
                    Mono::just(signal)
                });
                noted.0
            });
            (outcome.do_on_error(move |_| on_error.store(0, Release)).cache().dematerialize().boxed(), expiry)
        };
        at_time(move |now| kept.get(|expiry: &AtomicU64| expiry.load(Acquire) <= now, &fetch))
    }

    /// Like [`share`](Self::share), and a later subscriber fetches the value anew if `is_stale` accepts the one that
    /// is kept. An error is not kept. It fails with a [`Problem`](crate::Problem) of kind `Missing` if the `Mono` is
    /// empty.
    #[track_caller]
    pub fn cache_invalidate_if(self, is_stale: impl Fn(&T) -> bool + Send + Sync + 'static) -> Mono<T> {
        let (source, kept) = (self.required(), Kept::new());
        let fetch = move || {
            let known = Arc::new(Mutex::new(None));
            let noted = known.clone();
            (source.clone().do_on_next(move |fresh| *noted.lock() = Some(fresh.clone())).share(), known)
        };
        let has_expired = move |known: &Mutex<Option<T>>| {
            let known = known.lock().clone();
            known.is_some_and(|value| is_stale(&value))
        };
        Mono::defer(move || kept.get(&has_expired, &fetch))
    }

    /// Like [`cache_invalidate_if`](Self::cache_invalidate_if), and forgets the value once the publisher that
    /// `trigger` returns for it has ended.
    #[track_caller]
    pub fn cache_invalidate_when<P: Publisher>(
        self,
        trigger: impl Fn(&T) -> P + Clone + Send + 'static,
    ) -> Mono<T> {
        self.cache_invalidate_when_with(trigger, drop)
    }

    /// Like [`cache_invalidate_when`](Self::cache_invalidate_when), and gives `on_invalidate` each value that it
    /// forgets.
    #[track_caller]
    pub fn cache_invalidate_when_with<P: Publisher>(
        self,
        trigger: impl Fn(&T) -> P + Clone + Send + 'static,
        on_invalidate: impl Fn(T) + Clone + Send + 'static,
    ) -> Mono<T> {
        let entries = self.required().map(move |fresh| {
            let stale = Arc::new(AtomicBool::new(false));
            let (flag, value, on_invalidate) = (stale.clone(), fresh.clone(), on_invalidate.clone());
            let invalidate = move || {
                flag.store(true, Release);
                on_invalidate(value);
            };
            trigger(&fresh).into_flux().then().on_error_complete().subscribe_all(drop, drop, invalidate);
            (fresh, stale)
        });
        entries.cache_invalidate_if(|(_, stale)| stale.load(Acquire)).map(|(value, _)| value).boxed()
    }

    #[track_caller]
    fn required(self) -> Mono<T> {
        self.or_fail(
            ProblemKind::Missing,
            "a cache that can be invalidated needs a value, but the Mono was empty",
        )
    }
}
