use std::collections::VecDeque;

use super::arming::Listeners;
use super::crossing::Greeting;
use super::node::{Node, Phase, PortId};
use super::observers::Observers;
use super::outside::CallOutside;
use super::pins::Pins;
use super::reports::Reports;
use super::timers::Timers;
use super::turns::Turns;
use super::{
    Command, Context, End, Gate, Index, Input, Letter, MailKind, NodeId, Operand, SignalType, Slot, Stage,
    Surroundings,
};
use crate::reactor::Worker;

/// The subscriber's node.
pub(super) const ROOT: Index = 0;

/// A step ends once it has this many commands, so that a host can read them from a fixed buffer.
const COMMANDS_PER_STEP: usize = 64;

/// How many of the stages that skip failed elements reach into an island upstream. They have to fit that buffer too.
const MOST_LENT: usize = 64;

/// Settings that must not show in any trace.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The most elements that one run takes from a source.
    pub batch: u32,
    /// A long run may take several at a time.
    pub grows: bool,
}

impl Tuning {
    /// The defaults, or what `CROSSFLUX_BATCH` says.
    pub fn get() -> Self {
        static TUNING: std::sync::LazyLock<Tuning> = std::sync::LazyLock::new(|| {
            let forced = std::env::var("CROSSFLUX_BATCH").ok().and_then(|text| text.parse().ok());
            Tuning { batch: forced.unwrap_or(2048).clamp(1, 1 << 20), grows: forced.is_none() }
        });
        *TUNING
    }
}

/// Something that waits on the stack to happen to a node.
pub(super) enum Action {
    Start,
    Subscribed,
    Poll,
    /// Give the next waiter at a port its turn.
    Serve {
        side: bool,
    },
    Finish(End),
    /// The same, once its link has been emptied.
    Close(End),
    Completed(Input),
    Failed(Input, Slot),
    LinkThrew {
        error: Slot,
        element: Option<Slot>,
        signalled: bool,
    },
    Failure(Slot),
    /// A failure of the engine's own making, which nobody needs once the stream has been cancelled.
    Raised(Slot),
    Recover {
        victim: NodeId,
        error: Slot,
        element: Option<Slot>,
    },
    Verdict(u8, bool),
    Value(u8, Slot),
    Returned(Operand),
    Pin(Worker, bool),
    Drain,
    Linger(SignalType),
    Release(Slot),
    /// An element that no node owns will not be emitted.
    Dropped(Slot),
    Uncaught(Slot),
    /// Empty a slot that no node owns.
    Discard(Slot),
    Free,
    /// Wrapped in the gates of its path.
    Push(Push),
    /// Boxed, because every other action is far smaller.
    Host(Box<Command>),
}

impl Action {
    fn runs_user_code(&self) -> bool {
        let Self::Host(command) = self else { return matches!(self, Self::Push(_)) };
        !matches!(
            **command,
            Command::Post { .. } | Command::Spawn { .. } | Command::Open { .. } | Command::CallOutside { .. }
        )
    }
}

pub(super) enum Push {
    /// A batch from a source, of at most this many.
    Batch(u32),
    Run(u32),
    Emit(Operand),
}

/// The stages of one subscription, which run one signal at a time.
#[derive(Default)]
pub struct Island {
    pub(super) nodes: Vec<Node>,
    pub(super) stack: Vec<(NodeId, Action)>,
    /// How many of those are pushes.
    pub(super) pushes: u32,
    pub(super) inbox: VecDeque<Letter>,
    pub(super) commands: Vec<Command>,
    /// The gates that the current run goes through, from upstream to downstream.
    pub(super) path: Vec<(PortId, Gate)>,
    pub(super) reports: Reports,
    pub(super) timers: Timers,
    pub(super) turns: Turns,
    pub(super) pins: Pins,
    pub(super) outside: Vec<CallOutside>,
    /// The host may have other islands to run.
    pub(super) woke_others: bool,
    pub(super) listeners: Listeners,
    /// The node that gets the mail of the subscriber's address, apart from requests and a cancel.
    pub(super) deputy: Option<NodeId>,
    pub(super) greeting: Greeting,
    pub(super) observers: Option<Box<Observers>>,
    entangled: bool,
}

impl Island {
    /// Takes in what the host has reported, and works until the host has something to do.
    pub fn step(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        std::mem::swap(&mut self.commands, commands);
        self.turns.threw = false;
        self.note_step();
        self.locate(around);
        self.absorb_reports(around);
        let last = self.next_command(around);
        self.reports.expect(&last);
        self.turns.ran = matches!(last, Command::Run { max: 1.., .. });
        match last {
            Command::Post { .. } => self.woke_others = true,
            Command::Spawn { .. } => (self.woke_others, self.entangled) = (true, true),
            Command::RunOthers | Command::Idle { .. } => self.woke_others = false,
            _ => {}
        }
        self.commands.push(last);
        std::mem::swap(&mut self.commands, commands);
    }

    /// Takes a step that an island like this one has taken, in the place where it belongs, on whichever thread this is.
    pub fn step_again(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        self.pins.is_repeat = true;
        self.step(around, commands);
        self.pins.is_repeat = false;
    }

