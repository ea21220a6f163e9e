//! Elements and errors.

use std::ffi::{CStr, c_char, c_void};
use std::fmt;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use crossflux::sync::Mutex;

use crate::callback::{UserData, cf_destructor};
use crate::errors::CF_ERROR_ARGUMENT;
use crate::object::Object;

/// What a value is: one of the constants from `CF_NULL` to `CF_SIGNAL`.
pub type cf_kind = u32;
/// Nothing.
pub const CF_NULL: cf_kind = 0;
/// 0 or 1, in `as.integer`.
pub const CF_BOOL: cf_kind = 1;
/// In `as.integer`.
pub const CF_INT: cf_kind = 2;
/// In `as.real`.
pub const CF_DOUBLE: cf_kind = 3;
/// In `as.pointer`.
pub const CF_POINTER: cf_kind = 4;
/// `length` bytes at `as.pointer`, which the library only passes on: see `cf_slice`.
pub const CF_SLICE: cf_kind = 5;
/// Bytes or text. This kind and those after it are counted references, and have to be freed.
pub const CF_BYTES: cf_kind = 8;
/// A list of values. A pair is a list of two.
pub const CF_LIST: cf_kind = 9;
/// A pointer with a destructor.
pub const CF_OBJECT: cf_kind = 10;
/// A code and a message.
pub const CF_ERROR: cf_kind = 11;
/// A stream, such as a window: see `cf_value_flux`. A group is a pair of its key and one of these.
pub const CF_FLUX: cf_kind = 12;
/// Like a list, of a `cf_signal_type`, the element or the error, and the context.
pub const CF_SIGNAL: cf_kind = 13;

/// The contents of a value. Two counted values are the same object if their pointers are equal.
#[repr(C)]
#[derive(Clone, Copy)]
pub union cf_contents {
    pub integer: i64,
    pub real: f64,
    pub pointer: *mut c_void,
}

/// An element or an error.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cf_value {
    pub kind: cf_kind,
    /// Of a slice, and otherwise 0.
    pub length: u32,
    pub r#as: cf_contents,
}

pub enum Heap {
    /// With a NUL after them.
    Bytes(Vec<u8>),
    List(Vec<Value>),
    Object(UserData),
    /// A stream, or something of a recipe's own.
    Wrapped(Object),
    Error {
        notes: Mutex<String>,
        code: i32,
        message: Vec<u8>,
        suppressed: Mutex<Vec<Value>>,
        /// The library's own error that it stands for.
        cause: Option<crossflux::Error>,
    },
}

/// A value that we own.
#[repr(transparent)]
pub struct Value(cf_value);

// SAFETY: counted contents are behind an `Arc`, and the header says that values move between threads.
unsafe impl Send for Value {}
// SAFETY: contents never change, apart from what has a lock.
unsafe impl Sync for Value {}

impl Value {
    pub const NULL: Self = Self::scalar(CF_NULL, 0);

