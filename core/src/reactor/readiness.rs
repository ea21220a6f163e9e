//! What a loop knows of a socket that futures wait for.

use std::io;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use mio::event::{Event, Source};

use super::Loop;
use crate::sync::Mutex;

/// What a future may wait for.
#[derive(Clone, Copy)]
pub enum Need {
    /// Something to read or to accept.
    Read,
    /// Room to write.
    Write,
    /// A reset, or another failure.
    Failure,
    /// That, or the close of the peer's side, though what it has sent is unread.
    End,
}

#[derive(Default)]
pub(super) struct Readiness(Mutex<[Lane; 4]>);

#[derive(Default)]
struct Lane {
    /// The system reports changes. So it is ready unless a try has found nothing since the latest report.
    reports: u64,
    spent: u64,
    has_closed: bool,
    waker: Option<Waker>,
}

impl Readiness {
    pub fn note(&self, event: &Event) {
        let news = [
            (event.is_readable(), event.is_read_closed()),
            (event.is_writable(), event.is_write_closed()),
            (false, false),
            (false, event.is_read_closed()),
        ];
        let mut lanes = self.0.lock();
        let wakers: [_; 4] = std::array::from_fn(|index| {
            let (lane, (is_ready, has_closed)) = (&mut lanes[index], news[index]);
            lane.has_closed |= has_closed || event.is_error();
            lane.reports += u64::from(is_ready || lane.has_closed);
            lane.waker.take_if(|_| lane.reports > lane.spent)
        });
        drop(lanes);
        wakers.into_iter().flatten().for_each(Waker::wake);
    }
}

/// A socket's place on a loop. Any thread may use it.
pub struct Registration {
    event_loop: Loop,
    key: usize,
    readiness: Arc<Readiness>,
}

impl Registration {
    /// Has the loop watch a socket, until that is closed.
    pub fn new(event_loop: Loop, socket: &mut impl Source) -> io::Result<Self> {
        let readiness = Arc::new(Readiness::default());
        let key = event_loop.poller()?.enrol(socket, readiness.clone())?;
        Ok(Self { event_loop, key, readiness })
    }

    /// Gives the number of the report by which the socket is ready.
    pub fn poll(&self, need: Need, cx: &mut Context) -> Poll<u64> {
        let lane = &mut self.readiness.0.lock()[need as usize];
        if lane.reports > lane.spent {
            return Poll::Ready(lane.reports);
        }
        lane.waker.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
        Poll::Pending
    }

    /// Makes a system call once it will not block. `is_short` says of its result that the next one would.
    pub fn poll_call<T>(
        &self,
        need: Need,
        cx: &mut Context,
        mut call: impl FnMut() -> io::Result<T>,
        is_short: impl Fn(&T) -> bool,
    ) -> Poll<io::Result<T>> {
        loop {
            let report = ready!(self.poll(need, cx));
            let result = call();
            let would_block = result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
            if would_block || result.as_ref().is_ok_and(&is_short) {
                let lane = &mut self.readiness.0.lock()[need as usize];
                // The end of the input is reported once, and may be behind what was read.
                if would_block || !lane.has_closed {
                    lane.spent = report;
                }
            }
            if !would_block {
                return Poll::Ready(result);
            }
        }
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.event_loop.poller().iter().for_each(|poller| poller.dismiss(self.key));
    }
}
