//! What servers share: accepting connections, spreading them over the loops, and closing.

use std::fmt;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use mio::net::TcpListener;
use socket2::{Domain, Type};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::dial::resolve;
use super::errors::{failure, wrong};
use super::place::{breathe, race, runtime, timeout};
use super::socket::{Control, Socket, Wire};
use super::tls;
use crate::reactor::{Loop, Need, Registration};
use crate::{Error, Mono};

pub const CLOSE_TIMEOUT: Duration = Duration::from_secs(30);
/// The system caps it, on Linux at `net.core.somaxconn`.
const BACKLOG: i32 = 65_535;
/// How many connections beyond the limit may be in the course of being told so.
const MOST_REFUSED: usize = 256;
/// How long accepting pauses when descriptors have run out.
const PAUSE: Duration = Duration::from_millis(50);

pub type Report = Arc<dyn Fn(Error) + Send + Sync>;

/// Where a server listens, and its limits. A port alone converts to this.
#[derive(Clone)]
pub struct ListenOptions {
    /// A name or an address. The default is `127.0.0.1`, which other machines cannot reach.
    pub host: String,
    /// With 0, the default, the system picks one.
    pub port: u16,
    /// For TLS, a PEM file of the certificate and its chain.
    pub cert: Option<PathBuf>,
    /// A PEM file of its key, unless that is in the same.
    pub key: Option<PathBuf>,
    /// The most loops to use. By default there is one for each core.
    pub loops: Option<usize>,
    /// Beyond this many, 65,536 by default, a connection gets a 503 or is closed.
    pub max_connections: usize,
    /// How long a handshake, the head of a request or the wait for the next may take. The default is 30 s.
    pub header_timeout: Duration,
    /// How long a client may pause in a body that is being read. The default is 60 s.
    pub body_timeout: Duration,
    /// A head of more bytes, 64 KiB by default, gets a 431.
    pub max_header_size: usize,
    /// Collecting a body of more bytes, 64 MiB by default, gives a 413. Streaming it has no limit.
    pub max_body_size: usize,
    /// Takes the errors of handlers. By default they go where errors go that nobody handles.
    pub on_error: Option<Report>,
}

impl Default for ListenOptions {
    fn default() -> Self {
        Self {
            host: "127.0.0.1".into(),
            port: 0,
            cert: None,
            key: None,
            loops: None,
            max_connections: 65_536,
            header_timeout: Duration::from_secs(30),
            body_timeout: Duration::from_secs(60),
            max_header_size: 64 << 10,
            max_body_size: 64 << 20,
            on_error: None,
        }
    }
}

impl From<u16> for ListenOptions {
    fn from(port: u16) -> Self {
        Self { port, ..Self::default() }
    }
}

impl ListenOptions {
    pub(super) fn reporter(&self) -> Report {
        self.on_error.clone().unwrap_or_else(|| Arc::new(crate::flux::report_uncaught))
    }
}

/// A server that is listening. Dropping it does not close it.
#[derive(Clone)]
pub struct Server {
    address: SocketAddr,
    first_loop: Loop,
    closing: CancellationToken,
    aborted: CancellationToken,
    pub(crate) done: CancellationToken,
}

impl Server {
    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// [`close_with`](Self::close_with) a timeout of 30 s.
    pub fn close(&self) -> Mono<()> {
        self.close_with(CLOSE_TIMEOUT)
    }

    /// Stops listening now, and cancels what is still being served after `timeout`. It gives [`closed`](Self::closed).
    pub fn close_with(&self, timeout: Duration) -> Mono<()> {
        self.closing.cancel();
        let (expiry, Self { aborted, done, .. }) = (self.first_loop.sleep(timeout), self.clone());
        self.first_loop.spawn(async move { race(done.cancelled(), expiry.map(|()| aborted.cancel())).await });
        self.closed()
    }

    /// Completes when it has been closed, and has nothing left to serve.
    pub fn closed(&self) -> Mono<()> {
        let done = self.done.clone();
        Mono::from_async(move || done.clone().cancelled_owned().map(Ok)).then()
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Server").field(&self.address).finish()
    }
}

