//! Files.

use std::ffi::c_char;

use crossflux::Error;
use crossflux::io::{FileOptions, Files, LineOptions};

use super::bridge::{self, Given, offer};
use crate::errors::wrong_argument;
use crate::plan::{cf_flux, cf_mono};
use crate::take;
use crate::value::{CF_INT, Value};

/// How files are read and written, and bytes become lines. Fields that are zero are left out.
#[repr(C)]
pub struct cf_io_options {
    /// A WHATWG label, such as "windows-1252". The default is UTF-8. A byte order mark overrides it.
    pub encoding: *const c_char,
    /// In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network.
    pub max_line_length: usize,
    /// Whether `gzip` is given. Otherwise lines are compressed if the name ends in .gz, and bytes are not.
    pub has_gzip: bool,
    pub gzip: bool,
    /// Whether to follow only what is written from now on.
    pub from_end: bool,
}

pub unsafe fn read_options(options: *const cf_io_options) -> Result<FileOptions, Error> {
    let given = take::options(options);
    let lines = LineOptions {
        encoding: bridge::optional(given.encoding)?,
        max_line_length: bridge::size(given.max_line_length),
    };
    Ok(FileOptions { gzip: given.has_gzip.then_some(given.gzip), from_end: given.from_end, lines })
}

unsafe fn required(path: *const c_char) -> Result<std::path::PathBuf, Error> {
    bridge::path(path).ok_or_else(|| wrong_argument("path must not be NULL"))
}

fn count(size: u64) -> Value {
    Value::scalar(CF_INT, size as i64)
}

/// The bytes of a file, in chunks of up to 64 KiB. Each subscription opens it anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_read(path: *const c_char, options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_files_read", bridge::bytes, || Ok(Files::read_with(required(path)?, read_options(options)?)))
}

/// The lines of a file as UTF-8, without their ends. Bytes that are no text fail it with the number of their line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_lines(path: *const c_char, options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_files_lines", Value::text, || Ok(Files::lines_with(required(path)?, read_options(options)?)))
}

/// The lines of a file and those that are added to it, for ever. It goes on when the file is replaced or emptied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_follow(path: *const c_char, options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_files_follow", Value::text, || Ok(Files::follow_with(required(path)?, read_options(options)?)))
}

/// The bytes of standard input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_stdin(options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_files_stdin", bridge::bytes, || Ok(Files::read_with(None, read_options(options)?)))
}

/// The lines of standard input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_stdin_lines(options: *const cf_io_options) -> *mut cf_flux {
    offer("cf_files_stdin_lines", Value::text, || Ok(Files::lines_with(None, read_options(options)?)))
}

/// Replaces a file with the elements once they have all come, and gives their size in bytes. After an error or a
/// cancel, the old file is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_write(
    path: *const c_char,
    elements: *mut cf_flux,
    options: *const cf_io_options,
) -> *mut cf_mono {
    let elements = Given::adopt("elements", elements);
    offer("cf_files_write", count, || {
        Ok(Files::write_with(required(path)?, elements?, read_options(options)?))
    })
}

/// Like `cf_files_write`, with a newline after each element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_files_write_lines(
    path: *const c_char,
    lines: *mut cf_flux,
    options: *const cf_io_options,
) -> *mut cf_mono {
    let lines = Given::adopt("lines", lines);
    offer("cf_files_write_lines", count, || {
        Ok(Files::write_lines_with(required(path)?, lines?, read_options(options)?))
    })
}
