//! The operators of `Flux` that apply to each rail by itself.

use std::fmt::Debug;
use std::sync::Arc;

use super::ParallelFlux;
#[cfg(doc)]
use crate::Flux;
use crate::flux::debug::{checkpoint_note, name_note};
use crate::flux::size;
use crate::{Error, Publisher, Signal, Subscription};

impl<T: Send + 'static> ParallelFlux<T> {
    /// [`Flux::map`] on each rail.
    #[track_caller]
    pub fn map<R: Send + 'static>(self, mapper: impl Fn(T) -> R + Clone + Send + 'static) -> ParallelFlux<R> {
        self.lift("map", move |rail, _| rail.map(mapper.clone()))
    }

    /// [`Flux::filter`] on each rail.
    #[track_caller]
    pub fn filter(self, predicate: impl Fn(&T) -> bool + Clone + Send + 'static) -> Self {
        self.lift("filter", move |rail, _| rail.filter(predicate.clone()))
    }

    /// [`Flux::flat_map`] on each rail.
    #[track_caller]
    pub fn flat_map<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("flat_map", move |rail, _| rail.flat_map(mapper.clone()))
    }

    /// [`Flux::flat_map_with`] on each rail.
    #[track_caller]
    pub fn flat_map_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> ParallelFlux<P::Item> {
        size("flat_map", "concurrency", concurrency);
        size("flat_map", "prefetch", prefetch);
        self.lift("flat_map_with", move |rail, _| rail.flat_map_with(mapper.clone(), concurrency, prefetch))
    }

    /// [`Flux::flat_map_delay_error`] on each rail.
    #[track_caller]
    pub fn flat_map_delay_error<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("flat_map_delay_error", move |rail, _| rail.flat_map_delay_error(mapper.clone()))
    }

    /// [`Flux::flat_map_delay_error_with`] on each rail.
    #[track_caller]
    pub fn flat_map_delay_error_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        concurrency: usize,
        prefetch: usize,
    ) -> ParallelFlux<P::Item> {
        size("flat_map_delay_error", "concurrency", concurrency);
        size("flat_map_delay_error", "prefetch", prefetch);
        self.lift("flat_map_delay_error_with", move |rail, _| {
            rail.flat_map_delay_error_with(mapper.clone(), concurrency, prefetch)
        })
    }

    /// [`Flux::concat_map`] on each rail.
    #[track_caller]
    pub fn concat_map<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("concat_map", move |rail, _| rail.concat_map(mapper.clone()))
    }

    /// [`Flux::concat_map_with`] on each rail.
    #[track_caller]
    pub fn concat_map_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        prefetch: usize,
    ) -> ParallelFlux<P::Item> {
        self.lift("concat_map_with", move |rail, _| rail.concat_map_with(mapper.clone(), prefetch))
    }

    /// [`Flux::concat_map_delay_error`] on each rail.
    #[track_caller]
    pub fn concat_map_delay_error<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
    ) -> ParallelFlux<P::Item> {
        self.lift("concat_map_delay_error", move |rail, _| rail.concat_map_delay_error(mapper.clone()))
    }

    /// [`Flux::concat_map_delay_error_with`] on each rail.
    #[track_caller]
    pub fn concat_map_delay_error_with<P: Publisher>(
        self,
        mapper: impl Fn(T) -> P + Clone + Send + 'static,
        prefetch: usize,
    ) -> ParallelFlux<P::Item> {
        self.lift("concat_map_delay_error_with", move |rail, _| {
            rail.concat_map_delay_error_with(mapper.clone(), prefetch)
        })
    }

    /// [`Flux::collect`] on each rail.
    #[track_caller]
    pub fn collect<R: Send + 'static>(
        self,
        container: impl Fn() -> R + Clone + Send + 'static,
        add: impl Fn(&mut R, T) + Clone + Send + 'static,
    ) -> ParallelFlux<R> {
        self.lift("collect", move |rail, _| rail.collect(container.clone(), add.clone()))
    }

    /// [`Flux::do_on_next`] on each rail.
    #[track_caller]
    pub fn do_on_next(self, action: impl Fn(&T) + Clone + Send + 'static) -> Self {
        self.lift("do_on_next", move |rail, _| rail.do_on_next(action.clone()))
    }

    /// [`Flux::do_on_complete`] on each rail.
    #[track_caller]
    pub fn do_on_complete(self, action: impl Fn() + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_complete", move |rail, _| {
            let action = action.clone();
            rail.do_on_complete(move || action())
        })
    }

    /// [`Flux::do_on_terminate`] on each rail.
    #[track_caller]
    pub fn do_on_terminate(self, action: impl Fn() + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_terminate", move |rail, _| {
            let action = action.clone();
            rail.do_on_terminate(move || action())
        })
    }

    /// [`Flux::do_after_terminate`] on each rail.
    #[track_caller]
    pub fn do_after_terminate(self, action: impl Fn() + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_after_terminate", move |rail, _| {
            let action = action.clone();
            rail.do_after_terminate(move || action())
        })
    }

    /// [`Flux::do_on_cancel`] on each rail.
    #[track_caller]
    pub fn do_on_cancel(self, action: impl Fn() + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_cancel", move |rail, _| {
            let action = action.clone();
            rail.do_on_cancel(move || action())
        })
    }

    /// [`Flux::do_on_error`] on each rail.
    #[track_caller]
    pub fn do_on_error(self, action: impl Fn(&Error) + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_error", move |rail, _| {
            let action = action.clone();
            rail.do_on_error(move |error| action(error))
        })
    }

    /// [`Flux::do_on_subscribe`] on each rail.
    #[track_caller]
    pub fn do_on_subscribe(self, action: impl Fn(Subscription) + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_subscribe", move |rail, _| {
            let action = action.clone();
            rail.do_on_subscribe(move |subscription| action(subscription))
        })
    }

    /// [`Flux::do_on_request`] on each rail.
    #[track_caller]
    pub fn do_on_request(self, action: impl Fn(u64) + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_request", move |rail, _| {
            let action = action.clone();
            rail.do_on_request(move |amount| action(amount))
        })
    }

    /// [`Flux::do_on_each`] on each rail.
    #[track_caller]
    pub fn do_on_each(self, action: impl Fn(Signal<&T>) + Send + Sync + 'static) -> Self {
        let action = Arc::new(action);
        self.lift("do_on_each", move |rail, _| {
            let action = action.clone();
            rail.do_on_each(move |signal| action(signal))
        })
    }

    /// [`Flux::do_on_error_with`] on each rail.
    #[track_caller]
    pub fn do_on_error_with(
        self,
        when: impl Fn(&Error) -> bool + Send + Sync + 'static,
        action: impl Fn(&Error) + Send + Sync + 'static,
    ) -> Self {
        self.do_on_error(move |error| {
            if when(error) {
                action(error);
            }
        })
    }

    /// [`Flux::log`] on each rail.
    #[track_caller]
    pub fn log(self) -> Self
    where
        T: Debug,
    {
        self.lift("log", move |rail, _| rail.log())
    }

    /// [`Flux::log_with`] on each rail.
    #[track_caller]
    pub fn log_with(self, target: &'static str) -> Self
    where
        T: Debug,
    {
        self.lift("log_with", move |rail, _| rail.log_with(target))
    }

    /// [`Flux::checkpoint`] on each rail.
    #[track_caller]
    pub fn checkpoint(self, name: &str) -> Self {
        let note = checkpoint_note(name);
        self.lift("checkpoint", move |rail, _| rail.marked(note.clone()))
    }

    /// [`Flux::name`] on each rail.
    #[track_caller]
    pub fn name(self, name: &str) -> Self {
        let note = name_note(name);
        self.lift("name", move |rail, _| rail.marked(note.clone()))
    }
}