    pub const fn scalar(kind: cf_kind, integer: i64) -> Self {
        Self(cf_value { kind, length: 0, r#as: cf_contents { integer } })
    }

    fn counted(kind: cf_kind, heap: Heap) -> Self {
        Self(cf_value {
            kind,
            length: 0,
            r#as: cf_contents { pointer: Arc::into_raw(Arc::new(heap)).cast_mut().cast() },
        })
    }

    pub fn list(values: Vec<Self>) -> Self {
        Self::counted(CF_LIST, Heap::List(values))
    }

    pub fn signal(parts: [Self; 3]) -> Self {
        Self::counted(CF_SIGNAL, Heap::List(parts.into()))
    }

    pub fn bytes(contents: &[u8]) -> Self {
        Self::counted(CF_BYTES, Heap::Bytes([contents, b"\0"].concat()))
    }

    /// Keeps the text's own memory.
    pub fn text(text: String) -> Self {
        let mut contents = text.into_bytes();
        contents.reserve_exact(1);
        contents.push(0);
        Self::counted(CF_BYTES, Heap::Bytes(contents))
    }

    pub fn wrapping(object: Object) -> Self {
        Self::counted(if let Object::Plan(_) = object { CF_FLUX } else { CF_OBJECT }, Heap::Wrapped(object))
    }

    /// Its bytes, if it is bytes or a slice.
    pub fn contents(&self) -> Option<&[u8]> {
        match self.heap() {
            Some(Heap::Bytes(bytes)) => Some(&bytes[..bytes.len() - 1]),
            // SAFETY: whoever makes a slice keeps its bytes for as long as it is in use.
            _ if self.kind() == CF_SLICE => unsafe {
                array(self.0.r#as.pointer.cast(), self.0.length as usize)
            },
            _ => None,
        }
    }

    /// The values in it, if it is a list.
    pub fn items(&self) -> &[Self] {
        if let Some(Heap::List(values)) = self.heap() { values } else { &[] }
    }

    pub fn cause(&self) -> Option<&crossflux::Error> {
        if let Some(Heap::Error { cause, .. }) = self.heap() { cause.as_ref() } else { None }
    }

    pub fn error(code: i32, message: &[u8]) -> Self {
        Self::error_with(code, message, None)
    }

    pub fn error_with(code: i32, message: &[u8], cause: Option<crossflux::Error>) -> Self {
        Self::counted(
            CF_ERROR,
            Heap::Error {
                code,
                message: [message, b"\0"].concat(),
                suppressed: Mutex::default(),
                notes: Mutex::default(),
                cause,
            },
        )
    }

    /// Takes over a value that C has given up.
    #[inline(always)]
    pub unsafe fn adopt(value: cf_value) -> Self {
        Self(value)
    }

    /// A reference of our own to a value that C keeps.
    pub unsafe fn copy(value: cf_value) -> Self {
        // SAFETY: the value is live.
        (*unsafe { Self::borrow(value) }).clone()
    }

    /// Looks at a value that C keeps.
    unsafe fn borrow(value: cf_value) -> ManuallyDrop<Self> {
        ManuallyDrop::new(Self(value))
    }

    /// The value, for C to borrow.
    #[inline(always)]
    pub fn raw(&self) -> cf_value {
        self.0
    }

    /// The value, for C to own.
    pub fn into_raw(self) -> cf_value {
        ManuallyDrop::new(self).0
    }

    #[inline(always)]
    pub fn kind(&self) -> cf_kind {
        self.0.kind
    }

    /// The contents as an integer. They are zero only for null, false, 0 and a null pointer.
    #[inline(always)]
    pub fn bits(&self) -> i64 {
        // SAFETY: every constructor writes all eight bytes, and any bits are an integer.
        unsafe { self.0.r#as.integer }
    }

    #[inline(always)]
    fn pointer(&self) -> Option<*const Heap> {
        // SAFETY: counted kinds hold a pointer.
        (self.0.kind >= CF_BYTES).then(|| unsafe { self.0.r#as.pointer }.cast_const().cast())
    }

    pub fn heap(&self) -> Option<&Heap> {
        // SAFETY: the pointer is from `Arc::into_raw`, and this value owns one of its counts.
        self.pointer().map(|heap| unsafe { &*heap })
    }
}

impl Clone for Value {
    #[inline(always)]
    fn clone(&self) -> Self {
        if let Some(heap) = self.pointer() {
            std::hint::cold_path();
            // SAFETY: as in `heap`.
            unsafe { Arc::increment_strong_count(heap) };
        }
        Self(self.0)
    }
}

impl Drop for Value {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(heap: *const Heap) {
            // SAFETY: as in `heap`; the count is given up here.
            if let Some(heap) = Arc::into_inner(unsafe { Arc::from_raw(heap) }) {
                crossflux::kernel::AnyPlan::drop_flat(heap);
            }
        }
        if let Some(heap) = self.pointer() {
            std::hint::cold_path();
            release(heap);
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.kind(), self.heap()) {
            (_, Some(Heap::Bytes(text) | Heap::Error { message: text, .. })) => {
                f.write_str(&String::from_utf8_lossy(&text[..text.len() - 1]))
            }
            (_, Some(Heap::List(values))) => {
                write!(f, "[{}]", values.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            (CF_SLICE, _) => f.write_str(&String::from_utf8_lossy(self.contents().unwrap_or_default())),
            (CF_NULL, _) => f.write_str("null"),
            (CF_BOOL, _) => write!(f, "{}", self.bits() != 0),
            (CF_INT, _) => write!(f, "{}", self.bits()),
            (CF_DOUBLE, _) => write!(f, "{}", f64::from_bits(self.bits() as u64)),
            (CF_POINTER | CF_OBJECT | CF_FLUX, _) => write!(f, "{:#x}", self.bits()),
            (kind, _) => write!(f, "a value of the unknown kind {kind}"),
        }
    }
}

/// The array at `start`, or nothing if that is null although it has a length.
pub unsafe fn array<'a, T>(start: *const T, length: usize) -> Option<&'a [T]> {
    if length == 0 {
        return Some(&[]);
    }
    // SAFETY: the caller passes an array of that length.
    (!start.is_null()).then(|| unsafe { std::slice::from_raw_parts(start, length) })
}

/// The bytes of a C string, or nothing for null.
pub unsafe fn string<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the caller passes a string that ends in NUL.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

fn or_null_error(function: &str, value: Option<Value>) -> cf_value {
    value
        .unwrap_or_else(|| Value::error(CF_ERROR_ARGUMENT, format!("{function}: got NULL").as_bytes()))
        .into_raw()
}

/// A copy of `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_bytes(data: *const c_void, length: usize) -> cf_value {
    // SAFETY: the caller passes that many bytes.
    or_null_error("cf_bytes", unsafe { array(data.cast::<u8>(), length) }.map(Value::bytes))
}

/// Bytes that stay yours, with no allocation and nothing to free. They must not change or go while a stream may still
/// have the value. It is equal to `cf_bytes` of the same contents. It is an error if there are 4 GiB or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_slice(data: *const c_void, length: usize) -> cf_value {
    let Ok(length) = u32::try_from(length) else {
        return Value::error(CF_ERROR_ARGUMENT, b"cf_slice: length must be below 4 GiB").into_raw();
    };
    let slice = cf_value { kind: CF_SLICE, length, r#as: cf_contents { pointer: data.cast_mut() } };
    or_null_error("cf_slice", (!data.is_null() || length == 0).then(|| Value(slice)))
}

/// A copy of a string, as bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_text(text: *const c_char) -> cf_value {
    // SAFETY: the caller passes a string.
    or_null_error("cf_text", unsafe { string(text) }.map(Value::bytes))
}

/// A list that takes over `count` values. The array stays the caller's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_list(values: *const cf_value, count: usize) -> cf_value {
    // SAFETY: the caller passes that many values, and gives them up.
    let owned = unsafe {
        array(values, count).map(|values| values.iter().map(|value| Value::adopt(*value)).collect())
    };
    or_null_error("cf_list", owned.map(Value::list))
}

/// A pointer that is given to `destroy` when the last reference to it is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_object(data: *mut c_void, destroy: cf_destructor) -> cf_value {
    Value::counted(CF_OBJECT, Heap::Object(UserData { data, destroy })).into_raw()
}

/// An error with a copy of `message`. The library's own codes are negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_error(code: i32, message: *const c_char) -> cf_value {
    // SAFETY: the caller passes a string.
    Value::error(code, unsafe { string(message) }.unwrap_or_default()).into_raw()
}

/// Another reference to a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_ref(value: cf_value) -> cf_value {
    // SAFETY: the caller passes a live value.
    Value::clone(&*unsafe { Value::borrow(value) }).into_raw()
}

/// Gives up a reference to a value of any kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_free(value: cf_value) {
    // SAFETY: the caller gives the value up.
    drop(unsafe { Value::adopt(value) });
}

