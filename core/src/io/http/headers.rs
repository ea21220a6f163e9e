//! Headers from users' text, and as text.

use std::borrow::Cow;

use hyper::header::{CONTENT_TYPE, COOKIE, HeaderName, HeaderValue};
use hyper::{HeaderMap, Method};

use crate::Error;
use crate::io::errors::wrong;

pub fn method(name: &str) -> Result<Method, Error> {
    Method::from_bytes(name.to_ascii_uppercase().as_bytes())
        .map_err(|_| wrong(format!("{name:?} is no HTTP method")))
}

/// Adds one. The message of a refusal leaves out the value, which may be a secret.
pub fn append(headers: &mut HeaderMap, name: &str, value: &str) -> Result<(), Error> {
    let key = HeaderName::try_from(name).map_err(|_| wrong(format!("{name:?} is no name for a header")))?;
    let value = HeaderValue::from_bytes(value.as_bytes()).map_err(|_| {
        wrong(format!("the header {name} must have no line break or other control character"))
    })?;
    headers.try_append(key, value).map(drop).map_err(|_| wrong("there are too many headers"))
}

/// Bytes that are not UTF-8 are Latin-1, which headers once were.
pub fn text(value: &HeaderValue) -> Cow<'_, str> {
    str::from_utf8(value.as_bytes())
        .map_or_else(|_| encoding_rs::mem::decode_latin1(value.as_bytes()), Cow::from)
}

pub fn content_type(headers: &HeaderMap) -> Option<&str> {
    headers.get(CONTENT_TYPE)?.to_str().ok()
}

/// Makes one header of the cookies, which HTTP/2 sends apart.
pub fn join_cookies(headers: &mut HeaderMap) {
    if headers.get_all(COOKIE).iter().nth(1).is_some() {
        let joined =
            headers.get_all(COOKIE).iter().map(HeaderValue::as_bytes).collect::<Vec<_>>().join(&b"; "[..]);
        headers.insert(COOKIE, HeaderValue::try_from(joined).expect("its parts are values"));
    }
}

/// Each name and each value, followed by LF. No header can hold that.
pub fn to_lines(headers: &HeaderMap) -> String {
    let mut lines = String::with_capacity(headers.len() * 48);
    headers.iter().for_each(|(name, value)| lines.extend([name.as_str(), "\n", &text(value), "\n"]));
    lines
}
