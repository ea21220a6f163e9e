//! Files, TCP, HTTP and server-sent events, without blocking.
//!
//! Sockets are served by the loops of [`Schedulers::parallel`](crate::Schedulers::parallel), and so are handlers.
//! Files and names are read by a pool of their own.
//!
//! ```
//! use crossflux::io::{HttpClient, HttpServer};
//!
//! let server = HttpServer::new().get("/users/{id}", |request| format!("user {}", request.param("id"))).listen(0)?;
//! let response = HttpClient::new().get(format!("http://127.0.0.1:{}/users/7", server.port()));
//! assert_eq!(response.flat_map(|response| response.text()).block()?.unwrap(), "user 7");
//! server.close().block()?;
//! # Ok::<(), crossflux::Error>(())
//! ```

// Each operation is a future or a stream, which the typed API wraps here and `host::port` offers to other languages.
pub(crate) mod dial;
pub(crate) mod errors;
pub(crate) mod files;
mod follow;
pub(crate) mod http;
pub(crate) mod inbound;
pub(crate) mod listener;
pub(crate) mod pipe;
pub(crate) mod place;
mod socket;
pub(crate) mod tcp;
pub(crate) mod text;
mod tls;

pub use bytes::Bytes;
pub use errors::{HttpRequestError, Undecodable, error_number};
pub use files::{FileOptions, Files};
pub use http::{
    ClientOptions, ClientRequest, ClientResponse, Content, Cors, Event, EventOptions, HttpClient, HttpServer,
    HttpStatusError, Json, Next, Reply, Request, Response,
};
pub use hyper::HeaderMap;
pub use listener::{ListenOptions, Server};
pub use pipe::Payload;
#[doc(hidden)]
pub use pipe::Piece;
pub use tcp::{ConnectOptions, Connection, TcpClient, TcpServer};
pub use text::LineOptions;

use futures_util::stream::BoxStream;

use crate::{Error, Flux};

pub(crate) type Items<T> = BoxStream<'static, Result<T, Error>>;

/// The most that is read at a time, and about the most that waits to be written.
const CHUNK: usize = 64 * 1024;

fn flux<T: Send + 'static>(open: impl Fn() -> Items<T> + Send + Sync + 'static) -> Flux<T> {
    Flux::defer(move || Flux::from_try_stream(open()))
}
