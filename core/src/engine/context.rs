use std::time::{Duration, SystemTime};

use super::demand::MAX_COUNT;
use super::island::{Action, Push};
use super::node::{Node, Phase, Port, PortId};
use super::{
    Command, End, Input, Island, Keep, MailKind, NodeId, Operand, Problem, ProblemKind, Slot, Surroundings,
};

/// A stage's view of its node, and the way it asks for things to happen.
pub struct Context<'a> {
    pub(super) island: &'a mut Island,
    pub(super) id: NodeId,
    pub(super) around: &'a mut dyn Surroundings,
    /// Where this handler's requests start on the stack.
    pub(super) base: usize,
}

/// How things stand.
impl Context<'_> {
    pub(super) fn node(&self) -> &Node {
        &self.island.nodes[self.id.index as usize]
    }

    pub(super) fn port(&self, input: Input) -> &Port {
        &self.node().ports[input as usize]
    }

    /// Whether nothing is upstream of this node in its chain.
    pub fn is_source(&self) -> bool {
        self.node().role.source
    }

    /// How many elements downstream wants.
    pub fn demand(&self) -> u64 {
        let out = self.node().out;
        self.island.nodes[out.node as usize].ports[usize::from(out.side)].demand
    }

    /// How many elements an input has been asked for and has not sent.
    pub fn outstanding(&self, input: Input) -> u64 {
        self.port(input).demand
    }

    /// How many elements have come through an input.
    pub fn seen(&self, input: Input) -> u64 {
        self.port(input).seen
    }

    /// How many elements of an input wait in the link's queue.
    pub fn held(&self, input: Input) -> u64 {
        self.port(input).held
    }

    /// How many elements of an input have been dropped.
    pub fn dropped(&self, input: Input) -> u64 {
        self.port(input).dropped
    }

    /// How many parked inner publishers have not ended.
    pub fn inners(&self) -> u64 {
        self.node().inners
    }

    /// How many awaitables the link has started, and not given the outcomes of.
    pub fn awaited(&self) -> u64 {
        self.node().launched.saturating_sub(self.node().taken)
    }

    /// Whether mail waits for any node of the island.
    pub fn has_mail(&self) -> bool {
        !self.island.inbox.is_empty()
    }

    /// Whether the link has no more elements to give.
    pub fn link_ended(&self) -> bool {
        self.node().ended
    }

    /// The time on the island's clock. If there is no loop to read it from, setting a timer says why.
    pub fn now(&mut self) -> Duration {
        self.island.timers.home(self.around).map_or(Duration::ZERO, |home| home.clock().now())
    }

    /// The time since 1970 or, under virtual time, that on the clock.
    pub fn date(&mut self) -> Duration {
        let now = self.now();
        self.island.timers.real_home().map_or(now, |_| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    /// The time that it would be if the timer which set the current signal going had fired punctually.
    pub fn punctual_time(&mut self) -> Duration {
        self.now().saturating_sub(self.island.turns.lag)
    }

    /// A new address at which this node gets [mail](super::Stage::on_mail).
    pub fn new_address(&mut self) -> Operand {
        let token = self.island.timers.token(self.id.index);
        self.island.node(self.id.index).addresses.push(token);
        Operand::Address(token)
    }

    /// Stops taking mail at an address.
    pub fn close_address(&mut self, address: Operand) {
        self.island.node(self.id.index).addresses.retain(|token| Operand::Address(*token) != address);
    }
}

/// Signals and elements.
impl Context<'_> {
    pub(super) fn ask(&mut self, action: Action) {
        self.island.stack.push((self.id, action));
    }

    fn push(&mut self, push: Push) {
        self.island.pushes += 1;
        self.ask(Action::Push(push));
    }

    /// Asks the host to do something on this node's behalf.
    pub fn command(&mut self, command: Command) {
        self.ask(Action::Host(Box::new(command)));
    }

    /// Tells downstream that this source is ready.
    pub fn subscribed(&mut self) {
        self.ask(Action::Subscribed);
    }

    /// Completes, and cancels the inputs that are still running.
    pub fn complete(&mut self) {
        self.ask(Action::Finish(End::Complete));
    }

    /// Fails, and cancels the inputs that are still running.
    pub fn fail(&mut self, error: Slot) {
        self.ask(Action::Finish(End::Error(error)));
    }

    /// Fails if there is an error, and completes otherwise.
    pub fn end(&mut self, error: Option<Slot>) {
        self.ask(Action::Finish(error.map_or(End::Complete, End::Error)));
    }

    /// Cancels the whole node, and hands an error to the host's channel for uncaught errors.
    pub fn abandon(&mut self, error: Slot) {
        self.ask(Action::Finish(End::Cancel));
        self.reject(self.id, error);
    }

    /// Tells downstream of an error now, while this node goes on to emit what it holds.
    pub fn fail_early(&mut self, error: Slot) {
        if let Some((parent, input)) = self.node().parent {
            self.island.node(self.id.index).give_up(error);
            self.island.stack.push((self.island.id(parent), Action::Failed(input, error)));
        }
    }

    /// Raises an input's demand to `demand`. Demand is never taken back.
    pub fn want(&mut self, input: Input, demand: u64) {
        if demand > self.outstanding(input) {
            let start = self.island.stack.len();
            self.island.set_demand(PortId { node: self.id.index, side: input == Input::Side }, demand);
            self.island.stack[start..].reverse();
        }
    }

    /// Takes back the demand of an input whose source is an inlet, which passes no demand on.
    pub fn pause(&mut self, input: Input) {
        self.island.node(self.id.index).ports[input as usize].demand = 0;
    }

    /// Joins the line of inner publishers that are polled, in turn, when downstream's demand rises.
    pub fn wait_for_demand(&mut self) {
        self.island.enlist(self.id);
    }

    /// Polls this stage once the inputs that have just ended have cleaned up.
    pub fn wake(&mut self) {
        if self.node().polls > 0 {
            return;
        }
        let island = &mut *self.island;
        let cleaning = |(id, action): &&(NodeId, Action)| {
            matches!(action, Action::Linger(_)) || island.is_moot(*id, action)
        };
        let depth = island.stack[..self.base].iter().rev().take_while(cleaning).count();
        island.node(self.id.index).polls += 1;
        island.stack.insert(self.base - depth, (self.id, Action::Poll));
        self.base += 1;
    }

    /// Has the link push up to `max` of its elements, and polls afterwards. Downstream must have demand,
    /// except for a `max` of 0, which only finds out whether the link has ended.
    pub fn run(&mut self, max: u64) {
        self.push(Push::Run(max.min(MAX_COUNT) as u32));
    }

    /// Like [`run`](Self::run), for a link that may have any number of elements.
    pub fn run_batch(&mut self) {
        self.run_batch_of(MAX_COUNT);
    }

    /// Like [`run_batch`](Self::run_batch), and stops after `max`, which must not be 0.
    pub fn run_batch_of(&mut self, max: u64) {
        self.push(Push::Batch(max.min(MAX_COUNT) as u32));
    }

    /// Pushes one value, and polls afterwards. Downstream must have demand.
    pub fn emit(&mut self, value: Operand) {
        self.push(Push::Emit(value));
    }
}

