//! The functions that the operator table's compositions ask of every host.

use std::ffi::c_void;
use std::sync::Arc;

use crossflux::Error;
use crossflux::host::log_line;
use crossflux::kernel::{Argument, Emitter, Held};
use crossflux::operators::Step;

use crate::callback::{cf_function, cf_function2};
use crate::errors::{to_value, wrong_argument};
use crate::plan::{Object, step};
use crate::take;
use crate::value::{Value, cf_list, cf_value, cf_value_ref};

pub use crate::generator::generator;
pub use crate::sharing::{each_rail, hub, hub_of, rails, sequential};

pub type Made = Result<Object, Error>;

pub fn hook(hook: impl Fn([&Held; 3]) -> Result<Held, Error> + Send + Sync + 'static) -> Made {
    Ok(Object::Argument(Argument::hook(hook)))
}

pub fn range_count(start: i64, count: i64) -> Result<i64, Error> {
    let last = start.checked_add((count - 1).max(0));
    last.map(|_| count)
        .ok_or_else(|| wrong_argument(format!("{count} integers from {start} do not fit in 64 bits")))
}

pub fn or_pair(combinator: Object) -> Made {
    unsafe extern "C" fn pair(_: *mut c_void, first: cf_value, second: cf_value) -> cf_value {
        // SAFETY: a callback borrows live values, and the list takes over the new references.
        unsafe { cf_list([cf_value_ref(first), cf_value_ref(second)].as_ptr(), 2) }
    }
    match combinator {
        Object::Absent => take::callback("combinator", cf_function2::Some(pair), std::ptr::null_mut(), None),
        given => Ok(given),
    }
}

pub fn constant(plan: Object) -> Made {
    let plan = plan.into_plan();
    hook(move |_| Ok(plan.clone().into_held()))
}

pub fn transform(upstream: Object, transformer: Object) -> Made {
    transformer.into_callback().transform(upstream.into_plan()).map(Object::Plan)
}

pub fn retry_companion(retry: Object) -> Made {
    let companion = retry.into_callback();
    hook(move |[owner, ..]| {
        let owner = Object::Argument(Argument::Address(owner.as_address().clone()));
        let errors = step(Step::Tap, Object::Absent, [-1; 2], [owner]).into_plan();
        Ok(companion.transform(errors)?.into_held())
    })
}

pub fn retry_element(_: Object) -> Made {
    hook(|[error, ..]| Ok(Held::element(to_value(error.as_error()))))
}

pub fn id_of(scheduler: Object) -> Result<i64, Error> {
    let Object::Argument(Argument::Scheduler(scheduler)) = scheduler else {
        unreachable!("the operator table puts a scheduler here")
    };
    Ok(scheduler.id())
}

pub fn emitter(producer: Object) -> Made {
    let producer = producer.into_callback();
    Ok(Object::Argument(Emitter::hook(move |emitter| {
        producer.produce(emitter);
        Ok(())
    })))
}

pub use emitter as mono_emitter;

fn category(given: Object) -> Arc<str> {
    if let Object::Text(category) = given { category } else { "crossflux".into() }
}

pub fn log_elements(given: Object) -> Made {
    unsafe extern "C" fn log(category: *mut c_void, value: cf_value) -> cf_value {
        // SAFETY: the data is the box below, and a callback borrows a live value.
        let (category, value) = unsafe { (&*category.cast::<Arc<str>>(), Value::adopt(cf_value_ref(value))) };
        log_line(category, format_args!("onNext({value})"));
        Value::NULL.into_raw()
    }
    unsafe extern "C" fn destroy(category: *mut c_void) {
        // SAFETY: the data is the box below, and a destructor is called once.
        drop(unsafe { Box::from_raw(category.cast::<Arc<str>>()) });
    }
    take::callback(
        "log",
        cf_function::Some(log),
        Box::into_raw(Box::new(category(given))).cast(),
        Some(destroy),
    )
}

pub fn log_signals(given: Object) -> Made {
    Ok(Object::Argument(crossflux::host::log_signals(category(given))))
}
