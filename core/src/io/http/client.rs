//! Sending requests: the pool, redirects and timeouts.

use std::error::Error as _;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use async_compression::tokio::bufread::GzipDecoder;
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use hyper::HeaderMap;
use hyper::body::{Body, Incoming};
use hyper::header::{self, HeaderValue};
use hyper_util::client::legacy::{self, Client};
use hyper_util::client::proxy::matcher::Matcher;
use tokio_util::io::{ReaderStream, StreamReader};

use super::connector::{Carried, Connector, HasServed, Ways};
use super::content::Content;
use super::exchange::{Answered, ClientRequest, ClientResponse, HttpStatusError};
use super::hop::{Hop, Upload};
use super::outgoing::{Outgoing, incoming};
use super::runtime::OnLoop;
use super::{Event, EventOptions, headers};
use crate::io::dial::{CONNECT_TIMEOUT, Trust};
use crate::io::errors::{failure, misuse, wrong};
use crate::io::inbound::{Inbound, Origin, Unclaimed};
use crate::io::place::{here, race};
use crate::io::{CHUNK, Items, flux, tls};
use crate::sync::Mutex;
use crate::{Error, Flux, Mono, Problem, ProblemKind};

const MOST_REDIRECTS: usize = 20;
/// How long a connection waits in the pool.
const IDLE_LIFE: Duration = Duration::from_secs(60);

/// The options of [`HttpClient::new_with`].
#[derive(Clone, Debug)]
pub struct ClientOptions {
    /// For every request that has none of that name.
    pub headers: Vec<(String, String)>,
    /// How long the server may be silent, before its response or in the body of that. The default is 30 s.
    pub timeout: Duration,
    /// For the name, the connection and the handshake together. The default is 10 s.
    pub connect_timeout: Duration,
    /// A PEM file of the authorities to trust, in place of the system's.
    pub ca: Option<PathBuf>,
    /// The URL of a proxy, or nothing but `""` for none. By default `HTTP_PROXY` and its kin say.
    pub proxy: Option<String>,
    /// The most bytes of a body that are collected, 256 MiB by default. Streaming it has no limit.
    pub max_body_size: usize,
}

impl Default for ClientOptions {
    fn default() -> Self {
        let (timeout, connect_timeout) = (Duration::from_secs(30), CONNECT_TIMEOUT);
        Self {
            headers: Vec::new(),
            timeout,
            connect_timeout,
            ca: None,
            proxy: None,
            max_body_size: 256 << 20,
        }
    }
}

/// Sends requests over a pool of connections. Clones share that.
#[derive(Clone)]
pub struct HttpClient(Arc<Shared>);

struct Shared {
    options: ClientOptions,
    headers: HeaderMap,
    ways: Arc<Ways>,
    pool: OnceLock<Client<Connector, Outgoing>>,
    unclaimed: Unclaimed,
}

impl Default for HttpClient {
    fn default() -> Self {
        Self::new()
    }
}

macro_rules! methods {
    ($($name:ident $method:literal $($body:ident)?),*) => {$(
        #[doc = concat!("[Sends](Self::send) a `", $method, "`.")]
        pub fn $name(&self, url: impl Into<String> $(, $body: impl Into<Content>)?) -> Mono<ClientResponse> {
            self.send(ClientRequest::new($method, url)$(.body($body))?)
        }
    )*};
}

impl HttpClient {
    /// One with the default options.
    pub fn new() -> Self {
        Self::new_with(ClientOptions::default()).expect("the defaults are valid")
    }

    /// Fails for a wrong header or proxy.
    pub fn new_with(options: ClientOptions) -> Result<Self, Error> {
        let mut headers = HeaderMap::new();
        options.headers.iter().try_for_each(|(name, value)| headers::append(&mut headers, name, value))?;
        let agent = HeaderValue::from_static(concat!("crossflux/", env!("CARGO_PKG_VERSION")));
        headers.entry(header::USER_AGENT).or_insert(agent);
        let proxies = match &options.proxy {
            Some(proxy) => Matcher::builder()
                .all(proxy)
                .build_strict()
                .map_err(|_| wrong("proxy must be the URL of one"))?,
            None => Matcher::from_env(),
        };
        let [trust, proxy_trust] =
            [tls::HTTP, &[]].map(|protocols| Trust::new(options.ca.clone(), protocols));
        let ways = Arc::new(Ways { proxies, trust, proxy_trust, timeout: options.connect_timeout });
        Ok(Self(Arc::new(Shared {
            options,
            headers,
            ways,
            pool: OnceLock::new(),
            unclaimed: Unclaimed::default(),
        })))
    }

    /// Sends the request anew for each subscription. A status from 400 on fails it with an [`HttpStatusError`].
    pub fn send(&self, request: ClientRequest) -> Mono<ClientResponse> {
        let client = self.clone();
        Mono::from_async(move || client.clone().exchange(request.clone()))
    }

    methods!(get "GET", head "HEAD", delete "DELETE", post "POST" body, put "PUT" body, patch "PATCH" body);

    /// The server-sent events at a URL. When their stream ends or breaks it connects again, until it gets a 204.
    pub fn sse(&self, url: impl Into<String>) -> Flux<Event> {
        self.sse_with(ClientRequest::new("GET", url), EventOptions::default())
    }

    /// Like [`sse`](Self::sse), for any request.
    pub fn sse_with(&self, request: ClientRequest, options: EventOptions) -> Flux<Event> {
        let client = self.clone();
        flux(move || client.events(request.clone(), options.clone())).concat_map_iterable(|events| events)
    }

