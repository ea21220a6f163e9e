//! Sources whose elements a callback makes.

use std::sync::Arc;

use super::{BUFFER_LIMIT, Flux, Mono, number};
use crate::kernel::{Emitter, Spec};
use crate::operators::Step;
use crate::sync::Mutex;
use crate::{Error, OverflowStrategy, SynchronousSink};

/// What the producer of [`Flux::create`] emits through. Any thread may use it, or a clone of it.
pub struct FluxSink<T>(Emitter<T>);

/// What the producer of [`Mono::create`] gives the outcome through. Any thread may use it, or a clone of it.
pub struct MonoSink<T>(Emitter<T>);

macro_rules! for_both_sinks {
    ($($sink:ident)*) => {$(
        impl<T> Clone for $sink<T> {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }

        impl<T: Send + 'static> $sink<T> {
            /// Completes, after what has been emitted.
            pub fn complete(&self) {
                self.0.end(None);
            }

            /// Fails, after what has been emitted.
            pub fn error(&self, error: impl Into<Error>) {
                self.0.end(Some(error.into()));
            }

            /// Whether the subscriber has cancelled.
            pub fn is_cancelled(&self) -> bool {
                self.0.is_cancelled()
            }

            /// Has `action` called with what has been requested so far, and then with each further request.
            pub fn on_request(&self, action: impl Fn(u64) + Send + Sync + 'static) -> &Self {
                self.0.on_request(move |count| {
                    action(count);
                    Ok(())
                });
                self
            }

            /// Has `action` called if the subscriber cancels, or has.
            pub fn on_cancel(&self, action: impl FnOnce() + Send + 'static) -> &Self {
                self.on_end(true, action)
            }

            /// Has `action` called once the stream is over, in whichever way.
            pub fn on_dispose(&self, action: impl FnOnce() + Send + 'static) -> &Self {
                self.on_end(false, action)
            }

            fn on_end(&self, only_cancel: bool, action: impl FnOnce() + Send + 'static) -> &Self {
                _ = self.0.on_end(only_cancel, move || {
                    action();
                    Ok(())
                });
                self
            }
        }
    )*};
}

for_both_sinks!(FluxSink MonoSink);

impl<T: Send + 'static> FluxSink<T> {
    /// Emits a value. After the end, it is dropped.
    pub fn next(&self, value: T) -> &Self {
        self.0.next(value);
        self
    }

    /// How many more elements have been requested than emitted.
    pub fn requested_from_downstream(&self) -> u64 {
        self.0.requested()
    }
}

impl<T: Send + 'static> MonoSink<T> {
    /// Emits the value and completes, unless there is an outcome already.
    pub fn success(&self, value: T) {
        _ = self.0.try_last(value);
    }
}

#[track_caller]
fn emitter<T: Send + 'static>(
    numbers: [i64; 2],
    produce: impl Fn(Emitter<T>) + Send + Sync + 'static,
) -> Spec {
    Spec::new(Step::Emitter).numbers(numbers).objects([Emitter::hook(move |emitter| {
        produce(emitter);
        Ok(())
    })])
}

impl<T: Send + 'static> Flux<T> {
    /// Calls `producer` for each subscription with a sink, through which any thread may emit, then or later.
    /// Up to 1,048,576 elements wait for demand, and one more fails the stream after them.
    #[doc(alias = "push")]
    #[track_caller]
    pub fn create(producer: impl Fn(FluxSink<T>) + Send + Sync + 'static) -> Self {
        Self::create_with(producer, OverflowStrategy::Buffer, BUFFER_LIMIT)
    }

    /// Like [`create`](Self::create), where `backpressure` says what becomes of an element that has no demand,
    /// and `max_size` how many may wait.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn create_with(
        producer: impl Fn(FluxSink<T>) + Send + Sync + 'static,
        backpressure: OverflowStrategy,
        max_size: usize,
    ) -> Self {
        assert!(max_size > 0, "create: max_size must be at least 1");
        Self::inlet(emitter([backpressure as i64, number(max_size)], move |emitter| {
            producer(FluxSink(emitter))
        }))
    }

    /// The same as [`create`](Self::create).
    #[track_caller]
    pub fn push(producer: impl Fn(FluxSink<T>) + Send + Sync + 'static) -> Self {
        Self::create(producer)
    }

    /// The same as [`create_with`](Self::create_with).
    #[track_caller]
    pub fn push_with(
        producer: impl Fn(FluxSink<T>) + Send + Sync + 'static,
        backpressure: OverflowStrategy,
        max_size: usize,
    ) -> Self {
        Self::create_with(producer, backpressure, max_size)
    }

    /// Calls `generator` once for each requested element, with a sink through which it must emit one value,
    /// complete or fail.
    #[track_caller]
    pub fn generate(generator: impl Fn(&mut SynchronousSink<T>) + Send + Sync + 'static) -> Self {
        Self::generate_with_state(|| (), move |(), sink| generator(sink))
    }

    /// Like [`generate`](Self::generate), with a state that `initial` makes for each subscription. The state is
    /// dropped when the stream is over.
    #[track_caller]
    pub fn generate_with_state<S: Send + 'static>(
        initial: impl Fn() -> S + Send + Sync + 'static,
        generator: impl Fn(&mut S, &mut SynchronousSink<T>) + Send + Sync + 'static,
    ) -> Self {
        let (initial, generator) = (Arc::new(initial), Arc::new(generator));
        Self::composed("generate", move || {
            let state = Arc::new(Mutex::new(Some(initial())));
            let last = state.clone();
            let generate = move |_: &(), sink: &mut SynchronousSink<T>| {
                state.lock().iter_mut().for_each(|state| generator(state, sink));
                sink.require_answer();
            };
            Flux::from_iter(std::iter::repeat(()))
                .handle(generate)
                .on_error_stop()
                .do_finally(move |_| drop(last.lock().take()))
        })
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Calls `producer` for each subscription with a sink, through which any thread may give the outcome, then
    /// or later. The first outcome counts.
    #[track_caller]
    pub fn create(producer: impl Fn(MonoSink<T>) + Send + Sync + 'static) -> Self {
        Self::inlet(emitter([-1; 2], move |emitter| producer(MonoSink(emitter))))
    }
}
