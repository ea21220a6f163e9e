//! The logic of a `StepVerifier`. `crossflux::testing::script` documents it. Times are in nanoseconds.

use std::time::Duration;

use crossflux::testing::script::{self, Heard, Situation, Step, StepKind};
use pyo3::prelude::*;

#[pyclass(module = "crossflux")]
pub struct Script(script::Script);

#[pymethods]
impl Script {
    #[classattr]
    const RECENT: usize = script::RECENT;

    #[new]
    fn new(
        steps: Vec<(i64, u64, String, String)>,
        demand: u64,
        is_virtual: bool,
        timeout: Option<u64>,
    ) -> Self {
        let step = |(kind, number, label, expected)| Step {
            kind: StepKind::from_code(kind),
            number,
            label,
            expected,
        };
        let timeout = timeout.map_or(script::TIMEOUT, Duration::from_nanos);
        Self(script::Script::new(steps.into_iter().map(step).collect(), demand, is_virtual, timeout))
    }

    fn limit(&self) -> f64 {
        self.0.limit().as_secs_f64()
    }

    fn next(&mut self, head: i64, waiting: u64, elements: u64, passed: bool, nested: bool) -> (i64, u64) {
        let (next, number) =
            self.0.next(Situation { head: Heard::from_code(head), waiting, elements, passed, nested });
        (next as i64, number)
    }

    fn report(&self, signals: Vec<String>, threw: Option<(usize, String)>) -> String {
        self.0.report(&signals, threw.as_ref().map(|(step, thrown)| (*step, &**thrown)))
    }
}
