use std::any::Any;
use std::error::Error as StdError;
use std::fmt;
use std::sync::Arc;

use parking_lot::Mutex;

type Source = Box<dyn StdError + Send + Sync>;

/// The error of a stream: a shared handle to any [`std::error::Error`], so `?` works on all of them.
#[derive(Clone)]
pub struct Error(Arc<Inner>);

struct Inner {
    source: Source,
    suppressed: Mutex<Vec<Error>>,
}

impl Error {
    /// Wraps an error, or makes one from a message.
    pub fn new(source: impl Into<Source>) -> Self {
        Self(Arc::new(Inner { source: source.into(), suppressed: Mutex::default() }))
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
        self.0.suppressed.lock().clone()
    }

    pub(crate) fn suppress(&self, other: &Self) {
        if !self.is_same(other) && !other.suppressed().iter().any(|error| error.is_same(self)) {
            self.0.suppressed.lock().push(other.clone());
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
        fmt::Display::fmt(&self.0.source, f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0.source, f)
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
