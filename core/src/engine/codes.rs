// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The numbers that the core and the hosts share.

/// What a step does to each element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Runs an element's publisher in place, or parks it, or starts its awaitable.
    Flatten,
    /// Accumulates elements with a callback.
    Fold,
    /// Accumulates elements in a list, and passes it on if it is full.
    Collect,
    /// Combines an element from each of two gates.
    Join,
    /// A queue that takes elements from outside the island, from any thread.
    Inlet,
    /// Hands an element to another island's inlet, and counts its demand down.
    Forward,
    /// Hands an element to the inlets of a hub's readers, and keeps the latest ones.
    Fanout,
    /// Hands an element to the group of its key, or parks it there.
    Route,
    /// Hands an element to every open window, or parks it there.
    Split,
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
            Link::Inlet,
            Link::Forward,
            Link::Fanout,
            Link::Route,
            Link::Split,
        ];
        ALL[code as usize]
    }
}

impl Link {
    /// Whether it is calling.
    pub const fn is_calling(self) -> bool {
        matches!(
            self,
            Self::Call
                | Self::Map
                | Self::Filter
                | Self::Peek
                | Self::Handle
                | Self::Flatten
                | Self::Fold
                | Self::Join
                | Self::Route
                | Self::Split
        )
    }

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
                | Self::Forward
                | Self::Fanout
                | Self::Route
                | Self::Split
        )
    }

    /// Whether it is keeping.
    pub const fn is_keeping(self) -> bool {
        matches!(self, Self::Gate | Self::Collect | Self::Join | Self::Inlet)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MailKind {
    /// The sender is ready. The value, if any, is its address.
    Subscribe,
    /// The value is an element.
    Next,
    /// The value is an error.
    Error,
    /// The sender completed.
    Complete,
    /// An inlet has elements, a sink has ended, or an awaitable has news.
    Bell,
    /// An emitter's producer found its buffer full.
    Overflow,
    /// An emitter's producer wants to hear of requests.
    Listen,
    /// To a subscriber: its demand has risen by the first number.
    Request,
    /// To a subscriber: cancel.
    Cancel,
    /// A job of the node's is running, or was rejected.
    Visit,
    /// A call outside the island has returned. The value, if any, is what it threw.
    Return,
    /// To a hub: the value is the plan of its input, and the first number how long it keeps an element.
    Source,
    /// To a hub: the numbers are the id of somebody who may connect it, and the id of their loop.
    Home,
    /// To a subscriber: the island that it feeds has sent its first request, or has none to send.
    Greeting,
    /// To a subscriber: the number is the id of the scheduler on which it is to be cancelled.
    Closer,
    /// To a hub: the value is a reader's inlet. The numbers are its id, and how many readers connect the hub.
    Join,
    /// The same, for a reader that keeps the hub connected.
    Hold,
    /// To a hub: the value is the address of a sender, and the first number its id.
    Wait,
    /// To a hub: the value is the address of a connection, and the first number its id.
    Connect,
    /// A reader has demand, or a sender may try.
    Ready,
    /// A reader has no demand, or a sender found no room.
    Full,
    /// From a fanout: a reader took no more. The second number is how many it had still to get.
    Stall,
    /// To a hub: the first number has left. The second is how long the hub stays connected without it.
    Leave,
    /// A hub is to cancel its input, or has done so.
    Disconnect,
    /// To a reader: the hub has had its one reader.
    Taken,
    /// To a hub: its sink was dropped, so the completion that follows is no signal.
    Orphan,
    /// To a router: a window is to open, or its link has found a new key. The first number is the id.
    Open,
    /// To a router: the window whose id is the first number is to close.
    Close,
    /// From a router's link: it has parked an element for the group whose id is the first number.
    Park,
    /// From a router's link: it holds an element that its predicate accepted.
    Cut,
}

impl MailKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[MailKind] = &[
            MailKind::Subscribe,
            MailKind::Next,
            MailKind::Error,
            MailKind::Complete,
            MailKind::Bell,
            MailKind::Overflow,
            MailKind::Listen,
            MailKind::Request,
            MailKind::Cancel,
            MailKind::Visit,
            MailKind::Return,
            MailKind::Source,
            MailKind::Home,
            MailKind::Greeting,
            MailKind::Closer,
            MailKind::Join,
            MailKind::Hold,
            MailKind::Wait,
            MailKind::Connect,
            MailKind::Ready,
            MailKind::Full,
            MailKind::Stall,
            MailKind::Leave,
            MailKind::Disconnect,
            MailKind::Taken,
            MailKind::Orphan,
            MailKind::Open,
            MailKind::Close,
            MailKind::Park,
            MailKind::Cut,
        ];
        ALL[code as usize]
    }
}

