//! Operators that combine the elements of two streams whose spans of time overlap.

use std::collections::BTreeMap;
use std::panic::Location;
use std::sync::Arc;

use super::zip::with_end;
use super::{BUFFER_LIMIT, Flux, Fused, ManySink, Mono, Publisher, Sinks};
use crate::sync::Mutex;
use crate::{Error, SynchronousSink};

#[derive(Clone)]
enum Side<L, R> {
    Left(L),
    Right(R),
}

#[derive(Clone)]
enum Event<L, R> {
    Opened(u64, Side<L, R>),
    Closed(u64),
    /// One of the two streams has completed.
    Ended,
}

#[track_caller]
fn events<L: Clone + Send + 'static, R: Clone + Send + 'static, P: Publisher, Q: Publisher>(
    left: impl Publisher<Item = L>,
    right: impl Publisher<Item = R>,
    left_end: impl Fn(&L) -> P + Clone + Send + 'static,
    right_end: impl Fn(&R) -> Q + Clone + Send + 'static,
) -> Flux<Event<L, R>> {
    let sides = [with_end(left.into_flux().map(Side::Left)), with_end(right.into_flux().map(Side::Right))];
    let end_of = move |side: &Side<L, R>| match side {
        Side::Left(element) => left_end(element).into_flux().map(drop).boxed(),
        Side::Right(element) => right_end(element).into_flux().map(drop).boxed(),
    };
    let span = move |(id, entry): (u64, Result<Option<Side<L, R>>, Error>)| {
        let side = match entry {
            Ok(Some(side)) => side,
            Ok(None) => return Flux::just([Event::Ended]).boxed(),
            Err(error) => return Flux::error(error),
        };
        let (opened, end_of) = (Event::Opened(id, side.clone()), end_of.clone());
        let ending = Flux::composed("join", move || end_of(&side));
        Mono::just(opened).concat_with(ending.next().then_return(Event::Closed(id)))
    };
    // An error goes through a publisher of its own, so that it does not wait for the open spans.
    Flux::merge(sides).map(Ok).on_error_resume(|error| Mono::just(Err(error))).index().flat_map_with(
        span,
        BUFFER_LIMIT,
        2,
    )
}

/// The elements whose spans are open, oldest first.
#[derive(Clone)]
struct Open<L, R> {
    left: BTreeMap<u64, L>,
    right: BTreeMap<u64, R>,
    running: u8,
}

impl<L: Clone, R: Clone> Open<L, R> {
    fn new() -> Self {
        Self { left: BTreeMap::new(), right: BTreeMap::new(), running: 2 }
    }

    /// Emits the element of a span that opens, with its partners on the other side.
    fn note(&mut self, event: Event<L, R>, sink: &mut SynchronousSink<Meeting<L, R>>) {
        match event {
            Event::Opened(id, Side::Left(element)) => {
                self.left.insert(id, element.clone());
                sink.next(Side::Left((element, self.right.values().cloned().collect())));
            }
            Event::Opened(id, Side::Right(element)) => {
                self.right.insert(id, element.clone());
                sink.next(Side::Right((self.left.values().cloned().collect(), element)));
            }
            Event::Closed(id) => _ = (self.left.remove(&id), self.right.remove(&id)),
            Event::Ended => {
                self.running -= 1;
                if self.running == 0 {
                    sink.complete();
                }
            }
        }
    }
}

type Meeting<L, R> = Side<(L, Vec<R>), (Vec<L>, R)>;

impl<T: Clone + Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Combines each element with each of `other` whose span overlaps its own. A span lasts until the publisher that
    /// `left_end` or `right_end` returns for its element emits or completes. An error from either input, or from the
    /// end of a span, fails the stream.
    #[track_caller]
    pub fn join<U: Clone + Send + 'static, P: Publisher, Q: Publisher, R: Send + 'static>(
        self,
        other: impl Publisher<Item = U>,
        left_end: impl Fn(&T) -> P + Clone + Send + 'static,
        right_end: impl Fn(&U) -> Q + Clone + Send + 'static,
        combinator: impl Fn(&T, &U) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        let mut open = Open::new();
        let meetings = events(self, other, left_end, right_end)
            .handle_mut(move |event, sink| open.note(event.take(), sink));
        let combine = move |meeting: Meeting<T, U>| match meeting {
            Side::Left((left, partners)) => {
                partners.iter().map(|right| combinator(&left, right)).collect::<Vec<_>>()
            }
            Side::Right((partners, right)) => partners.iter().map(|left| combinator(left, &right)).collect(),
        };
        meetings.flat_map_iterable(combine).attributed("join", Location::caller())
    }

    /// Like [`join`](Self::join), and combines each element once, with a stream of the elements of `other` whose spans
    /// overlap its own. It requests everything, and an error fails every open group too.
    #[track_caller]
    pub fn group_join<U: Clone + Send + 'static, P: Publisher, Q: Publisher, R: Send + 'static>(
        self,
        other: impl Publisher<Item = U>,
        left_end: impl Fn(&T) -> P + Clone + Send + 'static,
        right_end: impl Fn(&U) -> Q + Clone + Send + 'static,
        combinator: impl Fn(T, Flux<U>) -> R + Clone + Send + 'static,
    ) -> Flux<R> {
        let groups = self.map(|element| (element, Sinks::many().unicast().on_backpressure_buffer()));
        let group_end = move |(element, group): &(T, ManySink<U>)| {
            let group = group.clone();
            left_end(element).into_flux().do_finally(move |_| group.emit_complete())
        };
        let events = events(groups, other, group_end, right_end);
        Flux::composed("group_join", move || {
            let open = Arc::new(Mutex::new(Open::new()));
            let still_open = open.clone();
            let meetings = events.handle_mut(move |event, sink| open.lock().note(event.take(), sink));
            let results = meetings.handle_mut(move |meeting, sink| match meeting.take() {
                Side::Left(((element, group), partners)) => {
                    partners.into_iter().for_each(|partner| _ = group.try_emit_next(partner));
                    sink.next(combinator(element, group.as_flux()));
                }
                Side::Right((groups, element)) => {
                    groups.iter().for_each(|(_, group)| _ = group.try_emit_next(element.clone()))
                }
            });
            let guarded = results.do_on_error(move |error| {
                let groups = std::mem::take(&mut still_open.lock().left);
                groups.into_values().for_each(|(_, group)| _ = group.try_emit_error(error.clone()));
            });
            guarded.on_backpressure_buffer()
        })
    }
}
