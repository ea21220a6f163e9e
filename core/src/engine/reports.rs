//! What a host tells the engine between two steps.

use super::discards::shed;
use super::island::{Action, ROOT};
use super::node::{Phase, PortId};
use super::{
    Command, Control, End, Index, Input, Island, Keep, Letter, MailKind, NodeId, Problem, ProblemKind, Role,
    SUBSCRIBER, Slot, Stage, Surroundings,
};

/// Stands for the argument in [`Stage::on_value`] when the value is not a callback's.
const FROM_LINK: u8 = u8::MAX;

/// The command whose outcome the host reports next.
#[derive(Clone, Copy, Default)]
enum Awaited {
    #[default]
    Nothing,
    Push(Index),
    /// Inlets were armed. That is a push only if an element came.
    Armed,
    Call(Index, u8, Keep),
    Open(Index, Option<Input>),
    Spawn(Index),
    Shed(Index, i64, i64),
    Raise,
    Throw,
}

#[derive(Default)]
pub(super) struct Reports {
    awaited: Awaited,
    pub armed: bool,
    /// The nodes whose inlets elements have gone past.
    pub passed: Vec<Index>,
    /// The node that gets the result of the coming call, if that is of another node's callback.
    pub caller: Option<Index>,
    /// Where the next described node attaches.
    attach: Option<(Index, Input)>,
    /// The described nodes, downstream first, each with the flatten node that parked its chain.
    pub described: Vec<(Index, Option<Index>)>,
    parked_by: Option<Index>,
    /// How many gates of the path have been reported.
    gates: usize,
    returned: Option<u64>,
    threw: Option<(Index, Slot, Option<Slot>)>,
    /// What stands for the error there is an element that a filter refused.
    is_refusal: bool,
    demand: Option<u64>,
    cancelled: bool,
    refused: Option<i64>,
}

impl Reports {
    pub fn expect(&mut self, command: &Command) {
        self.awaited = match *command {
            Command::Run { node, .. } | Command::Emit { node, .. } => Awaited::Push(node),
            Command::Call { node, argument, keep, .. } => {
                Awaited::Call(self.caller.take().unwrap_or(node), argument, keep)
            }
            Command::Open { node, input, .. } => Awaited::Open(node, input),
            Command::Raise { .. } => Awaited::Raise,
            Command::Throw { .. } => Awaited::Throw,
            Command::Control { node, control: Control::Shed, numbers: [which, keep, _], .. } => {
                Awaited::Shed(node, which, keep)
            }
            Command::Control { node, .. } => Awaited::Call(node, FROM_LINK, Keep::Value),
            Command::Spawn { node, .. } => Awaited::Spawn(node),
            _ if std::mem::take(&mut self.armed) => Awaited::Armed,
            _ => Awaited::Nothing,
        };
    }
}

impl Island {
    /// The next node upstream in the chain being described. An island's first node is its subscriber.
    pub fn describe(&mut self, index: Index, role: Role, stage: Box<dyn Stage>) {
        let parent = self.reports.attach.or(match self.reports.awaited {
            Awaited::Open(node, Some(input)) => Some((node, input)),
            Awaited::Open(node, None) => self.nodes[node as usize].parent,
            _ => None,
        });
        self.create(index, role, stage, parent);
        self.reports.attach = Some((index, Input::Main));
        self.reports.described.push((index, self.reports.parked_by));
    }

    /// The nodes described next are an inner publisher that the flatten link of `node` parked.
    pub fn parked(&mut self, node: Index) {
        self.reports.attach = Some((node, Input::Inner));
        self.reports.parked_by = Some(node);
    }

    /// The count left at the next gate that the last step set.
    pub fn gate_count(&mut self, left: u64) {
        let (port, gate) = self.path[self.reports.gates];
        self.reports.gates += 1;
        self.count(port, gate.mode, gate.count - left);
    }

    /// The last run took `count` elements from its node's queues.
    pub fn drained(&mut self, count: u64) {
        if let Awaited::Push(node) = self.reports.awaited {
            self.node(node).taken += count;
            self.turns.note_run(count);
            for port in &mut self.node(node).ports {
                port.held = port.held.saturating_sub(count);
            }
        }
    }

