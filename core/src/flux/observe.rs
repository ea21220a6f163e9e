//! Operators that watch signals and change none.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Fused, for_both, log_line};
use crate::SignalType;
use crate::kernel::links::{GateLink, Marker};
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;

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
        /// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
        /// that ended it.
        pub fn do_finally(self, action: impl Fn(SignalType) + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            let action = Argument::hook(move |[signal, ..]| {
                action(signal.as_signal());
                Ok(Held::Absent)
            });
            self.fuse(Marker(Spec::new(Step::DoFinally).objects([action])))
        }

        /// [`log_with`](Self::log_with) the target `crossflux`.
        pub fn log(self) -> Stream<T, impl Fused<T>>
        where
            T: Debug,
        {
            self.log_with("crossflux")
        }

        /// Logs each signal just before it passes, through the `log` crate at level INFO or, while no logger
        /// is set up, to standard error.
        pub fn log_with(self, target: &'static str) -> Stream<T, impl Fused<T>>
        where
            T: Debug,
        {
            let watch = GateLink::new(Spec::new(Step::Watch).objects([log_signals(target.into())]));
            self.do_on_next(move |element| log_element(target, element)).fuse(watch)
        }
    }
}
