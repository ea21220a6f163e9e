//! Plans, and the core's links over them.

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock};

use crossflux::host::dynamic::{self, Effect, Host};
use crossflux::kernel::{AnyPlan, Argument, Held, Spec};
use crossflux::operators::{Step, Use};
use crossflux::{Error, SynchronousSink};

use crate::callback::Callback;
use crate::errors::{guard, last_error, to_error, to_value};
use crate::iterable::Iterator;
use crate::object::{MISPLACED, Object, padded};
use crate::value::{CF_INT, CF_NULL, Value, cf_value};

/// A plan for a stream of any number of elements. Nothing runs until it is subscribed to.
pub struct cf_flux;

/// A plan for a stream of at most one element. Nothing runs until it is subscribed to.
pub struct cf_mono;

/// A stream whose subscribers share one subscription, which starts when it is connected.
pub struct cf_connectable_flux;

/// A stream that is split into rails. Each operator applies to every rail by itself.
pub struct cf_parallel_flux;

struct Node {
    step: Step,
    upstream: Object,
    numbers: [i64; 2],
    objects: [Object; 3],
    /// For an outline: the operator that it is made for, its source, and its publishers or its text.
    origin: Option<Box<[Object; 3]>>,
}

/// What every kind of stream points to. It is empty only while it is being dropped.
#[derive(Clone)]
pub struct Plan(Option<Arc<Node>>);

impl Drop for Plan {
    fn drop(&mut self) {
        if let Some(node) = self.0.take().and_then(Arc::into_inner) {
            AnyPlan::drop_flat(node);
        }
    }
}

impl Plan {
    /// Takes over a stream that C has given up. NULL stands for the last error.
    pub unsafe fn adopt<S>(name: &str, stream: *mut S) -> Result<Self, Error> {
        if stream.is_null() {
            return Err(last_error(name));
        }
        // SAFETY: every stream that C has is from `into_raw`.
        Ok(Self(Some(unsafe { Arc::from_raw(stream.cast()) })))
    }

    pub fn into_raw<S>(mut self) -> *mut S {
        self.0.take().map_or(std::ptr::null_mut(), |node| Arc::into_raw(node).cast_mut().cast())
    }

    pub fn into_held(self) -> Held {
        Held::Plan(dynamic::share::<C>(self))
    }

    /// The first object of its last step.
    pub fn object(&self) -> &Object {
        &self.node().objects[0]
    }

    pub fn with_origin(&self, origin: [Object; 3]) -> Self {
        let Node { step, upstream, numbers, objects, .. } = self.node();
        let origin = Some(Box::new(origin));
        Self(Some(Arc::new(Node {
            step: *step,
            upstream: upstream.clone(),
            numbers: *numbers,
            objects: objects.clone(),
            origin,
        })))
    }

    pub fn origin(&self) -> Option<&[Object; 3]> {
        self.node().origin.as_deref()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        std::ptr::eq(self.node(), other.node())
    }

    pub fn upstream(&self) -> Option<Self> {
        if let Object::Plan(plan) = &self.node().upstream { Some(plan.clone()) } else { None }
    }

    /// Its upstream, and the plans that its last step opens.
    pub fn inputs(&self) -> impl std::iter::Iterator<Item = Self> {
        let opened =
            self.node().step.objects().iter().zip(&self.node().objects).filter(|(it, _)| **it == Use::Plan);
        self.upstream().into_iter().chain(opened.filter_map(|(_, object)| object.clone().into_plan().ok()))
    }

    fn node(&self) -> &Node {
        self.0.as_deref().expect("a plan is whole until it is dropped")
    }
}

pub fn step<const N: usize>(step: Step, upstream: Object, numbers: [i64; 2], objects: [Object; N]) -> Object {
    let objects = padded(objects);
    Object::Plan(Plan(Some(Arc::new(Node { step, upstream, numbers, objects, origin: None }))))
}

/// The guard for a function that returns a stream.
pub fn build<S>(function: &str, body: impl FnOnce() -> Result<Object, Error>) -> *mut S {
    guard(function, || body()?.into_plan()).map_or(std::ptr::null_mut(), Plan::into_raw)
}

pub unsafe fn share<S>(stream: *mut S) -> *mut S {
    if !stream.is_null() {
        // SAFETY: every stream that C has is from `into_raw`.
        unsafe { Arc::increment_strong_count(stream.cast_const().cast::<Node>()) };
    }
    stream
}

/// Another reference to a plan, so that it can be used twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_ref(flux: *mut cf_flux) -> *mut cf_flux {
    // SAFETY: the caller passes a live stream or NULL.
    unsafe { share(flux) }
}