    /// The link of `node` has started `count` awaitables. Each is [drained](Self::drained) in the end.
    pub fn launched(&mut self, node: Index, count: u64) {
        self.node(node).launched += count;
    }

    /// The link of `node` has no more elements to give. Along with a throw, it means that the callback
    /// signalled that error on purpose.
    pub fn ended(&mut self, node: Index) {
        self.node(node).ended = true;
    }

    /// The last call returned: 0 or 1 for a verdict, and otherwise the slot of its result.
    pub fn returned(&mut self, result: u64) {
        self.reports.returned = Some(result);
    }

    /// A callback of `node` threw, for `element` if there was one.
    pub fn threw(&mut self, node: Index, error: Slot, element: Option<Slot>) {
        self.reports.threw = Some((node, error, element));
    }

    /// The filter of `node` refused an element, in an island where some step wants those.
    pub fn filtered(&mut self, node: Index, element: Slot) {
        (self.reports.threw, self.reports.is_refusal) = (Some((node, element, None)), true);
    }

    /// How many elements the subscriber is owed now.
    pub fn demand(&mut self, demand: u64) {
        self.reports.demand = Some(demand);
    }

    /// The subscriber cancelled.
    pub fn cancel(&mut self) {
        self.reports.cancelled = true;
    }

    /// The subscriber requested `amount`, which is not positive.
    pub fn refuse(&mut self, amount: i64) {
        self.reports.refused.get_or_insert(amount);
    }

    /// The timer or the job that was made with `token` has woken the host.
    pub fn timer(&mut self, token: u64) {
        if !self.job_ran(token) {
            self.timers.due.push_back(token);
        }
    }

    /// Mail came.
    pub fn mail(&mut self, letter: Letter) {
        match (letter.token, letter.kind) {
            (SUBSCRIBER, MailKind::Cancel) => self.pins.asked_to_cancel = true,
            (SUBSCRIBER, MailKind::Greeting) => self.greet(),
            (SUBSCRIBER, MailKind::Closer) => self.pins.closer_id = Some(letter.numbers[0]),
            _ => self.inbox.push_back(letter),
        }
    }

    /// Stacks the consequences of the reports, the most urgent on top.
    pub(super) fn absorb_reports(&mut self, around: &mut dyn Surroundings) {
        let returned = self.reports.returned.take();
        match self.reports.awaited {
            Awaited::Push(node) => self.absorb_run(node),
            Awaited::Armed => {
                self.reports.gates = 0;
                if let Some(node) = self.disarm() {
                    self.reports.awaited = Awaited::Push(node);
                    self.absorb_run(node);
                }
            }
            Awaited::Call(node, argument, keep) => match (keep, returned) {
                (Keep::Verdict, Some(verdict)) => {
                    self.stack.push((self.id(node), Action::Verdict(argument, verdict != 0)));
                }
                (Keep::Value | Keep::Plan, Some(slot)) => {
                    self.stack.push((self.id(node), Action::Value(argument, Slot(slot as u32))));
                }
                _ => {}
            },
            // At once: a cancel that overtook the address would never reach the other island.
            Awaited::Spawn(node) => {
                if let Some(address) = returned.map(|slot| Slot(slot as u32)) {
                    self.node(node).slots.push_back(address);
                    self.handle(self.id(node), around, |stage, cx| stage.on_value(cx, FROM_LINK, address));
                }
            }
            Awaited::Shed(node, which, keep) => {
                let again =
                    returned.map(|slot| [shed(node, which, keep), Action::Dropped(Slot(slot as u32))]);
                let id = self.id(node);
                self.stack.extend(again.into_iter().flatten().map(|action| (id, action)));
            }
            Awaited::Open(node, None) if !self.reports.described.is_empty() => {
                self.detach(node);
                self.free(node);
            }
            _ => {}
        }
        self.start_described(None);
        self.reports.described.clear();
        (self.reports.attach, self.reports.parked_by) = (None, None);

        self.absorb_demand();
        self.absorb_throw();
        self.absorb_rejection();
        let (refused, cancelled) = (self.reports.refused.take(), std::mem::take(&mut self.reports.cancelled));
        if self.node(ROOT).phase >= Phase::Closed {
            return;
        }
        if cancelled {
            self.pins.cancelled = true;
            self.stack.push((self.id(ROOT), Action::Finish(End::Cancel)));
        } else if let Some(amount) = refused {
            let message = format!("request({amount}): demand must be positive (Reactive Streams rule 3.9)");
            let problem = Problem::new(ProblemKind::Argument, message);
            self.stack.push((self.id(ROOT), Action::Host(Box::new(Command::Raise { node: ROOT, problem }))));
            self.for_inputs(ROOT, |_| true, || Action::Finish(End::Cancel));
        }
    }

