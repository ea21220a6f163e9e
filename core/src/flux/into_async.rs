//! Streams as futures, as `Stream`s and as iterators. Each subscribes when it is first polled, and dropping it cancels.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::thread;

use futures_core::Stream;

use super::environment::Rust;
use super::{Flux, Fused, Mono, PREFETCH, size};
use crate::Error;
use crate::kernel::{Options, Outflow};

/// How far a stream runs ahead of the task that reads it, unless the user says.
const TASK_PREFETCH: usize = 32;

enum Lazy<T> {
    Unstarted(Option<Box<dyn FnOnce() -> Outflow<T> + Send>>),
    Started(Outflow<T>),
}

/// No element is ever pinned.
impl<T> Unpin for Lazy<T> {}

impl<T: Send + 'static> Lazy<T> {
    fn new(chain: impl Fused<T>, prefetch: i64, options: Options) -> Self {
        Self::Unstarted(Some(Box::new(move || {
            Outflow::start(chain, prefetch as u64, options, Rust::capture())
        })))
    }

    #[cold]
    fn start(&mut self) {
        if let Self::Unstarted(start) = self {
            *self = Self::Started(start.take().expect("subscribing does not panic")());
        }
    }

    #[inline(always)]
    fn get(&mut self) -> &mut Outflow<T> {
        if let Self::Unstarted(_) = self {
            self.start();
        }
        let Self::Started(outflow) = self else { unreachable!("it has just been started") };
        outflow
    }
}

/// The elements of a [`Flux`], and then its error if it fails. Dropping it cancels.
#[must_use = "nothing runs until it is polled"]
pub struct FluxStream<T>(Lazy<T>);

impl<T: Send + 'static> Stream for FluxStream<T> {
    type Item = Result<T, Error>;

    #[inline]
    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<Self::Item>> {
        self.0.get().poll(|| cx.waker().clone())
    }
}

/// Like [`FluxStream`], and blocks its thread. Having to wait on one of the library's loop threads is an error.
#[must_use = "nothing runs until it is iterated over"]
pub struct FluxIter<T>(Lazy<T>);

impl<T: Send + 'static> Iterator for FluxIter<T> {
    type Item = Result<T, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.0.get().poll_to_park() {
                Poll::Ready(item) => return item,
                Poll::Pending => thread::park(),
            }
        }
    }
}

/// The outcome of a [`Mono`], which is `None` if that is empty. Dropping it cancels.
#[must_use = "nothing runs until it is awaited"]
pub struct MonoFuture<T>(Lazy<T>, Option<Box<T>>);

impl<T: Send + 'static> Future for MonoFuture<T> {
    type Output = Result<Option<T>, Error>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<Self::Output> {
        while let Some(value) = ready!(self.0.get().poll(|| cx.waker().clone())).transpose()? {
            self.1 = Some(Box::new(value));
        }
        Poll::Ready(Ok(self.1.take().map(|value| *value)))
    }
}

impl<T: Send + 'static, K: Fused<T>> IntoFuture for Mono<T, K> {
    type Output = Result<Option<T>, Error>;
    type IntoFuture = MonoFuture<T>;

    fn into_future(self) -> MonoFuture<T> {
        MonoFuture(Lazy::new(self.0, i64::MAX, Options::Subscriber), None)
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`into_stream_with`](Self::into_stream_with) a prefetch of 32.
    pub fn into_stream(self) -> FluxStream<T> {
        self.into_stream_with(TASK_PREFETCH)
    }

    /// The elements as a `Stream`, which this may run `prefetch` elements ahead of.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn into_stream_with(self, prefetch: usize) -> FluxStream<T> {
        FluxStream(Lazy::new(self.0, size("into_stream", "prefetch", prefetch), Options::Subscriber))
    }

    /// [`to_iterable_with`](Self::to_iterable_with) a prefetch of 256.
    pub fn to_iterable(self) -> FluxIter<T> {
        self.to_iterable_with(PREFETCH)
    }

    /// The elements as an iterator that blocks, which this may run `prefetch` elements ahead of.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn to_iterable_with(self, prefetch: usize) -> FluxIter<T> {
        FluxIter(Lazy::new(self.0, size("to_iterable", "prefetch", prefetch), Options::UnboundSubscriber))
    }
}
