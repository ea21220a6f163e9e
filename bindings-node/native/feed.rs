//! The calls that a subscription to a feed makes for each value. A method of a class would cost several times as much.

use std::cell::RefCell;
use std::sync::Arc;

use crossflux::feed::Tap;
use napi_derive::napi;
use slab::Slab;

thread_local! {
    static TAPS: RefCell<Slab<Arc<Tap>>> = const { RefCell::new(Slab::new()) };
}

/// Gives the key under which this thread has it.
pub fn keep(tap: Arc<Tap>) -> u32 {
    TAPS.with_borrow_mut(|taps| taps.insert(tap) as u32)
}

/// Does one of the deeds of the core's `Tap`, or else frees the key. To take gives the offset, or -1.
#[napi(catch_unwind)]
pub fn act(key: u32, deed: u32, offset: f64) -> f64 {
    TAPS.with_borrow_mut(|taps| {
        let tap = &taps[key as usize];
        match deed {
            0 => return tap.take().map_or(-1.0, |offset| offset as f64),
            1 => tap.done(),
            2 => tap.ack(offset as u64),
            3 => tap.release(),
            _ => drop(taps.remove(key as usize)),
        }
        0.0
    })
}

/// The message for a value that cannot be decoded, which is the one that was taken last.
#[napi(catch_unwind)]
pub fn undecodable(key: u32, cause: String) -> String {
    TAPS.with_borrow(|taps| taps[key as usize].undecodable(taps[key as usize].offset(), cause).to_string())
}
