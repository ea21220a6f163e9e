//! The equality, the hashes and the natural order of values.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use crossflux::Error;

use crate::errors::wrong_argument;
use crate::value::{CF_DOUBLE, CF_INT, Heap, Value};

impl Value {
    /// Everything in it, with no recursion: each kind, and then the bytes, the length of a list, or the bits.
    fn parts(&self) -> impl Iterator<Item = (u64, &[u8], i64)> {
        let (mut first, mut rest) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let value = first.take().or_else(|| rest.pop())?;
            Some(match value.heap() {
                Some(Heap::Bytes(bytes)) => (value.kind(), &bytes[..], 0),
                Some(Heap::List(items)) => {
                    rest.extend(items);
                    (value.kind(), &[][..], items.len() as i64)
                }
                _ => (value.kind(), &[][..], value.bits()),
            })
        })
    }

    pub fn natural_order(&self, other: &Self) -> Result<Ordering, Error> {
        match (self.kind(), self.heap(), other.heap()) {
            (_, Some(Heap::Bytes(first)), Some(Heap::Bytes(second))) => Ok(first.cmp(second)),
            (CF_INT, ..) if other.kind() == CF_INT => Ok(self.bits().cmp(&other.bits())),
            (CF_DOUBLE, ..) if other.kind() == CF_DOUBLE => {
                Ok(f64::from_bits(self.bits() as u64).total_cmp(&f64::from_bits(other.bits() as u64)))
            }
            _ => Err(wrong_argument(
                "only integers, doubles or bytes have a natural order, each among their kind: give a comparator",
            )),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), self.bits()) == (other.kind(), other.bits())
            || (self.heap().is_some() && self.parts().eq(other.parts()))
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parts().for_each(|part| part.hash(hasher));
    }
}

/// Whether two values are equal, as `distinct` and `group_by` see it: bytes and lists by their contents, and
/// anything else by its kind and its bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_equal(
    first: crate::value::cf_value,
    second: crate::value::cf_value,
) -> bool {
    // SAFETY: the caller passes live values.
    unsafe { Value::copy(first) == Value::copy(second) }
}
