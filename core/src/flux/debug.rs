//! Notes that say where an error arose, and which way it came.

use std::panic::Location;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Fused, for_both};
use crate::Error;
use crate::error::Origin;
use crate::kernel::{Label, Site};
use crate::operators::Step;

static DEBUG: LazyLock<AtomicBool> = LazyLock::new(|| {
    AtomicBool::new(
        std::env::var_os("CROSSFLUX_DEBUG").is_some_and(|value| !value.is_empty() && value != "0"),
    )
});

/// Switches for the whole process.
pub struct Hooks;

impl Hooks {
    /// Turns debug mode on, as the environment variable `CROSSFLUX_DEBUG=1` does. Do so before building streams.
    ///
    /// An error that arises in a stream then has a [note](Error::notes) with the file, line and column of the call
    /// of the operator, and its name or that of the step of it that failed. One that is given to a sink, or comes
    /// from a publisher of your own, has none.
    pub fn on_operator_debug() {
        DEBUG.store(true, Relaxed);
    }

    /// Turns debug mode off.
    pub fn reset_on_operator_debug() {
        DEBUG.store(false, Relaxed);
    }
}

/// In debug mode, notes the step at which an error arose, unless it had arisen before.
pub(super) fn blame(error: &Error, step: Step, site: Site) {
    if DEBUG.load(Relaxed) {
        error.revise_origin(|origin| {
            _ = origin.get_or_insert_with(|| Origin { operator: name_of(step), site })
        });
    }
}

fn name_of(step: Step) -> String {
    let mut name = String::new();
    for letter in format!("{step:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn is_in_library(site: Site) -> bool {
    Path::new(file!()).parent().is_some_and(|folder| Path::new(site.file()).starts_with(folder))
}

/// The note of a checkpoint at the caller's place.
#[track_caller]
pub(super) fn checkpoint_note(name: &str) -> String {
    let site = Location::caller();
    if name.is_empty() {
        format!("passed the checkpoint at {site}")
    } else {
        format!("passed the checkpoint {name:?} at {site}")
    }
}

/// The note of a stream that is named at the caller's place.
#[track_caller]
pub(super) fn name_note(name: &str) -> String {
    format!("in the stream {name:?} at {}", Location::caller())
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Adds `name`, which may be empty, and the place in your code where this was called to the
        /// [notes](Error::notes) of any error that passes. It stays the same error.
        #[track_caller]
        pub fn checkpoint(self, name: &str) -> Stream<T, impl Fused<T> + use<T, K>> {
            self.marked(checkpoint_note(name))
        }

        /// Names the stream, in the [notes](Error::notes) of any error that passes.
        #[track_caller]
        pub fn name(self, name: &str) -> Stream<T, impl Fused<T> + use<T, K>> {
            self.marked(name_note(name)).fuse(Label("name", Some(name.into())))
        }

        #[track_caller]
        pub(super) fn marked(self, note: String) -> Stream<T, impl Fused<T>> {
            self.do_on_error(move |error| error.annotate(&note))
        }
    }

    impl<T: Send + 'static> Stream<T> {
        /// In debug mode, lays the errors of the steps that an operator makes for each subscription at its door.
        /// Those steps know only their place in the library.
        pub(super) fn attributed(self, operator: &'static str, site: Site) -> Self {
            if !DEBUG.load(Relaxed) {
                return self;
            }
            let revise = move |origin: &mut Option<Origin>| {
                if origin.as_ref().is_some_and(|origin| is_in_library(origin.site)) {
                    *origin = Some(Origin { operator: operator.to_owned(), site });
                }
            };
            self.do_on_error(move |error| error.revise_origin(revise)).boxed()
        }
    }
}
