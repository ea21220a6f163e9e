//! C's streams and values as those of the typed API, and back.

use std::any::Any;
use std::ffi::c_char;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossflux::host::{dynamic, plan_of, subscribe_to_plan};
use crossflux::io::{Bytes, Content, Event, Payload, Piece};
use crossflux::kernel::{AnyPlan, Argument, Held};
use crossflux::operators::Step;
use crossflux::{Error, Flux, Publisher, Subscriber};

use crate::environment::Process;
use crate::errors::{to_error, to_value, wrong_argument};
use crate::object::Object;
use crate::plan::{C, Plan, build, step};
use crate::value::{self, CF_FLUX, CF_LIST, CF_NULL, Heap, Value, cf_value};

/// A plan of C's as a publisher.
#[derive(Clone)]
pub struct Given(AnyPlan);

impl Given {
    pub unsafe fn adopt<S>(name: &str, stream: *mut S) -> Result<Self, Error> {
        Plan::adopt(name, stream).map(Self::of)
    }

    pub fn of(plan: Plan) -> Self {
        Self(dynamic::share::<C>(plan))
    }
}

impl Publisher for Given {
    type Item = Value;

    fn subscribe_with(self, subscriber: impl Subscriber<Value>) {
        subscribe_to_plan(self.0, Unwrapping(subscriber), Box::new(Process));
    }
}

/// Gives a server the library's own errors as they were, so that it knows those that are a client's fault.
struct Unwrapping<S>(S);

impl<S: Subscriber<Value>> Subscriber<Value> for Unwrapping<S> {
    fn on_subscribe(&mut self, subscription: crossflux::Subscription) {
        self.0.on_subscribe(subscription);
    }

    fn on_next(&mut self, value: Value) {
        self.0.on_next(value);
    }

    fn on_error(&mut self, error: Error) {
        self.0.on_error(original(error));
    }

    fn on_complete(&mut self) {
        self.0.on_complete();
    }
}

pub fn original(error: Error) -> Error {
    to_value(&error)
        .cause()
        .filter(|cause| cause.is::<crossflux::io::HttpRequestError>())
        .cloned()
        .unwrap_or(error)
}

/// The guard for a function that returns a stream of the typed API, with each element made a value.
pub fn offer<S, P: Publisher>(
    function: &str,
    convert: fn(P::Item) -> Value,
    body: impl FnOnce() -> Result<P, Error>,
) -> *mut S {
    build(function, || Ok(embed(body()?, convert)))
}

/// A stream of the typed API as a plan of C's.
pub fn embed<P: Publisher>(stream: P, convert: fn(P::Item) -> Value) -> Object {
    let plan = plan_of(stream.into_flux().map(convert).on_error_map(|error| to_error(to_value(&error))));
    let supplier = Argument::hook(move |_| Ok(Held::Plan(plan.clone())));
    step(Step::Defer, Object::Absent, [-1, -1], [Object::Argument(supplier)])
}

pub fn bytes(bytes: Bytes) -> Value {
    Value::bytes(&bytes)
}

pub fn nothing((): ()) -> Value {
    Value::NULL
}

pub fn wrap<T: Any + Send + Sync>(object: T) -> Value {
    Value::wrapping(Object::Io(Arc::new(object)))
}

pub fn find<T: Any + Clone>(value: &Value) -> Option<T> {
    if let Some(Heap::Wrapped(Object::Io(object))) = value.heap() {
        object.downcast_ref().cloned()
    } else {
        None
    }
}

/// What a borrowed value stands for.
pub unsafe fn unwrap<T: Any + Clone>(name: &str, value: cf_value) -> Result<T, Error> {
    find(&Value::copy(value)).ok_or_else(|| wrong_argument(format!("the value must be a {name}")))
}

/// Bytes count as text if they are UTF-8. An event is a list of its data, its type and its id.
impl Payload for Value {
    fn with_piece<R>(&self, take: impl FnOnce(Piece) -> Result<R, Error>) -> Result<R, Error> {
        if self.kind() == CF_LIST {
            let field = |index: usize| {
                let given = self.items().get(index).filter(|field| field.kind() != CF_NULL);
                let text = given
                    .map(|field| field.contents().and_then(|bytes| String::from_utf8(bytes.into()).ok()));
                text.map(|text| text.ok_or_else(|| wrong_argument("the fields of an event must be UTF-8")))
                    .transpose()
            };
            return take(Piece::Event(&Event {
                data: field(0)?.unwrap_or_default(),
                event: field(1)?,
                id: field(2)?,
                retry: None,
            }));
        }
        let contents =
            self.contents().ok_or_else(|| wrong_argument("an element that is written must be bytes"))?;
        take(str::from_utf8(contents).map_or(Piece::Bytes(contents), Piece::Text))
    }
}

/// A body: null, bytes or a stream.
pub fn content(body: Value) -> Result<Content, Error> {
    Ok(match body.kind() {
        CF_NULL => Content::default(),
        CF_FLUX => Flux::from(Given(dynamic::share::<C>(Object::from(&body).into_plan()?))).into(),
        value::CF_ERROR => return Err(to_error(body)),
        _ => body.into(),
    })
}

pub unsafe fn optional(text: *const c_char) -> Result<Option<String>, Error> {
    let checked = value::string(text).map(|bytes| String::from_utf8(bytes.into()));
    checked.transpose().map_err(|_| wrong_argument("a string must be UTF-8"))
}

pub unsafe fn string(name: &str, text: *const c_char) -> Result<String, Error> {
    optional(text)?.ok_or_else(|| wrong_argument(format!("{name} must not be NULL")))
}

/// An array that ends in NULL, or none.
pub unsafe fn strings(array: *const *const c_char) -> Result<Option<Vec<String>>, Error> {
    (!array.is_null())
        .then(|| (0..).map_while(|index| optional(*array.add(index)).transpose()).collect())
        .transpose()
}

/// An array of names and values in turn.
pub unsafe fn pairs(array: *const *const c_char) -> Result<Vec<(String, String)>, Error> {
    match strings(array)?.unwrap_or_default().as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|[name, value]| (name.clone(), value.clone())).collect()),
        (_, [name, ..]) => Err(wrong_argument(format!("{name} has no value after it"))),
    }
}

pub unsafe fn path(text: *const c_char) -> Option<PathBuf> {
    #[cfg(unix)]
    return value::string(text)
        .map(|bytes| <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into());
    #[cfg(not(unix))]
    value::string(text).map(|bytes| String::from_utf8_lossy(bytes).into_owned().into())
}

/// Nothing for a field that is zero.
pub fn size(size: usize) -> Option<usize> {
    (size > 0).then_some(size)
}

pub fn duration(name: &str, nanoseconds: i64) -> Result<Option<Duration>, Error> {
    crate::take::duration(name, nanoseconds)
        .map(|nanoseconds| (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds as u64)))
}
