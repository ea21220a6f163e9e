//! Python's plans, values and callbacks, for the core's links.

use crossflux::engine::Keep;
use crossflux::host::dynamic::{self, Effect, Host, Mapped};
use crossflux::kernel::links::Inner;
use crossflux::kernel::{Argument, Held, Spec};
use crossflux::operators::{Step, Use};
use crossflux::{Error, SynchronousSink};
use pyo3::exceptions::{PyBaseException, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::address::Address;
use crate::batch::Awaitables;
use crate::calls::call;
use crate::errors::{OrError, to_error, to_exception};
use crate::iterable::Iterable;
use crate::scheduler::Scheduler;
use crate::scope::{Reference, track};
use crate::{emitter, foreign};

/// A plan is `(step, upstream, number, number, *objects)`.
const OBJECTS: usize = 4;
const WELL_FORMED: &str = "the package builds only well-formed plans";

/// The token for code that a subscription runs.
#[inline(always)]
pub fn attached() -> Python<'static> {
    // SAFETY: a subscription runs only inside a call from Python, or inside `Environment::resume`, which
    // attaches. Nothing that is made from this token outlives the function that asked for it.
    unsafe { Python::assume_attached() }
}

/// Stands for an argument that was left out, since `None` is a value like any other.
pub fn absent(py: Python<'_>) -> &Py<PyAny> {
    static ABSENT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    ABSENT.get_or_init(py, || py.get_type::<PyAny>().call0().expect("`object()` works").unbind())
}

/// A function of the package's that the extension needs.
pub fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static HOST: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    HOST.get_or_try_init(py, || py.import("crossflux._host").map(Bound::unbind))?.bind(py).getattr(name)
}

pub fn call_helper<'py>(
    py: Python<'py>,
    name: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<()> {
    let arguments = arguments.into_pyobject(py)?;
    let arguments: Vec<_> = arguments.as_slice().iter().map(Bound::as_unbound).collect();
    call(py, helper(py, name)?.as_unbound(), &arguments).map(drop)
}

fn field(plan: &Reference, position: usize) -> Bound<'static, PyAny> {
    plan.bind(attached()).cast::<PyTuple>().expect(WELL_FORMED).get_item(position).expect(WELL_FORMED)
}

/// The plan of one of our streams, or else what the helper of that name makes of the object.
fn adapt<'py>(publisher: &Bound<'py, PyAny>, adapter: &str) -> PyResult<Bound<'py, PyAny>> {
    let py = publisher.py();
    let ours = publisher
        .getattr_opt(intern!(py, "_crossflux_plan"))?
        .filter(|plan| plan.is_instance_of::<PyTuple>());
    ours.map_or_else(|| call(py, helper(py, adapter)?.as_unbound(), &[publisher.as_unbound()]), Ok)
}

/// The positions of the plans among the objects of a step.
#[pyfunction]
pub fn plans_among(step: i64) -> Vec<usize> {
    Step::from_code(step)
        .objects()
        .iter()
        .enumerate()
        .filter(|(_, it)| **it == Use::Plan)
        .map(|(at, _)| at)
        .collect()
}

fn plan_of(publisher: &Bound<PyAny>) -> PyResult<Reference> {
    Ok(track(adapt(publisher, "as_plan")?.unbind()))
}

#[inline(always)]
pub fn is_coroutine(object: &Bound<PyAny>) -> bool {
    // SAFETY: the thread is attached, and the pointer is to a live object.
    unsafe { pyo3::ffi::PyCoro_CheckExact(object.as_ptr()) != 0 }
}

/// Refuses a coroutine from a callback whose result nothing would await. `kind` is an operator that has such a one.
#[inline(always)]
pub fn plain<'py>(result: Bound<'py, PyAny>, kind: &str) -> PyResult<Bound<'py, PyAny>> {
    if is_coroutine(&result) {
        call_helper(result.py(), "refuse_coroutine", (&result, kind))?;
    }
    Ok(result)
}

pub struct Python3;

impl Host for Python3 {
    type Value = Py<PyAny>;
    type Plan = Reference;
    type Callback = Reference;
    type Iterator = Iterable;
    type Pending = Awaitables;

    const UNROLLS: bool = false;
    const DISCARDS: bool = true;

    fn step(plan: &Self::Plan) -> Step {
        Step::from_code(field(plan, 0).extract().expect(WELL_FORMED))
    }

