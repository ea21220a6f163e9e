//! One feed in a file.

use std::ops::Range;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension};

use super::bells::BellFile;
use super::database::Database;
use super::holders::{self, Holder};
use super::{json, parsed};
use crate::Error;
use crate::feed::entry::{Bounds, Content, Entry, OVERHEAD, Values, wall_clock};
use crate::feed::process::unique;
use crate::feed::record::{Change, Settings, Stored};
use crate::feed::store::{Bell, Log, READ_SIZE, Topic, deleted};

pub struct FileLog {
    database: Arc<Database>,
    name: String,
    id: i64,
    settings: Settings,
    /// It is rung with the [height] of the log once that is on the disk.
    log_bell: BellFile,
    records_bell: BellFile,
    synced: u64,
    holder: Option<Holder>,
}

/// It grows with each entry, and with the end.
fn height(bounds: &Bounds) -> u64 {
    bounds.next + u64::from(bounds.end.is_some())
}

fn number(row: &rusqlite::Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(i64::unsigned_abs)
}

fn bounds(sql: &Connection, id: i64) -> rusqlite::Result<Option<Bounds>> {
    sql.prepare_cached("SELECT first, next, bytes, ending FROM feeds WHERE id = ?")?
        .query_row([id], |row| {
            Ok(Bounds {
                first: number(row, 0)?,
                next: number(row, 1)?,
                bytes: number(row, 2)?,
                end: parsed(row, 3)?,
            })
        })
        .optional()
}

fn set_bounds(
    sql: &Connection,
    id: i64,
    Bounds { first, next, bytes, end }: &Bounds,
) -> rusqlite::Result<()> {
    sql.prepare_cached("UPDATE feeds SET first = ?, next = ?, bytes = ?, ending = ? WHERE id = ?")?
        .execute((*first as i64, *next as i64, *bytes as i64, end.as_ref().map(json), id))
        .map(drop)
}

fn swap(
    sql: &Connection,
    id: i64,
    Change { key, revision, record }: &Change,
) -> rusqlite::Result<Option<u64>> {
    let mut select = sql.prepare_cached("SELECT revision FROM subscriptions WHERE feed = ? AND key = ?")?;
    if select.query_row((id, key), |row| number(row, 0)).optional()? != *revision {
        return Ok(None);
    }
    let revision = unique();
    match record {
        Some(record) => sql
            .prepare_cached("INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?, ?)")?
            .execute((id, key, revision as i64, json(record)))?,
        None => {
            sql.prepare_cached("DELETE FROM subscriptions WHERE feed = ? AND key = ?")?.execute((id, key))?
        }
    };
    Ok(Some(revision))
}

impl FileLog {
    pub fn new(database: Arc<Database>, name: &str, id: i64, settings: Settings) -> Result<Self, Error> {
        let folder = database.folder();
        let bell = |topic| {
            std::fs::create_dir_all(&folder)
                .and_then(|()| BellFile::open(&folder, id, topic))
                .map_err(|cause| database.failure(&cause))
        };
        let (log_bell, records_bell) = (bell(Topic::Log)?, bell(Topic::Records)?);
        Ok(Self {
            database,
            name: name.into(),
            id,
            settings,
            log_bell,
            records_bell,
            synced: 0,
            holder: None,
        })
    }

    /// A transaction on a feed that is still there.
    fn write<R>(&self, work: impl FnOnce(&Connection, Bounds) -> rusqlite::Result<R>) -> Result<R, Error> {
        let done =
            self.database.write(|sql| bounds(sql, self.id)?.map(|bounds| work(sql, bounds)).transpose())?;
        done.ok_or_else(|| deleted(&self.name))
    }
}

impl Log for FileLog {
    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn configure(&mut self, settings: &Settings) -> Result<(), Error> {
        self.write(|sql, _| {
            sql.execute("UPDATE feeds SET settings = ? WHERE id = ?", (json(settings), self.id))
        })?;
        self.settings = settings.clone();
        self.database.sync()
    }

    /// No subscriber may get a value that a loss of power could take back, so it syncs what the publisher has not yet.
    fn bounds(&mut self, _: bool) -> Result<Bounds, Error> {
        let bounds = self.database.read(|sql| bounds(sql, self.id))?.ok_or_else(|| deleted(&self.name))?;
        if height(&bounds) > self.synced && height(&bounds) != self.log_bell.number() {
            self.database.sync()?;
        }
        self.synced = height(&bounds);
        Ok(bounds)
    }

