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

impl Rust {
    /// The environment of a subscription that is being made.
    #[inline]
    pub fn capture() -> Box<dyn Environment> {
        #[cfg(feature = "tokio")]
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            return Box::new(InTokio(runtime));
        }
        Box::new(Self)
    }
}

/// A subscription that was made inside a tokio runtime is in its context on every thread, as its futures need.
#[cfg(feature = "tokio")]
struct InTokio(tokio::runtime::Handle);

#[cfg(feature = "tokio")]
impl Environment for InTokio {
    fn runtime(&self) -> &Runtime {
        runtime()
    }

    fn fork(&self) -> Box<dyn Environment> {
        Box::new(Self(self.0.clone()))
    }

    fn report(&self, error: Error) {
        Rust.report(error);
    }

    fn number(&self, number: u64) -> Element {
        Rust.number(number)
    }

    fn blame(&self, error: &Error, step: Step, site: Site) {
        Rust.blame(error, step, site);
    }

    fn has_context(&self) -> bool {
        true
    }

    fn resume(&self, work: &mut dyn FnMut()) {
        let _entered = self.0.enter();
        work();
    }

    fn aside(&self, work: &mut dyn FnMut()) {
        self.resume(work);
    }
}

impl Environment for Rust {
    fn runtime(&self) -> &Runtime {
        runtime()
    }

    fn fork(&self) -> Box<dyn Environment> {
        Self::capture()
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

/// Hands an error to Rust's channel for those that nobody handles.
pub fn report_uncaught(error: Error) {
    Rust.report(error);
}

/// The schedulers that run on plain threads.
pub fn runtime() -> &'static Runtime {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        Runtime::new(Some(Threads {
            spawn: |name, body| thread::Builder::new().name(name).spawn(body).map(drop),
            parallel: true,
            warn: |message| write_log(log::Level::Warn, "crossflux", format_args!("{message}")),
            is_exiting: || false,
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
