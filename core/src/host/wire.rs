//! An island's commands as 64-bit words. `codegen/codes.toml` gives the layout of each.

use crate::engine::codes::{OperandKind, Order};
use crate::engine::{Command, Operand, Surroundings, UNBOUNDED};
use crate::reactor::{Job, Loop};
use crate::session;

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
    session: session::Session,
    message: String,
    /// A reply that the host had no room for.
    unsent: Vec<Command>,
}

impl Session {
    /// Makes a session whose timers fire on `home` or, with none, on the host's default loop.
    #[inline]
    pub fn new(home: Option<Loop>) -> Self {
        Self::of(session::Session::new(home))
    }

    /// The session that the latest step has spawned.
    pub fn offspring(&self, inherits: bool) -> Self {
        Self::of(self.session.offspring(inherits))
    }

    /// The loop that has its timers, if it has needed one or was made on one.
    pub fn home(&self) -> Option<&Loop> {
        self.session.home()
    }

    #[inline]
    fn of(session: session::Session) -> Self {
        Self { session, message: String::new(), unsent: Vec::new() }
    }

    /// The jobs to dispatch once the subscription rests.
    #[inline]
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.session.take_jobs()
    }

    /// Reads the first `length` words as reports, and replaces them with the commands. Returns how many words those
    /// are, which leaves one to spare. Only those of an island that rests with many inlets armed can need over 1,024.
    pub fn step(
        &mut self,
        words: &mut [i64],
        length: usize,
        around: &mut dyn Surroundings,
    ) -> (usize, Status) {
        if !self.unsent.is_empty() {
            let unsent = std::mem::take(&mut self.unsent);
            return self.conclude(&unsent, encode(&unsent, words), words);
        }
        self.session.report_all(&words[..length]);
        if let Some(answer) = self.session.recall(around) {
            let known = answer.words.get_or_init(|| {
                let mut all = vec![0; encode(&answer.commands, &mut [])];
                encode(&answer.commands, &mut all);
                all.into()
            });
            words.get_mut(..known.len()).into_iter().for_each(|place| place.copy_from_slice(known));
            return self.conclude(&answer.commands, known.len(), words);
        }
        session::with_commands(|commands| {
            self.session.decide(around, commands);
            self.conclude(commands, encode(commands, words), words)
        })
    }

    /// `commands` have been written to `words`, if `length` of those are there.
    #[inline]
    fn conclude(&mut self, commands: &[Command], length: usize, words: &mut [i64]) -> (usize, Status) {
        if length >= words.len() {
            words[..2].copy_from_slice(&[Order::Room as i64, length as i64 + 1]);
            self.unsent = commands.to_vec();
            return (2, Status::Busy);
        }
        match commands.last() {
            Some(Command::Done) => return (length, Status::Over),
            Some(Command::Idle { .. }) => return (length, Status::Idle),
            Some(Command::Raise { problem, .. }) => self.message.clone_from(&problem.message),
            _ => {}
        }
        (length, Status::Busy)
    }

    /// The message of the last order to raise an error.
    pub fn message(&self) -> &str {
        &self.message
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

/// Writes the commands as far as they fit, and returns how many words they take.
fn encode(commands: &[Command], words: &mut [i64]) -> usize {
    let mut reply = Reply { words, length: 0 };
    commands.iter().for_each(|command| reply.write(command));
    reply.length
}

/// Words that are being written. Those that do not fit are only counted.
struct Reply<'a> {
    words: &'a mut [i64],
    length: usize,
}

impl Reply<'_> {
    #[inline(always)]
    fn put(&mut self, order: Order, fields: &[i64], operands: &[Operand]) {
        let start = self.length;
        self.length += 1 + fields.len() + 2 * operands.len();
        let Some([tag, rest @ ..]) = self.words.get_mut(start..self.length) else { return };
        let (numbers, pairs) = rest.split_at_mut(fields.len());
        *tag = order as i64;
        numbers.copy_from_slice(fields);
        pairs.as_chunks_mut().0.iter_mut().zip(operands).for_each(|(pair, given)| *pair = operand(*given));
    }

    #[inline(always)]
    fn write(&mut self, command: &Command) {
        match *command {
            Command::Gate { node, input, gate } => {
                self.put(Order::Gate, &[node.into(), input as i64, gate.mode as i64, gate.count as i64], &[]);
            }
            Command::Batch(size) => self.put(Order::Batch, &[size.into()], &[]),
            Command::Free(node) => self.put(Order::Free, &[node.into()], &[]),
            Command::Release(slot) => self.put(Order::Release, &[slot.0.into()], &[]),
            Command::Lend(node) => self.put(Order::Lend, &[node.into()], &[]),
            Command::Set { node, setting, value } => {
                self.put(Order::Set, &[node.into(), setting as i64, value.min(UNBOUNDED) as i64], &[]);
            }
            Command::Arm { node, max, here, .. } => {
                self.put(Order::Arm, &[node.into(), max.into(), here.into()], &[])
            }
            Command::CallOutside { node, argument, parameters, token } => {
                self.put(Order::CallOutside, &[node.into(), argument.into(), token as i64], &parameters);
            }
            Command::Control { node, control, numbers: [a, b, c], operand } => {
                self.put(Order::Control, &[node.into(), control as i64, a, b, c], &[operand]);
            }
            Command::Spawn { node, plan, inlet, inherits } => {
                self.put(Order::Spawn, &[node.into(), inherits.into()], &[plan, inlet])
            }
            Command::Suppress(first, second) => {
                self.put(Order::Suppress, &[first.0.into(), second.0.into()], &[])
            }
            Command::Run { node, max } => self.put(Order::Run, &[node.into(), max.into()], &[]),
            Command::Emit { node, value } => self.put(Order::Emit, &[node.into()], &[value]),
            Command::Call { node, argument, parameters, keep } => {
                self.put(Order::Call, &[node.into(), argument.into(), keep as i64], &parameters);
            }
            Command::Open { node, plan, input } => {
                self.put(Order::Open, &[node.into(), input.map_or(-1, |input| input as i64)], &[plan]);
            }
            Command::Close(node) => self.put(Order::Close, &[node.into()], &[]),
            Command::Post { node, to, kind, value, numbers: [a, b] } => {
                self.put(Order::Post, &[node.into(), kind as i64, a, b], &[to, value])
            }
            Command::Throw { node, argument } => self.put(Order::Throw, &[node.into(), argument.into()], &[]),
            Command::Raise { node, ref problem } => {
                self.put(Order::Raise, &[node.into(), problem.kind as i64], &[])
            }
            Command::Report(slot) => self.put(Order::Report, &[slot.0.into()], &[]),
            Command::Subscribe => self.put(Order::Subscribe, &[], &[]),
            Command::Complete => self.put(Order::Complete, &[], &[]),
            Command::Fail(slot) => self.put(Order::Fail, &[slot.0.into()], &[]),
            Command::RunOthers => self.put(Order::RunOthers, &[], &[]),
            Command::Again => self.put(Order::Again, &[], &[]),
            Command::Idle { timed } => self.put(Order::Idle, &[timed.into()], &[]),
            Command::Done => self.put(Order::Done, &[], &[]),
        }
    }
}
