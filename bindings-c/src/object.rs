//! What steps are built with, and what recipes work on.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crossflux::Error;
use crossflux::kernel::{Argument, Held, HubSink};
use crossflux::sync::Mutex;

use crate::callback::Callback;
use crate::errors::{to_value, wrong_argument};
use crate::iterable::Iterable;
use crate::plan::Plan;
use crate::value::{CF_BOOL, CF_INT, Heap, Value};

pub type Made = Result<Object, Error>;

#[derive(Clone)]
pub enum Object {
    Absent,
    Plan(Plan),
    Value(Value),
    Iterable(Arc<Iterable>),
    Callback(Callback),
    Text(Arc<str>),
    /// Something that only a stage uses, and that is ready for it.
    Argument(Argument),
    /// A list that a recipe may change. It is copied when it becomes an element.
    List(Arc<Mutex<Vec<Object>>>),
    Cell(Arc<Mutex<Object>>),
    Set(Arc<Mutex<HashSet<Value>>>),
    Map(Arc<Mutex<BTreeMap<i64, Object>>>),
    HubSink(Arc<HubSink<Value>>),
    /// A connection, a request or a response.
    Io(Arc<dyn std::any::Any + Send + Sync>),
    /// The address of the `cf_sink` that the running handler has been lent.
    Answer(usize),
}

pub const MISPLACED: &str = "the operator table puts each object where its kind belongs";

impl Object {
    pub const NULL: Self = Self::Value(Value::NULL);

    pub const fn integer(integer: i64) -> Self {
        Self::Value(Value::scalar(CF_INT, integer))
    }

    pub const fn truth(truth: bool) -> Self {
        Self::Value(Value::scalar(CF_BOOL, truth as i64))
    }

    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    /// See [`Value::bits`].
    pub fn bits(&self) -> i64 {
        if let Self::Value(value) = self { value.bits() } else { 1 }
    }

    pub fn into_value(self) -> Value {
        match self {
            Self::Value(value) => value,
            Self::List(items) => Value::list(items.lock().iter().cloned().map(Self::into_value).collect()),
            other => Value::wrapping(other),
        }
    }

    pub fn into_plan(self) -> Result<Plan, Error> {
        if let Self::Plan(plan) = self {
            Ok(plan)
        } else {
            Err(wrong_argument("an element must be a stream, made by cf_flux_value"))
        }
    }

    pub fn text(&self) -> &str {
        let Self::Text(text) = self else { unreachable!("{MISPLACED}") };
        text
    }

    pub fn callback(&self) -> &Callback {
        let Self::Callback(callback) = self else { unreachable!("{MISPLACED}") };
        callback
    }

    pub fn call<const N: usize>(&self, given: [Self; N]) -> Made {
        self.callback().call(padded(given))
    }

    pub fn test<const N: usize>(&self, given: [Self; N]) -> Result<bool, Error> {
        Ok(self.call(given)?.bits() != 0)
    }
}

/// The objects, and absent ones after them.
#[inline(always)]
pub fn padded<const N: usize>(objects: [Object; N]) -> [Object; 3] {
    let mut objects = objects.into_iter();
    let mut next = || objects.next().unwrap_or(Object::Absent);
    [next(), next(), next()]
}

impl From<&Value> for Object {
    fn from(value: &Value) -> Self {
        if let Some(Heap::Wrapped(object)) = value.heap() {
            object.clone()
        } else {
            Self::Value(value.clone())
        }
    }
}

impl From<&Held> for Object {
    fn from(held: &Held) -> Self {
        match held {
            Held::Error(error) => Self::Value(to_value(error)),
            Held::Number(number) => Self::integer(*number as i64),
            Held::Signal(signal) => Self::integer(*signal as i64),
            Held::Address(address) => Self::Argument(Argument::Address(address.clone())),
            other => other.downcast_ref::<Value>().map_or(Self::NULL, Self::from),
        }
    }
}
