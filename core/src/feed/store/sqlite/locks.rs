//! Has SQLite lock our files by open file description.
//!
//! POSIX locks belong to the process, which loses them all when it closes any descriptor of the file. So another copy of
//! SQLite that opened and closed a store would take itself for the last user and delete the log, with our commits in it.

#![expect(unsafe_code, reason = "this stands in for a system call")]

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::Once;

thread_local! {
    /// A program's other databases keep POSIX locks, since SQLite shares those among its connections to one file.
    static IS_OURS: Cell<bool> = const { Cell::new(false) };
}

/// On Linux the first arguments of a variadic function are passed like those of any other.
unsafe extern "C" fn fcntl(descriptor: c_int, command: c_int, argument: *mut c_void) -> c_int {
    let own = match command {
        libc::F_GETLK => libc::F_OFD_GETLK,
        libc::F_SETLK => libc::F_OFD_SETLK,
        libc::F_SETLKW => libc::F_OFD_SETLKW,
        _ => command,
    };
    // SAFETY: the arguments are SQLite's own, and with those commands the last is a `flock` that it lets us write to.
    unsafe {
        if own == command || !IS_OURS.get() {
            return libc::fcntl(descriptor, command, argument);
        }
        (*argument.cast::<libc::flock>()).l_pid = 0;
        libc::fcntl(descriptor, own, argument)
    }
}

pub fn with_own_locks<R>(work: impl FnOnce() -> R) -> R {
    static INSTALLED: Once = Once::new();
    // SAFETY: the VFS is built in, and SQLite calls what it is given here with the arguments of `fcntl`.
    INSTALLED.call_once(|| unsafe {
        let vfs = rusqlite::ffi::sqlite3_vfs_find(c"unix".as_ptr());
        let replace = (*vfs).xSetSystemCall.expect("the VFS for Unix has this method");
        let function =
            std::mem::transmute::<unsafe extern "C" fn(_, _, _) -> _, unsafe extern "C" fn()>(fcntl);
        replace(vfs, c"fcntl".as_ptr(), Some(function));
    });
    let _restore = scopeguard::guard(IS_OURS.replace(true), |outer| IS_OURS.set(outer));
    work()
}
