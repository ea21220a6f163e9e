//! Circuit breakers.

use crate::object::Object;
use crate::{handle, recipes, take};

/// What the streams that call one service share, through `cf_flux_circuit_breaker`.
pub struct cf_circuit_breaker(pub(crate) Object);

/// A breaker that opens after that many `failures` in a row, and lets one subscription through after each `pause`.
#[unsafe(no_mangle)]
pub extern "C" fn cf_circuit_breaker_new(failures: i64, pause: i64) -> *mut cf_circuit_breaker {
    handle::make("cf_circuit_breaker_new", || {
        recipes::new_breaker(take::size("failures", failures)?, take::duration("pause", pause)?)
            .map(cf_circuit_breaker)
    })
}

/// Gives up a breaker, or does nothing for NULL. The streams that use it keep it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_circuit_breaker_free(breaker: *mut cf_circuit_breaker) {
    // SAFETY: the caller gives the handle up.
    unsafe { handle::release(breaker) };
}
