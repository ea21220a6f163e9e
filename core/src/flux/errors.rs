//! Operators that deal with an error.

use std::any::Any;

use super::callbacks::plan;
use super::{Flux, Fused, Mono, Publisher, for_both};
use crate::Error;
use crate::kernel::links::Marker;
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

fn resumer<P: Publisher>(fallback: impl Fn(Error) -> P + Send + Sync + 'static) -> Argument {
    Argument::hook(move |[error, ..]| Ok(plan(fallback(error.as_error().clone()))))
}

fn constant<T: Clone + Send + 'static>(value: T) -> Argument {
    let value = Mutex::new(value);
    resumer(move |_| Mono::just(value.lock().clone()))
}

#[track_caller]
fn replacer<T: Send + 'static, E: Into<Error>>(
    mapper: impl Fn(Error) -> E + Send + Sync + 'static,
) -> Argument {
    let failing = Spec::new(Step::Error);
    resumer(move |error| {
        Flux::<T>::linkless(failing.clone().objects([Argument::Error(mapper(error).into())]))
    })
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
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Continues after an error with the stream that `fallback` returns for it.
        #[track_caller]
        pub fn on_error_resume<P: Same<Item = T>>(
            self,
            fallback: impl Fn(Error) -> P + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([resumer(fallback)])))
        }

        /// Like [`on_error_resume`](Self::on_error_resume), for the errors that `when` accepts.
        #[track_caller]
        pub fn on_error_resume_with<P: Same<Item = T>>(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            fallback: impl Fn(Error) -> P + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([resumer(fallback), test(when)])))
        }

        /// Emits `value` in place of an error, and completes.
        #[track_caller]
        pub fn on_error_return(self, value: T) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([constant(value)])))
        }

        /// Like [`on_error_return`](Self::on_error_return), for the errors that `when` accepts.
        #[track_caller]
        pub fn on_error_return_with(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            value: T,
        ) -> Stream<T, impl Fused<T>>
        where
            T: Clone,
        {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([constant(value), test(when)])))
        }

        /// Completes in place of an error.
        #[track_caller]
        pub fn on_error_complete(self) -> Stream<T, impl Fused<T>> {
            self.on_error_resume(|_| Stream::empty())
        }

        /// Like [`on_error_complete`](Self::on_error_complete), for the errors that `when` accepts.
        #[track_caller]
        pub fn on_error_complete_with(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.on_error_resume_with(when, |_| Stream::empty())
        }

        /// Fails with the error that `mapper` returns for an error.
        #[track_caller]
        pub fn on_error_map<E: Into<Error>>(
            self,
            mapper: impl Fn(Error) -> E + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(Spec::new(Step::OnErrorResume).objects([replacer::<T, E>(mapper)])))
        }

        /// Like [`on_error_map`](Self::on_error_map), for the errors that `when` accepts.
        #[track_caller]
        pub fn on_error_map_with<E: Into<Error>>(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            mapper: impl Fn(Error) -> E + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.replaceable(Marker(
                Spec::new(Step::OnErrorResume).objects([replacer::<T, E>(mapper), test(when)]),
            ))
        }

        /// Keeps an [`on_error_continue`](Self::on_error_continue) downstream from skipping the errors of what is
        /// upstream.
        #[track_caller]
        pub fn on_error_stop(self) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(Step::OnErrorStop)))
        }

        /// Skips an element for which a callback upstream fails or panics, after calling `handler` with the
        /// error and, unless that callback took it by value, the element. An error handler nearer to the
        /// callback gets the error instead.
        #[track_caller]
        pub fn on_error_continue(
            self,
            handler: impl Fn(&Error, Option<&dyn Any>) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(Step::OnErrorContinue).objects([skipper(handler)])))
        }

        /// Like [`on_error_continue`](Self::on_error_continue), for the errors that `when` accepts.
        #[track_caller]
        pub fn on_error_continue_with(
            self,
            when: impl Fn(&Error) -> bool + Send + Sync + 'static,
            handler: impl Fn(&Error, Option<&dyn Any>) + Send + Sync + 'static,
        ) -> Stream<T, impl Fused<T>> {
            self.fuse(Marker(Spec::new(Step::OnErrorContinue).objects([skipper(handler), test(when)])))
        }
    }
}