/// Inputs.
impl Context<'_> {
    /// Subscribes to `plan` as an input.
    pub fn open(&mut self, plan: Operand, input: Input) {
        self.command(Command::Open { node: self.id.index, plan, input: Some(input) });
    }

    /// Cancels the inputs and puts `plan` in this node's place, so that recursive plans stay flat.
    pub fn replace(&mut self, plan: Operand) {
        self.island.node(self.id.index).phase = Phase::Retiring;
        self.island.cancel_timer(self.id.index);
        self.island.for_inputs(self.id.index, |_| true, || Action::Finish(End::Cancel));
        self.command(Command::Open { node: self.id.index, plan, input: None });
    }

    /// Cancels an input.
    pub fn cancel(&mut self, input: Input) {
        self.island.for_inputs(self.id.index, |other| other == input, || Action::Finish(End::Cancel));
    }

    /// Has every inner publisher cancel its source and complete once it has emitted what it holds.
    pub fn drain_inners(&mut self) {
        let start = self.island.stack.len();
        self.island.for_inputs(self.id.index, |input| input == Input::Inner, || Action::Drain);
        self.island.stack[start..].reverse();
    }

    /// Lets the link's iterator clean up.
    pub fn close_link(&mut self) {
        self.command(Command::Close(self.id.index));
    }
}

