//! A loop's pending timers.
//!
//! Timers of one duration are set in the order of their deadlines, and a program uses few durations. So nearly every
//! timer goes at the end of one of a few sorted lists, and is set, cancelled and fired in constant time.

use std::collections::BTreeSet;
use std::time::Duration;

use slab::Slab;

const LANES: usize = 6;
/// A queue that has grown past this gives its memory back when it is empty.
const KEPT_CAPACITY: usize = 1 << 12;

/// A pending timer. Timers fire in order of deadline, and then in the order in which they were set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timer {
    deadline: Duration,
    pub(super) serial: u64,
    key: usize,
}

impl Timer {
    /// When it is due.
    pub fn deadline(self) -> Duration {
        self.deadline
    }
}

struct Entry<T> {
    timer: Timer,
    /// Its lane, and its neighbours there.
    lane: Option<u8>,
    earlier: Option<usize>,
    later: Option<usize>,
    value: T,
}

pub(super) struct TimerQueue<T> {
    entries: Slab<Entry<T>>,
    /// The first and the last timer of each list.
    lanes: [Option<(Timer, Timer)>; LANES],
    /// Those that fit no list.
    others: BTreeSet<Timer>,
    /// How many timers have ever been set.
    pub serial: u64,
}

impl<T> Default for TimerQueue<T> {
    fn default() -> Self {
        Self { entries: Slab::new(), lanes: [None; LANES], others: BTreeSet::new(), serial: 0 }
    }
}

impl<T> TimerQueue<T> {
    pub fn insert(&mut self, deadline: Duration, value: T) -> Timer {
        self.serial += 1;
        let timer = Timer { deadline, serial: self.serial, key: self.entries.vacant_key() };
        // The closest fit leaves the other lists to shorter timers.
        let ends = self.lanes.iter().map(|lane| lane.map(|(_, last)| last.deadline)).enumerate();
        let lane =
            ends.filter(|(_, end)| *end <= Some(deadline)).max_by_key(|(_, end)| *end).map(|(lane, _)| lane);
        let mut earlier = None;
        match lane.map(|lane| &mut self.lanes[lane]) {
            Some(Some((_, last))) => earlier = Some(std::mem::replace(last, timer).key),
            Some(empty) => *empty = Some((timer, timer)),
            None => _ = self.others.insert(timer),
        }
        earlier.into_iter().for_each(|earlier| self.entries[earlier].later = Some(timer.key));
        self.entries.insert(Entry { timer, lane: lane.map(|lane| lane as u8), earlier, later: None, value });
        timer
    }

    /// Takes a timer out, unless that has been done.
    pub fn remove(&mut self, timer: Timer) -> Option<T> {
        self.entries.get(timer.key).filter(|entry| entry.timer.serial == timer.serial)?;
        let Entry { lane, earlier, later, value, .. } = self.entries.remove(timer.key);
        if let Some(lane) = lane {
            earlier.into_iter().for_each(|earlier| self.entries[earlier].later = later);
            later.into_iter().for_each(|later| self.entries[later].earlier = earlier);
            let lane = &mut self.lanes[usize::from(lane)];
            *lane = match (*lane, earlier, later) {
                (Some((_, last)), None, Some(later)) => Some((self.entries[later].timer, last)),
                (Some((first, _)), Some(earlier), None) => Some((first, self.entries[earlier].timer)),
                (_, None, None) => None,
                (ends, ..) => ends,
            };
        } else {
            self.others.remove(&timer);
        }
        if self.entries.is_empty() && self.entries.capacity() > KEPT_CAPACITY {
            self.entries = Slab::new();
        }
        Some(value)
    }

    /// The one that fires next.
    pub fn first(&self) -> Option<Timer> {
        self.lanes.iter().flatten().map(|(first, _)| first).chain(self.others.first()).min().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_sorted_set() {
        let (mut random, mut queue, mut model) =
            (fastrand::Rng::with_seed(1), TimerQueue::default(), BTreeSet::new());
        let mut ever = Vec::new();
        for now in 0..100_000 {
            let chosen = match random.u8(..5) {
                0 | 1 => {
                    let timer = queue.insert(Duration::from_millis(now / 8 + random.u64(..12).pow(2)), ());
                    ever.push(timer);
                    model.insert(timer);
                    None
                }
                2 => queue.first().filter(|_| now % 4096 > 2048),
                _ => random.choice(&ever[ever.len().saturating_sub(64)..]).copied(),
            };
            chosen
                .into_iter()
                .for_each(|timer| assert_eq!(queue.remove(timer).is_some(), model.remove(&timer)));
            assert_eq!(queue.first(), model.first().copied());
        }
    }
}
