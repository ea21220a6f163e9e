//! Where feeds are kept. A store knows none of their rules.

mod memory;
#[cfg(feature = "nats")]
mod nats;
#[cfg(feature = "sqlite")]
pub mod sqlite;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::NatsOptions;
use super::entry::{Bounds, Content, Entry};
use super::location::Location;
use super::record::{Change, Settings, Stored};
use crate::io::errors::{misuse, wrong};
use crate::{Error, Problem, ProblemKind};

/// The version of what is stored.
#[cfg(any(feature = "sqlite", feature = "nats"))]
const VERSION: u32 = 1;
/// About how many bytes a read gives.
const READ_SIZE: u64 = 512 << 10;

/// What has changed. Each is a bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Log = 1,
    Records = 2,
}

/// It may be rung from any thread, and does not wait.
pub type Bell = Arc<dyn Fn(Topic) + Send + Sync>;

pub trait Store: Send + Sync {
    fn list(&self) -> Result<Vec<String>, Error>;

    /// Makes a feed and returns true, unless the name is taken.
    fn create(&self, name: &str, settings: &Settings) -> Result<bool, Error>;

    fn open(self: Arc<Self>, name: &str) -> Result<Option<Box<dyn Log>>, Error>;

    /// Returns whether there was such a feed.
    fn delete(&self, name: &str) -> Result<bool, Error>;
}

/// One feed in a store. Its calls wait, and fail once the feed has been deleted.
pub trait Log: Send {
    fn settings(&self) -> Settings;

    fn configure(&mut self, settings: &Settings) -> Result<(), Error>;

    /// Unless it `is_exact`, it may lack what the bell has not rung for.
    fn bounds(&mut self, is_exact: bool) -> Result<Bounds, Error>;

    /// Stores the content for good, unless the log has ended. Gives the bounds just before that.
    fn append(&mut self, content: &Content) -> Result<Bounds, Error>;

    /// The first entries that are kept of those that have a value in `offsets`.
    fn read(&mut self, offsets: Range<u64>) -> Result<Vec<Entry>, Error>;

    /// Removes the entries before an offset at which one begins or ends.
    fn trim(&mut self, first: u64) -> Result<(), Error>;

    fn records(&mut self) -> Result<Vec<Stored>, Error>;

    /// Gives the new revision for each change that was made.
    fn swap(&mut self, changes: &[Change]) -> Result<Vec<Option<u64>>, Error>;

    /// A name that is alive for as long as this is open.
    fn holder(&mut self) -> Result<String, Error>;

    fn is_alive(&mut self, holder: &str) -> Result<bool, Error>;

    /// For how long a holder that is alive may seem not to be.
    fn grace(&self) -> Duration {
        Duration::ZERO
    }

    /// Has the bell rung for changes by others from now on. A second call for a topic does nothing.
    fn watch(&mut self, topic: Topic, bell: &Bell) -> Result<(), Error>;
}

/// A store that is not there is made only if it `may_make`.
#[allow(unused_variables, unreachable_patterns, reason = "that depends on the features")]
pub fn open(location: &Location, options: &NatsOptions, may_make: bool) -> Result<Arc<dyn Store>, Error> {
    match location {
        Location::Memory => Ok(memory::open()),
        #[cfg(feature = "sqlite")]
        Location::File(path) => sqlite::open(path, may_make),
        #[cfg(feature = "nats")]
        Location::Nats { is_tls, servers } => nats::open(location, *is_tls, servers, options),
        _ => Err(wrong(format!(
            "a feed in {location} needs the feature sqlite or nats of the crate crossflux"
        ))),
    }
}

pub fn missing(name: &str, location: &Location) -> Error {
    Problem::new(ProblemKind::Missing, format!("there is no feed named {name} in {location}")).into()
}

fn deleted(name: &str) -> Error {
    misuse(format!("the feed {name} has been deleted"))
}

#[cfg(any(feature = "sqlite", feature = "nats"))]
fn check_version(version: u64, what: impl std::fmt::Display) -> Result<(), Error> {
    if version <= VERSION.into() {
        return Ok(());
    }
    Err(misuse(format!(
        "{what} has version {version} of the stored format, and this Crossflux reads up to {VERSION}: use a newer one"
    )))
}
