//! Carries out the engine's commands.

use std::io;
use std::sync::Arc;

use slab::Slab;

use super::chain::ENDLESS;
use super::links::{Deliver, Receiver};
use super::segment::{Nowhere, Segment, Target};
use super::subscription::{Mail, Shared};
use super::{
    Address, Argument, Builder, Chain, Element, Held, Id, Kernel, Signal, Subscription, Thrown, guard,
};
use crate::Error;
use crate::engine::{
    Command, Index, Input, Island, Keep, MailKind, Operand, Problem, Slot, Surroundings, Tuning, UNBOUNDED,
};
use crate::reactor::{Loop, Wake};

const ROOT: Index = 0;

/// What differs between the hosts that use Rust's links.
#[expect(unused_variables)]
pub trait Environment: Send + Sync + 'static {
    /// The loop for the timers of a subscription that was not made on one.
    fn default_loop(&self) -> io::Result<Loop>;

    /// Hands an error to the host's channel for uncaught errors.
    fn report(&self, error: Error);

    /// The host's element for a count or a tick.
    fn number(&self, number: u64) -> Element;

    /// The host's error for a problem.
    fn error(&self, problem: Problem) -> Error {
        problem.into()
    }

    /// Attaches the second error to the first.
    fn suppress(&self, first: &Error, second: &Error) {
        first.suppress(second);
    }

    /// Runs `work`, which goes on with the subscription, in the context in which that was made.
    fn resume(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Whether an error must cancel the stream and be reported, out of reach of every handler.
    fn is_fatal(&self, error: &Error) -> bool {
        false
    }

    /// Whether [`check_interrupt`](Self::check_interrupt) has to be called after every batch.
    fn has_interrupts(&self) -> bool {
        false
    }

    /// Called between steps. An error counts as a fatal one.
    fn check_interrupt(&self) -> Result<(), Error> {
        Ok(())
    }
}

/// How a subscription is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    /// By a subscriber that requests for itself.
    Subscriber,
    /// By lambdas, which request everything.
    Lambdas,
    /// Like `Lambdas`, by a caller that is about to wait, and so must not have the timers on its own loop.
    Blocking,
}

/// Subscribes, and runs the subscription as far as it goes without waiting.
pub fn subscribe<C: Chain>(
    chain: C,
    receiver: impl Receiver<C::Out>,
    options: Options,
    environment: impl Environment,
) -> Subscription {
    let batched = environment.has_interrupts();
    let shared = Shared::new(Box::new(environment));
    shared.set_running(true);
    let subscription = Subscription::of(&shared);
    let lambdas = options != Options::Subscriber;
    let (demand, batch) = (if lambdas { UNBOUNDED } else { 0 }, Tuning::get().batch);
    let mut kernel =
        Kernel { owner: Some(shared), demand, batch, fault: None, parked: Vec::new(), ended: Vec::new() };
    let mut root = Deliver::new(chain, receiver, lambdas);
    if root.is_plain() && run_in_place(&mut root, batched, &mut kernel) {
        kernel.shared().set_running(false);
        kernel.shared().mailbox.close();
        return subscription;
    }
    let home = if options == Options::Blocking { None } else { Loop::current() };
    let mut builder = Builder::new(Island::new(home), kernel);
    builder.build(Target::default(), |builder| builder.add(root));
    let shared = builder.kernel.shared().clone();
    Box::new(Driver { builder, slots: Slab::new(), gates: Vec::new(), commands: Vec::with_capacity(8) })
        .drive(&shared);
    subscription
}

/// Out of line, so that the optimiser knows that nothing else points into the chain or the kernel.
#[inline(never)]
fn pump_in_place<const BATCHED: bool>(root: &mut impl Chain, kernel: &mut Kernel) -> bool {
    root.pump(Id::UNKNOWN.0, if BATCHED { kernel.batch } else { ENDLESS }, &mut Nowhere, kernel).ended
}

