//! The types of callbacks, and calling them.

use std::ffi::c_void;
use std::hint::select_unpredictable;
use std::sync::Arc;

use crossflux::engine::Keep;
use crossflux::host::dynamic::Effect;
use crossflux::kernel::{Emitter, Held};
use crossflux::{Error, SynchronousSink};

use crate::emitter::{cf_flux_sink, cf_mono_sink};
use crate::errors::{CF_ERROR_INTERNAL, cf_status, status, to_error, to_value, wrong_argument};
use crate::handle;
use crate::operators::cf_signal_type;
use crate::plan::{Plan, cf_flux, cf_mono};
use crate::value::{CF_BYTES, CF_ERROR, Value, cf_value};

/// Frees user data.
pub type cf_destructor = Option<unsafe extern "C" fn(data: *mut c_void)>;
/// Takes a value.
pub type cf_consumer = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value)>;
/// Makes a value.
pub type cf_supplier = Option<unsafe extern "C" fn(data: *mut c_void) -> cf_value>;
/// Maps a value. As a predicate it returns `cf_bool`, and as an action `cf_null`.
pub type cf_function = Option<unsafe extern "C" fn(data: *mut c_void, value: cf_value) -> cf_value>;
/// Combines two values. As an action it returns `cf_null`.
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
    Signal(cf_signal_type) -> ();
    FluxSupplier() -> *mut cf_flux;
    MonoSupplier() -> *mut cf_mono;
    ToFlux(cf_value) -> *mut cf_flux;
    ToMono(cf_value) -> *mut cf_mono;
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
            let kind = select_unpredictable(effect.replaces, new.kind, old.kind);
            // SAFETY: any bits are an integer.
            let bits = unsafe { select_unpredictable(effect.replaces, new.r#as.integer, old.r#as.integer) };
            std::mem::forget(std::mem::replace(value, Value::scalar(kind, bits)));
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

    pub fn handle(&self, value: &Value, sink: &mut SynchronousSink<Value>) {
        let Function::Handler(function) = self.function else { unreachable!("{MISMATCH}") };
        let mut lent = cf_sink(SynchronousSink::default());
        // SAFETY: see above.
        unsafe { function(self.data(), value.raw(), &mut lent) };
        *sink = lent.0;
    }

    /// Calls a generator, and returns its next state.
    pub fn generate(&self, state: &Value, sink: *mut cf_sink) -> Result<Value, Error> {
        // SAFETY: see above.
        unsafe {
            match self.function {
                Function::Generator(function) => function(self.data(), sink),
                Function::StateGenerator(function) => {
                    return outcome(function(self.data(), state.raw(), sink));
                }
                _ => unreachable!("{MISMATCH}"),
            }
        }
        Ok(Value::NULL)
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
    pub fn value(&self, first: &Value, second: &Value) -> Result<Value, Error> {
        // SAFETY: see above.
        unsafe {
            match self.function {
                Function::Supplier(function) => outcome(function(self.data())),
                Function::Binary(function) => outcome(function(self.data(), first.raw(), second.raw())),
                _ => outcome((self.unary)(self.data(), first.raw())),
            }
        }
    }

    /// Calls a function that returns a stream, with the value if it takes one.
    pub fn plan(&self, value: &Value) -> Result<Plan, Error> {
        const NAME: &str = "the stream that a callback returns";
        // SAFETY: see above.
        unsafe {
            match self.function {
                Function::FluxSupplier(function) => Plan::adopt(NAME, function(self.data())),
                Function::MonoSupplier(function) => Plan::adopt(NAME, function(self.data())),
                Function::ToFlux(function) => Plan::adopt(NAME, function(self.data(), value.raw())),
                Function::ToMono(function) => Plan::adopt(NAME, function(self.data(), value.raw())),
                _ => unreachable!("{MISMATCH}"),
            }
        }
    }

    pub fn transform(&self, plan: Plan) -> Result<Plan, Error> {
        const NAME: &str = "the stream that a transformer returns";
        // SAFETY: see above.
        unsafe {
            match self.function {
                Function::FluxTransformer(function) => {
                    Plan::adopt(NAME, function(self.data(), plan.into_raw()))
                }
                Function::MonoTransformer(function) => {
                    Plan::adopt(NAME, function(self.data(), plan.into_raw()))
                }
                _ => unreachable!("{MISMATCH}"),
            }
        }
    }

    /// Calls it for a stage.
    pub fn hook(&self, given: [&Held; 3], keep: Keep) -> Result<Held, Error> {
        if let Function::Signal(function) = self.function {
            // SAFETY: see above.
            unsafe { function(self.data(), given[0].as_signal().into()) };
            return Ok(Held::Absent);
        }
        let [first, second, _] = given.map(|held| match held {
            Held::Error(error) => to_value(error),
            other => other.downcast_ref().cloned().unwrap_or(Value::NULL),
        });
        Ok(match keep {
            Keep::Plan => self.plan(&first)?.into_held(),
            Keep::Verdict => Held::Verdict(self.value(&first, &second)?.bits() != 0),
            Keep::Value | Keep::Nothing => Held::element(self.value(&first, &second)?),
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
