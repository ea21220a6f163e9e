//! The native half of `crossflux.io`.

use std::sync::Arc;

use crossflux::host::port::{self, Batch, DEEPEST, Value, describe};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::calls::call;
use crate::feed::Tap;
use crate::threads::runtime;

fn from_python(object: &Bound<PyAny>, depth: usize) -> PyResult<Value> {
    let inner = |item: Bound<PyAny>| from_python(&item, depth + 1);
    Ok(if let Ok(text) = object.cast::<PyString>() {
        Value::Text(text.to_str()?.to_owned())
    } else if let Ok(truth) = object.cast::<PyBool>() {
        Value::Bool(truth.is_true())
    } else if object.is_instance_of::<PyInt>() {
        Value::Int(
            object
                .extract()
                .map_err(|_| PyValueError::new_err("an integer must fit in 64 bits with a sign"))?,
        )
    } else if object.is_none() {
        Value::Null
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Value::Bytes(bytes.as_bytes().to_vec().into())
    } else if depth > DEEPEST {
        return Err(PyValueError::new_err(format!(
            "a value is nested more than {DEEPEST} deep, or holds itself"
        )));
    } else if let Ok(entries) = object.cast::<PyDict>() {
        // A subclass may have an order of its own.
        let own = (!object.is_exact_instance_of::<PyDict>())
            .then(|| PyDict::from_sequence(&object.call_method0("items")?));
        let entries = own.unwrap_or_else(|| entries.copy())?;
        let entries = entries.iter().map(|(key, value)| match key.cast::<PyString>() {
            Ok(key) => Ok((key.to_str()?.to_owned(), inner(value)?)),
            Err(_) => {
                Err(PyTypeError::new_err(format!("a key must be a str, but got {}", key.get_type().name()?)))
            }
        });
        Value::Map(entries.collect::<PyResult<_>>()?)
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        Value::List(object.try_iter()?.map(|item| inner(item?)).collect::<PyResult<_>>()?)
    } else if let Ok(number) = object.cast::<PyFloat>() {
        Value::Float(number.value())
    } else {
        let name = object.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "expected text, a number, or a list or a dict of them, but got {name}"
        )));
    })
}

fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::Int(number) => number.into_bound_py_any(py),
        Value::Float(number) => number.into_bound_py_any(py),
        Value::Text(text) => text.into_bound_py_any(py),
        Value::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
        Value::List(items) => {
            let items = items.iter().map(|item| to_python(py, item)).collect::<PyResult<Vec<_>>>()?;
            Ok(PyTuple::new(py, items)?.into_any())
        }
        Value::Map(entries) => {
            let dictionary = PyDict::new(py);
            entries.iter().try_for_each(|(key, value)| dictionary.set_item(key, to_python(py, value)?))?;
            Ok(dictionary.into_any())
        }
    }
}

fn pass_on(py: Python, deliver: &Py<PyAny>, batch: &Batch) -> PyResult<()> {
    let notices =
        batch.notices.iter().map(|(id, notice, value)| Ok((id, *notice as u8, to_python(py, value)?)));
    call(py, deliver, &[&notices.collect::<PyResult<Vec<_>>>()?.into_py_any(py)?]).map(drop)
}

/// The core's port. It lasts as long as its process does.
#[pyclass(frozen, module = "crossflux")]
pub struct Port {
    port: Arc<port::Port>,
    failure: Py<PyAny>,
}

#[pymethods]
impl Port {
    /// `deliver` takes a list of notices, and `failure` makes an exception of the description of one.
    #[new]
    fn new(deliver: Py<PyAny>, failure: Py<PyAny>) -> Self {
        let port = port::Port::new(runtime(), move |batch| {
            Python::try_attach(|py| {
                pass_on(py, &deliver, &batch).err().map(|error| error.write_unraisable(py, None))
            });
        });
        Self { port, failure }
    }

    fn tap(&self, id: i64) -> Option<Tap> {
        self.port.tap(id).map(Tap)
    }

    #[pyo3(signature = (name, /, *arguments))]
    fn call<'py>(&self, name: &str, arguments: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        let py = arguments.py();
        let values =
            arguments.as_slice().iter().map(|argument| from_python(argument, 0)).collect::<PyResult<_>>()?;
        let run = || self.port.call(name, values);
        match if port::Port::waits(name) { py.detach(run) } else { run() } {
            Ok(result) => to_python(py, &result),
            Err(error) => Err(PyErr::from_value(call(
                py,
                &self.failure,
                &[to_python(py, &describe(&error))?.as_unbound()],
            )?)),
        }
    }
}
