use super::support::Groups;
use super::{Arguments, BUFFER_LIMIT};
use crate::engine::{Context, Gate, Input, Letter, MailKind, Mode, ProblemKind, Slot, Stage};

/// The router of `group_by`. Its link finds each element's group.
pub struct GroupBy {
    prefetch: u64,
    groups: Groups,
}

pub fn new(arguments: &Arguments) -> GroupBy {
    let mut groups = Groups::default();
    groups.keyed = true;
    GroupBy { prefetch: arguments.count(0).min(BUFFER_LIMIT), groups }
}

/// A group lasts for as long as it has work, so none is ever live for long, and the prefetch is all that is parked.
pub fn bursts(arguments: &Arguments) -> GroupBy {
    let mut stage = new(arguments);
    stage.groups.ends_when_idle = true;
    stage
}

impl Stage for GroupBy {
    fn start(&mut self, cx: &mut Context) {
        cx.deputise();
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.groups.work(cx) {
            return;
        }
        let most = if self.groups.any_live() { BUFFER_LIMIT } else { self.prefetch };
        let room = most.saturating_sub(self.groups.parked()).min(self.prefetch);
        if room == 0 && self.groups.any_live() && self.groups.any_unclaimed() {
            let message = format!(
                "group_by: {BUFFER_LIMIT} elements are parked, which is the limit, and some groups have no subscriber. \
                 Raise the concurrency of what reads the groups, or use flat_map_by_key"
            );
            cx.raise(ProblemKind::Overflow, message);
        } else if cx.outstanding(Input::Main) <= room / 4 {
            cx.want(Input::Main, room);
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Drop, cx.outstanding(input))
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        if letter.kind == MailKind::Open {
            self.groups.add(letter.numbers[0]);
            self.groups.offer(cx, letter.numbers[0]);
        }
        self.groups.on_mail(cx, letter);
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        self.groups.on_value(cx, argument, value);
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.groups.end(cx, None);
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.groups.end(cx, Some(error));
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        self.groups.end(cx, Some(error));
    }
}