    fn append(&mut self, content: &Content) -> Result<Bounds, Error> {
        let (before, after) = self.write(|sql, before| {
            let mut after = before.clone();
            after.add(content);
            if let (Content::Values(values), None) = (content, &before.end) {
                let row = (
                    self.id,
                    after.next as i64,
                    values.count() as i64,
                    wall_clock() as i64,
                    &values.data()[..],
                );
                sql.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?, ?)")?.execute(row)?;
            }
            set_bounds(sql, self.id, &after).map(|()| (before, after))
        })?;
        self.database.sync()?;
        self.synced = height(&after);
        self.log_bell.ring(self.synced);
        Ok(before)
    }

    fn read(&mut self, offsets: Range<u64>) -> Result<Vec<Entry>, Error> {
        let rows = self.database.read(|sql| {
            let select =
                "SELECT next, count, time, data FROM entries WHERE feed = ? AND next > ? ORDER BY next";
            let (mut select, mut found, mut size) = (sql.prepare_cached(select)?, Vec::new(), 0);
            let mut rows = select.query((self.id, offsets.start as i64))?;
            while let Some(row) = rows.next()? {
                let (next, count, data) = (number(row, 0)?, number(row, 1)?, row.get::<_, Vec<u8>>(3)?);
                size += data.len() as u64 + OVERHEAD;
                found.push((next.saturating_sub(count), count, number(row, 2)?, data));
                if next >= offsets.end || size >= READ_SIZE {
                    break;
                }
            }
            Ok(found)
        })?;
        let mut entries = Vec::new();
        for (first, count, time, data) in rows {
            match Values::stored(data.into(), count, first) {
                Ok(values) => entries.push(Entry { first, time, values }),
                Err(error) if entries.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        if entries.is_empty() {
            self.bounds(true)?;
        }
        Ok(entries)
    }

    fn trim(&mut self, first: u64) -> Result<(), Error> {
        self.write(|sql, bounds| {
            let (place, which) = ((self.id, first as i64), "FROM entries WHERE feed = ? AND next <= ?");
            let sum = format!("SELECT coalesce(sum(length(data) + {OVERHEAD}), 0) {which}");
            let bytes = bounds
                .bytes
                .saturating_sub(sql.prepare_cached(&sum)?.query_row(place, |row| number(row, 0))?);
            sql.prepare_cached(&format!("DELETE {which}"))?.execute(place)?;
            set_bounds(sql, self.id, &Bounds { first: first.max(bounds.first), bytes, ..bounds })
        })
    }

    fn records(&mut self) -> Result<Vec<Stored>, Error> {
        self.database.read(|sql| {
            sql.prepare_cached("SELECT revision, record FROM subscriptions WHERE feed = ?")?
                .query_map([self.id], |row| {
                    Ok(Stored { revision: number(row, 0)?, record: parsed(row, 1)? })
                })?
                .collect()
        })
    }

    fn swap(&mut self, changes: &[Change]) -> Result<Vec<Option<u64>>, Error> {
        let revisions =
            self.write(|sql, _| changes.iter().map(|change| swap(sql, self.id, change)).collect())?;
        self.records_bell.ring(0);
        // Progress may wait for the next sync, but not what a consumer leaves behind.
        if changes.iter().filter_map(|change| change.record.as_ref()).any(|record| record.holder.is_none()) {
            self.database.sync()?;
        }
        Ok(revisions)
    }

    fn holder(&mut self) -> Result<String, Error> {
        let holder = self.holder.take().map_or_else(|| Holder::new(&self.database.folder()), Ok);
        Ok(self.holder.insert(holder.map_err(|cause| self.database.failure(&cause))?).name.clone())
    }

    fn is_alive(&mut self, holder: &str) -> Result<bool, Error> {
        holders::is_alive(&self.database.folder(), holder).map_err(|cause| self.database.failure(&cause))
    }

    fn watch(&mut self, topic: Topic, bell: &Bell) -> Result<(), Error> {
        let file = if topic == Topic::Log { &mut self.log_bell } else { &mut self.records_bell };
        file.watch(bell).map_err(|cause| self.database.failure(&cause))
    }
}
