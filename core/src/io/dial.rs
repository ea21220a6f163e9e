//! Opening a connection: the name, the socket and TLS.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::OnceCell;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;

use super::errors::{failure, wrong};
use super::place::{here, race, unblock};
use super::socket::{Socket, Wire};
use super::tls;
use crate::Error;

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long one address gets before the next is tried as well, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);

fn without_brackets(host: &str) -> &str {
    host.trim_matches(['[', ']'])
}

/// It blocks.
pub fn resolve(host: &str, port: u16) -> Result<Vec<SocketAddr>, Error> {
    let found = (without_brackets(host), port).to_socket_addrs();
    found.map(Iterator::collect).map_err(|error| failure(format!("cannot find the host {host}"), &error))
}

/// Connects to the first of the host's addresses that answers.
pub async fn dial(host: &str, port: u16) -> Result<(Socket, SocketAddr), Error> {
    let addresses = match (without_brackets(host).parse::<IpAddr>(), host.to_owned()) {
        (Ok(address), _) => vec![(address, port).into()],
        (Err(_), name) => unblock(move || resolve(&name, port)).await?,
    };
    let (mut untried, mut tries) = (addresses.into_iter(), FuturesUnordered::new());
    let mut error = io::Error::from(io::ErrorKind::AddrNotAvailable);
    loop {
        tries.extend(untried.next().map(async |address| Ok((Socket::connect(address).await?, address))));
        let outcome = match untried.len() {
            0 => tries.next().await,
            _ => race(tries.next(), futures_util::FutureExt::map(here()?.sleep(HEAD_START), |()| None)).await,
        };
        match outcome {
            Some(Ok(connected)) => return Ok(connected),
            Some(Err(failed)) => error = failed,
            None if tries.is_empty() => {
                return Err(failure(format!("cannot connect to {host}:{port}"), &error));
            }
            None => {}
        }
    }
}

/// Whom a client trusts. The certificates are read at its first handshake.
pub struct Trust {
    ca: Option<PathBuf>,
    protocols: &'static [&'static str],
    connector: OnceCell<TlsConnector>,
}

impl Trust {
    pub fn new(ca: Option<PathBuf>, protocols: &'static [&'static str]) -> Self {
        Self { ca, protocols, connector: OnceCell::new() }
    }

    /// Starts TLS, and also gives whether the peer chose HTTP/2.
    pub async fn secure(&self, wire: Wire, host: &str) -> Result<(Wire, bool), Error> {
        let (ca, protocols) = (self.ca.clone(), self.protocols);
        let connector = self
            .connector
            .get_or_try_init(|| unblock(move || tls::connector(ca.as_deref(), protocols)))
            .await?;
        let name = ServerName::try_from(without_brackets(host).to_owned())
            .map_err(|_| wrong(format!("{host:?} is no name that a certificate can have")))?;
        let secured = connector
            .connect(name, wire)
            .await
            .map_err(|error| failure(format!("TLS with {host} failed"), &error))?;
        let is_http2 = secured.get_ref().1.alpn_protocol() == Some(b"h2");
        Ok((Box::new(secured), is_http2))
    }
}
