//! Plans, and the core's links over them.

use std::sync::Arc;

use crossflux::host::dynamic::{self, Effect, Host};
use crossflux::kernel::{AnyPlan, Argument, Held, Spec};
use crossflux::operators::{Step, Use};
use crossflux::{Error, SynchronousSink};

use crate::callback::Callback;
use crate::errors::{guard, last_error};
use crate::iterable::{Iterable, Iterator};
use crate::sharing::Rails;
use crate::value::{CF_INT, CF_NULL, Value};

/// A plan for a stream of any number of elements. Nothing runs until it is subscribed to.
pub struct cf_flux;

/// A plan for a stream of at most one element. Nothing runs until it is subscribed to.
pub struct cf_mono;

/// A stream whose subscribers share one subscription, which starts when it is connected.
pub struct cf_connectable_flux;

/// A stream that is split into rails. Each operator applies to every rail by itself.
pub struct cf_parallel_flux;

/// Something that a step is built with.
#[derive(Clone)]
pub enum Object {
    Absent,
    Plan(Plan),
    Value(Value),
    Values(Arc<[Value]>),
    Iterable(Arc<Iterable>),
    Callback(Callback),
    Text(Arc<str>),
    Rails(Arc<Rails>),
    /// Something that only a stage uses, and that is ready for it.
    Argument(Argument),
}

struct Node {
    step: Step,
    upstream: Object,
    numbers: [i64; 2],
    objects: [Object; 3],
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
    pub fn object(&self) -> Object {
        self.node().objects[0].clone()
    }

    fn node(&self) -> &Node {
        self.0.as_deref().expect("a plan is whole until it is dropped")
    }
}

impl Object {
    pub fn into_plan(self) -> Plan {
        let Self::Plan(plan) = self else { unreachable!("the operator table puts a stream here") };
        plan
    }

    pub fn into_callback(self) -> Callback {
        let Self::Callback(callback) = self else { unreachable!("the operator table puts a callback here") };
        callback
    }
}

pub fn step<const N: usize>(step: Step, upstream: Object, numbers: [i64; 2], objects: [Object; N]) -> Object {
    let mut objects = objects.into_iter();
    let objects = std::array::from_fn(|_| objects.next().unwrap_or(Object::Absent));
    Object::Plan(Plan(Some(Arc::new(Node { step, upstream, numbers, objects }))))
}

/// The guard for a function that returns a stream.
pub fn build<S>(function: &str, body: impl FnOnce() -> Result<Object, Error>) -> *mut S {
    guard(function, || body().map(Object::into_plan)).map_or(std::ptr::null_mut(), Plan::into_raw)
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

pub struct C;

impl Host for C {
    type Value = Value;
    type Plan = Plan;
    type Callback = Callback;
    type Iterator = Iterator;

    const UNROLLS: bool = true;

    fn step(plan: &Plan) -> Step {
        plan.node().step
    }

    fn upstream(plan: &Plan) -> Plan {
        plan.node().upstream.clone().into_plan()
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
                (_, Object::Plan(plan)) => dynamic::argument::<C>(plan),
                (_, Object::Argument(argument)) => argument,
                _ => Argument::Absent,
            });
        Spec::new(*step).numbers(*numbers).objects(arguments.collect::<Arc<[_]>>())
    }

    fn callback(plan: &Plan) -> Callback {
        plan.object().into_callback()
    }

    fn value(plan: &Plan, position: usize) -> Option<Value> {
        if let Object::Value(value) = &plan.node().objects[position] { Some(value.clone()) } else { None }
    }

    fn iterate(plan: &Plan) -> Iterator {
        match plan.object() {
            Object::Values(values) => Iterator::Values(values, 0),
            Object::Iterable(iterable) => Iterator::Fresh(iterable),
            _ => unreachable!("the operator table puts values or an iterable here"),
        }
    }

    #[inline(always)]
    fn integer(integer: i64) -> Value {
        Value::scalar(CF_INT, integer)
    }

    fn list(values: Vec<Value>) -> Value {
        Value::list(values)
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
        callback.handle(value, sink);
        Ok(())
    }
}
