use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Answer, Ending};
use crate::engine::{Context, Control, Input, Keep, Letter, MailKind, Operand, SUBSCRIBER, Slot};

/// Takes the router's address, a group's id and its key, and returns the group as a stream.
const MAKE: u8 = 1;

#[derive(Clone, Copy, Default)]
struct Group {
    /// How many elements the link has parked for it.
    parked: u64,
    /// The id and the inlet of its [reader](super::super::reader::Reader).
    reader: Option<(i64, Slot)>,
    answer: Answer,
    /// How many groups were emitted before it, once it has been.
    serial: Option<u64>,
    /// The end that follows its elements.
    ending: Ending,
}

/// The groups or windows of a router, which is a stage that has an island to itself and never ends: a group may be
/// read after the stream of groups is over.
#[derive(Default)]
pub struct Groups {
    /// A group has a key, and ends as soon as its reader has had everything and wants more.
    pub keyed: bool,
    pub ends_when_idle: bool,
    all: BTreeMap<i64, Group>,
    by_reader: BTreeMap<i64, i64>,
    /// Those that wait to be emitted, and those that may have to be served or sent their end.
    offered: VecDeque<i64>,
    due: VecDeque<i64>,
    emitted: u64,
    /// The one whose stream is being made.
    making: Option<i64>,
    /// Those that have no reader, and the latest to get one.
    unclaimed: BTreeSet<i64>,
    latest_claimed: Option<i64>,
    parked: u64,
    /// How many that are open have not been emitted, have no reader, have one that is not live, and have a live one.
    open: [u64; 4],
    ending: Ending,
    /// Downstream has been given its end, or has cancelled.
    dismissed: bool,
}

/// How things stand.
impl Groups {
    pub fn parked(&self) -> u64 {
        self.parked
    }

    /// Whether an open group has been emitted and has no reader.
    pub fn any_awaiting_reader(&self) -> bool {
        self.open[1] > 0
    }

    /// Whether an open group has a reader that has no demand.
    pub fn any_stalled(&self) -> bool {
        self.open[2] > 0
    }

    /// Whether an open group has a reader that has demand.
    pub fn any_live(&self) -> bool {
        self.open[3] > 0
    }

    pub fn any_unclaimed(&self) -> bool {
        !self.unclaimed.is_empty()
    }

    /// Whether the oldest that has no reader was passed over, or none has ever had one.
    pub fn any_passed_over(&self) -> bool {
        self.unclaimed.first().is_some_and(|oldest| self.latest_claimed.is_none_or(|latest| *oldest < latest))
    }

    pub fn is_waiting_to_emit(&self) -> bool {
        !self.offered.is_empty() || self.making.is_some()
    }

    /// Whether the stream of groups goes on.
    pub fn wants_more(&self) -> bool {
        !self.dismissed && !self.has_ended()
    }

    /// Whether upstream has ended, or has been cancelled.
    pub fn has_ended(&self) -> bool {
        self.ending.has_come()
    }
}

/// Changes.
impl Groups {
    fn tally(&mut self, id: i64, group: &Group, change: fn(u64, u64) -> u64) {
        let state = match (group.serial, group.reader, group.answer) {
            (None, ..) => 0,
            (_, None, _) => 1,
            (.., answer) => 2 + usize::from(answer == Answer::Live),
        };
        self.open[state] = change(self.open[state], u64::from(!group.ending.has_come()));
        self.parked = change(self.parked, group.parked);
        if group.reader.is_some() {
            self.unclaimed.remove(&id);
        }
    }

    fn change(&mut self, id: i64, change: impl FnOnce(&mut Group)) {
        let Some(group) = self.all.get_mut(&id) else { return };
        let before = *group;
        change(group);
        let after = *group;
        self.tally(id, &before, u64::wrapping_sub);
        self.tally(id, &after, u64::wrapping_add);
    }

    /// Notes one that the link has.
    pub fn add(&mut self, id: i64) {
        // The link's letter may come after upstream's end.
        self.all.insert(id, Group { ending: self.ending, ..Group::default() });
        self.unclaimed.insert(id);
        self.open[0] += u64::from(!self.has_ended());
    }

    /// Has it emitted when there is demand.
    pub fn offer(&mut self, cx: &mut Context, id: i64) {
        if self.dismissed { self.remove(cx, id) } else { self.offered.push_back(id) }
    }

    /// Gives it no more elements, and has it complete after those that are parked.
    pub fn close(&mut self, cx: &mut Context, id: i64) {
        if self.all.contains_key(&id) {
            cx.control(Control::Seal, [id, 0, 0], Operand::Absent);
            self.change(id, |group| group.ending.note(cx, None));
            self.due.push_back(id);
        }
    }

    pub fn remove(&mut self, cx: &mut Context, id: i64) {
        let Some(group) = self.all.remove(&id) else { return };
        self.tally(id, &group, u64::wrapping_sub);
        self.unclaimed.remove(&id);
        cx.shed(id, 0);
        cx.control(Control::Detach, [id, 0, 0], Operand::Absent);
        if let Some((reader, inlet)) = group.reader {
            self.by_reader.remove(&reader);
            cx.release(inlet);
        }
    }

