//! `generate`, as an endless source and a `handle` that keeps the state.

use std::ffi::c_void;
use std::sync::Arc;

use crossflux::kernel::Held;
use crossflux::operators::Step;
use parking_lot::Mutex;

use crate::callback::{Callback, cf_handler, cf_sink};
use crate::host::{Made, hook};
use crate::plan::{Object, step};
use crate::value::{Value, cf_value};
use crate::{handle, take};

/// A generator, and its state in one subscription.
struct Generator(Callback, Mutex<Value>);

unsafe extern "C" fn generate(data: *mut c_void, _: cf_value, sink: *mut cf_sink) {
    // SAFETY: the data is the handle below, which lives until its destructor is called.
    let Generator(generator, state) = unsafe { &*data.cast() };
    let before = state.lock().clone();
    let next = generator.generate(&before, sink);
    // SAFETY: the sink is the one that this call was lent, and the generator is done with it.
    let sink = unsafe { &mut (*sink).0 };
    match next {
        Ok(value) => *state.lock() = value,
        Err(error) => sink.error(error),
    }
    sink.require_answer();
}

unsafe extern "C" fn destroy(data: *mut c_void) {
    // SAFETY: the data is the handle below, and a destructor is called once.
    unsafe { handle::release(data.cast::<Generator>()) };
}

pub fn generator(initial: Object, generator: Object, cleanup: Object) -> Made {
    let generator = generator.into_callback();
    hook(move |_| {
        let state = if let Object::Callback(initial) = &initial {
            initial.value(&Value::NULL, &Value::NULL)?
        } else {
            Value::NULL
        };
        let own = Arc::new(Generator(generator.clone(), Mutex::new(state)));
        let data = Arc::into_raw(own.clone()).cast_mut().cast();
        let handler = take::callback("generator", cf_handler::Some(generate), data, Some(destroy))?;
        let mut plan =
            step(Step::Handle, step(Step::Range, Object::Absent, [0, i64::MAX], []), [-1; 2], [handler]);
        if let Object::Callback(cleanup) = cleanup.clone() {
            let finish = hook(move |_| cleanup.value(&own.1.lock(), &Value::NULL).map(|_| Held::Absent));
            plan = step(Step::DoFinally, plan, [-1; 2], [finish?]);
        }
        Ok(plan.into_plan().into_held())
    })
}
