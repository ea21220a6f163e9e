//! What servers share.

use std::ffi::c_char;
use std::sync::Arc;
use std::time::Duration;

use crossflux::Error;
use crossflux::io::{ListenOptions, Server};

use super::bridge::{self, Given, offer};
use crate::callback::{UserData, cf_mono_function};
use crate::errors::{guard, report_uncaught, wrong_argument};
use crate::handle::{self, borrow};
use crate::plan::cf_mono;
use crate::take;
use crate::value::Value;

/// A server that is listening. Its handlers run on the library's loops, and so must not block.
pub struct cf_server(pub(crate) Server);

/// Where a server listens, and its limits. Fields that are zero are left out.
#[repr(C)]
pub struct cf_listen_options {
    /// By default the system picks one.
    pub port: u16,
    /// A name or an address. The default is 127.0.0.1, which other machines cannot reach.
    pub host: *const c_char,
    /// For TLS, a PEM file of the certificate and its chain.
    pub cert: *const c_char,
    /// A PEM file of its key, unless that is in the same.
    pub key: *const c_char,
    /// The most loops to use. By default there is one for each core.
    pub loops: usize,
    /// Beyond this many, 65,536 by default, a connection gets a 503 or is closed.
    pub max_connections: usize,
    /// How long a handshake, the head of a request or the wait for the next may take. The default is 30 s.
    pub header_timeout: i64,
    /// How long a client may pause in a body that is being read. The default is 60 s.
    pub body_timeout: i64,
    /// A head of more bytes, 64 KiB by default, gets a 431.
    pub max_header_size: usize,
    /// Collecting a body of more bytes, 64 MiB by default, gives a 413.
    pub max_body_size: usize,
}

pub unsafe fn read_options(options: *const cf_listen_options) -> Result<ListenOptions, Error> {
    let (given, usual) = (take::options(options), ListenOptions::default());
    Ok(ListenOptions {
        host: bridge::optional(given.host)?.unwrap_or(usual.host),
        port: given.port,
        cert: bridge::path(given.cert),
        key: bridge::path(given.key),
        loops: bridge::size(given.loops),
        max_connections: bridge::size(given.max_connections).unwrap_or(usual.max_connections),
        header_timeout: bridge::duration("header_timeout", given.header_timeout)?
            .unwrap_or(usual.header_timeout),
        body_timeout: bridge::duration("body_timeout", given.body_timeout)?.unwrap_or(usual.body_timeout),
        max_header_size: bridge::size(given.max_header_size).unwrap_or(usual.max_header_size),
        max_body_size: bridge::size(given.max_body_size).unwrap_or(usual.max_body_size),
        on_error: Some(Arc::new(|error| report_uncaught(&error))),
    })
}

/// A handler as a closure, which owns its data.
pub fn handler(
    function: cf_mono_function,
    user: UserData,
) -> Result<impl Fn(Value) -> Result<Given, Error> + Send + Sync, Error> {
    let function = function.ok_or_else(|| wrong_argument("handler must not be NULL"))?;
    // SAFETY: the function came with this data. It borrows the value, and gives up what it returns.
    Ok(move |value: Value| unsafe {
        Given::adopt("what a handler returns", function(user.pointer(), value.raw()))
    })
}

/// The port that it listens on, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_server_port(server: *mut cf_server) -> u16 {
    guard("cf_server_port", || borrow("server", server)).map_or(0, |server| server.0.port())
}

/// Stops listening now, and cancels what is still being served after `timeout`. It returns `cf_server_closed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_server_close(server: *mut cf_server, timeout: i64) -> *mut cf_mono {
    offer("cf_server_close", bridge::nothing, || {
        Ok(borrow("server", server)?
            .0
            .close_with(bridge::duration("timeout", timeout)?.unwrap_or(Duration::ZERO)))
    })
}

/// Completes when it has been closed, and has nothing left to serve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_server_closed(server: *mut cf_server) -> *mut cf_mono {
    offer("cf_server_closed", bridge::nothing, || Ok(borrow("server", server)?.0.closed()))
}

/// Gives up the handle, or does nothing for NULL. That does not close the server.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_server_free(server: *mut cf_server) {
    handle::release(server);
}
