//! Signals as values, contexts, and the lines of `log`.

use std::sync::Arc;

use crossflux::host::log_line;
use crossflux::{Error, SignalType};

use super::at;
use crate::errors::wrong_argument;
use crate::native;
use crate::object::{Made, Object};
use crate::value::{CF_LIST, CF_NULL, Value, cf_value};

fn signal(kind: SignalType, content: Object, context: Object) -> Made {
    Ok(Object::Value(Value::signal([Object::integer(kind as i64), content, context].map(Object::into_value))))
}

pub fn next_signal(element: Object, context: Object) -> Made {
    signal(SignalType::OnNext, element, context)
}

pub fn error_signal(error: Object, context: Object) -> Made {
    signal(SignalType::OnError, error, context)
}

pub fn complete_signal(context: Object) -> Made {
    signal(SignalType::OnComplete, Object::NULL, context)
}

pub fn is_next(signal: Object) -> Result<bool, Error> {
    Ok(at(signal, 0)?.bits() == SignalType::OnNext as i64)
}

pub fn is_error(signal: Object) -> Result<bool, Error> {
    Ok(at(signal, 0)?.bits() == SignalType::OnError as i64)
}

pub fn as_context(context: Object) -> Made {
    let value = context.into_value();
    if !matches!(value.kind(), CF_NULL | CF_LIST)
        || value.items().iter().any(|entry| entry.items().len() != 2)
    {
        return Err(wrong_argument("a context must be a list of pairs, each of a key and a value"));
    }
    Ok(Object::Value(value))
}

pub fn put_all(context: Object, entries: Object) -> Made {
    let (old, new) = (context.into_value(), entries.into_value());
    let kept = old.items().iter().filter(|entry| lookup(&new, &entry.items()[0]).is_none());
    Ok(Object::Value(Value::list(kept.chain(new.items()).cloned().collect())))
}

fn lookup<'a>(context: &'a Value, key: &Value) -> Option<&'a Value> {
    context.items().iter().rev().find(|entry| entry.items().first() == Some(key))?.items().get(1)
}

/// The value of a key in a context, which is a list of pairs, borrowed from that; or the null value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_context_get(context: cf_value, key: cf_value) -> cf_value {
    // SAFETY: the caller passes live values.
    let (context, key) = unsafe { (Value::copy(context), Value::copy(key)) };
    lookup(&context, &key).map_or(Value::NULL.into_raw(), Value::raw)
}

fn category(given: Object) -> Arc<str> {
    if let Object::Text(category) = given { category } else { "crossflux".into() }
}

pub fn log_elements(given: Object) -> Made {
    let category = category(given);
    Ok(native::action(move |[element, ..]| {
        log_line(&category, format_args!("onNext({})", element.into_value()));
        Ok(())
    }))
}

pub fn log_signals(given: Object) -> Made {
    Ok(Object::Argument(crossflux::host::log_signals(category(given))))
}
