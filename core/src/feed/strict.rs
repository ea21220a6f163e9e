//! Finds what `serde_json` would change without a word: it writes NaN as null, and a number that is a key as text.

use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::Error;

/// Writes nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Strict {
    Value,
    Key,
}

type Verdict = Result<(), Error>;

impl Strict {
    /// Lets pass what is not text.
    fn other(self) -> Result<Self, Error> {
        if self == Self::Key { Err(Error::custom("the keys of a map must be text")) } else { Ok(self) }
    }
}

macro_rules! methods {
    ($result:ty, $this:ident => $body:expr; $($method:ident($($parameter:ty),*))*) => {$(
        fn $method($this, $(_: $parameter),*) -> Result<$result, Error> {
            $body
        }
    )*};
}

type Name = &'static str;

impl Serializer for Strict {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    methods! { (), self => Ok(());
        serialize_char(char) serialize_str(&str) serialize_unit_variant(Name, u32, Name)
    }
    methods! { (), self => self.other().map(drop);
        serialize_bool(bool) serialize_bytes(&[u8]) serialize_none() serialize_unit() serialize_unit_struct(Name)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
    }
    methods! { Self, self => self.other();
        serialize_seq(Option<usize>) serialize_tuple(usize) serialize_tuple_struct(Name, usize)
        serialize_tuple_variant(Name, u32, Name, usize) serialize_map(Option<usize>) serialize_struct(Name, usize)
        serialize_struct_variant(Name, u32, Name, usize)
    }

    fn serialize_f32(self, number: f32) -> Verdict {
        self.serialize_f64(number.into())
    }

    fn serialize_f64(self, number: f64) -> Verdict {
        if number.is_finite() {
            self.other().map(drop)
        } else {
            Err(Error::custom(format!("JSON cannot hold {number}")))
        }
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Verdict {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Verdict {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Verdict {
        value.serialize(self.other()?)
    }
}

macro_rules! compounds {
    ($($kind:ident: $($method:ident($($parameter:ty)?) $role:ident),+;)*) => {$(
        impl ser::$kind for Strict {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $parameter,)? value: &T) -> Verdict {
                value.serialize(Self::$role)
            })+

            fn end(self) -> Verdict {
                Ok(())
            }
        }
    )*};
}

compounds! {
    SerializeSeq: serialize_element() Value;
    SerializeTuple: serialize_element() Value;
    SerializeTupleStruct: serialize_field() Value;
    SerializeTupleVariant: serialize_field() Value;
    SerializeMap: serialize_key() Key, serialize_value() Value;
    SerializeStruct: serialize_field(Name) Value;
    SerializeStructVariant: serialize_field(Name) Value;
}
