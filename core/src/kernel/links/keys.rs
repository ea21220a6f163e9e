//! How a [`Route`](super::Route) finds where an element goes.

use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use super::clone_afresh;
use crate::Error;
use crate::kernel::Element;

/// Where an element goes.
pub enum Destination {
    Group(i64),
    NewGroup(i64),
    Windows,
    Cut,
}

/// Finds where elements go.
#[expect(unused_variables)]
pub trait Sort<T>: Send + 'static {
    /// Finds where one goes.
    fn sort(&mut self, value: &T) -> Result<Destination, Error>;

    /// A copy of a group's key.
    fn key(&self, id: i64) -> Option<Element> {
        None
    }

    /// Lets the key of a group start another.
    fn forget(&mut self, id: i64) {}
}

/// Sends elements to the open windows, unless a predicate says that they cut.
#[derive(Clone)]
pub struct Cuts<F>(pub F);

impl<T, F: FnMut(&T) -> Result<bool, Error> + Send + 'static> Sort<T> for Cuts<F> {
    #[inline]
    fn sort(&mut self, value: &T) -> Result<Destination, Error> {
        Ok(if (self.0)(value)? { Destination::Cut } else { Destination::Windows })
    }
}

/// A key whose hash and equality may be a host's own code, and fail.
pub trait Key: Send + 'static {
    /// What stands for it in a hash.
    fn digest(&self) -> Result<impl Hash, Error>;
    /// Whether it equals another.
    fn equals(&self, other: &Self) -> Result<bool, Error>;
    /// A copy, for the stage.
    fn to_element(&self) -> Element;
}

/// Sends each element to the group of the key that a function returns for it.
pub struct Keys<K, F> {
    function: F,
    hasher: DefaultHashBuilder,
    /// Each key, with its hash and its group's id, and the hash of each id.
    table: HashTable<(u64, i64, K)>,
    hashes: HashMap<i64, u64>,
    next: i64,
}

impl<K, F> Keys<K, F> {
    /// Starts with no key.
    pub fn new(function: F) -> Self {
        let (hasher, table, hashes) = Default::default();
        Self { function, hasher, table, hashes, next: 0 }
    }
}

clone_afresh!(<K, F: Clone> Keys<K, F>, |this| Self::new(this.function.clone()));

impl<T, K: Key, F: Fn(&T) -> Result<K, Error> + Send + 'static> Sort<T> for Keys<K, F> {
    #[inline]
    fn sort(&mut self, value: &T) -> Result<Destination, Error> {
        let key = (self.function)(value)?;
        let hash = self.hasher.hash_one(key.digest()?);
        for (_, id, known) in self.table.iter_hash(hash).filter(|(known, ..)| *known == hash) {
            if key.equals(known)? {
                return Ok(Destination::Group(*id));
            }
        }
        let id = self.next;
        self.next += 1;
        self.table.insert_unique(hash, (hash, id, key), |(hash, ..)| *hash);
        self.hashes.insert(id, hash);
        Ok(Destination::NewGroup(id))
    }

    fn key(&self, id: i64) -> Option<Element> {
        self.table.find(*self.hashes.get(&id)?, |(_, own, _)| *own == id).map(|(.., key)| key.to_element())
    }

    fn forget(&mut self, id: i64) {
        let found = self
            .hashes
            .remove(&id)
            .and_then(|hash| self.table.find_entry(hash, |(_, own, _)| *own == id).ok());
        found.into_iter().for_each(|entry| drop(entry.remove()));
    }
}
