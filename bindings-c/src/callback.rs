//! The types of callbacks, and calling them.

use std::ffi::c_void;
use std::hint::select_unpredictable;
use std::sync::Arc;

use crossflux::engine::Keep;
use crossflux::host::dynamic::Effect;
use crossflux::kernel::{Emitter, Held};
use crossflux::{Error, SignalType, SynchronousSink};

use crate::emitter::{cf_flux_sink, cf_mono_sink};
use crate::errors::{CF_ERROR_INTERNAL, cf_status, status, to_error, to_value, wrong_argument};
use crate::handle;
use crate::object::{Made, Object, padded};
use crate::operators::cf_signal_type;
use crate::plan::{Plan, cf_flux, cf_mono};
use crate::value::{CF_BYTES, CF_ERROR, Value, cf_contents, cf_value};

/// Frees user data.
pub type cf_destructor = Option<unsafe extern "C" fn(data: *mut c_void)>;
/// Takes a value.
pub type cf_consumer = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value)>;
/// Makes a value.
pub type cf_supplier = Option<unsafe extern "C" fn(data: *mut c_void) -> cf_value>;
/// Maps a value. As a predicate it returns `cf_bool`, and as an action `cf_null`.
pub type cf_function = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value) -> cf_value>;
/// Combines two values. As an action it returns `cf_null`, and as a comparator a `cf_int` below, at or above 0.
pub type cf_function2 =
    Option<unsafe extern "C" fn(data: *mut c_void, first: cf_value, second: cf_value) -> cf_value>;
/// Answers for a value through a sink, which works only during the call.
pub type cf_handler = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value, sink: *mut cf_sink)>;
/// Takes the signal that ended a stream.
pub type cf_signal_action = Option<unsafe extern "C" fn(data: *mut c_void, signal: cf_signal_type)>;
/// Makes a stream.
pub type cf_flux_supplier = Option<unsafe extern "C" fn(data: *mut c_void) -> *mut cf_flux>;
/// Makes a stream.
pub type cf_mono_supplier = Option<unsafe extern "C" fn(data: *mut c_void) -> *mut cf_mono>;
/// Makes a stream for a value.
pub type cf_flux_function = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value) -> *mut cf_flux>;
/// Makes a stream for a value.
pub type cf_mono_function = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value) -> *mut cf_mono>;
/// Makes a stream for two values.
pub type cf_flux_function2 =
    Option<unsafe extern "C" fn(data: *mut c_void, first: cf_value, second: cf_value) -> *mut cf_flux>;
/// Makes a stream from another, which it takes over as an operator does, and from a context.
pub type cf_flux_transformer2 =
    Option<unsafe extern "C" fn(data: *mut c_void, flux: *mut cf_flux, context: cf_value) -> *mut cf_flux>;
/// Makes a stream from another, which it takes over as an operator does, and from a context.
pub type cf_mono_transformer2 =
    Option<unsafe extern "C" fn(data: *mut c_void, mono: *mut cf_mono, context: cf_value) -> *mut cf_mono>;
/// Makes a stream from another, which it takes over as an operator does. For `retry_when`, that is the errors.
pub type cf_flux_transformer =
    Option<unsafe extern "C" fn(data: *mut c_void, flux: *mut cf_flux) -> *mut cf_flux>;
/// Makes a stream from another, which it takes over as an operator does.
pub type cf_mono_transformer =
    Option<unsafe extern "C" fn(data: *mut c_void, mono: *mut cf_mono) -> *mut cf_mono>;

/// Does something.
pub type cf_action = Option<unsafe extern "C" fn(data: *mut c_void)>;
/// Starts emitting through a sink, which it borrows. Use `cf_flux_sink_ref` to keep that.
pub type cf_flux_producer = Option<unsafe extern "C" fn(data: *mut c_void, sink: *mut cf_flux_sink)>;
/// Starts work that answers through a sink, which it borrows. Use `cf_mono_sink_ref` to keep that.
pub type cf_mono_producer = Option<unsafe extern "C" fn(data: *mut c_void, sink: *mut cf_mono_sink)>;
/// Answers once through a sink, which works only during the call.
pub type cf_generator = Option<unsafe extern "C" fn(data: *mut c_void, sink: *mut cf_sink)>;
/// Answers once through a sink, which works only during the call, and returns the next state.
pub type cf_state_generator =
    Option<unsafe extern "C" fn(data: *mut c_void, state: cf_value, sink: *mut cf_sink) -> cf_value>;