    /// Cancels the inputs, and ends the open groups and then the stream of them.
    pub fn end(&mut self, cx: &mut Context, error: Option<Slot>) {
        let is_first = !self.has_ended();
        self.ending.note(cx, error);
        if is_first {
            [Input::Main, Input::Side].into_iter().for_each(|input| cx.cancel(input));
            cx.cancel_timer();
            for (id, group) in self.all.iter_mut().filter(|(_, group)| !group.ending.has_come()) {
                group.ending = self.ending;
                self.due.push_back(*id);
            }
            self.open = [0; 4];
        }
        cx.wake();
    }

    pub fn on_mail(
        &mut self,
        cx: &mut Context,
        Letter { kind, value, numbers: [first, second], .. }: Letter,
    ) {
        let of_reader = self.by_reader.get(&first).copied();
        match (kind, value, of_reader) {
            (MailKind::Park, ..) => self.change(first, |group| group.parked += 1),
            (MailKind::Stall, ..) => {
                // The reader's answer may have come first.
                self.change(first, |group| {
                    group.parked += second.unsigned_abs();
                    group.answer = if group.answer == Answer::Live { Answer::Awaited } else { group.answer };
                });
            }
            (MailKind::Join, Some(inlet), _) if self.unclaimed.contains(&second) => {
                self.change(second, |group| group.reader = Some((first, inlet)));
                self.by_reader.insert(first, second);
                self.latest_claimed = self.latest_claimed.max(Some(second));
                self.due.push_back(second);
            }
            (MailKind::Join, Some(inlet), _) => {
                cx.post(Operand::Slot(inlet), MailKind::Taken, Operand::Absent);
                cx.release(inlet);
            }
            (MailKind::Ready | MailKind::Full, _, Some(id)) => {
                self.change(id, |group| {
                    group.answer = if kind == MailKind::Ready { Answer::Ready } else { Answer::Full }
                });
                self.due.push_back(id);
            }
            (MailKind::Leave, _, Some(id)) => self.remove(cx, id),
            (MailKind::Disconnect, ..) => {
                self.dismissed = true;
                self.offered.clear();
                let is_lost =
                    |id: &&i64| self.all[id].serial.is_none_or(|serial| serial >= first.unsigned_abs());
                let lost: Vec<_> = self.unclaimed.iter().filter(is_lost).copied().collect();
                lost.into_iter().for_each(|id| self.remove(cx, id));
            }
            _ => {}
        }
        cx.wake();
    }
}

/// Serving and emitting.
impl Groups {
    /// Does the next thing that is due, and returns whether there was one or one is under way.
    pub fn work(&mut self, cx: &mut Context) -> bool {
        if self.making.is_some() || self.serve_next(cx) {
            return true;
        }
        if let Some(id) = self.offered.pop_front_if(|_| cx.demand() > 0) {
            self.making = Some(id);
            if self.keyed {
                cx.control(Control::TakeOldest, [id, 0, 0], Operand::Absent)
            } else {
                self.make(cx, id, Operand::Null)
            }
        } else if self.has_ended() && self.offered.is_empty() && !std::mem::replace(&mut self.dismissed, true)
        {
            cx.end_downstream(self.ending.error());
        } else if self.dismissed && !self.has_ended() && self.open == [0; 4] {
            self.end(cx, None);
        } else {
            return self.has_ended();
        }
        true
    }

    fn serve_next(&mut self, cx: &mut Context) -> bool {
        while let Some(id) = self.due.pop_front() {
            let Some(&Group { parked, reader: Some((_, inlet)), answer, ending, .. }) = self.all.get(&id)
            else {
                continue;
            };
            if parked == 0 && ending.has_come() {
                let error = ending.error().map(|error| (MailKind::Error, Operand::Slot(error)));
                let (kind, value) = error.unwrap_or((MailKind::Complete, Operand::Absent));
                cx.post(Operand::Slot(inlet), kind, value);
                self.remove(cx, id);
            } else if answer == Answer::Ready {
                self.change(id, |group| (group.parked, group.answer) = (0, Answer::Live));
                self.due.push_front(id);
                cx.control(Control::Serve, [id, 0, 0], Operand::Slot(inlet));
            } else if answer == Answer::Live && self.ends_when_idle {
                self.close(cx, id);
            } else {
                continue;
            }
            cx.wake();
            return true;
        }
        false
    }

    fn make(&self, cx: &mut Context, id: i64, key: Operand) {
        cx.call(MAKE, &[Operand::Address(SUBSCRIBER), Operand::Number(id.unsigned_abs()), key], Keep::Value);
    }

    /// Takes a group's key, and then its stream.
    pub fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        let Some(id) = self.making else { return };
        if argument != MAKE {
            self.make(cx, id, Operand::Slot(value));
            return cx.release(value);
        }
        let serial = self.emitted;
        self.change(id, |group| group.serial = Some(serial));
        (self.making, self.emitted) = (None, serial + 1);
        cx.emit(Operand::Slot(value));
    }
}