    fn upstream(plan: &Self::Plan) -> Self::Plan {
        track(field(plan, 1).unbind())
    }

    fn numbers(plan: &Self::Plan) -> [i64; 2] {
        [2, 3].map(|position| field(plan, position).extract().expect(WELL_FORMED))
    }

    fn spec(plan: &Self::Plan) -> Spec {
        let step = Self::step(plan);
        if step == Step::Foreign {
            return foreign::spec(Self::callback(plan));
        }
        if matches!(step, Step::Emitter | Step::Puller) {
            return Spec::new(step)
                .numbers(Self::numbers(plan))
                .objects([emitter::hook(Self::callback(plan))]);
        }
        let objects = step.objects().iter().enumerate().map(|(position, purpose)| {
            Self::value(plan, position).map_or(Argument::Absent, |object| argument(object, *purpose))
        });
        let hub = (step.objects().first() == Some(&Use::Address)).then(|| field(plan, OBJECTS));
        let membership = hub.and_then(|hub| Address::membership(hub.cast().ok()?));
        Spec::new(step).numbers(Self::numbers(plan)).objects(objects.chain(membership).collect::<Vec<_>>())
    }

    fn callback(plan: &Self::Plan) -> Reference {
        track(field(plan, OBJECTS).unbind())
    }

    fn value(plan: &Self::Plan, position: usize) -> Option<Py<PyAny>> {
        Some(field(plan, OBJECTS + position).unbind()).filter(|value| !value.is(absent(attached())))
    }

    fn iterate(plan: &Self::Plan) -> Iterable {
        Iterable::Fresh(Self::callback(plan))
    }

    fn integer(integer: i64) -> Py<PyAny> {
        let Ok(integer) = integer.into_pyobject(attached());
        integer.into_any().unbind()
    }

    fn list(values: Vec<Py<PyAny>>) -> Py<PyAny> {
        values.into_py_any(attached()).expect("there is memory for a list")
    }

    fn copy(value: &Py<PyAny>) -> Py<PyAny> {
        value.clone_ref(attached())
    }

    fn hash(key: &Py<PyAny>) -> Result<u64, Error> {
        key.bind(attached()).hash().map(|hash| hash as u64).or_error(attached())
    }

    fn equal(first: &Py<PyAny>, second: &Py<PyAny>) -> Result<bool, Error> {
        Ok(first.is(second) || first.bind(attached()).eq(second).or_error(attached())?)
    }

    #[inline(always)]
    fn discard(value: Py<PyAny>) {
        value.drop_ref(attached());
    }

    #[inline(always)]
    fn apply(effect: Effect, callback: &Reference, value: &mut Py<PyAny>) -> Result<bool, Error> {
        let py = attached();
        let mut result = call(py, callback, &[value]).or_error(py)?;
        if is_coroutine(&result) && !result.is(&*value) {
            let kind = if effect.replaces {
                "map"
            } else if effect.keeps_all {
                "do_on_next"
            } else {
                "filter"
            };
            result = plain(result, kind).or_error(py)?;
        }
        if effect.replaces {
            std::mem::replace(value, result.unbind()).drop_ref(py);
            return Ok(true);
        }
        let [yes, no] = [true, false].map(|truth| result.is(&*PyBool::new(py, truth)));
        Ok(effect.keeps_all || yes || (!no && result.is_truthy().or_error(py)?))
    }

    fn combine(callback: &Reference, first: &Py<PyAny>, second: &Py<PyAny>) -> Result<Py<PyAny>, Error> {
        call(attached(), callback, &[first, second])
            .and_then(|result| plain(result, ""))
            .map(Bound::unbind)
            .or_error(attached())
    }

    fn produce(callback: &Reference) -> Result<Option<Py<PyAny>>, Error> {
        let py = attached();
        call(py, callback, &[])
            .and_then(|result| plain(result, "from_callable"))
            .map(|value| (!value.is_none()).then(|| value.unbind()))
            .or_error(py)
    }

    fn flatten(callback: &Reference, value: &Py<PyAny>) -> Result<Self::Plan, Error> {
        call(attached(), callback, &[value]).and_then(|inner| plan_of(&inner)).or_error(attached())
    }

