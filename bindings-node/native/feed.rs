//! The calls that a subscription to a feed makes for each value.

#![expect(missing_docs, reason = "the core documents each method")]

use std::sync::Arc;

use crossflux::feed;
use napi_derive::napi;

/// The core's `Tap`, which documents each method.
#[napi]
pub struct Tap {
    tap: Arc<feed::Tap>,
}

impl Tap {
    pub fn new(tap: Arc<feed::Tap>) -> Self {
        Self { tap }
    }
}

#[napi]
impl Tap {
    /// Gives -1 for no offset.
    #[napi(catch_unwind)]
    pub fn take(&self) -> f64 {
        self.tap.take().map_or(-1.0, |offset| offset as f64)
    }

    #[napi(catch_unwind)]
    pub fn done(&self) {
        self.tap.done();
    }

    #[napi(catch_unwind)]
    pub fn ack(&self, offset: f64) {
        self.tap.ack(offset as u64);
    }

    #[napi(catch_unwind)]
    pub fn stop(&self) {
        self.tap.stop();
    }

    #[napi(catch_unwind)]
    pub fn release(&self) {
        self.tap.release();
    }

    #[napi(catch_unwind)]
    pub fn undecodable(&self, cause: String) -> String {
        self.tap.undecodable(self.tap.offset(), cause).to_string()
    }
}
