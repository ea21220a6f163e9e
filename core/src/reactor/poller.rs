//! The system calls of a loop.

use std::io;
#[cfg(unix)]
use std::os::fd::{AsRawFd, RawFd};
use std::sync::Arc;
use std::time::Duration;

use hashbrown::HashMap;
use mio::{Events, Poll, Registry, Token, Waker};

use super::readiness::Readiness;
use crate::sync::Mutex;

/// The bits that say what a descriptor is ready for, or is watched for.
pub(super) const READABLE: u64 = 1;
pub(super) const WRITABLE: u64 = 2;

const WAKER: Token = Token(usize::MAX);
/// The keys from here on are those of sockets that futures wait for.
const FIRST_SOCKET: usize = usize::MAX / 2;

pub(super) struct Poller {
    /// Only the thread that drives the loop takes this lock.
    poll: Mutex<(Poll, Events)>,
    registry: Registry,
    waker: Waker,
    /// By keys that are never used twice, and how many of those there have been.
    sockets: Mutex<(HashMap<usize, Arc<Readiness>>, usize)>,
}

impl Poller {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let (registry, waker) = (poll.registry().try_clone()?, Waker::new(poll.registry(), WAKER)?);
        Ok(Self {
            poll: Mutex::new((poll, Events::with_capacity(256))),
            registry,
            waker,
            sockets: Mutex::default(),
        })
    }

    /// Has `readiness` told of each change in a socket, and returns a key to dismiss it by.
    pub fn enrol(
        &self,
        socket: &mut impl mio::event::Source,
        readiness: Arc<Readiness>,
    ) -> io::Result<usize> {
        let (sockets, count) = &mut *self.sockets.lock();
        *count += 1;
        let key = FIRST_SOCKET + *count;
        self.registry.register(socket, Token(key), mio::Interest::READABLE | mio::Interest::WRITABLE)?;
        sockets.insert(key, readiness);
        Ok(key)
    }

    pub fn dismiss(&self, key: usize) {
        // Its wakers may own other sockets, so they are not dropped under the lock.
        let _readiness = self.sockets.lock().0.remove(&key);
    }

    pub fn has_sockets(&self) -> bool {
        !self.sockets.lock().0.is_empty()
    }

    pub fn wake(&self) {
        self.waker.wake().expect("a waker that is open can be written to");
    }

    /// Waits, wakes the futures of sockets, and returns the key of each other descriptor that became ready, with what it is ready for.
    pub fn poll(&self, limit: Option<Duration>) -> io::Result<Vec<(u64, u64)>> {
        self.poll_with(limit, || {})
    }

    /// Like [`poll`](Self::poll), and calls `on_waking` before any future is woken.
    pub fn poll_with(
        &self,
        limit: Option<Duration>,
        on_waking: impl FnOnce(),
    ) -> io::Result<Vec<(u64, u64)>> {
        let (poll, events) = &mut *self.poll.lock();
        let polled = poll.poll(events, limit);
        on_waking();
        match polled {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(Vec::new()),
            polled => polled?,
        }
        for event in events.iter().filter(|event| event.token().0 >= FIRST_SOCKET) {
            let readiness = self.sockets.lock().0.get(&event.token().0).cloned();
            readiness.inspect(|readiness| readiness.note(event));
        }
        // A handler learns of an error or a hang-up from the read or the write that it then tries.
        let ready = events.iter().filter(|event| event.token().0 < FIRST_SOCKET).map(|event| {
            let readable = event.is_readable() || event.is_read_closed() || event.is_error();
            let writable = event.is_writable() || event.is_write_closed() || event.is_error();
            (event.token().0 as u64, u64::from(readable) * READABLE + u64::from(writable) * WRITABLE)
        });
        Ok(ready.collect())
    }
}

#[cfg(unix)]
impl Poller {
    pub fn fileno(&self) -> RawFd {
        self.registry.as_raw_fd()
    }

    /// Watches a descriptor. Doing so `again` reports it once more if it is still ready.
    pub fn watch(&self, descriptor: RawFd, key: u64, wanted: u64, again: bool) -> io::Result<()> {
        let interest = match wanted {
            READABLE => mio::Interest::READABLE,
            WRITABLE => mio::Interest::WRITABLE,
            _ => mio::Interest::READABLE | mio::Interest::WRITABLE,
        };
        let (source, token) = (&mut mio::unix::SourceFd(&descriptor), Token(key as usize));
        if again {
            self.registry.reregister(source, token, interest)
        } else {
            self.registry.register(source, token, interest)
        }
    }

    pub fn forget(&self, descriptor: RawFd) {
        // One that has been closed is forgotten already.
        _ = self.registry.deregister(&mut mio::unix::SourceFd(&descriptor));
    }
}
