//! The settings of TLS, from PEM files. Reading them blocks.

use std::path::Path;
use std::sync::Arc;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig};
use tokio_rustls::{TlsAcceptor, TlsConnector};

use super::errors::{failure, wrong};
use crate::Error;

/// The protocols that HTTP offers in a handshake.
pub const HTTP: &[&str] = &["h2", "http/1.1"];

#[expect(
    deprecated,
    reason = "it has no post-quantum algorithms, but the other provider takes minutes to build"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let bytes =
        std::fs::read(path).map_err(|error| failure(format!("cannot read {}", path.display()), &error))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned().into_bytes())
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, Error> {
    let found = CertificateDer::pem_slice_iter(&read(path)?).collect::<Result<Vec<_>, _>>();
    found
        .ok()
        .filter(|found| !found.is_empty())
        .ok_or_else(|| wrong(format!("{} must hold certificates in PEM format", path.display())))
}

pub fn acceptor(cert: &Path, key: &Path, protocols: &[&str]) -> Result<TlsAcceptor, Error> {
    let secret = PrivateKeyDer::from_pem_slice(&read(key)?).map_err(|_| {
        wrong(format!("{} must hold an unencrypted private key in PEM format", key.display()))
    })?;
    let mut config = ServerConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(certificates(cert)?, secret)
        .map_err(|error| wrong(format!("cannot use {} with {}: {error}", cert.display(), key.display())))?;
    config.alpn_protocols = protocols.iter().map(|name| name.as_bytes().to_vec()).collect();
    Ok(Arc::new(config).into())
}

/// One that trusts the authorities in `ca`, or else the system's.
pub fn connector(ca: Option<&Path>, protocols: &[&str]) -> Result<TlsConnector, Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(
        ca.map_or_else(|| Ok(rustls_native_certs::load_native_certs().certs), certificates)?,
    );
    let mut config = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    config.alpn_protocols = protocols.iter().map(|name| name.as_bytes().to_vec()).collect();
    Ok(Arc::new(config).into())
}
