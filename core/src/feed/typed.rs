//! Feeds as Rust has them.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::publishing::publish;
use super::{Acks, Codec, End, FeedInfo, FeedOptions, Format, Opening, RawFeed, Start};
use super::{Entry, SubscribeOptions, Tap, Ticket, entry::Values};
use crate::flux::{report_uncaught, runtime};
use crate::kernel::guard;
use crate::reactor::{BuiltIn, Loop};
use crate::sync::Mutex;
use crate::{Disposable, Error, Flux, Mono, Publisher, Scheduler, Schedulers, Subscriber, Subscription};

/// A named stream with any number of publishers and subscribers. A clone is the same open feed.
///
/// Opening, subscribing and the calls that return no `Mono` wait for the store.
pub struct Feed<T = serde_json::Value> {
    raw: RawFeed,
    codec: Codec<T>,
}

impl<T> Clone for Feed<T> {
    fn clone(&self) -> Self {
        Self { raw: self.raw.clone(), codec: self.codec.clone() }
    }
}

impl<T> std::fmt::Debug for Feed<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Feed").field(&self.raw.handle()).finish()
    }
}

/// A value of a named subscription, which comes again after a restart unless it has been acknowledged.
#[derive(Clone)]
pub struct Message<T> {
    /// Its place in the feed.
    pub offset: u64,
    /// What was submitted.
    pub value: T,
    tap: Arc<Tap>,
}

impl<T> Message<T> {
    /// Says that it has been dealt with. The cursor moves over it once those before it have been too.
    pub fn ack(&self) {
        self.tap.ack(self.offset);
    }
}

/// A running subscription to a feed. Dropping this does not stop it.
#[derive(Clone)]
pub struct FeedSubscription(Disposable, Arc<Tap>);

impl FeedSubscription {
    /// Stops it. It paces nobody from now on, even if a callback is still running.
    pub fn dispose(&self) {
        self.0.dispose();
        self.1.stop();
    }

    /// Whether it has ended or been stopped.
    pub fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

/// Where callbacks go that are not on a loop. Each has a thread for as long as it runs.
fn workers() -> Option<&'static Scheduler> {
    (!is_on_loop()).then(|| runtime().shared(BuiltIn::Workers))
}

/// Whether a subscription that is made now belongs to a loop of the user's, or of a test's.
pub(crate) fn is_on_loop() -> bool {
    Loop::current().is_some_and(|current| current.hold() != crate::reactor::Hold::Timers)
}

impl<T: Serialize + DeserializeOwned + Send + 'static> Feed<T> {
    /// Opens a feed of JSON, and makes it if need be. `store` is a path, `:memory:`, or a `nats://` or `tls://` URL.
    pub fn open(name: &str, store: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with(name, store, Codec::json(), FeedOptions::default())
    }

    /// Like [`open`](Self::open), and fails if the name is taken.
    pub fn create(name: &str, store: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_with(name, store, Codec::json(), FeedOptions::default())
    }

    /// Opens the feed of JSON that has this [handle](Self::handle).
    pub fn from_handle(handle: &str) -> Result<Self, Error> {
        Self::from_handle_with(handle, Codec::json(), FeedOptions::default())
    }
}

