//! Signals as values, and the operators that give or take them.

use std::sync::Arc;

use super::sources::value;
use super::{Context, Flux, Fused, Mono, Publisher, for_both};
use crate::kernel::Spec;
use crate::operators::Step;
use crate::{Error, SignalType};

/// An element, the completion or the error of a stream, with the context in which it came.
#[derive(Clone, Debug)]
pub struct Signal<T> {
    content: Result<Option<T>, Error>,
    context: Context,
}

impl<T> Signal<T> {
    /// The signal of an element.
    pub fn next(value: T) -> Self {
        Self::within(&Context::empty(), Ok(Some(value)))
    }

    /// The signal of an error.
    pub fn error(error: impl Into<Error>) -> Self {
        Self::within(&Context::empty(), Err(error.into()))
    }

    /// The signal of the completion.
    pub fn complete() -> Self {
        Self::within(&Context::empty(), Ok(None))
    }

    /// `OnNext`, `OnError` or `OnComplete`.
    pub fn signal_type(&self) -> SignalType {
        match self.content {
            Ok(Some(_)) => SignalType::OnNext,
            Ok(None) => SignalType::OnComplete,
            Err(_) => SignalType::OnError,
        }
    }

    /// Whether it is an element.
    pub fn is_on_next(&self) -> bool {
        self.signal_type() == SignalType::OnNext
    }

    /// Whether it is an error.
    pub fn is_on_error(&self) -> bool {
        self.signal_type() == SignalType::OnError
    }

    /// Whether it is the completion.
    pub fn is_on_complete(&self) -> bool {
        self.signal_type() == SignalType::OnComplete
    }

    /// The element, if it is one.
    pub fn value(&self) -> Option<&T> {
        self.content.as_ref().ok()?.as_ref()
    }

    /// The error, if it is one.
    pub fn failure(&self) -> Option<&Error> {
        self.content.as_ref().err()
    }

    /// The context that the operators downstream had written.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The element, `None` for the completion, or the error.
    pub fn into_result(self) -> Result<Option<T>, Error> {
        self.content
    }

    fn within(context: &Context, content: Result<Option<T>, Error>) -> Self {
        Self { content, context: context.clone() }
    }
}

/// Shows an action the signals of one subscription.
fn witness<T, F: Fn(Signal<&T>) + Send + Sync>(
    action: Arc<F>,
    context: Context,
) -> impl Fn(Result<Option<&T>, Error>) + Clone + Send + Sync {
    move |content| action(Signal::within(&context, content))
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Calls `action` with each element, the completion and the error as a signal, before passing it on.
    #[track_caller]
    pub fn do_on_each(self, action: impl Fn(Signal<&T>) + Send + Sync + 'static) -> Flux<T> {
        let action = Arc::new(action);
        Flux::composed_in_context("do_on_each", move |context| {
            let on_next = witness(action, context);
            let (on_complete, on_error) = (on_next.clone(), on_next.clone());
            self.do_on_next(move |element| on_next(Ok(Some(element))))
                .do_on_complete(move || on_complete(Ok(None)))
                .do_on_error(move |error| on_error(Err(error.clone())))
        })
    }

    /// Turns each element, and then the completion or the error, into an element that is a signal.
    #[track_caller]
    pub fn materialize(self) -> Flux<Signal<T>> {
        Flux::composed_in_context("materialize", move |context| {
            let (on_next, completion) =
                (context.clone(), Mono::once(value(Signal::within(&context, Ok(None)))));
            self.map(move |element| Signal::within(&on_next, Ok(Some(element))))
                .concat_with(completion)
                .on_error_resume(move |error| Mono::once(value(Signal::within(&context, Err(error)))))
        })
    }

    /// Waits for the first signal, and continues with what `transformer` returns for it and for the whole stream,
    /// which includes that signal. It asks for the first element at once, and then runs one ahead.
    #[track_caller]
    pub fn switch_on_first<P: Publisher>(
        self,
        transformer: impl Fn(Signal<T>, Flux<T>) -> P + Clone + Send + 'static,
    ) -> Flux<P::Item>
    where
        T: Clone,
    {
        let switch = move |rest: Flux<T>| {
            let (first, transformer) = (rest.clone().materialize().next(), transformer.clone());
            first.flux().concatenated(Spec::new(Step::ConcatEach), move |signal| {
                let whole = match signal.value() {
                    Some(first) => Mono::just(first.clone()).concat_with(rest.clone()),
                    None => rest.clone(),
                };
                transformer(signal, whole)
            })
        };
        self.publish_within_with(switch, 1)
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Calls `action` with the value, the completion and the error as a signal, before passing the outcome on.
    #[track_caller]
    pub fn do_on_each(self, action: impl Fn(Signal<&T>) + Send + Sync + 'static) -> Mono<T> {
        let action = Arc::new(action);
        Mono::composed_in_context("do_on_each", move |context| {
            let on_value = witness(action, context);
            let (on_empty, on_error) = (on_value.clone(), on_value.clone());
            let valued = self.do_on_next(move |value| {
                on_value(Ok(Some(value)));
                on_value(Ok(None));
            });
            valued
                .switch_if_empty(Mono::from_runnable(move || on_empty(Ok(None))))
                .do_on_error(move |error| on_error(Err(error.clone())))
        })
    }

    /// Gives the outcome as a signal.
    #[track_caller]
    pub fn materialize(self) -> Mono<Signal<T>> {
        Mono::composed_in_context("materialize", move |context| {
            let (on_value, completion) =
                (context.clone(), Mono::once(value(Signal::within(&context, Ok(None)))));
            self.map(move |element| Signal::within(&on_value, Ok(Some(element))))
                .switch_if_empty(completion)
                .on_error_resume(move |error| Mono::once(value(Signal::within(&context, Err(error)))))
        })
    }
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<Signal<T>>> Stream<Signal<T>, K> {
        /// Turns a stream of signals back into what they stand for.
        #[track_caller]
        pub fn dematerialize(self) -> Stream<T, impl Fused<T>> {
            self.handle_mut(|signal, sink| match signal.take().content {
                Ok(Some(element)) => sink.next(element),
                Ok(None) => sink.complete(),
                Err(error) => sink.error(error),
            })
        }
    }
}
