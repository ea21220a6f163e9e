//! An island's reports and commands as 64-bit words. `codegen/codes.toml` gives the layout of each.

use crate::engine::codes::{OperandKind, Order, Report};
use crate::engine::{Command, Index, Island, Letter, MailKind, Operand, Slot, Surroundings, UNBOUNDED};
use crate::operators::{Arguments, Step};
use crate::reactor::{Job, Loop};

/// How a session stands after a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The host has work to do.
    Busy,
    /// It waits for mail.
    Idle,
    /// It can be dropped.
    Over,
}

/// The engine's side of a subscription whose links are in the host.
pub struct Session {
    island: Island,
    commands: Vec<Command>,
    message: String,
    /// A reply that the host had no room for.
    unsent: Vec<i64>,
}

impl Session {
    /// Makes a session whose timers fire on `home` or, with none, on the host's default loop.
    pub fn new(home: Option<Loop>) -> Self {
        Self::of(Island::new(home))
    }

    /// See [`Island::offspring`].
    pub fn offspring(&self, inherits: bool) -> Self {
        Self::of(self.island.offspring(inherits))
    }

    /// See [`Island::home`].
    pub fn home(&self) -> Option<&Loop> {
        self.island.home()
    }

    fn of(island: Island) -> Self {
        Self { island, commands: Vec::with_capacity(16), message: String::new(), unsent: Vec::new() }
    }

    /// The jobs to dispatch once the subscription rests.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.island.take_jobs()
    }

    /// Reads the reports in `words`, and replaces them with the commands, in fewer than `room` words. Only those of
    /// an island that rests with many inlets armed can need over 1,024.
    pub fn step(&mut self, words: &mut Vec<i64>, room: usize, around: &mut dyn Surroundings) -> Status {
        if !self.unsent.is_empty() {
            *words = std::mem::take(&mut self.unsent);
            return Status::Idle;
        }
        let mut rest = words.as_slice();
        while let [tag, fields @ ..] = rest {
            rest = &fields[self.read(Report::from_code(*tag), fields)..];
        }
        self.island.step(around, &mut self.commands);
        let status = match self.commands.last() {
            Some(Command::Done) => Status::Over,
            Some(Command::Idle { .. }) => Status::Idle,
            _ => Status::Busy,
        };
        words.clear();
        for command in self.commands.drain(..) {
            write(command, words, &mut self.message);
        }
        if words.len() >= room {
            let asks = vec![Order::Room as i64, words.len() as i64 + 1];
            self.unsent = std::mem::replace(words, asks);
            return Status::Busy;
        }
        status
    }

    /// The message of the last order to raise an error.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Returns how many fields the report has.
    fn read(&mut self, report: Report, fields: &[i64]) -> usize {
        let island = &mut self.island;
        let index = |position: usize| fields[position] as Index;
        let count = |position: usize| fields[position].max(0).unsigned_abs();
        let slot = |position: usize| u32::try_from(fields[position]).ok().map(Slot);
        match report {
            Report::Node => {
                let step = Step::from_code(fields[1]);
                let arguments = Arguments { numbers: [fields[2], fields[3]], given: fields[4] as u8 };
                island.describe(index(0), step.role(), step.stage(&arguments));
                return 5;
            }
            Report::Threw => {
                match slot(1) {
                    Some(error) => island.threw(index(0), error, slot(2)),
                    None => island.filtered(index(0), Slot(index(2))),
                }
                return 3;
            }
            Report::Mail => {
                let (kind, numbers) = (MailKind::from_code(fields[1]), [fields[3], fields[4]]);
                island.mail(Letter { token: count(0), kind, value: slot(2), numbers });
                return 5;
            }
            Report::Passed => {
                island.passed(index(0), count(1));
                return 2;
            }
            Report::Launched => {
                island.launched(index(0), count(1));
                return 2;
            }
            Report::Cancel => {
                island.cancel();
                return 0;
            }
            Report::Parked => island.parked(index(0)),
            Report::Count => island.gate_count(count(0)),
            Report::Drained => island.drained(count(0)),
            Report::Ended => island.ended(index(0)),
            Report::Returned => island.returned(count(0)),
            Report::Demand => island.demand(count(0)),
            Report::Refuse => island.refuse(fields[0]),
            Report::Timer => island.timer(count(0)),
        }
        1
    }
}

