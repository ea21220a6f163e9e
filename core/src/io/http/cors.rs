//! Cross-origin resource sharing, as the Fetch standard has it.

use std::time::Duration;

use hyper::HeaderMap;

use super::{Request, headers};
use crate::Error;
use crate::io::errors::wrong;

/// Which pages of other origins may call a server, and how.
#[derive(Clone, Debug, Default)]
pub struct Cors {
    /// Such as `https://example.com`, or `*` for all.
    pub origins: Vec<String>,
    /// By default, whichever is asked for.
    pub methods: Option<Vec<String>>,
    /// The headers that a page may send. By default, whichever are asked for.
    pub headers: Option<Vec<String>>,
    /// The headers that a page may read.
    pub expose: Vec<String>,
    /// Whether a page may send cookies. That cannot go with `*`.
    pub credentials: bool,
    /// How long a browser may keep the answer to its question. The default is ten minutes.
    pub max_age: Option<Duration>,
}

impl Cors {
    /// For these origins.
    pub fn new(origins: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { origins: origins.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    fn is_open(&self) -> bool {
        self.origins.iter().any(|origin| origin == "*")
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_open() && self.credentials {
            return Err(wrong(
                "cors: credentials would let every site act as the user; name the origins in place of *",
            ));
        }
        Ok(())
    }

    /// Promises a request its headers, and gives whether it is a browser's question, which no handler is to get.
    pub(crate) fn admit(&self, request: &Request) -> Result<bool, Error> {
        let ((is_preflight, pairs), mut promised) = (self.judge(request), HeaderMap::new());
        pairs.iter().try_for_each(|(name, value)| headers::append(&mut promised, name, value))?;
        _ = request.0.promised.set(promised);
        Ok(is_preflight)
    }

    fn judge(&self, request: &Request) -> (bool, Vec<(&'static str, String)>) {
        let header = |name| request.header(name);
        let asked = header("access-control-request-method")
            .filter(|_| request.method() == "OPTIONS" && header("origin").is_some());
        let is_known = |origin: &&str| {
            self.origins.iter().any(|known| known.trim_end_matches('/').eq_ignore_ascii_case(origin))
        };
        let mut headers = vec![("vary", "Origin".to_owned())];
        let Some(origin) = self.is_open().then_some("*").or(header("origin").filter(is_known)) else {
            return (asked.is_some(), headers);
        };
        headers.push(("access-control-allow-origin", origin.into()));
        headers.extend(self.credentials.then(|| ("access-control-allow-credentials", "true".into())));
        let listed = |given: &Option<Vec<String>>, asked: &str| {
            given.as_ref().map_or(asked.into(), |given| given.join(", "))
        };
        match asked {
            Some(asked) => headers.extend([
                ("access-control-allow-methods", listed(&self.methods, asked).to_ascii_uppercase()),
                (
                    "access-control-allow-headers",
                    listed(&self.headers, header("access-control-request-headers").unwrap_or("")),
                ),
                ("access-control-max-age", self.max_age.map_or(600, |age| age.as_secs()).to_string()),
            ]),
            None => headers.push(("access-control-expose-headers", self.expose.join(", "))),
        }
        headers.retain(|(_, value)| !value.is_empty());
        (asked.is_some(), headers)
    }
}
