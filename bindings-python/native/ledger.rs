//! The logic of a `TestPublisher`. `crossflux::testing::ledger` documents it.

use crossflux::testing::ledger::{self, Claim, Deed, Violation};
use pyo3::prelude::*;

#[pyclass(module = "crossflux")]
pub struct Ledger(ledger::Ledger);

#[pymethods]
impl Ledger {
    #[classattr]
    const NO_DEMAND: &str = ledger::NO_DEMAND;
    #[classattr]
    const BAD_REQUEST: &str = ledger::BAD_REQUEST;

    #[new]
    fn new(violations: Vec<i64>) -> Self {
        Self(ledger::Ledger::new(violations.into_iter().map(Violation::from_code).collect()))
    }

    fn note(&mut self, deed: i64, id: u64, amount: i64) -> Vec<(u64, bool)> {
        self.0.note(Deed::from_code(deed), id, amount)
    }

    fn dispute(&self, claim: i64, number: u64) -> Option<String> {
        self.0.dispute(Claim::from_code(claim), number)
    }
}
