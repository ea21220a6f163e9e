//! Operators that watch signals and change none.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::callbacks::acting;
use super::{Flux, Fused, Mono, for_both, log_line};
use crate::engine::{MailKind, is_unbounded};
use crate::kernel::links::{Filter, GateLink, Marker};
use crate::kernel::{Address, Argument, Held, Spec};
use crate::operators::Step;
use crate::{Demand, Error, SignalType, Subscription};

/// What the action of `do_on_subscribe` can do to the stream.
struct Canceller(Address);

impl Demand for Canceller {
    fn request(&self, _: u64) {}

    fn cancel(&self) {
        self.0.post(MailKind::Cancel, Held::Absent);
    }
}

fn log_element<T: Debug + 'static>(category: &str, element: &T) {
    let any = element as &dyn Any;
    match any.downcast_ref::<String>().map(String::as_str).or(any.downcast_ref().copied()) {
        Some(text) => log_line(category, format_args!("onNext({text})")),
        None => log_line(category, format_args!("onNext({element:?})")),
    }
}

/// The hook through which `log` shows every signal but the elements.
pub fn log_signals(category: Arc<str>) -> Argument {
    Argument::hook(move |[signal, argument, _]| {
        let shown = match (signal.as_signal(), argument) {
            (_, Held::Error(error)) => error.to_string(),
            (_, Held::Number(count)) => count.to_string(),
            (SignalType::Request, _) => "unbounded".to_owned(),
            _ => String::new(),
        };
        log_line(&category, format_args!("{}({shown})", signal.as_signal().camel_name()));
        Ok(Held::Absent)
    })
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Calls `action` with each element before passing it on.
        #[track_caller]
        pub fn do_on_next(self, action: impl Fn(&T) + Clone + Send + 'static) -> Stream<T, impl Fused<T>> {
            self.fuse(Filter::new(Step::DoOnNext, move |value: &T| {
                action(value);
                Ok(true)
            }))
        }

        /// Calls `action` with an error before passing it on. A panic in it takes the place of the error, which is
        /// attached to it.
        #[track_caller]
        pub fn do_on_error(
            self,
            action: impl Fn(&Error) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            let action = Argument::hook(move |[error, ..]| {
                action(error.as_error());
                Ok(Held::Absent)
            });
            self.observed(Step::DoOnError, action)
        }

        /// Like [`do_on_error`](Self::do_on_error), for the errors that `when` accepts.
        #[track_caller]
        pub fn do_on_error_with(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            action: impl Fn(&Error) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.do_on_error(move |error| {
                if when(error) {
                    action(error);
                }
            })
        }

        /// Calls `action` after the completion or the error has been passed on.
        #[track_caller]
        pub fn do_after_terminate(
            self,
            action: impl Fn() + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.observed(Step::DoAfterTerminate, acting(action))
        }

        /// Calls `action` before passing a cancel on.
        #[track_caller]
        pub fn do_on_cancel(self, action: impl Fn() + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            self.observed(Step::DoOnCancel, acting(action))
        }

        /// Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs first.
        #[track_caller]
        pub fn do_first(self, action: impl Fn() + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            self.observed(Step::DoFirst, acting(action))
        }

        /// Calls `action` once upstream is ready, with a subscription that can cancel it. A request through that has
        /// no effect: only the subscriber can request.
        #[track_caller]
        pub fn do_on_subscribe(
            self,
            action: impl Fn(Subscription) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            let action = Argument::hook(move |[address, ..]| {
                action(Subscription::new(Canceller(address.as_address().clone())));
                Ok(Held::Absent)
            });
            self.observed(Step::DoOnSubscribe, action)
        }

        /// Calls `action` with the amount of each request before passing it on. `u64::MAX` means everything.
        #[track_caller]
        pub fn do_on_request(self, action: impl Fn(u64) + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            let action = Argument::hook(move |[amount, ..]| {
                action(if is_unbounded(amount.as_number()) { u64::MAX } else { amount.as_number() });
                Ok(Held::Absent)
            });
            self.fuse(GateLink::new(Spec::new(Step::OnRequest).objects([action])))
        }

        /// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        /// that ended it.
        #[track_caller]
        pub fn do_finally(
            self,
            action: impl Fn(SignalType) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            let action = Argument::hook(move |[signal, ..]| {
                action(signal.as_signal());
                Ok(Held::Absent)
            });
            self.observed(Step::DoFinally, action)
        }

        /// [`log_with`](Self::log_with) the target `crossflux`.
        #[track_caller]
        pub fn log(self) -> Stream<T, impl Fused<T>>
        where
            T: Debug,
        {
            self.log_with("crossflux")
        }

        /// Logs each signal just before it passes, through the `log` crate at level INFO or, while no logger
        /// is set up, to standard error.
        #[track_caller]
        pub fn log_with(self, target: &'static str) -> Stream<T, impl Fused<T>>
        where
            T: Debug,
        {
            let watch = GateLink::new(Spec::new(Step::Watch).objects([log_signals(target.into())]));
            self.do_on_next(move |element| log_element(target, element)).fuse(watch)
        }

        #[track_caller]
        fn observed(self, step: Step, action: Argument) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(step).objects([action])))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Calls `action` before passing the completion on.
    #[track_caller]
    pub fn do_on_complete(self, action: impl Fn() + Send + Sync + 'static) -> Flux<T, impl Fused<T>> {
        self.observed(Step::DoOnComplete, acting(action))
    }

    /// Calls `action` before passing the completion or the error on.
    #[track_caller]
    pub fn do_on_terminate(self, action: impl Fn() + Send + Sync + 'static) -> Flux<T, impl Fused<T>> {
        self.observed(Step::DoOnTerminate, acting(action))
    }
}

impl<T: Send + 'static, K: Fused<T>> Mono<T, K> {
    /// Calls `action` with the value or, if the `Mono` is empty, with `None`.
    #[track_caller]
    pub fn do_on_success(
        self,
        action: impl Fn(Option<&T>) + Send + Sync + 'static,
    ) -> Mono<T, impl Fused<T>> {
        let action = Arc::new(action);
        let on_value = action.clone();
        self.do_on_next(move |value| on_value(Some(value))).switch_if_empty(Mono::defer(move || {
            action(None);
            Mono::empty()
        }))
    }

    /// Calls `action` before passing the outcome on.
    #[track_caller]
    pub fn do_on_terminate(self, action: impl Fn() + Send + Sync + 'static) -> Mono<T> {
        let action = Arc::new(action);
        Mono::composed("do_on_terminate", move || {
            let called = AtomicBool::new(false);
            let on_end = Arc::new(move || {
                if !called.swap(true, Relaxed) {
                    action();
                }
            });
            let on_value = on_end.clone();
            self.flux().do_on_next(move |_| on_value()).do_on_terminate(move || on_end())
        })
    }
}