/// What the engine tells an inlet, for its producers to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    /// How many elements it may hold.
    Limit,
    /// The answer to every emit, unless that is OK. One that says that it is over is final.
    Refusal,
    /// How many elements have been requested in all.
    Granted,
    /// How many readers its hub has.
    Readers,
}

impl Setting {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Setting] = &[Setting::Limit, Setting::Refusal, Setting::Granted, Setting::Readers];
        ALL[code as usize]
    }
}

/// What the engine has a link do besides running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// Drop the oldest elements beyond the first number. A fanout keeps to that from then on.
    Trim,
    /// Report the oldest element of the input that the first number names, or the oldest new key, in a slot.
    TakeOldest,
    /// Report the newest one.
    TakeNewest,
    /// Like take_oldest, for the input or group that the first number names, if it has more than the second.
    Shed,
    /// Send a reader what a fanout keeps, and then what comes. The numbers are its id, an offset and a count.
    Serve,
    /// Like serve, but no other island runs until this one rests.
    Deposit,
    /// Forget the reader whose id is the first number, or cancel the awaitables that are running.
    Detach,
    /// From now on, send each element to one reader, in turn.
    Deal,
    /// Open a window, whose id is the first number.
    Open,
    /// Give no more elements to the group whose id is the first number.
    Seal,
    /// Hand the element that is held to the open windows or, if the first number is 0, drop it.
    Place,
}

impl Control {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Control] = &[
            Control::Trim,
            Control::TakeOldest,
            Control::TakeNewest,
            Control::Shed,
            Control::Serve,
            Control::Deposit,
            Control::Detach,
            Control::Deal,
            Control::Open,
            Control::Seal,
            Control::Place,
        ];
        ALL[code as usize]
    }
}

/// How a hub shares its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HubKind {
    /// At the pace of the slowest reader.
    Publish,
    /// With a history, at each reader's own pace.
    Replay,
    /// Like a replay of one element, but an error is not kept.
    Value,
    /// Like publish, for one connection, and it drops nothing before the first reader.
    Scoped,
    /// It shares nothing, and is the state of a circuit breaker.
    Breaker,
    /// Each element goes to one reader.
    Rails,
    /// Like a multicast sink, fed by a subscriber.
    Processor,
    /// A sink with a buffer, for one reader.
    Unicast,
    /// A sink for one reader, which refuses what that has no demand for.
    UnicastDirect,
    /// A sink with a buffer, at the pace of the slowest reader.
    Multicast,
    /// A sink that refuses what any reader has no demand for.
    AllOrNothing,
    /// A sink that skips the readers which have no demand.
    BestEffort,
    /// A sink with a history.
    ReplaySink,
    /// A sink of one outcome.
    One,
}

impl HubKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[HubKind] = &[
            HubKind::Publish,
            HubKind::Replay,
            HubKind::Value,
            HubKind::Scoped,
            HubKind::Breaker,
            HubKind::Rails,
            HubKind::Processor,
            HubKind::Unicast,
            HubKind::UnicastDirect,
            HubKind::Multicast,
            HubKind::AllOrNothing,
            HubKind::BestEffort,
            HubKind::ReplaySink,
            HubKind::One,
        ];
        ALL[code as usize]
    }
}

impl HubKind {
    /// Whether it is direct.
    pub const fn is_direct(self) -> bool {
        matches!(self, Self::UnicastDirect | Self::AllOrNothing | Self::BestEffort)
    }

