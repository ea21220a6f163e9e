use std::any::Any;

use parking_lot::Mutex;

use super::{Flux, Fused, Mono, Publisher, for_both};
use crate::Error;
use crate::kernel::links::{Gates, Marker};
use crate::kernel::{AnyPlan, Argument, Held, Spec};
use crate::operators::Step;

/// One failure of a stream that is being retried.
#[derive(Clone, Debug)]
pub struct RetrySignal {
    /// The error.
    pub failure: Error,
    /// How many retries came before it.
    pub total_retries: u64,
    /// How many retries came before it since the last element.
    pub total_retries_in_a_row: u64,
}

/// Says when [`retry_when`](Flux::retry_when) subscribes again.
#[derive(Clone)]
pub struct Retry(Argument);

impl Retry {
    /// Calls `companion` for each subscription with the stream of its failures. Each element of the
    /// publisher that it returns starts a retry, and that publisher's end is the stream's end.
    pub fn from<P: Publisher>(companion: impl Fn(Flux<RetrySignal>) -> P + Send + Sync + 'static) -> Self {
        Self(Argument::hook(move |[address, ..]| {
            let owner = Argument::Address(address.as_address().clone());
            let failures = Flux::linkless(Spec::new(Step::Tap).objects([owner]));
            Ok(Held::Plan(AnyPlan::of(companion(failures).into_flux().0)))
        }))
    }
}

fn test(when: impl Fn(&Error) -> bool + Send + Sync + 'static) -> Argument {
    Argument::hook(move |[error, ..]| Ok(Held::Verdict(when(error.as_error()))))
}

fn skipper(handler: impl Fn(&Error, Option<&dyn Any>) + Send + Sync + 'static) -> Argument {
    Argument::hook(move |[error, element, _]| {
        handler(error.as_error(), if let Held::Element(element) = element { Some(&**element) } else { None });
        Ok(Held::Absent)
    })
}

for_both! { Stream =>
    fn resumer<T: Send + 'static, N: Fused<T>>(fallback: impl Fn(Error) -> Stream<T, N> + Send + Sync + 'static) -> Argument {
        Argument::hook(move |[error, ..]| Ok(Held::Plan(AnyPlan::of(fallback(error.as_error().clone()).0))))
    }

    fn constant<T: Clone + Send + 'static>(value: T) -> Argument {
        let value = Mutex::new(value);
        resumer(move |_| Stream::of(Mono::just(value.lock().clone()).0))
    }

    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Hands each failure to the companion publisher of `retry`, and subscribes again each time that
        /// it emits. When the companion completes or fails, so does the stream.
        pub fn retry_when(self, retry: Retry) -> Stream<T> {
            let describe = Argument::hook(|[error, total, in_a_row]| {
                Ok(Held::element(RetrySignal {
                    failure: error.as_error().clone(),
                    total_retries: total.as_number(),
                    total_retries_in_a_row: in_a_row.as_number(),
                }))
            });
            let spec = Spec::new(Step::RetryWhen).objects([self.into_argument(), retry.0, describe]);
            Stream::erased(Gates::<T>::new(spec))
        }

        /// Continues after an error with the stream that `fallback` returns for it.
        pub fn on_error_resume<N: Fused<T>>(self, fallback: impl Fn(Error) -> Stream<T, N> + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([resumer(fallback)])))
        }

        /// Like [`on_error_resume`](Self::on_error_resume), for the errors that `when` accepts.
        pub fn on_error_resume_with<N: Fused<T>>(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            fallback: impl Fn(Error) -> Stream<T, N> + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([resumer(fallback), test(when)])))
        }

        /// Emits `value` in place of an error, and completes.
        pub fn on_error_return(self, value: T) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([constant(value)])))
        }

        /// Like [`on_error_return`](Self::on_error_return), for the errors that `when` accepts.
        pub fn on_error_return_with(self, when: impl Fn(&Error) -> bool + Send + Sync + 'static, value: T) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([constant(value), test(when)])))
        }

        /// Skips an element for which a callback upstream fails or panics, after calling `handler` with the
        /// error and, unless that callback took it by value, the element. An error handler nearer to the
        /// callback gets the error instead.
        pub fn on_error_continue(
            self,
            handler: impl Fn(&Error, Option<&dyn Any>) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(Step::OnErrorContinue).objects([skipper(handler)])))
        }

        /// Like [`on_error_continue`](Self::on_error_continue), for the errors that `when` accepts.
        pub fn on_error_continue_with(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            handler: impl Fn(&Error, Option<&dyn Any>) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(Step::OnErrorContinue).objects([skipper(handler), test(when)])))
        }
    }
}