/// A connection to be served.
pub struct Arrival {
    pub wire: Wire,
    pub control: Control,
    pub peer: SocketAddr,
    pub place: Loop,
    pub is_over_limit: bool,
    pub closing: CancellationToken,
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(TcpListener::from_std(socket.into()))
}

/// Listens, and has `serve` deal with each connection on that one's loop.
pub fn listen<F: Future<Output = ()> + Send + 'static>(
    options: &ListenOptions,
    protocols: &[&str],
    serve: impl Fn(Arrival) -> F + Send + Sync + 'static,
) -> Result<Server, Error> {
    let ListenOptions { host, port, max_connections, header_timeout, .. } = options.clone();
    let tls = match (&options.cert, &options.key) {
        (None, Some(_)) => return Err(wrong("listen: key needs cert")),
        (cert, key) => cert
            .as_ref()
            .map(|cert| tls::acceptor(cert, key.as_ref().unwrap_or(cert), protocols))
            .transpose()?,
    };
    let mut addresses = resolve(&host, port)?;
    // More clients can reach `localhost` by IPv4.
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let failing = |error: io::Error| failure(format!("cannot listen on {host}:{port}"), &error);
    let mut listener =
        bind(*addresses.first().ok_or_else(|| wrong(format!("{host} has no address")))?).map_err(failing)?;
    let loops = runtime().serving_loops(options.loops.unwrap_or(usize::MAX)).map_err(failing)?;
    let registration = Registration::new(loops[0].clone(), &mut listener).map_err(failing)?;
    let (closing, aborted, done) = Default::default();
    let server =
        Server { address: listener.local_addr()?, first_loop: loops[0].clone(), closing, aborted, done };

    // Each connection has a count on this, and the last to let go ends the server.
    let ending = Arc::new(server.done.clone().drop_guard());
    let shared = Arc::new((serve, tls, ending.clone()));
    let Server { closing, aborted, .. } = server.clone();
    let accepting = async move {
        for place in loops.iter().cycle() {
            let accept = |cx: &mut std::task::Context| {
                registration.poll_call(Need::Read, cx, || listener.accept(), |_| false)
            };
            let (stream, peer) = match poll_fn(accept).await {
                Ok(accepted) => accepted,
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
                Err(_) => {
                    place.sleep(PAUSE).await;
                    continue;
                }
            };
            let open = Arc::strong_count(&shared) - 1;
            if let (true, Ok(socket)) =
                (open < max_connections.saturating_add(MOST_REFUSED), Socket::new(place.clone(), stream))
            {
                let (shared, closing, aborted) =
                    (shared.clone(), closing.child_token(), aborted.child_token());
                let (control, own_loop) = (socket.control(), place.clone());
                place.spawn(async move {
                    let shaken =
                        race(shake(socket, &shared.1, header_timeout), closing.cancelled().map(|()| None));
                    let Some(wire) = shaken.await else { return };
                    let is_over_limit = open >= max_connections;
                    let serving = shared.0(Arrival {
                        wire,
                        control: control.clone(),
                        peer,
                        place: own_loop,
                        is_over_limit,
                        closing,
                    });
                    race(serving, aborted.cancelled().map(|()| control.reset_at_close())).await;
                });
            }
            if open.is_multiple_of(16) {
                breathe().await;
            }
        }
    };
    // Whoever has seen the server end must find the port free.
    let closing = server.closing.clone();
    server.first_loop.spawn(async move {
        race(closing.cancelled(), accepting).await;
        drop(ending);
    });
    Ok(server)
}

async fn shake(socket: Socket, tls: &Option<TlsAcceptor>, limit: Duration) -> Option<Wire> {
    let Some(tls) = tls else { return Some(Box::new(socket)) };
    let handshake = async { Ok(Box::new(tls.accept(socket).await?) as Wire) };
    // It is boxed since every connection's task would be as large.
    Box::pin(timeout(limit, String::new, handshake)).await.ok()
}
