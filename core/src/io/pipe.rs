//! A user's publisher as bytes to write. Elements are requested only as earlier ones are taken.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use bytes::Bytes;

use super::CHUNK;
use super::errors::wrong;
use super::http::Event;
use crate::sync::Mutex;
use crate::{Error, Publisher, Subscriber, Subscription};

/// The most elements that are on order.
const WIDEST: u64 = 256;
/// How many chunks are taken in a row before the loop's other work gets a turn.
const STREAK: u32 = 8;

/// One element.
#[allow(missing_docs)]
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Bytes(&'a [u8]),
    Text(&'a str),
    Json(&'a str),
    Event(&'a Event),
}

impl Piece<'_> {
    /// Of a body that is this alone, or else that begins with it.
    pub fn content_type(&self, is_alone: bool) -> &'static str {
        match self {
            Self::Bytes(_) => "application/octet-stream",
            Self::Text(_) => "text/plain; charset=utf-8",
            Self::Json(_) if is_alone => "application/json",
            Self::Json(_) => "application/x-ndjson",
            Self::Event(_) => "text/event-stream",
        }
    }
}

/// How elements are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// As they are, with LF after JSON.
    Plain,
    /// With LF after each.
    Lines,
    /// As server-sent events.
    Events,
}

impl Format {
    /// How many elements are requested before their size is known. Events are small, and may come in bursts.
    pub fn first_order(self) -> u64 {
        if self == Self::Events { 32 } else { 2 }
    }

    fn write(self, piece: &Piece, buffer: &mut Vec<u8>) -> Result<(), Error> {
        match (self, piece) {
            (Self::Events, Piece::Event(event)) => return event.write(buffer),
            (Self::Events, Piece::Text(data) | Piece::Json(data)) => Event::write_data(data, buffer),
            (Self::Events, Piece::Bytes(_)) => {
                return Err(wrong("a server-sent event is text, and not bytes"));
            }
            (_, Piece::Event(_)) => return Err(wrong("events can be sent only by Response.sse")),
            (_, Piece::Bytes(bytes)) => buffer.extend_from_slice(bytes),
            (_, Piece::Text(text) | Piece::Json(text)) => buffer.extend_from_slice(text.as_bytes()),
        }
        if self == Self::Lines || (self == Self::Plain && matches!(piece, Piece::Json(_))) {
            buffer.push(b'\n');
        }
        Ok(())
    }
}

/// What can be written to a file, a connection or a body: text, bytes, [JSON](super::Json) or an [`Event`].
pub trait Payload: Send + 'static {
    #[doc(hidden)]
    fn with_piece<R>(&self, take: impl FnOnce(Piece) -> Result<R, Error>) -> Result<R, Error>;
}

macro_rules! payloads {
    ($($type:ty => $piece:ident),*) => {$(
        impl Payload for $type {
            fn with_piece<R>(&self, take: impl FnOnce(Piece) -> Result<R, Error>) -> Result<R, Error> {
                take(Piece::$piece(self))
            }
        }
    )*};
}
payloads!(String => Text, &'static str => Text, Bytes => Bytes, Vec<u8> => Bytes, Event => Event);

#[derive(Default)]
struct State {
    buffer: Vec<u8>,
    /// How many elements are in the buffer, and how many more have been requested.
    count: u64,
    owed: u64,
    content_type: Option<&'static str>,
    end: Option<Result<(), Error>>,
    supplier: Option<Subscription>,
    is_dropped: bool,
    waker: Option<Waker>,
}

/// The publisher's end of a pipe.
#[derive(Clone)]
pub struct Intake(Arc<Mutex<State>>, Format);

impl Intake {
    fn change<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        let mut state = self.0.lock();
        let (result, waker) = (change(&mut state), state.waker.take());
        drop(state);
        waker.into_iter().for_each(Waker::wake);
        result
    }

    /// Takes whom to ask for more than the [first order](Format::first_order), and returns whether that is wanted.
    pub fn supply_from(&self, supplier: Subscription) -> bool {
        self.change(|state| {
            state.supplier = (!state.is_dropped).then_some(supplier);
            !state.is_dropped
        })
    }

    pub fn push(&self, piece: &Piece) -> Result<(), Error> {
        self.push_all([*piece])
    }

    pub fn push_all<'a>(&self, pieces: impl IntoIterator<Item = Piece<'a>>) -> Result<(), Error> {
        self.change(|state| {
            for piece in pieces.into_iter().filter(|_| state.end.is_none()) {
                self.1.write(&piece, &mut state.buffer)?;
                state.content_type.get_or_insert(piece.content_type(false));
                (state.count, state.owed) = (state.count + 1, state.owed.saturating_sub(1));
            }
            Ok(())
        })
    }

    pub fn has_ended(&self) -> bool {
        self.0.lock().end.is_some()
    }

    pub fn end(&self, end: Result<(), Error>) {
        self.change(|state| _ = state.end.get_or_insert(end));
    }
}

