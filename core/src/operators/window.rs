use std::collections::VecDeque;
use std::time::Duration;

use super::support::{Ending, Groups};
use super::{Arguments, BUFFER_LIMIT, PREFETCH};
use crate::engine::codes::Cut;
use crate::engine::{
    Context, Control, Gate, Input, Keep, Letter, MailKind, Mode, Operand, ProblemKind, Slot, Stage, UNBOUNDED,
};

/// The boundary, or a function that takes an address and returns the publisher that posts the openings there.
const SIDE: u8 = 2;

/// What opens and closes windows.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    /// One opens at every so many elements.
    Count(u64),
    Timeout(Duration),
    Predicate(Cut),
    Boundary,
    Mail,
}

/// The router of every kind of window. Its link hands each element to all that are open.
pub struct Window {
    rule: Rule,
    size: u64,
    groups: Groups,
    /// The id of each that is open, and how many elements came before it.
    open: VecDeque<(i64, u64)>,
    opened: i64,
    /// The newest is emitted only once it has an element.
    lazy: bool,
    /// The time is up, or the link holds an element that cuts.
    due: bool,
    ticks: u64,
    ending: Ending,
}

fn new(rule: Rule, size: u64) -> Window {
    let (groups, open, opened, lazy, due, ticks, ending) = Default::default();
    Window { rule, size, groups, open, opened, lazy, due, ticks, ending }
}

pub fn by_count(arguments: &Arguments) -> Window {
    new(Rule::Count(arguments.count_or(1, arguments.count(0))), arguments.count(0))
}

pub fn by_timeout(arguments: &Arguments) -> Window {
    new(Rule::Timeout(arguments.duration(1).unwrap_or_default()), arguments.count(0))
}

pub fn by_predicate(arguments: &Arguments) -> Window {
    new(Rule::Predicate(Cut::from_code(arguments.numbers[0])), UNBOUNDED)
}

pub fn by_boundary(_: &Arguments) -> Window {
    new(Rule::Boundary, UNBOUNDED)
}

pub fn by_mail(_: &Arguments) -> Window {
    new(Rule::Mail, UNBOUNDED)
}

impl Window {
    fn add(&mut self, cx: &mut Context, id: i64) {
        cx.control(Control::Open, [id, 0, 0], Operand::Absent);
        self.groups.add(id);
    }

    fn open_next(&mut self, cx: &mut Context, lazy: bool) {
        let id = self.opened;
        self.opened += 1;
        if !self.groups.wants_more() {
            return;
        }
        self.add(cx, id);
        self.open.push_back((id, cx.seen(Input::Main)));
        self.lazy = lazy;
        if !lazy {
            self.groups.offer(cx, id);
        }
        if let Rule::Timeout(timeout) = self.rule {
            let deadline = cx.now() + timeout;
            cx.set_timer(deadline);
        }
    }

    fn close_oldest(&mut self, cx: &mut Context) {
        self.due = false;
        self.open.pop_front().into_iter().for_each(|(id, _)| self.groups.close(cx, id));
    }

    fn cut(&mut self, cx: &mut Context, cut: Cut) {
        let place = |cx: &mut Context| {
            cx.control(Control::Place, [(cut != Cut::Instead).into(), 0, 0], Operand::Absent)
        };
        if cut != Cut::Before {
            place(cx);
        }
        self.close_oldest(cx);
        self.open_next(cx, cut != Cut::Before);
        if cut == Cut::Before {
            place(cx);
        }
    }

    /// How many more elements may come before a window opens or is full.
    fn until_change(&self, cx: &Context) -> u64 {
        let full = self.open.front().map_or(UNBOUNDED, |(_, start)| start.saturating_add(self.size));
        let opening = if let Rule::Count(skip) = self.rule {
            skip.saturating_mul(self.opened.unsigned_abs())
        } else {
            UNBOUNDED
        };
        full.min(opening) - cx.seen(Input::Main)
    }

