//! The logic of a `StepVerifier`. `crossflux::testing::script` documents it. Times are in nanoseconds.

#![expect(missing_docs, reason = "see above")]

use std::time::Duration;

use crossflux::engine::UNBOUNDED;
use crossflux::testing::script::{self, Heard, Situation, Step, StepKind};
use napi_derive::napi;

#[napi]
pub struct Script(script::Script);

fn whole(number: f64) -> u64 {
    (number as u64).min(UNBOUNDED)
}

#[napi]
impl Script {
    #[napi(constructor, catch_unwind)]
    pub fn new(
        steps: Vec<(i64, f64, String, String)>,
        demand: f64,
        is_virtual: bool,
        timeout: Option<f64>,
    ) -> Self {
        let step = |(kind, number, label, expected)| Step {
            kind: StepKind::from_code(kind),
            number: whole(number),
            label,
            expected,
        };
        let timeout = timeout.map_or(script::TIMEOUT, |timeout| Duration::from_nanos(whole(timeout)));
        Self(script::Script::new(steps.into_iter().map(step).collect(), whole(demand), is_virtual, timeout))
    }

    /// In milliseconds.
    #[napi(getter)]
    pub fn limit(&self) -> f64 {
        self.0.limit().as_secs_f64() * 1e3
    }

    #[napi(getter)]
    pub fn recent(&self) -> u32 {
        script::RECENT as u32
    }

    #[napi(catch_unwind)]
    pub fn next(&mut self, head: i64, waiting: u32, elements: f64, passed: bool, nested: bool) -> (u32, f64) {
        let (next, number) = self.0.next(Situation {
            head: Heard::from_code(head),
            waiting: waiting.into(),
            elements: whole(elements),
            passed,
            nested,
        });
        (next as u32, if number == UNBOUNDED { f64::INFINITY } else { number as f64 })
    }

    #[napi(catch_unwind)]
    pub fn report(&self, signals: Vec<String>, threw: Option<(u32, String)>) -> String {
        self.0.report(&signals, threw.as_ref().map(|(step, thrown)| (*step as usize, &**thrown)))
    }
}
