//! Which library a program has been linked with.

use std::ffi::c_char;

/// The version of the library that is running, such as "1.2.3". `CF_VERSION` is that of this header.
#[unsafe(no_mangle)]
pub extern "C" fn cf_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
