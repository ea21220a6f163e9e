//! TCP. A connection is a value, and is closed when the last reference to that is freed.

use std::ffi::{c_char, c_void};

use crossflux::Flux;
use crossflux::io::{ConnectOptions, Connection, TcpClient, TcpServer};

use super::bridge::{self, Given, offer, wrap};
use super::files::{self, cf_io_options};
use super::listener::{self, cf_listen_options, cf_server};
use crate::callback::{UserData, cf_destructor, cf_mono_function};
use crate::errors::{cf_status, status};
use crate::plan::{cf_flux, cf_mono};
use crate::value::Value;
use crate::value::cf_value;
use crate::{handle, take};

/// The optional arguments of `cf_tcp_connect`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_tcp_connect_options {
    /// Whether to use TLS, and verify the server's certificate.
    pub tls: bool,
    /// A PEM file of the authorities to trust, in place of the system's. It implies TLS.
    pub ca: *const c_char,
    /// For the name, the connection and the handshake together. The default is 10 s.
    pub timeout: i64,
}

unsafe fn of(connection: cf_value) -> Result<Connection, crossflux::Error> {
    bridge::unwrap("connection", connection)
}

/// Connects anew for each subscription. The value is a connection, which the `cf_connection` functions borrow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_tcp_connect(
    host: *const c_char,
    port: u16,
    options: *const cf_tcp_connect_options,
) -> *mut cf_mono {
    offer("cf_tcp_connect", wrap, || {
        let given = take::options(options);
        let timeout =
            bridge::duration("timeout", given.timeout)?.unwrap_or(ConnectOptions::default().timeout);
        Ok(TcpClient::connect_with(
            bridge::string("host", host)?,
            port,
            ConnectOptions { tls: given.tls, ca: bridge::path(given.ca), timeout },
        ))
    })
}

/// Subscribes to what `handler` returns for each connection, and closes that at its end. A reset cancels it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_tcp_listen(
    handler: cf_mono_function,
    data: *mut c_void,
    destroy: cf_destructor,
    options: *const cf_listen_options,
) -> *mut cf_server {
    let user = UserData { data, destroy };
    handle::make("cf_tcp_listen", || {
        let handle = listener::handler(handler, user)?;
        let serve = move |connection| {
            handle(wrap(connection)).map_or_else(Flux::error, |work| Flux::from(work).boxed())
        };
        TcpServer::listen(serve, listener::read_options(options)?).map(cf_server)
    })
}

/// What the peer sends, until it closes its side. It can be subscribed to once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connection_inbound(connection: cf_value) -> *mut cf_flux {
    offer("cf_connection_inbound", bridge::bytes, || Ok(of(connection)?.inbound()))
}

/// `cf_connection_inbound` as lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connection_lines(
    connection: cf_value,
    options: *const cf_io_options,
) -> *mut cf_flux {
    offer("cf_connection_lines", Value::text, || {
        Ok(of(connection)?.lines_with(files::read_options(options)?.lines))
    })
}

/// Writes the elements as fast as the peer takes them, after those of earlier sends. If they fail, the connection is reset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connection_send(connection: cf_value, elements: *mut cf_flux) -> *mut cf_mono {
    let elements = Given::adopt("elements", elements);
    offer("cf_connection_send", bridge::nothing, || Ok(of(connection)?.send(elements?)))
}

/// Tells the peer, after earlier sends, that nothing more will come. The input stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connection_close_outbound(connection: cf_value) -> *mut cf_mono {
    offer("cf_connection_close_outbound", bridge::nothing, || Ok(of(connection)?.close_outbound()))
}

/// Closes it now. Its input completes, and a send that is under way fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connection_close(connection: cf_value) -> cf_status {
    status("cf_connection_close", || of(connection).map(|connection| connection.close()))
}
