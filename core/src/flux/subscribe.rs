use super::environment::Rust;
use super::{Flux, Fused, Mono, for_both};
use crate::kernel::links::{Receiver, Upstream};
use crate::kernel::{self, AnyPlan, Blocking, Bridge, Environment, Options, Signal, guard};
use crate::sync::Mutex;
use crate::{Error, Subscription};

/// Receives a stream at its own pace. Its methods are called one at a time.
pub trait Subscriber<T>: Send + 'static {
    /// Comes first. No element comes until some have been [requested](Subscription::request).
    fn on_subscribe(&mut self, subscription: Subscription);

    /// Takes a requested element.
    fn on_next(&mut self, value: T);

    /// The stream failed.
    fn on_error(&mut self, error: Error);

    /// The stream completed.
    fn on_complete(&mut self);
}

/// A source of elements that heeds its subscriber's demand. [`Flux`] and [`Mono`] are publishers,
/// and one of your own is accepted wherever an operator takes one.
pub trait Publisher: Clone + Send + 'static {
    /// Its elements.
    type Item: Send + 'static;

    /// Starts a stream for `subscriber`.
    fn subscribe_with(self, subscriber: impl Subscriber<Self::Item>);

    /// The publisher as a [`Flux`].
    fn into_flux(self) -> Flux<Self::Item, impl Fused<Self::Item>> {
        let publisher = Mutex::new(self);
        Flux::linkless(Bridge::spec(move |bridge| {
            let publisher = publisher.lock().clone();
            publisher.subscribe_with(bridge);
            Ok(())
        }))
    }

    /// The first element as a [`Mono`], which cancels the publisher unless that is a `Mono` itself.
    #[track_caller]
    fn into_mono(self) -> Mono<Self::Item> {
        self.into_flux().next().boxed()
    }
}

/// A [`Mono`], whatever is fused into it. Operators ask for it where they need at most one element.
pub trait MonoPublisher: Publisher + sealed::Sealed {}

impl<T: Send + 'static, K: Fused<T>> MonoPublisher for Mono<T, K> {}

mod sealed {
    pub trait Sealed {}

    impl<T, K> Sealed for super::Mono<T, K> {}
}

impl<T: Send + 'static, K: Fused<T>> Publisher for Flux<T, K> {
    type Item = T;

    fn subscribe_with(self, subscriber: impl Subscriber<T>) {
        kernel::subscribe(self.0, Full(subscriber), Options::Subscriber, Rust::capture());
    }

    fn into_flux(self) -> Flux<T, impl Fused<T>> {
        self
    }
}

impl<T: Send + 'static, K: Fused<T>> Publisher for Mono<T, K> {
    type Item = T;

    fn subscribe_with(self, subscriber: impl Subscriber<T>) {
        self.flux().subscribe_with(subscriber);
    }

    fn into_flux(self) -> Flux<T, impl Fused<T>> {
        self.flux()
    }

    #[track_caller]
    fn into_mono(self) -> Mono<T> {
        self.boxed()
    }
}

impl<T: Send + 'static> Subscriber<T> for Bridge {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.subscribed(subscription);
    }

    fn on_next(&mut self, value: T) {
        self.next(value);
    }

    fn on_error(&mut self, error: Error) {
        self.ended(Some(error));
    }

    fn on_complete(&mut self) {
        self.ended(None);
    }
}

/// Subscribes to a binding's plan of `T`s, in that binding's environment.
pub fn subscribe_to_plan<T: Send + 'static>(
    plan: AnyPlan,
    subscriber: impl Subscriber<T>,
    environment: Box<dyn Environment>,
) {
    kernel::subscribe(Upstream::new(plan), Full(subscriber), Options::Subscriber, environment);
}

/// A stream as a plan, for a binding whose elements are `T`s.
pub fn plan_of<T: Send + 'static>(flux: Flux<T, impl Fused<T>>) -> AnyPlan {
    AnyPlan::of(flux.0)
}

/// A running subscription that was made from closures. Dropping it does not stop the stream.
#[derive(Clone)]
pub struct Disposable(Subscription);

impl Disposable {
    /// Cancels the subscription.
    pub fn dispose(&self) {
        self.0.cancel();
    }

    /// Whether it has been cancelled or has ended.
    pub fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

struct Full<S>(S);

impl<T, S: Subscriber<T>> Receiver<T> for Full<S> {
    #[inline(always)]
    fn next(&mut self, value: T) -> Result<(), Error> {
        guard(|| {
            self.0.on_next(value);
            Ok(())
        })
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        match signal {
            Signal::Subscribe(subscription) => self.0.on_subscribe(subscription),
            Signal::Error(error) => self.0.on_error(error),
            Signal::Complete => self.0.on_complete(),
        }
        Ok(())
    }
}

pub(super) struct Closures<N, E>(pub N, pub Option<E>);

impl<T, N, E> Receiver<T> for Closures<N, E>
where
    N: FnMut(T) + Send + 'static,
    E: FnOnce(Result<(), Error>) -> Result<(), Error> + Send + 'static,
{
    const PACED: bool = false;

    #[inline(always)]
    fn next(&mut self, value: T) -> Result<(), Error> {
        guard(|| {
            (self.0)(value);
            Ok(())
        })
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        let end = match signal {
            Signal::Subscribe(_) => return Ok(()),
            Signal::Error(error) => Err(error),
            Signal::Complete => Ok(()),
        };
        self.1.take().map_or(Ok(()), |on_end| on_end(end))
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Requests everything, and calls `on_next` with each element. An error goes to the panic hook.
        pub fn subscribe(self, on_next: impl FnMut(T) + Send + 'static) -> Disposable {
            Disposable(kernel::subscribe(
                self.0,
                Closures(on_next, Some(|end| end)),
                Options::Lambdas,
                Rust::capture(),
            ))
        }

        /// Requests everything, calls `on_next` with each element, and then calls one of the other two.
        pub fn subscribe_all(
            self,
            on_next: impl FnMut(T) + Send + 'static,
            on_error: impl FnOnce(Error) + Send + 'static,
            on_complete: impl FnOnce() + Send + 'static,
        ) -> Disposable {
            let on_end = move |end: Result<(), Error>| {
                end.map_or_else(on_error, |()| on_complete());
                Ok(())
            };
            Disposable(kernel::subscribe(
                self.0,
                Closures(on_next, Some(on_end)),
                Options::Lambdas,
                Rust::capture(),
            ))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Subscribes and waits for the value, which is `None` if the `Mono` is empty.
    /// It fails if it would have to wait on one of the library's loop threads.
    pub fn block(self) -> Result<Option<T>, Error> {
        Blocking::start(self.0, Rust::capture()).wait()
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Subscribes, waits for the first element and cancels the rest. See [`Mono::block`].
    pub fn block_first(self) -> Result<Option<T>, Error> {
        self.next().block()
    }

    /// Subscribes, waits for the end and returns the last element. See [`Mono::block`].
    pub fn block_last(self) -> Result<Option<T>, Error> {
        self.last_or_empty().block()
    }
}
