//! Virtual time, for tests.

use std::ffi::c_void;

use crossflux::Error;
use crossflux::testing::VirtualClock;

use crate::errors::{cf_status, guard, status, wrong_argument};
use crate::take;

/// A loop whose time moves only when a test says so.
pub struct cf_virtual_clock(VirtualClock);

unsafe fn borrow<'a>(clock: *const cf_virtual_clock) -> Result<&'a VirtualClock, Error> {
    // SAFETY: the caller passes a live clock or NULL.
    unsafe { clock.as_ref() }.map(|clock| &clock.0).ok_or_else(|| wrong_argument("clock must not be NULL"))
}

/// Makes a clock that reads zero.
#[unsafe(no_mangle)]
pub extern "C" fn cf_virtual_clock_new() -> *mut cf_virtual_clock {
    Box::into_raw(Box::new(cf_virtual_clock(VirtualClock::new())))
}

/// Calls `body`. The subscriptions that it makes have their timers on this clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_virtual_clock_run(
    clock: *const cf_virtual_clock,
    body: Option<unsafe extern "C" fn(data: *mut c_void)>,
    data: *mut c_void,
) -> cf_status {
    status("cf_virtual_clock_run", || {
        let body = body.ok_or_else(|| wrong_argument("body must not be NULL"))?;
        // SAFETY: the clock is live, and the function came with this data.
        unsafe { borrow(clock).map(|clock| clock.run(|| body(data))) }
    })
}

/// Moves the clock on, and fires each timer on this thread with the clock at its deadline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_virtual_clock_advance(
    clock: *const cf_virtual_clock,
    duration: i64,
) -> cf_status {
    status("cf_virtual_clock_advance", || {
        let duration = take::time("duration", duration)?;
        // SAFETY: the clock is live.
        unsafe { borrow(clock) }.map(|clock| clock.advance(duration))
    })
}

/// The time since the clock was made, or -1 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_virtual_clock_now(clock: *const cf_virtual_clock) -> i64 {
    // SAFETY: the clock is live.
    let now = guard("cf_virtual_clock_now", || unsafe { borrow(clock) }.map(VirtualClock::now));
    now.map_or(-1, |now| now.as_nanos().try_into().unwrap_or(i64::MAX))
}

/// Frees a clock and its timers, or does nothing for NULL. It must not be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_virtual_clock_free(clock: *mut cf_virtual_clock) {
    if !clock.is_null() {
        // SAFETY: the caller gives up a clock from `cf_virtual_clock_new`.
        drop(unsafe { Box::from_raw(clock) });
    }
}
