//! Serving the requests of each connection.

use std::convert::Infallible;
use std::future::pending;
use std::io::Cursor;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hyper::body::{Body, Incoming};
use hyper::header::{CONNECTION, CONTENT_LENGTH, HOST, HeaderValue};
use hyper::server::conn::{http1, http2};
use hyper::{Method, Version};
use hyper_util::rt::TokioIo;
use tokio::io::AsyncReadExt;
use tokio_util::sync::CancellationToken;

use super::content::Kind;
use super::outgoing::{Outgoing, Progress, Pulse, incoming};
use super::request::Received;
use super::routes::Routes;
use super::runtime::OnLoop;
use super::{Request, Response, headers};
use crate::Error;
use crate::io::errors::HttpRequestError;
use crate::io::inbound::{Inbound, OVER, Origin};
use crate::io::listener::{Arrival, ListenOptions, Report, Server, listen};
use crate::io::place::race;
use crate::io::socket::{Control, Wire, hang_up};
use crate::io::tls;
use crate::reactor::{Loop, Need};

const TOO_SLOW: &[u8] = b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";
/// How long a connection that is over the limit gets to ask, and be told so.
const BRIEFLY: Duration = Duration::from_secs(1);
/// hyper adds this to the time, so it must not be huge.
const LONGEST_WAIT: Duration = Duration::from_secs(1 << 30);

pub type Answer = BoxFuture<'static, Result<Response, Error>>;

struct Site {
    routes: Routes,
    handle: Box<dyn Fn(Request) -> Answer + Send + Sync>,
    report: Report,
    options: ListenOptions,
}

/// One connection. Each request that is being served has a count on it.
struct Visit {
    site: Arc<Site>,
    peer: SocketAddr,
    place: Loop,
    control: Control,
    closing: CancellationToken,
    is_over_limit: bool,
    has_asked: AtomicBool,
    /// A response may still be on its way long after the system has taken it.
    has_sent_much: AtomicBool,
    /// Ends the requests of HTTP/2, which are tasks of their own.
    gone: CancellationToken,
}

/// Serves each request with what `handle` gives for it. Dropping that future means that the client has gone.
pub fn serve(
    routes: Routes,
    options: ListenOptions,
    handle: impl Fn(Request) -> Answer + Send + Sync + 'static,
) -> Result<Server, Error> {
    let site = Arc::new(Site {
        routes,
        handle: Box::new(handle),
        report: options.reporter(),
        options: options.clone(),
    });
    listen(&options, tls::HTTP, move |Arrival { wire, control, peer, place, is_over_limit, closing }| {
        let (has_asked, has_sent_much, gone) = Default::default();
        Arc::new(Visit {
            site: site.clone(),
            peer,
            place,
            control,
            closing,
            is_over_limit,
            has_asked,
            has_sent_much,
            gone,
        })
        .http1(wire)
    })
}

struct Service(Arc<Visit>);

impl hyper::service::Service<hyper::Request<Incoming>> for Service {
    type Response = hyper::Response<Outgoing>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn call(&self, request: hyper::Request<Incoming>) -> Self::Future {
        let (visit, (mut head, body)) = (self.0.clone(), request.into_parts());
        let Site { routes, handle, options, .. } = &*visit.site;
        let (version, is_head) = (head.version, head.method == Method::HEAD);
        if version == Version::HTTP_2 {
            visit.has_asked.store(true, Relaxed);
            headers::join_cookies(&mut head.headers);
            if let Some(Ok(host)) = head.uri.authority().map(|host| HeaderValue::try_from(host.as_str())) {
                head.headers.entry(HOST).or_insert(host);
            }
        }
        let body = (!body.is_end_stream()).then(|| {
            let (length, name) = (body.size_hint().exact(), "the body of the request".into());
            Inbound::new(
                Origin::Request,
                incoming(body, options.body_timeout, name),
                options.max_body_size,
                length,
            )
        });
        // The connection cannot go on while somebody may still read the body.
        let expiry = scopeguard::guard(body.clone(), |body| {
            body.inspect(|body| body.expire(OVER));
        });
        let route = routes.find(&head.method, head.uri.path());
        let request =
            Request(Arc::new(Received { head, route, peer: visit.peer, body, promised: OnceLock::new() }));
        let answer = if visit.is_over_limit {
            let mut refusal = Response::new("The server has too many connections").with_status(503);
            refusal.headers.insert(CONNECTION, HeaderValue::from_static("close"));
            std::future::ready(Ok(refusal)).boxed()
        } else {
            handle(request.clone())
        };
        Box::pin(async move {
            let mut answer = answer.await;
            loop {
                let response = answer.unwrap_or_else(|error| Response::of_error(error, &*visit.site.report));
                match visit.prepare(response, version, is_head).await {
                    Ok(mut response) => {
                        request.keep_promise(response.headers_mut());
                        if let Outgoing::Stream(stream) = response.body_mut() {
                            stream.kept = Some(Box::new(expiry));
                        }
                        return Ok(response);
                    }
                    Err(error) => answer = Err(error),
                }
            }
        })
    }
}