impl<T: Send + 'static> Feed<T> {
    /// Like [`open`](Self::open), with any codec.
    pub fn open_with(
        name: &str,
        store: impl AsRef<Path>,
        codec: Codec<T>,
        options: FeedOptions,
    ) -> Result<Self, Error> {
        Self::start(Opening::Any(name, store.as_ref()), codec, options, report_uncaught)
    }

    /// Like [`create`](Self::create), with any codec.
    pub fn create_with(
        name: &str,
        store: impl AsRef<Path>,
        codec: Codec<T>,
        options: FeedOptions,
    ) -> Result<Self, Error> {
        Self::start(Opening::New(name, store.as_ref()), codec, options, report_uncaught)
    }

    /// Like [`from_handle`](Self::from_handle), with any codec.
    pub fn from_handle_with(handle: &str, codec: Codec<T>, options: FeedOptions) -> Result<Self, Error> {
        Self::start(Opening::Handle(handle), codec, options, report_uncaught)
    }

    /// `report` takes the failures that nobody watches.
    #[doc(hidden)]
    pub fn start(
        opening: Opening,
        codec: Codec<T>,
        options: FeedOptions,
        report: fn(Error),
    ) -> Result<Self, Error> {
        Ok(Self { raw: RawFeed::open(opening, codec.format, options, Box::new(report))?, codec })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.raw.name()
    }

    /// A URL with which any process that can reach the store opens this feed. It has no credentials in it.
    pub fn handle(&self) -> &str {
        self.raw.handle()
    }

    /// What its values are stored as.
    pub fn format(&self) -> Format {
        self.raw.format()
    }

    fn outcome(&self, ticket: Result<Ticket, Error>, is_paced: bool) -> Mono<u64> {
        let (ticket, desk) = (ticket.unwrap_or_else(|error| self.raw.refuse(error)), self.raw.desk.clone());
        Mono::from_async(move || ticket.clone().outcome(desk.clone(), is_paced))
    }

    /// Starts to store a value, whatever the subscribers do. The result gives its offset once it is stored. A failure
    /// that nobody watches is reported as uncaught.
    pub fn submit(&self, value: T) -> Mono<u64> {
        self.outcome((self.codec.encode)(value).and_then(|value| self.raw.submit(&value, false)), false)
    }

    /// Like [`submit`](Self::submit), and the result waits until every subscription has buffered or dropped the value.
    pub fn backpressurable_submit(&self, value: T) -> Mono<u64> {
        self.outcome((self.codec.encode)(value).and_then(|value| self.raw.submit(&value, true)), true)
    }

    /// Stores the values of a publisher, no faster than the slowest reliable subscription takes them. It gives their
    /// number once every subscription has buffered or dropped the last. The feed stays open.
    pub fn publish(&self, values: impl Publisher<Item = T>) -> Mono<u64> {
        self.publish_as(None, values)
    }

    /// The same, perhaps for a run of a graph and its sink.
    #[doc(hidden)]
    pub fn publish_as(&self, sink: Option<(i64, usize)>, values: impl Publisher<Item = T>) -> Mono<u64> {
        let (feed, values) = (self.clone(), Mutex::new(values));
        Mono::defer(move || {
            let values = values.lock().clone();
            publish(feed.raw.inflow(), feed.codec.clone(), values, workers(), sink)
        })
    }

    /// Starts to end the feed, after what has been submitted. The result completes once that is stored.
    pub fn complete(&self) -> Mono<()> {
        self.outcome(self.raw.end(End::Completed), false).then()
    }

    /// Like [`complete`](Self::complete), and subscribers fail with a [`FeedError`](super::FeedError) of this message.
    pub fn error(&self, error: impl std::fmt::Display) -> Mono<()> {
        self.outcome(self.raw.end(End::Failed(error.to_string())), false).then()
    }

    /// The values of a subscription that has been claimed.
    fn values(&self, tap: Arc<Tap>, scheduler: Option<&Scheduler>) -> Flux<T> {
        let (batches, decode) = (Flux::from_try_stream(tap.batches()), self.codec.decode.clone());
        let (taking, failing) = (tap.clone(), tap.clone());
        let decoded = move |runs: Vec<Entry>| {
            let (mut runs, decode) = (runs.into_iter(), decode.clone());
            let mut run = Values::default();
            std::iter::from_fn(move || {
                if run.count() == 0 {
                    run = runs.next()?.values;
                }
                run.pop(|value| guard(|| decode(value)))
            })
        };
        let moved = match scheduler.or(workers()) {
            Some(scheduler) => batches.publish_on(scheduler),
            None => batches,
        };
        moved
            .concat_map_iterable(decoded)
            .handle_mut(move |value, sink| match value.take() {
                _ if taking.take().is_none() => sink.complete(),
                Ok(value) => sink.next(value),
                Err(cause) => sink.error(failing.undecodable(failing.offset(), cause)),
            })
            .on_error_stop()
            .boxed()
    }

    /// Claims a subscription for each subscriber, and releases it before that hears of the end.
    fn using<R: Send + 'static>(
        &self,
        options: SubscribeOptions,
        acks: Acks,
        then: impl Fn(Flux<T>, Arc<Tap>) -> Flux<R> + Send + Sync + 'static,
    ) -> Flux<R> {
        let (raw, feed, scheduler) = (self.raw.clone(), self.clone(), options.scheduler.clone());
        Flux::using_with(
            move || raw.claim(&options, acks).map(Arc::new),
            move |tap| then(feed.values(tap.clone(), scheduler.as_ref()), tap.clone()),
            |tap| tap.release(),
            true,
        )
    }

    /// The values from now on, for each subscriber anew.
    pub fn flux(&self) -> Flux<T> {
        self.flux_with(SubscribeOptions::default())
    }

    /// The values from a place on.
    pub fn flux_from(&self, start: impl Into<Start>) -> Flux<T> {
        self.flux_with(SubscribeOptions { start: Some(start.into()), ..SubscribeOptions::default() })
    }

    /// Like [`flux`](Self::flux). It fails if the options have a name, since nothing would acknowledge the values.
    pub fn flux_with(&self, options: SubscribeOptions) -> Flux<T> {
        self.using(options, Acks::OnTake, |values, _| values)
    }

    /// The values of a named subscription, each of which has to be [acknowledged](Message::ack).
    pub fn messages(&self, name: &str) -> Flux<Message<T>> {
        self.messages_with(SubscribeOptions::named(name))
    }

    /// Like [`messages`](Self::messages).
    pub fn messages_with(&self, options: SubscribeOptions) -> Flux<Message<T>> {
        let acks = if options.name.is_some() { Acks::Manual } else { Acks::OnTake };
        self.using(options, acks, |values, tap| {
            values.map(move |value| Message { offset: tap.offset(), value, tap: tap.clone() }).boxed()
        })
    }

    /// The values of a named subscription, for a run of a graph and its source.
    #[doc(hidden)]
    pub fn source_of(&self, name: &str, run: i64, node: usize) -> Flux<T> {
        let options =
            SubscribeOptions { scheduler: Some(Schedulers::immediate()), ..SubscribeOptions::named(name) };
        self.using(options, Acks::Manual, move |values, tap| {
            tap.feed_graph(run, node);
            values
        })
    }

    /// Calls `on_next` for each value, which is acknowledged when that has returned. An error is reported as uncaught.
    pub fn subscribe(
        &self,
        options: SubscribeOptions,
        on_next: impl FnMut(T) + Send + 'static,
    ) -> Result<FeedSubscription, Error> {
        self.subscribe_all(options, on_next, report_uncaught, || {})
    }

    /// Like [`subscribe`](Self::subscribe), with callbacks for the end.
    pub fn subscribe_all(
        &self,
        options: SubscribeOptions,
        mut on_next: impl FnMut(T) + Send + 'static,
        on_error: impl FnOnce(Error) + Send + 'static,
        on_complete: impl FnOnce() + Send + 'static,
    ) -> Result<FeedSubscription, Error> {
        let (values, tap) = self.claim(&options)?;
        let acking = tap.clone();
        let on_next = move |value| {
            on_next(value);
            acking.done();
        };
        Ok(FeedSubscription(values.subscribe_all(on_next, on_error, on_complete), tap))
    }

    /// Like [`subscribe`](Self::subscribe), for a subscriber that requests at its own pace. It gets any failure.
    pub fn subscribe_with(&self, options: SubscribeOptions, subscriber: impl Subscriber<T>) {
        match self.claim(&options) {
            Ok((values, tap)) => values.subscribe_with(Acking(subscriber, tap)),
            Err(error) => Flux::<T>::error(error).subscribe_with(subscriber),
        }
    }

    /// The values of a new subscription, for one subscriber that calls [`Tap::done`] after each.
    #[doc(hidden)]
    pub fn claim(&self, options: &SubscribeOptions) -> Result<(Flux<T>, Arc<Tap>), Error> {
        let tap = Arc::new(self.raw.claim(options, Acks::OnDone)?);
        let (ending, over) = (tap.clone(), tap.clone());
        // Behind `using` the values would cross to another island, and be taken ahead of the callback.
        let values = self.values(tap.clone(), options.scheduler.as_ref());
        Ok((
            values.do_on_terminate(move || ending.release()).do_finally(move |_| over.release()).boxed(),
            tap,
        ))
    }

    /// Sets where a name resumes, which must have no consumer. It makes the subscription if need be.
    pub fn seek(&self, name: &str, to: impl Into<Start>) -> Result<(), Error> {
        self.raw.seek(name, to.into())
    }

    /// Forgets a name, which must have no consumer.
    pub fn delete_subscription(&self, name: &str) -> Result<(), Error> {
        self.raw.delete_subscription(name)
    }

    /// Its extent, and each subscription's lag and drops.
    pub fn info(&self) -> Result<FeedInfo, Error> {
        self.raw.info()
    }

    /// Stores what has been submitted and acknowledged, completes the subscribers of this open feed, and frees their
    /// names. The feed itself goes on.
    pub fn close(&self) -> Result<(), Error> {
        self.raw.close().map(|unheard| unheard.into_iter().for_each(|error| self.raw.desk.report(error)))
    }
}

struct Acking<S>(S, Arc<Tap>);

impl<T, S: Subscriber<T>> Subscriber<T> for Acking<S> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.0.on_subscribe(subscription);
    }

    fn on_next(&mut self, value: T) {
        self.0.on_next(value);
        self.1.done();
    }

    fn on_error(&mut self, error: Error) {
        self.0.on_error(error);
    }

    fn on_complete(&mut self) {
        self.0.on_complete();
    }
}
