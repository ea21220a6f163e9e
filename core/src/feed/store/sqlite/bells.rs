//! How processes wake each other: one writes eight bytes to a small file, which the others have the system watch.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use notify::{Event, RecommendedWatcher, Watcher};

use crate::feed::process::{PerProcess, generation, unique};
use crate::feed::store::{Bell, Topic};
use crate::sync::Mutex;

/// A process has one watcher, since a user may have only so many.
static WATCHER: PerProcess<Mutex<Option<RecommendedWatcher>>> = PerProcess::new(Mutex::default);
static LISTENERS: PerProcess<Mutex<Vec<Listener>>> = PerProcess::new(Mutex::default);

struct Listener {
    id: u64,
    path: PathBuf,
    topic: Topic,
    bell: Bell,
}

pub fn path(folder: &Path, feed: i64, topic: Topic) -> PathBuf {
    folder.join(format!("{}-{feed}", if topic == Topic::Log { "log" } else { "records" }))
}

fn hear(event: notify::Result<Event>) {
    let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
    let listeners = LISTENERS.get().lock();
    let concerned =
        listeners.iter().filter(|listener| event.need_rescan() || event.paths.contains(&listener.path));
    let due: Vec<_> = concerned.map(|listener| (listener.bell.clone(), listener.topic)).collect();
    drop(listeners);
    due.iter().for_each(|(bell, topic)| bell(*topic));
}

/// The file of one topic of one feed.
pub struct BellFile {
    path: PathBuf,
    topic: Topic,
    file: File,
    /// The listener, and the generation of the process that has it.
    listener: Option<(u64, u32)>,
}

impl BellFile {
    pub fn open(folder: &Path, feed: i64, topic: Topic) -> io::Result<Self> {
        let path = path(folder, feed, topic);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        Ok(Self { path, topic, file, listener: None })
    }

    /// A bell that fails only delays the others, who look by themselves every second.
    pub fn ring(&mut self, number: u64) {
        _ = self.file.rewind().and_then(|()| self.file.write_all(&number.to_le_bytes()));
    }

    /// What it was last rung with, or 0.
    pub fn number(&mut self) -> u64 {
        let mut bytes = [0; 8];
        self.file
            .rewind()
            .and_then(|()| self.file.read_exact(&mut bytes))
            .map_or(0, |()| u64::from_le_bytes(bytes))
    }

    pub fn watch(&mut self, bell: &Bell) -> notify::Result<()> {
        if self.listener.is_some() {
            return Ok(());
        }
        let mut watcher = WATCHER.get().lock();
        let started = watcher.take().map_or_else(|| notify::recommended_watcher(hear), Ok)?;
        watcher.insert(started).watch(&self.path, notify::RecursiveMode::NonRecursive)?;
        let (id, path) = (unique(), self.path.clone());
        LISTENERS.get().lock().push(Listener { id, path, topic: self.topic, bell: bell.clone() });
        self.listener = Some((id, generation()));
        Ok(())
    }
}

impl Drop for BellFile {
    fn drop(&mut self) {
        let Some((id, _)) = self.listener.filter(|listener| listener.1 == generation()) else { return };
        let (mut watcher, mut listeners) = (WATCHER.get().lock(), LISTENERS.get().lock());
        listeners.retain(|listener| listener.id != id);
        let is_last = !listeners.iter().any(|listener| listener.path == self.path);
        let is_idle = listeners.is_empty();
        drop(listeners);
        if is_idle {
            *watcher = None;
        } else if let Some(watcher) = watcher.as_mut().filter(|_| is_last) {
            _ = watcher.unwatch(&self.path);
        }
    }
}
