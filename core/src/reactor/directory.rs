use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use crate::sync::Mutex;

/// Finds things by id, without keeping them alive. Only numbers cross from some hosts into the engine.
pub(crate) struct Directory<T>(Mutex<(i64, BTreeMap<i64, Weak<T>>)>);

impl<T> Directory<T> {
    pub const fn new(first_id: i64) -> Self {
        Self(Mutex::new((first_id, BTreeMap::new())))
    }

    pub fn add(&self, thing: &Weak<T>) -> i64 {
        let (next, all) = &mut *self.0.lock();
        all.insert(*next, thing.clone());
        std::mem::replace(next, *next + 1)
    }

    pub fn remove(&self, id: i64) {
        self.0.lock().1.remove(&id);
    }

    pub fn find(&self, id: i64) -> Option<Arc<T>> {
        self.0.lock().1.get(&id).and_then(Weak::upgrade)
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        self.0.lock().1.values().filter_map(Weak::upgrade).collect()
    }
}
