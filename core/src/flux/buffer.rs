//! Operators that gather elements into lists. An error follows the partial list, and a cancel discards it.

use std::sync::Arc;
use std::time::Duration;

use super::callbacks::input;
use super::elements::{Baseline, changes};
use super::sources::value;
use super::{CONCURRENCY, Flux, Fused, Mono, Publisher, nanoseconds, number, size};
use crate::engine::codes::Cut;
use crate::kernel::Spec;
use crate::kernel::links::{Collect, Fold};
use crate::operators::Step;
use crate::sync::Mutex;

fn lists<T>(spec: Spec, max_size: i64) -> Fold<Collect<T, Vec<T>>> {
    Fold::new(spec, Collect::new(|list| list).up_to(max_size))
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Emits lists of `max_size` elements, of which the last may be shorter. It asks for the elements of the lists
    /// that are requested. An error follows the partial list.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[doc(alias = "chunks")]
    #[track_caller]
    pub fn buffer(self, max_size: usize) -> Flux<Vec<T>> {
        let max_size = size("buffer", "max_size", max_size);
        self.fuse(lists(Spec::new(Step::Buffer).numbers([max_size, -1]), max_size)).boxed()
    }

    /// Emits one list of all the elements, unless there is none. An error follows it.
    #[track_caller]
    pub fn buffer_all(self) -> Flux<Vec<T>> {
        self.buffer(usize::MAX)
    }

    /// Like [`buffer`](Self::buffer), and a new list starts every `skip` elements, so lists may overlap or leave gaps.
    ///
    /// # Panics
    /// If `max_size` or `skip` is 0.
    #[track_caller]
    pub fn buffer_with(self, max_size: usize, skip: usize) -> Flux<Vec<T>>
    where
        T: Clone,
    {
        if size("buffer", "max_size", max_size) == size("buffer", "skip", skip) {
            return self.buffer(max_size);
        }
        Flux::composed("buffer", move || {
            let (recent, mut gap) = (Arc::new(Mutex::new(Vec::new())), 0);
            let rest = recent.clone();
            let full = self.handle_mut(move |element, sink| {
                if gap > 0 {
                    gap -= 1;
                    return;
                }
                let mut recent = recent.lock();
                recent.push(element.take());
                if recent.len() == max_size {
                    let overlap = recent[skip.min(max_size)..].to_vec();
                    sink.next(std::mem::replace(&mut *recent, overlap));
                    gap = skip.saturating_sub(max_size);
                }
            });
            full.concat_patiently_with(Flux::defer(move || {
                let rest = std::mem::take(&mut *rest.lock());
                let starts = Flux::from_iter(0..rest.len()).filter(move |start| start % skip == 0);
                starts.map(move |start| rest[start..].to_vec())
            }))
        })
    }

    /// Emits a list of what came in each `duration`, unless that is nothing.
    #[track_caller]
    pub fn buffer_for(self, duration: Duration) -> Flux<Vec<T>> {
        self.buffer_by(Flux::interval(duration))
    }

    /// Like [`buffer_for`](Self::buffer_for), and a new list starts once `every` so often. Unless the two times are
    /// equal, empty lists are emitted too.
    #[track_caller]
    pub fn buffer_for_with(self, duration: Duration, every: Duration) -> Flux<Vec<T>>
    where
        T: Clone,
    {
        if every == duration {
            return self.buffer_for(duration);
        }
        self.buffer_when(Flux::interval_with(Duration::ZERO, every), move |_| Mono::delay(duration))
    }

    /// Emits a list of what has come, unless that is nothing, whenever `boundary` emits. It ends when either input
    /// does.
    #[track_caller]
    pub fn buffer_by(self, boundary: impl Publisher) -> Flux<Vec<T>> {
        self.waiting(Spec::new(Step::BufferBy).objects([input(boundary)]), |spec| lists(spec, -1))
    }

    /// Emits a list once it has `max_size` elements, or once `timeout` has passed since its first. A list that is due
    /// waits for demand, and upstream runs at most one list ahead.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn buffer_timeout(self, max_size: usize, timeout: Duration) -> Flux<Vec<T>> {
        let numbers = [size("buffer_timeout", "max_size", max_size), nanoseconds(timeout)];
        self.waiting(Spec::new(Step::BufferTimeout).numbers(numbers), |spec| lists(spec, number(max_size)))
    }

    /// Ends a list with each element that `predicate` accepts.
    #[track_caller]
    pub fn buffer_until(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Flux<Vec<T>> {
        self.cut_lists("buffer_until", predicate, Cut::After)
    }

    /// Starts a list with each element that `predicate` accepts.
    #[track_caller]
    pub fn buffer_until_before(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<Vec<T>> {
        self.cut_lists("buffer_until_before", predicate, Cut::Before)
    }

    /// Emits a list of each run of elements that `predicate` accepts, and drops the others.
    #[track_caller]
    pub fn buffer_while(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Flux<Vec<T>> {
        self.cut_lists("buffer_while", move |element| !predicate(element), Cut::Instead)
    }

    /// Emits a list of each run of equal elements.
    #[track_caller]
    pub fn buffer_until_changed(self) -> Flux<Vec<T>>
    where
        T: Clone + PartialEq,
    {
        self.buffer_until_changed_by(T::clone)
    }

    /// Emits a list of each run of elements that have an equal `key`.
    #[track_caller]
    pub fn buffer_until_changed_by<Q: PartialEq + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Flux<Vec<T>> {
        self.buffer_until_changed_with(key, Q::eq)
    }

    /// Like [`buffer_until_changed_by`](Self::buffer_until_changed_by), where `same` compares each key with the one
    /// before it.
    #[track_caller]
    pub fn buffer_until_changed_with<Q: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        same: impl Fn(&Q, &Q) -> bool + Clone + Send + 'static,
    ) -> Flux<Vec<T>> {
        self.cut_lists("buffer_until_changed", changes(key, same, Baseline::Previous), Cut::Before)
    }

    /// Starts a list whenever `openings` emits, and emits it when the publisher that `closing` returns for that emits
    /// or completes. Up to 256 lists fill or wait for demand.
    #[track_caller]
    pub fn buffer_when<O: Publisher, P: Publisher>(
        self,
        openings: O,
        closing: impl Fn(O::Item) -> P + Clone + Send + 'static,
    ) -> Flux<Vec<T>>
    where
        T: Clone,
    {
        self.toggled("buffer_when", openings, closing, false).flat_map_with(
            |window| window.on_error_complete().collect_list(),
            CONCURRENCY,
            1,
        )
    }

    #[track_caller]
    fn cut_lists(
        self,
        operator: &'static str,
        mut cuts: impl FnMut(&T) -> bool + Clone + Send + 'static,
        place: Cut,
    ) -> Flux<Vec<T>> {
        Flux::composed(operator, move || {
            let batch = Arc::new(Mutex::new(Vec::new()));
            let rest = batch.clone();
            let full = self.handle_mut(move |element, sink| {
                let ends = cuts(&element);
                let (mut batch, mut element) = (batch.lock(), Some(element.take()));
                batch.extend(element.take_if(|_| !ends || place == Cut::After));
                if ends && !batch.is_empty() {
                    sink.next(std::mem::take(&mut *batch));
                }
                batch.extend(element.take_if(|_| place == Cut::Before));
            });
            full.concat_patiently_with(Flux::defer(move || {
                let rest = std::mem::take(&mut *rest.lock());
                if rest.is_empty() { Flux::empty() } else { Flux::once(value(rest)) }
            }))
        })
    }
}
