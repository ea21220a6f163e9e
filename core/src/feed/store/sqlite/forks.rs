//! Keeps SQLite's connections, and the locks of holders, out of the child of a fork.
//!
//! A child that had them would keep the parent's locks after that has died, and would take its own for granted. So a
//! fork waits for the calls that are running and closes every connection, which the parent opens again when it needs it.

#![expect(unsafe_code, reason = "these are calls into C")]

use std::cell::RefCell;
use std::fs::File;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, RwLock, RwLockWriteGuard, Weak};

use super::database::Database;

#[derive(Default)]
struct Open {
    databases: Vec<Weak<Database>>,
    /// The locked files, by their holders.
    holders: Vec<(String, File)>,
}

// These are the standard library's locks, which a child can unlock: they keep nothing of their waiters in memory.
static GATE: RwLock<()> = RwLock::new(());
static OPEN: Mutex<Open> = Mutex::new(Open { databases: Vec::new(), holders: Vec::new() });

type Shut = (RwLockWriteGuard<'static, ()>, MutexGuard<'static, Open>);

thread_local! {
    static SHUT: RefCell<Option<Shut>> = const { RefCell::new(None) };
}

fn open() -> MutexGuard<'static, Open> {
    static HOOKS: Once = Once::new();
    HOOKS.call_once(install_hooks);
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs calls into SQLite.
pub fn use_sqlite<R>(work: impl FnOnce() -> R) -> R {
    let _inside = GATE.read().unwrap_or_else(PoisonError::into_inner);
    with_own_locks(work)
}

#[cfg(target_os = "linux")]
use super::locks::with_own_locks;

#[cfg(not(target_os = "linux"))]
fn with_own_locks<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The database that is open already, or else a new one.
pub fn enrol(is_this: impl Fn(&Database) -> bool, make: impl FnOnce() -> Database) -> Arc<Database> {
    let mut open = open();
    open.databases.retain(|database| database.strong_count() > 0);
    let all: Vec<_> = open.databases.iter().filter_map(Weak::upgrade).collect();
    let found = all.iter().find(|database| is_this(database)).cloned();
    let database = found.unwrap_or_else(|| {
        let new = Arc::new(make());
        open.databases.push(Arc::downgrade(&new));
        new
    });
    // One of the others may be dropped here, which takes the gate.
    drop(open);
    database
}

/// Keeps the file that `lock` gives until the holder is [let go of](let_go). No fork comes between the two.
pub fn hold(holder: &str, lock: impl FnOnce() -> std::io::Result<File>) -> std::io::Result<()> {
    let mut open = open();
    lock().map(|file| open.holders.push((holder.into(), file)))
}

/// Returns whether this process had it.
pub fn let_go(holder: &str) -> bool {
    open().holders.extract_if(.., |known| known.0 == holder).count() > 0
}

fn shut() -> Shut {
    let shut = (GATE.write().unwrap_or_else(PoisonError::into_inner), open());
    with_own_locks(|| {
        shut.1.databases.iter().filter_map(Weak::upgrade).for_each(|database| database.disconnect())
    });
    shut
}

/// For the exit. The last process to close a store leaves all of it in the one file.
pub fn close_all() {
    let (_gate, mut open) = shut();
    open.holders.clear();
}

/// The `errno` of the connection's last failure.
pub fn system_error(sql: &rusqlite::Connection) -> i32 {
    // SAFETY: the connection is open, and this only reads a field of it.
    unsafe { rusqlite::ffi::sqlite3_system_errno(sql.handle()) }
}

fn install_hooks() {
    #[cfg(unix)]
    {
        extern "C" fn before() {
            _ = SHUT.try_with(|slot| slot.replace(Some(shut())));
        }
        extern "C" fn in_parent() {
            _ = SHUT.try_with(RefCell::take);
        }
        extern "C" fn in_child() {
            if let Ok(Some((_gate, mut open))) = SHUT.try_with(RefCell::take) {
                *open = Open::default();
            }
        }
        // SAFETY: they are functions that may be called at any fork, and that do not unwind.
        unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
    }
}
