//! The store of one machine: a file of SQLite's, with a row for each entry.

mod bells;
mod database;
mod forks;
mod holders;
#[cfg(target_os = "linux")]
mod locks;
mod log;

use std::path::Path;
use std::sync::Arc;

use rusqlite::OptionalExtension;

use self::database::Database;
pub use self::forks::close_all;
use super::{Log, Store, Topic};
use crate::Error;
use crate::feed::record::Settings;

pub fn open(path: &Path, may_make: bool) -> Result<Arc<dyn Store>, Error> {
    Ok(Database::open(path, may_make)?)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it has only text and integers")
}

/// The column as the JSON of a `T`.
fn parsed<T: serde::de::DeserializeOwned>(row: &rusqlite::Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str_or_null()?.unwrap_or("null")).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}

impl Database {
    fn find(&self, name: &str) -> Result<Option<(i64, Settings)>, Error> {
        self.read(|sql| {
            let select = "SELECT id, settings FROM feeds WHERE name = ?";
            sql.query_row(select, [name], |row| Ok((row.get(0)?, parsed(row, 1)?))).optional()
        })
    }
}

impl Store for Database {
    fn list(&self) -> Result<Vec<String>, Error> {
        self.read(|sql| sql.prepare("SELECT name FROM feeds")?.query_map([], |row| row.get(0))?.collect())
    }

    fn create(&self, name: &str, settings: &Settings) -> Result<bool, Error> {
        if self.find(name)?.is_some() {
            return Ok(false);
        }
        let insert = "INSERT OR IGNORE INTO feeds (id, name, settings) VALUES (?, ?, ?)";
        let row = (crate::feed::process::unique() as i64 >> 32, name, json(settings));
        let is_new = self.write(|sql| sql.execute(insert, row))? > 0;
        self.sync()?;
        // Or else the id was taken.
        if is_new { Ok(true) } else { self.create(name, settings) }
    }

    fn open(self: Arc<Self>, name: &str) -> Result<Option<Box<dyn Log>>, Error> {
        let Some((id, settings)) = self.find(name)? else { return Ok(None) };
        Ok(Some(Box::new(log::FileLog::new(self, name, id, settings)?)))
    }

    fn delete(&self, name: &str) -> Result<bool, Error> {
        let Some((id, _)) = self.find(name)? else { return Ok(false) };
        self.write(|sql| {
            sql.execute("DELETE FROM entries WHERE feed = ?", [id])?;
            sql.execute("DELETE FROM subscriptions WHERE feed = ?", [id])?;
            sql.execute("DELETE FROM feeds WHERE id = ?", [id])
        })?;
        self.sync()?;
        for topic in [Topic::Log, Topic::Records] {
            _ = std::fs::remove_file(bells::path(&self.folder(), id, topic));
        }
        Ok(true)
    }
}
