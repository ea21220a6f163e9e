//! Named streams that can be replayed, between threads, processes and machines.
//!
//! ```
//! use crossflux::feed::{Feed, Start};
//! use crossflux::Flux;
//!
//! let feed = Feed::<u32>::open("numbers", ":memory:")?;
//! feed.publish(Flux::from_iter([1, 2, 3])).block()?;
//! feed.complete().block()?;
//! assert_eq!(feed.flux_from(Start::Earliest).collect_list().block()?, Some(vec![1, 2, 3]));
//! # Ok::<(), crossflux::Error>(())
//! ```

// A store keeps entries and records, and knows no rule. The clerk of each open feed applies the rules, on a thread
// that never runs a user's code. `raw` is its face for bytes, which `typed` wraps and `host::port` offers to hosts.
mod buffer;
mod catalog;
mod clerk;
mod codec;
mod desk;
mod entry;
mod format;
mod inflow;
mod info;
mod location;
mod options;
mod outbox;
mod pace;
mod process;
mod publishing;
mod raw;
mod record;
mod retention;
mod serving;
mod store;
mod strict;
mod tap;
mod typed;

use std::fmt;

pub use catalog::{delete, list};
pub use codec::Codec;
pub use format::Format;
pub use info::{FeedInfo, SubscriptionInfo};
pub use options::{FeedOptions, NatsOptions, Start, SubscribeOptions};
pub use record::{End, Policy};
#[doc(hidden)]
pub use tap::{Acks, Tap};
pub use typed::{Feed, FeedSubscription, Message};
#[doc(hidden)]
pub use {
    catalog::{Opening, remove},
    raw::RawFeed,
};
pub(crate) use {
    entry::Entry, format::refusal, inflow::Inflow, outbox::Ticket, process::flush_all, typed::is_on_loop,
};

/// The most bytes in a value.
pub const LARGEST_VALUE: usize = 1_000_000;
/// The most values in a subscription's buffer.
pub const LARGEST_BUFFER: usize = 1_000_000_000;

/// What subscribers fail with after the last value of a feed whose publisher called `error`. It has that one's message.
#[derive(Debug)]
pub struct FeedError(pub String);

impl fmt::Display for FeedError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for FeedError {}