    /// A request waits for a push that has been ordered. What it set going might use up the demand that the
    /// push counts on.
    fn absorb_demand(&mut self) {
        let port = PortId { node: ROOT, side: false };
        let most = if self.pushes > 0 { self.port(port).demand } else { u64::MAX };
        if let Some(demand) = self.reports.demand.take_if(|demand| *demand <= most)
            && self.node(ROOT).is_live()
        {
            // A port's unbounded demand never falls, so the difference would count anew at every step.
            let before = Some(self.port(port).demand).filter(|before| *before != super::UNBOUNDED);
            let delivered = before.map_or(0, |before| before.saturating_sub(demand));
            self.turns.note_run(delivered);
            self.set_demand(port, demand);
        }
    }

    /// Polls the nodes that a run went through, the most downstream first, so that an element gets
    /// as far as it can before the next one is touched. A throw takes its place among them: it must
    /// overtake no element downstream of it, and no completion from upstream may overtake it.
    fn absorb_run(&mut self, origin: Index) {
        self.force_poll(self.id(origin));
        let thrower = self.reports.threw.map(|(thrower, ..)| thrower);
        let parked_by =
            self.reports.described.iter().find(|(index, _)| Some(*index) == thrower).and_then(|(_, by)| *by);
        let next_gate = parked_by.or(thrower).map(|node| self.node(node).out.node);
        for position in 0..self.path.len() {
            let node = self.path[position].0.node;
            if next_gate == Some(node) {
                self.absorb_throw();
            }
            self.force_poll(self.id(node));
            if self.drops_by_shedding(self.path[position].0, self.path[position].1) {
                self.stack.push((self.id(node), shed(node, Input::Main as i64, 0)));
            }
            self.start_described(Some(node));
        }
        self.path.clear();
        self.reports.gates = 0;
    }

    fn start_described(&mut self, parked_by: Option<Index>) {
        for position in (0..self.reports.described.len()).rev() {
            let (index, owner) = self.reports.described[position];
            if owner == parked_by && !self.node(index).role.is_inert() {
                self.stack.push((self.id(index), Action::Start));
            }
        }
    }

    fn absorb_throw(&mut self) {
        let Some((index, error, element)) = self.reports.threw.take() else { return };
        if std::mem::take(&mut self.reports.is_refusal) {
            return self.stack.push((self.id(index), Action::Dropped(error)));
        }
        let (victim, in_link) = (
            self.id(index),
            matches!(self.reports.awaited, Awaited::Push(_) | Awaited::Throw | Awaited::Nothing),
        );
        if index == ROOT && matches!(self.reports.awaited, Awaited::Raise) {
            // The subscriber did not throw: its request, or its place on a scheduler, is being refused.
            return self.stack.push((victim, Action::Failed(Input::Main, error)));
        }
        self.turns.threw = in_link;
        let action = if in_link {
            let signalled =
                std::mem::take(&mut self.node(index).ended) || matches!(self.reports.awaited, Awaited::Throw);
            Action::LinkThrew { error, element, signalled }
        } else if matches!(self.reports.awaited, Awaited::Raise) {
            Action::Raised(error)
        } else {
            self.commands.extend(element.map(Command::Release));
            Action::Failure(error)
        };
        self.stack.push((victim, action));
    }

    /// Offers a link's error to the handler that can skip its element, or else to its own stage.
    pub(super) fn link_threw(&mut self, victim: NodeId, error: Slot, element: Option<Slot>) {
        let node = self.node(victim.index);
        let resumable = node.stage.as_ref().is_some_and(|stage| stage.resumable());
        match node.rescuer.filter(|_| resumable) {
            Some(rescuer) => self.stack.push((rescuer, Action::Recover { victim, error, element })),
            None => {
                self.commands.extend(element.map(Command::Release));
                self.stack.push((victim, Action::Failure(error)));
            }
        }
    }
}
