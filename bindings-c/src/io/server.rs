//! The HTTP server.

use std::ffi::{c_char, c_void};

use crossflux::io::{Cors, HttpServer, Next, Request, Response};
use crossflux::sync::Mutex;
use crossflux::{Error, Mono};

use super::bridge::{self, Given, find, offer, original, wrap};
use super::listener::{self, cf_listen_options, cf_server};
use super::messages::give;
use crate::callback::{UserData, cf_destructor, cf_mono_function};
use crate::errors::{cf_status, status, wrong_argument};
use crate::handle::{self, borrow};
use crate::plan::{cf_flux, cf_mono};
use crate::take;
use crate::value::{CF_NULL, Value, cf_value};

/// Routes and filters, which `cf_http_server_listen` serves.
pub struct cf_http_server(Mutex<HttpServer>);

/// Takes a request and what passes that on, for `cf_http_next`, and returns what a handler may.
pub type cf_http_filter =
    Option<unsafe extern "C" fn(data: *mut c_void, request: cf_value, next: cf_value) -> *mut cf_mono>;

/// Which pages of other origins may call a server, and how. Each array ends in NULL.
#[repr(C)]
pub struct cf_cors_options {
    /// Such as "https://example.com", or "*" for all.
    pub origins: *const *const c_char,
    /// By default, whichever is asked for.
    pub methods: *const *const c_char,
    /// The headers that a page may send. By default, whichever are asked for.
    pub headers: *const *const c_char,
    /// The headers that a page may read.
    pub expose: *const *const c_char,
    /// Whether a page may send cookies. That cannot go with "*".
    pub credentials: bool,
    /// How long a browser may keep the answer to its question. The default is ten minutes.
    pub max_age: i64,
}

fn response(value: Value) -> Result<Response, Error> {
    let status = if value.kind() == CF_NULL { 204 } else { 200 };
    find(&value).map_or_else(|| Ok(Response::new(bridge::content(value)?).with_status(status)), Ok)
}

fn reply(returned: Result<Given, Error>) -> Result<Mono<Response>, Error> {
    Ok(Mono::from_direct(returned.map_err(original)?).try_map(|value| response(value.clone())).boxed())
}

unsafe fn change(
    server: *mut cf_http_server,
    change: impl FnOnce(HttpServer) -> HttpServer,
) -> Result<(), Error> {
    let server = borrow("server", server)?;
    let mut routes = server.0.lock();
    *routes = change(std::mem::take(&mut routes));
    Ok(())
}

/// One with no routes.
#[unsafe(no_mangle)]
pub extern "C" fn cf_http_server_new() -> *mut cf_http_server {
    handle::make("cf_http_server_new", || Ok(cf_http_server(Mutex::default())))
}

/// Adds a route for a method, or for all with "*". In the path, {name} takes one segment and {*name} the rest.
///
/// The handler is given a request. Its value is a `cf_http_response` or the body of one, and none is a 204.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_server_route(
    server: *mut cf_http_server,
    method: *const c_char,
    path: *const c_char,
    handler: cf_mono_function,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_http_server_route", || {
        let (method, path, handle) = (
            bridge::string("method", method)?,
            bridge::string("path", path)?,
            listener::handler(handler, user)?,
        );
        change(server, |routes| routes.route(&method, &path, move |request| reply(handle(wrap(request)))))
    })
}

/// Adds a filter around every request, also those with no route. The first that is added is the outermost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_server_filter(
    server: *mut cf_http_server,
    filter: cf_http_filter,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_http_server_filter", || {
        let filter = filter.ok_or_else(|| wrong_argument("filter must not be NULL"))?;
        let around = move |request, next| {
            reply(Given::adopt(
                "what a filter returns",
                filter(user.pointer(), wrap(request).raw(), wrap(next).raw()),
            ))
        };
        change(server, |routes| routes.filter(around))
    })
}

/// The response of the rest of the filters and the handler. It borrows both values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_next(next: cf_value, request: cf_value) -> *mut cf_mono {
    offer("cf_http_next", wrap, || {
        Ok(bridge::unwrap::<Next>("filter's next", next)?.run(bridge::unwrap::<Request>("request", request)?))
    })
}

/// Adds the filter that lets pages of other origins call the server.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_server_cors(
    server: *mut cf_http_server,
    options: *const cf_cors_options,
) -> cf_status {
    status("cf_http_server_cors", || {
        let given = take::options(options);
        let cors = Cors {
            origins: bridge::strings(given.origins)?
                .ok_or_else(|| wrong_argument("origins must not be NULL"))?,
            methods: bridge::strings(given.methods)?,
            headers: bridge::strings(given.headers)?,
            expose: bridge::strings(given.expose)?.unwrap_or_default(),
            credentials: given.credentials,
            max_age: bridge::duration("max_age", given.max_age)?,
        };
        change(server, |routes| routes.cors(cors))
    })
}

/// Starts serving the routes and the filters that it has now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_server_listen(
    server: *mut cf_http_server,
    options: *const cf_listen_options,
) -> *mut cf_server {
    handle::make("cf_http_server_listen", || {
        borrow("server", server)?.0.lock().listen(listener::read_options(options)?).map(cf_server)
    })
}

/// Gives up the routes, or does nothing for NULL. A server that is listening keeps its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_server_free(server: *mut cf_http_server) {
    handle::release(server);
}

unsafe fn with_headers(response: Response, headers: *const *const c_char) -> Result<Option<Value>, Error> {
    Ok(Some(wrap(
        bridge::pairs(headers)?
            .iter()
            .fold(response, |response, (name, value)| response.with_header(name, value)),
    )))
}

/// A response. It takes over the body: the null value, bytes, a `cf_flux_value` of bytes, or another response, whose
/// headers it keeps. `headers` is NULL, or names and values in turn and then NULL. Unless they give the type, it is
/// text/plain if the first bytes are UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_response(
    status: u16,
    body: cf_value,
    headers: *const *const c_char,
) -> cf_value {
    let body = Value::adopt(body);
    give("cf_http_response", || with_headers(response(body)?.with_status(status), headers))
}

/// A response of server-sent events, with a comment every `heartbeat`, or every 15 s for 0. Each element is text, or a
/// list of the data, the type and the id, of which the last two may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_response_sse(events: *mut cf_flux, heartbeat: i64) -> cf_value {
    let events = Given::adopt("events", events);
    give("cf_http_response_sse", || {
        Ok(Some(wrap(match bridge::duration("heartbeat", heartbeat)? {
            Some(heartbeat) => Response::sse_with(events?, heartbeat),
            None => Response::sse(events?),
        })))
    })
}
