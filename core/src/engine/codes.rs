// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The numbers that the core and the hosts share.

/// What a step does to each element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The step touches no element.
    None,
    /// A cursor over one value.
    Value,
    /// A cursor over an iterable.
    Iterate,
    /// A cursor over consecutive integers.
    Range,
    /// A cursor over the result of a callback.
    Call,
    /// Replaces an element.
    Map,
    /// Drops an element or passes it on.
    Filter,
    /// Shows an element to a callback.
    Peek,
    /// Hands an element to the subscriber, and counts its demand down.
    Deliver,
    /// Counts elements, and passes, drops or holds them.
    Gate,
    /// Lets a callback emit, complete or fail.
    Handle,
    /// Runs an element's publisher in place, or parks it.
    Flatten,
    /// Accumulates elements with a callback.
    Fold,
    /// Accumulates elements in a list.
    Collect,
    /// Combines an element from each of two gates.
    Join,
}

impl Link {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Link] = &[
            Link::None,
            Link::Value,
            Link::Iterate,
            Link::Range,
            Link::Call,
            Link::Map,
            Link::Filter,
            Link::Peek,
            Link::Deliver,
            Link::Gate,
            Link::Handle,
            Link::Flatten,
            Link::Fold,
            Link::Collect,
            Link::Join,
        ];
        ALL[code as usize]
    }
}

impl Link {
    /// Whether it is gated.
    pub const fn is_gated(self) -> bool {
        matches!(
            self,
            Self::Deliver
                | Self::Gate
                | Self::Handle
                | Self::Flatten
                | Self::Fold
                | Self::Collect
                | Self::Join
        )
    }

    /// Whether it is plain.
    pub const fn is_plain(self) -> bool {
        matches!(
            self,
            Self::Value | Self::Iterate | Self::Range | Self::Call | Self::Map | Self::Filter | Self::Peek
        )
    }
}

/// What a gate does with an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Sends it on.
    Pass,
    /// Sends it on, together with one that the node's other gate holds.
    Pair,
    /// Keeps it.
    Hold,
    /// Releases it.
    Drop,
}

impl Mode {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Mode] = &[Mode::Pass, Mode::Pair, Mode::Hold, Mode::Drop];
        ALL[code as usize]
    }
}

/// The kinds of signal in a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalType {
    /// The subscription began.
    OnSubscribe,
    /// Downstream asked for elements.
    Request,
    /// Downstream cancelled.
    Cancel,
    /// An element came.
    OnNext,
    /// The stream failed.
    OnError,
    /// The stream completed.
    OnComplete,
}

impl SignalType {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[SignalType] = &[
            SignalType::OnSubscribe,
            SignalType::Request,
            SignalType::Cancel,
            SignalType::OnNext,
            SignalType::OnError,
            SignalType::OnComplete,
        ];
        ALL[code as usize]
    }
}

/// How much of a callback's result the host reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// None of it.
    Nothing,
    /// Whether it is true.
    Verdict,
    /// All of it, in a slot.
    Value,
    /// The plan of the publisher that it is, in a slot.
    Plan,
}

impl Keep {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Keep] = &[Keep::Nothing, Keep::Verdict, Keep::Value, Keep::Plan];
        ALL[code as usize]
    }
}

/// What a letter to a node's address says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailKind {
    /// The sender is ready. The value, if any, is its address.
    Subscribe,
    /// The value is an element.
    Next,
    /// The value is an error.
    Error,
    /// The sender completed.
    Complete,
}

impl MailKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[MailKind] = &[MailKind::Subscribe, MailKind::Next, MailKind::Error, MailKind::Complete];
        ALL[code as usize]
    }
}

/// The kinds of failure that the library itself finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// An argument was out of range.
    Argument,
    /// Something was used against its rules, or a resource ran out.
    State,
    /// Time ran out.
    Timeout,
}

impl ProblemKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[ProblemKind] = &[ProblemKind::Argument, ProblemKind::State, ProblemKind::Timeout];
        ALL[code as usize]
    }
}

/// The first word of a report from a host, and the words that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// index, step, two numbers, the mask of given objects.
    Node,
    /// index of the flatten node.
    Parked,
    /// what is left at the next gate.
    Count,
    /// number of elements.
    Drained,
    /// index.
    Ended,
    /// verdict or slot.
    Returned,
    /// index, slot of the error, slot of the element or -1.
    Threw,
    /// the subscriber's.
    Demand,
    /// nothing.
    Cancel,
    /// the amount requested.
    Refuse,
    /// token.
    Timer,
    /// token, kind, slot or -1.
    Mail,
}

impl Report {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Report] = &[
            Report::Node,
            Report::Parked,
            Report::Count,
            Report::Drained,
            Report::Ended,
            Report::Returned,
            Report::Threw,
            Report::Demand,
            Report::Cancel,
            Report::Refuse,
            Report::Timer,
            Report::Mail,
        ];
        ALL[code as usize]
    }
}

/// The first word of a command to a host, and the words that follow it. An operand is two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// index, input, mode, count.
    Gate,
    /// size.
    Batch,
    /// index.
    Free,
    /// slot.
    Release,
    /// two slots.
    Suppress,
    /// index, most elements.
    Run,
    /// index, operand.
    Emit,
    /// index, argument, keep, three operands.
    Call,
    /// index, input or -1, operand.
    Open,
    /// index.
    Close,
    /// index, kind, two operands.
    Post,
    /// index, argument.
    Throw,
    /// index, kind of problem. The message is fetched apart.
    Raise,
    /// slot.
    Report,
    /// nothing.
    Subscribe,
    /// nothing.
    Complete,
    /// slot.
    Fail,
    /// nothing.
    Again,
    /// whether a timer is sure to fire.
    Idle,
    /// nothing.
    Done,
}

impl Order {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Order] = &[
            Order::Gate,
            Order::Batch,
            Order::Free,
            Order::Release,
            Order::Suppress,
            Order::Run,
            Order::Emit,
            Order::Call,
            Order::Open,
            Order::Close,
            Order::Post,
            Order::Throw,
            Order::Raise,
            Order::Report,
            Order::Subscribe,
            Order::Complete,
            Order::Fail,
            Order::Again,
            Order::Idle,
            Order::Done,
        ];
        ALL[code as usize]
    }
}

/// The first word of an operand. The second is a slot, position, number, signal or token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// Nothing: a callback is not passed this parameter.
    Absent,
    /// The host's null.
    Null,
    /// The object in a slot.
    Slot,
    /// One of the step's objects.
    Argument,
    /// An integer.
    Number,
    /// A signal type.
    Signal,
    /// An address of the node.
    Address,
}

impl OperandKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[OperandKind] = &[
            OperandKind::Absent,
            OperandKind::Null,
            OperandKind::Slot,
            OperandKind::Argument,
            OperandKind::Number,
            OperandKind::Signal,
            OperandKind::Address,
        ];
        ALL[code as usize]
    }
}

impl SignalType {
    /// Its name in a log.
    pub const fn camel_name(self) -> &'static str {
        match self {
            Self::OnSubscribe => "onSubscribe",
            Self::Request => "request",
            Self::Cancel => "cancel",
            Self::OnNext => "onNext",
            Self::OnError => "onError",
            Self::OnComplete => "onComplete",
        }
    }
}
