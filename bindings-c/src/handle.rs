//! Counted handles. Each function here takes NULL or a pointer that one of them made, which is still alive.

use std::sync::Arc;

use crossflux::Error;

use crate::errors::{guard, wrong_argument};

/// The guard for a function that returns a new handle.
pub fn make<T>(function: &str, body: impl FnOnce() -> Result<T, Error>) -> *mut T {
    guard(function, body).map_or(std::ptr::null_mut(), |made| Arc::into_raw(Arc::new(made)).cast_mut())
}

/// Calls `body` with a handle that it may [`retain`].
pub fn lend<T>(value: T, body: impl FnOnce(*mut T)) {
    let handle = Arc::new(value);
    body(Arc::as_ptr(&handle).cast_mut());
}

/// A reference of our own, since a callback may free the caller's while we use it.
#[inline]
pub unsafe fn borrow<T>(name: &str, handle: *mut T) -> Result<Arc<T>, Error> {
    if handle.is_null() {
        return Err(wrong_argument(format!("{name} must not be NULL")));
    }
    // SAFETY: the handle is in an `Arc`, and the new count is ours.
    Ok(unsafe { Arc::from_raw(retain(handle)) })
}

#[inline]
pub unsafe fn retain<T>(handle: *mut T) -> *mut T {
    if !handle.is_null() {
        // SAFETY: the handle is in an `Arc`.
        unsafe { Arc::increment_strong_count(handle) };
    }
    handle
}

pub unsafe fn release<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: the handle is in an `Arc`, and the caller gives up its count.
        unsafe { Arc::decrement_strong_count(handle) };
    }
}
