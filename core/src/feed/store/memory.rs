//! The store of one process. A feed stays in it until that is deleted.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use super::{Bell, Log, READ_SIZE, Store, Topic, deleted};
use crate::Error;
use crate::feed::entry::{Bounds, Content, Entry, wall_clock};
use crate::feed::process::{PerProcess, generation, token};
use crate::feed::record::{Change, Settings, Stored};
use crate::sync::Mutex;

#[derive(Default)]
struct Memory(Mutex<BTreeMap<String, Arc<Mutex<Option<Kept>>>>>);

struct Kept {
    settings: Settings,
    bounds: Bounds,
    entries: VecDeque<Entry>,
    records: BTreeMap<String, Stored>,
    revision: u64,
    /// Each with the holder that it belongs to.
    bells: Vec<(String, Topic, Bell)>,
}

pub fn open() -> Arc<dyn Store> {
    static MEMORY: PerProcess<Arc<Memory>> = PerProcess::new(Arc::default);
    MEMORY.get().clone()
}

impl Store for Memory {
    fn list(&self) -> Result<Vec<String>, Error> {
        Ok(self.0.lock().keys().cloned().collect())
    }

    fn create(&self, name: &str, settings: &Settings) -> Result<bool, Error> {
        let mut feeds = self.0.lock();
        let (is_new, (bounds, entries, records, bells)) = (!feeds.contains_key(name), Default::default());
        let kept = Kept { settings: settings.clone(), bounds, entries, records, revision: 0, bells };
        feeds.entry(name.into()).or_insert_with(|| Arc::new(Mutex::new(Some(kept))));
        Ok(is_new)
    }

    fn open(self: Arc<Self>, name: &str) -> Result<Option<Box<dyn Log>>, Error> {
        let Some(kept) = self.0.lock().get(name).cloned() else { return Ok(None) };
        let settings = kept.lock().as_ref().map(|kept| kept.settings.clone());
        Ok(settings.map(|settings| {
            Box::new(Opened { name: name.into(), holder: token(), generation: generation(), settings, kept })
                as _
        }))
    }

    fn delete(&self, name: &str) -> Result<bool, Error> {
        let kept = self.0.lock().remove(name).and_then(|kept| kept.lock().take());
        kept.iter().flat_map(|kept| &kept.bells).for_each(|(_, topic, bell)| bell(*topic));
        Ok(kept.is_some())
    }
}

struct Opened {
    name: String,
    holder: String,
    generation: u32,
    settings: Settings,
    kept: Arc<Mutex<Option<Kept>>>,
}

impl Opened {
    fn with<R>(&self, work: impl FnOnce(&mut Kept) -> R) -> Result<R, Error> {
        self.kept.lock().as_mut().map(work).ok_or_else(|| deleted(&self.name))
    }

    /// Makes a change, and then rings the others' bells.
    fn change<R>(&self, topic: Topic, change: impl FnOnce(&mut Kept) -> R) -> Result<R, Error> {
        let (result, bells): (_, Vec<_>) = self.with(|kept| {
            let result = change(kept);
            let others = kept.bells.iter().filter(|bell| bell.1 == topic && bell.0 != self.holder);
            (result, others.map(|bell| bell.2.clone()).collect())
        })?;
        bells.iter().for_each(|bell| bell(topic));
        Ok(result)
    }
}

impl Log for Opened {
    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn configure(&mut self, settings: &Settings) -> Result<(), Error> {
        self.settings = settings.clone();
        self.with(|kept| kept.settings = settings.clone())
    }

    fn bounds(&mut self, _: bool) -> Result<Bounds, Error> {
        self.with(|kept| kept.bounds.clone())
    }

    fn append(&mut self, content: &Content) -> Result<Bounds, Error> {
        self.change(Topic::Log, |kept| {
            let before = kept.bounds.clone();
            if let (Content::Values(values), None) = (content, &before.end) {
                kept.entries.push_back(Entry {
                    first: before.next,
                    time: wall_clock(),
                    values: values.clone(),
                });
            }
            kept.bounds.add(content);
            before
        })
    }

    fn read(&mut self, offsets: Range<u64>) -> Result<Vec<Entry>, Error> {
        let mut size = 0;
        let fits = |entry: &&Entry| {
            size += entry.values.size();
            entry.first < offsets.end && size - entry.values.size() < READ_SIZE
        };
        self.with(|Kept { entries, .. }| {
            let wanted = entries.range(entries.partition_point(|entry| entry.next() <= offsets.start)..);
            wanted.take_while(fits).cloned().collect()
        })
    }

    fn trim(&mut self, first: u64) -> Result<(), Error> {
        self.with(|Kept { bounds, entries, .. }| {
            while let Some(entry) = entries.pop_front_if(|entry| entry.next() <= first) {
                (bounds.first, bounds.bytes) = (entry.next(), bounds.bytes - entry.values.size());
            }
        })
    }

    fn records(&mut self) -> Result<Vec<Stored>, Error> {
        self.with(|kept| kept.records.values().cloned().collect())
    }

    fn swap(&mut self, changes: &[Change]) -> Result<Vec<Option<u64>>, Error> {
        self.change(Topic::Records, |kept| {
            let swap = |Change { key, revision, record }: &Change| {
                (kept.records.get(key).map(|stored| stored.revision) == *revision).then(|| {
                    kept.revision += 1;
                    match record.clone() {
                        Some(record) => {
                            kept.records.insert(key.clone(), Stored { revision: kept.revision, record })
                        }
                        None => kept.records.remove(key),
                    };
                    kept.revision
                })
            };
            changes.iter().map(swap).collect()
        })
    }

    fn holder(&mut self) -> Result<String, Error> {
        Ok(self.holder.clone())
    }

    /// A holder goes only with the process, or after it has taken its subscriptions offline.
    fn is_alive(&mut self, _: &str) -> Result<bool, Error> {
        Ok(true)
    }

    fn watch(&mut self, topic: Topic, bell: &Bell) -> Result<(), Error> {
        self.with(|Kept { bells, .. }| {
            if !bells.iter().any(|known| known.1 == topic && known.0 == self.holder) {
                bells.push((self.holder.clone(), topic, bell.clone()));
            }
        })
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        // In the child of a fork the lock may never be free.
        if self.generation == generation() {
            _ = self.with(|kept| kept.bells.retain(|bell| bell.0 != self.holder));
        }
    }
}
