use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use super::share::reader;
use super::subscribe::Closures;
use super::{Mono, Reactor, Task};
use crate::engine::codes::HubKind;
use crate::kernel::links::InletLink;
use crate::kernel::{self, Address, AnyPlan, Hub, HubSink, Options, links::Upstream};
use crate::sync::Mutex;
use crate::{EmitResult, Error, Problem, ProblemKind, Subscription};

/// How many promises of `all` and `any` settle one another by nested calls. The next waits for the reactor.
const MOST_NESTED: u32 = 32;

/// A value or an error that is still to come, from any thread. Its callbacks run on its [`Reactor`], also those that
/// are added after it has settled. Clones are handles to the same promise.
#[derive(Clone)]
pub struct Promise<T: Send + 'static> {
    reactor: Reactor,
    settler: Settler<T>,
    /// The outcome, once it has reached the reactor. Only that uses this sink, so callbacks keep their order.
    relay: Arc<OnceLock<Settler<T>>>,
    /// Somebody takes its error, or that has been reported.
    handled: Arc<AtomicBool>,
    depth: u32,
}

/// What settles a promise. It does not keep the reactor alive.
#[derive(Clone)]
struct Settler<T: Send + 'static>(Arc<HubSink<T>>, Option<Task>);

impl<T: Send + 'static> Settler<T> {
    fn settle(&self, outcome: Result<T, Error>) -> bool {
        self.1.iter().for_each(Task::dispose);
        match outcome {
            Ok(value) => self.0.emitter.try_last(value).is_ok(),
            Err(error) => self.0.end(Some(error)) == EmitResult::Ok,
        }
    }
}

impl<T: Clone + Send + 'static> Promise<T> {
    /// Gives it its value, and returns whether it was still unsettled.
    pub fn resolve(&self, value: T) -> bool {
        self.settler.settle(Ok(value))
    }

    /// Fails it, and returns whether it was still unsettled.
    pub fn reject(&self, error: impl Into<Error>) -> bool {
        self.settler.settle(Err(error.into()))
    }

    /// Has `action` called with the value. If the promise fails and nobody takes the error, that is reported.
    pub fn then(&self, action: impl FnOnce(T) + Send + 'static) -> &Self {
        let handled = self.handled.clone();
        self.on_reactor(move |outcome| {
            outcome.map(action).or_else(|error| if handled.swap(true, Relaxed) { Ok(()) } else { Err(error) })
        })
    }

    /// Has `action` called with the error.
    pub fn catch_error(&self, action: impl FnOnce(Error) + Send + 'static) -> &Self {
        self.handled.store(true, Relaxed);
        self.on_reactor(move |outcome| {
            outcome.map(drop).unwrap_or_else(action);
            Ok(())
        })
    }

    /// Its outcome, as a stream.
    pub fn as_mono(&self) -> Mono<T> {
        Mono::inlet(reader(self.hub(), -1, -1))
    }

    /// The address of its sink's hub, for somebody who takes its error.
    #[doc(hidden)]
    pub fn hub(&self) -> Address {
        self.handled.store(true, Relaxed);
        self.settler.0.hub.clone()
    }

    fn on_reactor(
        &self,
        action: impl FnOnce(Result<T, Error>) -> Result<(), Error> + Send + 'static,
    ) -> &Self {
        let mut is_first = false;
        let relay = self.relay.get_or_init(|| {
            is_first = true;
            Settler(self.reactor.one_sink(), None)
        });
        if is_first {
            let relay = relay.clone();
            let fill = self.listener(&self.settler, Options::Lambdas, move |outcome| {
                relay.settle(outcome);
                Ok(())
            });
            self.reactor.defer_run(|| drop(fill()));
        }
        let subscribe = self.listener(relay, Options::Unbound, action);
        self.reactor.defer_run(|| drop(subscribe()));
        self
    }

    /// A function that subscribes `action` to the outcome.
    fn listener<A>(
        &self,
        source: &Settler<T>,
        options: Options,
        action: A,
    ) -> impl FnOnce() -> Subscription + Send + use<T, A>
    where
        A: FnOnce(Result<T, Error>) -> Result<(), Error> + Send + 'static,
    {
        let plan = AnyPlan::of(InletLink::<T>::new(reader(source.0.hub.clone(), -1, -1)));
        let (environment, (sender, value)) =
            (self.reactor.0.environment.fork(), std::sync::mpsc::sync_channel(1));
        let on_end = move |end: Result<(), Error>| {
            action(end.map(|()| value.try_recv().expect("a promise is never empty")))
        };
        let receiver = Closures(move |given| _ = sender.try_send(given), Some(on_end));
        move || kernel::subscribe(Upstream::<T>::new(plan), receiver, options, environment)
    }
}

