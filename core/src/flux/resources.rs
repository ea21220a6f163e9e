//! Sources that open a resource for each subscription, and release it at any end.

use std::sync::Arc;

use super::{Context, Flux, Mono, Publisher, for_both};
use crate::Error;
use crate::kernel::Spec;
use crate::operators::Step;
use crate::sync::Mutex;

/// A resource, from its opening until whichever end comes first takes it.
type Slot<S> = Arc<Mutex<Option<S>>>;

/// How a stream ended.
enum End {
    Complete,
    Error(Error),
    Cancel,
}

/// Runs the clean-up of the resource, if that is still there, to its end whatever becomes of the subscriber.
fn release<S: Send + 'static>(
    slot: &Slot<S>,
    context: &Context,
    cleanup: impl FnOnce(S) -> Flux<()> + Send + 'static,
) -> Mono<()> {
    let Some(resource) = slot.lock().take() else { return Mono::empty() };
    let parts = Mutex::new(Some((resource, cleanup)));
    let cleanup = Flux::defer(move || {
        let parts = parts.lock().take();
        parts.map_or_else(Flux::empty, |(resource, cleanup)| cleanup(resource))
    });
    cleanup.ignore_elements().scope(context.clone()).cache()
}

#[track_caller]
fn using_when<S: Send + 'static, P: Publisher>(
    open: impl Publisher<Item = S>,
    body: impl Fn(&mut S) -> P + Clone + Send + 'static,
    cleanup: impl Fn(S, End) -> Flux<()> + Send + Sync + 'static,
) -> Flux<P::Item> {
    let cleanup = Arc::new(cleanup);
    Flux::composed_in_context("using_when", move |context| {
        let slot = Slot::default();
        let opened = slot.clone();
        let elements =
            open.into_flux().next().flux().concatenated(Spec::new(Step::ConcatEach), move |resource| {
                body(opened.lock().insert(resource))
            });
        let on_error = Arc::new(move |end: End| {
            let cleanup = cleanup.clone();
            release(&slot, &context, move |resource| cleanup(resource, end))
        });
        let (on_complete, on_cancel) = (on_error.clone(), on_error.clone());
        elements
            .on_error_resume(move |error| {
                on_error(End::Error(error.clone())).ignored().flux().concat_patiently_with(Flux::error(error))
            })
            .concat_with(Flux::defer(move || on_complete(End::Complete).ignored()))
            .do_finally(move |_| _ = on_cancel(End::Cancel).subscribe(drop))
    })
}

for_both! { Stream =>
    impl<T: Send + 'static> Stream<T> {
        /// Calls `open` for each subscription, subscribes to what `body` returns for that resource, and drops the
        /// resource at any end, before downstream hears of it.
        #[track_caller]
        pub fn using<S: Send + 'static, P: Same<Item = T>>(
            open: impl Fn() -> Result<S, Error> + Send + Sync + 'static,
            body: impl Fn(&mut S) -> P + Send + Sync + 'static,
        ) -> Self {
            Self::using_with(open, body, drop, true)
        }

        /// Like [`using`](Self::using), and gives the resource to `close`. Only if it is `eager` does that come before
        /// downstream hears of the end, and does a panic in it become the stream's error.
        #[track_caller]
        pub fn using_with<S: Send + 'static, P: Same<Item = T>>(
            open: impl Fn() -> Result<S, Error> + Send + Sync + 'static,
            body: impl Fn(&mut S) -> P + Send + Sync + 'static,
            close: impl Fn(S) + Send + Sync + 'static,
            eager: bool,
        ) -> Self {
            let start = Arc::new(move |slot: &Slot<S>| match open() {
                Ok(resource) => body(slot.lock().insert(resource)).into_flux().boxed(),
                Err(error) => Flux::error(error),
            });
            let close = Arc::new(close);
            Self::composed("using", move || {
                let slot = Slot::default();
                let opened = slot.clone();
                let release = move || {
                    let resource = slot.lock().take();
                    resource.into_iter().for_each(&*close);
                };
                let elements = Flux::defer(move || start(&opened));
                let elements = if eager { Self::before_outcome(elements, release.clone()) } else { elements };
                elements.do_finally(move |_| release())
            })
        }

        /// Like [`using`](Self::using), where opening and releasing are publishers themselves. The first element of
        /// `open` is the resource. Downstream hears of the end, and a `Mono`'s value waits, until the publisher that
        /// `cleanup` returns has ended, and a cancel does not stop that. Its error becomes the stream's.
        #[track_caller]
        pub fn using_when<S: Send + 'static, P: Same<Item = T>, C: Publisher>(
            open: impl Publisher<Item = S>,
            body: impl Fn(&mut S) -> P + Clone + Send + 'static,
            cleanup: impl Fn(S) -> C + Send + Sync + 'static,
        ) -> Self {
            Self::narrowed(using_when(open, body, move |resource, _| {
                cleanup(resource).into_flux().map(drop).boxed()
            }))
        }

        /// Like [`using_when`](Self::using_when), with a clean-up for each kind of end.
        #[track_caller]
        pub fn using_when_with<
            S: Send + 'static,
            P: Same<Item = T>,
            C: Publisher,
            E: Publisher,
            X: Publisher,
        >(
            open: impl Publisher<Item = S>,
            body: impl Fn(&mut S) -> P + Clone + Send + 'static,
            on_complete: impl Fn(S) -> C + Send + Sync + 'static,
            on_error: impl Fn(S, Error) -> E + Send + Sync + 'static,
            on_cancel: impl Fn(S) -> X + Send + Sync + 'static,
        ) -> Self {
            Self::narrowed(using_when(open, body, move |resource, end| match end {
                End::Complete => on_complete(resource).into_flux().map(drop).boxed(),
                End::Error(error) => on_error(resource, error).into_flux().map(drop).boxed(),
                End::Cancel => on_cancel(resource).into_flux().map(drop).boxed(),
            }))
        }
    }
}

impl<T: Send + 'static> Flux<T> {
    fn narrowed(elements: Flux<T>) -> Self {
        elements
    }

    #[track_caller]
    fn before_outcome(elements: Flux<T>, action: impl Fn() + Send + Sync + 'static) -> Flux<T> {
        elements.do_on_terminate(action).boxed()
    }
}

impl<T: Send + 'static> Mono<T> {
    /// The value waits for the end, and so for the clean-up.
    #[track_caller]
    fn narrowed(elements: Flux<T>) -> Self {
        elements.single_or_empty()
    }

    #[track_caller]
    fn before_outcome(elements: Flux<T>, action: impl Fn() + Clone + Send + Sync + 'static) -> Flux<T> {
        let on_value = action.clone();
        Flux::before_outcome(elements.do_on_next(move |_| on_value()).boxed(), action)
    }
}
