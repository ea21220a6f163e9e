use super::Arguments;
use super::support::Cue;
use crate::engine::{Context, Gate, Input, Mode, Operand, Stage, UNBOUNDED};

/// Passes the main input on, depending on another whose elements it only counts.
pub struct Other {
    role: Role,
    cue: Cue,
}

#[derive(PartialEq)]
enum Role {
    /// Its first signal completes the stream.
    Stops,
    /// Elements are dropped until its first signal.
    Starts,
    /// Elements are dropped until it has one, and the stream completes if it never does.
    Accompanies,
    /// It is subscribed to after the main one, and runs for as long as that does.
    Follows,
}

pub fn stops(_: &Arguments) -> Other {
    Other { role: Role::Stops, cue: Cue::default() }
}

pub fn starts(_: &Arguments) -> Other {
    Other { role: Role::Starts, cue: Cue::default() }
}

pub fn accompanies(_: &Arguments) -> Other {
    Other { role: Role::Accompanies, cue: Cue::default() }
}

pub fn follows(_: &Arguments) -> Other {
    Other { role: Role::Follows, cue: Cue::default() }
}

impl Stage for Other {
    fn start(&mut self, cx: &mut Context) {
        let first = Operand::Argument(0);
        match self.role {
            Role::Stops | Role::Starts => self.cue.watch(cx, first),
            Role::Accompanies => {
                cx.want(Input::Side, UNBOUNDED);
                cx.open(first, Input::Side);
            }
            Role::Follows => {
                cx.open(first, Input::Main);
                cx.open(Operand::Argument(1), Input::Side);
            }
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.cue.has_come(cx) && self.role == Role::Stops {
            cx.complete()
        } else {
            cx.want(Input::Main, cx.demand())
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let drops = match self.role {
            _ if input == Input::Side => true,
            Role::Starts => self.cue.is_awaited(),
            Role::Accompanies => cx.seen(Input::Side) == 0,
            Role::Stops | Role::Follows => false,
        };
        if drops { Gate::new(Mode::Drop, cx.outstanding(input)) } else { Gate::OPEN }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        if input == Input::Main || (self.role == Role::Accompanies && cx.seen(input) == 0) {
            return cx.complete();
        }
        self.cue.completed();
        self.poll(cx);
    }
}
