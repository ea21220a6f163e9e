//! Rust's threads, log and channel for uncaught errors.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::thread;

use crate::Error;
use crate::kernel::{Element, Environment};
use crate::reactor::{Loop, LoopGroup};

pub(super) struct Rust;

impl Environment for Rust {
    fn default_loop(&self) -> io::Result<Loop> {
        parallel_loop()
    }

    fn report(&self, error: Error) {
        let message = format!("unhandled error in a stream: {error}");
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
}

/// One of the loops that run on plain threads, one per core.
pub fn parallel_loop() -> io::Result<Loop> {
    static LOOPS: LazyLock<LoopGroup> = LazyLock::new(|| {
        LoopGroup::new(|name, event_loop| {
            let run = move || event_loop.run().expect("a loop thread could not wait for events");
            thread::Builder::new().name(name).spawn(run).map(drop)
        })
    });
    LOOPS.next()
}

/// Writes through the `log` crate or, while that has no logger, to standard error.
pub fn log_line(category: &str, line: std::fmt::Arguments) {
    if log::max_level() == log::LevelFilter::Off {
        _ = writeln!(io::stderr(), "INFO {category}: {line}");
    } else {
        log::info!(target: category, "{line}");
    }
}
