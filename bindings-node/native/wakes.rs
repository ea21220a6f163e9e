//! How timers and jobs reach JavaScript: each notes whom it wakes, and the caller then passes that on.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossflux::reactor::Wake;
use napi::Result;
use napi::bindgen_prelude::{FnArgs, Function};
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
pub fn deliver(fire: Fire) -> Result<()> {
    pass_on(&fire)
}

pub(crate) fn pass_on(fire: &Fire) -> Result<()> {
    let mut woken = std::iter::from_fn(|| WOKEN.with_borrow_mut(VecDeque::pop_front));
    woken.try_for_each(|(handle, token)| fire.call((handle as u32, token as f64).into()))
}
