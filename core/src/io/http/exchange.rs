//! A client's request, and the response that it gets.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use hyper::{HeaderMap, Method, StatusCode};
use url::Url;

use super::content::{Content, Kind};
use super::headers;
use crate::io::inbound::Inbound;

/// What [`HttpClient::send`](super::HttpClient::send) sends. A wrong method, URL or header fails that.
#[derive(Clone)]
#[must_use = "nothing is sent until a client has it"]
pub struct ClientRequest {
    pub(crate) method: String,
    pub(crate) url: String,
    pub(crate) query: Vec<(String, String)>,
    pub(crate) headers: HeaderMap,
    pub(crate) content: Content,
    pub(crate) timeout: Option<Duration>,
    pub(crate) any_status: bool,
    pub(crate) follow_redirects: bool,
    /// Its response may be silent for any time.
    pub(crate) is_endless: bool,
}

impl ClientRequest {
    /// One with no body.
    pub fn new(method: impl Into<String>, url: impl Into<String>) -> Self {
        let (query, headers, content, timeout, any_status, is_endless) = Default::default();
        Self {
            method: method.into(),
            url: url.into(),
            query,
            headers,
            content,
            timeout,
            any_status,
            follow_redirects: true,
            is_endless,
        }
    }

    /// Adds a header.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        if let Err(error) = headers::append(&mut self.headers, name, value) {
            self.content = Content(Kind::Failed(error));
        }
        self
    }

    /// Adds a parameter to the query, encoded.
    pub fn query(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.query.push((name.into(), value.into()));
        self
    }

    /// Sets the body.
    pub fn body(mut self, body: impl Into<Content>) -> Self {
        if !matches!(self.content.0, Kind::Failed(_)) {
            self.content = body.into();
        }
        self
    }

    /// In place of the [client's](super::ClientOptions::timeout).
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Whether a status from 400 on is a response like any other, and not an [`HttpStatusError`].
    pub fn any_status(self, any_status: bool) -> Self {
        Self { any_status, ..self }
    }

    /// Whether redirects are followed, as they are by default.
    pub fn follow_redirects(self, follow_redirects: bool) -> Self {
        Self { follow_redirects, ..self }
    }
}

/// The head of a response, and its body, which may still be on its way. Clones are handles to the same.
#[derive(Clone)]
pub struct ClientResponse(pub(super) Arc<Answered>);

pub(super) struct Answered {
    pub method: Method,
    pub url: Url,
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Inbound,
}

/// A request for a message. Its query is left out, since that may hold a secret.
pub(super) fn describe(method: &Method, url: &Url) -> String {
    format!("{method} {}", &url[..url::Position::AfterPath])
}

impl ClientResponse {
    /// Its status.
    pub fn status(&self) -> u16 {
        self.0.status.as_u16()
    }

    /// Where it came from, after any redirects.
    pub fn url(&self) -> &str {
        self.0.url.as_str()
    }

    /// All of its headers.
    pub fn headers(&self) -> &HeaderMap {
        &self.0.headers
    }

    pub(crate) fn input(&self) -> Inbound {
        self.0.body.clone()
    }
}

impl fmt::Debug for ClientResponse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} gave {}", describe(&self.0.method, &self.0.url), self.0.status)
    }
}

/// The status of a response was 400 or more.
#[derive(Debug)]
pub struct HttpStatusError {
    /// That response, whose body can be read.
    pub response: ClientResponse,
}

impl fmt::Display for HttpStatusError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.response)
    }
}

impl std::error::Error for HttpStatusError {}
