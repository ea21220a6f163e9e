//! Between Rust's values and a feed's bytes.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Format;
use super::format::refusal;
use super::strict::Strict;
use crate::Error;

type Encode<T> = dyn Fn(T) -> Result<Vec<u8>, Error> + Send + Sync;
type Decode<T> = dyn Fn(&[u8]) -> Result<T, Error> + Send + Sync;

/// How values of type `T` are stored.
pub struct Codec<T> {
    pub(super) format: Option<Format>,
    pub(super) encode: Arc<Encode<T>>,
    pub(super) decode: Arc<Decode<T>>,
}

impl<T> Clone for Codec<T> {
    fn clone(&self) -> Self {
        Self { format: self.format, encode: self.encode.clone(), decode: self.decode.clone() }
    }
}

impl<T> Codec<T> {
    /// A pair of your own. What `encode` returns must be valid in `format`. With no format, a feed that exists keeps
    /// the one that it has, and a new one is JSON.
    pub fn new(
        format: impl Into<Option<Format>>,
        encode: impl Fn(T) -> Result<Vec<u8>, Error> + Send + Sync + 'static,
        decode: impl Fn(&[u8]) -> Result<T, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { format: format.into(), encode: Arc::new(encode), decode: Arc::new(decode) }
    }
}

impl<T: Serialize + DeserializeOwned> Codec<T> {
    /// JSON, through serde. It refuses NaN, infinities and keys that are not text.
    pub fn json() -> Self {
        let encode = |value: T| {
            value.serialize(Strict::Value).and_then(|()| serde_json::to_vec(&value)).map_err(refusal)
        };
        Self::new(Format::Json, encode, |json| Ok(serde_json::from_slice(json)?))
    }
}

impl Codec<String> {
    /// UTF-8.
    pub fn text() -> Self {
        Self::new(Format::Text, |text: String| Ok(text.into()), |text| Ok(str::from_utf8(text)?.into()))
    }
}

impl Codec<Vec<u8>> {
    /// Any bytes.
    pub fn bytes() -> Self {
        Self::raw(Format::Bytes)
    }

    /// The bytes as they are stored, such as the text of JSON.
    pub fn raw(format: impl Into<Option<Format>>) -> Self {
        Self::new(format, Ok, |bytes| Ok(bytes.into()))
    }
}
