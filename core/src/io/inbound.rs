//! What a peer sends: a body, or the input of a connection. It can be read once.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use tokio::sync::oneshot;

use super::errors::{HttpRequestError, misuse, too_large};
use super::place::{breathe, race, timeout};
use super::text::{self, LONGEST_ON_NETWORK, LineOptions, Splitter, or_failing};
use super::{CHUNK, Items};
use crate::reactor::Loop;
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind};

/// Whose bytes they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Request,
    Response,
    Connection,
}

impl Origin {
    fn name(self) -> &'static str {
        match self {
            Self::Request => "the body of the request",
            Self::Response => "the body of the response",
            Self::Connection => "the input of the connection",
        }
    }

    /// What is wrong with a request is its client's fault.
    pub fn blame(self, error: Error) -> Error {
        let status = match error.downcast_ref::<Problem>().map(|problem| problem.kind) {
            _ if self != Self::Request => return error,
            Some(ProblemKind::Overflow) => 413,
            Some(ProblemKind::Timeout) => 408,
            Some(_) => return error,
            None => 400,
        };
        HttpRequestError::new(status, error.to_string()).into()
    }

    fn encoding(self, content_type: Option<&str>) -> Result<&'static encoding_rs::Encoding, Error> {
        let parameters = content_type.unwrap_or_default().split(';').filter_map(|part| part.split_once('='));
        let mut charsets = parameters.filter(|(name, _)| name.trim().eq_ignore_ascii_case("charset"));
        text::encoding(charsets.next().map(|(_, label)| label.trim().trim_matches('"')))
            .map_err(|unknown| self.blame(super::Undecodable(format!("{}: {unknown}", self.name())).into()))
    }

    pub fn parse<T: serde::de::DeserializeOwned>(self, json: &str) -> Result<T, Error> {
        let explain =
            |error| super::Undecodable(format!("{} is not the JSON that was expected: {error}", self.name()));
        serde_json::from_str(json).map_err(|error| self.blame(explain(error).into()))
    }

    /// A whole body as text, in the character set of its type.
    pub fn decode(self, bytes: &[u8], content_type: Option<&str>) -> Result<String, Error> {
        text::decode(self.name(), bytes, self.encoding(content_type)?).map_err(|error| self.blame(error))
    }
}

enum State {
    Whole(Bytes),
    Unread(Unread),
    /// Why it cannot be read.
    Gone(&'static str),
}

/// Why a request's body cannot be read. It is no fault of a handler that its client has gone.
pub const OVER: &str = "can be read only until the response has been sent, or the client has gone";

struct Unread {
    ahead: Vec<Result<Bytes, Error>>,
    rest: Option<Items<Bytes>>,
    /// Dropping it stops the task that reads ahead.
    watch: Option<oneshot::Sender<()>>,
}

struct Shared {
    state: Mutex<State>,
    origin: Origin,
    /// The most that is collected, and what the peer has announced.
    limit: usize,
    length: Option<u64>,
}

#[derive(Clone)]
pub struct Inbound(Arc<Shared>);

impl Inbound {
    pub fn new(origin: Origin, chunks: Items<Bytes>, limit: usize, length: Option<u64>) -> Self {
        let state = Mutex::new(State::Unread(Unread { ahead: Vec::new(), rest: Some(chunks), watch: None }));
        Self(Arc::new(Shared { state, origin, limit, length }))
    }

    /// One that has come already, and can be read again and again.
    pub fn of(origin: Origin, bytes: Bytes) -> Self {
        Self(Arc::new(Shared {
            state: Mutex::new(State::Whole(bytes)),
            origin,
            limit: usize::MAX,
            length: None,
        }))
    }

    pub fn origin(&self) -> Origin {
        self.0.origin
    }

    pub fn at_hand(&self) -> Option<Bytes> {
        if let State::Whole(bytes) = &*self.0.state.lock() { Some(bytes.clone()) } else { None }
    }

    /// Lets it be read again.
    pub fn keep(&self, whole: &Bytes) {
        *self.0.state.lock() = State::Whole(whole.clone());
    }

    fn take(&self, reason: &'static str) -> Result<Items<Bytes>, Error> {
        let mut state = self.0.state.lock();
        match &*state {
            State::Whole(bytes) => Ok(stream::iter((!bytes.is_empty()).then(|| Ok(bytes.clone()))).boxed()),
            State::Gone(reason) => {
                let message = format!("{} {reason}", self.0.origin.name());
                Err(if *reason == OVER {
                    HttpRequestError::new(400, message).into()
                } else {
                    misuse(message)
                })
            }
            State::Unread(_) => {
                let State::Unread(Unread { ahead, rest, .. }) =
                    std::mem::replace(&mut *state, State::Gone(reason))
                else {
                    unreachable!("it has just been matched")
                };
                Ok(stream::iter(ahead).chain(stream::iter(rest).flatten()).boxed())
            }
        }
    }

