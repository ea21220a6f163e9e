//! Reading a server's request or a client's response. Each function borrows that, and the caller owns the result.

use std::ffi::c_char;

use crossflux::Error;
use crossflux::io::{
    ClientResponse, Connection, HttpRequestError, HttpStatusError, Request, Response, error_number,
};

use super::bridge::{self, find, offer, wrap};
use super::files::{self, cf_io_options};
use crate::errors::{cf_last_error, guard, to_value};
use crate::plan::{cf_flux, cf_mono};
use crate::value::{Value, cf_value, cf_value_ref};

/// The guard for a function that returns a value, which is the last error if it fails.
pub unsafe fn give(function: &str, body: impl FnOnce() -> Result<Option<Value>, Error>) -> cf_value {
    guard(function, body)
        .map_or_else(|| cf_value_ref(cf_last_error()), |value| value.unwrap_or(Value::NULL).into_raw())
}

unsafe fn of_request(
    function: &str,
    request: cf_value,
    read: impl FnOnce(Request) -> Result<Option<String>, Error>,
) -> cf_value {
    give(function, || Ok(read(bridge::unwrap("request", request)?)?.map(Value::text)))
}

/// Reads a request and a response alike.
macro_rules! either {
    ($value:expr, |$message:ident| $read:expr) => {
        match find::<Request>(&Value::copy($value)) {
            Some($message) => $read,
            None => {
                let $message = bridge::unwrap::<ClientResponse>("request or a client's response", $value)?;
                $read
            }
        }
    };
}

/// The method of a request, such as GET. The caller frees what this and the next five return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_method(request: cf_value) -> cf_value {
    of_request("cf_http_method", request, |request| Ok(Some(request.method().into())))
}

/// The path of a request as it was sent, without the query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_path(request: cf_value) -> cf_value {
    of_request("cf_http_path", request, |request| Ok(Some(request.path().into())))
}

/// A parameter of a request's route, decoded. It is empty if the route has none of that name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_param(request: cf_value, name: *const c_char) -> cf_value {
    of_request("cf_http_param", request, |request| {
        Ok(Some(request.param(&bridge::string("name", name)?).into()))
    })
}

/// The first value of a parameter of a request's query, decoded, or the null value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_query(request: cf_value, name: *const c_char) -> cf_value {
    of_request("cf_http_query", request, |request| Ok(request.query(&bridge::string("name", name)?)))
}

/// The first value of a header of a request or of a client's response, or the null value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_header(message: cf_value, name: *const c_char) -> cf_value {
    give("cf_http_header", || {
        let name = bridge::string("name", name)?;
        Ok(either!(message, |message| message
            .headers()
            .get(name)
            .map(|value| Value::bytes(value.as_bytes()))))
    })
}

/// The address and the port of the other end of a connection, or of a request's client, as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_remote_address(connection_or_request: cf_value) -> cf_value {
    give("cf_remote_address", || {
        let address = match find::<Connection>(&Value::copy(connection_or_request)) {
            Some(connection) => connection.remote_address(),
            None => {
                bridge::unwrap::<Request>("connection or a request", connection_or_request)?.remote_address()
            }
        };
        Ok(Some(Value::text(address.to_string())))
    })
}

/// The status of a response, or of an error of the code `CF_ERROR_STATUS` or `CF_ERROR_REQUEST`; or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_status(value: cf_value) -> u16 {
    let value = Value::copy(value);
    let refusal = value.cause().and_then(Error::downcast_ref::<HttpRequestError>).map(|error| error.status);
    let received =
        find::<ClientResponse>(&value).or_else(|| response_of(&value)).map(|response| response.status());
    received.or(refusal).or_else(|| Some(find::<Response>(&value)?.status())).unwrap_or(0)
}

fn response_of(error: &Value) -> Option<ClientResponse> {
    Some(error.cause()?.downcast_ref::<HttpStatusError>()?.response.clone())
}

/// A new reference to the response of an error of the code `CF_ERROR_STATUS`, or the null value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_error_response(error: cf_value) -> cf_value {
    response_of(&Value::copy(error)).map_or(Value::NULL, wrap).into_raw()
}

/// The `errno` of an error of the code `CF_ERROR_IO`, or 0 if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_error_errno(error: cf_value) -> i32 {
    Value::copy(error).cause().and_then(Error::downcast_ref).and_then(error_number).unwrap_or(0)
}

/// An error that blames the client. A handler that fails with it answers with its status and message, and is not reported.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_request_error(status: u16, message: *const c_char) -> cf_value {
    give("cf_http_request_error", || {
        Ok(Some(to_value(&HttpRequestError::new(status, bridge::string("message", message)?).into())))
    })
}

/// The body of a request or of a client's response, as it comes. It can be subscribed to once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_body(message: cf_value) -> *mut cf_flux {
    offer("cf_http_body", bridge::bytes, || Ok(either!(message, |message| message.body())))
}

/// The lines of the body, as they come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_lines(message: cf_value, options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_http_lines", Value::text, || {
        Ok(either!(message, |message| message.lines_with(files::read_options(options)?.lines)))
    })
}

/// The whole body, which is then kept. One that is over `max_body_size` fails it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_bytes(message: cf_value) -> *mut cf_mono {
    offer("cf_http_bytes", bridge::bytes, || Ok(either!(message, |message| message.bytes())))
}

/// The whole body as UTF-8, from the character set of its type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_http_text(message: cf_value) -> *mut cf_mono {
    offer("cf_http_text", Value::text, || Ok(either!(message, |message| message.text())))
}