/// Another reference to a plan, so that it can be used twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_ref(mono: *mut cf_mono) -> *mut cf_mono {
    // SAFETY: the caller passes a live stream or NULL.
    unsafe { share(mono) }
}

/// Gives up a reference to a plan, or does nothing for NULL. Its subscriptions go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_free(flux: *mut cf_flux) {
    // SAFETY: the caller gives the stream up.
    drop(unsafe { Plan::adopt("flux", flux) });
}

/// Gives up a reference to a plan, or does nothing for NULL. Its subscriptions go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_free(mono: *mut cf_mono) {
    // SAFETY: the caller gives the stream up.
    drop(unsafe { Plan::adopt("mono", mono) });
}

/// A stream as an element, for `cf_flux_switch_on_next`. It takes the stream over. NULL gives the last error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_value(flux: *mut cf_flux) -> cf_value {
    // SAFETY: the caller gives the stream up.
    unsafe { Plan::adopt("flux", flux) }
        .map_or_else(|error| to_value(&error), |plan| Object::Plan(plan).into_value())
        .into_raw()
}

/// A new reference to the stream that a value of the kind `CF_FLUX` is, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_flux(value: cf_value) -> *mut cf_flux {
    // SAFETY: the caller passes a live value.
    build("cf_value_flux", || Ok(Object::from(&unsafe { Value::copy(value) })))
}

pub struct C;

impl Host for C {
    type Value = Value;
    type Plan = Plan;
    type Callback = Callback;
    type Iterator = Iterator;
    type Pending = crossflux::kernel::links::NothingPending<Value>;

    const UNROLLS: bool = true;
    const DISCARDS: bool = false;

    fn step(plan: &Plan) -> Step {
        plan.node().step
    }

    fn upstream(plan: &Plan) -> Plan {
        plan.upstream().expect(MISPLACED)
    }

    fn numbers(plan: &Plan) -> [i64; 2] {
        plan.node().numbers
    }

    fn spec(plan: &Plan) -> Spec {
        let Node { step, numbers, objects, .. } = plan.node();
        let arguments =
            step.objects().iter().zip(objects).map(|(purpose, object)| match (purpose, object.clone()) {
                (Use::Hook, Object::Callback(callback)) => {
                    Argument::Hook(Arc::new(move |given, keep| callback.hook(given, keep)))
                }
                (Use::Error, Object::Value(error)) => Argument::Error(to_error(error)),
                (Use::Plan, Object::Plan(plan)) => dynamic::argument::<C>(plan),
                (_, Object::Argument(argument)) => argument,
                _ => Argument::Absent,
            });
        Spec::new(*step).numbers(*numbers).objects(arguments.collect::<Arc<[_]>>())
    }

    fn callback(plan: &Plan) -> Callback {
        plan.object().callback().clone()
    }

    fn value(plan: &Plan, position: usize) -> Option<Value> {
        match &plan.node().objects[position] {
            Object::Absent => None,
            Object::Value(value) => Some(value.clone()),
            other => Some(other.clone().into_value()),
        }
    }

    fn iterate(plan: &Plan) -> Iterator {
        match plan.object().clone() {
            Object::Iterable(iterable) => Iterator::Fresh(iterable),
            list => Iterator::Values(list.into_value(), 0),
        }
    }

    #[inline(always)]
    fn integer(integer: i64) -> Value {
        Value::scalar(CF_INT, integer)
    }

    fn list(values: Vec<Value>) -> Value {
        Value::list(values)
    }

    fn copy(value: &Value) -> Value {
        value.clone()
    }

    fn hash(key: &Value) -> Result<u64, Error> {
        static HASHER: LazyLock<std::hash::RandomState> = LazyLock::new(Default::default);
        // The table hashes this again.
        Ok(if key.heap().is_none() { key.bits() as u64 } else { HASHER.hash_one(key) })
    }

    fn equal(first: &Value, second: &Value) -> Result<bool, Error> {
        Ok(first == second)
    }

    #[inline(always)]
    fn apply(effect: Effect, callback: &Callback, value: &mut Value) -> Result<bool, Error> {
        callback.apply(effect, value)
    }

    fn combine(callback: &Callback, first: &Value, second: &Value) -> Result<Value, Error> {
        callback.value(first, second)
    }

    fn produce(callback: &Callback) -> Result<Option<Value>, Error> {
        callback
            .value(&Value::NULL, &Value::NULL)
            .map(|value| Some(value).filter(|value| value.kind() != CF_NULL))
    }

    fn flatten(callback: &Callback, value: &Value) -> Result<Plan, Error> {
        callback.plan(value)
    }

    fn handle(callback: &Callback, value: &Value, sink: &mut SynchronousSink<Value>) -> Result<(), Error> {
        callback.handle(value, sink)
    }
}
