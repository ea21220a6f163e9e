//! Python's iterables as sources.

use crossflux::Error;
use crossflux::kernel::links::{Cursor, drive};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};

use crate::calls;
use crate::errors::OrError;
use crate::host::attached;
use crate::scope::{Reference, track};

/// A cursor over an iterable. Lists and tuples tell their end without being asked for more.
pub enum Iterable {
    Fresh(Reference),
    Running { iterator: Reference, sized: bool },
    Done,
}

impl Cursor for Iterable {
    type Item = Py<PyAny>;

    fn give(&mut self, wanted: bool, take: impl FnMut(Py<PyAny>) -> bool) -> Result<bool, Error> {
        let py = attached();
        if let Self::Fresh(iterable) = self {
            let iterable = iterable.bind(py);
            let sized =
                iterable.is_exact_instance_of::<PyList>() || iterable.is_exact_instance_of::<PyTuple>();
            *self = Self::Running {
                iterator: track(iterable.try_iter().or_error(py)?.into_any().unbind()),
                sized,
            };
        }
        let Self::Running { iterator, sized } = self else { return Ok(true) };
        let iterator = iterator.bind(py).cast::<PyIterator>().expect("it came from `iter`").clone();
        let next = || calls::next(&iterator).or_error(py);
        let ended = drive(wanted, next, take)? || (*sized && iterator.size_hint().0 == 0);
        if ended {
            *self = Self::Done;
        }
        Ok(ended)
    }

    fn close(&mut self) -> Result<(), Error> {
        let (py, state) = (attached(), std::mem::replace(self, Self::Done));
        let (Self::Fresh(source) | Self::Running { iterator: source, .. }) = state else { return Ok(()) };
        // SAFETY: the thread is attached, and the pointer is to a live object.
        let is_generator = unsafe { ffi::PyGen_Check(source.as_ptr()) } != 0;
        if is_generator {
            calls::call_method(py, &source, "close", &[]).map(drop).or_error(py)
        } else {
            Ok(())
        }
    }
}