impl Visit {
    async fn prepare(
        self: &Arc<Self>,
        response: Response,
        version: Version,
        is_head: bool,
    ) -> Result<hyper::Response<Outgoing>, Error> {
        let Response { status, mut headers, content, heartbeat } = response;
        let told =
            (is_head && matches!(content.0, Kind::Empty)).then(|| headers.remove(CONTENT_LENGTH)).flatten();
        let mut body = Outgoing::new(content, &mut headers, heartbeat.is_some()).await?;
        headers.extend(told.map(|length| (CONTENT_LENGTH, length)));
        if let Outgoing::Stream(stream) = &mut body {
            stream.pulse = heartbeat.map(|period| Pulse {
                place: self.place.clone(),
                period,
                next: self.place.sleep(period),
                closing: self.closing.clone().cancelled_owned().boxed(),
            });
            let visit = self.clone();
            stream.observer = Some(Arc::new(move |progress| {
                let Progress::Failed(error) = progress else { return };
                // In HTTP/1.0, a close is the end of a body.
                if version == Version::HTTP_10 {
                    visit.control.reset_at_close();
                    visit.gone.cancel();
                }
                if !error.is::<HttpRequestError>() {
                    (visit.site.report)(error.clone());
                }
            }));
        }
        // hyper leaves the body out of the answer to HEAD only in HTTP/1.
        if is_head && version == Version::HTTP_2 {
            headers.extend(
                body.size_hint()
                    .exact()
                    .filter(|length| *length > 0)
                    .map(|length| (CONTENT_LENGTH, length.into())),
            );
            body = Outgoing::Whole(Bytes::new());
        }
        if version == Version::HTTP_2 {
            let is_long = body.size_hint().exact().is_none_or(|length| length > crate::io::CHUNK as u64);
            self.has_sent_much.fetch_or(is_long, Relaxed);
            if let Outgoing::Whole(bytes) = &mut body {
                *bytes = Bytes::from_owner(Unsent { bytes: std::mem::take(bytes), _visit: self.clone() });
            }
        }
        let mut response = hyper::Response::new(body);
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        Ok(response)
    }

    fn patience(&self) -> Duration {
        self.site.options.header_timeout.min(if self.is_over_limit { BRIEFLY } else { LONGEST_WAIT })
    }

    async fn http1(self: Arc<Self>, wire: Wire) {
        let most = self.site.options.max_header_size;
        let mut connection = http1::Builder::new()
            .timer(OnLoop(self.place.clone()))
            .header_read_timeout(self.patience())
            .max_header_size(most)
            .max_buf_size(most.max(2 * crate::io::CHUNK))
            .serve_connection(TokioIo::new(wire), Service(self.clone()));
        let serving = async {
            match race((&mut connection).map(Some), self.closing.cancelled().map(|()| None)).await {
                Some(outcome) => outcome,
                None => {
                    Pin::new(&mut connection).graceful_shutdown();
                    (&mut connection).await
                }
            }
        };
        // hyper does not see a client leave while a body is unread.
        let Some(outcome) = race(serving.map(Some), self.control.until(Need::End).map(|()| None)).await
        else {
            return;
        };
        let http1::Parts { io, read_buf, .. } = connection.into_parts();
        match outcome {
            _ if self.gone.is_cancelled() => {}
            Err(error) if error.is_parse_version_h2() => {
                let (input, output) = tokio::io::split(io.into_inner());
                Box::pin(self.http2(Box::new(tokio::io::join(Cursor::new(read_buf).chain(input), output))))
                    .await;
            }
            Err(error) if error.is_timeout() && !read_buf.is_empty() => {
                hang_up(io.into_inner(), TOO_SLOW, usize::MAX)
            }
            Err(error) if !error.is_parse() => {}
            _ => hang_up(io.into_inner(), b"", usize::MAX),
        }
    }

    async fn http2(self: Arc<Self>, wire: Wire) {
        let _ending = self.gone.clone().drop_guard();
        let connection = http2::Builder::new(Streams(self.place.clone(), self.gone.clone()))
            .timer(OnLoop(self.place.clone()))
            .max_header_list_size(self.site.options.max_header_size.try_into().unwrap_or(u32::MAX))
            .max_send_buf_size(2 * crate::io::CHUNK)
            .serve_connection(TokioIo::new(wire), Service(self.clone()));
        let (mut connection, own) = (pin!(connection), Arc::strong_count(&self));
        let idling = async |period| loop {
            self.place.sleep(period).await;
            if !self.has_asked.swap(false, Relaxed) && Arc::strong_count(&self) <= own {
                break;
            }
        };
        let leaving = async {
            let refusing =
                async { if self.is_over_limit { self.place.sleep(BRIEFLY).await } else { pending().await } };
            race(self.closing.cancelled(), race(idling(self.patience()), refusing)).await;
        };
        if race(connection.as_mut().map(|_| false), leaving.map(|()| true)).await {
            connection.as_mut().graceful_shutdown();
            // A client that does not answer the farewell is waited for only if it may still be reading.
            let parting = async {
                idling(BRIEFLY).await;
                if self.has_sent_much.load(Relaxed) {
                    idling(self.patience()).await;
                }
            };
            race(connection.map(drop), parting).await;
        }
    }
}

/// A whole body of HTTP/2. Its request counts as being served until it has been written.
struct Unsent {
    bytes: Bytes,
    _visit: Arc<Visit>,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Runs the requests of one connection of HTTP/2, until that has gone.
#[derive(Clone)]
struct Streams(Loop, CancellationToken);

impl<F: Future + Send + 'static> hyper::rt::Executor<F> for Streams {
    fn execute(&self, future: F) {
        self.0.spawn(race(future.map(drop), self.1.clone().cancelled_owned()));
    }
}