/// Runs a plain chain without the engine until it has to stop. Returns whether that was the whole stream.
#[inline(always)]
fn run_in_place(root: &mut impl Chain, batched: bool, kernel: &mut Kernel) -> bool {
    if let Err(error) = root.signal(Signal::Subscribe(Subscription::of(kernel.shared()))) {
        return kernel.threw(&mut Id(ROOT), error);
    }
    add_demand(kernel, kernel.shared().take_requested());
    let done = kernel.demand > 0
        && !kernel.is_interrupted()
        && if batched { pump_in_place::<true>(root, kernel) } else { pump_in_place::<false>(root, kernel) }
        && kernel.fault.is_none()
        && !kernel.is_interrupted();
    if done && let Err(error) = root.signal(Signal::Complete) {
        kernel.shared().environment.report(error);
    }
    done
}

fn add_demand(kernel: &mut Kernel, count: u64) {
    kernel.demand = (kernel.demand + count).min(UNBOUNDED);
}

struct Around<'a>(&'a Arc<Shared>);

impl Surroundings for Around<'_> {
    fn default_loop(&mut self) -> io::Result<Loop> {
        self.0.environment.default_loop()
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        Ok(self.0.clone())
    }
}

pub(super) struct Driver {
    builder: Builder,
    slots: Slab<Held>,
    /// The gates that were set for the coming run.
    gates: Vec<(Index, Input)>,
    commands: Vec<Command>,
}

impl Driver {
    /// Runs the island until it is over, or rests in its mailbox.
    pub fn drive(mut self: Box<Self>, shared: &Arc<Shared>) {
        loop {
            self.builder.kernel.owner.get_or_insert_with(|| shared.clone());
            shared.set_running(true);
            let over = self.work(shared);
            self.builder.kernel.owner = None;
            shared.set_running(false);
            if over {
                debug_assert!(
                    self.slots.is_empty() && self.builder.nodes.is_empty(),
                    "a slot or a node leaked"
                );
                return shared.mailbox.close();
            }
            match shared.mailbox.rest(self) {
                Some(driver) => self = driver,
                None => return,
            }
        }
    }

    /// Returns whether the subscription is over.
    fn work(&mut self, shared: &Arc<Shared>) -> bool {
        let mut commands = std::mem::take(&mut self.commands);
        loop {
            self.report(shared);
            self.builder.island.step(&mut Around(shared), &mut commands);
            let last = commands.pop().expect("a step ends with a command");
            commands.drain(..).for_each(|command| self.obey(command));
            match last {
                Command::Done => return true,
                // Dropping an element may run host code, which may request.
                Command::Idle { .. } => match shared.take_requested() {
                    0 => break,
                    count => add_demand(&mut self.builder.kernel, count),
                },
                command => self.obey(command),
            }
        }
        self.commands = commands;
        false
    }

    /// Tells the engine what the links and other threads have to say.
    fn report(&mut self, shared: &Shared) {
        self.builder.kernel.parked.reverse();
        while let Some((flatten, parked)) = self.builder.kernel.parked.pop() {
            self.builder.island.parked(flatten.0);
            self.builder.build(self.builder.nodes[flatten.0 as usize].out, parked);
        }
        while let Some(id) = self.builder.kernel.ended.pop() {
            self.builder.island.ended(id.0);
        }
        if let Some((id, thrown)) = self.builder.kernel.fault.take() {
            self.threw(id.0, thrown);
        }
        if let Err(error) = shared.environment.check_interrupt() {
            self.abort(error);
        }
        if shared.mailbox.has_mail() {
            shared.mailbox.take().into_iter().for_each(|mail| self.read(mail));
        }
        add_demand(&mut self.builder.kernel, shared.take_requested());
        self.builder.island.demand(self.builder.kernel.demand);
    }

    fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Request(count) => add_demand(&mut self.builder.kernel, count),
            Mail::Refuse(amount) => self.builder.island.refuse(amount),
            Mail::Cancel => self.builder.island.cancel(),
            Mail::Timer(token) => self.builder.island.timer(token),
            Mail::Letter(token, kind, value) => {
                let slot = (!matches!(value, Held::Absent)).then(|| self.hold(value));
                self.builder.island.mail(token, kind, slot);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Gate { node, input, gate } => {
                *self.segment(node).gate(node, input).expect("the node's link has a gate") = gate;
                self.gates.push((node, input));
            }
            Command::Batch(size) => self.builder.kernel.batch = size,
            Command::Free(node) => {
                if let Some(segment) = self.builder.nodes.remove(node as usize).segment {
                    self.builder.segments.release(segment);
                }
            }
            Command::Release(slot) => drop(self.slots.remove(slot.0 as usize)),
            Command::Suppress(first, second) => {
                self.environment().suppress(self.error(first), self.error(second))
            }
            Command::Run { node, max } => self.run(node, max),
            Command::Emit { node, value } => self.emit(node, value),
            Command::Call { node, argument, parameters, keep } => self.call(node, argument, parameters, keep),
            Command::Open { node, plan, input } => {
                let Held::Plan(plan) = self.copy(node, plan) else {
                    unreachable!("a stage opens only plans")
                };
                let node = &self.builder.nodes[node as usize];
                self.builder.open(input.map_or(node.out, |input| node.inputs[input as usize]), plan);
            }
            Command::Close(node) => {
                if let Err(error) = guard(|| self.segment(node).close()) {
                    self.environment().report(error);
                }
            }
            Command::Post { node, to, kind, value } => {
                let value =
                    if kind == MailKind::Next { self.take(node, value) } else { self.copy(node, value) };
                self.copy(node, to).as_address().post(kind, value);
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
                let subscription = Subscription::of(self.builder.kernel.shared());
                if let Err(error) = self.segment(ROOT).signal(Signal::Subscribe(subscription)) {
                    self.threw(ROOT, error.into());
                }
            }
            Command::Complete => self.finish(Signal::Complete),
            Command::Fail(slot) => self.finish(Signal::Error(self.error(slot).clone())),
            Command::Again | Command::Idle { .. } | Command::Done => {}
        }
    }

    fn run(&mut self, node: Index, max: u32) {
        let Builder { nodes, segments, kernel, island, .. } = &mut self.builder;
        let segment = nodes[node as usize].segment.expect("a node that runs has a link");
        let pumped = segments.lend(segment, |body, segments| body.pump(node, max, segments, kernel));
        island.drained(pumped.drained.into());
        if pumped.ended {
            island.ended(node);
        }
        self.report_gates();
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
            let left = self.segment(node).gate(node, input).map_or(0, |gate| gate.count);
            self.builder.island.gate_count(left);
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
        self.builder.island.returned(result);
    }

    fn finish(&mut self, signal: Signal) {
        if let Err(error) = self.segment(ROOT).signal(signal) {
            self.environment().report(error);
        }
    }

    fn threw(&mut self, node: Index, thrown: Thrown) {
        let (error, element) = *thrown.0;
        if self.environment().is_fatal(&error) { self.abort(error) } else { self.fail(node, error, element) }
    }

    fn fail(&mut self, node: Index, error: Error, element: Option<Element>) {
        let error = self.hold(Held::Error(error));
        let element = element.map(|element| self.hold(Held::Element(element)));
        self.builder.island.threw(node, error, element);
    }

    fn abort(&mut self, error: Error) {
        self.builder.island.cancel();
        self.environment().report(error);
    }

    fn environment(&self) -> &dyn Environment {
        &*self.builder.kernel.shared().environment
    }

    fn segment(&mut self, node: Index) -> &mut dyn Segment {
        self.builder.segments.get(self.builder.nodes[node as usize].segment.expect("the node has a link"))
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

    /// An operand's value. Of the things in slots, only plans and addresses are ever copied.
    fn copy(&self, node: Index, operand: Operand) -> Held {
        match operand {
            Operand::Absent => Held::Absent,
            Operand::Null => Held::Null,
            Operand::Argument(position) => self.argument(node, position).to_held(),
            Operand::Number(number) => Held::Number(number),
            Operand::Signal(signal) => Held::Signal(signal),
            Operand::Address(token) => Held::Address(Address::new(self.builder.kernel.shared(), token)),
            Operand::Slot(slot) => match &self.slots[slot.0 as usize] {
                Held::Plan(plan) => Held::Plan(plan.clone()),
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
