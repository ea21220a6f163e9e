//! Subscribing, blocking, and the handles that C keeps.

use std::ffi::c_void;
use std::sync::Arc;

use crossflux::host::dynamic::Run;
use crossflux::kernel::links::Receiver;
use crossflux::kernel::{self, Blocking, Chain, Options, Signal};
use crossflux::{Error, Subscription};

use crate::callback::{UserData, cf_consumer, cf_destructor};
use crate::environment::Process;
use crate::errors::{cf_status, guard, status, to_value, wrong_argument};
use crate::handle;
use crate::plan::{C, Plan, cf_flux, cf_mono};
use crate::value::{Value, cf_value};

/// A running subscription.
pub struct cf_subscription(pub(crate) Subscription);

/// Receives a stream. Any of its callbacks may be NULL.
#[repr(C)]
pub struct cf_subscriber {
    /// Comes first, with a subscription that is borrowed until `destroy` is called. No element comes until
    /// some have been requested. If this is NULL, everything is requested.
    pub on_subscribe: Option<unsafe extern "C" fn(data: *mut c_void, subscription: *mut cf_subscription)>,
    /// Takes a requested element.
    pub on_next: cf_consumer,
    /// The stream failed. If this is NULL, the error is reported as uncaught.
    pub on_error: cf_consumer,
    /// The stream completed.
    pub on_complete: Option<unsafe extern "C" fn(data: *mut c_void)>,
    pub data: *mut c_void,
    /// Called once the stream has ended or been cancelled, after the last callback.
    pub destroy: cf_destructor,
}

pub struct Subscriber {
    on_subscribe: Option<unsafe extern "C" fn(*mut c_void, *mut cf_subscription)>,
    on_next: cf_consumer,
    on_error: cf_consumer,
    on_complete: cf_destructor,
    /// Dropped before the subscription that it borrows.
    user: UserData,
    subscription: Option<Arc<cf_subscription>>,
}

impl Subscriber {
    pub fn new(given: cf_subscriber) -> Self {
        let cf_subscriber { on_subscribe, on_next, on_error, on_complete, data, destroy } = given;
        Self {
            on_subscribe,
            on_next,
            on_error,
            on_complete,
            user: UserData { data, destroy },
            subscription: None,
        }
    }

    fn options(&self) -> Options {
        if self.on_subscribe.is_some() { Options::Subscriber } else { Options::Lambdas }
    }

    pub fn subscribe_to(self, stream: Run<C>) {
        let options = self.options();
        kernel::subscribe(stream, self, options, Box::new(Process));
    }
}

// Each call below is sound because the function came with this data, and borrows what outlives the call.
impl Receiver<Value> for Subscriber {
    #[inline(always)]
    fn next(&mut self, value: Value) -> Result<(), Error> {
        if let Some(on_next) = self.on_next {
            // SAFETY: see above.
            unsafe { on_next(self.user.data, value.raw()) };
        }
        Ok(())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        // SAFETY: see above.
        unsafe {
            match (signal, self.on_subscribe, self.on_error, self.on_complete) {
                (Signal::Subscribe(subscription), Some(on_subscribe), ..) => {
                    let lent = self.subscription.insert(Arc::new(cf_subscription(subscription)));
                    on_subscribe(self.user.data, Arc::as_ptr(lent).cast_mut());
                }
                (Signal::Error(error), _, Some(on_error), _) => {
                    on_error(self.user.data, to_value(&error).raw())
                }
                (Signal::Error(error), ..) => return Err(error),
                (Signal::Complete, .., Some(on_complete)) => on_complete(self.user.data),
                _ => {}
            }
        }
        Ok(())
    }
}

pub unsafe fn subscribe<S>(
    function: &str,
    stream: *mut S,
    given: cf_subscriber,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    // SAFETY: the caller gives the stream up.
    let plan = unsafe { Plan::adopt("the stream", stream) };
    let started = match plan.as_ref().ok().and_then(Run::<C>::metered) {
        Some(chain) => start(function, given, |own| Ok((chain, own))),
        None => start(function, given, |own| Ok((Run::<C>::new(plan?), own))),
    };
    // SAFETY: the caller passes a place for a pointer.
    unsafe { hand_out(started, handle) }
}

