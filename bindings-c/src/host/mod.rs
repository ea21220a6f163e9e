//! The functions that the operator table's recipes ask of every host.

#![expect(
    clippy::unnecessary_wraps,
    clippy::needless_pass_by_value,
    reason = "recipes call them all in one way"
)]

mod collections;
mod signals;
mod streams;

use crossflux::{Error, Problem, ProblemKind};

pub use collections::*;
pub use signals::*;
pub use streams::*;

pub use crate::debug::{annotate, annotate_origin, describe_name, describe_site, traced};
use crate::errors::{self, to_error, to_value, wrong_argument};
use crate::object::{Made, Object};
pub use crate::outline::{composed, meter_of};
use crate::value::CF_NULL;

pub fn range_count(start: i64, count: i64) -> Result<i64, Error> {
    let last = start.checked_add((count - 1).max(0));
    last.map(|_| count)
        .ok_or_else(|| wrong_argument(format!("{count} integers from {start} do not fit in 64 bits")))
}

pub fn scale(value: i64, thousandths: i64, power: i64) -> Result<i64, Error> {
    Ok((value as f64 * (thousandths as f64 / 1000.0).powf(power as f64).min(1e18)).min(1e18) as i64)
}

pub fn random_between(least: i64, most: i64) -> Result<i64, Error> {
    Ok(fastrand::i64(least..=most))
}

pub fn is_null(object: Object) -> Result<bool, Error> {
    Ok(matches!(object, Object::Value(value) if value.kind() == CF_NULL))
}

pub fn equal(first: Object, second: Object) -> Result<bool, Error> {
    Ok(first.into_value() == second.into_value())
}

pub fn precedes(comparator: Object, first: Object, second: Object) -> Result<bool, Error> {
    if comparator.is_given() {
        return Ok(comparator.call([first, second])?.bits() < 0);
    }
    Ok(first.into_value().natural_order(&second.into_value())?.is_lt())
}

pub fn new_timed(element: Object, gap: i64, age: i64, date: i64) -> Made {
    Ok(list([element, Object::integer(gap), Object::integer(age), Object::integer(date)]))
}

/// Its own destructor does that.
pub fn close_resource(_: Object) -> Result<(), Error> {
    Ok(())
}

pub fn problem(kind: i64, message: Object) -> Made {
    Ok(Object::Value(to_value(&Problem::new(ProblemKind::from_code(kind), message.text()).into())))
}

pub fn retry_companion(retry: Object, failures: Object) -> Made {
    retry.call([failures])
}

pub fn retry_element(_: Object, failure: Object, _: Object, _: Object) -> Made {
    Ok(failure)
}

pub fn retries_of(signal: Object, in_a_row: bool) -> Result<i64, Error> {
    Ok(at(signal, 1 + i64::from(in_a_row))?.bits())
}

pub fn retries_exhausted(retries: i64, failure: Object) -> Made {
    let error = to_value(
        &Problem::new(ProblemKind::Exhausted, format!("retries exhausted: {retries}/{retries}")).into(),
    );
    errors::suppress(&to_error(error.clone()), &to_error(failure.into_value()));
    Ok(Object::Value(error))
}
