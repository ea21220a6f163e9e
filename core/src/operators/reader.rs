use super::Arguments;
use super::support::{Intake, new_id};
use crate::engine::{Context, End, Letter, MailKind, Operand, ProblemKind, Setting, Slot, Stage, UNBOUNDED};

const HUB: u8 = 0;

/// One subscription to a [`Hub`](super::hub::Hub), or to one of a router's [groups](super::support::Groups).
///
/// The hub pushes elements straight past the inlet for as long as this island takes them. One that has to be
/// queued, or that uses up the demand, rings the bell and stalls the hub, which then waits for an answer.
/// So at most one element waits here, and a reader that leaves takes none with it that it had no demand for.
pub struct Reader {
    id: i64,
    /// How many readers connect the hub, or -1 if none do. For a router, the id of the group.
    threshold: i64,
    /// How long the hub stays connected after its last reader has left, or -1 if for ever.
    grace: i64,
    intake: Intake,
    joined: bool,
    /// What the hub has been told since the last bell.
    told: Option<MailKind>,
}

pub fn new(arguments: &Arguments) -> Reader {
    let [threshold, grace] = arguments.numbers;
    Reader { id: new_id(), threshold, grace, intake: Intake::default(), joined: false, told: None }
}

impl Stage for Reader {
    fn start(&mut self, cx: &mut Context) {
        cx.set(Setting::Limit, 1);
        cx.subscribed();
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        match letter.kind {
            MailKind::Taken => cx.raise(
                ProblemKind::State,
                "a unicast sink, a group or a window allows only one subscription",
            ),
            MailKind::Disconnect => {
                cx.raise(ProblemKind::Cancelled, "the connection of a shared stream was disposed")
            }
            _ => {
                self.told = None;
                self.intake.receive(cx, letter);
            }
        }
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        self.intake.close(cx, Some(error));
    }

    fn poll(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.joined, true) {
            let (inlet, kind) =
                (self.intake.address(cx), if self.grace < 0 { MailKind::Join } else { MailKind::Hold });
            if self.threshold > 0 {
                cx.introduce(Operand::Argument(HUB), self.id);
            }
            cx.post_with(Operand::Argument(HUB), kind, inlet, [self.id, self.threshold]);
        }
        if self.intake.forward(cx, UNBOUNDED) || self.intake.has_end() {
            return;
        }
        cx.listen();
        let answer = if cx.demand() > 0 { MailKind::Ready } else { MailKind::Full };
        // A reader that has said that it is ready stays so until the next element.
        if self.told != Some(MailKind::Ready) && self.told.replace(answer) != Some(answer) {
            cx.post_with(Operand::Argument(HUB), answer, Operand::Absent, [self.id, 0]);
        }
    }

    fn admits(&self, _: &Context) -> u64 {
        UNBOUNDED
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        if self.joined && !self.intake.has_end() {
            cx.post_with(Operand::Argument(HUB), MailKind::Leave, Operand::Absent, [self.id, self.grace]);
        }
    }
}
