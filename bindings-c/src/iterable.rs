//! Sources that C iterates.

use std::ffi::c_void;
use std::sync::Arc;

use crossflux::Error;
use crossflux::kernel::links::{Cursor, drive};

use crate::callback::{UserData, cf_destructor, outcome};
use crate::errors::wrong_argument;
use crate::value::{CF_LIST, Value, cf_value};

/// Something that each subscription iterates anew.
#[repr(C)]
pub struct cf_iterable {
    /// Makes one subscription's iterator. If this is NULL, `data` is the iterator.
    pub open: Option<unsafe extern "C" fn(data: *mut c_void) -> *mut c_void>,
    /// Stores the next element, or an error, in `value` and returns true; or returns false at the end.
    pub next: Option<unsafe extern "C" fn(iterator: *mut c_void, value: *mut cf_value) -> bool>,
    /// Frees an iterator, at its end or before. It may be NULL.
    pub close: cf_destructor,
    pub data: *mut c_void,
    pub destroy: cf_destructor,
}

type Next = unsafe extern "C" fn(*mut c_void, *mut cf_value) -> bool;

pub struct Iterable {
    open: Option<unsafe extern "C" fn(*mut c_void) -> *mut c_void>,
    next: Next,
    close: cf_destructor,
    owner: UserData,
}

impl Iterable {
    pub fn new(name: &str, given: cf_iterable) -> Result<Self, Error> {
        let owner = UserData { data: given.data, destroy: given.destroy };
        let next = given.next.ok_or_else(|| wrong_argument(format!("{name}.next must not be NULL")))?;
        Ok(Self { open: given.open, next, close: given.close, owner })
    }

    /// Null values, for ever.
    pub fn endless() -> Self {
        extern "C" fn next(_: *mut c_void, _: *mut cf_value) -> bool {
            true
        }
        Self { open: None, next, close: None, owner: UserData { data: std::ptr::null_mut(), destroy: None } }
    }
}

pub enum Iterator {
    Values(Value, usize),
    Fresh(Arc<Iterable>),
    /// The iterator comes first, so that it is closed before its iterable is destroyed.
    Open(UserData, Arc<Iterable>),
    Done,
}

impl Cursor for Iterator {
    type Item = Value;

    #[inline(always)]
    fn give(&mut self, wanted: bool, take: impl FnMut(Value) -> bool) -> Result<bool, Error> {
        if let Self::Fresh(iterable) = self
            && wanted
        {
            // SAFETY: the function came with this data.
            let data = iterable.open.map_or(iterable.owner.data, |open| unsafe { open(iterable.owner.data) });
            *self = Self::Open(UserData { data, destroy: iterable.close }, iterable.clone());
        }
        let ended = match self {
            Self::Values(list, _) if list.kind() != CF_LIST => {
                Err(wrong_argument("the result of a mapper must be made by cf_list"))
            }
            Self::Values(list, position) => {
                let values = list.items();
                let mut rest = values[*position..].iter();
                drive(wanted, || Ok(rest.next().cloned()), take)?;
                *position = values.len() - rest.len();
                return Ok(rest.len() == 0);
            }
            Self::Open(iterator, iterable) => {
                let next = || {
                    let mut value = Value::NULL.into_raw();
                    // SAFETY: the function came with this iterator, and gives up the value that it stores.
                    unsafe { (iterable.next)(iterator.data, &mut value).then(|| outcome(value)).transpose() }
                };
                drive(wanted, next, take)
            }
            Self::Fresh(_) => Ok(false),
            Self::Done => Ok(true),
        };
        if !matches!(ended, Ok(false)) {
            *self = Self::Done;
        }
        ended
    }

    fn close(&mut self) -> Result<(), Error> {
        *self = Self::Done;
        Ok(())
    }
}
