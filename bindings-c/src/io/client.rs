//! The HTTP client.

use std::ffi::c_char;

use crossflux::Error;
use crossflux::io::{ClientOptions, ClientRequest, Event, EventOptions, HttpClient};

use super::bridge::{self, offer, wrap};
use crate::handle::{self, borrow};
use crate::plan::{cf_flux, cf_mono};
use crate::take;
use crate::value::{Value, cf_value};

/// Sends requests over a pool of connections.
pub struct cf_http_client(HttpClient);

/// The optional arguments of `cf_http_client_new`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_http_client_options {
    /// For every request: names and values in turn, and then NULL.
    pub headers: *const *const c_char,
    /// How long the server may be silent, before its response or in the body of that. The default is 30 s.
    pub timeout: i64,
    /// For the name, the connection and the handshake together. The default is 10 s.
    pub connect_timeout: i64,
    /// A PEM file of the authorities to trust, in place of the system's.
    pub ca: *const c_char,
    /// The URL of a proxy, or "" for none. By default HTTP_PROXY and its kin say.
    pub proxy: *const c_char,
    /// The most bytes of a body that are collected, 256 MiB by default.
    pub max_body_size: usize,
}

/// What a request has besides its method and its URL. Fields that are zero are left out.
#[repr(C)]
pub struct cf_http_request_options {
    /// Bytes or a `cf_flux_value` of them, which the call takes over.
    pub body: cf_value,
    /// Names and values in turn, and then NULL.
    pub headers: *const *const c_char,
    /// Parameters to add to the URL, encoded, in the same form.
    pub query: *const *const c_char,
    /// In place of the client's.
    pub timeout: i64,
    /// Whether a status from 400 on is a response like any other.
    pub any_status: bool,
    /// Whether a redirect is given as the response, and not followed.
    pub keep_redirects: bool,
    /// For events: whether the end of their stream is the end, with no new connection.
    pub connect_once: bool,
    /// For events: the wait before a new connection, until the server gives one. The default is 1 s.
    pub retry: i64,
    /// For events: the id of the last that has been seen.
    pub last_event_id: *const c_char,
}

unsafe fn request(
    method: *const c_char,
    url: *const c_char,
    given: &cf_http_request_options,
) -> Result<ClientRequest, Error> {
    let body = bridge::content(Value::adopt(given.body))?;
    let mut request =
        ClientRequest::new(bridge::string("method", method)?, bridge::string("url", url)?).body(body);
    request = bridge::pairs(given.headers)?
        .iter()
        .fold(request, |request, (name, value)| request.header(name, value));
    request = bridge::pairs(given.query)?
        .into_iter()
        .fold(request, |request, (name, value)| request.query(name, value));
    request = bridge::duration("timeout", given.timeout)?.into_iter().fold(request, ClientRequest::timeout);
    Ok(request.any_status(given.any_status).follow_redirects(!given.keep_redirects))
}

/// A client. Any thread may use it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_client_new(options: *const cf_http_client_options) -> *mut cf_http_client {
    handle::make("cf_http_client_new", || {
        let (given, usual) = (take::options(options), ClientOptions::default());
        let options = ClientOptions {
            headers: bridge::pairs(given.headers)?,
            timeout: bridge::duration("timeout", given.timeout)?.unwrap_or(usual.timeout),
            connect_timeout: bridge::duration("connect_timeout", given.connect_timeout)?
                .unwrap_or(usual.connect_timeout),
            ca: bridge::path(given.ca),
            proxy: bridge::optional(given.proxy)?,
            max_body_size: bridge::size(given.max_body_size).unwrap_or(usual.max_body_size),
        };
        HttpClient::new_with(options).map(cf_http_client)
    })
}

/// Sends a request anew for each subscription, and gives the response. A status from 400 on is an error of the code
/// `CF_ERROR_STATUS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_client_request(
    client: *mut cf_http_client,
    method: *const c_char,
    url: *const c_char,
    options: *const cf_http_request_options,
) -> *mut cf_mono {
    offer("cf_http_client_request", wrap, || {
        let request = request(method, url, &take::options(options))?;
        Ok(borrow("client", client)?.0.send(request))
    })
}

/// The server-sent events at a URL, each a list of its data, its type and the latest id, which may be null. When their
/// stream ends or breaks it connects again, until it gets a 204.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_client_sse(
    client: *mut cf_http_client,
    method: *const c_char,
    url: *const c_char,
    options: *const cf_http_request_options,
) -> *mut cf_flux {
    let fields = |event: Event| {
        Value::list(
            [Some(event.data), event.event, event.id]
                .map(|field| field.map_or(Value::NULL, Value::text))
                .into(),
        )
    };
    offer("cf_http_client_sse", fields, || {
        let given = take::options(options);
        let request = request(method, url, &given)?;
        let retry = bridge::duration("retry", given.retry)?.unwrap_or(EventOptions::default().retry);
        let options = EventOptions {
            reconnect: !given.connect_once,
            retry,
            last_event_id: bridge::optional(given.last_event_id)?,
        };
        Ok(borrow("client", client)?.0.sse_with(request, options))
    })
}

/// Gives up a client, or does nothing for NULL. The streams that use it keep it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_client_free(client: *mut cf_http_client) {
    handle::release(client);
}