/// A pointer of the user's, which is destroyed when this is dropped.
pub struct UserData {
    pub data: *mut c_void,
    pub destroy: cf_destructor,
}

// SAFETY: the header says that callbacks and destructors run on any thread.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl UserData {
    /// An action of the user's as a closure, which owns this.
    pub fn action(self, name: &str, action: cf_action) -> Result<impl Fn() + Send + Sync + use<>, Error> {
        let action = action.ok_or_else(|| wrong_argument(format!("{name} must not be NULL")))?;
        // SAFETY: the function came with this data.
        Ok(move || unsafe { action(self.pointer()) })
    }

    /// The pointer. A closure that calls this owns the whole, and not only the field.
    pub fn pointer(&self) -> *mut c_void {
        self.data
    }
}

impl Drop for UserData {
    fn drop(&mut self) {
        if let Some(destroy) = self.destroy {
            // SAFETY: the user gave this destructor for this pointer, and this is its only call.
            unsafe { destroy(self.data) };
        }
    }
}

macro_rules! functions {
    ($($variant:ident($($parameter:ty),*) -> $result:ty;)*) => {
        /// A function pointer of any of the callback types.
        #[derive(Clone, Copy)]
        pub enum Function {
            $($variant(unsafe extern "C" fn(*mut c_void, $($parameter),*) -> $result),)*
            /// One of a recipe's, which is the data.
            Native,
        }
        $(impl From<unsafe extern "C" fn(*mut c_void, $($parameter),*) -> $result> for Function {
            fn from(function: unsafe extern "C" fn(*mut c_void, $($parameter),*) -> $result) -> Self {
                Self::$variant(function)
            }
        })*
    };
}

functions! {
    Unary(cf_value) -> cf_value;
    Binary(cf_value, cf_value) -> cf_value;
    Supplier() -> cf_value;
    Handler(cf_value, *mut cf_sink) -> ();
    FluxProducer(*mut cf_flux_sink) -> ();
    MonoProducer(*mut cf_mono_sink) -> ();
    Generator(*mut cf_sink) -> ();
    StateGenerator(cf_value, *mut cf_sink) -> cf_value;
    Action() -> ();
    Signal(cf_signal_type) -> ();
    FluxSupplier() -> *mut cf_flux;
    MonoSupplier() -> *mut cf_mono;
    ToFlux(cf_value) -> *mut cf_flux;
    ToMono(cf_value) -> *mut cf_mono;
    ToFlux2(cf_value, cf_value) -> *mut cf_flux;
    FluxTransformer2(*mut cf_flux, cf_value) -> *mut cf_flux;
    MonoTransformer2(*mut cf_mono, cf_value) -> *mut cf_mono;
    FluxTransformer(*mut cf_flux) -> *mut cf_flux;
    MonoTransformer(*mut cf_mono) -> *mut cf_mono;
}

/// A function with its user data.
#[derive(Clone)]
pub struct Callback {
    function: Function,
    /// Copies of the function, if it is unary, and of the owner's pointer. They save time for each element.
    unary: unsafe extern "C" fn(*mut c_void, cf_value) -> cf_value,
    data: usize,
    _owner: Arc<UserData>,
}

/// Takes over what a callback returned. An error value means that it failed.
#[inline(always)]
pub unsafe fn outcome(result: cf_value) -> Result<Value, Error> {
    // SAFETY: a callback gives up what it returns.
    let value = unsafe { Value::adopt(result) };
    if value.kind() == CF_ERROR { Err(to_error(value)) } else { Ok(value) }
}

type Native = Box<dyn Fn([Object; 3]) -> Made + Send + Sync>;

const RETURNED: &str = "the stream that a callback returns";
const MISMATCH: &str = "the operator table gives each step the type of callback that it calls";

// Each call below is sound because the function came with this data, which lives as long as `self`, and
// because it borrows values that outlive the call and gives up what it returns.
impl Callback {
    pub fn new(function: Function, owner: UserData) -> Self {
        extern "C" fn mismatch(_: *mut c_void, _: cf_value) -> cf_value {
            Value::error(CF_ERROR_INTERNAL, MISMATCH.as_bytes()).into_raw()
        }
        let unary = if let Function::Unary(unary) = function { unary } else { mismatch };
        Self { function, unary, data: owner.data.expose_provenance(), _owner: Arc::new(owner) }
    }

