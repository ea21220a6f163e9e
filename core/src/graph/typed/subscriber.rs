//! A subscriber as a sink.

use std::marker::PhantomData;
use std::sync::Arc;

use super::wiring::until;
use crate::sync::Mutex;
use crate::{EmptySink, Error, Flux, Mono, Publisher, Sinks, Subscriber, Subscription};

/// Passes on every signal but the elements.
struct Signals<T, S>(Arc<Mutex<S>>, PhantomData<fn(T)>);

impl<T: 'static, S: Subscriber<T>> Subscriber<()> for Signals<T, S> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.0.lock().on_subscribe(subscription);
    }

    fn on_next(&mut self, (): ()) {}

    fn on_error(&mut self, error: Error) {
        self.0.lock().on_error(error);
    }

    fn on_complete(&mut self) {
        self.0.lock().on_complete();
    }
}

/// Subscribes it until the run is `over`. It gets its elements from a step, where a panic is an error and not a cancel.
pub fn serve<T: Send + 'static>(
    subscriber: impl Subscriber<T>,
    elements: Flux<T>,
    over: &EmptySink<()>,
) -> Mono<()> {
    let (subscriber, done) = (Arc::new(Mutex::new(subscriber)), Sinks::empty());
    let (taker, failed, ended) = (subscriber.clone(), done.clone(), done.as_mono());
    let taken = elements
        .map(move |element| taker.lock().on_next(element))
        .do_on_error(move |error| _ = failed.try_emit_error(error.clone()));
    until(taken.boxed(), over)
        .do_finally(move |_| _ = done.try_emit_empty())
        .subscribe_with(Signals(subscriber, PhantomData));
    ended
}