impl<P: Payload> Subscriber<P> for Intake {
    fn on_subscribe(&mut self, subscription: Subscription) {
        if self.supply_from(subscription.clone()) {
            subscription.request(self.1.first_order());
        } else {
            subscription.cancel();
        }
    }

    fn on_next(&mut self, value: P) {
        if let Err(error) = value.with_piece(|piece| self.push(&piece)) {
            self.end(Err(error));
        }
    }

    fn on_error(&mut self, error: Error) {
        self.end(Err(error));
    }

    fn on_complete(&mut self) {
        self.end(Ok(()));
    }
}

/// The writer's end. Dropping it cancels the publisher.
pub struct Pipe {
    state: Arc<Mutex<State>>,
    /// How many elements may be on order.
    window: u64,
    streak: u32,
}

impl Pipe {
    pub fn new(format: Format) -> (Intake, Self) {
        let window = format.first_order();
        let state = Arc::new(Mutex::new(State { owed: window, ..State::default() }));
        (Intake(state.clone(), format), Self { state, window, streak: 0 })
    }

    /// Subscribes to a publisher.
    pub fn of(publisher: impl Publisher<Item: Payload>, format: Format) -> Self {
        let (intake, pipe) = Self::new(format);
        publisher.subscribe_with(intake);
        pipe
    }

    /// Waits for the first element, and gives the type of a body that begins with it.
    pub async fn content_type(&self) -> Result<Option<&'static str>, Error> {
        poll_fn(|cx| {
            let mut state = self.state.lock();
            match (state.content_type, &state.end) {
                (None, None) => state.waker = Some(cx.waker().clone()),
                (None, Some(Err(error))) => return Poll::Ready(Err(error.clone())),
                (found, _) => return Poll::Ready(Ok(found)),
            }
            Poll::Pending
        })
        .await
    }

    /// All that has come since the last call.
    pub fn poll_next(&mut self, cx: &mut Context) -> Poll<Option<Result<Bytes, Error>>> {
        let mut state = self.state.lock();
        let (count, streak) = (state.count, std::mem::take(&mut self.streak));
        // What came before an error is flushed first.
        if streak == STREAK || (streak > 0 && count == 0 && matches!(state.end, Some(Err(_)))) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        if count == 0 {
            let Some(end) = &state.end else {
                state.waker = Some(cx.waker().clone());
                return Poll::Pending;
            };
            return Poll::Ready(end.clone().err().map(Err));
        }
        let chunk = std::mem::take(&mut state.buffer);
        let fitting = (CHUNK as u64 * count / chunk.len().max(1) as u64).clamp(1, WIDEST);
        (self.window, self.streak, state.count) = ((self.window * 2).min(fitting), streak + 1, 0);
        if state.owed <= self.window / 2 && state.end.is_none() {
            let (more, supplier) = (self.window - state.owed, state.supplier.clone());
            state.owed = self.window;
            drop(state);
            supplier.inspect(|supplier| supplier.request(more));
        }
        Poll::Ready(Some(Ok(chunk.into())))
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, Error> {
        poll_fn(|cx| self.poll_next(cx)).await.transpose()
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        let old =
            std::mem::replace(&mut *state, State { is_dropped: true, end: Some(Ok(())), ..State::default() });
        drop(state);
        old.supplier.filter(|_| !matches!(old.end, Some(Ok(())))).inspect(|supplier| supplier.cancel());
    }
}
