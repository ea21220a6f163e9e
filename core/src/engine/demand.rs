//! Demand, and the runs that use it up.

use super::island::{Action, Push, ROOT};
use super::node::{Phase, Port, PortId};
use super::{Command, Gate, Input, Island, Mode, NodeId, Operand, Surroundings, UNBOUNDED, is_unbounded};

/// Links count in small integers, which JavaScript does not box.
pub(super) const MAX_COUNT: u64 = (1 << 30) - 1;

impl Island {
    pub(super) fn port(&mut self, port: PortId) -> &mut Port {
        &mut self.node(port.node).ports[usize::from(port.side)]
    }

    pub(super) fn force_poll(&mut self, id: NodeId) {
        self.node(id.index).polls += 1;
        self.stack.push((id, Action::Poll));
    }

    /// Sets a port's demand. If that is a rise, stacks the feeder's poll and then the waiters' turns.
    pub(super) fn set_demand(&mut self, id: PortId, demand: u64) {
        let demand = if is_unbounded(demand) { UNBOUNDED } else { demand };
        let port = self.port(id);
        if std::mem::replace(&mut port.demand, demand) >= demand {
            return;
        }
        let line = port.line.as_mut().filter(|line| !line.waiters.is_empty());
        let starts_serving =
            line.is_some_and(|line| std::mem::replace(&mut line.turns, line.waiters.len()) == 0);
        // A feeder whose poll is on the stack will see the demand when its turn comes.
        if let Some(feeder) = port.feeder
            && self.phase(feeder) == Phase::Subscribed
            && self.node(feeder.index).polls == 0
        {
            self.force_poll(feeder);
        }
        if starts_serving {
            self.stack.push((self.id(id.node), Action::Serve { side: id.side }));
        }
    }

    pub(super) fn enlist(&mut self, id: NodeId) {
        let node = self.node(id.index);
        if std::mem::replace(&mut node.waiting, true) {
            return;
        }
        let out = node.out;
        let mut line = self.port(out).line.take().unwrap_or_default();
        let waiters = &mut line.waiters;
        if waiters.len() == waiters.capacity() {
            waiters.retain(|waiter| self.phase(*waiter) != Phase::Free);
            waiters.reserve(waiters.len());
        }
        waiters.push_back(id);
        self.port(out).line = Some(line);
    }

    pub(super) fn serve(&mut self, owner: NodeId, side: bool) {
        let port = self.port(PortId { node: owner.index, side });
        let Some(line) = &mut port.line else { return };
        let Some(waiter) = line.waiters.pop_front_if(|_| port.demand > 0 && line.turns > 0) else {
            line.turns = 0;
            return;
        };
        line.turns -= 1;
        if line.turns > 0 {
            self.stack.push((owner, Action::Serve { side }));
        }
        if self.phase(waiter) == Phase::Subscribed {
            self.node(waiter.index).waiting = false;
            self.force_poll(waiter);
        }
    }

    /// Has the host set a gate as its stage wants it, and adds that to the path.
    #[inline(always)]
    pub(super) fn set_gate(&mut self, port: PortId, around: &mut dyn Surroundings) -> Gate {
        let input = if port.side { Input::Side } else { Input::Main };
        let mut gate = self.handle(self.id(port.node), around, |stage, cx| stage.gate(cx, input));
        gate.count = gate.count.min(MAX_COUNT);
        debug_assert!(gate.count > 0, "a gate was shut although its port has demand");
        let mut mode = gate.mode;
        if self.drops_by_shedding(port, gate) {
            (mode, gate.count) = (Mode::Hold, 1);
        }
        self.commands.push(Command::Gate { node: port.node, input, gate: Gate::new(mode, gate.count) });
        self.path.push((port, gate));
        gate
    }

    /// Sets the gates from a node to the end of its kernel, and returns the command that runs it.
    pub(super) fn push(&mut self, id: NodeId, push: Push, around: &mut dyn Surroundings) -> Option<Command> {
        self.announce_batch();
        let mut port = self.node(id.index).out;
        while port.node != ROOT && !matches!(push, Push::Run(0)) {
            if !self.set_gate(port, around).passes() {
                break;
            }
            port = self.node(port.node).out;
        }
        // Mail that could not overtake this push stops it after one element, as mail that comes during it would.
        let most = if self.inbox.is_empty() { u32::MAX } else { 1 };
        Some(match push {
            Push::Batch(max) => {
                Command::Run { node: id.index, max: self.run_length(around).min(max).min(most) }
            }
            Push::Run(max) => Command::Run { node: id.index, max: max.min(most) },
            Push::Emit(value) => {
                if let Operand::Slot(slot) = value {
                    self.node(id.index).give_up(slot);
                }
                Command::Emit { node: id.index, value }
            }
        })
    }

    /// Books the elements that went through a gate.
    pub(super) fn count(&mut self, id: PortId, mode: Mode, passed: u64) {
        let port = self.port(id);
        port.seen += passed;
        port.has_news |= passed > 0;
        if port.demand != UNBOUNDED {
            port.demand = port.demand.saturating_sub(passed);
        }
        match mode {
            Mode::Hold => port.held += passed,
            Mode::Pair => self.port(PortId { side: !id.side, ..id }).held -= passed,
            Mode::Drop => port.dropped += passed,
            Mode::Pass => {}
        }
    }
}
