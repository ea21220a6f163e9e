//! Loom's types, in the shape of those in `engine::sync`.

use std::sync::atomic::Ordering::AcqRel;

use loom::sync::atomic::AtomicPtr;
pub use loom::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

#[derive(Default)]
pub struct Mutex<T>(loom::sync::Mutex<T>);

impl<T> Mutex<T> {
    pub fn new(value: T) -> Self {
        Self(loom::sync::Mutex::new(value))
    }

    pub fn lock(&self) -> loom::sync::MutexGuard<'_, T> {
        self.0.lock().unwrap()
    }
}

/// For a value of one word, crossbeam's `swap` is one atomic swap with acquire and release ordering.
pub struct AtomicCell<T>(AtomicPtr<T>);

impl<I> AtomicCell<Option<Box<I>>> {
    pub fn new(value: Option<Box<I>>) -> Self {
        Self(AtomicPtr::new(Box::into_raw(Box::new(value))))
    }

    pub fn swap(&self, value: Option<Box<I>>) -> Option<Box<I>> {
        let old = self.0.swap(Box::into_raw(Box::new(value)), AcqRel);
        // SAFETY: each pointer in the cell came from a box, and only one swap can take it out.
        *unsafe { Box::from_raw(old) }
    }
}
