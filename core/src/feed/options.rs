//! The options of feeds and of subscriptions.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::{Acks, Policy};
use crate::io::errors::wrong;
use crate::{Error, Scheduler};

/// How a feed is opened.
#[derive(Clone, Default)]
pub struct FeedOptions {
    /// Old values are trimmed to keep the feed under this size. In memory the default is 64 MiB, and elsewhere there
    /// is no limit. It is stored with the feed, in place of what that had.
    pub max_bytes: Option<u64>,
    /// Values that are older are trimmed. It is stored like `max_bytes`.
    pub max_age: Option<Duration>,
    /// For a store on NATS.
    pub nats: NatsOptions,
}

/// How to reach NATS. Each of the credentials that is absent is taken from the variable that it names.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct NatsOptions {
    /// `NATS_USER`.
    pub user: Option<String>,
    /// `NATS_PASSWORD`.
    pub password: Option<String>,
    /// `NATS_TOKEN`.
    pub token: Option<String>,
    /// `NATS_CREDS`: a file with a user's JWT and seed.
    pub credentials: Option<PathBuf>,
    /// `NATS_NKEY`: a file with the seed of an NKey.
    pub nkey: Option<PathBuf>,
    /// `NATS_CA`: a PEM file of the authorities to trust, in place of the system's. It implies TLS.
    pub ca: Option<PathBuf>,
    /// `NATS_CERT`: a PEM file of the client's certificate. It implies TLS.
    pub cert: Option<PathBuf>,
    /// `NATS_KEY`: a PEM file of that certificate's key.
    pub key: Option<PathBuf>,
    /// How many servers keep a new feed. The default is 3 in a cluster, and otherwise 1.
    pub replicas: Option<usize>,
    /// How long an operation is tried again while no server answers. The default is 30 s.
    pub timeout: Option<Duration>,
}

/// A place in a feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// After the last value so far.
    Latest,
    /// At the oldest value that is kept.
    Earliest,
    /// At the value with this offset. A feed's first has 0.
    Offset(u64),
}

impl From<u64> for Start {
    fn from(offset: u64) -> Self {
        Self::Offset(offset)
    }
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "latest" => Ok(Self::Latest),
            "earliest" => Ok(Self::Earliest),
            _ => text.parse().map(Self::Offset).map_err(|_| {
                wrong(format!("a place in a feed is \"earliest\", \"latest\" or an offset, but got {text:?}"))
            }),
        }
    }
}

/// How a feed is subscribed to.
#[derive(Clone, Debug, Default)]
pub struct SubscribeOptions {
    /// With a name it resumes where it left off. That is any text of up to 256 bytes.
    pub name: Option<String>,
    /// Where it starts, unless it resumes. The default is the earliest value for a name, and otherwise the latest.
    pub start: Option<Start>,
    /// What it does with new values while its buffer is full.
    pub policy: Policy,
    /// How many values may wait for the subscriber. The default is 256, and the most 1,000,000,000.
    pub buffer_size: Option<usize>,
    /// Where its callbacks run. By default they stay on the current loop, or else get a worker of their own.
    pub scheduler: Option<Scheduler>,
}

impl SubscribeOptions {
    /// The defaults, with a name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    pub(crate) fn check(&self, acks: Acks) -> Result<(), Error> {
        match self.buffer_size {
            _ if self.name.is_some() && acks == Acks::OnTake => Err(wrong(
                "flux takes no name, since nothing would acknowledge its values: use messages or subscribe",
            )),
            Some(size) if !(1..=super::LARGEST_BUFFER).contains(&size) => {
                Err(wrong(format!("buffer_size must be from 1 to 1,000,000,000, but got {size}")))
            }
            _ => self.name.as_deref().map_or(Ok(()), check_subscription_name),
        }
    }
}

pub fn check_subscription_name(name: &str) -> Result<(), Error> {
    match name.len() {
        ..=256 => Ok(()),
        size => Err(wrong(format!("the name of a subscription has at most 256 bytes, but this has {size}"))),
    }
}

pub fn check_feed_name(name: &str) -> Result<(), Error> {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if (1..=64).contains(&name.len()) && name.bytes().all(is_allowed) {
        return Ok(());
    }
    let shown: String = name.chars().take(80).collect();
    Err(wrong(format!("the name of a feed is 1 to 64 of A-Z, a-z, 0-9, _ and -, but got {shown:?}")))
}