/// Callbacks, errors, mail and time.
impl Context<'_> {
    /// Calls one of the step's callbacks. `keep` says which handler gets the result.
    pub fn call(&mut self, argument: u8, given: &[Operand], keep: Keep) {
        let parameters = std::array::from_fn(|index| given.get(index).copied().unwrap_or(Operand::Absent));
        self.command(Command::Call { node: self.id.index, argument, parameters, keep });
    }

    /// Calls one of the step's callbacks while the island rests, and then [`on_return`](super::Stage::on_return).
    pub fn call_outside(&mut self, argument: u8, parameters: [Operand; 2]) {
        self.command(Command::CallOutside { node: self.id.index, argument, parameters, token: 0 });
    }

    /// Lets go of a slot.
    pub fn release(&mut self, slot: Slot) {
        self.ask(Action::Release(slot));
    }

    /// Keeps the first error in `first`, and attaches any later one to it.
    pub fn keep_error(&mut self, first: &mut Option<Slot>, error: Slot) {
        match *first {
            Some(first) => {
                self.command(Command::Suppress(first, error));
                self.release(error);
            }
            None => *first = Some(error),
        }
    }

    /// Hands the error at `argument` to [`on_failure`](super::Stage::on_failure).
    pub fn throw(&mut self, argument: u8) {
        self.command(Command::Throw { node: self.id.index, argument });
    }

    /// Has the host make an error, and hands it to [`on_failure`](super::Stage::on_failure).
    pub fn raise(&mut self, kind: ProblemKind, message: impl Into<String>) {
        self.command(Command::Raise { node: self.id.index, problem: Problem::new(kind, message) });
    }

    /// Offers an error to the nearest handler that can skip it. If there is none, or it declines,
    /// the error comes back through [`on_failure`](super::Stage::on_failure).
    pub fn recover(&mut self, error: Slot) {
        self.offer(self.id, error, None);
    }

    /// Passes an error of `victim` on to the next handler downstream, or else back to `victim`.
    pub fn offer(&mut self, victim: NodeId, error: Slot, element: Option<Slot>) {
        let Some(rescuer) = self.node().rescuer else {
            element.into_iter().for_each(|element| self.release(element));
            return self.reject(victim, error);
        };
        for slot in element.into_iter().chain([error]) {
            self.island.node(self.id.index).give_up(slot);
        }
        self.island.stack.push((rescuer, Action::Recover { victim, error, element }));
    }

    /// Makes an error the failure of `victim`.
    pub fn reject(&mut self, victim: NodeId, error: Slot) {
        self.island.node(self.id.index).give_up(error);
        self.island.stack.push((victim, Action::Failure(error)));
    }

    /// Sends mail to an address, in this island or another.
    pub fn post(&mut self, to: Operand, kind: MailKind, value: Operand) {
        self.post_with(to, kind, value, [0; 2]);
    }

    /// Like [`post`](Self::post), with two numbers.
    pub fn post_with(&mut self, to: Operand, kind: MailKind, value: Operand, numbers: [i64; 2]) {
        self.command(Command::Post { node: self.id.index, to, kind, value, numbers });
    }

    /// Sets the node's one timer, for a time on the clock that [`now`](Self::now) reads.
    pub fn set_timer(&mut self, deadline: Duration) {
        if let Err(error) = self.island.set_timer(self.id.index, deadline, self.around) {
            self.raise(ProblemKind::State, format!("no thread is available for timers: {error}"));
        }
    }

    /// Has what follows share its loop with other work, as if a timer had set it going.
    pub fn begin_turn(&mut self) {
        if self.island.timers.home(self.around).is_ok() {
            self.island.begin_turn();
        }
    }

    /// Cancels the node's timer.
    pub fn cancel_timer(&mut self) {
        self.island.cancel_timer(self.id.index);
    }
}
