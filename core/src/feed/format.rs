//! The codecs, and which bytes are values in each.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

use serde::de::{self, DeserializeSeed, Visitor};
use serde::{Deserialize, Serialize};

use super::LARGEST_VALUE;
use crate::Error;
use crate::io::errors::wrong;

/// What a feed's values are stored as. It is fixed when the feed is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// JSON that every language reads alike.
    #[default]
    Json,
    /// UTF-8.
    Text,
    /// Any bytes.
    Bytes,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        [Self::Json, Self::Text, Self::Bytes]
            .into_iter()
            .find(|format| format.to_string() == name)
            .ok_or_else(|| wrong(format!("codec must be json, text or bytes, but got {name:?}")))
    }
}

pub const BEYOND_64_BITS: &str = "an integer must fit in 64 bits with a sign";

pub fn refusal(cause: impl fmt::Display) -> Error {
    wrong(format!("a feed cannot take this value: {cause}"))
}

impl Format {
    /// Refuses what may not be submitted.
    #[doc(hidden)]
    pub fn admit(self, value: &[u8]) -> Result<(), Error> {
        match value.len() {
            ..=LARGEST_VALUE => self.check(value).map_err(refusal),
            size => Err(refusal(format_args!("it has {size} bytes, and the limit is 1,000,000"))),
        }
    }

    /// Says why these bytes are no value.
    pub(crate) fn check(self, value: &[u8]) -> Result<(), String> {
        let text = || str::from_utf8(value).map_err(|error| format!("it is not UTF-8: {error}"));
        match self {
            Self::Bytes => Ok(()),
            Self::Text => text().map(drop),
            Self::Json => check_json(text()?),
        }
    }
}

fn check_json(text: &str) -> Result<(), String> {
    let (mut parser, has_huge) = (serde_json::Deserializer::from_str(text), Cell::new(false));
    Walk(&has_huge).deserialize(&mut parser).and_then(|()| parser.end()).map_err(|error| {
        format!("it is not JSON: {error}").replace("recursion limit exceeded", "it is nested over 127 deep")
    })?;
    if text.trim_ascii() == "null" {
        Err("null is a value only inside a list or a map".into())
    } else if has_huge.get() && has_huge_integer(text) {
        Err(BEYOND_64_BITS.into())
    } else {
        Ok(())
    }
}

/// The parser gives such an integer as a float, like 1e30, so only the text tells them apart.
fn has_huge_integer(json: &str) -> bool {
    let plain = json.replace("\\\\", "").replace("\\\"", "");
    let mut numbers = plain.split('"').step_by(2).flat_map(|part| part.split([',', ':', '[', ']', '{', '}']));
    numbers.any(|number| {
        let number = number.trim_ascii();
        let digits = number.strip_prefix('-').unwrap_or(number);
        digits.len() > 1 && digits.bytes().all(|byte| byte.is_ascii_digit()) && number.parse::<i64>().is_err()
    })
}

/// Visits all of a value, and notes whether it has a number that is too large for an `i64`.
#[derive(Clone, Copy)]
struct Walk<'a>(&'a Cell<bool>);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.0.update(|has_huge| has_huge || number.abs() >= i64::MAX as f64);
        Ok(())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_that_another_language_would_change_is_refused() {
        let deep = |levels| "[".repeat(levels) + &"]".repeat(levels);
        let fit = [
            "9223372036854775807",
            "[-9223372036854775808, 1e30, null]",
            r#"{"a\\": 1e19, "\"": "99999999999999999999"}"#,
            "18446744073709551616.0",
            r#""\ud83d\ude00""#,
            &deep(127),
        ];
        let unfit = [
            "9223372036854775808",
            r#"{"a\\": -9223372036854775809}"#,
            " null ",
            "NaN",
            "1e999",
            r#""\ud800""#,
            "1,2",
            "",
            &deep(128),
        ];
        fit.iter().for_each(|json| assert_eq!(check_json(json), Ok(()), "{json}"));
        unfit.iter().for_each(|json| assert!(check_json(json).is_err(), "{json}"));
    }
}
