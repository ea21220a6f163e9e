use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::engine::{Context, Control, MailKind, Operand, Slot};

/// Where a reader stands with its hub.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Answer {
    /// It has joined or stalled, and will soon say whether it has demand.
    #[default]
    Awaited,
    /// It has none.
    Full,
    /// It has some, and is about to be served.
    Ready,
    /// The fanout sends it each element.
    Live,
}

struct Reader {
    inlet: Slot,
    answer: Answer,
    /// How many of the hub's elements it has had or skipped, unless it is live.
    position: u64,
    /// It keeps the hub connected.
    holds: bool,
    /// Where its stream ends, and the letter that it gets there, if any.
    end: Option<(u64, Option<(MailKind, Operand)>)>,
}

/// A hub's readers, by id.
#[derive(Default)]
pub struct Readers {
    all: BTreeMap<i64, Reader>,
    /// How many have each answer, of those whose stream goes on.
    counts: [u64; 4],
    holders: u64,
    /// The position and the id of each that is not live.
    behind: BTreeSet<(u64, i64)>,
    /// Those that may have to be served, or sent their end.
    due: VecDeque<i64>,
}

impl Readers {
    /// How many there are whose stream goes on.
    pub fn len(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn count(&self, answer: Answer) -> u64 {
        self.counts[answer as usize]
    }

    pub fn holders(&self) -> u64 {
        self.holders
    }

    /// Whether any has yet to catch up with the end of its stream.
    pub fn any_ending(&self) -> bool {
        self.all.len() as u64 > self.len()
    }

    /// The position of the one that is furthest behind, if any is not live.
    pub fn slowest(&self) -> Option<u64> {
        self.behind.first().map(|(position, _)| *position)
    }

    fn add(&mut self, id: i64, reader: Reader) {
        if reader.end.is_none() {
            self.counts[reader.answer as usize] += 1;
            self.holders += u64::from(reader.holds);
        }
        self.behind.extend((reader.answer != Answer::Live).then_some((reader.position, id)));
        self.all.insert(id, reader);
    }

    fn remove(&mut self, id: i64) -> Option<Reader> {
        let reader = self.all.remove(&id)?;
        if reader.end.is_none() {
            self.counts[reader.answer as usize] -= 1;
            self.holders -= u64::from(reader.holds);
        }
        self.behind.remove(&(reader.position, id));
        Some(reader)
    }

    fn change(&mut self, id: i64, change: impl FnOnce(&mut Reader)) {
        if let Some(mut reader) = self.remove(id) {
            change(&mut reader);
            self.add(id, reader);
        }
    }

    pub fn join(&mut self, id: i64, inlet: Slot, position: u64, holds: bool) {
        self.add(id, Reader { inlet, answer: Answer::Awaited, position, holds, end: None });
    }

    pub fn answer(&mut self, id: i64, answer: Answer) {
        self.change(id, |reader| reader.answer = answer);
        self.due.extend((answer == Answer::Ready).then_some(id));
    }

    /// A reader stalled with `left` elements still to get. Its answer may have come first.
    pub fn stalled(&mut self, id: i64, left: u64, seen: u64) {
        self.change(id, |reader| {
            reader.position = reader.end.map_or(seen, |(end, _)| end) - left;
            if reader.answer == Answer::Live {
                reader.answer = Answer::Awaited;
            }
        });
    }

    /// Returns whether it was there, and its stream had not ended.
    pub fn leave(&mut self, cx: &mut Context, id: i64) -> bool {
        let Some(reader) = self.remove(id) else { return false };
        cx.control(Control::Detach, [id, 0, 0], Operand::Absent);
        cx.release(reader.inlet);
        reader.end.is_none()
    }

    /// Ends the stream of one reader, or of all, at `position`.
    pub fn end(&mut self, only: Option<i64>, position: u64, letter: Option<(MailKind, Operand)>) {
        let chosen = self.all.range(only.map_or(i64::MIN..=i64::MAX, |id| id..=id));
        for id in chosen.filter_map(|(id, reader)| reader.end.is_none().then_some(*id)).collect::<Vec<_>>() {
            self.change(id, |reader| reader.end = Some((position, letter)));
            self.due.push_back(id);
        }
    }

    /// Serves or dismisses the next reader that is due, and returns whether there was one. The fanout keeps
    /// the elements from `first` up to `seen`; without `first`, a reader skips what it was not there for.
    ///
    /// A `single` value waits for its end, and its readers run once the hub rests. So their callbacks hold up no
    /// later reader, and may be one.
    pub fn serve_next(&mut self, cx: &mut Context, first: Option<u64>, seen: u64, single: bool) -> bool {
        while let Some(id) = self.due.pop_front() {
            let Some(&Reader { inlet, answer, position, end, .. }) = self.all.get(&id) else { continue };
            let skips = first.is_none() || answer == Answer::Live;
            let backlog = if skips { 0 } else { end.map_or(seen, |(end, _)| end) - position };
            match end {
                Some((_, letter)) if backlog == 0 => {
                    letter.into_iter().for_each(|(kind, value)| cx.post(Operand::Slot(inlet), kind, value));
                    self.leave(cx, id);
                }
                _ if answer == Answer::Ready && (end.is_some() || !single) => {
                    self.answer(id, Answer::Live);
                    self.due.extend(end.map(|_| id));
                    let offset = first.map_or(0, |first| position - first);
                    let control = if single { Control::Deposit } else { Control::Serve };
                    cx.control(control, [id, offset as i64, backlog as i64], Operand::Slot(inlet));
                }
                _ => continue,
            }
            return true;
        }
        false
    }
}
