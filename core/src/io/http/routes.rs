//! Which handler a request is for.

use std::collections::BTreeMap;

use hyper::Method;
use hyper::header::ALLOW;
use matchit::Router;
use percent_encoding::percent_decode_str;

use super::{Response, headers};
use crate::Error;
use crate::io::errors::wrong;

/// The method of a route for all of them.
const ANY: &str = "*";

pub struct Routes(BTreeMap<String, Router<usize>>);

pub struct Found {
    pub position: usize,
    pub params: Vec<(String, String)>,
}

impl Routes {
    /// Takes each route's method and path.
    pub fn new<'a>(given: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, Error> {
        let mut routers = BTreeMap::<_, Router<_>>::new();
        for (position, (method, path)) in given.into_iter().enumerate() {
            if !path.starts_with('/') {
                return Err(wrong(format!("the route {method} {path} must begin with /")));
            }
            if let Some(name) = path.split('/').find_map(|segment| segment.strip_prefix(':')) {
                return Err(wrong(format!(
                    "the route {method} {path} must write its parameter as {{{name}}}"
                )));
            }
            routers
                .entry(headers::method(method)?.to_string())
                .or_default()
                .insert(encoded(path), position)
                .map_err(|error| wrong(format!("cannot add the route {method} {path}: {error}")))?;
        }
        Ok(Self(routers))
    }

    /// The route, or else the response for there being none.
    pub fn find(&self, method: &Method, path: &str) -> Result<Found, Box<Response>> {
        let methods = [method.as_str(), if method == Method::HEAD { "GET" } else { ANY }, ANY];
        let Some(found) = methods.iter().find_map(|method| self.0.get(*method)?.at(path).ok()) else {
            return Err(Box::new(self.refuse(path)));
        };
        let params = found.params.iter().map(|(name, value)| {
            Some((name.to_owned(), percent_decode_str(value).decode_utf8().ok()?.into_owned()))
        });
        let params = params
            .collect::<Option<_>>()
            .ok_or_else(|| Response::new("the path is not valid UTF-8").with_status(400))?;
        Ok(Found { position: *found.value, params })
    }

    fn refuse(&self, path: &str) -> Response {
        let mut allowed: Vec<_> = self
            .0
            .iter()
            .filter(|(_, router)| router.at(path).is_ok())
            .map(|(method, _)| &**method)
            .collect();
        if allowed.contains(&"GET") && !allowed.contains(&"HEAD") {
            allowed.push("HEAD");
        }
        match allowed[..] {
            [] => Response::new("Not Found").with_status(404),
            _ => Response::new("Method Not Allowed")
                .with_status(405)
                .with_header(ALLOW.as_str(), &allowed.join(", ")),
        }
    }
}

/// A route as clients send it. The names of its parameters stay as they are.
fn encoded(path: &str) -> String {
    const SPACE: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b' ');
    let parts = path.split_inclusive(['{', '}']);
    parts
        .map(|part| {
            if part.ends_with('}') {
                part.into()
            } else {
                percent_encoding::utf8_percent_encode(part, SPACE).to_string()
            }
        })
        .collect()
}