    fn gather(callback: &Reference, value: &Py<PyAny>) -> Result<Mapped<Self>, Error> {
        let inner = call(attached(), callback, &[value]);
        let inner =
            inner.and_then(|inner| if is_coroutine(&inner) { Ok(inner) } else { adapt(&inner, "as_inner") });
        let inner = inner.or_error(attached())?;
        let is_plan = inner.is_exact_instance_of::<PyTuple>()
            || (inner.is_instance_of::<PyTuple>() && !inner.hasattr("__await__").or_error(attached())?);
        Ok(if is_plan { Inner::Stream(track(inner.unbind())) } else { Inner::Work(inner.unbind()) })
    }

    fn handle(
        callback: &Reference,
        value: &Py<PyAny>,
        sink: &mut SynchronousSink<Py<PyAny>>,
    ) -> Result<(), Error> {
        let py = attached();
        let lent = Bound::new(py, Sink(Some(SynchronousSink::default()))).or_error(py)?;
        let called = call(py, callback, &[value, lent.as_any().as_unbound()]);
        *sink = lent.borrow_mut().0.take().unwrap_or_default();
        called.and_then(|result| plain(result, "")).map(drop).or_error(py)
    }
}

fn argument(object: Py<PyAny>, purpose: Use) -> Argument {
    let object = object.into_bound(attached());
    match purpose {
        Use::Link => Argument::Absent,
        Use::Scheduler => {
            let made = object
                .getattr(intern!(object.py(), "_made"))
                .ok()
                .and_then(|made| made.cast_into::<Scheduler>().ok());
            made.map_or(Argument::Absent, |made| Argument::Scheduler(made.get().0.clone()))
        }
        Use::Plan => dynamic::argument::<Python3>(track(object.unbind())),
        Use::Error => Argument::Error(to_error(object.py(), PyErr::from_value(object))),
        Use::Address => Argument::Address(object.cast::<Address>().expect(WELL_FORMED).get().0.clone()),
        Use::Hook => {
            let hook = track(object.unbind());
            Argument::Hook(std::sync::Arc::new(move |given, keep| {
                call_hook(&hook, given, keep).or_error(attached())
            }))
        }
    }
}

fn call_hook(hook: &Py<PyAny>, given: [&Held; 3], keep: Keep) -> PyResult<Held> {
    let py = attached();
    let parameter = |held: &Held| match held {
        Held::Error(error) => Ok(to_exception(py, error)),
        Held::Number(number) => number.into_bound_py_any(py),
        Held::Signal(signal) => helper(py, "SIGNALS")?.get_item(*signal as usize),
        Held::Address(address) => Address::new(address.clone()).into_bound_py_any(py),
        other => other.downcast_ref::<Py<PyAny>>().into_bound_py_any(py),
    };
    let parameters = given.into_iter().take_while(|held| !matches!(held, Held::Absent)).map(parameter);
    let parameters = parameters.collect::<PyResult<Vec<_>>>()?;
    let result = call(py, hook, &parameters.iter().map(Bound::as_unbound).collect::<Vec<_>>())?;
    let result = if keep == Keep::Plan { result } else { plain(result, "")? };
    Ok(match keep {
        Keep::Nothing => Held::Absent,
        Keep::Verdict => Held::Verdict(result.is_truthy()?),
        Keep::Value => Held::element(result.unbind()),
        Keep::Plan => Held::Plan(dynamic::share::<Python3>(plan_of(&result)?)),
    })
}

/// What the callback of `handle` answers through. It works only during that call.
#[pyclass(module = "crossflux", name = "SynchronousSink")]
struct Sink(Option<SynchronousSink<Py<PyAny>>>);

impl Sink {
    fn open(&mut self) -> PyResult<&mut SynchronousSink<Py<PyAny>>> {
        let closed = || PyRuntimeError::new_err("the sink works only during the call that it was given to");
        self.0.as_mut().ok_or_else(closed)
    }
}

#[pymethods]
impl Sink {
    fn next(&mut self, value: Py<PyAny>) -> PyResult<()> {
        self.open().map(|sink| sink.next(value))
    }

    fn _require_answer(&mut self) -> PyResult<()> {
        self.open().map(SynchronousSink::require_answer)
    }

    fn complete(&mut self) -> PyResult<()> {
        self.open().map(SynchronousSink::complete)
    }

    fn error(&mut self, error: Bound<PyBaseException>) -> PyResult<()> {
        self.open().map(|sink| sink.error(emitter::given_error(error)))
    }
}