    pub(crate) async fn exchange(self, request: ClientRequest) -> Result<ClientResponse, Error> {
        let patience = request.timeout.unwrap_or(self.0.options.timeout);
        let mut hop = Hop::first(&request, &self.0.headers)?;
        for _ in 0..=MOST_REDIRECTS {
            let response = self.attempt(&hop, patience).await?;
            let response = self
                .receive(&hop, response, if request.is_endless { Duration::MAX } else { patience })
                .await?;
            if response.status() >= 400 && !request.any_status {
                return Err(HttpStatusError { response }.into());
            }
            if !request.follow_redirects || !hop.follow(&response)? {
                return Ok(response);
            }
        }
        Err(misuse(format!("{} is past the limit of {MOST_REDIRECTS} redirects", hop.name())))
    }

    fn pool(&self) -> io::Result<&Client<Connector, Outgoing>> {
        let place = OnLoop(here()?);
        Ok(self.0.pool.get_or_init(|| {
            let mut builder = Client::builder(place.clone());
            builder
                .timer(place.clone())
                .pool_timer(place)
                .pool_idle_timeout(IDLE_LIFE)
                .http1_max_buf_size(2 * CHUNK);
            // Streams that nobody reads must not use up the window of those beside them.
            builder.http2_initial_stream_window_size(1 << 20).http2_initial_connection_window_size(1 << 30);
            builder.build(Connector(self.0.ways.clone()))
        }))
    }

    /// Gets the head of the response. A server may close an idle connection at any time, so what is safe to repeat is
    /// sent again if one from the pool fails.
    async fn attempt(&self, hop: &Hop, patience: Duration) -> Result<hyper::Response<Incoming>, Error> {
        loop {
            let upload = Arc::new(Mutex::new(Upload { moved: Some(Instant::now()), error: None }));
            let sending = self.pool()?.request(hop.build(&self.0.ways.proxies, &upload).await?);
            upload.lock().moved = Some(Instant::now());
            let error = match race(async { Ok(sending.await) }, silence(&upload, patience, hop)).await? {
                Ok(response) => {
                    response.extensions().get::<HasServed>().inspect(|served| served.0.store(true, Relaxed));
                    return Ok(response);
                }
                Err(error) => error,
            };
            let carried =
                error.source().and_then(|cause| cause.downcast_ref::<Carried>()).map(|own| own.0.clone());
            if let Some(own) = upload.lock().error.take().or(carried) {
                return Err(own);
            }
            if !(is_stale(&error) && hop.method.is_idempotent() && !hop.is_streamed()) {
                return Err(failure(format!("{} failed", hop.name()), &error));
            }
        }
    }

    async fn receive(
        &self,
        hop: &Hop,
        response: hyper::Response<Incoming>,
        patience: Duration,
    ) -> Result<ClientResponse, Error> {
        let ((mut head, body), name) =
            (response.into_parts(), Arc::<str>::from(format!("the response to {}", hop.name())));
        let mut length = body.size_hint().exact();
        let mut chunks = incoming(body, patience, name.clone());
        let coding = head.headers.get(header::CONTENT_ENCODING).map(HeaderValue::as_bytes);
        if length != Some(0) && coding.is_some_and(|coding| coding.eq_ignore_ascii_case(b"gzip")) {
            head.headers.remove(header::CONTENT_ENCODING);
            head.headers.remove(header::CONTENT_LENGTH);
            (chunks, length) = (gunzip(chunks, name), None);
        }
        let limit = self.0.options.max_body_size;
        let mut body = Inbound::new(Origin::Response, chunks, limit, length);
        if length.is_some_and(|length| length <= CHUNK.min(limit) as u64) {
            body = Inbound::of(Origin::Response, body.whole().await?);
        } else {
            self.0.unclaimed.watch(&body, &here()?, patience.min(IDLE_LIFE));
        }
        let (method, url) = (hop.method.clone(), hop.url.clone());
        Ok(ClientResponse(Arc::new(Answered {
            method,
            url,
            status: head.status,
            headers: head.headers,
            body,
        })))
    }
}

fn is_stale(error: &legacy::Error) -> bool {
    let mut extras = hyper::http::Extensions::new();
    error.connect_info().inspect(|connected| connected.get_extras(&mut extras));
    let is_garbled =
        error.source().and_then(|cause| cause.downcast_ref()).is_some_and(hyper::Error::is_parse);
    // The mark is taken, so that one connection is the cause of one more try at most.
    !is_garbled && extras.get::<HasServed>().is_some_and(|served| served.0.swap(false, Relaxed))
}

fn gunzip(chunks: Items<Bytes>, name: Arc<str>) -> Items<Bytes> {
    let mut decoder =
        GzipDecoder::new(StreamReader::new(chunks.map_err(|error| io::Error::other(Carried(error)))));
    decoder.multiple_members(true);
    let explain = move |error: io::Error| match error.downcast::<Carried>() {
        Ok(Carried(own)) => own,
        Err(error) => failure(format!("{name} is not valid gzip"), &error),
    };
    ReaderStream::with_capacity(decoder, CHUNK).map_err(explain).boxed()
}

async fn silence<T>(upload: &Mutex<Upload>, patience: Duration, hop: &Hop) -> Result<T, Error> {
    loop {
        let silent = upload.lock().moved.map_or(Duration::ZERO, |moved| moved.elapsed());
        let Some(left) = patience.checked_sub(silent).filter(|left| !left.is_zero()) else {
            return Err(Problem::new(
                ProblemKind::Timeout,
                format!("no response to {} within {patience:?}", hop.name()),
            )
            .into());
        };
        here()?.sleep(left).await;
    }
}
