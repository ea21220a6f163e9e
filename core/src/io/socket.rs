//! A TCP socket on one of our loops.

use std::future::poll_fn;
use std::io::{self, IoSlice, Read, Write};
use std::net::{Shutdown, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use mio::net::TcpStream;
use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};

use super::place::{breathe, here, timeout};
use crate::reactor::{Loop, Need, Registration};

/// After this much silence, the system asks whether the peer is still there.
const QUIET: Duration = Duration::from_secs(60);
/// How long a peer gets to hang up in its turn.
const PARTING: Duration = Duration::from_secs(2);

pub trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Duplex for T {}

/// A socket, with TLS or without.
pub type Wire = Box<dyn Duplex>;

pub struct Socket(Arc<(TcpStream, Registration)>);

/// Reaches a socket below its TLS, without keeping it open.
#[derive(Clone)]
pub struct Control(Weak<(TcpStream, Registration)>);

impl Socket {
    pub fn new(event_loop: Loop, mut stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(QUIET))?;
        let registration = Registration::new(event_loop, &mut stream)?;
        Ok(Self(Arc::new((stream, registration))))
    }

    pub async fn connect(address: SocketAddr) -> io::Result<Self> {
        let socket = Self::new(here()?, TcpStream::connect(address)?)?;
        let (stream, registration) = &*socket.0;
        poll_fn(|cx| registration.poll(Need::Write, cx)).await;
        stream.take_error()?.map_or(Ok(()), Err)?;
        Ok(socket)
    }

    pub fn control(&self) -> Control {
        Control(Arc::downgrade(&self.0))
    }
}

impl Control {
    /// Makes closing it a reset, which the peer cannot take for the end of the data.
    pub fn reset_at_close(&self) {
        _ = self.0.upgrade().map(|socket| SockRef::from(&socket.0).set_linger(Some(Duration::ZERO)));
    }

    /// Waits for a state of it.
    pub async fn until(&self, need: Need) {
        poll_fn(|cx| self.0.upgrade().map_or(Poll::Pending, |socket| socket.1.poll(need, cx))).await;
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let ((stream, registration), room) = (&*self.0, buffer.remaining().min(super::CHUNK));
        let read = || (&*stream).read(buffer.initialize_unfilled_to(room));
        let length =
            ready!(registration.poll_call(Need::Read, cx, read, |length| (1..room).contains(length)))?;
        buffer.advance(length);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.0.1.poll_call(Need::Write, cx, || (&self.0.0).write(bytes), |_| false)
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        // `writev` would raise SIGPIPE in a C program.
        #[cfg(target_os = "linux")]
        let write = || SockRef::from(&self.0.0).send_vectored_with_flags(slices, libc::MSG_NOSIGNAL);
        #[cfg(not(target_os = "linux"))]
        let write = || (&self.0.0).write_vectored(slices);
        self.0.1.poll_call(Need::Write, cx, write, |_| false)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(self.0.0.shutdown(Shutdown::Write))
    }
}

/// Closes after `last_words`, and once the peer has. Closing with input unread would reset the connection, and the
/// peer might lose what it has been sent.
pub fn hang_up(mut wire: Wire, last_words: &'static [u8], mut most_unread: usize) {
    let parting = async move {
        wire.write_all(last_words).await?;
        wire.shutdown().await?;
        let mut unwanted = Vec::with_capacity(super::CHUNK / 4);
        while most_unread > 0 && wire.read_buf(&mut unwanted).await? > 0 {
            most_unread = most_unread.saturating_sub(unwanted.len());
            unwanted.clear();
            breathe().await;
        }
        Ok(())
    };
    _ = here().map(|place| place.spawn(async { _ = timeout(PARTING, String::new, parting).await }));
}
