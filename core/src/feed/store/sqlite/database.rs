//! The one connection of this process to a file.
//!
//! SQLite commits without syncing, and [`Database::sync`] does that afterwards. So no lock is held while the disk works.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::forks;
use crate::Error;
use crate::feed::store::{VERSION, check_version};
use crate::io::errors::{failure, misuse};
use crate::sync::Mutex;

/// "XFLX".
const APPLICATION_ID: i64 = 0x5846_4c58;

const SCHEMA: &str = "
    CREATE TABLE feeds (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, settings TEXT NOT NULL,
        first INTEGER NOT NULL DEFAULT 0, next INTEGER NOT NULL DEFAULT 0, bytes INTEGER NOT NULL DEFAULT 0, ending TEXT
    );
    CREATE TABLE entries (
        feed INTEGER NOT NULL, next INTEGER NOT NULL, count INTEGER NOT NULL, time INTEGER NOT NULL, data BLOB NOT NULL,
        UNIQUE (feed, next)
    );
    CREATE TABLE subscriptions (
        feed INTEGER NOT NULL, key TEXT NOT NULL, revision INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (feed, key)
    ) WITHOUT ROWID;";

pub struct Database {
    /// With no link in it.
    path: PathBuf,
    identity: (u64, u64),
    /// Absent until it is needed, and again after a fork.
    connection: Mutex<Option<Link>>,
}

struct Link {
    sql: Connection,
    wal: Arc<File>,
}

/// What tells a file from another that is put in its place.
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    #[cfg(unix)]
    return fs::metadata(path)
        .map(|it| (std::os::unix::fs::MetadataExt::dev(&it), std::os::unix::fs::MetadataExt::ino(&it)));
    // Windows removes no file that is open.
    #[cfg(not(unix))]
    fs::metadata(path).map(|_| (0, 0))
}

/// Waits for another process's commit, which is short, and gives up after about 30 s.
fn wait(attempts: i32) -> bool {
    std::thread::sleep(Duration::from_micros(20 * (attempts.clamp(0, 99) as u64 + 1)));
    attempts < 15_000
}