/// The bytes of a value or the message of an error, each followed by a NUL; the bytes of a slice, which are not;
/// the pointer of an object; or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_data(value: cf_value) -> *const c_char {
    // SAFETY: the caller passes a live value.
    match unsafe { Value::borrow(value) }.heap() {
        Some(Heap::Bytes(text) | Heap::Error { message: text, .. }) => text.as_ptr().cast(),
        Some(Heap::Object(object)) => object.data.cast(),
        // SAFETY: a slice holds a pointer.
        _ if value.kind == CF_SLICE => unsafe { value.r#as.pointer }.cast(),
        _ => std::ptr::null(),
    }
}

/// The number of bytes in a value, of values in a list, or of errors that an error suppressed; or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_length(value: cf_value) -> usize {
    // SAFETY: the caller passes a live value.
    match unsafe { Value::borrow(value) }.heap() {
        Some(Heap::Bytes(bytes)) => bytes.len() - 1,
        Some(Heap::List(values)) => values.len(),
        Some(Heap::Error { suppressed, .. }) => suppressed.lock().len(),
        _ => value.length as usize,
    }
}

/// A value in a list or an error that an error suppressed, borrowed from that; or the null value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_value_at(value: cf_value, index: usize) -> cf_value {
    // SAFETY: the caller passes a live value.
    let item = match unsafe { Value::borrow(value) }.heap() {
        Some(Heap::List(values)) => values.get(index).map(Value::raw),
        Some(Heap::Error { suppressed, .. }) => suppressed.lock().get(index).map(Value::raw),
        _ => None,
    };
    item.unwrap_or(Value::NULL.into_raw())
}

/// The code of an error, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_error_code(error: cf_value) -> i32 {
    // SAFETY: the caller passes a live value.
    if let Some(Heap::Error { code, .. }) = unsafe { Value::borrow(error) }.heap() { *code } else { 0 }
}
