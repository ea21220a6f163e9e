//! The native half of `crossflux/io`. Its sockets are on a thread of Rust's, which wakes JavaScript once a batch.

use std::sync::Arc;

use crossflux::host::port::{self, Batch, DEEPEST, Value, describe};
use crossflux::sync::Mutex;
use napi::bindgen_prelude::{
    Array, BufferSlice, FromNapiValue, Function, JsObjectValue, Null, Object, ToNapiValue, Uint8ArraySlice,
    Unknown,
};
use napi::threadsafe_function::ThreadsafeFunctionCallMode::NonBlocking;
use napi::{Env, Error, JsValue, Result, ValueType};
use napi_derive::napi;

fn from_javascript(given: Unknown, depth: usize) -> Result<Value> {
    let inner = |item: Option<Unknown>| item.map_or(Ok(Value::Null), |item| from_javascript(item, depth + 1));
    Ok(match given.get_type()? {
        ValueType::String => Value::Text(String::from_unknown(given)?),
        ValueType::Number => match f64::from_unknown(given)? {
            number if number.fract() == 0.0 => Value::Int(number as i64),
            number => Value::Float(number),
        },
        ValueType::Undefined | ValueType::Null => Value::Null,
        ValueType::Boolean => Value::Bool(bool::from_unknown(given)?),
        ValueType::Object if depth > DEEPEST => {
            return Err(Error::from_reason("an argument is nested too deeply"));
        }
        ValueType::Object if given.is_typedarray()? => {
            Value::Bytes(Uint8ArraySlice::from_unknown(given)?.to_vec().into())
        }
        ValueType::Object if given.is_array()? => {
            let items = Array::from_unknown(given)?;
            Value::List((0..items.len()).map(|index| inner(items.get(index)?)).collect::<Result<_>>()?)
        }
        ValueType::Object => {
            let object = Object::from_unknown(given)?;
            let entries =
                Object::keys(&object)?.into_iter().map(|key| Ok((key.clone(), inner(object.get(&key)?)?)));
            Value::Map(entries.collect::<Result<_>>()?)
        }
        other => {
            return Err(Error::from_reason(format!(
                "expected text, a number or an array of them, but got a {other}"
            )));
        }
    })
}

/// A map becomes an array of pairs, since a key such as `__proto__` must stay a key.
fn to_javascript<'env>(env: &'env Env, value: &Value) -> Result<Unknown<'env>> {
    let array = |items: &mut dyn ExactSizeIterator<Item = Result<Unknown<'env>>>| {
        let mut array = env.create_array(items.len() as u32)?;
        (0..).zip(items).try_for_each(|(index, item)| array.set(index, item?))?;
        Ok(array.to_unknown())
    };
    match value {
        Value::Null => Null.into_unknown(env),
        Value::Bool(truth) => truth.into_unknown(env),
        Value::Int(number) => number.into_unknown(env),
        Value::Float(number) => number.into_unknown(env),
        Value::Text(text) => text.as_str().into_unknown(env),
        Value::Bytes(bytes) => Ok(BufferSlice::copy_from(env, bytes)?.to_unknown()),
        Value::List(items) => array(&mut items.iter().map(|item| to_javascript(env, item))),
        Value::Map(entries) => array(&mut entries.iter().map(|(key, value)| {
            array(&mut [key.as_str().into_unknown(env), to_javascript(env, value)].into_iter())
        })),
    }
}

/// The core's port, for one JavaScript thread. What it serves stops when that ends.
#[napi]
pub struct Port {
    port: Arc<port::Port>,
    inbox: Arc<Mutex<Vec<Batch>>>,
}

#[napi]
impl Port {
    /// `wake` is called when there is something to `take`. It does not keep the process alive.
    #[napi(constructor, catch_unwind)]
    pub fn new(wake: Function<(), ()>) -> Result<Self> {
        let wake = wake.build_threadsafe_function::<()>().weak::<true>().build()?;
        let inbox = Arc::<Mutex<Vec<Batch>>>::default();
        let shared = inbox.clone();
        let port = port::Port::new(crossflux::host::runtime(), move |batch| {
            let mut batches = shared.lock();
            batches.push(batch);
            if batches.len() == 1 {
                drop(batches);
                wake.call((), NonBlocking);
            }
        });
        Ok(Self { port, inbox })
    }

    /// The id, the kind and the value of each notice, one after the other.
    #[napi(catch_unwind)]
    pub fn take<'env>(&self, env: &'env Env) -> Result<Array<'env>> {
        let batches = std::mem::take(&mut *self.inbox.lock());
        let mut array = env.create_array(0)?;
        for (index, (id, notice, value)) in
            (0..).step_by(3).zip(batches.iter().flat_map(|batch| &batch.notices))
        {
            array.set(index, *id)?;
            array.set(index + 1, *notice as u32)?;
            array.set(index + 2, to_javascript(env, value)?)?;
        }
        Ok(array)
    }

    /// The key for `act` of the subscription that `feed_claim` has given this id for.
    #[napi(catch_unwind)]
    pub fn tap(&self, id: i64) -> Option<u32> {
        self.port.tap(id).map(crate::feed::keep)
    }

    /// Takes up to seven arguments. A failure comes back as an object, whose `failure` describes it.
    #[napi(catch_unwind)]
    #[allow(clippy::too_many_arguments, reason = "an array of them would cost more than most calls do")]
    pub fn call<'env>(
        &self,
        env: &'env Env,
        name: String,
        a: Unknown,
        b: Unknown,
        c: Unknown,
        d: Unknown,
        e: Unknown,
        f: Unknown,
        g: Unknown,
    ) -> Result<Unknown<'env>> {
        let values = [a, b, c, d, e, f, g]
            .into_iter()
            .map(|given| from_javascript(given, 0))
            .collect::<Result<_>>()?;
        self.port.call(&name, values).map_or_else(
            |error| {
                let mut failed = Object::new(env)?;
                failed.set_named_property("failure", to_javascript(env, &describe(&error))?)?;
                Ok(failed.to_unknown())
            },
            |result| to_javascript(env, &result),
        )
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.port.close();
    }
}
