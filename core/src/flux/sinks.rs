//! Streams that any thread emits into.

use std::sync::Arc;
use std::time::Duration;

use super::share::{reader, start_hub};
use super::{Flux, Mono, nanoseconds, number};
use crate::engine::codes::HubKind;
use crate::kernel::{Argument, Held, HubSink, Spec};
use crate::operators::Step;
use crate::sync::Mutex;
use crate::{EmitResult, Error, Problem, ProblemKind, Refused};

/// Where to get a sink.
///
/// ```
/// use crossflux::prelude::*;
///
/// let sink = Sinks::many().replay().all();
/// sink.emit_next("a")?;
/// sink.emit_complete();
/// assert_eq!(sink.as_flux().collect_list().block()?, Some(vec!["a"]));
/// # Ok::<(), crossflux::Error>(())
/// ```
pub struct Sinks;

/// See [`Sinks::many`].
pub struct ManySpec;

/// Sinks for one subscriber.
pub struct UnicastSpec;

/// Sinks whose subscribers get what is emitted while they are subscribed.
pub struct MulticastSpec;

/// Sinks whose subscribers first get what was emitted before.
pub struct ReplaySpec;

fn start<T: Send + 'static>(kind: HubKind, size: i64, ttl: i64, copy: fn(&T) -> T) -> Arc<HubSink<T>> {
    Arc::new(start_hub(kind, size, ttl, copy).sink())
}

fn buffer(size: usize) -> i64 {
    assert!(size > 0, "on_backpressure_buffer: the size must be at least 1");
    number(size)
}

impl Sinks {
    /// Sinks of any number of elements.
    pub fn many() -> ManySpec {
        ManySpec
    }

    /// A sink of one outcome, which every subscriber gets, early or late.
    pub fn one<T: Clone + Send + 'static>() -> OneSink<T> {
        OneSink(start(HubKind::One, 1, -1, T::clone))
    }

    /// A sink that only completes or fails.
    pub fn empty<T: Send + 'static>() -> EmptySink<T> {
        EmptySink(start(HubKind::One, 0, -1, |_| unreachable!("it has no elements")))
    }
}

impl ManySpec {
    /// For one subscriber.
    pub fn unicast(self) -> UnicastSpec {
        UnicastSpec
    }

    /// For any number of subscribers.
    pub fn multicast(self) -> MulticastSpec {
        MulticastSpec
    }

    /// For any number of subscribers, with a history.
    pub fn replay(self) -> ReplaySpec {
        ReplaySpec
    }
}

impl UnicastSpec {
    /// Keeps up to 1,048,576 elements until the subscriber has come and requested them.
    pub fn on_backpressure_buffer<T: Send + 'static>(self) -> ManySink<T> {
        Self::start(HubKind::Unicast, -1)
    }

    /// Keeps up to `size` elements.
    ///
    /// # Panics
    /// If `size` is 0.
    pub fn on_backpressure_buffer_with<T: Send + 'static>(self, size: usize) -> ManySink<T> {
        Self::start(HubKind::Unicast, buffer(size))
    }

    /// Refuses an element for which there is no demand.
    pub fn on_backpressure_error<T: Send + 'static>(self) -> ManySink<T> {
        Self::start(HubKind::UnicastDirect, -1)
    }

    fn start<T: Send + 'static>(kind: HubKind, size: i64) -> ManySink<T> {
        ManySink(start(kind, size, -1, |_| unreachable!("it has one subscriber")))
    }
}

impl MulticastSpec {
    /// Goes at the pace of the slowest subscriber, and keeps up to 256 elements while one has no demand, or
    /// there is none.
    pub fn on_backpressure_buffer<T: Clone + Send + 'static>(self) -> ManySink<T> {
        ManySink(start(HubKind::Multicast, -1, -1, T::clone))
    }

    /// Like [`on_backpressure_buffer`](Self::on_backpressure_buffer), and keeps up to `size` elements.
    ///
    /// # Panics
    /// If `size` is 0.
    pub fn on_backpressure_buffer_with<T: Clone + Send + 'static>(self, size: usize) -> ManySink<T> {
        ManySink(start(HubKind::Multicast, buffer(size), -1, T::clone))
    }

    /// Refuses an element unless every subscriber has demand.
    pub fn direct_all_or_nothing<T: Clone + Send + 'static>(self) -> ManySink<T> {
        ManySink(start(HubKind::AllOrNothing, -1, -1, T::clone))
    }

    /// Skips the subscribers that have no demand, and refuses an element if that is all of them.
    pub fn direct_best_effort<T: Clone + Send + 'static>(self) -> ManySink<T> {
        ManySink(start(HubKind::BestEffort, -1, -1, T::clone))
    }
}

