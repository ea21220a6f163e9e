//! What a store keeps besides values. The names here are those of the stored JSON.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Format;

/// What a subscription does with new values while its buffer is full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    /// It drops none, and paces `publish` and `backpressurable_submit`.
    #[default]
    Reliable,
    /// It drops them.
    BestEffort,
    /// It drops each that has waited this long.
    Timeout(Duration),
}

impl Policy {
    /// How long a value waits for room, if not for ever.
    pub(super) fn patience(self) -> Option<Duration> {
        match self {
            Self::Reliable => None,
            Self::BestEffort => Some(Duration::ZERO),
            Self::Timeout(limit) => Some(limit),
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reliable => f.write_str("reliable"),
            Self::BestEffort => f.write_str("best_effort"),
            Self::Timeout(limit) => write!(f, "{}s", limit.as_secs_f64()),
        }
    }
}

/// How a feed has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// By `complete`.
    Completed,
    /// By `error`, with this message.
    Failed(String),
}

/// A feed's own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub codec: Format,
    pub max_bytes: Option<u64>,
    pub max_age: Option<Duration>,
}

/// A subscription.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub name: Option<String>,
    pub policy: Policy,
    pub buffer_size: u64,
    /// Every value before this offset has been acknowledged or dropped.
    pub cursor: u64,
    /// Every value before this offset has been buffered or dropped, or will find room.
    pub room: u64,
    pub dropped: u64,
    /// How many it has dropped since it last buffered one.
    pub streak: u64,
    /// It changes with each claim and each seek, so that an earlier consumer can no longer move the cursor.
    pub token: String,
    /// Who has it online. The store knows whether that one is alive.
    pub holder: Option<String>,
}

impl Record {
    /// What the store knows it by.
    pub fn key(&self) -> String {
        self.name.as_deref().map_or_else(|| format!("u{}", self.token), Self::key_of)
    }

    pub fn key_of(name: &str) -> String {
        use base64::Engine;
        format!("n{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(name))
    }

    /// The subject of a sentence about it.
    pub fn title(&self) -> String {
        self.name
            .as_ref()
            .map_or("an unnamed subscription".into(), |name| format!("the subscription {name:?}"))
    }
}

/// A record as a store has it.
#[derive(Clone)]
pub struct Stored {
    pub revision: u64,
    pub record: Record,
}

/// Sets or removes a record, provided that it still has the revision, or else is still absent.
pub struct Change {
    pub key: String,
    pub revision: Option<u64>,
    pub record: Option<Record>,
}

impl Change {
    pub fn set(revision: Option<u64>, record: Record) -> Self {
        Self { key: record.key(), revision, record: Some(record) }
    }

    /// Takes a subscription offline. Nothing is kept of one that has no name.
    pub fn release(revision: Option<u64>, record: &Record) -> Self {
        let kept = record.name.is_some().then(|| Record { holder: None, ..record.clone() });
        Self { key: record.key(), revision, record: kept }
    }
}
