//! What a log holds. Values that were submitted together are one entry.

use std::time::{SystemTime, UNIX_EPOCH};

use bytes::Bytes;

use super::{End, LARGEST_VALUE};
use crate::Error;
use crate::io::errors::misuse;

/// The bytes before each value, which are its length, lowest first.
pub const PREFIX: usize = 4;
/// The most bytes in an entry.
pub const LARGEST_ENTRY: usize = PREFIX + LARGEST_VALUE;
/// What an entry counts for besides its bytes.
pub const OVERHEAD: u64 = 32;

/// A run of values, each after its length.
#[derive(Clone, Default)]
pub struct Values {
    data: Bytes,
    count: u64,
}

fn split_first(data: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = data.split_first_chunk::<PREFIX>()?;
    rest.split_at_checked(u32::from_le_bytes(*length) as usize)
}

impl Values {
    pub fn write(value: &[u8], data: &mut Vec<u8>) {
        data.extend((value.len() as u32).to_le_bytes());
        data.extend(value);
    }

    /// Takes what [`write`](Self::write) was called `count` times for.
    pub fn written(data: Vec<u8>, count: u64) -> Self {
        Self { data: data.into_boxed_slice().into(), count }
    }

    /// Takes what a store has at the offset `first`.
    #[cfg_attr(not(any(feature = "sqlite", feature = "nats")), expect(dead_code))]
    pub fn stored(data: Bytes, count: u64, first: u64) -> Result<Self, Error> {
        match (0..count).try_fold(&data[..], |rest, _| Some(split_first(rest)?.1)) {
            Some([]) if count > 0 => Ok(Self { data, count }),
            _ => Err(misuse(format!(
                "the store is damaged at the offsets from {first}: seek to {} to go on after them",
                first.saturating_add(count)
            ))),
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn data(&self) -> &Bytes {
        &self.data
    }

    /// What it counts for against `max_bytes`, as an entry.
    pub fn size(&self) -> u64 {
        self.data.len() as u64 + OVERHEAD
    }

    /// Takes off the first `count`, or all if it has fewer.
    pub fn split_to(&mut self, count: u64) -> Self {
        if count >= self.count {
            return std::mem::take(self);
        }
        let length = self.iter().take(count as usize).map(|value| PREFIX + value.len()).sum();
        self.count -= count;
        Self { data: self.data.split_to(length), count }
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        std::iter::successors(split_first(&self.data), |(_, rest)| split_first(rest)).map(|(value, _)| value)
    }

    /// Gives the first value to `read`, and lets go of it.
    pub fn pop<R>(&mut self, read: impl FnOnce(&[u8]) -> R) -> Option<R> {
        let (value, _) = split_first(&self.data)?;
        let (length, result) = (PREFIX + value.len(), read(value));
        bytes::Buf::advance(&mut self.data, length);
        self.count -= 1;
        Some(result)
    }
}

#[derive(Clone)]
pub struct Entry {
    /// The offset of its first value.
    pub first: u64,
    /// When it was stored, by [`wall_clock`].
    pub time: u64,
    pub values: Values,
}

impl Entry {
    pub fn next(&self) -> u64 {
        self.first + self.values.count
    }
}

/// What can be added to a log.
#[derive(Clone)]
pub enum Content {
    Values(Values),
    End(End),
}

/// The extent of a log.
#[derive(Clone, Default)]
pub struct Bounds {
    /// The offset of the oldest value that is kept, and that of the next to come.
    pub first: u64,
    pub next: u64,
    /// The sum of its entries' [sizes](Values::size).
    pub bytes: u64,
    pub end: Option<End>,
}

impl Bounds {
    /// Adds to it, unless it has ended.
    pub fn add(&mut self, content: &Content) {
        match content {
            _ if self.end.is_some() => {}
            Content::Values(values) => {
                (self.next, self.bytes) = (self.next + values.count, self.bytes + values.size())
            }
            Content::End(end) => self.end = Some(end.clone()),
        }
    }
}

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
