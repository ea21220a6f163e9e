//! The functions and the variables of recipes.

use std::sync::Arc;

use crossflux::Error;
use crossflux::sync::Mutex;

use crate::callback::Callback;
use crate::object::{Made, Object};

pub fn function(body: impl Fn([Object; 3]) -> Made + Send + Sync + 'static) -> Object {
    Object::Callback(Callback::native(Box::new(body)))
}

pub fn predicate(body: impl Fn([Object; 3]) -> Result<bool, Error> + Send + Sync + 'static) -> Object {
    function(move |given| body(given).map(Object::truth))
}

pub fn action(body: impl Fn([Object; 3]) -> Result<(), Error> + Send + Sync + 'static) -> Object {
    function(move |given| body(given).map(|()| Object::NULL))
}

/// One that several functions change.
#[derive(Clone)]
pub struct Variable<T>(Arc<Mutex<T>>);

impl<T: Clone> Variable<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub fn get(&self) -> T {
        self.0.lock().clone()
    }

    /// The old value's destructor runs with no lock held.
    pub fn set(&self, value: T) {
        let _old = std::mem::replace(&mut *self.0.lock(), value);
    }
}