/// `open` gives the stream, and what is subscribed to it for the subscriber.
pub fn start<S: Chain<Out = Value>, R: Receiver<Value>>(
    function: &str,
    given: cf_subscriber,
    open: impl FnOnce(Subscriber) -> Result<(S, R), Error>,
) -> Option<Subscription> {
    let subscriber = Subscriber::new(given);
    let options = subscriber.options();
    guard(function, || {
        open(subscriber)
            .map(|(stream, receiver)| kernel::subscribe(stream, receiver, options, Box::new(Process)))
    })
}

pub unsafe fn hand_out(started: Option<Subscription>, handle: *mut *mut cf_subscription) -> cf_status {
    let status = if started.is_some() { cf_status::CF_OK } else { cf_status::CF_FAILED };
    if !handle.is_null() {
        let owned =
            started.map(|subscription| Arc::into_raw(Arc::new(cf_subscription(subscription))).cast_mut());
        // SAFETY: the caller passes a place for a pointer.
        unsafe { handle.write(owned.unwrap_or(std::ptr::null_mut())) };
    }
    status
}

/// Subscribes, and runs the stream as far as it goes without waiting. Unless `handle` is NULL, it gets
/// a subscription that the caller must free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_subscribe(
    flux: *mut cf_flux,
    subscriber: cf_subscriber,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    // SAFETY: the header's rules hold.
    unsafe { subscribe("cf_flux_subscribe", flux, subscriber, handle) }
}

/// See `cf_flux_subscribe`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_subscribe(
    mono: *mut cf_mono,
    subscriber: cf_subscriber,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    // SAFETY: the header's rules hold.
    unsafe { subscribe("cf_mono_subscribe", mono, subscriber, handle) }
}

/// Subscribes and waits. Unless `value` is NULL, it gets the value, which the caller must free, or the null
/// value if the status is not `CF_OK`. Having to wait on one of the library's threads is a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_block(mono: *mut cf_mono, value: *mut cf_value) -> cf_status {
    // SAFETY: the caller gives the stream up.
    let plan = || unsafe { Plan::adopt("mono", mono) };
    let (status, result) =
        match guard("cf_mono_block", || Blocking::start(Run::<C>::new(plan()?), Box::new(Process)).wait()) {
            Some(Some(result)) => (cf_status::CF_OK, result),
            Some(None) => (cf_status::CF_EMPTY, Value::NULL),
            None => (cf_status::CF_FAILED, Value::NULL),
        };
    if !value.is_null() {
        // SAFETY: the caller passes a place for a value.
        unsafe { value.write(result.into_raw()) };
    }
    status
}

/// Uses a copy of the subscription, since the stream may end meanwhile and free a borrowed one.
#[inline(never)]
unsafe fn signal(
    function: &str,
    subscription: *const cf_subscription,
    action: impl FnOnce(Subscription),
) -> cf_status {
    // SAFETY: the caller passes a live subscription or NULL.
    let copy = unsafe { subscription.as_ref() }.map(|subscription| subscription.0.clone());
    status(function, || copy.map(action).ok_or_else(|| wrong_argument("subscription must not be NULL")))
}

/// Asks for `count` more elements. `INT64_MAX` means all of them, and less than 1 fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_subscription_request(
    subscription: *mut cf_subscription,
    count: i64,
) -> cf_status {
    // SAFETY: the caller passes a live subscription or NULL.
    unsafe {
        if count > 0
            && subscription.as_ref().is_some_and(|own| own.0.request_if_running(count.unsigned_abs()))
        {
            return cf_status::CF_OK;
        }
        signal("cf_subscription_request", subscription, |own| own.send_request(count))
    }
}

/// Stops the stream. An element that is already on its way may still arrive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_subscription_cancel(subscription: *mut cf_subscription) -> cf_status {
    // SAFETY: the caller passes a live subscription or NULL.
    unsafe { signal("cf_subscription_cancel", subscription, |own| own.cancel()) }
}

/// A reference that stays valid until it is freed, for use outside the subscriber's callbacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_subscription_ref(subscription: *mut cf_subscription) -> *mut cf_subscription {
    // SAFETY: the caller passes a live subscription or NULL.
    unsafe { handle::retain(subscription) }
}

/// Gives up a reference to a subscription, or does nothing for NULL. It does not cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_subscription_free(subscription: *mut cf_subscription) {
    // SAFETY: the caller gives up a live subscription or NULL.
    unsafe { handle::release(subscription) };
}
