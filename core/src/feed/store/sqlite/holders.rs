//! Whether the consumer of a subscription is alive: it keeps a file locked, and the system frees that when it dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::forks;
use crate::feed::process::token;

const PREFIX: &str = "holder-";

pub struct Holder {
    pub name: String,
    path: PathBuf,
}

impl Holder {
    pub fn new(folder: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(folder)? {
            if let Some(other) = entry?.file_name().to_string_lossy().strip_prefix(PREFIX) {
                is_alive(folder, other)?;
            }
        }
        loop {
            let name = token();
            let holder = Self { path: folder.join(PREFIX.to_owned() + &name), name };
            forks::hold(&holder.name, || {
                File::create_new(&holder.path).and_then(|file| file.lock().map(|()| file))
            })?;
            // Another may have found it before it was locked.
            if holder.path.exists() {
                return Ok(holder);
            }
        }
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        if forks::let_go(&self.name) {
            _ = fs::remove_file(&self.path);
        }
    }
}

/// It removes the file of one that is not.
pub fn is_alive(folder: &Path, holder: &str) -> io::Result<bool> {
    if !holder.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(false);
    }
    let path = folder.join(PREFIX.to_owned() + holder);
    let file = match File::open(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
        opened => opened?,
    };
    match file.try_lock_shared() {
        Ok(()) => {
            _ = fs::remove_file(path);
            Ok(false)
        }
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
