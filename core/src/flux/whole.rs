//! Operators that apply to the stream as a whole.

use super::{Fused, for_both};

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Applies a function to the whole stream, now, so that a chain of operators can be reused.
        pub fn transform<R>(self, transformer: impl FnOnce(Self) -> R) -> R {
            transformer(self)
        }

        /// Like [`transform`](Self::transform), anew for each subscription.
        #[track_caller]
        pub fn transform_deferred<P: Same>(
            self,
            transformer: impl Fn(Self) -> P + Clone + Send + 'static,
        ) -> Stream<P::Item> {
            Stream::composed("transform_deferred", move || transformer(self))
        }

        /// Returns what `converter` returns for the whole stream, which may be anything.
        #[doc(alias = "as")]
        pub fn as_<R>(self, converter: impl FnOnce(Self) -> R) -> R {
            converter(self)
        }

        /// The same stream, as a plain one of its kind. See [`boxed`](Self::boxed).
        pub fn hide(self) -> Stream<T> {
            self.boxed()
        }
    }
}