impl Database {
    pub fn open(given: &Path, may_make: bool) -> Result<Arc<Self>, Error> {
        let cannot = |cause: io::Error| {
            failure(format_args!("cannot open the feed store {}", given.display()), &cause)
        };
        // SQLite would say only that it cannot open its journal.
        if given.file_name().is_some_and(|name| name.len() > 240) {
            return Err(cannot(io::Error::new(
                io::ErrorKind::InvalidFilename,
                "its name has over 240 bytes",
            )));
        }
        if may_make
            && let Err(cause) = File::create_new(given)
            && !given.exists()
        {
            return Err(cannot(cause));
        }
        let path = given.canonicalize().map_err(cannot)?;
        let identity = identity(&path).map_err(cannot)?;
        let is_this = |known: &Self| known.identity == identity && known.path == path;
        let database =
            forks::enrol(is_this, || Self { path: path.clone(), identity, connection: Mutex::new(None) });
        database.with_link(may_make, |_| Ok(()))?;
        Ok(database)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    /// Where the bells and the holders are. Nothing in it is needed once no process has the store open.
    pub fn folder(&self) -> PathBuf {
        self.beside("-live")
    }

    pub fn failure(&self, cause: &(dyn std::error::Error + 'static)) -> Error {
        failure(format_args!("cannot use the feed store {}", self.path.display()), cause)
    }

    fn no_store(&self) -> Error {
        misuse(format!("{} is not a feed store. It has been left as it is", self.path.display()))
    }

    fn explain(&self, error: &rusqlite::Error, sql: &Connection) -> Error {
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => return self.no_store(),
            Some(ErrorCode::DiskFull) => io::Error::new(io::ErrorKind::StorageFull, "the disk is full"),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => return self.unwritable(),
            Some(ErrorCode::DatabaseBusy) => io::Error::other("another process has had it locked for 30 s"),
            Some(ErrorCode::SystemIoFailure) if forks::system_error(sql) != 0 => {
                io::Error::from_raw_os_error(forks::system_error(sql))
            }
            _ => io::Error::other(error.to_string()),
        };
        self.failure(&cause)
    }

    fn unwritable(&self) -> Error {
        let reason = "it or its folder is read-only or out of reach, and even a subscriber writes to both";
        self.failure(&io::Error::new(io::ErrorKind::PermissionDenied, reason))
    }

    fn check_identity(&self) -> Result<(), Error> {
        if identity(&self.path).is_ok_and(|identity| identity == self.identity) {
            return Ok(());
        }
        Err(misuse(format!("the feed store {} has been removed or replaced", self.path.display())))
    }

    fn connect(&self, may_make: bool) -> Result<Link, Error> {
        self.check_identity()?;
        let metadata = fs::metadata(&self.path)?;
        // SQLite takes a file of one byte for an empty one.
        if !metadata.is_file() || metadata.len() == 1 {
            return Err(self.no_store());
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut sql = Connection::open_with_flags(&self.path, flags).map_err(|_| self.unwritable())?;
        let version = prepare(&mut sql, may_make).map_err(|error| self.explain(&error, &sql))?;
        check_version(version.ok_or_else(|| self.no_store())?, self.path.display())?;
        let open_wal = || {
            // The names of the file and of its log have to last too.
            #[cfg(unix)]
            File::open(self.path.parent().unwrap_or(&self.path))?.sync_all()?;
            File::options().write(true).open(self.beside("-wal"))
        };
        Ok(Link { wal: Arc::new(open_wal().map_err(|cause| self.failure(&cause))?), sql })
    }

    fn with_link<R>(
        &self,
        may_make: bool,
        work: impl FnOnce(&mut Link) -> rusqlite::Result<R>,
    ) -> Result<R, Error> {
        forks::use_sqlite(|| {
            let mut connection = self.connection.lock();
            let link = connection.take().map_or_else(|| self.connect(may_make), Ok)?;
            let link = connection.insert(link);
            work(link).map_err(|error| self.explain(&error, &link.sql))
        })
    }

    pub fn read<R>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<R>) -> Result<R, Error> {
        self.with_link(false, |link| work(&link.sql))
    }

    /// Runs a transaction. It survives the death of the process, and after a [`sync`](Self::sync) a loss of power.
    pub fn write<R>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<R>) -> Result<R, Error> {
        self.with_link(false, |Link { sql, .. }| {
            let run = |statement| sql.prepare_cached(statement)?.execute([]);
            run("BEGIN IMMEDIATE")?;
            work(sql).and_then(|result| run("COMMIT").map(|_| result)).inspect_err(|_| _ = run("ROLLBACK"))
        })
    }

    /// What is no longer in the log file has been synced by the checkpoint that took it out.
    pub fn sync(&self) -> Result<(), Error> {
        self.with_link(false, |link| Ok(link.wal.clone()))?
            .sync_data()
            .map_err(|cause| self.failure(&cause))?;
        self.check_identity()
    }

    /// The caller keeps others out of SQLite.
    pub fn disconnect(&self) {
        drop(self.connection.lock().take());
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.connection.get_mut().is_some() {
            forks::use_sqlite(|| self.disconnect());
        }
    }
}

/// Gives the version of the store, or nothing for a file that is none. It writes only to an empty file or to a store.
fn prepare(sql: &mut Connection, may_make: bool) -> rusqlite::Result<Option<u64>> {
    let examine = |sql: &Connection| {
        let select =
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
        sql.query_row(select, [], |row| <(i64, i64, i64)>::try_from(row))
    };
    sql.busy_handler(Some(wait))?;
    if may_make && examine(sql)? == (0, 0, 0) {
        let transaction = sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if examine(&transaction)? == (0, 0, 0) {
            let marks = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};");
            transaction.execute_batch(&(marks + SCHEMA))?;
        }
        transaction.commit()?;
    }
    let (APPLICATION_ID, version, _) = examine(sql)? else { return Ok(None) };
    if version == i64::from(VERSION) {
        let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
                        PRAGMA journal_size_limit = 16777216; PRAGMA checkpoint_fullfsync = ON";
        // Two that switch to WAL at once would wait for each other, so one of them is refused at once.
        for attempts in 0.. {
            match sql.execute_batch(settings) {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && wait(attempts) => {}
                outcome => {
                    outcome?;
                    break;
                }
            }
        }
        // The first read makes the log file.
        examine(sql)?;
    }
    Ok(Some(version as u64))
}