    /// Whether it is permanent.
    pub const fn is_permanent(self) -> bool {
        matches!(
            self,
            Self::Processor
                | Self::Unicast
                | Self::UnicastDirect
                | Self::Multicast
                | Self::AllOrNothing
                | Self::BestEffort
                | Self::ReplaySink
                | Self::One
        )
    }

    /// Whether it is replaying.
    pub const fn is_replaying(self) -> bool {
        matches!(self, Self::Replay | Self::Value | Self::ReplaySink | Self::One)
    }

    /// Whether it is single.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::Value | Self::One)
    }

    /// Whether it is sink.
    pub const fn is_sink(self) -> bool {
        matches!(
            self,
            Self::Unicast
                | Self::UnicastDirect
                | Self::Multicast
                | Self::AllOrNothing
                | Self::BestEffort
                | Self::ReplaySink
                | Self::One
        )
    }

    /// Whether it is unicast.
    pub const fn is_unicast(self) -> bool {
        matches!(self, Self::Unicast | Self::UnicastDirect)
    }
}

/// What `create` does with an element for which there is no demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OverflowStrategy {
    /// Keeps it, up to a limit, and past that fails after those that it kept.
    Buffer,
    /// Drops it.
    Drop,
    /// Keeps only the latest.
    Latest,
    /// Fails.
    Error,
}

impl OverflowStrategy {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[OverflowStrategy] = &[
            OverflowStrategy::Buffer,
            OverflowStrategy::Drop,
            OverflowStrategy::Latest,
            OverflowStrategy::Error,
        ];
        ALL[code as usize]
    }
}

/// What `on_backpressure_buffer` does with an element when its buffer is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BufferOverflowStrategy {
    /// Cancels upstream, and fails after the buffered elements.
    Error,
    /// Drops that element.
    DropLatest,
    /// Drops the oldest one in the buffer.
    DropOldest,
}

impl BufferOverflowStrategy {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[BufferOverflowStrategy] = &[
            BufferOverflowStrategy::Error,
            BufferOverflowStrategy::DropLatest,
            BufferOverflowStrategy::DropOldest,
        ];
        ALL[code as usize]
    }
}

/// Whether a sink accepted a signal and, if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EmitResult {
    /// The sink accepted it.
    Ok,
    /// The sink has no room, because its subscribers are behind. Use send to wait for room.
    FailOverflow,
    /// The sink has no subscriber, and keeps nothing.
    FailZeroSubscriber,
    /// The sink has completed or failed already.
    FailTerminated,
    /// The sink's only subscriber has cancelled.
    FailCancelled,
}

impl EmitResult {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[EmitResult] = &[
            EmitResult::Ok,
            EmitResult::FailOverflow,
            EmitResult::FailZeroSubscriber,
            EmitResult::FailTerminated,
            EmitResult::FailCancelled,
        ];
        ALL[code as usize]
    }
}

impl EmitResult {
    /// Whether it is final.
    pub const fn is_final(self) -> bool {
        matches!(self, Self::FailTerminated | Self::FailCancelled)
    }
}

impl EmitResult {
    /// What it means, for an error's message.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Ok => "The sink accepted it.",
            Self::FailOverflow => {
                "The sink has no room, because its subscribers are behind. Use send to wait for room."
            }
            Self::FailZeroSubscriber => "The sink has no subscriber, and keeps nothing.",
            Self::FailTerminated => "The sink has completed or failed already.",
            Self::FailCancelled => "The sink's only subscriber has cancelled.",
        }
    }
}

/// The kinds of failure that the library itself finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProblemKind {
    /// An argument was out of range.
    Argument,
    /// Something was used against its rules, or a resource ran out.
    State,
    /// Time ran out.
    Timeout,
    /// Elements came faster than they were requested.
    Overflow,
    /// A scheduler or a circuit breaker refused work.
    Rejected,
    /// An element was needed, and there was none.
    Missing,
    /// There were too many elements or too few.
    OutOfRange,
    /// What a stream depended on was cancelled.
    Cancelled,
    /// The retries ran out.
    Exhausted,
}