    /// Opens or closes a window if it is time to, and returns whether it did.
    fn adjust(&mut self, cx: &mut Context) -> bool {
        let seen = cx.seen(Input::Main);
        if let Some(&(id, _)) = self.open.back().filter(|(_, start)| self.lazy && seen > *start) {
            self.lazy = false;
            self.groups.offer(cx, id);
        }
        // Boundaries that come while downstream is behind count as one, so that empty windows do not pile up.
        let is_behind = cx.demand() == 0 && self.groups.has_emitted();
        if self.ticks < cx.seen(Input::Side) && (is_behind || !self.due) {
            (self.due, self.ticks) = (true, self.ticks + 1);
            self.ticks = if is_behind { cx.seen(Input::Side) } else { self.ticks };
        }
        let is_full = self.open.front().is_some_and(|(_, start)| seen - start >= self.size);
        match self.rule {
            Rule::Count(_) if is_full => self.close_oldest(cx),
            Rule::Count(_) if self.until_change(cx) == 0 => self.open_next(cx, true),
            Rule::Predicate(cut) if self.due => self.cut(cx, cut),
            Rule::Timeout(_) | Rule::Boundary
                if is_full || (self.due && !self.groups.is_waiting_to_emit()) =>
            {
                self.close_oldest(cx);
                self.open_next(cx, false);
            }
            _ if self.ending.has_come() && (is_behind || !self.due || self.ending.error().is_some()) => {
                self.open
                    .back()
                    .filter(|_| self.lazy)
                    .into_iter()
                    .for_each(|(id, _)| self.groups.remove(cx, *id));
                self.groups.end(cx, self.ending.error());
            }
            _ => return false,
        }
        true
    }

    fn read(&self, cx: &mut Context) {
        let groups = &self.groups;
        let is_needed = groups.any_awaiting_reader() || (groups.wants_more() && cx.demand() > 0);
        if !groups.any_live() && (groups.any_stalled() || !is_needed) {
            return;
        }
        // Otherwise a source that takes time to answer would start on a window only when the last was full.
        let ahead = if let Rule::Timeout(_) = self.rule { cx.demand().saturating_mul(self.size) } else { 0 };
        let wanted = self.until_change(cx).saturating_add(ahead);
        let room = BUFFER_LIMIT.saturating_sub(groups.parked()).min(PREFETCH).min(wanted);
        if room == 0 && groups.any_passed_over() {
            let message = format!(
                "window: {BUFFER_LIMIT} elements wait in windows that have no subscriber, which is the limit. \
                 Subscribe to every window, if only to cancel it"
            );
            cx.raise(ProblemKind::Overflow, message);
        } else if cx.outstanding(Input::Main) <= room / 4 {
            cx.want(Input::Main, room);
        }
    }
}

impl Stage for Window {
    fn start(&mut self, cx: &mut Context) {
        cx.deputise();
        if self.rule == Rule::Mail {
            let address = cx.new_address();
            return cx.call(SIDE, &[address], Keep::Plan);
        }
        self.open_next(cx, matches!(self.rule, Rule::Count(_) | Rule::Predicate(_)));
        if self.rule == Rule::Boundary {
            cx.want(Input::Side, UNBOUNDED);
            cx.open(Operand::Argument(SIDE), Input::Side);
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        if !self.groups.has_ended() && self.adjust(cx) {
            cx.wake();
        } else if !self.groups.work(cx) {
            self.read(cx);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let is_one = input == Input::Side || self.lazy;
        Gate::new(
            Mode::Drop,
            if is_one { 1 } else { cx.outstanding(input).min(self.until_change(cx)).max(1) },
        )
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        let id = letter.numbers[0];
        match letter.kind {
            MailKind::Cut => self.due = true,
            MailKind::Open if self.groups.wants_more() => {
                self.add(cx, id);
                self.groups.offer(cx, id);
            }
            MailKind::Close if !self.groups.has_ended() => self.groups.close(cx, id),
            _ => {}
        }
        self.groups.on_mail(cx, letter);
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        if argument == SIDE {
            cx.open(Operand::Slot(value), Input::Side)
        } else {
            self.groups.on_value(cx, argument, value)
        }
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.due = true;
        cx.wake();
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.ending.note(cx, None);
        cx.wake();
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.on_failure(cx, error);
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        self.ending.note(cx, Some(error));
        cx.cancel(Input::Main);
        cx.wake();
    }
}
