//! TCP connections, and their clients and servers.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::Either;
use futures_util::{FutureExt, StreamExt, stream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::OwnedMutexGuard;
use tokio_util::sync::CancellationToken;

use super::dial::{CONNECT_TIMEOUT, Trust, dial};
use super::errors::{failure, misuse};
use super::inbound::{Inbound, Origin};
use super::listener::{Arrival, ListenOptions, Server, listen};
use super::pipe::{Format, Payload, Pipe};
use super::place::{race, timeout};
use super::socket::{Control, Wire, hang_up};
use super::text::{self, LineOptions};
use super::{CHUNK, flux};
use crate::kernel::guard;
use crate::reactor::Need;
use crate::sync::Mutex;
use crate::{Error, Flux, Mono, Publisher};

/// One TCP connection. Clones are handles to the same, and dropping the last closes it.
#[derive(Clone)]
pub struct Connection {
    line: Arc<Line>,
    pub(crate) input: Inbound,
}

struct Line {
    wire: Mutex<Option<Wire>>,
    control: Control,
    peer: SocketAddr,
    /// Sends go one after the other.
    turn: Arc<tokio::sync::Mutex<()>>,
    closed: CancellationToken,
    has_broken: AtomicBool,
    /// One side has reset it, so its input may end too early.
    is_cut: AtomicBool,
}

impl Line {
    /// Polls until the call is done, or gives nothing if the connection is closed first.
    async fn call<T>(
        &self,
        mut call: impl FnMut(Pin<&mut Wire>, &mut Context) -> Poll<io::Result<T>>,
    ) -> Result<Option<T>, Error> {
        let calling = poll_fn(|cx| {
            let Some(wire) = &mut *self.wire.lock() else { return Poll::Ready(None) };
            let result = ready!(call(Pin::new(wire), cx));
            // The system tells only one call of a reset. A broken pipe follows an orderly end of the input.
            if result.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::BrokenPipe) {
                self.is_cut.store(true, Relaxed);
            }
            Poll::Ready(Some(result))
        });
        race(calling, self.closed.cancelled().map(|()| None)).await.transpose().map_err(|error| {
            self.has_broken.store(true, Relaxed);
            self.failure(&error)
        })
    }

    fn failure(&self, cause: &io::Error) -> Error {
        failure(format!("the connection to {} failed", self.peer), cause)
    }

    /// Joins the queue of sends now, whichever thread polls it first.
    fn take_turn(&self) -> impl Future<Output = OwnedMutexGuard<()>> + use<> {
        let mut waiting = Box::pin(tokio::task::unconstrained(self.turn.clone().lock_owned()));
        waiting
            .as_mut()
            .now_or_never()
            .map_or(Either::Left(waiting), |turn| Either::Right(std::future::ready(turn)))
    }

    async fn read(&self) -> Result<Option<Bytes>, Error> {
        let read = |wire: Pin<&mut Wire>, cx: &mut Context| {
            // An idle connection holds no buffer.
            let mut space = [std::mem::MaybeUninit::uninit(); CHUNK / 2];
            let mut buffer = ReadBuf::uninit(&mut space);
            wire.poll_read(cx, &mut buffer).map(|result| match result {
                // Many peers close without TLS's own farewell.
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(Bytes::new()),
                result => result.map(|()| Bytes::copy_from_slice(buffer.filled())),
            })
        };
        match self.call(read).await?.filter(|chunk| !chunk.is_empty()) {
            None if self.is_cut.load(Relaxed) => Err(self.failure(&io::ErrorKind::ConnectionReset.into())),
            chunk => Ok(chunk),
        }
    }

    fn closed_error(&self) -> Error {
        misuse(format!("send: the connection to {} has been closed", self.peer))
    }

    async fn write(&self, mut bytes: &[u8]) -> Result<(), Error> {
        // After a cancel, the peer must not take half an element and the next send for one.
        let mut is_partway = scopeguard::guard(false, |is_partway| {
            if is_partway {
                self.close(true);
            }
        });
        while !bytes.is_empty() {
            let written = self.call(|wire, cx| wire.poll_write(cx, bytes)).await;
            let written = written.inspect_err(|_| *is_partway = false)?;
            bytes = &bytes[written.filter(|count| *count > 0).ok_or_else(|| self.closed_error())?..];
            *is_partway = !bytes.is_empty();
        }
        self.call(|wire, cx| wire.poll_flush(cx)).await?.ok_or_else(|| self.closed_error())
    }

    fn close(&self, is_abrupt: bool) {
        let wire = self.wire.lock().take().inspect(|_| _ = self.is_cut.fetch_or(is_abrupt, Relaxed));
        match wire {
            Some(_) if is_abrupt => self.control.reset_at_close(),
            Some(wire) => hang_up(wire, b"", 4 * CHUNK),
            None => {}
        }
        self.closed.cancel();
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.close(false);
    }
}

impl Connection {
    fn new(wire: Wire, control: Control, peer: SocketAddr) -> Self {
        let (turn, closed, has_broken, is_cut) = Default::default();
        let line =
            Arc::new(Line { wire: Mutex::new(Some(wire)), control, peer, turn, closed, has_broken, is_cut });
        let chunks =
            stream::try_unfold(line.clone(), async |line| Ok(line.read().await?.map(|chunk| (chunk, line))));
        Self { line, input: Inbound::new(Origin::Connection, chunks.boxed(), 0, None) }
    }

    /// The address of the other end.
    pub fn remote_address(&self) -> SocketAddr {
        self.line.peer
    }