    /// Lets go of the connection, unless somebody is reading.
    pub fn expire(&self, reason: &'static str) {
        drop(self.take(reason));
    }

    fn raw(&self) -> Items<Bytes> {
        or_failing(self.take("can be read only once. To read it in two places, use share or cache"))
    }

    fn blaming<T: Send + 'static>(&self, items: Items<T>) -> Items<T> {
        let origin = self.0.origin;
        items.map_err(move |error| origin.blame(error)).boxed()
    }

    pub fn chunks(&self) -> Items<Bytes> {
        self.blaming(self.raw())
    }

    /// Batches of lines. Their encoding is that of the options, or else that of the type.
    pub fn lines(&self, mut options: LineOptions, content_type: Option<&str>) -> Items<String> {
        or_failing((|| {
            if options.encoding.is_none() {
                options.encoding = Some(self.0.origin.encoding(content_type)?.name().to_owned());
            }
            Ok(self
                .blaming(Splitter::new(self.0.origin.name(), &options, LONGEST_ON_NETWORK)?.run(self.raw())))
        })())
    }

    pub async fn whole(self) -> Result<Bytes, Error> {
        let Shared { origin, limit, length, .. } = *self.0;
        let refusal = || origin.blame(too_large(origin.name(), limit, "max_body_size"));
        if length.is_some_and(|length| length > limit as u64) {
            return Err(refusal());
        }
        let (mut chunks, mut whole) = (self.chunks(), Vec::new());
        while let Some(chunk) = chunks.try_next().await? {
            if whole.len() + chunk.len() > limit {
                return Err(refusal());
            }
            whole.extend_from_slice(&chunk);
            if chunk.len() >= CHUNK / 2 {
                breathe().await;
            }
        }
        Ok(whole.into())
    }
}

impl Shared {
    fn holds_connection(&self) -> bool {
        matches!(&*self.state.lock(), State::Unread(Unread { rest: Some(_), .. }))
    }

    /// It is ready once the connection has been given back, or to a reader.
    fn read_ahead(&self, size: &mut usize, cx: &mut Context) -> Poll<()> {
        let State::Unread(Unread { ahead, rest, .. }) = &mut *self.state.lock() else {
            return Poll::Ready(());
        };
        while let Some(chunks) = rest {
            if *size >= CHUNK {
                return Poll::Pending;
            }
            let item = ready!(chunks.poll_next_unpin(cx));
            match &item {
                // A small chunk may keep a large buffer alive, so many of them count for much.
                Some(Ok(chunk)) => *size += chunk.len().max(256),
                _ => *rest = None,
            }
            ahead.extend(item);
        }
        Poll::Ready(())
    }
}

/// The responses of one client that nobody has begun to read, oldest first.
#[derive(Default)]
pub struct Unclaimed(Mutex<VecDeque<(Instant, Weak<Shared>)>>);

impl Unclaimed {
    /// Beyond this many, each keeps its connection only for a moment.
    const MOST: usize = 256;
    const MOMENT: Duration = Duration::from_secs(1);
    const REASON: &str =
        "was not read in time, so its connection has been closed. Read it in the flat_map that gets it";

    /// Reads a short body to its end, which frees the connection. A long one has `patience` to be claimed.
    pub fn watch(&self, body: &Inbound, place: &Loop, patience: Duration) {
        let (watch, claimed) = oneshot::channel();
        if let State::Unread(unread) = &mut *body.0.state.lock() {
            unread.watch = Some(watch);
        }
        let (weak, mut size) = (Arc::downgrade(&body.0), 0);
        self.0.lock().push_back((Instant::now(), weak.clone()));
        place.spawn(async move {
            let reading =
                poll_fn(|cx| weak.upgrade().map_or(Poll::Ready(()), |body| body.read_ahead(&mut size, cx)));
            if timeout(patience, String::new, race(reading, claimed.map(drop)).map(Ok)).await.is_err() {
                weak.upgrade().inspect(|body| Inbound(body.clone()).expire(Self::REASON));
            }
        });
        self.thin_out();
    }

    fn thin_out(&self) {
        let mut all = self.0.lock();
        if all.len().is_multiple_of(Self::MOST) {
            all.retain(|(_, body)| body.upgrade().is_some_and(|body| body.holds_connection()));
        }
        while all.len() > Self::MOST
            && let Some((_, oldest)) = all.pop_front_if(|(since, _)| since.elapsed() > Self::MOMENT)
        {
            oldest
                .upgrade()
                .filter(|body| body.holds_connection())
                .inspect(|body| Inbound(body.clone()).expire(Self::REASON));
        }
    }
}
