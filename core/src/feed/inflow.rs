//! One call of `publish`: its values, and how many it may request.

use std::collections::VecDeque;
use std::sync::Arc;

use tokio::sync::Notify;

use super::desk::Desk;
use super::outbox::{Sender, Ticket};
use crate::Error;
use crate::io::place::race;
use crate::monitor::Board;
use crate::sync::Mutex;

/// The most values that are on order.
const WIDEST: u64 = 1024;
/// Nothing is requested while this many bytes wait to be stored.
const BACKLOG: usize = 4 << 20;

#[derive(Default)]
struct State {
    /// How many values have come, and how many more have been requested.
    count: u64,
    owed: u64,
    /// `run` is woken when this many are still owed.
    low_tide: u64,
    /// The size of the largest of the recent values.
    largest: usize,
    last: Option<Ticket>,
    /// The earlier entries that are not known to be stored, each with the count after its last value.
    earlier: VecDeque<(Ticket, u64)>,
    end: Option<Result<(), Error>>,
}

/// The publisher's end.
pub struct Inflow {
    desk: Arc<Desk>,
    state: Mutex<State>,
    changed: Notify,
}

impl Inflow {
    /// How many values the publisher is to be asked for at its start.
    pub const FIRST_ORDER: u64 = 1;

    pub fn new(desk: Arc<Desk>) -> Arc<Self> {
        let state = Mutex::new(State { owed: Self::FIRST_ORDER, ..State::default() });
        Arc::new(Self { desk, state, changed: Notify::new() })
    }

    /// Takes the next value. One that is refused ends it, and no later one is stored.
    pub fn push(&self, value: Result<&[u8], Error>) {
        let admitted = value.and_then(|value| self.desk.admit(value).map(|()| value));
        if let Err(error) = admitted.and_then(|value| self.add(value)) {
            self.end(Err(error));
        }
    }

    fn add(&self, value: &[u8]) -> Result<(), Error> {
        let mut state = self.state.lock();
        if state.end.is_some() {
            return Ok(());
        }
        self.desk.change_outbox(|outbox| {
            state.last.as_ref().and_then(Ticket::failure).map_or(Ok(()), Err)?;
            let State { last, earlier, count, .. } = &mut *state;
            match (outbox.push(value, Sender::Publish)?, last) {
                ((receipt, index), Some(last)) if Arc::ptr_eq(receipt, &last.receipt) => last.index = index,
                ((receipt, index), last) => {
                    let before = last.replace(Ticket { receipt: receipt.clone(), index });
                    earlier.extend(before.map(|ticket| (ticket, *count)));
                }
            }
            Ok(())
        })?;
        (state.count, state.owed) = (state.count + 1, state.owed.saturating_sub(1));
        state.largest = value.len().max(state.largest - state.largest / 256);
        if state.owed == state.low_tide {
            self.changed.notify_one();
        }
        Ok(())
    }

    pub fn end(&self, end: Result<(), Error>) {
        self.state.lock().end.get_or_insert(end);
        self.changed.notify_one();
    }

    /// How many more to request now, or nothing once the publisher has ended. `faults` is their number at the start.
    fn order(&self, faults: u64) -> Result<Option<u64>, Error> {
        let mut state = self.state.lock();
        if state.end.is_some() {
            return Ok(None);
        }
        let outbox = self.desk.outbox.lock();
        state.last.as_ref().and_then(Ticket::failure).map_or(outbox.check_open(), Err)?;
        if let Some((_, error)) = outbox.fault.as_ref().filter(|fault| fault.0 > faults) {
            return Err(error.clone());
        }
        let fitting = (BACKLOG / state.largest.max(1)) as u64;
        let window = if outbox.bytes < BACKLOG { WIDEST.min(fitting).min(2 * state.count) } else { 0 };
        let allowed = outbox.allowance.unwrap_or(0).saturating_sub(outbox.count);
        let more = window.min(allowed).saturating_sub(state.owed);
        state.owed += more;
        state.low_tide = state.owed / 2;
        Ok(Some(more))
    }

    /// How many values are stored, if it is known of more than before.
    fn stored(&self) -> Option<u64> {
        let State { last, earlier, count, .. } = &mut *self.state.lock();
        let known = std::iter::from_fn(|| earlier.pop_front_if(|(ticket, _)| ticket.is_stored())).last();
        let has_all = earlier.is_empty() && last.as_ref().is_some_and(Ticket::is_stored);
        if has_all { Some(*count) } else { known.map(|(_, count)| count) }
    }

    /// Has values requested until the publisher ends, and gives their number when the subscriptions have the last.
    /// If they are those of a `sink`, which is a run of a graph and its node, that hears how many are stored.
    pub async fn run(
        self: Arc<Self>,
        request: impl Fn(u64),
        sink: Option<(i64, usize)>,
    ) -> Result<u64, Error> {
        let (desk, sink) = (&self.desk, sink.and_then(|(run, node)| Some((Board::find(run)?, node))));
        let report = || {
            if let (Some(count), Some((board, node))) = (self.stored(), &sink) {
                board.report_stored(*node, count);
            }
        };
        let faults = desk.change_outbox(|outbox| {
            outbox.inflows += 1;
            Ok(outbox.faults())
        })?;
        let _running = scopeguard::guard((), |()| desk.outbox.lock().inflows -= 1);
        desk.wake();
        loop {
            let changed = race(self.changed.notified(), desk.progressed.notified());
            report();
            match self.order(faults)? {
                Some(0) => {}
                Some(more) => request(more),
                None => break,
            }
            changed.await;
        }
        let (count, last, end) = {
            let state = self.state.lock();
            (state.count, state.last.clone(), state.end.clone())
        };
        let offset = if let Some(last) = last { Some(last.stored().await?) } else { None };
        report();
        end.transpose()?;
        if let Some(offset) = offset {
            desk.cleared(offset).await?;
        }
        Ok(count)
    }
}
