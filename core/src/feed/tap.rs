//! A running subscription. The clerk lends it values, and its subscriber says when it takes and acknowledges them.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Poll, Waker};
use std::time::{Duration, Instant};

use futures_util::StreamExt;

use super::buffer::Buffer;
use super::desk::Desk;
use super::entry::Entry;
use super::record::Record;
use crate::Error;
use crate::io::{Items, Undecodable};
use crate::kernel::this_thread;
use crate::monitor::Board;
use crate::sync::{Condvar, Mutex, MutexGuard};

/// When values count as acknowledged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Acks {
    /// As they are taken.
    OnTake,
    /// At [`Tap::done`], which follows each callback.
    OnDone,
    /// One by one, at [`Tap::ack`].
    Manual,
}

/// What was last stored of a subscription.
pub struct Saved {
    /// Absent if there is no record.
    pub revision: Option<u64>,
    pub progress: [u64; 3],
    pub taken: u64,
    pub is_online: bool,
    pub time: Instant,
}

pub struct State {
    pub buffer: Buffer,
    pub saved: Saved,
    /// Whether it has been read from a store before.
    pub has_resumed: bool,
    /// What has been read from the log and not lent yet.
    pub ahead: VecDeque<Entry>,
    /// How many values have been lent, and the offset after the last.
    pub lent: u64,
    pub lent_to: u64,
    /// For each loan that has not all been taken: `lent` after it, and its bytes.
    pub loans: VecDeque<(u64, usize)>,
    pub ready: Vec<Entry>,
    /// What follows the values that have been lent.
    pub end: Option<Result<(), Error>>,
    pub waker: Option<Waker>,
    /// The clerk is woken when this many have been taken, or, if it is `is_watched`, at any progress.
    pub alarm: u64,
    pub is_watched: bool,
    /// Whether it is to go offline, and whether it may still take what it has been lent.
    pub is_leaving: bool,
    is_stopped: bool,
    /// Whether the clerk has it, and whether its record has gone to another.
    pub is_listed: bool,
    pub is_ousted: bool,
    last: u64,
    /// The thread that is in a callback, or 0.
    runner: usize,
}

impl State {
    /// Whether another thread is in its callback.
    fn runs_elsewhere(&self) -> bool {
        ![0, this_thread()].contains(&self.runner) && self.buffer.awaits_ack()
    }

    /// Ends the subscriber's stream after what it has been lent.
    pub fn finish(&mut self, end: Result<(), Error>) {
        self.end.get_or_insert(end);
        self.waker.take().into_iter().for_each(Waker::wake);
    }

    /// Ends it at once, and takes it offline.
    pub fn stop(&mut self, end: Result<(), Error>) {
        (self.is_leaving, self.is_stopped) = (true, end.is_ok());
        (self.ready, self.ahead) = Default::default();
        // One that has had every value still hears how the feed has ended.
        self.end.take_if(|_| self.buffer.taken < self.lent);
        self.finish(end);
    }
}

/// What a [`Tap`] and the clerk share.
pub struct Slot {
    pub state: Mutex<State>,
    acks: Acks,
    returned: Condvar,
}

impl Slot {
    /// For a record that has just been stored, when the log had come to the offset `next`.
    pub fn new(record: Record, revision: u64, next: u64, has_resumed: bool, acks: Acks) -> Arc<Self> {
        let (lent_to, buffer) = (record.cursor, Buffer::new(record, next));
        let saved = Saved {
            revision: Some(revision),
            progress: buffer.progress(),
            taken: 0,
            is_online: true,
            time: Instant::now(),
        };
        let (ahead, loans, ready) = Default::default();
        let state = State {
            buffer,
            saved,
            has_resumed,
            ahead,
            lent: 0,
            lent_to,
            loans,
            ready,
            end: None,
            waker: None,
            alarm: 0,
            is_watched: false,
            is_leaving: false,
            is_stopped: false,
            is_listed: true,
            is_ousted: false,
            last: lent_to,
            runner: 0,
        };
        Arc::new(Self { state: Mutex::new(state), acks, returned: Condvar::new() })
    }

    /// Waits until then for a callback that another thread is running, so that its value does not come again.
    pub fn await_callback(&self, until: Instant) {
        self.returned.wait_while(&mut self.state.lock(), State::runs_elsewhere, until);
    }

