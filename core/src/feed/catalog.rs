//! The feeds of a store, without opening one.

use std::path::Path;

use super::NatsOptions;
use super::location::Location;
use super::options::check_feed_name;
use super::store::{self, missing};
use crate::Error;

/// Which feed to open.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    /// A name and a store. The feed is made if it is not there.
    Any(&'a str, &'a Path),
    /// The same, and it must not be there.
    New(&'a str, &'a Path),
    /// The same, and it must be there.
    Old(&'a str, &'a Path),
    /// A handle.
    Handle(&'a str),
}

impl Opening<'_> {
    /// The store and the name. Credentials in the store's URL go to `options`.
    pub(super) fn locate(self, options: &mut NatsOptions) -> Result<(Location, String), Error> {
        let (location, name) = match self {
            Self::Handle(handle) => Location::of_handle(handle, options)?,
            Self::Any(name, store) | Self::New(name, store) | Self::Old(name, store) => {
                (Location::parse(store, options)?, name.to_owned())
            }
        };
        check_feed_name(&name).map(|()| (location, name))
    }
}

/// The names of the feeds in a store, in order.
pub fn list(store: impl AsRef<Path>, mut options: NatsOptions) -> Result<Vec<String>, Error> {
    let location = Location::parse(store.as_ref(), &mut options)?;
    let mut names = store::open(&location, &options, false)?.list()?;
    names.sort();
    Ok(names)
}

/// Deletes a feed, with its values and its subscriptions. Those who have it open get errors.
pub fn delete(name: &str, store: impl AsRef<Path>, options: NatsOptions) -> Result<(), Error> {
    remove(Opening::Old(name, store.as_ref()), options).map(drop)
}

/// The same, and gives its name.
pub fn remove(which: Opening, mut options: NatsOptions) -> Result<String, Error> {
    let (location, name) = which.locate(&mut options)?;
    if store::open(&location, &options, false)?.delete(&name)? {
        Ok(name)
    } else {
        Err(missing(&name, &location))
    }
}
