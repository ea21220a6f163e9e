//! How timers and jobs reach JavaScript: each notes whom it wakes, and the caller then passes that on.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossflux::reactor::Wake;
use napi::bindgen_prelude::{FnArgs, Function, JsValuesTupleIntoVec};
use napi::{JsValue, sys};
use napi_derive::napi;

/// Takes a session's handle and a token.
pub type Fire<'a> = Function<'a, FnArgs<(u32, f64)>, ()>;

thread_local! {
    static WOKEN: RefCell<VecDeque<(usize, u64)>> = RefCell::default();
}

/// JavaScript roots a subscription while it has a timer or a job, so those need only its handle.
pub(crate) struct Alarm(usize, AtomicBool);

impl Alarm {
    pub fn new(handle: usize) -> Arc<Self> {
        Arc::new(Self(handle, AtomicBool::new(true)))
    }

    pub fn silence(&self) {
        self.1.store(false, Relaxed);
    }
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>, token: u64) {
        if self.1.load(Relaxed) {
            WOKEN.with_borrow_mut(|woken| woken.push_back((self.0, token)));
        }
    }
}

/// Calls `fire` for each session that has been woken. Outside a loop's turn, that is by a rejected job.
#[napi(catch_unwind)]
pub fn deliver(fire: Fire) {
    pass_on(&fire);
}

/// Returns whether JavaScript may be called again. Those that it has not got to stay woken.
pub(crate) fn pass_on(fire: &Fire) -> bool {
    let mut woken = std::iter::from_fn(|| WOKEN.with_borrow_mut(VecDeque::pop_front));
    woken.all(|(handle, token)| call(fire, (handle as u32, token as f64).into()))
}

/// Returns whether the function returned. If not, its exception stays pending, and Node throws it when ours returns.
///
/// `Function::call` would make an error of it. That swallows the termination of a worker, which then runs on half unwound.
pub(crate) fn call<A: JsValuesTupleIntoVec>(function: &Function<A, ()>, arguments: A) -> bool {
    let (env, function) = (function.value().env, function.raw());
    arguments.into_vec(env).is_ok_and(|given| {
        // SAFETY: the values belong to the native call that is running, and the result may be null.
        let status = unsafe {
            sys::napi_call_function(env, function, function, given.len(), given.as_ptr(), null_mut())
        };
        status == sys::Status::napi_ok
    })
}