impl ProblemKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[ProblemKind] = &[
            ProblemKind::Argument,
            ProblemKind::State,
            ProblemKind::Timeout,
            ProblemKind::Overflow,
            ProblemKind::Rejected,
            ProblemKind::Missing,
            ProblemKind::OutOfRange,
            ProblemKind::Cancelled,
            ProblemKind::Exhausted,
        ];
        ALL[code as usize]
    }
}

/// Where a batch ends, for an element that a predicate picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cut {
    /// After the element.
    After,
    /// Before it.
    Before,
    /// In its place.
    Instead,
}

impl Cut {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Cut] = &[Cut::After, Cut::Before, Cut::Instead];
        ALL[code as usize]
    }
}

/// How two streams are merged by comparing their elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Merging {
    /// It waits for an element of each.
    Sorted,
    /// The same, and an error waits for the very end.
    SortedAndPatient,
    /// It compares only what is at hand.
    Ready,
    /// The same, and an error waits for the very end.
    ReadyAndPatient,
}

impl Merging {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Merging] =
            &[Merging::Sorted, Merging::SortedAndPatient, Merging::Ready, Merging::ReadyAndPatient];
        ALL[code as usize]
    }
}

impl Merging {
    /// Whether it is patient.
    pub const fn is_patient(self) -> bool {
        matches!(self, Self::SortedAndPatient | Self::ReadyAndPatient)
    }

    /// Whether it is waiting.
    pub const fn is_waiting(self) -> bool {
        matches!(self, Self::Sorted | Self::SortedAndPatient)
    }
}

/// The first word of a report from a host, and the words that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Report {
    /// index, step, two numbers, the mask of given objects. A plain link's numbers are given as 0, since they would only tell sessions apart.
    Node,
    /// index of the flatten node.
    Parked,
    /// what is left at the next gate.
    Count,
    /// number of elements.
    Drained,
    /// index, number of elements that went past its inlet.
    Passed,
    /// index, number of awaitables that its link has started.
    Launched,
    /// index.
    Ended,
    /// verdict or slot.
    Returned,
    /// index, slot of the error or -1 if a filter refused, slot of the element or -1.
    Threw,
    /// the subscriber's.
    Demand,
    /// nothing.
    Cancel,
    /// the amount requested.
    Refuse,
    /// token.
    Timer,
    /// token, kind, slot or -1, two numbers.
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
            Report::Passed,
            Report::Launched,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// index, input, mode, count.
    Gate,
    /// size.
    Batch,
    /// index.
    Free,
    /// slot.
    Release,
    /// index.
    Lend,
    /// index, setting, number.
    Set,
    /// index, most elements, whether only this thread may push them.
    Arm,
    /// two slots.
    Suppress,
    /// index, most elements.
    Run,
    /// index, operand.
    Emit,
    /// index, argument, keep, three operands.
    Call,
    /// index, argument, token, two operands.
    CallOutside,
    /// index, control, three numbers, operand.
    Control,
    /// index, whether it inherits, two operands.
    Spawn,
    /// index, input or -1, operand.
    Open,
    /// index.
    Close,
    /// index, kind, two numbers, two operands.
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
    RunOthers,
    /// nothing.
    Again,
    /// how many words the reply needs. It comes at the next step, which has no reports.
    Room,
    /// whether mail is sure to come.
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
            Order::Lend,
            Order::Set,
            Order::Arm,
            Order::Suppress,
            Order::Run,
            Order::Emit,
            Order::Call,
            Order::CallOutside,
            Order::Control,
            Order::Spawn,
            Order::Open,
            Order::Close,
            Order::Post,
            Order::Throw,
            Order::Raise,
            Order::Report,
            Order::Subscribe,
            Order::Complete,
            Order::Fail,
            Order::RunOthers,
            Order::Again,
            Order::Room,
            Order::Idle,
            Order::Done,
        ];
        ALL[code as usize]
    }
}

/// The first word of an operand. The second is a slot, position, number, signal or token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A step of a verification. Its text says what it expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    /// the subscription
    Subscription,
    /// an element that passes the step's test
    Next,
    /// a number of elements
    NextCount,
    /// elements, until one fails the step's test or the stream ends
    While,
    /// an error that passes the step's test
    Error,
    /// completion
    Complete,
    /// a subscription to request from
    Request,
    /// a subscription to cancel
    Cancel,
    /// the task to return
    Run,
    /// the time to pass
    Await,
    /// no signal for that long
    NoEvent,
}

