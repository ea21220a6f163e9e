//! The words in which the engine and a host speak.

pub use super::codes::{Control, EmitResult, Keep, MailKind, Mode, ProblemKind, Setting, SignalType};

/// Demand that never runs out.
pub const UNBOUNDED: u64 = i64::MAX as u64;

/// Whether demand is too large ever to be met. Links count unbounded demand down like any other.
pub fn is_unbounded(demand: u64) -> bool {
    demand > UNBOUNDED / 2
}

/// The host's index of a node.
pub type Index = u32;

/// The host's index of an object that a stage holds: an error, a plan or a callback's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub u32);

/// Which of a node's inputs a signal came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// The upstream of the chain.
    Main = 0,
    /// A second publisher, with a gate of its own.
    Side = 1,
    /// Any of the publishers that a flatten link parked.
    Inner = 2,
}

/// How a counting link treats the elements of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gate {
    /// What happens to each element.
    pub mode: Mode,
    /// How many elements it takes before it stops the kernel.
    pub count: u64,
}

impl Gate {
    /// Whether its elements go on.
    pub fn passes(self) -> bool {
        matches!(self.mode, Mode::Pass | Mode::Pair)
    }

    /// Lets everything through.
    pub const OPEN: Self = Self::new(Mode::Pass, UNBOUNDED);

    /// Treats `count` elements in the way of `mode`.
    pub const fn new(mode: Mode, count: u64) -> Self {
        Self { mode, count }
    }
}

/// Something that the host turns into one of its own objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// Nothing: a callback is not passed this parameter.
    Absent,
    /// The host's null.
    Null,
    /// The object in a slot.
    Slot(Slot),
    /// One of the objects that the node's step was built with.
    Argument(u8),
    /// An integer.
    Number(u64),
    /// A member of the host's `SignalType`.
    Signal(SignalType),
    /// An address at which the node gets mail, from any thread.
    Address(u64),
}

/// The token of the address of an island's subscriber.
pub const SUBSCRIBER: u64 = 0;

/// The token of the address of a hub, which is the node after the subscriber in an island of its own.
pub const HUB: u64 = 1;

/// Mail for a node.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    /// The token of the address that it was sent to.
    pub token: u64,
    /// What it says.
    pub kind: MailKind,
    /// The object that came with it.
    pub value: Option<Slot>,
    /// The numbers that came with it.
    pub numbers: [i64; 2],
}

impl Letter {
    /// One with nothing in it.
    pub fn new(token: u64, kind: MailKind) -> Self {
        Self { token, kind, value: None, numbers: [0; 2] }
    }
}

/// A failure that the engine found. The host turns it into its usual error of that kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// Which of the host's errors stands for it.
    pub kind: ProblemKind,
    /// What happened and, where there is one, the way out.
    pub message: String,
}

impl Problem {
    /// Makes a problem.
    pub fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}

/// An order to the host. Those up to `Arm` are bookkeeping; each of the others ends a step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant's text names its fields")]
pub enum Command {
    /// Set the gate at `input` of `node`, and report its count after the run that follows.
    Gate { node: Index, input: Input, gate: Gate },
    /// From now on, take at most this many elements at a time from an inner publisher that runs in place.
    Batch(u32),
    /// Forget a node.
    Free(Index),
    /// Empty a slot.
    Release(Slot),
    /// Apply the step of this node to the plan of the `Spawn` that ends this step too, after any lent before it.
    Lend(Index),
    /// Change a setting of the inlet of `node`.
    Set { node: Index, setting: Setting, value: u64 },
    /// Until the next step, a producer that finds the island resting may push up to `max` elements past the
    /// inlet of `node`. That step reports them as a run. With `here`, only this thread may. `token` is of its address.
    Arm { node: Index, max: u32, here: bool, token: Option<u64> },
    /// Attach the second error to the first.
    Suppress(Slot, Slot),
    /// Push up to `max` elements from the cursor, queue or accumulator of `node`.
    Run { node: Index, max: u32 },
    /// Push `value` downstream of `node`. A slot is emptied.
    Emit { node: Index, value: Operand },
    /// Call the callback at `argument` of `node`, and report as much of its result as `keep` says.
    Call { node: Index, argument: u8, parameters: [Operand; 3], keep: Keep },
    /// Call the callback at `argument` of `node` once the island rests, and then post `Return` to `token`.
    CallOutside { node: Index, argument: u8, parameters: [Operand; 2], token: u64 },
    /// Have the link of `node` do something.
    Control { node: Index, control: Control, numbers: [i64; 3], operand: Operand },
    /// Subscribe to `plan` in a new island that feeds `inlet`, and report its subscriber's address as returned.
    /// It is the [offspring](super::Island::offspring) of this one.
    Spawn { node: Index, plan: Operand, inlet: Operand, inherits: bool },
    /// Build and describe the links of `plan`, to feed `input` of `node` or, with none, take its place.
    Open { node: Index, plan: Operand, input: Option<Input> },
    /// Let the iterator of `node` clean up.
    Close(Index),
    /// Send mail to the address `to`. The slot of a `Next` is emptied. An island that this wakes
    /// runs at the next `RunOthers`, or once this one rests. By then this one may be ready for its elements.
    Post { node: Index, to: Operand, kind: MailKind, value: Operand, numbers: [i64; 2] },
    /// Report the error at `argument` of `node` as thrown there.
    Throw { node: Index, argument: u8 },
    /// Make an error, and report it as thrown at `node`.
    Raise { node: Index, problem: Problem },
    /// Hand an error to the host's channel for uncaught errors, and empty the slot.
    Report(Slot),
    /// Call the subscriber's `on_subscribe`.
    Subscribe,
    /// Call the subscriber's `on_complete`.
    Complete,
    /// Call the subscriber's `on_error`.
    Fail(Slot),
    /// Run the islands that this one has woken.
    RunOthers,
    /// Step again: the list of commands was full.
    Again,
    /// Nothing can happen until mail comes. `timed` says whether some is sure to.
    Idle { timed: bool },
    /// The subscription is over, and the island can be dropped.
    Done,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
