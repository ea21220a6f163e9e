//! The Python objects that a subscription holds, so that the garbage collector can see cycles through it.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

/// One reference to an object, which belongs to one subscription.
pub type Reference = Arc<Py<PyAny>>;

#[derive(Clone, Default)]
pub struct References(Arc<Mutex<Vec<Weak<Py<PyAny>>>>>);

thread_local! {
    /// Those of the subscription that this thread is running.
    static CURRENT: RefCell<Option<References>> = const { RefCell::new(None) };
}

/// Notes that the running subscription holds `object`. What is not noted merely counts as reachable.
pub fn track(object: Py<PyAny>) -> Reference {
    let reference = Arc::new(object);
    CURRENT.with_borrow(|current| current.iter().for_each(|references| references.add(&reference)));
    reference
}

impl References {
    fn add(&self, reference: &Reference) {
        let mut all = self.0.lock();
        if all.len() == all.capacity() {
            all.retain(|reference| reference.strong_count() > 0);
            let live = all.len();
            all.reserve(live.max(8));
        }
        all.push(Arc::downgrade(reference));
    }

    /// Runs `work` as their subscription.
    pub fn enter<R>(&self, work: impl FnOnce() -> R) -> R {
        struct Restore(Option<References>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        work()
    }

    /// Only for a subscription that nothing but the caller can reach, which is therefore not running.
    pub fn visit(&self, visit: &PyVisit) -> Result<(), PyTraverseError> {
        self.0.lock().iter().filter_map(Weak::upgrade).try_for_each(|reference| visit.call(&*reference))
    }
}
