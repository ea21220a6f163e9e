//! What crosses a port.

use bytes::Bytes;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Error as _, Serialize, Serializer};

use crate::Error;
use crate::io::errors::wrong;

/// How deeply a binding lets values nest, which is as deeply as JSON is parsed.
pub const DEEPEST: usize = 128;

/// An argument or a result.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "each is what it says")]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Bytes(Bytes),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

macro_rules! conversions {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
conversions!(bool => Bool, i64 => Int, u16 => Int, String => Text, &str => Text, Bytes => Bytes);

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<const N: usize> From<[Self; N]> for Value {
    fn from(values: [Self; N]) -> Self {
        Self::List(values.into())
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(Json)
    }
}

/// Makes values of JSON. A whole number beyond an `i64` becomes a float.
struct Json;

macro_rules! visits {
    ($($method:ident($($given:ident: $type:ty)?) => $value:expr),*) => {$(
        fn $method<E>(self $(, $given: $type)?) -> Result<Value, E> {
            Ok($value)
        }
    )*};
}

impl<'de> Visitor<'de> for Json {
    type Value = Value;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("JSON")
    }

    visits! {
        visit_unit() => Value::Null,
        visit_bool(truth: bool) => truth.into(),
        visit_str(text: &str) => text.into(),
        visit_i64(number: i64) => number.into(),
        visit_u64(number: u64) => i64::try_from(number).map_or(Value::Float(number as f64), Value::Int),
        visit_f64(number: f64) => Value::Float(number)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Map)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Float(number) if number.is_finite() => serializer.serialize_f64(*number),
            Self::Float(number) => Err(S::Error::custom(format!("JSON cannot hold {number}"))),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Bytes(_) => Err(S::Error::custom("JSON cannot hold bytes")),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl Value {
    /// The refusal of it as `name`.
    pub(super) fn unfit(&self, name: &str, wanted: &str) -> Error {
        let got = match self {
            Self::Null => "nothing".into(),
            Self::Bool(truth) => truth.to_string(),
            Self::Int(number) => number.to_string(),
            Self::Float(number) => format!("{number:?}"),
            Self::Text(_) => "text".into(),
            Self::Bytes(_) => "bytes".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a map".into(),
        };
        wrong(format!("{name} must be {wanted}, but got {got}"))
    }

    /// It as a `T`. `name` is for the message if it is none.
    pub(super) fn read<T: Argument>(self, name: &str) -> Result<T, Error> {
        T::read(self, name)
    }
}

/// What a value can be read as.
pub trait Argument: Sized {
    fn read(value: Value, name: &str) -> Result<Self, Error>;
}

macro_rules! arguments {
    ($($type:ty, $wanted:literal: $($pattern:pat $(if $guard:expr)? => $result:expr),+;)*) => {$(
        impl Argument for $type {
            fn read(value: Value, name: &str) -> Result<Self, Error> {
                match value {
                    $($pattern $(if $guard)? => Ok($result),)+
                    other => Err(other.unfit(name, $wanted)),
                }
            }
        }
    )*};
}
arguments! {
    bool, "true or false": Value::Bool(truth) => truth;
    i64, "a whole number": Value::Int(number) => number;
    u16, "a whole number from 0 to 65535": Value::Int(number @ 0..65536) => number as u16;
    usize, "a whole number above 0": Value::Int(number @ 1..) => number as usize;
    u64, "a whole number above 0": Value::Int(number @ 1..) => number as u64;
    String, "text": Value::Text(text) => text;
    Bytes, "bytes": Value::Bytes(bytes) => bytes;
    std::time::Duration, "a duration above 0":
        Value::Int(nanoseconds @ 1..) => Self::from_nanos(nanoseconds as u64),
        Value::Float(nanoseconds) if nanoseconds > 0.0 => Self::from_nanos(nanoseconds as u64);
}

impl Argument for std::path::PathBuf {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        match value {
            #[cfg(unix)]
            Value::Bytes(bytes) => {
                Ok(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes.into()).into())
            }
            Value::Text(text) => Ok(text.into()),
            other => Err(other.unfit(name, "a path")),
        }
    }
}

impl Argument for Value {
    fn read(value: Value, _: &str) -> Result<Self, Error> {
        Ok(value)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        if let Value::Null = value { Ok(None) } else { value.read(name).map(Some) }
    }
}

/// One item counts as a list of that.
impl<T: Argument> Argument for Vec<T> {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        let items = if let Value::List(items) = value { items } else { vec![value] };
        items.into_iter().map(|item| item.read(name)).collect()
    }
}

/// The arguments of a call, in order.
pub struct Arguments(pub std::vec::IntoIter<Value>);

impl Arguments {
    pub fn next<T: Argument>(&mut self, name: &str) -> Result<T, Error> {
        self.0.next().unwrap_or_default().read(name)
    }
}

impl Argument for Arguments {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        value.read(name).map(|items: Vec<_>| Self(items.into_iter()))
    }
}