    pub fn native(body: Native) -> Self {
        unsafe extern "C" fn unary(body: *mut c_void, value: cf_value) -> cf_value {
            // SAFETY: the data is the box below, and a callback borrows a live value.
            let (body, value) = unsafe { (&*body.cast::<Native>(), Value::copy(value)) };
            let result = crossflux::kernel::guard(|| body(padded([Object::from(&value)])));
            result.map_or_else(|error| to_value(&error), Object::into_value).into_raw()
        }
        unsafe extern "C" fn destroy(body: *mut c_void) {
            // SAFETY: the data is the box below, and a destructor is called once.
            crossflux::kernel::AnyPlan::drop_flat(unsafe { Box::from_raw(body.cast::<Native>()) });
        }
        let owner = UserData { data: Box::into_raw(Box::new(body)).cast(), destroy: Some(destroy) };
        Self { unary, ..Self::new(Function::Native, owner) }
    }

    #[inline(always)]
    fn data(&self) -> *mut c_void {
        std::ptr::with_exposed_provenance_mut(self.data)
    }

    /// Calls the callback of a map, a filter or a peek. Where neither value is counted, there is no error and
    /// nothing to free, and the three differ without a branch.
    #[inline(always)]
    pub fn apply(&self, effect: Effect, value: &mut Value) -> Result<bool, Error> {
        // SAFETY: see above.
        let result = unsafe { Value::adopt((self.unary)(self.data(), value.raw())) };
        let keep = effect.keeps_all | (result.bits() != 0);
        if (result.kind() | value.kind()) < CF_BYTES {
            let (old, new) = (value.raw(), result.into_raw());
            let word = |value: cf_value| u64::from(value.kind) | u64::from(value.length) << 32;
            let head = select_unpredictable(effect.replaces, word(new), word(old));
            // SAFETY: any bits are an integer.
            let integer =
                unsafe { select_unpredictable(effect.replaces, new.r#as.integer, old.r#as.integer) };
            let chosen =
                cf_value { kind: head as u32, length: (head >> 32) as u32, r#as: cf_contents { integer } };
            // SAFETY: it is one of the two, and is not counted.
            std::mem::forget(std::mem::replace(value, unsafe { Value::adopt(chosen) }));
            return Ok(keep);
        }
        std::hint::cold_path();
        if result.kind() == CF_ERROR {
            return Err(to_error(result));
        }
        if effect.replaces {
            *value = result;
        }
        Ok(keep)
    }

    pub fn handle(&self, value: &Value, sink: &mut SynchronousSink<Value>) -> Result<(), Error> {
        let mut lent = cf_sink(SynchronousSink::default());
        if let Function::Handler(function) = self.function {
            // SAFETY: see above.
            unsafe { function(self.data(), value.raw(), &mut lent) };
        } else {
            self.call(padded([value.into(), Object::Answer((&raw mut lent).expose_provenance())]))?;
        }
        *sink = lent.0;
        Ok(())
    }

    pub fn produce(&self, emitter: Emitter<Value>) {
        // SAFETY: see above.
        unsafe {
            match self.function {
                Function::FluxProducer(function) => {
                    handle::lend(cf_flux_sink(emitter), |sink| function(self.data(), sink))
                }
                Function::MonoProducer(function) => {
                    handle::lend(cf_mono_sink(emitter), |sink| function(self.data(), sink))
                }
                _ => unreachable!("{MISMATCH}"),
            }
        }
    }

    /// Calls a function that returns a value, with as many of the two as it takes.
    #[inline]
    pub fn value(&self, first: &Value, second: &Value) -> Result<Value, Error> {
        match self.function {
            // SAFETY: see above.
            Function::Binary(function) => unsafe {
                outcome(function(self.data(), first.raw(), second.raw()))
            },
            _ => self.call(padded([first.into(), second.into()])).map(Object::into_value),
        }
    }

    /// Calls a function that returns a stream for a value.
    #[inline]
    pub fn plan(&self, value: &Value) -> Result<Plan, Error> {
        match self.function {
            // SAFETY: see above.
            Function::ToFlux(function) => unsafe {
                Plan::adopt(RETURNED, function(self.data(), value.raw()))
            },
            _ => self.call(padded([value.into()]))?.into_plan(),
        }
    }

    /// Calls a function of any type but a producer's, with as many of the three as it takes.
    pub fn call(&self, given: [Object; 3]) -> Made {
        let data = self.data();
        let [first, second, _] = match self.function {
            // SAFETY: the data is a box from `native`.
            Function::Native => return unsafe { (*data.cast::<Native>())(given) },
            _ => given,
        };
        let lend = |object: Object| if object.is_given() { object.into_value() } else { Value::NULL };
        let sink = |object: Object| match object {
            Object::Answer(address) => std::ptr::with_exposed_provenance_mut(address),
            _ => unreachable!("{MISMATCH}"),
        };
        let value = |result: Result<Value, Error>| result.map(|value| Object::from(&value));
        // SAFETY: see above.
        unsafe {
            let flux = |made: *mut cf_flux| Plan::adopt(RETURNED, made).map(Object::Plan);
            let mono = |made: *mut cf_mono| flux(made.cast());
            match self.function {
                Function::Supplier(function) => value(outcome(function(data))),
                Function::Unary(function) => value(outcome(function(data, lend(first).raw()))),
                Function::Binary(function) => {
                    value(outcome(function(data, lend(first).raw(), lend(second).raw())))
                }
                Function::Action(function) => {
                    function(data);
                    Ok(Object::NULL)
                }
                Function::Signal(function) => {
                    function(data, SignalType::from_code(first.bits()).into());
                    Ok(Object::NULL)
                }
                Function::Generator(function) => {
                    function(data, sink(first));
                    Ok(Object::NULL)
                }
                Function::StateGenerator(function) => {
                    value(outcome(function(data, lend(first).raw(), sink(second))))
                }
                Function::FluxSupplier(function) => flux(function(data)),
                Function::MonoSupplier(function) => mono(function(data)),
                Function::ToFlux(function) => flux(function(data, lend(first).raw())),
                Function::ToMono(function) => mono(function(data, lend(first).raw())),
                Function::ToFlux2(function) => flux(function(data, lend(first).raw(), lend(second).raw())),
                Function::FluxTransformer(function) => flux(function(data, first.into_plan()?.into_raw())),
                Function::MonoTransformer(function) => mono(function(data, first.into_plan()?.into_raw())),
                Function::FluxTransformer2(function) => {
                    flux(function(data, first.into_plan()?.into_raw(), lend(second).raw()))
                }
                Function::MonoTransformer2(function) => {
                    mono(function(data, first.into_plan()?.into_raw(), lend(second).raw()))
                }
                _ => unreachable!("{MISMATCH}"),
            }
        }
    }

    /// Calls it for a stage.
    pub fn hook(&self, given: [&Held; 3], keep: Keep) -> Result<Held, Error> {
        let result = self.call(given.map(Object::from))?;
        Ok(match keep {
            Keep::Plan => result.into_plan()?.into_held(),
            Keep::Verdict => Held::Verdict(result.bits() != 0),
            Keep::Value => Held::element(result.into_value()),
            Keep::Nothing => Held::Absent,
        })
    }
}

/// What the callback of `handle` or `generate` answers through.
pub struct cf_sink(pub(crate) SynchronousSink<Value>);

unsafe fn answer(
    function: &str,
    sink: *mut cf_sink,
    action: impl FnOnce(&mut SynchronousSink<Value>),
) -> cf_status {
    // SAFETY: the caller passes the sink that its callback was lent.
    let sink = unsafe { sink.as_mut() };
    status(function, || {
        sink.map(|sink| action(&mut sink.0)).ok_or_else(|| wrong_argument("sink must not be NULL"))
    })
}

/// Emits a value, which the sink takes over. It may be called once for each element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_sink_next(sink: *mut cf_sink, value: cf_value) -> cf_status {
    // SAFETY: the caller gives the value up.
    let value = unsafe { Value::adopt(value) };
    // SAFETY: as in `answer`.
    unsafe { answer("cf_sink_next", sink, |sink| sink.next(value)) }
}

/// Completes the stream after the value, if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_sink_complete(sink: *mut cf_sink) -> cf_status {
    // SAFETY: as in `answer`.
    unsafe { answer("cf_sink_complete", sink, SynchronousSink::complete) }
}

/// Fails the stream after the value, if there is one. The sink takes the error over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_sink_error(sink: *mut cf_sink, error: cf_value) -> cf_status {
    // SAFETY: the caller gives the value up.
    let error = to_error(unsafe { Value::adopt(error) });
    // SAFETY: as in `answer`.
    unsafe { answer("cf_sink_error", sink, |sink| sink.error(error)) }
}
