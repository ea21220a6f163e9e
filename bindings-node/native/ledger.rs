//! The logic of a `TestPublisher`. `crossflux::testing::ledger` documents it.

#![expect(missing_docs, reason = "see above")]

use crossflux::engine::UNBOUNDED;
use crossflux::testing::ledger::{self, Claim, Deed, Violation};
use napi_derive::napi;

#[napi]
pub struct Ledger(ledger::Ledger);

#[napi]
impl Ledger {
    #[napi(constructor, catch_unwind)]
    pub fn new(violations: Vec<i64>) -> Self {
        Self(ledger::Ledger::new(violations.into_iter().map(Violation::from_code).collect()))
    }

    /// The message of the error that a subscriber gets for `deed`.
    #[napi(catch_unwind)]
    pub fn refusal(&self, deed: i64) -> &'static str {
        if Deed::from_code(deed) == Deed::Request { ledger::BAD_REQUEST } else { ledger::NO_DEMAND }
    }

    #[napi(catch_unwind)]
    pub fn note(&mut self, deed: i64, id: f64, amount: f64) -> Vec<(f64, bool)> {
        let signalled = self.0.note(Deed::from_code(deed), id as u64, amount as i64);
        signalled.into_iter().map(|(id, ordinary)| (id as f64, ordinary)).collect()
    }

    #[napi(catch_unwind)]
    pub fn dispute(&self, claim: i64, number: f64) -> Option<String> {
        self.0.dispute(Claim::from_code(claim), (number as u64).min(UNBOUNDED))
    }
}
