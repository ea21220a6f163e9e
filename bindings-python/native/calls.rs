//! Calls into user code.
//!
//! At shutdown, CPython before 3.14 ends a daemon thread by unwinding it from wherever it next asks for the
//! GIL, which may be inside one of our callbacks. Unwinding our frames then would crash the process, so such
//! a thread is parked for good, as later versions do themselves.

use std::hint::black_box;
use std::mem::{forget, transmute};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;

struct ParkOnUnwind;

impl Drop for ParkOnUnwind {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

type Vectorcall =
    unsafe extern "C-unwind" fn(*mut PyObject, *const *mut PyObject, usize, *mut PyObject) -> *mut PyObject;
type Next = unsafe extern "C-unwind" fn(*mut PyObject) -> *mut PyObject;
type Send =
    unsafe extern "C-unwind" fn(*mut PyObject, *mut PyObject, *mut *mut PyObject) -> ffi::PySendResult;

/// `callable(*arguments)`, with at most three arguments.
#[inline(always)]
pub fn call<'py>(
    py: Python<'py>,
    callable: &Py<PyAny>,
    arguments: &[&Py<PyAny>],
) -> PyResult<Bound<'py, PyAny>> {
    // A bound method may put its object in the spare place before the arguments, and so need not copy them.
    let mut places = [std::ptr::null_mut(); 4];
    places[1..=arguments.len()].iter_mut().zip(arguments).for_each(|(place, given)| *place = given.as_ptr());
    let count = arguments.len() | ffi::PY_VECTORCALL_ARGUMENTS_OFFSET;
    // SAFETY: the function has this signature, and `black_box` hides that it is declared not to unwind. The
    // thread is attached, the objects are alive, and the result is a new reference or null.
    unsafe {
        // Going straight to a Python function's own entry saves a twentieth of a light pipeline's time.
        let own = (ffi::PyFunction_Check(callable.as_ptr()) != 0)
            .then(|| (*callable.as_ptr().cast::<ffi::PyFunctionObject>()).vectorcall);
        let entry = own.flatten().map_or(ffi::PyObject_Vectorcall as *const (), |entry| entry as *const ());
        let vectorcall = transmute::<*const (), Vectorcall>(black_box(entry));
        let guard = ParkOnUnwind;
        let result = vectorcall(callable.as_ptr(), places.as_mut_ptr().add(1), count, std::ptr::null_mut());
        forget(guard);
        Bound::from_owned_ptr_or_err(py, result)
    }
}

/// `object.name(*arguments)`
pub fn call_method<'py>(
    py: Python<'py>,
    object: &Py<PyAny>,
    name: &str,
    arguments: &[&Py<PyAny>],
) -> PyResult<Bound<'py, PyAny>> {
    call(py, &object.getattr(py, name)?, arguments)
}

/// The iterator's next element, if it has one.
#[inline]
pub fn next(iterator: &Bound<pyo3::types::PyIterator>) -> PyResult<Option<Py<PyAny>>> {
    // SAFETY: as in `call`.
    let item = unsafe {
        let next = transmute::<*const (), Next>(black_box(ffi::PyIter_Next as *const ()));
        let guard = ParkOnUnwind;
        let item = next(iterator.as_ptr());
        forget(guard);
        Bound::from_owned_ptr_or_opt(iterator.py(), item)
    };
    item.map_or_else(|| PyErr::take(iterator.py()).map_or(Ok(None), Err), |item| Ok(Some(item.unbind())))
}

/// What a coroutine did next.
pub enum Resumed<'py> {
    Yielded(Bound<'py, PyAny>),
    Returned(Bound<'py, PyAny>),
}

/// `coroutine.send(None)`
#[inline]
pub fn send<'py>(py: Python<'py>, coroutine: &Py<PyAny>) -> PyResult<Resumed<'py>> {
    let mut given = std::ptr::null_mut();
    // SAFETY: as in `call`.
    let (status, given) = unsafe {
        let send = transmute::<*const (), Send>(black_box(ffi::PyIter_Send as *const ()));
        let guard = ParkOnUnwind;
        let status = send(coroutine.as_ptr(), ffi::Py_None(), &raw mut given);
        forget(guard);
        (status, Bound::from_owned_ptr_or_err(py, given)?)
    };
    Ok(if status == ffi::PySendResult::PYGEN_NEXT {
        Resumed::Yielded(given)
    } else {
        Resumed::Returned(given)
    })
}
