//! C's numbers, errors and channel for uncaught errors.

use crossflux::kernel::{Element, Environment};
use crossflux::reactor::Runtime;
use crossflux::{Error, Problem};

use crate::errors::{self, to_error, to_value};
use crate::value::{CF_INT, Value};

pub struct Process;

impl Environment for Process {
    fn runtime(&self) -> &Runtime {
        crossflux::host::runtime()
    }

    fn fork(&self) -> Box<dyn Environment> {
        Box::new(Self)
    }

    fn report(&self, error: Error) {
        errors::report_uncaught(&error);
    }

    fn number(&self, number: u64) -> Element {
        Box::new(Value::scalar(CF_INT, number as i64))
    }

    fn error(&self, problem: Problem) -> Error {
        to_error(to_value(&problem.into()))
    }

    fn suppress(&self, first: &Error, second: &Error) {
        errors::suppress(first, second);
    }
}
