//! What feeds share within a process, and what becomes of it at a fork and at the exit.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, LazyLock, Once, Weak};
use std::time::SystemTime;

use crossbeam_utils::atomic::AtomicCell;

use super::desk::Desk;
use crate::Error;
use crate::sync::Mutex;

static FORKS: AtomicU32 = AtomicU32::new(0);

/// It is higher in the child of a fork than in the parent.
pub fn generation() -> u32 {
    FORKS.load(Relaxed)
}

/// A static that the child of a fork makes anew, since the parent's may be locked by a thread that it does not have.
pub struct PerProcess<T: 'static> {
    current: AtomicCell<Option<Made<T>>>,
    make: fn() -> T,
}

/// It is equal only to itself.
struct Made<T: 'static>(&'static (u32, LazyLock<T>));

impl<T> Clone for Made<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Made<T> {}

impl<T> PartialEq for Made<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Made<T> {}

impl<T> PerProcess<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { current: AtomicCell::new(None), make }
    }

    pub fn get(&self) -> &'static T {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(install_hooks);
        loop {
            match self.current.load() {
                Some(Made((born, value))) if *born == generation() => return value,
                old => {
                    let new = Made(Box::leak(Box::new((generation(), LazyLock::new(self.make)))));
                    _ = self.current.compare_exchange(old, Some(new));
                }
            }
        }
    }
}

/// A number that no other call gives, here or elsewhere. A generator's state would be the same after a fork.
pub fn unique() -> u64 {
    RandomState::new().hash_one((std::process::id(), SystemTime::now())) >> 1
}

pub fn token() -> String {
    format!("{:016x}", unique())
}

/// What tells this process from others.
pub fn identity() -> &'static str {
    static IDENTITY: PerProcess<String> = PerProcess::new(token);
    IDENTITY.get()
}

static DESKS: PerProcess<Mutex<Vec<Weak<Desk>>>> = PerProcess::new(Mutex::default);

/// Has the exit store what is pending there.
pub fn enrol(desk: &Arc<Desk>) {
    let mut desks = DESKS.get().lock();
    if desks.len() == desks.capacity() {
        desks.retain(|desk| desk.strong_count() > 0);
    }
    desks.push(Arc::downgrade(desk));
}

static IS_HURRIED: AtomicBool = AtomicBool::new(false);

/// Whether the exit is waiting, and for no value. It is not worth waiting for a server to come back then.
#[cfg(feature = "nats")]
pub fn is_hurried() -> bool {
    IS_HURRIED.load(Relaxed)
}

/// Stores what is pending in every feed, and gives the failures that nobody has heard of.
pub fn flush_all(is_last: bool) -> Vec<Error> {
    let desks: Vec<_> = DESKS.get().lock().iter().filter_map(Weak::upgrade).collect();
    let (busy, idle): (Vec<_>, Vec<_>) = desks.iter().partition(|desk| !desk.outbox.lock().drafts.is_empty());
    let mut unheard: Vec<_> = busy.iter().flat_map(|desk| desk.flush(is_last)).collect();
    IS_HURRIED.store(true, Relaxed);
    unheard.extend(idle.iter().flat_map(|desk| desk.flush(is_last)));
    IS_HURRIED.store(is_last, Relaxed);
    unheard
}

#[expect(unsafe_code, reason = "these are system calls")]
fn install_hooks() {
    /// This thread has lost its thread locals, and the host its channel for uncaught errors.
    extern "C" fn at_exit() {
        let finish = || {
            flush_all(true).iter().for_each(|error| _ = writeln!(std::io::stderr(), "crossflux: {error}"));
            #[cfg(feature = "sqlite")]
            super::store::sqlite::close_all();
        };
        _ = std::thread::Builder::new().spawn(finish).map(|thread| thread.join());
    }
    #[cfg(unix)]
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
    }
    // SAFETY: each takes functions that may be called at any time, and that do not unwind.
    unsafe {
        libc::atexit(at_exit);
        #[cfg(unix)]
        libc::pthread_atfork(None, None, Some(in_child));
    }
}
