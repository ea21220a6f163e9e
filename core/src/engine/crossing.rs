//! What a stage may ask for that has to do with other threads and other islands.

use super::island::{Action, ROOT};
use super::pins::VISIT;
use super::{
    Command, Context, Control, Input, Island, MailKind, NodeId, Operand, ProblemKind, Setting, Slot,
};
use crate::reactor::{Load, Loop, Worker};

/// Inlets, and the other links that hold elements.
impl Context<'_> {
    /// How many elements have left the link's queue, or gone past its inlet.
    pub fn taken(&self) -> u64 {
        self.node().taken
    }

    /// Whether a run has found the inlet empty since this was last asked.
    pub fn take_emptied(&mut self) -> bool {
        std::mem::take(&mut self.island.node(self.id.index).ended)
    }

    /// Makes this a node that is asked what it [admits](super::Stage::admits) when the island rests.
    pub fn listen(&mut self) {
        self.island.listen(self.id);
    }

    /// Changes a setting of the node's inlet, at once.
    pub fn set(&mut self, setting: Setting, value: u64) {
        self.island.commands.push(Command::Set { node: self.id.index, setting, value });
    }

    /// Changes a setting of the inlet that is the source of the main input, if that is still running.
    pub fn set_upstream(&mut self, setting: Setting, value: u64) {
        if let Some(feeder) = self.port(Input::Main).feeder.filter(|feeder| self.island.is_live(*feeder)) {
            self.island.commands.push(Command::Set { node: feeder.index, setting, value });
        }
    }

    /// Has the link do something.
    pub fn control(&mut self, control: Control, numbers: [i64; 3], operand: Operand) {
        self.command(Command::Control { node: self.id.index, control, numbers, operand });
    }

    /// Drops the link's oldest elements, so that at most `keep` are left.
    pub fn trim(&mut self, keep: u64) {
        let port = &mut self.island.node(self.id.index).ports[Input::Main as usize];
        port.dropped += port.held.saturating_sub(keep);
        port.held = port.held.min(keep);
        let keep = keep.min(super::UNBOUNDED) as i64;
        self.shed(Input::Main as i64, keep);
        self.control(Control::Trim, [keep, 0, 0], Operand::Absent);
    }

    /// Takes an element out of the gate's queue, and hands it to [`on_value`](super::Stage::on_value).
    pub fn take(&mut self, input: Input, which: Control) {
        self.island.node(self.id.index).ports[input as usize].held -= 1;
        self.control(which, [input as i64, 0, 0], Operand::Absent);
    }

    /// Subscribes to `plan` in an island that feeds `inlet`, and hands the address of its subscriber to
    /// [`on_value`](super::Stage::on_value).
    pub fn spawn(&mut self, plan: Operand, inlet: Operand, inherits: bool) {
        self.command(Command::Spawn { node: self.id.index, plan, inlet, inherits });
    }

    /// Has this node get the mail of the island's own address, apart from requests and a cancel.
    pub fn deputise(&mut self) {
        self.island.deputy = Some(self.id);
    }

    /// Ends the stream that this island feeds, while the island goes on.
    pub fn end_downstream(&mut self, error: Option<Slot>) {
        let (kind, value) = error
            .map_or((MailKind::Complete, Operand::Absent), |error| (MailKind::Error, Operand::Slot(error)));
        self.command(Command::Post { node: ROOT, to: Operand::Argument(0), kind, value, numbers: [0; 2] });
    }
}

/// Schedulers.
impl Context<'_> {
    /// A place on the scheduler that has this id. There is none on the immediate one, and none if it cannot
    /// give one: the node then gets a failure.
    pub fn worker(&mut self, scheduler: i64, load: Load) -> Option<Worker> {
        self.island.worker(scheduler, load, self.around).unwrap_or_else(|message| {
            self.raise(ProblemKind::Rejected, message);
            None
        })
    }

    /// The worker that the island is pinned to.
    pub fn pinned_to(&self) -> Option<&Worker> {
        self.island.pin()
    }

    /// Moves the island to `worker`, for as long as this node lives. With `strict`, each signal waits its turn
    /// in the worker's queue, even one that comes from the worker itself.
    pub fn pin(&mut self, worker: Worker, strict: bool) {
        self.ask(Action::Pin(worker, strict));
    }

    /// Says that the island exchanges elements with another, which may be on another thread.
    pub fn pair(&mut self) {
        self.island.turns.paired = true;
    }

    /// Frees the island, at once.
    pub fn unpin(&mut self) {
        self.island.unpin();
    }

    /// Tells a hub which loop this island was made on, before the letter with which `id` may connect it.
    pub fn introduce(&mut self, hub: Operand, id: i64) {
        if let Some(home) = self.island.home().map(Loop::id) {
            self.post_with(hub, MailKind::Home, Operand::Absent, [id, home]);
        }
    }

    /// Says on which loop a hub's next connection is made.
    pub fn set_patron(&mut self, home: Option<i64>) {
        self.island.pins.patron = home;
    }

    /// Whether every element of the island comes from this node.
    pub fn is_only_source(&self) -> bool {
        let nodes = &self.island.nodes;
        std::iter::successors(self.node().parent, |(index, _)| nodes[*index as usize].parent).all(
            |(index, input)| input == Input::Main && (index == ROOT || !nodes[index as usize].role.source),
        )
    }

    /// Has `worker` bring a `Visit` to one of the node's addresses. Returns whether it will.
    pub fn visit(&mut self, worker: &Worker, address: Operand) -> bool {
        matches!(address, Operand::Address(token) if self.island.send_job(worker, token | VISIT, self.around))
    }
}

/// An island may start before the one that it feeds has made its first request. A stage that drops elements for which
/// there is no demand must not read its source until then.
#[derive(Default)]
pub(super) struct Greeting {
    is_expected: bool,
    has_come: bool,
    waiting: Vec<NodeId>,
}

impl Island {
    /// The request goes first, so the polls are put below whatever that sets going.
    pub(super) fn greet(&mut self) {
        self.greeting.has_come = true;
        for id in std::mem::take(&mut self.greeting.waiting) {
            if self.is_live(id) {
                self.node(id.index).polls += 1;
                self.stack.insert(0, (id, Action::Poll));
            }
        }
    }
}

/// The first request of another island.
impl Context<'_> {
    /// Says that this island feeds another, which will greet it.
    pub fn expect_greeting(&mut self) {
        self.island.greeting.is_expected = true;
    }

    /// Whether there is no demand, but a first request may be on its way. If so, the node is polled once that is known.
    pub fn awaits_first_request(&mut self) -> bool {
        let Greeting { is_expected, has_come, .. } = self.island.greeting;
        let awaits = is_expected && !has_come && self.demand() == 0;
        self.island.greeting.waiting.extend(awaits.then_some(self.id));
        awaits
    }
}