impl ReplaySpec {
    /// Keeps every element.
    pub fn all<T: Clone + Send + 'static>(self) -> ManySink<T> {
        self.limit_with(None, None)
    }

    /// Keeps the latest element.
    pub fn latest<T: Clone + Send + 'static>(self) -> ManySink<T> {
        self.limit(1)
    }

    /// Keeps the latest element, which is `value` at first.
    pub fn latest_or_default<T: Clone + Send + 'static>(self, value: T) -> ManySink<T> {
        let sink = self.latest();
        sink.try_emit_next(value);
        sink
    }

    /// Keeps the latest `history` elements.
    pub fn limit<T: Clone + Send + 'static>(self, history: usize) -> ManySink<T> {
        self.limit_with(history, None)
    }

    /// Keeps the latest `history` elements, each for `ttl`.
    pub fn limit_with<T: Clone + Send + 'static>(
        self,
        history: impl Into<Option<usize>>,
        ttl: impl Into<Option<Duration>>,
    ) -> ManySink<T> {
        ManySink(start(HubKind::ReplaySink, history.into().map_or(-1, number), nanoseconds(ttl), T::clone))
    }
}

/// A sink of any number of elements. Emits from any thread are delivered one at a time.
pub struct ManySink<T: Send + 'static>(Arc<HubSink<T>>);

/// A sink of one outcome.
pub struct OneSink<T: Send + 'static>(Arc<HubSink<T>>);

/// A sink that only completes or fails.
pub struct EmptySink<T: Send + 'static>(Arc<HubSink<T>>);

macro_rules! for_all_sinks {
    ($($sink:ident, $complete:ident, $try_complete:ident, $view:ident, $stream:ident;)*) => {$(
        /// Another handle to the same sink. Dropping the last one signals nothing.
        impl<T: Send + 'static> Clone for $sink<T> {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }

        impl<T: Send + 'static> $sink<T> {
            /// Completes, after what has been emitted. Nothing happens if the sink is over.
            pub fn $complete(&self) {
                self.0.end(None);
            }

            /// Completes, and says whether the sink accepted that.
            pub fn $try_complete(&self) -> EmitResult {
                self.0.end(None)
            }

            /// Fails, after what has been emitted. If the sink is over, the error comes back.
            pub fn emit_error(&self, error: impl Into<Error>) -> Result<(), Refused<Error>> {
                let value = error.into();
                match self.0.end(Some(value.clone())) {
                    EmitResult::Ok => Ok(()),
                    reason => Err(Refused { reason, value }),
                }
            }

            /// Fails, and says whether the sink accepted that.
            pub fn try_emit_error(&self, error: impl Into<Error>) -> EmitResult {
                self.0.end(Some(error.into()))
            }

            /// How many subscribers it has.
            pub fn current_subscriber_count(&self) -> u64 {
                self.0.emitter.readers()
            }

            /// The stream that it feeds.
            pub fn $view(&self) -> $stream<T> {
                $stream::inlet(reader(self.0.hub.clone(), -1, -1))
            }
        }
    )*};
}

for_all_sinks! {
    ManySink, emit_complete, try_emit_complete, as_flux, Flux;
    OneSink, emit_empty, try_emit_empty, as_mono, Mono;
    EmptySink, emit_empty, try_emit_empty, as_mono, Mono;
}

impl<T: Send + 'static> ManySink<T> {
    /// Emits a value, or gives it back with the reason.
    #[inline]
    pub fn emit_next(&self, value: T) -> Result<(), Refused<T>> {
        self.0.emitter.try_next(value)
    }

    /// Emits a value, and says whether the sink accepted it.
    #[inline]
    pub fn try_emit_next(&self, value: T) -> EmitResult {
        self.emit_next(value).into()
    }

    /// Emits `value` when it is subscribed to, once there is room, and then completes. Values that wait go in
    /// in order. It fails if the sink is over.
    pub fn send(&self, value: T) -> Mono<()>
    where
        T: Clone,
    {
        let (sink, value) = (self.0.clone(), Mutex::new(value));
        let attempt = Argument::hook(move |_| {
            let value = value.lock().clone();
            sink.attempt(value)
                .map(Held::Verdict)
                .map_err(|reason| Problem::new(ProblemKind::State, reason.text()).into())
        });
        Mono::linkless(Spec::new(Step::Send).objects([Argument::Address(self.0.hub.clone()), attempt]))
    }
}

impl<T: Send + 'static> OneSink<T> {
    /// Emits the value and completes, or gives it back with the reason.
    pub fn emit_value(&self, value: T) -> Result<(), Refused<T>> {
        self.0.emitter.try_last(value)
    }

    /// Emits the value and completes, and says whether the sink accepted that.
    pub fn try_emit_value(&self, value: T) -> EmitResult {
        self.emit_value(value).into()
    }
}
