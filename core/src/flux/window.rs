//! Operators that split a stream into windows, which are streams themselves.

use std::panic::Location;
use std::time::Duration;

use super::callbacks::{input, plan};
use super::elements::{Baseline, changes};
use super::group::{groups, maker};
use super::zip::with_end;
use super::{BUFFER_LIMIT, Flux, Fused, Mono, Publisher, nanoseconds, number, size};
use crate::engine::MailKind;
use crate::engine::codes::Cut;
use crate::kernel::links::{Cuts, Route};
use crate::kernel::{Address, Argument, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

/// Stands for `clone` where windows do not overlap.
fn never_copied<T>(_: &T) -> T {
    unreachable!("one window is open at a time")
}

fn never_cuts<T>(_: &T) -> bool {
    false
}

/// Tells a router to open or close a window, and completes.
fn notify(router: &Address, kind: MailKind, id: u64) -> Flux<()> {
    Flux::linkless(
        Spec::new(Step::Notify)
            .numbers([kind as i64, number(id)])
            .objects([Argument::Address(router.clone())]),
    )
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Like [`buffer`](Self::buffer), and emits each window as a stream, at its first element. A window takes one
    /// subscriber, and keeps its elements until that comes. An error fails the open window too.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn window(self, max_size: usize) -> Flux<Flux<T>> {
        let spec = Spec::new(Step::WindowCount).numbers([size("window", "max_size", max_size), -1]);
        self.split(spec, Argument::Absent, never_cuts, never_copied)
    }

    /// Like [`window`](Self::window), and a new one starts every `skip` elements, so they may overlap or leave gaps.
    ///
    /// # Panics
    /// If `max_size` or `skip` is 0.
    #[track_caller]
    pub fn window_with(self, max_size: usize, skip: usize) -> Flux<Flux<T>>
    where
        T: Clone,
    {
        let numbers = [size("window", "max_size", max_size), size("window", "skip", skip)];
        self.split(Spec::new(Step::WindowCount).numbers(numbers), Argument::Absent, never_cuts, T::clone)
    }

    /// Emits a window for each `duration`.
    #[track_caller]
    pub fn window_for(self, duration: Duration) -> Flux<Flux<T>> {
        self.window_by(Flux::interval(duration))
    }

    /// Like [`window_for`](Self::window_for), and a new window starts once `every` so often.
    #[track_caller]
    pub fn window_for_with(self, duration: Duration, every: Duration) -> Flux<Flux<T>>
    where
        T: Clone,
    {
        if every == duration {
            return self.window_for(duration);
        }
        self.window_when(Flux::interval_with(Duration::ZERO, every), move |_| Mono::delay(duration))
    }

    /// Emits a window at once, and another in its place whenever `boundary` emits. It ends when either input does.
    #[track_caller]
    pub fn window_by(self, boundary: impl Publisher) -> Flux<Flux<T>> {
        self.split(Spec::new(Step::WindowBoundary), input(boundary), never_cuts, never_copied)
    }

    /// Emits a window at once, and another in its place once that has `max_size` elements or has been open for
    /// `timeout`.
    ///
    /// # Panics
    /// If `max_size` is 0.
    #[track_caller]
    pub fn window_timeout(self, max_size: usize, timeout: Duration) -> Flux<Flux<T>> {
        let numbers = [size("window_timeout", "max_size", max_size), nanoseconds(timeout)];
        self.split(Spec::new(Step::WindowTimed).numbers(numbers), Argument::Absent, never_cuts, never_copied)
    }

    /// Ends a window with each element that `predicate` accepts.
    #[track_caller]
    pub fn window_until(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Flux<Flux<T>> {
        self.cut_windows(predicate, Cut::After)
    }

    /// Starts a window with each element that `predicate` accepts.
    #[track_caller]
    pub fn window_until_before(
        self,
        predicate: impl Fn(&T) -> bool + Clone + Send + 'static,
    ) -> Flux<Flux<T>> {
        self.cut_windows(predicate, Cut::Before)
    }

    /// Ends a window, which may be empty, in place of each element that `predicate` refuses.
    #[track_caller]
    pub fn window_while(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Flux<Flux<T>> {
        self.cut_windows(move |element| !predicate(element), Cut::Instead)
    }

    /// Emits a window for each run of equal elements.
    #[track_caller]
    pub fn window_until_changed(self) -> Flux<Flux<T>>
    where
        T: Clone + PartialEq,
    {
        self.window_until_changed_by(T::clone)
    }

    /// Emits a window for each run of elements that have an equal `key`.
    #[track_caller]
    pub fn window_until_changed_by<Q: PartialEq + Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
    ) -> Flux<Flux<T>> {
        self.window_until_changed_with(key, Q::eq)
    }

    /// Like [`window_until_changed_by`](Self::window_until_changed_by), where `same` compares each key with the one
    /// before it.
    #[track_caller]
    pub fn window_until_changed_with<Q: Send + 'static>(
        self,
        key: impl Fn(&T) -> Q + Clone + Send + 'static,
        same: impl Fn(&Q, &Q) -> bool + Clone + Send + 'static,
    ) -> Flux<Flux<T>> {
        self.cut_windows(changes(key, same, Baseline::Previous), Cut::Before)
    }

    /// Emits a window whenever `openings` emits, and ends it when the publisher that `closing` returns for that emits
    /// or completes. All end when `openings` does. It drops the elements that come while none is open.
    #[track_caller]
    pub fn window_when<O: Publisher, P: Publisher>(
        self,
        openings: O,
        closing: impl Fn(O::Item) -> P + Clone + Send + 'static,
    ) -> Flux<Flux<T>>
    where
        T: Clone,
    {
        self.toggled("window_when", openings, closing, true)
    }

    /// Unless it is `abrupt`, the open windows outlast `openings`.
    #[track_caller]
    pub(super) fn toggled<O: Publisher, P: Publisher>(
        self,
        operator: &'static str,
        openings: O,
        closing: impl Fn(O::Item) -> P + Clone + Send + 'static,
        abrupt: bool,
    ) -> Flux<Flux<T>>
    where
        T: Clone,
    {
        let entries = openings.into_flux().index();
        let entries = if abrupt { with_end(entries) } else { entries.map(Some).boxed() };
        let (closing, site) = (Mutex::new(closing), Location::caller());
        let toggles = Argument::hook(move |[router, ..]| {
            let (closing, router) = (closing.lock().clone(), router.as_address().clone());
            // Only the end of the openings gives an element.
            let toggle = move |entry| {
                let Some((id, opening)) = entry else { return Flux::just([()]).boxed() };
                let closed =
                    closing(opening).into_flux().next().then_many(notify(&router, MailKind::Close, id));
                notify(&router, MailKind::Open, id).concat_with(closed)
            };
            Ok(plan(
                entries
                    .clone()
                    .flat_map_with(toggle, BUFFER_LIMIT, 1)
                    .next()
                    .then()
                    .attributed(operator, site),
            ))
        });
        self.split(Spec::new(Step::WindowToggle), toggles, never_cuts, T::clone)
    }

    #[track_caller]
    fn cut_windows(self, cuts: impl FnMut(&T) -> bool + Clone + Send + 'static, place: Cut) -> Flux<Flux<T>> {
        self.split(
            Spec::new(Step::WindowCut).numbers([place as i64, -1]),
            Argument::Absent,
            cuts,
            never_copied,
        )
    }

    #[track_caller]
    fn split(
        self,
        spec: Spec,
        side: Argument,
        mut cuts: impl FnMut(&T) -> bool + Clone + Send + 'static,
        copy: fn(&T) -> T,
    ) -> Flux<Flux<T>> {
        let spec = spec.objects([Argument::Absent, maker(|_, window: Flux<T>| window), side]);
        groups(self.waiting(spec, |spec| Route::new(spec, Cuts(move |element: &T| Ok(cuts(element))), copy)))
    }
}
