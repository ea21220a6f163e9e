//! What the mailbox and the door are made of. Their loom models put loom's types in this module's place.

pub(super) use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

pub(super) use crate::sync::Mutex;
pub(super) use crossbeam_utils::atomic::AtomicCell;
