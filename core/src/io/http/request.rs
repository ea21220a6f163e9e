//! A request that a server has received.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use hyper::HeaderMap;
use hyper::http::request::Parts;
use serde::de::DeserializeOwned;

use super::routes::Found;
use super::{Response, headers};
use crate::io::flux;
use crate::io::inbound::Inbound;
use crate::io::text::{self, LineOptions};
use crate::{Error, Flux, Mono};

/// What a handler is given. Clones are handles to the same.
#[derive(Clone)]
pub struct Request(pub(crate) Arc<Received>);

pub struct Received {
    pub head: Parts,
    pub route: Result<Found, Box<Response>>,
    pub peer: SocketAddr,
    /// Absent if it is empty.
    pub body: Option<Inbound>,
    /// The headers of CORS, which its response gets even if that is an error's.
    pub promised: OnceLock<HeaderMap>,
}

pub fn query_pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    url::form_urlencoded::parse(query.as_bytes()).into_owned()
}

impl Request {
    /// Such as `GET`.
    pub fn method(&self) -> &str {
        self.0.head.method.as_str()
    }

    /// As it was sent, without the query.
    pub fn path(&self) -> &str {
        self.0.head.uri.path()
    }

    /// A parameter of the route, decoded. It is empty if the route has none of that name.
    pub fn param(&self, name: &str) -> &str {
        let mut params = self.0.route.iter().flat_map(|found| &found.params);
        params.find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    /// The first value of a parameter of the query, decoded.
    pub fn query(&self, name: &str) -> Option<String> {
        query_pairs(self.raw_query()).find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// The query as it was sent, without the `?`.
    pub fn raw_query(&self) -> &str {
        self.0.head.uri.query().unwrap_or_default()
    }

    /// The address of the client.
    pub fn remote_address(&self) -> SocketAddr {
        self.0.peer
    }

    /// All of its headers.
    pub fn headers(&self) -> &HeaderMap {
        &self.0.head.headers
    }

    /// Adds the promised headers that the response lacks. `vary` is a list, which they join.
    pub(super) fn keep_promise(&self, headers: &mut HeaderMap) {
        for (name, value) in self.0.promised.get().into_iter().flatten() {
            if name == hyper::header::VARY || !headers.contains_key(name) {
                _ = headers.try_append(name, value.clone());
            }
        }
    }

    pub(crate) fn input(&self) -> Inbound {
        self.0.body.clone().unwrap_or_else(|| Inbound::of(crate::io::inbound::Origin::Request, Bytes::new()))
    }
}

/// Gives a type that has `headers` and `input` the ways to read them.
macro_rules! readers {
    ($type:ty) => {
        impl $type {
            /// The first value of a header, if that is UTF-8.
            pub fn header(&self, name: &str) -> Option<&str> {
                str::from_utf8(self.headers().get(name)?.as_bytes()).ok()
            }

            /// The body as it comes. It can be subscribed to once.
            pub fn body(&self) -> Flux<Bytes> {
                let input = self.input();
                flux(move || input.chunks())
            }

            /// The lines of the body as they come.
            pub fn lines(&self) -> Flux<String> {
                self.lines_with(LineOptions::default())
            }

            /// Like [`lines`](Self::lines), with options.
            pub fn lines_with(&self, options: LineOptions) -> Flux<String> {
                let this = self.clone();
                text::lines(move || this.input().lines(options.clone(), headers::content_type(this.headers())))
            }

            /// The whole body, which is then kept. One that is over `max_body_size` fails it.
            pub fn bytes(&self) -> Mono<Bytes> {
                self.collected(|_, bytes| Ok(bytes))
            }

            /// The whole body as text, in the character set of its type or else UTF-8.
            pub fn text(&self) -> Mono<String> {
                self.collected(Self::decoded)
            }

            /// The whole body as JSON.
            pub fn json<T: DeserializeOwned + Send + 'static>(&self) -> Mono<T> {
                self.collected(|this, bytes| this.input().origin().parse(&this.decoded(bytes)?))
            }

            fn decoded(&self, bytes: Bytes) -> Result<String, Error> {
                self.input().origin().decode(&bytes, headers::content_type(self.headers()))
            }

            fn collected<T: Send + 'static>(&self, convert: fn(&Self, Bytes) -> Result<T, Error>) -> Mono<T> {
                let this = self.clone();
                Mono::from_async(move || {
                    let (this, input) = (this.clone(), this.input());
                    async move { convert(&this, input.clone().whole().await.inspect(|whole| input.keep(whole))?) }
                })
            }
        }
    };
}
readers!(Request);
readers!(super::ClientResponse);