fn operand(operand: Operand) -> [i64; 2] {
    let (kind, value) = match operand {
        Operand::Absent => (OperandKind::Absent, 0),
        Operand::Null => (OperandKind::Null, 0),
        Operand::Slot(slot) => (OperandKind::Slot, slot.0.into()),
        Operand::Argument(position) => (OperandKind::Argument, position.into()),
        Operand::Number(number) => (OperandKind::Number, number as i64),
        Operand::Signal(signal) => (OperandKind::Signal, signal as i64),
        Operand::Address(token) => (OperandKind::Address, token as i64),
    };
    [kind as i64, value]
}

fn write(command: Command, words: &mut Vec<i64>, message: &mut String) {
    let mut put = |order: Order, fields: &[i64], operands: &[Operand]| {
        words.push(order as i64);
        words.extend_from_slice(fields);
        words.extend(operands.iter().copied().flat_map(operand));
    };
    match command {
        Command::Gate { node, input, gate } => {
            put(Order::Gate, &[node.into(), input as i64, gate.mode as i64, gate.count as i64], &[]);
        }
        Command::Batch(size) => put(Order::Batch, &[size.into()], &[]),
        Command::Free(node) => put(Order::Free, &[node.into()], &[]),
        Command::Release(slot) => put(Order::Release, &[slot.0.into()], &[]),
        Command::Lend(node) => put(Order::Lend, &[node.into()], &[]),
        Command::Set { node, setting, value } => {
            put(Order::Set, &[node.into(), setting as i64, value.min(UNBOUNDED) as i64], &[]);
        }
        Command::Arm { node, max, here } => put(Order::Arm, &[node.into(), max.into(), here.into()], &[]),
        Command::CallOutside { node, argument, parameters, token } => {
            put(Order::CallOutside, &[node.into(), argument.into(), token as i64], &parameters);
        }
        Command::Control { node, control, numbers: [a, b, c], operand } => {
            put(Order::Control, &[node.into(), control as i64, a, b, c], &[operand]);
        }
        Command::Spawn { node, plan, inlet, inherits } => {
            put(Order::Spawn, &[node.into(), inherits.into()], &[plan, inlet])
        }
        Command::Suppress(first, second) => put(Order::Suppress, &[first.0.into(), second.0.into()], &[]),
        Command::Run { node, max } => put(Order::Run, &[node.into(), max.into()], &[]),
        Command::Emit { node, value } => put(Order::Emit, &[node.into()], &[value]),
        Command::Call { node, argument, parameters, keep } => {
            put(Order::Call, &[node.into(), argument.into(), keep as i64], &parameters);
        }
        Command::Open { node, plan, input } => {
            put(Order::Open, &[node.into(), input.map_or(-1, |input| input as i64)], &[plan]);
        }
        Command::Close(node) => put(Order::Close, &[node.into()], &[]),
        Command::Post { node, to, kind, value, numbers: [a, b] } => {
            put(Order::Post, &[node.into(), kind as i64, a, b], &[to, value])
        }
        Command::Throw { node, argument } => put(Order::Throw, &[node.into(), argument.into()], &[]),
        Command::Raise { node, problem } => {
            put(Order::Raise, &[node.into(), problem.kind as i64], &[]);
            *message = problem.message;
        }
        Command::Report(slot) => put(Order::Report, &[slot.0.into()], &[]),
        Command::Subscribe => put(Order::Subscribe, &[], &[]),
        Command::Complete => put(Order::Complete, &[], &[]),
        Command::Fail(slot) => put(Order::Fail, &[slot.0.into()], &[]),
        Command::RunOthers => put(Order::RunOthers, &[], &[]),
        Command::Again => put(Order::Again, &[], &[]),
        Command::Idle { timed } => put(Order::Idle, &[timed.into()], &[]),
        Command::Done => put(Order::Done, &[], &[]),
    }
}
