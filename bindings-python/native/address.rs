//! The addresses of nodes and hubs.

use std::sync::Arc;

use crossflux::kernel::{self, Argument, Held};
use crossflux::sync::Mutex;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use slab::Slab;

use crate::scope::{Reference, Scope, track};
use crate::subscription::Subscription;

type Readers = Arc<Mutex<Slab<Py<Subscription>>>>;

/// Where a node gets mail. That of a sink owns the handles of the subscriptions that use it.
#[pyclass(frozen, module = "crossflux")]
pub struct Address(pub kernel::Address, Option<Readers>);

impl Address {
    pub fn new(address: kernel::Address) -> Self {
        Self(address, None)
    }

    pub fn of_sink(address: kernel::Address) -> Self {
        Self(address, Some(Readers::default()))
    }

    /// For a sink, an argument that ties it to the running subscription for as long as a step keeps that.
    pub fn membership(this: &Bound<Self>) -> Option<Argument> {
        let readers = this.get().1.clone()?;
        let handle = Scope::current()?.handle(this.py()).expect("there is memory for a handle")?;
        let key = readers.lock().insert(handle);
        let membership = Membership { readers, key, _address: track(this.clone().into_any().unbind()) };
        Some(Argument::Hook(Arc::new(move |_, _| Ok((&membership, Held::Absent).1))))
    }
}

#[pymethods]
impl Address {
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.1
            .iter()
            .try_for_each(|readers| readers.lock().iter().try_for_each(|(_, handle)| visit.call(handle)))
    }
}

struct Membership {
    readers: Readers,
    key: usize,
    _address: Reference,
}

impl Drop for Membership {
    fn drop(&mut self) {
        let _handle = self.readers.lock().remove(self.key);
    }
}
