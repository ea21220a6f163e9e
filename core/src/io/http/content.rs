//! A body that is to be sent.

use std::sync::Arc;

use bytes::Bytes;
use serde::Serialize;

use crate::io::errors::{misuse, wrong};
use crate::io::pipe::{Format, Payload, Piece, Pipe};
use crate::sync::Mutex;
use crate::{Error, Flux, Fused, Publisher};

/// A value that is sent as JSON.
#[derive(Clone, Debug)]
pub struct Json<T>(pub T);

impl<T: Serialize + Send + 'static> Payload for Json<T> {
    fn with_piece<R>(&self, take: impl FnOnce(Piece) -> Result<R, Error>) -> Result<R, Error> {
        take(Piece::Json(&serde_json::to_string(&self.0)?))
    }
}

/// The body of a request or a response: `()`, text, bytes or [`Json`], or a [`Flux`] of those.
#[derive(Clone, Default)]
pub struct Content(pub(crate) Kind);

#[derive(Clone, Default)]
pub enum Kind {
    #[default]
    Empty,
    /// With its type.
    Whole(Bytes, &'static str),
    Stream(Arc<dyn Fn() -> Pipe + Send + Sync>),
    /// It could not be made.
    Failed(Error),
}

impl Content {
    pub(crate) fn stream(publisher: impl Publisher<Item: Payload>, format: Format) -> Self {
        let publisher = Mutex::new(publisher);
        Self(Kind::Stream(Arc::new(move || {
            let publisher = publisher.lock().clone();
            Pipe::of(publisher, format)
        })))
    }

    /// One that is sent once.
    pub(crate) fn piped(pipe: Pipe) -> Self {
        let pipe = Mutex::new(Some(pipe));
        let spent =
            || Pipe::of(Flux::<Bytes>::error(misuse("a streamed body cannot be sent again")), Format::Plain);
        Self(Kind::Stream(Arc::new(move || pipe.lock().take().unwrap_or_else(spent))))
    }

    pub(crate) fn of(piece: &Piece) -> Result<Self, Error> {
        let bytes = match piece {
            Piece::Bytes(bytes) => Bytes::copy_from_slice(bytes),
            Piece::Text(text) | Piece::Json(text) => Bytes::copy_from_slice(text.as_bytes()),
            Piece::Event(_) => return Err(wrong("events can be sent only by Response.sse")),
        };
        Ok(Self(Kind::Whole(bytes, piece.content_type(true))))
    }
}

impl<P: Payload> From<P> for Content {
    fn from(payload: P) -> Self {
        payload.with_piece(|piece| Self::of(&piece)).unwrap_or_else(|error| Self(Kind::Failed(error)))
    }
}

impl From<()> for Content {
    fn from((): ()) -> Self {
        Self::default()
    }
}

impl<P: Payload, K: Fused<P>> From<Flux<P, K>> for Content {
    fn from(flux: Flux<P, K>) -> Self {
        Self::stream(flux, Format::Plain)
    }
}
