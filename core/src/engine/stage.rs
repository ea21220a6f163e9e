use std::sync::Arc;

use super::{Context, Gate, Input, Letter, NodeId, Operand, SignalType, Slot};
use crate::monitor::Probe;

/// How a node ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It completed.
    Complete,
    /// It failed.
    Error(Slot),
    /// Its downstream no longer wants it.
    Cancel,
}

impl End {
    /// The name of this ending among the signals.
    pub fn signal(self) -> SignalType {
        match self {
            Self::Complete => SignalType::OnComplete,
            Self::Error(_) => SignalType::OnError,
            Self::Cancel => SignalType::Cancel,
        }
    }
}

/// What a stage means for the callbacks upstream of it that throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// Nothing: a stage further downstream decides.
    Inherit,
    /// It handles errors, so they must reach it as errors.
    Catch,
    /// It gets [`Stage::on_recover`], and the stream may go on without the element.
    Continue,
}

/// How the inner publishers of a stage share its downstream.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Each emits when it has an element.
    #[default]
    Any,
    /// Only the eldest emits.
    Sequential,
    /// The first to signal anything [claims](Context::claim) it.
    FirstSignal,
    /// The first to have an element claims it.
    FirstValue,
}

/// What has become of the elements that a stage has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holding {
    /// All that follows from them has gone on.
    Nothing,
    /// Some wait for further elements.
    UntilMore,
    /// Some will go on by themselves, or as soon as there is demand.
    Briefly,
}

/// One operator's state machine in a running subscription.
///
/// The defaults pass every signal on. What a handler asks of its [`Context`] happens after it has
/// returned, in order, each request with all its consequences before the next. A slot that a handler
/// is given belongs to the node until it passes the slot on, releases it, or ends.
#[expect(unused_variables)]
pub trait Stage: Send {
    /// The subscription has reached this node on its way upstream.
    fn start(&mut self, cx: &mut Context) {
        if cx.is_source() {
            cx.subscribed();
        }
    }

    /// The source is ready, and downstream is about to hear of it.
    fn on_subscribe(&mut self, cx: &mut Context) {}

    /// Demand rose, elements went through the link, or the stage asked to be woken.
    /// This may be called at other times too: it looks at how things stand, and acts on that.
    fn poll(&mut self, cx: &mut Context) {}

    /// How the link should treat the next elements. It must take one whenever `input` has demand.
    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::OPEN
    }

    /// An input completed.
    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        cx.complete();
    }

    /// An input failed.
    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        cx.fail(error);
    }

    /// This node's own callback threw, or the error that it raised is ready.
    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.fail(error);
    }

    /// The predicate at `argument` answered.
    fn on_verdict(&mut self, cx: &mut Context, argument: u8, verdict: bool) {}

    /// The function at `argument` returned `value`.
    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {}

    /// The node's timer is due.
    fn on_timer(&mut self, cx: &mut Context) {}

    /// Mail came to one of the node's addresses.
    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {}

    /// A callback that was called outside the island returned. It was `given` this as its second parameter.
    fn on_return(&mut self, cx: &mut Context, given: Operand) {}

    /// How many elements may go past the node's inlet, if downstream has demand, before it must be polled.
    fn admits(&self, cx: &Context) -> u64 {
        0
    }

    /// Downstream wants only what this node holds already, or one of its inner publishers has claimed it.
    fn on_drain(&mut self, cx: &mut Context) {}

    /// The node has ended. Its inputs and its downstream hear of it next.
    fn closing(&mut self, cx: &mut Context, end: End) {}

    /// Whether [`closed`](Self::closed) should be called.
    fn lingers(&self) -> bool {
        false
    }

    /// The node has ended, and its inputs and its downstream have heard of it.
    fn closed(&mut self, cx: &mut Context, how: SignalType) {}

    /// Whether the stream can go on without an element for which this node's link threw.
    fn resumable(&self) -> bool {
        false
    }

    /// How its inner publishers share its downstream.
    fn order(&self) -> Order {
        Order::Any
    }

    /// Whether its first object returns the context of the nodes upstream of it.
    fn is_scope(&self) -> bool {
        false
    }

    /// Whether its first object takes the elements that the nodes upstream of it drop.
    fn wants_discards(&self) -> bool {
        false
    }

    /// What this stage means for callbacks upstream of it that throw.
    fn recovery(&self) -> Recovery {
        Recovery::Inherit
    }

    /// A callback of `victim` threw. The stream goes on unless this calls [`Context::reject`].
    fn on_recover(&mut self, cx: &mut Context, victim: NodeId, error: Slot, element: Option<Slot>) {}

    /// What it has in its link. Only the stages that may follow a feed in a graph are asked.
    fn holding(&self, cx: &Context) -> Holding {
        if cx.held(Input::Main) + cx.held(Input::Side) > 0 { Holding::Briefly } else { Holding::Nothing }
    }

    /// The island has nothing to do, and this is a [sentinel](Context::stand_sentinel). `holding` is of all its stages.
    fn on_rest(&mut self, cx: &mut Context, holding: Holding) {}

    /// Whether it is where a node of a graph reads an edge.
    fn is_edge(&self) -> bool {
        false
    }

    /// Whether it is a source whose news come only from its own subscription.
    fn is_fed_from_within(&self) -> bool {
        false
    }

    /// Its counters, if it is `metrics`.
    fn probe(&self) -> Option<&Arc<Probe>> {
        None
    }
}