    /// Whether its steps have depended on anything but its reports, or have done more than give commands.
    pub fn is_entangled(&self) -> bool {
        self.entangled || self.timers.is_used
    }

    /// Says that they do.
    pub fn entangle(&mut self) {
        self.entangled = true;
    }

    /// Gives back the room that starting took, since many islands may wait for long.
    pub(super) fn shrink(&mut self) {
        self.nodes.shrink_to_fit();
        (self.stack, self.reports.described) = Default::default();
    }

    fn next_command(&mut self, around: &mut dyn Surroundings) -> Command {
        if let Some(command) = self.begin_step(around) {
            return command;
        }
        while self.commands.len() < COMMANDS_PER_STEP && !self.is_cancel_due() {
            if self.pins.away && !self.pins.cancelled && self.node(ROOT).is_live() {
                return self.hand_to_worker(around);
            }
            // Mail may overtake a busy source, but never a signal that is on its way.
            if self.inbox.len() + self.timers.due.len() > 0
                && self.stack.last().is_none_or(|(id, action)| self.may_be_overtaken(*id, action))
                && self.deliver(around)
            {
                continue;
            }
            if self.woke_others && self.stack.last().is_some_and(|(_, action)| action.runs_user_code()) {
                return Command::RunOthers;
            }
            let Some((id, action)) = self.stack.pop() else {
                if self.observers.is_some() && self.alert_sentinels(around) {
                    continue;
                }
                let goes_on = self.node(ROOT).is_live() || self.has_calls_outside();
                return if goes_on { self.rest(around) } else { Command::Done };
            };
            if let Some(command) = self.perform(id, action, around) {
                return command;
            }
        }
        Command::Again
    }

    /// A stage that elements have reached is polled before anything else can reach it.
    fn may_be_overtaken(&self, id: NodeId, action: &Action) -> bool {
        let has_news = || self.nodes[id.index as usize].ports.iter().any(|port| port.has_news);
        match action {
            Action::Poll => self.phase(id) != Phase::Subscribed || !has_news(),
            action => matches!(action, Action::Start),
        }
    }

    /// Delivers a timer or a letter, and returns whether there was one.
    fn deliver(&mut self, around: &mut dyn Surroundings) -> bool {
        if let Some(id) = self.next_timer() {
            self.handle(id, around, |stage, cx| stage.on_timer(cx));
            return true;
        }
        // A plan that has been made is started, so that its `do_finally` can undo what its `defer` did.
        let starting = matches!(self.stack.last(), Some((_, Action::Start)));
        let Some(letter) = self.inbox.pop_front_if(|_| !starting) else { return false };
        match self.addressee(letter.token) {
            _ if letter.kind == MailKind::Return => self.returned_from_outside(letter),
            Some(id) => {
                self.node(id.index).slots.extend(letter.value);
                self.handle(id, around, |stage, cx| stage.on_mail(cx, letter));
            }
            None => self.commands.extend(letter.value.map(Command::Release)),
        }
        true
    }

