use std::sync::Arc;

use super::share::{reader, start_hub};
use super::{Flux, Fused, Publisher, Subscriber, number};
use crate::engine::codes::HubKind;
use crate::kernel::HubSink;
use crate::operators::PREFETCH;
use crate::{Error, Subscription};

/// Both a [`Subscriber`] and a [`Publisher`]: it passes one upstream on to any number of subscribers, at the pace
/// of the slowest. Its buffer fills before the first comes, and it cancels upstream when the last leaves.
/// Clones are handles to the same processor.
#[derive(Clone)]
pub struct Processor<T: Send + 'static>(Arc<HubSink<T>>);

impl<T: Clone + Send + 'static> Default for Processor<T> {
    fn default() -> Self {
        Self::new(PREFETCH as usize)
    }
}

impl<T: Clone + Send + 'static> Processor<T> {
    /// Makes one that asks upstream for up to `buffer_size` elements ahead. The default is 256.
    ///
    /// # Panics
    /// If `buffer_size` is 0.
    pub fn new(buffer_size: usize) -> Self {
        assert!(buffer_size > 0, "Processor: buffer_size must be at least 1");
        Self(Arc::new(start_hub(HubKind::Processor, number(buffer_size), -1, T::clone).sink()))
    }

    /// The stream that it feeds.
    pub fn as_flux(&self) -> Flux<T> {
        Flux::inlet(reader(self.0.hub.clone(), -1, -1))
    }

    /// Cancels upstream, and fails the subscribers.
    pub fn dispose(&self) {
        self.0.disconnect();
    }
}

impl<T: Send + 'static> Subscriber<T> for Processor<T> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.0.emitter.feed_from(subscription);
    }

    fn on_next(&mut self, value: T) {
        self.0.emitter.next(value);
    }

    fn on_error(&mut self, error: Error) {
        self.0.end(Some(error));
    }

    fn on_complete(&mut self) {
        self.0.end(None);
    }
}

impl<T: Clone + Send + 'static> Publisher for Processor<T> {
    type Item = T;

    fn subscribe_with(self, subscriber: impl Subscriber<T>) {
        self.as_flux().subscribe_with(subscriber);
    }

    fn into_flux(self) -> Flux<T, impl Fused<T>> {
        self.as_flux()
    }
}
