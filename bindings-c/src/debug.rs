//! The notes that say where in the user's code a pipeline was built.

use std::backtrace::Backtrace;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossflux::Error;

use crate::object::{Made, Object};
use crate::recipes;
use crate::value::{Heap, Value, cf_value};

const ORIGIN: &str = "Failed in ";

static DEBUGS: LazyLock<AtomicBool> =
    LazyLock::new(|| std::env::var("CROSSFLUX_DEBUG").is_ok_and(|on| on == "1").into());

/// Whether the pipelines that are built from now on note, on each error, which operator failed and where it was
/// built. They run more slowly. `CROSSFLUX_DEBUG=1` switches it on from the start.
#[unsafe(no_mangle)]
pub extern "C" fn cf_hooks_operator_debug(on: bool) {
    DEBUGS.store(on, Relaxed);
}

/// The notes that `checkpoint`, `name` and debug mode have added to an error, as bytes with a line for each, which
/// the caller frees. They name files and lines if the program has debug information.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_error_notes(error: cf_value) -> cf_value {
    // SAFETY: the caller passes a live value.
    Value::bytes(notes(&unsafe { Value::copy(error) }).as_bytes()).into_raw()
}

pub fn notes(error: &Value) -> String {
    if let Some(Heap::Error { notes, .. }) = error.heap() { notes.lock().clone() } else { String::new() }
}

/// The caller of the nearest function of the header.
fn site() -> String {
    let trace = Backtrace::force_capture().to_string();
    let is_ours = |line: &&str| line.split_once(": cf_").is_some_and(|(_, name)| !name.contains("::"));
    let mut lines = trace
        .lines()
        .map(str::trim)
        .skip_while(|line| !is_ours(line))
        .skip(1)
        .skip_while(|line| line.starts_with("at "));
    let function =
        lines.next().and_then(|line| line.split_once(": ")).map_or("an unknown function", |(_, name)| name);
    lines
        .next()
        .filter(|line| line.starts_with("at "))
        .map_or(format!("in {function}"), |place| format!("{place}, in {function}"))
}

#[inline(always)]
pub fn traced(function: &str, plan: Object) -> Made {
    if DEBUGS.load(Relaxed) { with_site(function, plan) } else { Ok(plan) }
}

#[cold]
fn with_site(function: &str, plan: Object) -> Made {
    recipes::traced(plan, Object::Text(format!("{ORIGIN}{function}, built {}", site()).into()))
}

pub fn describe_site(name: Object) -> Made {
    let name = if let Object::Text(name) = name { format!(" {name:?}") } else { String::new() };
    Ok(Object::Text(format!("Passed checkpoint{name}, built {}", site()).into()))
}

pub fn describe_name(name: Object) -> Made {
    Ok(Object::Text(format!("Passed the stream named {:?}", name.text()).into()))
}

/// Adds a note, unless the error has one that begins like `start`: it may pass again and again, under `retry`.
fn add(error: Object, note: &str, start: &str) -> Result<(), Error> {
    if let Some(Heap::Error { notes, .. }) = error.into_value().heap() {
        let mut notes = notes.lock();
        if !notes.lines().any(|line| line.starts_with(start)) {
            notes.extend([note, "\n"]);
        }
    }
    Ok(())
}

pub fn annotate(error: Object, note: Object) -> Result<(), Error> {
    add(error, note.text(), note.text())
}

pub fn annotate_origin(error: Object, note: Object) -> Result<(), Error> {
    add(error, note.text(), ORIGIN)
}
