//! What feeds need besides the port: the calls that are made for each value, and the command.

use std::ffi::OsString;
use std::sync::Arc;

use crossflux::feed;
use pyo3::prelude::*;

/// The core's `Tap`, which documents each method.
#[pyclass(frozen, module = "crossflux")]
pub struct Tap(pub Arc<feed::Tap>);

#[pymethods]
impl Tap {
    fn take(&self, _value: &Bound<PyAny>) -> bool {
        self.0.take().is_some()
    }

    fn offset(&self) -> u64 {
        self.0.offset()
    }

    fn done(&self) {
        self.0.done();
    }

    fn ack(&self, offset: u64) {
        self.0.ack(offset);
    }

    fn stop(&self) {
        self.0.stop();
    }

    fn release(&self) {
        self.0.release();
    }

    fn undecodable(&self, cause: &str) -> String {
        self.0.undecodable(self.0.offset(), cause).to_string()
    }
}

#[pyfunction]
pub fn run_command(py: Python, words: Vec<OsString>) -> u8 {
    py.detach(|| crossflux_cli::run(words))
}
