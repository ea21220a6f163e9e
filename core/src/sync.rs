//! The standard library's locks, without poisoning: a panic in a callback leaves our own state whole.
//!
//! `parking_lot` keeps the waiters of all its locks in one table. In the child of a fork that points into the stacks of
//! threads that are gone, which new threads then take over.

use std::ops::{Deref, DerefMut};
use std::sync::{self, PoisonError, TryLockError};
use std::time::{Duration, Instant};

/// A lock around a value.
#[derive(Debug, Default)]
pub struct Mutex<T: ?Sized>(sync::Mutex<T>);

/// Holds a [`Mutex`].
pub struct MutexGuard<'a, T: ?Sized> {
    mutex: &'a Mutex<T>,
    /// Absent only while it waits or is [unlocked](Self::unlocked).
    held: Option<sync::MutexGuard<'a, T>>,
}

impl<T> Mutex<T> {
    /// Makes one.
    pub const fn new(value: T) -> Self {
        Self(sync::Mutex::new(value))
    }

    /// Gives the value back.
    pub fn into_inner(self) -> T {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: ?Sized> Mutex<T> {
    /// Waits for it.
    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, T> {
        MutexGuard { mutex: self, held: Some(self.0.lock().unwrap_or_else(PoisonError::into_inner)) }
    }

    /// Takes it if it is free.
    #[inline]
    pub fn try_lock(&self) -> Option<MutexGuard<'_, T>> {
        let held = match self.0.try_lock() {
            Ok(held) => held,
            Err(TryLockError::Poisoned(error)) => error.into_inner(),
            Err(TryLockError::WouldBlock) => return None,
        };
        Some(MutexGuard { mutex: self, held: Some(held) })
    }

    /// The value, which nobody else can have.
    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: ?Sized> MutexGuard<'_, T> {
    /// Lets go of the lock while `work` runs.
    pub fn unlocked<R>(this: &mut Self, work: impl FnOnce() -> R) -> R {
        this.held = None;
        let _again = scopeguard::guard(this, |this| *this = this.mutex.lock());
        work()
    }
}

impl<T: ?Sized> Deref for MutexGuard<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.held.as_ref().expect("it is held")
    }
}

impl<T: ?Sized> DerefMut for MutexGuard<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        self.held.as_mut().expect("it is held")
    }
}

/// What threads wait on under a [`Mutex`]. A wait may end for no reason.
#[derive(Default)]
pub struct Condvar(sync::Condvar);

impl Condvar {
    /// Makes one.
    pub const fn new() -> Self {
        Self(sync::Condvar::new())
    }

    /// Waits for at most `limit`, and returns whether that has passed.
    pub fn wait_for<T>(&self, guard: &mut MutexGuard<T>, limit: Duration) -> bool {
        let waited = self.0.wait_timeout(guard.held.take().expect("it is held"), limit);
        let (held, outcome) = waited.unwrap_or_else(PoisonError::into_inner);
        guard.held = Some(held);
        outcome.timed_out()
    }

    /// Waits while `condition` holds, but not beyond `until`.
    pub fn wait_while<T>(&self, guard: &mut MutexGuard<T>, condition: impl Fn(&T) -> bool, until: Instant) {
        while condition(guard) && !self.wait_for(guard, until.saturating_duration_since(Instant::now())) {}
    }

    /// Wakes one waiter. It is a system call, even if there is none.
    pub fn notify_one(&self) {
        self.0.notify_one();
    }

    /// Wakes all of them.
    pub fn notify_all(&self) {
        self.0.notify_all();
    }
}
