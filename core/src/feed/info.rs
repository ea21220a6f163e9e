//! What `info` tells.

use serde_json::{Value, json};

use super::{End, Format, Policy};

/// A feed as it is now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FeedInfo {
    /// Its name.
    pub name: String,
    /// What its values are stored as.
    pub codec: Format,
    /// The offset of the oldest value that is kept.
    pub first: u64,
    /// The offset that the next value will have.
    pub next: u64,
    /// How much it has of `max_bytes`.
    pub bytes: u64,
    /// How it has ended, if it has.
    pub end: Option<End>,
    /// Those that have no name, and then the others in the order of their names.
    pub subscriptions: Vec<SubscriptionInfo>,
}

/// A subscription as it was last stored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SubscriptionInfo {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// What it does with new values while its buffer is full.
    pub policy: Policy,
    /// How many values may wait for it.
    pub buffer_size: u64,
    /// The offset at which it would resume.
    pub cursor: u64,
    /// How many values there are from that on.
    pub lag: u64,
    /// How many values it has dropped.
    pub dropped: u64,
    /// Whether it has a consumer.
    pub online: bool,
}

impl FeedInfo {
    /// `open`, `completed` or `failed`.
    pub fn state(&self) -> &'static str {
        match self.end {
            None => "open",
            Some(End::Completed) => "completed",
            Some(End::Failed(_)) => "failed",
        }
    }

    /// It as `crossflux feed info --json` prints it.
    pub fn to_json(&self) -> Value {
        let subscription = |it: &SubscriptionInfo| {
            json!({
                "name": it.name, "policy": it.policy.to_string(), "buffer_size": it.buffer_size, "cursor": it.cursor,
                "lag": it.lag, "dropped": it.dropped, "online": it.online,
            })
        };
        let error = if let Some(End::Failed(message)) = &self.end { Some(message) } else { None };
        json!({
            "name": self.name, "codec": self.codec, "first": self.first, "next": self.next, "bytes": self.bytes,
            "state": self.state(), "error": error,
            "subscriptions": self.subscriptions.iter().map(subscription).collect::<Vec<_>>(),
        })
    }
}
