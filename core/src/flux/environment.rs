//! Rust's threads, log and channel for uncaught errors.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::thread;

use super::debug;
use crate::Error;
use crate::kernel::{Element, Environment, Site};
use crate::operators::Step;
use crate::reactor::{Runtime, Threads};

pub(super) struct Rust;

impl Environment for Rust {
    fn runtime(&self) -> &Runtime {
        runtime()
    }

    fn fork(&self) -> Box<dyn Environment> {
        Box::new(Self)
    }

    fn report(&self, error: Error) {
        let message = format!("unhandled error in a stream: {error:#}");
        if cfg!(panic = "unwind") {
            // The panic hook is where Rust programs hear of what nobody handled. The thread carries on.
            _ = std::panic::catch_unwind(|| panic!("{message}"));
        } else {
            _ = writeln!(io::stderr(), "{message}");
        }
    }

    fn number(&self, number: u64) -> Element {
        Box::new(number)
    }

    fn blame(&self, error: &Error, step: Step, site: Site) {
        debug::blame(error, step, site);
    }
}

/// The schedulers that run on plain threads.
pub fn runtime() -> &'static Runtime {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        Runtime::new(Some(Threads {
            spawn: |name, body| thread::Builder::new().name(name).spawn(body).map(drop),
            parallel: true,
            warn: |message| write_log(log::Level::Warn, "crossflux", format_args!("{message}")),
        }))
    });
    &RUNTIME
}

/// Logs at level INFO.
pub fn log_line(category: &str, line: std::fmt::Arguments) {
    write_log(log::Level::Info, category, line);
}

/// Writes through the `log` crate or, while that has no logger, to standard error.
fn write_log(level: log::Level, category: &str, line: std::fmt::Arguments) {
    if log::max_level() == log::LevelFilter::Off {
        _ = writeln!(io::stderr(), "{level} {category}: {line}");
    } else {
        log::log!(target: category, level, "{line}");
    }
}
