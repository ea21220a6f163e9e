//! Operators that give one result for the whole stream. Each requests everything at the first request.

use super::{Flux, Fused, Mono};
use crate::kernel::links::{Collect, Fold, GateLink, Reduce};
use crate::kernel::{Spec, Then};
use crate::operators::Step;

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Folds the elements into one value, from the first. With no element, it is empty.
    pub fn reduce(self, accumulator: impl Fn(T, T) -> T + Clone + Send + 'static) -> Mono<T> {
        let fold = move |state: Option<T>, value| {
            Ok(match state {
                Some(state) => accumulator(state, value),
                None => value,
            })
        };
        Mono::erased(Then(self.0, Fold::new(Spec::new(Step::Reduce), Reduce::new(None::<fn() -> T>, fold))))
    }

    /// Folds the elements into one value, from a clone of `initial`.
    pub fn reduce_with<R: Clone + Send + 'static>(
        self,
        initial: R,
        accumulator: impl Fn(R, T) -> R + Clone + Send + 'static,
    ) -> Mono<R> {
        let fold =
            move |state: Option<R>, value| Ok(accumulator(state.expect("a seed makes a state"), value));
        Mono::erased(Then(
            self.0,
            Fold::new(Spec::new(Step::Reduce), Reduce::new(Some(move || initial), fold)),
        ))
    }

    /// Emits the number of elements.
    pub fn count(self) -> Mono<u64> {
        // The gate drops every element. The map gives it the type of the number that the stage emits.
        Mono::erased(Then(self.map(|_| 0_u64).0, GateLink::new(Spec::new(Step::Count))))
    }

    /// Emits a list of all the elements.
    pub fn collect_list(self) -> Mono<Vec<T>> {
        Mono::erased(Then(self.0, Fold::new(Spec::new(Step::CollectList), Collect::new(|list| list))))
    }
}
