//! Carries out the engine's commands.

mod crossing;

use std::io;
use std::sync::Arc;

use slab::Slab;

use super::chain::Refused;
use super::errands::Errands;
use super::segment::Segment;
use super::shared::{Mail, Shared};
use super::{
    Address, Argument, Builder, Element, Environment, Held, Order, Signal, Subscription, Thrown, guard,
};
use crate::Error;
use crate::engine::codes::Report;
use crate::engine::{
    Command, Gate, Index, Input, Keep, Letter, MailKind, Operand, Problem, ProblemKind, SUBSCRIBER, Slot,
    Surroundings,
};
use crate::operators::Step;
use crate::reactor::{Runtime, Wake};
use crate::session;
use crossing::Armed;

pub(super) const ROOT: Index = 0;

struct Around<'a>(&'a Arc<Shared>);

impl Surroundings for Around<'_> {
    fn runtime(&self) -> &Runtime {
        self.0.environment.runtime()
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        Ok(self.0.waker())
    }
}

pub(super) struct Driver {
    builder: Builder,
    slots: Slab<Held>,
    /// The gates that were set for the coming run.
    gates: Vec<(Index, Input)>,
    /// Empty, and kept for its memory.
    mail: Vec<Mail>,
    armed: Vec<Armed>,
    /// The position of the one that was used last.
    chosen: usize,
    has_rested: bool,
    /// The inlet that it feeds, if another island started it.
    parent: Option<Address>,
}

impl Driver {
    pub fn new(builder: Builder, parent: Option<Address>) -> Box<Self> {
        let (slots, gates) = (Slab::new(), Vec::new());
        Box::new(Self {
            builder,
            slots,
            gates,
            mail: Vec::new(),
            armed: Vec::new(),
            chosen: 0,
            has_rested: false,
            parent,
        })
    }

    /// Runs the island until it is over, or rests in its mailbox. What it leaves to be done goes to `errands`.
    pub fn drive(mut self: Box<Self>, shared: &Arc<Shared>, depth: u32, errands: &mut Errands) {
        let mut own = Errands::default();
        loop {
            let kernel = &mut self.builder.kernel;
            kernel.owner.get_or_insert_with(|| shared.clone());
            kernel.depth = depth;
            kernel.errands.append(&mut own);
            shared.set_running(true);
            let over = session::with_commands(|commands| self.work(shared, commands));
            self.builder.kernel.owner = None;
            shared.set_running(false);
            own.append(&mut self.builder.kernel.errands);
            own.add_jobs(self.builder.session.take_jobs());
            if over {
                debug_assert!(
                    self.slots.is_empty() && self.builder.nodes.is_empty(),
                    "a slot or a node leaked"
                );
                shared.mailbox.close();
                break;
            }
            if !std::mem::replace(&mut self.has_rested, true) {
                self.shrink();
            }
            match shared.mailbox.rest(self) {
                Some(driver) => self = driver,
                None => break,
            }
        }
        errands.append(&mut own);
    }

    /// Gives back the room that starting took, since many subscriptions may wait for long.
    fn shrink(&mut self) {
        self.builder.nodes.shrink_to_fit();
        self.builder.segments.0.shrink_to_fit();
        self.armed.shrink_to_fit();
        self.slots.shrink_to_fit();
        self.mail.shrink_to_fit();
    }

    /// Returns whether the subscription is over.
    fn work(&mut self, shared: &Arc<Shared>, commands: &mut Vec<Command>) -> bool {
        loop {
            self.report(shared);
            match self.builder.session.recall(&Around(shared)) {
                Some(answer) => commands.extend_from_slice(&answer.commands),
                None => self.builder.session.decide(&mut Around(shared), commands),
            }
            let last = commands.pop().expect("a step ends with a command");
            commands.drain(..).for_each(|command| self.obey(command));
            match last {
                Command::Done => return true,
                // Dropping an element may run host code, which may request.
                Command::Idle { .. } if !self.builder.kernel.collect_requests() => return false,
                command => self.obey(command),
            }
        }
    }