    /// What the peer sends, until it closes its side. It can be subscribed to once.
    pub fn inbound(&self) -> Flux<Bytes> {
        let input = self.input.clone();
        flux(move || input.chunks())
    }

    /// [`inbound`](Self::inbound) as lines.
    pub fn lines(&self) -> Flux<String> {
        self.lines_with(LineOptions::default())
    }

    /// Like [`lines`](Self::lines), with options.
    pub fn lines_with(&self, options: LineOptions) -> Flux<String> {
        let input = self.input.clone();
        text::lines(move || input.lines(options.clone(), None))
    }

    /// Writes the elements as fast as the peer takes them, after those of earlier sends. If the publisher fails, the
    /// connection is reset.
    pub fn send(&self, elements: impl Publisher<Item: Payload>) -> Mono<()> {
        let this = self.clone();
        Mono::from_async(move || this.clone().pour(Pipe::of(elements.clone(), Format::Plain))).then()
    }

    /// Tells the peer, after earlier sends, that nothing more will come. Its input stays open.
    pub fn close_outbound(&self) -> Mono<()> {
        let this = self.clone();
        Mono::from_async(move || this.clone().shut_down()).then()
    }

    /// Closes it now. Its input completes, and a send that is under way fails.
    pub fn close(&self) {
        self.line.close(false);
    }

    pub(crate) fn pour(self, mut pipe: Pipe) -> impl Future<Output = Result<(), Error>> {
        let turn = self.line.take_turn();
        async move {
            let (_turn, line) = (turn.await, &self.line);
            loop {
                let next =
                    race(pipe.next(), line.closed.cancelled().map(|()| Err(line.closed_error()))).await;
                let Some(chunk) = next.inspect_err(|_| line.close(true))? else { return Ok(()) };
                line.write(&chunk).await?;
            }
        }
    }

    pub(crate) fn shut_down(self) -> impl Future<Output = Result<(), Error>> {
        let turn = self.line.take_turn();
        async move {
            let _turn = turn.await;
            self.line.call(|wire, cx| wire.poll_shutdown(cx)).await.map(drop)
        }
    }

    /// Ends it for a handler. Returns whether a failure is worth a report: it is not if the peer has gone.
    pub(crate) fn finish(&self, has_failed: bool) -> bool {
        self.line.close(has_failed);
        has_failed && !self.line.has_broken.load(Relaxed)
    }
}

/// The options of [`TcpClient::connect_with`].
#[derive(Clone, Debug)]
pub struct ConnectOptions {
    /// Whether to use TLS, and verify the server's certificate.
    pub tls: bool,
    /// A PEM file of the authorities to trust, in place of the system's. It implies TLS.
    pub ca: Option<PathBuf>,
    /// For the name, the connection and the handshake together. The default is 10 s.
    pub timeout: Duration,
}

impl Default for ConnectOptions {
    fn default() -> Self {
        Self { tls: false, ca: None, timeout: CONNECT_TIMEOUT }
    }
}

/// Opens TCP connections.
pub struct TcpClient;

impl TcpClient {
    /// Connects anew for each subscription.
    pub fn connect(host: impl Into<String>, port: u16) -> Mono<Connection> {
        Self::connect_with(host, port, ConnectOptions::default())
    }

    /// Like [`connect`](Self::connect), with options.
    pub fn connect_with(host: impl Into<String>, port: u16, options: ConnectOptions) -> Mono<Connection> {
        let host = host.into();
        Mono::from_async(move || connect(host.clone(), port, options.clone()))
    }
}

pub async fn connect(host: String, port: u16, options: ConnectOptions) -> Result<Connection, Error> {
    let connecting = async {
        let (socket, peer) = dial(&host, port).await?;
        let (control, mut wire) = (socket.control(), Box::new(socket) as Wire);
        if options.tls || options.ca.is_some() {
            (wire, _) = Trust::new(options.ca.clone(), &[]).secure(wire, &host).await?;
        }
        Ok(Connection::new(wire, control, peer))
    };
    timeout(options.timeout, || format!("no connection to {host}:{port}"), connecting).await
}

/// Serves TCP connections.
pub struct TcpServer;

impl TcpServer {
    /// Subscribes to what `handler` returns for each connection, and closes that at its end. A reset cancels it.
    pub fn listen<P: Publisher>(
        handler: impl Fn(Connection) -> P + Send + Sync + 'static,
        options: impl Into<ListenOptions>,
    ) -> Result<Server, Error> {
        let options = options.into();
        let report = options.reporter();
        serve(&options, move |connection| {
            let (work, report) = (guard(|| Ok::<_, Error>(handler(connection.clone()))), report.clone());
            async move {
                let outcome = async { work?.into_flux().then().await }.await;
                if let (true, Err(error)) = (connection.finish(outcome.is_err()), outcome) {
                    report(error);
                }
            }
        })
    }
}

/// The future of `handle` must [finish](Connection::finish) its connection, unless it is dropped.
pub fn serve<F: Future<Output = ()> + Send + 'static>(
    options: &ListenOptions,
    handle: impl Fn(Connection) -> F + Send + Sync + 'static,
) -> Result<Server, Error> {
    listen(options, &[], move |Arrival { wire, control, peer, is_over_limit, .. }| {
        let connection = Connection::new(wire, control.clone(), peer);
        let handling = (!is_over_limit).then(|| handle(connection.clone()));
        let closing = scopeguard::guard(connection, |connection| connection.line.close(true));
        async move {
            let _closing = closing;
            if let Some(handling) = handling {
                race(handling, control.until(Need::Failure)).await;
            }
        }
    })
}
