//! Calls into user code.

use pyo3::ffi;
use pyo3::prelude::*;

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
    // SAFETY: the thread is attached, the objects are alive, and the result is a new reference or null.
    unsafe {
        // Going straight to a Python function's own entry saves a twentieth of a light pipeline's time.
        let own = (ffi::PyFunction_Check(callable.as_ptr()) != 0)
            .then(|| (*callable.as_ptr().cast::<ffi::PyFunctionObject>()).vectorcall);
        let vectorcall = own.flatten().unwrap_or(ffi::PyObject_Vectorcall);
        let result = vectorcall(callable.as_ptr(), places.as_mut_ptr().add(1), count, std::ptr::null_mut());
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
    iterator.clone().next().map(|item| item.map(Bound::unbind)).transpose()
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
        let status = ffi::PyIter_Send(coroutine.as_ptr(), ffi::Py_None(), &raw mut given);
        (status, Bound::from_owned_ptr_or_err(py, given)?)
    };
    Ok(if status == ffi::PySendResult::PYGEN_NEXT {
        Resumed::Yielded(given)
    } else {
        Resumed::Returned(given)
    })
}
