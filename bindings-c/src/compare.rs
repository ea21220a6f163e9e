//! The equality, the hashes and the natural order of values.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use crossflux::Error;

use crate::errors::wrong_argument;
use crate::value::{CF_BYTES, CF_DOUBLE, CF_INT, CF_SLICE, Heap, Value, cf_kind};

impl Value {
    /// Everything in it, with no recursion: each kind, and then the bytes, the length of a list, or the bits.
    fn parts(&self) -> impl Iterator<Item = (cf_kind, &[u8], i64)> {
        let (mut first, mut rest) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let value = first.take().or_else(|| rest.pop())?;
            Some(match (value.contents(), value.heap()) {
                (Some(bytes), _) => (CF_BYTES, bytes, 0),
                (_, Some(Heap::List(items))) => {
                    rest.extend(items);
                    (value.kind(), &[][..], items.len() as i64)
                }
                _ => (value.kind(), &[][..], value.bits()),
            })
        })
    }

    pub fn natural_order(&self, other: &Self) -> Result<Ordering, Error> {
        match (self.kind(), self.contents(), other.contents()) {
            (_, Some(first), Some(second)) => Ok(first.cmp(second)),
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
        let identity = |value: &Self| (value.kind(), value.raw().length, value.bits());
        identity(self) == identity(other) || (self.kind() >= CF_SLICE && self.parts().eq(other.parts()))
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parts().for_each(|part| part.hash(hasher));
    }
}

/// Whether two values are equal, as `distinct` and `group_by` see it: bytes, slices and lists by their contents, and
/// anything else by its kind and its bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_equal(
    first: crate::value::cf_value,
    second: crate::value::cf_value,
) -> bool {
    // SAFETY: the caller passes live values.
    unsafe { Value::copy(first) == Value::copy(second) }
}