impl Reactor {
    /// Makes a promise, which fails with a [`Problem`] of kind `Timeout` if it is unsettled after the reactor's timeout.
    pub fn promise<T: Clone + Send + 'static>(&self) -> Promise<T> {
        self.promise_with(self.0.options.timeout)
    }

    /// Like [`promise`](Self::promise), with a timeout of its own or none.
    pub fn promise_with<T: Clone + Send + 'static>(
        &self,
        timeout: impl Into<Option<Duration>>,
    ) -> Promise<T> {
        let sink = self.one_sink();
        let timer = timeout.into().map(|timeout| {
            let (sink, environment) = (sink.clone(), self.0.environment.fork());
            self.run_task_after(timeout, move || {
                let problem = Problem::new(
                    ProblemKind::Timeout,
                    format!("the promise was not settled within {timeout:?}"),
                );
                sink.end(Some(environment.error(problem)));
            })
        });
        let (relay, handled) = Default::default();
        Promise { reactor: self.clone(), settler: Settler(sink, timer), relay, handled, depth: 0 }
    }

    fn one_sink<T: Clone + Send + 'static>(&self) -> Arc<HubSink<T>> {
        let environment = self.0.environment.fork();
        Arc::new(Hub { kind: HubKind::One, size: 1, ttl: -1, copy: T::clone, environment }.sink())
    }

    /// A promise of all the values, in order. It fails with the first failure, or after the reactor's timeout.
    pub fn all<T: Clone + Send + 'static>(
        &self,
        promises: impl IntoIterator<Item = Promise<T>>,
    ) -> Promise<Vec<T>> {
        self.all_with(promises, self.0.options.timeout)
    }

    /// Like [`all`](Self::all), with a timeout of its own or none.
    pub fn all_with<T: Clone + Send + 'static>(
        &self,
        promises: impl IntoIterator<Item = Promise<T>>,
        timeout: impl Into<Option<Duration>>,
    ) -> Promise<Vec<T>> {
        self.all_as(promises.into_iter().collect(), timeout.into(), |values| values)
    }

    #[doc(hidden)]
    pub fn all_as<T: Clone + Send + 'static, R: Clone + Send + 'static>(
        &self,
        promises: Vec<Promise<T>>,
        timeout: Option<Duration>,
        list: fn(Vec<T>) -> R,
    ) -> Promise<R> {
        gather(
            promises,
            self.promise_with(timeout),
            |outcome| outcome.map_err(Err),
            move |values| Ok(list(values)),
        )
    }

    /// A promise of the first value. It fails once all have failed, with the first error and the others attached
    /// to that, or after the reactor's timeout.
    pub fn any<T: Clone + Send + 'static>(
        &self,
        promises: impl IntoIterator<Item = Promise<T>>,
    ) -> Promise<T> {
        self.any_with(promises, self.0.options.timeout)
    }

    /// Like [`any`](Self::any), with a timeout of its own or none.
    pub fn any_with<T: Clone + Send + 'static>(
        &self,
        promises: impl IntoIterator<Item = Promise<T>>,
        timeout: impl Into<Option<Duration>>,
    ) -> Promise<T> {
        let (any, environment) = (self.promise_with(timeout), self.0.environment.fork());
        let failure = move |errors: Vec<Error>| {
            let first = errors.iter().cloned().reduce(|first, other| {
                environment.suppress(&first, &other);
                first
            });
            Err(first.unwrap_or_else(|| {
                environment.error(Problem::new(ProblemKind::Argument, "any: there are no promises"))
            }))
        };
        let sort = |outcome: Result<T, Error>| outcome.map_or_else(Ok, |value| Err(Ok(value)));
        gather(promises.into_iter().collect(), any, sort, failure)
    }

    #[doc(hidden)]
    pub fn timeout(&self) -> Option<Duration> {
        self.0.options.timeout
    }
}

type Outcome<T> = Result<T, Error>;

/// `sort` says whether an outcome is to be kept, or settles the result at once. `last` gets all that were kept.
fn gather<T: Clone + Send + 'static, K: Send + 'static, R: Clone + Send + 'static>(
    promises: Vec<Promise<T>>,
    mut result: Promise<R>,
    sort: fn(Outcome<T>) -> Result<K, Outcome<R>>,
    last: impl Fn(Vec<K>) -> Outcome<R> + Send + Sync + 'static,
) -> Promise<R> {
    result.depth = (1 + promises.iter().map(|promise| promise.depth).max().unwrap_or(0)) % MOST_NESTED;
    let (settler, reactor) =
        (result.settler.clone(), (result.depth == 0).then(|| Arc::downgrade(&result.reactor.0)));
    let settle = move |outcome| match (reactor.as_ref().and_then(Weak::upgrade), settler.clone()) {
        (Some(reactor), settler) => drop(Reactor(reactor).defer_run(move || _ = settler.settle(outcome))),
        (None, settler) => _ = settler.settle(outcome),
    };
    let count = promises.len();
    if count == 0 {
        settle(last(Vec::new()));
    }
    let shared = Arc::new((Mutex::new(std::collections::BTreeMap::new()), settle, last));
    let listen = |(position, promise): (usize, Promise<T>)| {
        let shared = shared.clone();
        promise.handled.store(true, Relaxed);
        let subscribe = promise.listener(&promise.settler, Options::Unbound, move |outcome| {
            let (kept, settle, last) = &*shared;
            let all = sort(outcome).map(|one| {
                let mut kept = kept.lock();
                kept.insert(position, one);
                (kept.len() == count).then(|| std::mem::take(&mut *kept))
            });
            match all {
                Ok(Some(all)) => settle(last(all.into_values().collect())),
                Err(outcome) => settle(outcome),
                Ok(None) => {}
            }
            Ok(())
        });
        subscribe().downgrade()
    };
    let listeners: Vec<_> = promises.into_iter().enumerate().map(listen).collect();
    result.listener(&result.settler, Options::Unbound, move |_| {
        listeners.iter().filter_map(|listener| listener.upgrade()).for_each(|listener| listener.cancel());
        Ok(())
    })();
    result
}