    /// Tells the engine what the links and other threads have to say.
    fn report(&mut self, shared: &Shared) {
        self.disarm();
        for letter in self.builder.kernel.letters.drain(..) {
            self.builder.session.mail(letter);
        }
        while let Some((id, count)) = self.builder.kernel.launched.pop() {
            self.tell(Report::Launched, &[id.0.into(), count as i64]);
        }
        self.builder.kernel.parked.reverse();
        while let Some((flatten, parked)) = self.builder.kernel.parked.pop() {
            self.tell(Report::Parked, &[flatten.0.into()]);
            self.builder.build(self.builder.nodes[flatten.0 as usize].out, parked);
        }
        while let Some(id) = self.builder.kernel.ended.pop() {
            self.tell(Report::Ended, &[id.0.into()]);
        }
        if let Some((id, thrown)) = self.builder.kernel.fault.take() {
            self.threw(id.0, thrown);
        }
        if let Err(error) = shared.environment.check_interrupt() {
            self.abort(error);
        }
        if shared.mailbox.has_mail() {
            let mut mail = std::mem::take(&mut self.mail);
            shared.mailbox.take(&mut mail);
            mail.drain(..).for_each(|mail| self.read(mail));
            self.mail = mail;
        }
        self.builder.kernel.collect_requests();
        self.tell(Report::Demand, &[self.builder.kernel.demand as i64]);
    }

    fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Request(count) => self.builder.kernel.add_demand(count),
            Mail::Refuse(amount) => self.tell(Report::Refuse, &[amount]),
            Mail::Cancel => self.tell(Report::Cancel, &[]),
            Mail::Abandon => {
                self.stop(Problem::new(ProblemKind::Cancelled, "the stream's event loop has closed"))
            }
            Mail::Timer(token) => self.tell(Report::Timer, &[token as i64]),
            Mail::Letter(Letter { kind: MailKind::Request, numbers: [count, _], .. }, _) => {
                self.builder.kernel.add_demand(count.unsigned_abs());
            }
            Mail::Letter(letter, Held::Error(error))
                if letter.kind == MailKind::Return && self.environment().is_fatal(&error) =>
            {
                self.abort(error);
                self.builder.session.mail(letter);
            }
            Mail::Letter(letter, value) => {
                let value = (!matches!(value, Held::Absent)).then(|| self.hold(value));
                self.builder.session.mail(Letter { value, ..letter });
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Gate { node, input, gate } => {
                *self.gate(node, input) = gate;
                self.gates.push((node, input));
            }
            Command::Batch(size) => self.builder.kernel.batch = size,
            Command::Free(node) => {
                if let Some(segment) = self.builder.nodes.remove(node as usize).segment {
                    self.builder.segments.release(segment);
                }
            }
            Command::Release(slot) => drop(self.slots.remove(slot.0 as usize)),
            Command::Lend(node) => self.builder.lend(node),
            Command::Set { node, setting, value } => self.inlet(node).set(setting, value),
            Command::Arm { node, max, here, token } => self.arm(node, max, here, token),
            Command::CallOutside { node, argument, parameters, token } => {
                self.call_outside(node, argument, parameters, token)
            }
            Command::Spawn { node, plan, inlet, inherits } => self.spawn(node, plan, inlet, inherits),
            Command::Control { node, control, numbers, operand } => {
                let address =
                    (operand != Operand::Absent).then(|| self.copy(node, operand).as_address().clone());
                self.control(node, Order(control, numbers, address));
            }
            Command::Suppress(first, second) => {
                self.environment().suppress(self.error(first), self.error(second))
            }
            Command::Run { node, max } => self.run(node, max),
            Command::Emit { node, value } => self.emit(node, value),
            Command::Call { node, argument, parameters, keep } => self.call(node, argument, parameters, keep),
            Command::Open { node, plan, input } => {
                let (plan, node) = (self.copy(node, plan).into_plan(), &self.builder.nodes[node as usize]);
                let plan = if node.step == Step::Relay { plan } else { plan.apart() };
                let target = match (input, &plan.0) {
                    (Some(input), Some(plan)) if node.tallies(input) => plan.tally(),
                    (Some(input), _) => node.inputs[input as usize],
                    (None, _) => node.out,
                };
                self.builder.open(target, plan);
            }
            Command::Close(node) => {
                if let Err(error) = guard(|| self.segment(node).close()) {
                    self.environment().report(error);
                }
            }
            Command::Post { node, to, kind, value, numbers } => {
                let value =
                    if kind == MailKind::Next { self.take(node, value) } else { self.copy(node, value) };
                self.copy(node, to).as_address().leave(
                    kind,
                    value,
                    numbers,
                    &mut self.builder.kernel.errands,
                );
            }
            Command::Throw { node, argument } => {
                let error = self.copy(node, Operand::Argument(argument)).as_error().clone();
                self.fail(node, error, None);
            }
            Command::Raise { node, problem } => self.fail(node, self.environment().error(problem), None),
            Command::Report(slot) => {
                let error = self.slots.remove(slot.0 as usize);
                self.environment().report(error.as_error().clone());
            }
            Command::Subscribe => {
                let subscription = Subscription::of(self.builder.kernel.shared().clone());
                if let Err(error) = self.segment(ROOT).signal(Signal::Subscribe(subscription)) {
                    self.threw(ROOT, error.into());
                }
            }
            Command::Complete => self.finish(Signal::Complete),
            Command::Fail(slot) => self.finish(Signal::Error(self.error(slot).clone())),
            Command::RunOthers => {
                let kernel = &mut self.builder.kernel;
                kernel.errands.run_islands_above(kernel.depth);
            }
            Command::Again | Command::Idle { .. } | Command::Done => {}
        }
    }

    fn run(&mut self, node: Index, max: u32) {
        let Builder { nodes, segments, kernel, .. } = &mut self.builder;
        let segment = nodes[node as usize].segment.expect("a node that runs has a link");
        let pumped = segments.lend(segment, |body, segments| body.pump(node, max, segments, kernel));
        self.tell(Report::Drained, &[pumped.drained.into()]);
        if pumped.ended {
            self.tell(Report::Ended, &[node.into()]);
        }
        self.report_gates();
    }

    fn control(&mut self, node: Index, order: Order) {
        let Builder { nodes, segments, kernel, .. } = &mut self.builder;
        let segment = nodes[node as usize].segment.expect("a node that is controlled has a link");
        if let Some(element) = segments.get(segment).control(node, order, kernel) {
            let slot = self.hold(Held::Element(element));
            self.tell(Report::Returned, &[slot.0.into()]);
        }
    }

    fn emit(&mut self, node: Index, value: Operand) {
        let element = match self.take(node, value) {
            Held::Number(number) => self.environment().number(number),
            Held::Element(element) => element,
            _ => unreachable!("a stage emits only numbers and elements"),
        };
        let Builder { nodes, segments, kernel, .. } = &mut self.builder;
        nodes[node as usize].out.emit(segments, element, kernel);
        self.report_gates();
    }

    fn report_gates(&mut self) {
        for position in 0..self.gates.len() {
            let (node, input) = self.gates[position];
            let left = self.gate(node, input).count;
            self.tell(Report::Count, &[left as i64]);
        }
        self.gates.clear();
    }

    fn call(&mut self, node: Index, argument: u8, parameters: [Operand; 3], keep: Keep) {
        let Argument::Hook(hook) = self.argument(node, argument) else {
            unreachable!("a stage calls only hooks")
        };
        let made = parameters.map(|operand| {
            if let Operand::Slot(_) = operand { Held::Absent } else { self.copy(node, operand) }
        });
        let lent = std::array::from_fn(|index| match parameters[index] {
            Operand::Slot(slot) => &self.slots[slot.0 as usize],
            _ => &made[index],
        });
        let result = match guard(|| hook(lent, keep)) {
            Err(error) => return self.threw(node, Thrown::from(error)),
            Ok(_) if keep == Keep::Nothing => return,
            Ok(Held::Verdict(verdict)) => verdict.into(),
            Ok(value) => self.hold(value).0.into(),
        };
        self.tell(Report::Returned, &[result]);
    }

    fn finish(&mut self, signal: Signal) {
        if let Err(error) = self.segment(ROOT).signal(signal) {
            self.environment().report(error);
        }
    }

    fn threw(&mut self, node: Index, thrown: Thrown) {
        let (error, element) = *thrown.0;
        match element {
            Some(element) if error.is::<Refused>() => {
                let element = self.hold(Held::Element(element));
                self.tell(Report::Threw, &[node.into(), -1, element.0.into()]);
            }
            _ if self.environment().is_fatal(&error) => self.abort(error),
            element => self.fail(node, error, element),
        }
    }

    fn fail(&mut self, node: Index, error: Error, element: Option<Element>) {
        if let Some(guilty) = self.builder.nodes.get(node as usize) {
            self.environment().blame(&error, guilty.step, guilty.site);
        }
        let error = self.hold(Held::Error(error));
        let element = element.map_or(-1, |element| self.hold(Held::Element(element)).0.into());
        self.tell(Report::Threw, &[node.into(), error.0.into(), element]);
    }

    fn abort(&mut self, error: Error) {
        self.environment().report(error);
        self.stop(Problem::new(
            ProblemKind::State,
            "the stream was stopped by an error that was reported as uncaught",
        ));
    }

    /// Cancels, and fails the island that this one feeds.
    fn stop(&mut self, problem: Problem) {
        self.tell(Report::Cancel, &[]);
        if let Some(parent) = self.parent.take() {
            let error = Held::Error(self.environment().error(problem));
            parent.leave(MailKind::Error, error, [0; 2], &mut self.builder.kernel.errands);
        }
    }

    #[inline(always)]
    fn tell(&mut self, report: Report, fields: &[i64]) {
        self.builder.session.report(report, fields);
    }

    fn environment(&self) -> &dyn Environment {
        &*self.builder.kernel.shared().environment
    }

    fn segment(&mut self, node: Index) -> &mut dyn Segment {
        self.builder.segments.get(self.builder.nodes[node as usize].segment.expect("the node has a link"))
    }

    fn gate(&mut self, node: Index, input: Input) -> &mut Gate {
        if self.builder.nodes[node as usize].tallies(input) {
            return &mut self.builder.kernel.tally;
        }
        self.segment(node).gate(node, input).expect("the node's link has a gate")
    }

    fn argument(&self, node: Index, position: u8) -> &Argument {
        &self.builder.nodes[node as usize].objects.as_deref().unwrap_or_default()[usize::from(position)]
    }

    fn hold(&mut self, value: Held) -> Slot {
        Slot(self.slots.insert(value) as u32)
    }

    fn error(&self, slot: Slot) -> &Error {
        self.slots[slot.0 as usize].as_error()
    }

    /// An operand's value. Of the things in slots, only plans, errors and addresses are ever copied.
    fn copy(&self, node: Index, operand: Operand) -> Held {
        match operand {
            Operand::Absent => Held::Absent,
            Operand::Null => Held::Null,
            Operand::Argument(position) => self.argument(node, position).to_held(),
            Operand::Number(number) => Held::Number(number),
            Operand::Signal(signal) => Held::Signal(signal),
            Operand::Address(SUBSCRIBER) => Held::Address(Address::owning(self.builder.kernel.shared())),
            Operand::Address(token) => {
                let inlet = self.builder.nodes[node as usize].inlet.clone();
                Held::Address(Address::new(self.builder.kernel.shared(), token, inlet))
            }
            Operand::Slot(slot) => match &self.slots[slot.0 as usize] {
                Held::Plan(plan) => Held::Plan(plan.clone()),
                Held::Error(error) => Held::Error(error.clone()),
                held => Held::Address(held.as_address().clone()),
            },
        }
    }

    fn take(&mut self, node: Index, operand: Operand) -> Held {
        if let Operand::Slot(slot) = operand {
            self.slots.remove(slot.0 as usize)
        } else {
            self.copy(node, operand)
        }
    }
}
