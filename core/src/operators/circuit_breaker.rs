use super::Arguments;
use super::support::new_id;
use crate::engine::{Context, End, Input, Letter, MailKind, Operand, ProblemKind, Slot, Stage};

const SOURCE: u8 = 0;
const BREAKER: u8 = 1;

/// One subscription behind a [`Breaker`]. It asks whether it may start, and then says how that went.
pub struct Guard {
    id: i64,
    judged: bool,
}

pub fn new(_: &Arguments) -> Guard {
    Guard { id: new_id(), judged: false }
}

impl Guard {
    fn tell(&self, cx: &mut Context, kind: MailKind, value: Operand) {
        let now = i64::try_from(cx.now().as_nanos()).unwrap_or(i64::MAX);
        cx.post_with(Operand::Argument(BREAKER), kind, value, [self.id, now]);
    }
}

impl Stage for Guard {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.new_address();
        cx.subscribed();
        self.tell(cx, MailKind::Wait, address);
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        if letter.kind == MailKind::Ready {
            return cx.open(Operand::Argument(SOURCE), Input::Main);
        }
        cx.raise(
            ProblemKind::Rejected,
            "circuit_breaker: the breaker is open, after too many failures in a row",
        );
    }

    fn poll(&mut self, cx: &mut Context) {
        if cx.seen(Input::Main) > 0 && !std::mem::replace(&mut self.judged, true) {
            self.tell(cx, MailKind::Complete, Operand::Absent);
        }
        cx.want(Input::Main, cx.demand());
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        if !std::mem::replace(&mut self.judged, true) {
            self.tell(cx, MailKind::Complete, Operand::Absent);
        }
        cx.complete();
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.judged = true;
        self.tell(cx, MailKind::Error, Operand::Absent);
        cx.fail(error);
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        if !self.judged {
            let kind = if cx.seen(Input::Main) > 0 { MailKind::Complete } else { MailKind::Leave };
            self.tell(cx, kind, Operand::Absent);
        }
    }
}

/// The state that the guards of one circuit breaker share. It has an island to itself, and their times are its clock.
#[derive(Default)]
pub struct Breaker {
    threshold: u64,
    pause: i64,
    failures: u64,
    open_until: Option<i64>,
    /// The one guard that has been let through after the pause.
    probe: Option<i64>,
}

impl Breaker {
    pub fn new(threshold: u64) -> Self {
        Self { threshold, ..Self::default() }
    }
}

impl Stage for Breaker {
    fn start(&mut self, cx: &mut Context) {
        cx.unpin();
        cx.subscribed();
    }

    fn on_mail(&mut self, cx: &mut Context, Letter { kind, value, numbers: [id, now], .. }: Letter) {
        // What ends while it is open began before it opened, unless that is the probe.
        let counts = self.open_until.is_none() || self.probe.take_if(|probe| *probe == id).is_some();
        match (kind, value) {
            (MailKind::Source, _) => self.pause = id,
            (MailKind::Wait, Some(guard)) => {
                let probes = self.probe.is_none() && self.open_until.is_some_and(|until| now >= until);
                self.probe = self.probe.or(probes.then_some(id));
                cx.post(
                    Operand::Slot(guard),
                    if counts || probes { MailKind::Ready } else { MailKind::Full },
                    Operand::Absent,
                );
            }
            (MailKind::Complete, _) if counts => (self.failures, self.open_until) = (0, None),
            (MailKind::Error, _) if counts => {
                self.failures += 1;
                self.open_until = (self.failures >= self.threshold).then(|| now.saturating_add(self.pause));
            }
            _ => {}
        }
        value.into_iter().for_each(|slot| cx.release(slot));
    }
}
