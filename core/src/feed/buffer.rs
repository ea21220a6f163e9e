//! The offsets of one subscription: which it has buffered, dropped, taken and acknowledged. Its policy is here.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::record::Record;

/// How long a commit that overflows the buffer by itself may take to get through it, where nothing would wait otherwise.
/// Even the quickest subscriber has had no chance to make room for that.
const BURST: Duration = Duration::from_millis(50);

/// Offsets in order.
#[derive(Default)]
struct Runs(VecDeque<Range<u64>>);

impl Runs {
    #[inline]
    fn push(&mut self, run: Range<u64>) {
        match self.0.back_mut() {
            _ if run.is_empty() => {}
            Some(last) if last.end == run.start => last.end = run.end,
            _ => self.0.push_back(run),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u64> {
        let first = self.0.front_mut()?;
        let offset = first.next();
        if first.is_empty() {
            self.0.pop_front();
        }
        offset
    }

    /// The position of the first run that has `offset` or a later one.
    fn find(&self, offset: u64) -> usize {
        self.0.partition_point(|run| run.end <= offset)
    }

    fn remove(&mut self, offset: u64) {
        let at = self.find(offset);
        let Some(run) = self.0.get_mut(at).filter(|run| run.start <= offset) else { return };
        match (run.start..offset, offset + 1..run.end) {
            (before, after) if before.is_empty() && after.is_empty() => _ = self.0.remove(at),
            (before, after) if before.is_empty() => *run = after,
            (before, after) if after.is_empty() => *run = before,
            (before, after) => {
                *run = after;
                self.0.insert(at, before);
            }
        }
    }

    /// Takes out those that are in `range`, and gives their number.
    fn cut(&mut self, range: Range<u64>) -> u64 {
        let mut count = 0;
        for run in std::mem::take(&mut self.0) {
            count += run.end.min(range.end).saturating_sub(run.start.max(range.start));
            self.push(run.start..run.end.min(range.start));
            self.push(run.start.max(range.end)..run.end);
        }
        count
    }
}

pub struct Buffer {
    /// What it was claimed with, and its drops since.
    record: Record,
    waiting: Runs,
    /// How many are waiting, and how many have been taken.
    held: u64,
    pub taken: u64,
    unacknowledged: Runs,
    /// Each offset before this has been buffered or dropped.
    seen: u64,
    /// For the values that wait for room: up to which offset they are dropped at what time.
    arrivals: VecDeque<(u64, Instant)>,
}

impl Buffer {
    /// The values from the record's cursor to its room were there before it, so none of them is dropped.
    pub fn new(record: Record, next: u64) -> Self {
        let (mut waiting, seen) = (Runs::default(), next.max(record.cursor));
        waiting.push(record.cursor..seen);
        let (held, unacknowledged, arrivals) = (seen - record.cursor, Runs::default(), VecDeque::new());
        Self { record, waiting, held, taken: 0, unacknowledged, seen, arrivals }
    }

    pub fn claimed(&self) -> &Record {
        &self.record
    }

    fn free(&self) -> u64 {
        self.record.buffer_size.saturating_sub(self.held)
    }

    /// Buffers or drops what has come before the offset `next`. Gives the time at which a value has waited too long.
    pub fn decide(&mut self, next: u64, now: Instant) -> Option<Instant> {
        let known = self.arrivals.back().map_or(self.seen, |last| last.0.max(self.seen));
        let count = next.saturating_sub(self.seen).min(self.free());
        if count > 0 {
            self.waiting.push(self.seen..self.seen + count);
            (self.seen, self.held, self.record.streak) = (self.seen + count, self.held + count, 0);
        }
        let mut patience = self.record.policy.patience()?;
        if next > known.max(self.seen) {
            let is_large = next - known > (self.record.buffer_size / 2).max(1) && self.record.streak == 0;
            if patience.is_zero() && (is_large || known > self.seen) {
                patience = BURST;
            }
            self.arrivals.push_back((next, now.checked_add(patience)?));
        }
        while let Some(&(end, due)) = self.arrivals.front() {
            if end > self.seen && now < due {
                return Some(due);
            }
            let count = end.saturating_sub(self.seen);
            self.record.dropped += count;
            self.record.streak += count;
            self.seen += count;
            self.arrivals.pop_front();
        }
        None
    }

    /// The first run of buffered values from `offset` on.
    pub fn run_from(&self, offset: u64) -> Option<Range<u64>> {
        self.waiting.0.get(self.waiting.find(offset)).map(|run| run.start.max(offset)..run.end)
    }

    /// Forgets buffered values that have been trimmed.
    pub fn lose(&mut self, range: Range<u64>, are_drops: bool) {
        let count = self.waiting.cut(range);
        self.held -= count;
        self.record.dropped += if are_drops { count } else { 0 };
    }

    /// Gives the offset of the next value, which leaves the buffer.
    #[inline]
    pub fn take(&mut self, needs_ack: bool) -> Option<u64> {
        let offset = self.waiting.pop()?;
        (self.held, self.taken) = (self.held - 1, self.taken + 1);
        if needs_ack {
            self.unacknowledged.push(offset..offset + 1);
        }
        Some(offset)
    }

    pub fn ack(&mut self, offset: u64) {
        self.unacknowledged.remove(offset);
    }

    /// Acknowledges the oldest `count` of those that have been taken.
    pub fn ack_oldest(&mut self, count: u64) {
        (0..count).for_each(|_| _ = self.unacknowledged.pop());
    }

    #[inline]
    pub fn ack_all(&mut self) {
        self.unacknowledged.0.clear();
    }

    pub fn awaits_ack(&self) -> bool {
        !self.unacknowledged.0.is_empty()
    }

    pub fn seen(&self) -> u64 {
        self.seen
    }

    /// Its cursor, its room and its drops.
    pub fn progress(&self) -> [u64; 3] {
        let oldest = self.unacknowledged.0.front().or(self.waiting.0.front());
        [oldest.map_or(self.seen, |run| run.start), self.seen + self.free(), self.record.dropped]
    }

    pub fn record(&self) -> Record {
        let [cursor, room, _] = self.progress();
        Record { cursor, room, ..self.record.clone() }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::feed::Policy;

    const SECOND: Duration = Duration::from_secs(1);

    fn buffer(policy: Policy, backlog: u64) -> Buffer {
        Buffer::new(Record { policy, buffer_size: 2, ..Record::default() }, backlog)
    }

    fn drain(buffer: &mut Buffer) -> Vec<u64> {
        std::iter::from_fn(|| buffer.take(true)).collect()
    }

    #[test]
    fn reliable_drops_nothing_however_long_it_waits() {
        let (mut buffer, start) = (buffer(Policy::Reliable, 0), Instant::now());
        assert_eq!(buffer.decide(5, start), None);
        buffer.decide(5, start + 9999 * SECOND);
        assert_eq!(buffer.progress(), [0, 2, 0]);
        assert_eq!(drain(&mut buffer), [0, 1]);
        assert_eq!(buffer.progress(), [0, 4, 0]);
    }

    #[test]
    fn best_effort_drops_new_values_and_not_its_backlog() {
        let (mut buffer, now) = (buffer(Policy::BestEffort, 3), Instant::now());
        assert_eq!(buffer.decide(4, now), None);
        assert_eq!(drain(&mut buffer), [0, 1, 2]);
        assert_eq!(buffer.decide(5, now), None);
        assert_eq!(buffer.decide(11, now), Some(now + BURST));
        assert_eq!(drain(&mut buffer), [4, 5]);
        buffer.decide(11, now + BURST);
        assert_eq!(drain(&mut buffer), [6, 7]);
        buffer.ack_all();
        assert_eq!(buffer.progress(), [11, 13, 4]);
    }

    #[test]
    fn each_value_waits_for_the_timeout_from_when_it_came() {
        let (mut buffer, start) = (buffer(Policy::Timeout(10 * SECOND), 0), Instant::now());
        let at = |seconds| start + seconds * SECOND;
        assert_eq!(buffer.decide(4, at(0)), Some(at(10)));
        assert_eq!(buffer.decide(6, at(5)), Some(at(10)));
        buffer.take(false);
        assert_eq!(buffer.decide(6, at(9)), Some(at(10)));
        assert_eq!(buffer.decide(6, at(10)), Some(at(15)));
        assert_eq!(drain(&mut buffer), [1, 2]);
        assert_eq!(buffer.decide(6, at(14)), None);
        assert_eq!((drain(&mut buffer), buffer.record().dropped), (vec![4, 5], 1));
    }

    #[test]
    fn the_cursor_is_the_first_offset_without_an_ack_in_any_order() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..200 {
            let mut buffer = buffer(Policy::Reliable, 20);
            let mut left = drain(&mut buffer);
            random.shuffle(&mut left);
            while let Some(offset) = left.pop() {
                buffer.ack(offset);
                buffer.ack(offset);
                assert_eq!(buffer.progress()[0], left.iter().copied().min().unwrap_or(20));
            }
        }
    }
}