    /// Waits until then for a subscription to take the values before `next`, as long as it keeps taking them. That is
    /// for one without a name, which would not get them later. It is taken to have last `moved` at that time.
    pub fn drain(&self, next: u64, mut moved: Instant, until: Instant) {
        let mut before = 0;
        while Instant::now() < until {
            let state = self.state.lock();
            if state.is_leaving || state.buffer.claimed().name.is_some() || state.buffer.progress()[0] >= next
            {
                return;
            }
            if std::mem::replace(&mut before, state.buffer.taken) != before || state.runs_elsewhere() {
                moved = Instant::now();
            } else if moved.elapsed() >= STANDSTILL {
                return;
            }
            drop(state);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn is_in_callback(&self) -> bool {
        let state = self.state.lock();
        state.runner != 0 && state.buffer.awaits_ack()
    }
}

/// How long `close` and a new consumer of the name wait for a callback.
pub const CALLBACK_GRACE: Duration = Duration::from_secs(2);

/// After this long without taking a value, a subscriber is not waited for.
const STANDSTILL: Duration = Duration::from_millis(200);

/// The subscriber's end. Dropping it takes the subscription offline.
pub struct Tap {
    pub(super) desk: Arc<Desk>,
    pub(super) slot: Arc<Slot>,
}

impl Tap {
    /// All the values that have come since the last item, each time.
    pub(crate) fn batches(&self) -> Items<Vec<Entry>> {
        let next = |slot: Arc<Slot>| async move {
            let item = poll_fn(|cx| {
                let mut state = slot.state.lock();
                match &state.end {
                    _ if !state.ready.is_empty() => {
                        return Poll::Ready(Ok(Some(std::mem::take(&mut state.ready))));
                    }
                    Some(end) => return Poll::Ready(end.clone().map(|()| None)),
                    None => state.waker = Some(cx.waker().clone()),
                }
                Poll::Pending
            });
            Ok(item.await?.map(|batch| (batch, slot)))
        };
        futures_util::stream::try_unfold(self.slot.clone(), next).boxed()
    }

    #[inline]
    fn change<R: Default>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        if self.desk.check_process().is_err() {
            return R::default();
        }
        let mut state = self.slot.state.lock();
        let result = change(&mut state);
        if state.is_watched || state.buffer.taken >= state.alarm {
            self.rouse(state);
        }
        result
    }

    #[cold]
    fn rouse(&self, mut state: MutexGuard<State>) {
        (state.is_watched, state.alarm) = (false, u64::MAX);
        let is_back = !state.is_ousted && !std::mem::replace(&mut state.is_listed, true);
        drop(state);
        if is_back {
            self.desk.returned.lock().push(self.slot.clone());
        }
        self.desk.wake();
    }

    /// Says that the next value goes to the subscriber, and gives its offset. It must not go if there is none.
    #[inline]
    pub fn take(&self) -> Option<u64> {
        let acks = self.slot.acks;
        self.change(|state| {
            let offset = if state.is_stopped { None } else { state.buffer.take(acks != Acks::OnTake) };
            state.last = offset.unwrap_or(state.last);
            if acks == Acks::OnDone {
                state.runner = this_thread();
            }
            offset
        })
    }

    /// The offset of the value that was taken last.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.change(|state| state.last)
    }

    /// Acknowledges all that has been taken.
    #[inline]
    pub fn done(&self) {
        let is_leaving = self.change(|state| {
            state.buffer.ack_all();
            state.is_leaving
        });
        if is_leaving {
            self.slot.returned.notify_all();
        }
    }

    /// Acknowledges one value. That works after the subscription has ended too, until its name has another consumer.
    pub fn ack(&self, offset: u64) {
        self.change(|state| state.buffer.ack(offset));
    }

    /// Has a source of a running graph acknowledge its values, in order, once they are safe.
    pub fn feed_graph(self: Arc<Self>, run: i64, node: usize) {
        let acknowledge = move |count| self.change(|state| state.buffer.ack_oldest(count));
        if let Some(board) = Board::find(run) {
            board.attach_feed(node, acknowledge);
        }
    }

    /// Takes the subscription offline, although a callback may be running.
    pub fn stop(&self) {
        self.change(|state| {
            state.is_watched |= !state.is_leaving;
            state.stop(Ok(()));
        });
    }

    /// The same, once the last callback has ended.
    pub fn release(&self) {
        self.change(|state| state.runner = 0);
        self.stop();
        self.slot.returned.notify_all();
    }

    /// The error for a value that the subscriber's codec cannot read.
    pub fn undecodable(&self, offset: u64, cause: impl std::fmt::Display) -> Error {
        let (name, next) = (&self.desk.name, offset + 1);
        Undecodable(format!(
            "cannot decode the value at offset {offset} of the feed {name}: {cause}. To go on after it, seek to {next}"
        ))
        .into()
    }
}

impl Drop for Tap {
    fn drop(&mut self) {
        self.release();
    }
}