impl StepKind {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[StepKind] = &[
            StepKind::Subscription,
            StepKind::Next,
            StepKind::NextCount,
            StepKind::While,
            StepKind::Error,
            StepKind::Complete,
            StepKind::Request,
            StepKind::Cancel,
            StepKind::Run,
            StepKind::Await,
            StepKind::NoEvent,
        ];
        ALL[code as usize]
    }
}

impl StepKind {
    /// Whether it is timed.
    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Await | Self::NoEvent)
    }
}

impl StepKind {
    /// What it means, for an error's message.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Subscription => "the subscription",
            Self::Next => "an element that passes the step's test",
            Self::NextCount => "a number of elements",
            Self::While => "elements, until one fails the step's test or the stream ends",
            Self::Error => "an error that passes the step's test",
            Self::Complete => "completion",
            Self::Request => "a subscription to request from",
            Self::Cancel => "a subscription to cancel",
            Self::Run => "the task to return",
            Self::Await => "the time to pass",
            Self::NoEvent => "no signal for that long",
        }
    }
}

/// A signal that a verification has received.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heard {
    /// None is waiting.
    Nothing,
    /// The subscription.
    Subscribe,
    /// An element.
    Next,
    /// The error.
    Error,
    /// Completion.
    Complete,
}

impl Heard {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Heard] = &[Heard::Nothing, Heard::Subscribe, Heard::Next, Heard::Error, Heard::Complete];
        ALL[code as usize]
    }
}

/// What the host of a verification does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Apply the test of the step that the number names to the oldest signal.
    Check,
    /// Move the oldest signal to the recent ones.
    Take,
    /// Request the number.
    Request,
    /// Cancel.
    Cancel,
    /// Run the task of the step that the number names.
    Run,
    /// Move the virtual clock on by that many nanoseconds.
    Advance,
    /// Wait for a further signal, for at most that many nanoseconds.
    Wait,
    /// Return from the subscriber's callback.
    Yield,
    /// The verification has passed.
    Pass,
    /// It has failed.
    Fail,
}

impl Move {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Move] = &[
            Move::Check,
            Move::Take,
            Move::Request,
            Move::Cancel,
            Move::Run,
            Move::Advance,
            Move::Wait,
            Move::Yield,
            Move::Pass,
            Move::Fail,
        ];
        ALL[code as usize]
    }
}

/// A rule that a test publisher breaks on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Violation {
    /// It emits past demand.
    RequestOverflow,
    /// It goes on signalling after its end.
    CleanupOnTerminate,
    /// It goes on signalling after a cancel.
    DeferCancellation,
}

impl Violation {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Violation] =
            &[Violation::RequestOverflow, Violation::CleanupOnTerminate, Violation::DeferCancellation];
        ALL[code as usize]
    }
}

/// What happens to a test publisher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    /// Somebody subscribes.
    Join,
    /// They request.
    Request,
    /// They cancel.
    Cancel,
    /// It emits.
    Next,
    /// It completes or fails.
    End,
}

impl Deed {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Deed] = &[Deed::Join, Deed::Request, Deed::Cancel, Deed::Next, Deed::End];
        ALL[code as usize]
    }
}

/// What a test asserts of a test publisher, with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// It has exactly that many subscribers now.
    Subscribers,
    /// It has been subscribed to exactly that often.
    Subscriptions,
    /// Exactly that many have cancelled.
    Cancels,
    /// Each subscriber is owed at least that many elements.
    MinRequested,
    /// None is owed more.
    MaxRequested,
    /// Whether it has emitted past demand is that.
    Overflows,
}

impl Claim {
    #[doc(hidden)]
    pub fn from_code(code: i64) -> Self {
        const ALL: &[Claim] = &[
            Claim::Subscribers,
            Claim::Subscriptions,
            Claim::Cancels,
            Claim::MinRequested,
            Claim::MaxRequested,
            Claim::Overflows,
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
