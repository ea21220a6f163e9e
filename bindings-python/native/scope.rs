//! What belongs to one subscription: its asyncio loop, its handle, and the Python objects that it holds.
//!
//! The garbage collector sees those objects as the handle's, for as long as only Python objects that own the handle
//! can resume the subscription. Those are sinks and iterators, and each holds a lease on it.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock, Weak};

use crossflux::kernel::WeakSubscription;
use crossflux::sync::Mutex;
use pyo3::prelude::*;
use pyo3::types::PyWeakrefReference;
use pyo3::{PyTraverseError, PyVisit};

use crate::asyncio::Tenant;
use crate::environment::interruptible;
use crate::subscription::Subscription;

/// One reference to an object, which belongs to one subscription.
pub type Reference = Arc<Py<PyAny>>;

#[derive(Clone, Default)]
pub struct Scope(Arc<Inner>);

#[derive(Default)]
struct Inner {
    tenant: Option<Py<Tenant>>,
    held: Mutex<Vec<Weak<Py<PyAny>>>>,
    /// A hub has none.
    subscription: OnceLock<WeakSubscription>,
    handle: Mutex<Option<Arc<Py<PyWeakrefReference>>>>,
}

thread_local! {
    /// That of the subscription which this thread is running.
    static CURRENT: RefCell<Option<Scope>> = const { RefCell::new(None) };
}

/// Notes that the running subscription holds `object`. What is not noted merely counts as reachable.
pub fn track(object: Py<PyAny>) -> Reference {
    CURRENT.with_borrow(|current| match current {
        Some(scope) => scope.track(object),
        None => Arc::new(object),
    })
}

impl Scope {
    pub fn new(tenant: Option<Py<Tenant>>) -> Self {
        Self(Arc::new(Inner { tenant, ..Inner::default() }))
    }

    pub fn current() -> Option<Self> {
        CURRENT.with_borrow(Clone::clone)
    }

    pub fn begin(&self, subscription: WeakSubscription) {
        self.0.subscription.get_or_init(|| subscription);
    }

    pub fn is_hub(&self) -> bool {
        self.0.subscription.get().is_none()
    }

    pub fn tenant(&self) -> Option<&Py<Tenant>> {
        self.0.tenant.as_ref()
    }

    pub fn track(&self, object: Py<PyAny>) -> Reference {
        let (reference, mut all) = (Arc::new(object), self.0.held.lock());
        if all.len() == all.capacity() {
            all.retain(|reference| reference.strong_count() > 0);
            let live = all.len();
            all.reserve(live.max(8));
        }
        all.push(Arc::downgrade(&reference));
        reference
    }

    /// Runs `work` as its subscription.
    pub fn enter<R>(&self, work: impl FnOnce() -> R) -> R {
        let _restore =
            scopeguard::guard(CURRENT.replace(Some(self.clone())), |outer| drop(CURRENT.replace(outer)));
        work()
    }

    /// The subscription's one handle, which is made anew if Python has let go of it.
    pub fn handle(&self, py: Python) -> PyResult<Option<Py<Subscription>>> {
        let known = self.0.handle.lock().clone();
        if let Some(handle) = known.and_then(|known| known.bind(py).upgrade()) {
            return Ok(Some(handle.cast_into()?.unbind()));
        }
        let Some(weak) = self.0.subscription.get() else { return Ok(None) };
        let Some(subscription) = weak.upgrade() else { return Ok(None) };
        let is_freed = Arc::<AtomicBool>::default();
        let handle = Bound::new(py, Subscription::new(subscription, self.clone(), Some(is_freed.clone())))?;
        let reference = PyWeakrefReference::new_with(&handle, Collected(weak.clone(), is_freed))?;
        let _replaced = self.0.handle.lock().replace(Arc::new(reference.unbind()));
        Ok(Some(handle.unbind()))
    }

    /// Only for a subscription that is idle.
    pub fn visit(&self, visit: &PyVisit) -> Result<(), PyTraverseError> {
        self.0.held.lock().iter().filter_map(Weak::upgrade).try_for_each(|reference| visit.call(&*reference))
    }
}

/// Cancels a subscription that the collector has found to be garbage, before that wipes its callbacks.
#[pyclass(frozen, module = "crossflux")]
struct Collected(WeakSubscription, Arc<AtomicBool>);

#[pymethods]
impl Collected {
    fn __call__(&self, _reference: Py<PyAny>) -> PyResult<()> {
        let garbage = (!self.1.load(Relaxed) && self.0.is_idle()).then(|| self.0.upgrade()).flatten();
        interruptible(|| garbage.iter().for_each(crossflux::Subscription::cancel))
    }
}
