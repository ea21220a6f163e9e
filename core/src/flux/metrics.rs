//! Seeing what a stream is, and what it does.

use super::{Fused, for_both};
use crate::kernel::links::GateLink;
use crate::kernel::{AnyPlan, Outline, Spec};
use crate::monitor::Meter;
use crate::operators::Step;

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Counts what passes here, under the nearest [`name`](Self::name) upstream. [`Metrics`](crate::Metrics) reads
        /// the counts.
        ///
        /// # Panics
        /// If the process has 10,000 such names already.
        #[track_caller]
        pub fn metrics(self) -> Stream<T, impl Fused<T> + use<T, K>> {
            let id = match self.0.name() {
                Some(name) => Meter::id(name),
                None => Meter::id(self.outline().name().unwrap_or(Meter::UNNAMED)),
            };
            let id = id.unwrap_or_else(|message| panic!("{message}"));
            self.fuse(GateLink::new(Spec::new(Step::Metrics).numbers([id, -1])))
        }

        /// The plan as text, with a line for each operator. Nothing is subscribed to.
        pub fn describe(&self) -> String {
            self.outline().describe(str::to_owned)
        }

        pub(crate) fn outline(&self) -> Outline {
            Outline::of(AnyPlan::of(self.0.clone()))
        }
    }
}
