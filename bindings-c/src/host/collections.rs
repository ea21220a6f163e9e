//! Lists, sets, maps and cells.

use std::sync::Arc;

use crossflux::Error;
use crossflux::sync::Mutex;

use super::precedes;
use crate::errors::wrong_argument;
use crate::iterable::Iterable;
use crate::object::{MISPLACED, Made, Object};
use crate::value::Value;

pub fn of(items: impl IntoIterator<Item = Object>) -> Object {
    Object::List(Arc::new(Mutex::new(items.into_iter().collect())))
}

/// A copy, so that no lock is held while a callback runs.
pub fn items(list: &Object) -> Vec<Object> {
    match list {
        Object::List(items) => items.lock().clone(),
        Object::Value(value) => value.items().iter().map(Object::from).collect(),
        _ => Vec::new(),
    }
}

pub fn list<const N: usize>(items: [Object; N]) -> Object {
    of(items)
}

pub fn pair(first: Object, second: Object) -> Made {
    Ok(Object::Value(Value::list(vec![first.into_value(), second.into_value()])))
}

pub fn length(list: Object) -> Result<i64, Error> {
    Ok(if let Object::List(items) = list { items.lock().len() } else { list.into_value().items().len() }
        as i64)
}

pub fn at(list: Object, position: i64) -> Made {
    let found = match list {
        Object::List(items) => items.lock().get(position as usize).cloned(),
        other => other.into_value().items().get(position as usize).map(Object::from),
    };
    found.ok_or_else(|| {
        wrong_argument(format!("an element must be a list of at least {} values", position + 1))
    })
}

pub fn put(list: Object, position: i64, item: Object) -> Result<(), Error> {
    let Object::List(items) = list else { unreachable!("{MISPLACED}") };
    let _old = std::mem::replace(&mut items.lock()[position as usize], item);
    Ok(())
}

pub fn push(list: Object, item: Object) -> Result<(), Error> {
    let Object::List(items) = list else { unreachable!("{MISPLACED}") };
    items.lock().push(item);
    Ok(())
}

pub fn slice(list: Object, start: i64) -> Made {
    Ok(of(items(&list).into_iter().skip(start as usize)))
}

pub fn head(list: Object, count: i64) -> Made {
    Ok(of(items(&list).into_iter().take(count as usize)))
}

pub fn joined(first: Object, second: Object) -> Made {
    Ok(of([items(&first), items(&second)].concat()))
}

pub fn copies(item: Object, count: i64) -> Made {
    Ok(of(std::iter::repeat_n(item, count as usize)))
}

pub fn each(list: Object, function: Object) -> Made {
    let results = items(&list)
        .into_iter()
        .zip(0..)
        .map(|(item, position)| function.call([item, Object::integer(position)]));
    results.collect::<Result<Vec<_>, _>>().map(of)
}

pub fn spread(function: Object, list: Object) -> Made {
    function.call([list])
}

pub fn sort_list(list: Object, comparator: Object, key: Object) -> Made {
    let keyed =
        |item: Object| Ok((if key.is_given() { key.call([item.clone()])? } else { item.clone() }, item));
    let mut all = items(&list).into_iter().map(keyed).collect::<Result<Vec<_>, Error>>()?;
    let mut failure = None;
    all.sort_by(|(first, _), (second, _)| {
        let mut before = |first: &Object, second: &Object| {
            failure.is_none()
                && precedes(comparator.clone(), first.clone(), second.clone())
                    .map_err(|error| failure = Some(error))
                    == Ok(true)
        };
        if before(first, second) { std::cmp::Ordering::Less } else { std::cmp::Ordering::Equal }
    });
    failure.map_or_else(|| Ok(of(all.into_iter().map(|(_, item)| item))), Err)
}

pub fn repeating() -> Made {
    Ok(Object::Iterable(Arc::new(Iterable::endless())))
}

pub fn new_set() -> Made {
    Ok(Object::Set(Arc::default()))
}

pub fn add_new(set: Object, key: Object) -> Result<bool, Error> {
    let Object::Set(keys) = set else { unreachable!("{MISPLACED}") };
    Ok(keys.lock().insert(key.into_value()))
}

/// Its keys are integers, which rise.
pub fn new_map() -> Made {
    Ok(Object::Map(Arc::default()))
}

pub fn insert(map: Object, key: Object, value: Object) -> Result<(), Error> {
    let Object::Map(entries) = map else { unreachable!("{MISPLACED}") };
    entries.lock().insert(key.bits(), value);
    Ok(())
}

pub fn remove(map: Object, key: Object) -> Result<(), Error> {
    let Object::Map(entries) = map else { unreachable!("{MISPLACED}") };
    let _old = entries.lock().remove(&key.bits());
    Ok(())
}

pub fn values_of(map: Object) -> Made {
    let Object::Map(entries) = map else { unreachable!("{MISPLACED}") };
    Ok(of(entries.lock().values().cloned()))
}

pub fn shared(content: Object) -> Made {
    Ok(Object::Cell(Arc::new(Mutex::new(content))))
}

pub fn load(cell: Object) -> Made {
    let Object::Cell(content) = cell else { unreachable!("{MISPLACED}") };
    Ok(content.lock().clone())
}

pub fn store(cell: Object, new: Object) -> Result<(), Error> {
    let Object::Cell(content) = cell else { unreachable!("{MISPLACED}") };
    let _old = std::mem::replace(&mut *content.lock(), new);
    Ok(())
}

/// Recipes expect only a list, or nothing.
pub fn replace(cell: Object, expected: Object, mut new: Object) -> Result<(), Error> {
    let Object::Cell(content) = cell else { unreachable!("{MISPLACED}") };
    let identity =
        |object: &Object| if let Object::List(items) = object { Some(Arc::as_ptr(items)) } else { None };
    let mut content = content.lock();
    if identity(&content) == identity(&expected) {
        std::mem::swap(&mut *content, &mut new);
    }
    Ok(())
}
