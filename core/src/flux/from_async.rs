//! Futures and streams as sources, and as the results of mappers.
//!
//! A future is first polled by the thread that starts it, and then on the subscription's loop.

use std::future::poll_fn;
use std::sync::Arc;

use futures_core::Stream as AsyncStream;

use super::flatten::{concurrent, strict_concat_map};
use super::futures::Futures;
use super::{CONCURRENCY, Flux, Fused, Mono};
use crate::kernel::links::{Gather, Inner, Upstream};
use crate::kernel::{Link, Spec};
use crate::operators::Step;
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind};

fn gather<T, R: Send + 'static, F: Future<Output = Result<R, Error>> + Send + 'static>(
    spec: Spec,
    start: impl Fn(T) -> F + Clone + Send + 'static,
) -> impl Link<T, Out = R> + Clone {
    Gather::<_, Futures<F>>::new(spec, move |element| Ok(Inner::<Upstream<R>, F>::Work(start(element))))
}

/// A function that gives `source` to its first caller.
fn only_once<S: Send>(
    operator: &'static str,
    source: S,
) -> impl Fn() -> Result<S, Error> + Clone + Send + Sync {
    let source = Arc::new(Mutex::new(Some(source)));
    move || {
        source.lock().take().ok_or_else(|| {
            let message = format!(
                "{operator}: it can be subscribed to only once. Use defer to make one for each subscription"
            );
            Problem::new(ProblemKind::State, message).into()
        })
    }
}

impl<T: Send + 'static> Mono<T> {
    /// Calls `start` for each subscription, and gives the outcome of its future. A cancel drops that.
    ///
    /// ```
    /// let length = crossflux::Mono::from_async(|| async { Ok("12".parse::<u8>()?) });
    /// assert_eq!(length.retry(3).block()?, Some(12));
    /// # Ok::<(), crossflux::Error>(())
    /// ```
    #[track_caller]
    pub fn from_async<F>(start: impl Fn() -> F + Clone + Send + 'static) -> Self
    where
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        Mono::just(()).fuse(gather(Spec::new(Step::Gather).numbers([0, -1]), move |()| start())).boxed()
    }

    /// Like [`from_async`](Self::from_async) for a future that exists already. A second subscription fails.
    #[track_caller]
    pub fn from_future(
        future: impl IntoFuture<Output = Result<T, Error>, IntoFuture: Send> + Send + 'static,
    ) -> Self {
        let take = only_once("from_future", future);
        Self::from_async(move || {
            let future = take();
            async { future?.await }
        })
    }
}

impl<T: Send + 'static> Flux<T> {
    /// Emits the items of a stream, and polls for each only when it has been requested. A cancel drops the stream,
    /// and a second subscription fails.
    #[track_caller]
    pub fn from_stream(stream: impl AsyncStream<Item = T> + Send + 'static) -> Self {
        Self::polling("from_stream", stream, Ok)
    }

    /// Like [`from_stream`](Self::from_stream), and an `Err` item fails it.
    #[track_caller]
    pub fn from_try_stream<E: Into<Error>>(
        stream: impl AsyncStream<Item = Result<T, E>> + Send + 'static,
    ) -> Self {
        Self::polling("from_try_stream", stream, |item| item.map_err(Into::into))
    }

    #[track_caller]
    fn polling<S: AsyncStream + Send + 'static>(
        operator: &'static str,
        stream: S,
        read: impl Fn(S::Item) -> Result<T, Error> + Copy + Send + 'static,
    ) -> Self {
        let take = only_once(operator, stream);
        Self::composed(operator, move || {
            let stream = match take() {
                Ok(stream) => Arc::new(Mutex::new(Box::pin(stream))),
                Err(error) => return Self::error(error),
            };
            let next = move |()| {
                let stream = stream.clone();
                poll_fn(move |cx| stream.lock().as_mut().poll_next(cx).map(|item| item.map(read).transpose()))
            };
            let items =
                Flux::from_iter(std::iter::repeat(())).fuse(gather(Spec::new(Step::ConcatOnDemand), next));
            items.on_error_stop().take_while(Option::is_some).map_not_null(|item| item).boxed()
        })
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// [`flat_map_async_with`](Self::flat_map_async_with) a concurrency of 256.
    #[track_caller]
    pub fn flat_map_async<R: Send + 'static, F>(
        self,
        mapper: impl Fn(T) -> F + Clone + Send + 'static,
    ) -> Flux<R>
    where
        F: Future<Output = Result<R, Error>> + Send + 'static,
    {
        self.flat_map_async_with(mapper, CONCURRENCY)
    }

    /// Like [`flat_map_with`](Self::flat_map_with), for a mapper that returns a future. A cancel, or the failure of
    /// one of them, drops those that are running.
    ///
    /// # Panics
    /// If `concurrency` is 0.
    #[track_caller]
    pub fn flat_map_async_with<R: Send + 'static, F>(
        self,
        mapper: impl Fn(T) -> F + Clone + Send + 'static,
        concurrency: usize,
    ) -> Flux<R>
    where
        F: Future<Output = Result<R, Error>> + Send + 'static,
    {
        self.waiting(concurrent(Step::FlatMap, "flat_map_async", concurrency, 1), |spec| gather(spec, mapper))
    }

    /// Like [`concat_map`](Self::concat_map), for a mapper that returns a future.
    #[track_caller]
    pub fn concat_map_async<R: Send + 'static, F>(
        self,
        mapper: impl Fn(T) -> F + Clone + Send + 'static,
    ) -> Flux<R>
    where
        F: Future<Output = Result<R, Error>> + Send + 'static,
    {
        self.fuse(gather(Spec::new(Step::ConcatMap), mapper)).boxed()
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Continues with the future that `mapper` returns for the value.
    #[track_caller]
    pub fn flat_map_async<R: Send + 'static, F>(
        self,
        mapper: impl Fn(T) -> F + Clone + Send + 'static,
    ) -> Mono<R>
    where
        F: Future<Output = Result<R, Error>> + Send + 'static,
    {
        self.fuse(gather(strict_concat_map(), mapper)).boxed()
    }
}
