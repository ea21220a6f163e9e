//! Bodies as hyper takes them and gives them.

use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, stream};
use http_body_util::BodyExt;
use hyper::HeaderMap;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use hyper::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, TRANSFER_ENCODING};

use super::content::{Content, Kind};
use crate::Error;
use crate::io::Items;
use crate::io::errors::{HttpRequestError, failure, wrong};
use crate::io::pipe::Pipe;
use crate::io::place::timeout;
use crate::reactor::{Loop, Sleep};

/// What a streamed body tells its sender.
pub enum Progress<'a> {
    /// It waits for its publisher.
    Waiting,
    Moved,
    Failed(&'a Error),
}

type Observer = Arc<dyn Fn(Progress) + Send + Sync>;

pub enum Outgoing {
    Whole(Bytes),
    Stream(Box<Streaming>),
}

pub struct Streaming {
    pipe: Pipe,
    /// What is left of the length that the user has announced.
    left: Option<u64>,
    /// The chunk that makes up that length, which would have the body look complete before its publisher has said so.
    last: Option<Bytes>,
    pub pulse: Option<Pulse>,
    pub observer: Option<Observer>,
    /// What lasts until it has been sent.
    pub kept: Option<Box<dyn Any + Send>>,
}

/// What only a stream of events has.
pub struct Pulse {
    pub place: Loop,
    pub period: Duration,
    pub next: Sleep,
    pub closing: BoxFuture<'static, ()>,
}

impl Outgoing {
    /// Sets the headers that the content decides. Unless `has_type`, that takes the first element of a stream.
    pub async fn new(content: Content, headers: &mut HeaderMap, has_type: bool) -> Result<Self, Error> {
        headers.remove(TRANSFER_ENCODING);
        let (body, content_type) = match content.0 {
            Kind::Failed(error) => return Err(error),
            Kind::Empty => (Self::Whole(Bytes::new()), None),
            Kind::Whole(bytes, content_type) => (Self::Whole(bytes), Some(content_type)),
            Kind::Stream(open) => {
                let length = headers.get(CONTENT_LENGTH).map(|length| length.to_str().ok()?.parse().ok());
                let left = length
                    .map(|length| length.ok_or_else(|| wrong("content-length must be a number")))
                    .transpose()?;
                let pipe = open();
                let content_type = if has_type {
                    pipe.content_type().now_or_never().transpose()?.and(None)
                } else {
                    pipe.content_type().await?
                };
                let (last, pulse, observer, kept) = Default::default();
                match (has_type, content_type, left) {
                    (false, None, None) => (Self::Whole(Bytes::new()), None),
                    _ => (
                        Self::Stream(Box::new(Streaming { pipe, left, last, pulse, observer, kept })),
                        content_type,
                    ),
                }
            }
        };
        if let Self::Whole(_) = body {
            headers.remove(CONTENT_LENGTH);
        }
        if let Some(content_type) = content_type {
            headers.entry(CONTENT_TYPE).or_insert(HeaderValue::from_static(content_type));
        }
        Ok(body)
    }
}

impl Streaming {
    fn poll(&mut self, cx: &mut Context) -> Poll<Option<Result<Bytes, Error>>> {
        loop {
            let polled = self.pipe.poll_next(cx);
            if let (Poll::Pending, Some(Pulse { place, period, next, closing })) = (&polled, &mut self.pulse)
            {
                // Events may have no end to wait for. They are cut off, with the kind of error that is not reported.
                if closing.poll_unpin(cx).is_ready() {
                    self.pulse = None;
                    return Poll::Ready(Some(
                        Err(HttpRequestError::new(503, "the server is closing").into()),
                    ));
                }
                ready!(next.poll_unpin(cx));
                *next = place.sleep(*period);
                return Poll::Ready(Some(Ok(Bytes::from_static(b":\n\n"))));
            }
            let chunk = ready!(polled).transpose()?;
            let Some(left) = &mut self.left else { return Poll::Ready(chunk.map(Ok)) };
            let rest = chunk
                .as_ref()
                .map_or((*left == 0).then_some(0), |chunk| left.checked_sub(chunk.len() as u64));
            *left =
                rest.ok_or_else(|| wrong("the body does not have the length of its content-length header"))?;
            match chunk {
                Some(chunk) if *left == 0 => _ = self.last.get_or_insert(chunk),
                chunk => return Poll::Ready(chunk.or_else(|| self.last.take()).map(Ok)),
            }
        }
    }
}

impl Body for Outgoing {
    type Data = Bytes;
    type Error = Error;

    fn poll_frame(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<Result<Frame<Bytes>, Error>>> {
        let polled = match self.get_mut() {
            Self::Whole(bytes) => Poll::Ready((!bytes.is_empty()).then(|| Ok(std::mem::take(bytes)))),
            Self::Stream(stream) => {
                let polled = stream.poll(cx);
                if let Some(observer) = &stream.observer {
                    observer(match &polled {
                        Poll::Pending => Progress::Waiting,
                        Poll::Ready(Some(Err(error))) => Progress::Failed(error),
                        Poll::Ready(_) => Progress::Moved,
                    });
                }
                polled
            }
        };
        polled.map_ok(Frame::data)
    }

    fn is_end_stream(&self) -> bool {
        matches!(self, Self::Whole(bytes) if bytes.is_empty())
    }

    fn size_hint(&self) -> SizeHint {
        if let Self::Whole(bytes) = self { SizeHint::with_exact(bytes.len() as u64) } else { SizeHint::new() }
    }
}

/// The chunks of a body, whose sender may be silent for `patience` while the next is awaited.
pub fn incoming(body: Incoming, patience: Duration, name: Arc<str>) -> Items<Bytes> {
    let chunks = stream::try_unfold((body.into_data_stream(), name), move |(mut body, name)| async move {
        let next = body
            .next()
            .map(|chunk| chunk.transpose().map_err(|error| failure(format!("{name} was cut off"), &error)));
        let chunk = timeout(patience, || format!("no more of {name} came"), next).await?;
        Ok(chunk.map(|chunk| (chunk, (body, name))))
    });
    chunks.boxed()
}
