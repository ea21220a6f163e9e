use super::support::Intake;
use super::{Arguments, BUFFER_LIMIT, PREFETCH};
use crate::engine::codes::OverflowStrategy;
use crate::engine::{
    Context, EmitResult, End, Keep, Letter, MailKind, Operand, ProblemKind, Setting, SignalType, Slot, Stage,
    UNBOUNDED,
};

/// Takes the inlet, and then nothing at the start, an amount for a request, or the signal that ended the stream.
const PRODUCER: u8 = 0;

/// A source whose elements a producer pushes into its inlet: `create`, a processor or a sink.
pub struct Emitter {
    strategy: OverflowStrategy,
    /// How many elements may wait for demand. A sink has no limit of its own: its hub sets one.
    limit: Option<u64>,
    /// A processor asks for its whole buffer, whatever the demand.
    prefetches: bool,
    /// The most that is on order at a time.
    window: u64,
    intake: Intake,
    started: bool,
    /// Whether the producer wants to hear of requests, is hearing of one, and what it has yet to hear of.
    listens: bool,
    hearing: bool,
    unheard: u64,
    /// Elements have come or gone since those without demand were dealt with.
    unsorted: bool,
}

pub fn new(arguments: &Arguments) -> Emitter {
    let (intake, prefetches, started, listens, hearing, unheard, unsorted) = Default::default();
    let strategy = OverflowStrategy::from_code(arguments.numbers[0].max(0));
    let limit = Some(arguments.count_or(1, BUFFER_LIMIT));
    Emitter {
        strategy,
        limit,
        prefetches,
        window: UNBOUNDED,
        intake,
        started,
        listens,
        hearing,
        unheard,
        unsorted,
    }
}

pub fn for_sink(_: &Arguments) -> Emitter {
    Emitter { limit: None, ..new(&Arguments { numbers: [-1; 2], given: 0 }) }
}

/// For a producer that emits only what has been requested. It never gets far ahead of a busy island.
pub fn for_puller(_: &Arguments) -> Emitter {
    Emitter { window: PREFETCH, ..new(&Arguments { numbers: [-1; 2], given: 0 }) }
}

pub fn for_processor(arguments: &Arguments) -> Emitter {
    Emitter { prefetches: true, ..new(&Arguments { numbers: [-1, arguments.numbers[0]], given: 0 }) }
}

impl Emitter {
    fn grant(&mut self, cx: &mut Context) {
        let wanted = match self.limit.filter(|_| self.prefetches) {
            Some(size) if self.intake.until_refill(cx, size) > 0 => return,
            Some(size) => size,
            None if cx.demand() == 0 => return,
            None => cx.demand().min(self.window),
        };
        if let (more @ 1.., granted) = self.intake.order(cx, wanted) {
            cx.set(Setting::Granted, granted);
            self.unheard = self.unheard.saturating_add(more).min(UNBOUNDED);
        }
    }

    /// Deals with the elements for which there is no demand. Returns whether that takes a step.
    fn sort_out(&mut self, cx: &mut Context) -> bool {
        if cx.demand() > 0 || !self.intake.is_pending(cx) || !std::mem::take(&mut self.unsorted) {
            return false;
        }
        match self.strategy {
            OverflowStrategy::Buffer => return false,
            OverflowStrategy::Drop => cx.trim(0),
            OverflowStrategy::Latest => cx.trim(1),
            // This only finds out whether there is one.
            OverflowStrategy::Error => cx.trim(UNBOUNDED),
        }
        true
    }

    fn overflow(&mut self, cx: &mut Context) {
        let message = match (self.strategy, self.limit.unwrap_or_default()) {
            _ if self.prefetches => {
                "processor: the publisher emitted more than was requested (Reactive Streams rule 1.1)".into()
            }
            (OverflowStrategy::Error, _) => "create: an element came while there was no demand".into(),
            (_, limit) => format!(
                "create: {limit} elements are waiting for demand, which is the limit. Emit only what has been \
                 requested, choose a strategy that drops, or raise max_size"
            ),
        };
        cx.raise(ProblemKind::Overflow, message);
    }
}

impl Stage for Emitter {
    fn start(&mut self, cx: &mut Context) {
        self.limit.into_iter().for_each(|limit| cx.set(Setting::Limit, limit));
        cx.subscribed();
    }

    fn poll(&mut self, cx: &mut Context) {
        if !self.started && self.strategy != OverflowStrategy::Buffer && cx.awaits_first_request() {
            return;
        }
        self.grant(cx);
        let inlet = self.intake.address(cx);
        if !std::mem::replace(&mut self.started, true) {
            cx.listen();
            cx.call_outside(PRODUCER, [inlet, Operand::Absent]);
        } else if self.sort_out(cx) {
            cx.wake();
        } else if self.intake.forward(cx, self.admits(cx)) {
            self.unsorted = true;
        } else if self.strategy == OverflowStrategy::Error && self.intake.is_pending(cx) {
            self.overflow(cx);
        } else {
            cx.listen();
            if self.listens && !self.hearing && self.unheard > 0 && !self.intake.has_end() {
                self.hearing = true;
                cx.call_outside(PRODUCER, [inlet, Operand::Number(std::mem::take(&mut self.unheard))]);
            }
        }
    }

    fn admits(&self, cx: &Context) -> u64 {
        self.limit
            .filter(|_| self.prefetches)
            .map_or(cx.demand().min(self.intake.on_order(cx)), |size| self.intake.until_refill(cx, size))
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        match letter.kind {
            MailKind::Overflow => self.overflow(cx),
            MailKind::Listen => {
                (self.listens, self.unheard) = (true, self.intake.on_order(cx));
                cx.wake();
            }
            _ => {
                self.unsorted = true;
                self.intake.receive(cx, letter);
            }
        }
    }

    fn on_return(&mut self, cx: &mut Context, given: Operand) {
        self.hearing &= given == Operand::Absent;
        cx.wake();
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.set(Setting::Refusal, EmitResult::FailTerminated as u64);
        if self.strategy == OverflowStrategy::Error {
            (self.strategy, self.unsorted) = (OverflowStrategy::Drop, true);
        }
        self.intake.close(cx, Some(error));
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        cx.set(Setting::Refusal, EmitResult::FailCancelled as u64);
    }

    fn lingers(&self) -> bool {
        self.started && self.limit.is_some()
    }

    fn closed(&mut self, cx: &mut Context, how: SignalType) {
        let inlet = self.intake.address(cx);
        cx.call(PRODUCER, &[inlet, Operand::Signal(how)], Keep::Nothing);
    }
}
