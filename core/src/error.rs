use std::any::Any;
use std::error::Error as StdError;
use std::fmt;
use std::panic::Location;
use std::sync::Arc;

use crate::sync::Mutex;

type Source = Box<dyn StdError + Send + Sync>;

/// The error of a stream: a shared handle to any [`std::error::Error`], so `?` works on all of them.
///
/// `{}` shows the wrapped error alone. `{:#}` and `{:?}` add its [notes](Self::notes), a line each.
#[derive(Clone)]
pub struct Error(Arc<Inner>);

struct Inner {
    source: Source,
    remarks: Mutex<Remarks>,
}

/// What an error gathers on its way.
#[derive(Default)]
struct Remarks {
    suppressed: Vec<Error>,
    origin: Option<Origin>,
    notes: Vec<String>,
}

/// The operator at which an error arose, and where that was called.
pub(crate) struct Origin {
    pub operator: String,
    pub site: &'static Location<'static>,
}

impl Error {
    /// Wraps an error, or makes one from a message.
    pub fn new(source: impl Into<Source>) -> Self {
        Self(Arc::new(Inner { source: source.into(), remarks: Mutex::default() }))
    }

    /// The wrapped error, if it is an `E`.
    pub fn downcast_ref<E: StdError + 'static>(&self) -> Option<&E> {
        self.0.source.downcast_ref()
    }

    /// Whether the wrapped error is an `E`.
    pub fn is<E: StdError + 'static>(&self) -> bool {
        self.0.source.is::<E>()
    }

    /// Whether both are handles to the very same error.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The errors that happened while this one was on its way, and could not be signalled themselves.
    pub fn suppressed(&self) -> Vec<Error> {
        self.0.remarks.lock().suppressed.clone()
    }

    /// What is known of its way: the operator at which it arose, in [debug mode](crate::Hooks), and then each
    /// [`checkpoint`](crate::Flux::checkpoint) and [`name`](crate::Flux::name) that it has passed.
    pub fn notes(&self) -> Vec<String> {
        let remarks = self.0.remarks.lock();
        let origin =
            remarks.origin.iter().map(|Origin { operator, site }| format!("arose in {operator} at {site}"));
        origin.chain(remarks.notes.iter().cloned()).collect()
    }

    /// Adds a note, once however often the error comes by.
    pub(crate) fn annotate(&self, note: &str) {
        let notes = &mut self.0.remarks.lock().notes;
        if !notes.iter().any(|known| known == note) {
            notes.push(note.to_owned());
        }
    }

    pub(crate) fn revise_origin(&self, revise: impl FnOnce(&mut Option<Origin>)) {
        revise(&mut self.0.remarks.lock().origin);
    }

    fn write_notes(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.notes().iter().try_for_each(|note| write!(f, "\n    {note}"))
    }

    pub(crate) fn suppress(&self, other: &Self) {
        if !self.is_same(other) && !other.suppressed().iter().any(|error| error.is_same(self)) {
            self.0.remarks.lock().suppressed.push(other.clone());
        }
    }
}

impl<E: StdError + Send + Sync + 'static> From<E> for Error {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl From<Error> for Source {
    fn from(error: Error) -> Self {
        Box::new(Shared(error))
    }
}

impl From<Error> for Box<dyn StdError> {
    fn from(error: Error) -> Self {
        Box::new(Shared(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0.source, f)?;
        if f.alternate() { self.write_notes(f) } else { Ok(()) }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0.source, f)?;
        self.write_notes(f)
    }
}

/// [`Error`] cannot be a `std::error::Error` while it converts from all of them. This is one.
#[derive(Debug)]
struct Shared(Error);

impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl StdError for Shared {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        Some(&*self.0.0.source)
    }
}

/// A callback panicked.
#[derive(Debug)]
pub struct Panic(String);

impl Panic {
    /// Takes the message from what [`catch_unwind`](std::panic::catch_unwind) caught.
    pub fn new(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        Self(text.unwrap_or("a value that is not text").to_owned())
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "panicked: {}", self.0)
    }
}

impl StdError for Panic {}
