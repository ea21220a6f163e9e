//! Where a store is, and the handles that say so.

use std::fmt;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use url::Url;

use super::NatsOptions;
use super::process::identity;
use crate::Error;
use crate::io::errors::{failure, misuse, wrong};

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Memory,
    /// Its path is absolute.
    File(PathBuf),
    /// Each server is a host and a port.
    Nats {
        is_tls: bool,
        servers: Vec<String>,
    },
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory => f.write_str(":memory:"),
            Self::File(path) => path.display().fmt(f),
            Self::Nats { is_tls, servers } => {
                write!(f, "{}://{}", if *is_tls { "tls" } else { "nats" }, servers.join(","))
            }
        }
    }
}

/// No message repeats a URL, which may have a password in it.
impl Location {
    /// Moves the credentials in a URL to `options`, unless those have their own.
    pub fn parse(store: &Path, options: &mut NatsOptions) -> Result<Self, Error> {
        let text = store.to_string_lossy();
        match text.split_once("://") {
            Some(("nats" | "tls", _)) => Self::of_servers(text.split(','), options),
            Some(_) => {
                Err(wrong("a store is a path, \":memory:\", or a URL that begins with nats:// or tls://"))
            }
            None if text == ":memory:" => Ok(Self::Memory),
            None => std::path::absolute(store)
                .map(Self::File)
                .map_err(|error| wrong(format!("the path of a store is not valid: {error}"))),
        }
    }

    fn of_servers<'a>(urls: impl Iterator<Item = &'a str>, options: &mut NatsOptions) -> Result<Self, Error> {
        let (mut is_tls, mut servers) = (false, Vec::new());
        for text in urls.map(str::trim) {
            let url = Url::parse(&if text.contains("://") { text.into() } else { format!("nats://{text}") })
                .map_err(|error| wrong(format!("the URL of a store is not valid: {error}")))?;
            // A comma or a number sign in a password would leave part of that where a host belongs.
            let is_plain = url.fragment().is_none()
                && (text.contains("://") || !text.contains('@'))
                && matches!((url.scheme(), url.path(), url.query()), ("nats" | "tls", "" | "/", None));
            let Some(host) = url.host_str().filter(|_| is_plain) else {
                return Err(wrong(
                    "the URL of a store has a host, a port and percent-encoded credentials, and no more. from_handle takes handles",
                ));
            };
            is_tls |= url.scheme() == "tls";
            servers.push(format!("{host}:{}", url.port().unwrap_or(4222)));
            let plain = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
            match (url.username(), url.password()) {
                ("", None) => {}
                (token, None) => _ = options.token.get_or_insert(plain(token)),
                (user, Some(password)) => {
                    options.user.get_or_insert(plain(user));
                    options.password.get_or_insert(plain(password));
                }
            }
        }
        Ok(Self::Nats { is_tls, servers })
    }

    /// The handle of a feed here.
    pub fn handle(&self, name: &str) -> Result<String, Error> {
        let parsed = |text: &str| Url::parse(text).map_err(|error| failure("cannot make a handle", &error));
        let (mut url, others) = match self {
            Self::Memory => (parsed(&format!("memory://{}", identity()))?, &[][..]),
            Self::File(path) => (
                Url::from_file_path(path.canonicalize()?).map_err(|()| wrong("no URL can have this path"))?,
                &[][..],
            ),
            Self::Nats { is_tls, servers } => (
                parsed(&Self::Nats { is_tls: *is_tls, servers: servers[..1].into() }.to_string())?,
                &servers[1..],
            ),
        };
        url.query_pairs_mut()
            .append_pair("feed", name)
            .extend_pairs(others.iter().map(|other| ("server", other)));
        Ok(url.into())
    }

    /// The store and the name in a handle.
    pub fn of_handle(handle: &str, options: &mut NatsOptions) -> Result<(Self, String), Error> {
        let unfit = || wrong("this is not the handle of a feed, such as file:///data/feeds.db?feed=orders");
        let mut url = Url::parse(handle).map_err(|_| unfit())?;
        let all =
            |key| url.query_pairs().filter(|pair| pair.0 == key).map(|pair| pair.1.into_owned()).collect();
        let (mut names, others): (Vec<_>, Vec<_>) = (all("feed"), all("server"));
        url.set_query(None);
        let location = match url.scheme() {
            "memory" if url.host_str() == Some(identity()) => Self::Memory,
            "memory" => {
                return Err(misuse(
                    "this feed is in the memory of another process. To share a feed, keep it in a file or on NATS",
                ));
            }
            "file" => Self::File(url.to_file_path().map_err(|()| unfit())?),
            "nats" | "tls" => {
                Self::of_servers([url.as_str()].into_iter().chain(others.iter().map(|it| &**it)), options)?
            }
            _ => return Err(unfit()),
        };
        Ok((location, names.pop().ok_or_else(unfit)?))
    }
}