    #[inline(always)]
    fn perform(&mut self, id: NodeId, action: Action, around: &mut dyn Surroundings) -> Option<Command> {
        let phase = self.phase(id);
        let live = phase < Phase::Retiring;
        self.turns.threw &= !matches!(action, Action::LinkThrew { .. });
        match action {
            Action::Poll if phase != Phase::Free => {
                let node = self.node(id.index);
                node.polls -= 1;
                node.ports.iter_mut().for_each(|port| port.has_news = false);
                if phase == Phase::Subscribed {
                    self.handle(id, around, |stage, cx| stage.poll(cx));
                }
            }
            Action::Push(push) => {
                self.pushes -= 1;
                // The next step takes in any request that this push held back.
                return if live { self.push(id, push, around) } else { Some(Command::Again) };
            }
            Action::Start if phase <= Phase::Started => {
                self.node(id.index).phase = Phase::Started;
                self.handle(id, around, |stage, cx| stage.start(cx));
            }
            Action::Subscribed if phase <= Phase::Started => self.subscribed(id, around),
            Action::Serve { side } if live => self.serve(id, side),
            Action::Finish(end) if phase < Phase::Closed && self.sheds_before(id, end) => {}
            Action::Finish(end) | Action::Close(end) if phase < Phase::Closed => self.finish(id, end, around),
            Action::Dropped(element) => self.dropped(id, element),
            Action::Completed(_) if live && self.node(id.index).role.is_inert() => {
                self.finish(id, End::Complete, around)
            }
            Action::Completed(input) if live => {
                self.handle(id, around, |stage, cx| stage.on_complete(cx, input))
            }
            Action::Failed(input, error) if live => {
                self.node(id.index).slots.push_back(error);
                self.handle(id, around, |stage, cx| stage.on_error(cx, input, error));
            }
            Action::LinkThrew { error, element, .. } if live => self.link_threw(id, error, element),
            Action::LinkThrew { error, element, signalled } => {
                self.commands.extend(element.map(Command::Release));
                // A signal that comes after downstream has had enough is dropped, like any other.
                self.stack
                    .push((id, if signalled { Action::Discard(error) } else { Action::Failure(error) }));
            }
            Action::Failure(error) | Action::Raised(error) if phase < Phase::Closed => {
                self.node(id.index).slots.push_back(error);
                self.handle(id, around, |stage, cx| stage.on_failure(cx, error));
            }
            // A callback threw after its stream had ended, so no subscriber can be told.
            Action::Failure(error) | Action::Uncaught(error) => return Some(Command::Report(error)),
            Action::Recover { victim, error, element } if live => {
                self.node(id.index).slots.extend(element.into_iter().chain([error]));
                self.handle(id, around, |stage, cx| stage.on_recover(cx, victim, error, element));
            }
            Action::Recover { error, element, .. } => {
                self.commands.extend(element.map(Command::Release));
                return Some(Command::Report(error));
            }
            Action::Verdict(argument, verdict) if live => {
                self.handle(id, around, |stage, cx| stage.on_verdict(cx, argument, verdict));
            }
            Action::Value(argument, value) if live => {
                self.node(id.index).slots.push_back(value);
                self.handle(id, around, |stage, cx| stage.on_value(cx, argument, value));
            }
            Action::Failed(_, slot)
            | Action::Value(_, slot)
            | Action::Raised(slot)
            | Action::Discard(slot) => {
                self.commands.push(Command::Release(slot));
            }
            Action::Returned(given) if live => {
                self.handle(id, around, |stage, cx| stage.on_return(cx, given))
            }
            Action::Pin(worker, strict) if live => self.pin_to(id, worker, strict),
            Action::Drain if live => self.handle(id, around, |stage, cx| stage.on_drain(cx)),
            Action::Linger(how) => {
                self.stack.push((id, Action::Free));
                self.handle(id, around, |stage, cx| stage.closed(cx, how));
            }
            Action::Release(slot) if phase != Phase::Free => {
                let owned = self.node(id.index).give_up(slot);
                self.commands.extend(owned.then_some(Command::Release(slot)));
            }
            Action::Free => self.free(id.index),
            Action::Host(command) if phase != Phase::Free => return self.order(id, *command),
            _ => {}
        }
        None
    }

    /// Hands a stage's command to the host, along with any slot that the command uses up.
    fn order(&mut self, id: NodeId, command: Command) -> Option<Command> {
        match command {
            Command::Open { .. } | Command::Spawn { .. } if self.phase(id) == Phase::Closed => return None,
            Command::Spawn { inherits: true, .. } => {
                self.bequeath(id.index);
                let next = |node: NodeId| self.nodes[node.index as usize].rescuer;
                let rescuers = std::iter::successors(next(id), |rescuer| next(*rescuer)).take(MOST_LENT);
                self.commands.extend(rescuers.map(|rescuer| Command::Lend(rescuer.index)));
                self.commands.extend(self.nodes[id.index as usize].scope.map(Command::Lend));
                let discarders: Vec<_> =
                    self.discarders(id.index).take(MOST_LENT).map(Command::Lend).collect();
                self.commands.extend(discarders);
            }
            Command::Call { node, .. } if node != id.index => self.reports.caller = Some(id.index),
            Command::CallOutside { .. } => return self.call_outside(id, command),
            Command::Post { kind: MailKind::Next, value: Operand::Slot(slot), .. } => {
                self.node(id.index).give_up(slot);
            }
            _ => {}
        }
        Some(command)
    }

    /// Runs one of a stage's handlers, and stacks what it asks for so that the first request is on top.
    pub(super) fn handle<R>(
        &mut self,
        id: NodeId,
        around: &mut dyn Surroundings,
        handler: impl FnOnce(&mut dyn Stage, &mut Context) -> R,
    ) -> R {
        // Without this, an endless resubscription would bury the signals of every earlier attempt.
        while self.stack.last().is_some_and(|(id, action)| self.is_moot(*id, action)) {
            self.stack.pop();
        }
        let mut stage = self.node(id.index).stage.take().expect("handlers do not nest");
        let mut cx = Context { base: self.stack.len(), island: self, id, around };
        let result = handler(&mut *stage, &mut cx);
        let base = cx.base;
        self.stack[base..].reverse();
        self.node(id.index).stage = Some(stage);
        result
    }

    pub(super) fn is_moot(&self, id: NodeId, action: &Action) -> bool {
        matches!(action, Action::Poll | Action::Start | Action::Serve { .. }) && self.phase(id) == Phase::Free
    }

    pub(super) fn node(&mut self, index: Index) -> &mut Node {
        &mut self.nodes[index as usize]
    }

    pub(super) fn id(&self, index: Index) -> NodeId {
        NodeId { index, generation: self.nodes[index as usize].generation }
    }

    pub(super) fn is_live(&self, id: NodeId) -> bool {
        self.phase(id) < Phase::Retiring
    }

    pub(super) fn phase(&self, id: NodeId) -> Phase {
        let node = &self.nodes[id.index as usize];
        if node.generation == id.generation { node.phase } else { Phase::Free }
    }
}
