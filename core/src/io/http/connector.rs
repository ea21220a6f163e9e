//! The connections of a client, direct or through a proxy.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::future::BoxFuture;
use hyper::Uri;
use hyper::rt::{Read, ReadBufCursor, Write};
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::legacy::connect::{Connected, Connection};
use hyper_util::client::proxy::matcher::Matcher;
use hyper_util::rt::TokioIo;
use tower_service::Service;

use crate::Error;
use crate::io::dial::{Trust, dial};
use crate::io::errors::{failure, wrong};
use crate::io::place::timeout;
use crate::io::socket::Wire;

/// Whether a connection has brought a response.
#[derive(Clone, Default)]
pub struct HasServed(pub Arc<AtomicBool>);

/// Carries one of our errors through hyper.
#[derive(Debug)]
pub struct Carried(pub Error);

impl std::fmt::Display for Carried {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Carried {}

pub struct Ways {
    pub proxies: Matcher,
    pub trust: Trust,
    /// A proxy is spoken to in HTTP/1.1.
    pub proxy_trust: Trust,
    pub timeout: Duration,
}

#[derive(Clone)]
pub struct Connector(pub Arc<Ways>);

fn is_secure(uri: &Uri) -> bool {
    uri.scheme_str() == Some("https")
}

fn place(uri: &Uri) -> (&str, u16) {
    (uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(if is_secure(uri) { 443 } else { 80 }))
}

async fn open(uri: &Uri, trust: &Trust) -> Result<(Wire, bool), Error> {
    let (host, port) = place(uri);
    let wire = Box::new(dial(host, port).await?.0);
    if is_secure(uri) { trust.secure(wire, host).await } else { Ok((wire, false)) }
}

impl Ways {
    async fn connect(&self, target: &Uri) -> Result<Link, Error> {
        let Some(proxy) = self.proxies.intercept(target) else {
            return Ok(Link::new(open(target, &self.trust).await?, false));
        };
        if !matches!(proxy.uri().scheme_str(), Some("http" | "https")) {
            return Err(wrong(format!("the proxy {} must be one of HTTP or HTTPS", proxy.uri())));
        }
        let to_proxy = open(proxy.uri(), &self.proxy_trust).await?;
        if !is_secure(target) {
            return Ok(Link::new(to_proxy, true));
        }
        let mut tunnel = Tunnel::new(proxy.uri().clone(), Opened(Some(to_proxy.0)));
        if let Some(credentials) = proxy.basic_auth() {
            tunnel = tunnel.with_auth(credentials.clone());
        }
        let tunnelled = tunnel.call(target.clone()).await;
        let wire = tunnelled.map_err(|error| failure(format!("the proxy {} failed", proxy.uri()), &error))?;
        Ok(Link::new(self.trust.secure(wire.into_inner(), place(target).0).await?, false))
    }
}

impl Service<Uri> for Connector {
    type Response = Link;
    type Error = Carried;
    type Future = BoxFuture<'static, Result<Link, Carried>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), Carried>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, target: Uri) -> Self::Future {
        let ways = self.0.clone();
        Box::pin(async move {
            let (host, port) = place(&target);
            timeout(ways.timeout, || format!("no connection to {host}:{port}"), ways.connect(&target))
                .await
                .map_err(Carried)
        })
    }
}

/// Gives a tunnel the connection to its proxy.
struct Opened(Option<Wire>);

impl Service<Uri> for Opened {
    type Response = TokioIo<Wire>;
    type Error = io::Error;
    type Future = std::future::Ready<io::Result<TokioIo<Wire>>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, _: Uri) -> Self::Future {
        std::future::ready(self.0.take().map(TokioIo::new).ok_or(io::ErrorKind::NotConnected.into()))
    }
}

pub struct Link {
    io: TokioIo<Wire>,
    is_http2: bool,
    is_proxy: bool,
}

impl Link {
    fn new((wire, is_http2): (Wire, bool), is_proxy: bool) -> Self {
        Self { io: TokioIo::new(wire), is_http2, is_proxy }
    }
}

impl Connection for Link {
    fn connected(&self) -> Connected {
        let connected = Connected::new().proxy(self.is_proxy).extra(HasServed::default());
        if self.is_http2 { connected.negotiated_h2() } else { connected }
    }
}

impl Read for Link {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: ReadBufCursor) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_read(cx, buffer)
    }
}

impl Write for Link {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write(cx, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write_vectored(cx, slices)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(cx)
    }
}
