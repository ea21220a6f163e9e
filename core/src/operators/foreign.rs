use super::Arguments;
use super::support::Inbox;
use crate::engine::{Context, End, Keep, Letter, MailKind, Operand, ProblemKind, Slot, Stage};

/// Takes this node's address, subscribes with a bridge that posts each signal there, and returns it.
const SUBSCRIBE: u8 = 0;
/// Takes the bridge and an amount.
const REQUEST: u8 = 1;
/// Takes the bridge, which cancels its subscription now or when it comes.
const CANCEL: u8 = 2;

/// The most that is asked for at once. What a publisher emits inside `request` waits until that
/// returns, so an unbounded request would let an endless publisher fill the memory.
const WINDOW: u64 = 256;

/// A publisher that is not ours. This is where the rules for publishers are enforced.
#[derive(Default)]
pub struct Foreign {
    bridge: Option<Slot>,
    inbox: Inbox,
    subscribed: bool,
    /// It has signalled its own end, and must not be cancelled (rule 2.4).
    terminated: bool,
    requested: u64,
}

pub fn new(_: &Arguments) -> Foreign {
    Foreign::default()
}

impl Foreign {
    fn cancel(&mut self, cx: &mut Context) {
        if let Some(bridge) = self.bridge.take().filter(|_| !self.terminated) {
            cx.call(CANCEL, &[Operand::Slot(bridge)], Keep::Nothing);
        }
    }

    fn greet(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.subscribed, true) {
            cx.subscribed();
        }
    }
}

impl Stage for Foreign {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.new_address();
        cx.call(SUBSCRIBE, &[address], Keep::Value);
    }

    fn on_value(&mut self, _: &mut Context, _: u8, bridge: Slot) {
        self.bridge = Some(bridge);
    }

    fn on_mail(&mut self, cx: &mut Context, Letter { kind, value, .. }: Letter) {
        self.greet(cx);
        match (kind, value) {
            (MailKind::Subscribe, _) => {}
            (MailKind::Next, Some(element)) if self.requested == 0 && !self.inbox.is_done() => {
                cx.release(element);
                let message =
                    "from: the publisher emitted more than was requested (Reactive Streams rule 1.1)";
                cx.raise(ProblemKind::State, message);
            }
            _ => {
                self.requested = self.requested.saturating_sub(1);
                self.terminated |= kind != MailKind::Next;
                self.inbox.receive(cx, kind, value);
            }
        }
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        self.cancel(cx);
        self.greet(cx);
        self.inbox.receive(cx, MailKind::Error, Some(error));
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.inbox.forward(cx) || self.inbox.is_done() {
            return;
        }
        let on_order = self.requested + self.inbox.len();
        let more = cx.demand().min(WINDOW).saturating_sub(on_order);
        if let Some(bridge) = self.bridge.filter(|_| more > 0 && on_order <= WINDOW / 4) {
            self.requested += more;
            cx.call(REQUEST, &[Operand::Slot(bridge), Operand::Number(more)], Keep::Nothing);
        }
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.cancel(cx);
        self.inbox.discard(cx);
    }
}
