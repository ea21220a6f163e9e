//! What a server answers with.

use std::time::Duration;

use hyper::header::{CACHE_CONTROL, CONTENT_TYPE, HeaderValue};
use hyper::{HeaderMap, StatusCode};

use super::content::{Content, Kind};
use super::headers;
use crate::io::errors::{HttpRequestError, wrong};
use crate::io::pipe::{Format, Payload};
use crate::{Error, Publisher};

/// A status, headers and a body. A wrong status or header makes it a 500, which is reported.
#[derive(Clone)]
pub struct Response {
    pub(crate) status: StatusCode,
    pub(crate) headers: HeaderMap,
    pub(crate) content: Content,
    /// Present for a stream of events.
    pub(crate) heartbeat: Option<Duration>,
}

impl Response {
    /// Less than the minute after which proxies tend to drop a silent connection.
    pub(crate) const HEARTBEAT: Duration = Duration::from_secs(15);

    /// One with the status 200. The head of a stream is sent with its first element, which decides the type.
    pub fn new(body: impl Into<Content>) -> Self {
        Self { status: StatusCode::OK, headers: HeaderMap::new(), content: body.into(), heartbeat: None }
    }

    /// [`sse_with`](Self::sse_with) a heartbeat of 15 s.
    pub fn sse(events: impl Publisher<Item: Payload>) -> Self {
        Self::sse_with(events, Self::HEARTBEAT)
    }

    /// Sends each [`Event`](super::Event), text or JSON value as a server-sent event, and a comment every `heartbeat`.
    pub fn sse_with(events: impl Publisher<Item: Payload>, heartbeat: Duration) -> Self {
        Self::new(Content::stream(events, Format::Events)).of_events(heartbeat)
    }

    pub(crate) fn of_events(mut self, heartbeat: Duration) -> Self {
        self.headers.insert(CONTENT_TYPE, HeaderValue::from_static("text/event-stream"));
        self.headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
        self.heartbeat = Some(heartbeat);
        self.checked(if heartbeat.is_zero() {
            Err(wrong("sse: heartbeat must be more than 0"))
        } else {
            Ok(())
        })
    }

    /// Its status.
    pub fn status(&self) -> u16 {
        self.status.as_u16()
    }

    /// The same with another status, from 200 to 599.
    #[must_use]
    pub fn with_status(mut self, status: u16) -> Self {
        let valid = StatusCode::from_u16(status).ok().filter(|_| (200..600).contains(&status));
        let set = valid.map(|status| self.status = status);
        self.checked(
            set.ok_or_else(|| wrong(format!("the status must be from 200 to 599, but got {status}"))),
        )
    }

    /// The same with one more header.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        let added = headers::append(&mut self.headers, name, value);
        self.checked(added)
    }

    fn checked(mut self, result: Result<(), Error>) -> Self {
        if let Err(error) = result {
            self.content = Content(Kind::Failed(error));
        }
        self
    }

    /// The answer to a failure, which is reported unless it is the client's fault.
    pub(crate) fn of_error(error: Error, report: &dyn Fn(Error)) -> Self {
        if let Some(HttpRequestError { status: status @ 200..600, message }) = error.downcast_ref() {
            return Self::new(message.clone()).with_status(*status);
        }
        report(error);
        Self::new("Internal Server Error").with_status(500)
    }
}
