//! Hands the elements that nodes drop to the `do_on_discard` steps downstream of them. With none, a link just
//! lets go of them.

use super::island::Action;
use super::node::{Phase, PortId};
use super::{Command, Context, Control, End, Gate, Index, Input, Island, Keep, Mode, NodeId, Operand, Slot};

/// Has a link give up what it has beyond `keep` for an input or a group, one element after another.
pub(super) fn shed(node: Index, which: i64, keep: i64) -> Action {
    let numbers = [which, keep, 0];
    Action::Host(Box::new(Command::Control {
        node,
        control: Control::Shed,
        numbers,
        operand: Operand::Absent,
    }))
}

impl Island {
    /// The nodes that want what a node drops, the nearest first.
    pub(super) fn discarders(&self, index: Index) -> impl Iterator<Item = Index> {
        let next = |index: &Index| self.nodes[*index as usize].discarder;
        std::iter::successors(next(&index), next)
    }

    fn sheds(&self, index: Index) -> bool {
        let node = &self.nodes[index as usize];
        node.discarder.is_some() && node.role.keeps
    }

    /// Whether a gate has to hold each element that it is to drop, until that has been shed.
    pub(super) fn drops_by_shedding(&self, port: PortId, gate: Gate) -> bool {
        gate.mode == Mode::Drop && !port.side && self.sheds(port.node)
    }

    pub(super) fn dropped(&mut self, id: NodeId, element: Slot) {
        self.stack.push((id, Action::Discard(element)));
        let wanting: Vec<_> = self.discarders(id.index).filter(|_| self.phase(id) != Phase::Free).collect();
        for node in wanting.into_iter().rev() {
            let parameters = [Operand::Slot(element), Operand::Absent, Operand::Absent];
            let call = Command::Call { node, argument: 0, parameters, keep: Keep::Nothing };
            self.stack.push((self.id(node), Action::Host(Box::new(call))));
        }
    }

    /// Empties the link of a node that is about to end, if anybody wants that, and returns whether it does.
    pub(super) fn sheds_before(&mut self, id: NodeId, end: End) -> bool {
        if !self.sheds(id.index) || self.phase(id) == Phase::Described {
            return false;
        }
        let node = self.node(id.index);
        node.phase = Phase::Retiring;
        let has_side = node.ports[1].held > 0;
        self.stack.push((id, Action::Close(end)));
        self.stack.extend((0..=i64::from(has_side)).rev().map(|input| (id, shed(id.index, input, 0))));
        true
    }
}

impl Context<'_> {
    /// Whether anybody wants the elements that this node drops.
    pub fn discards(&self) -> bool {
        self.node().discarder.is_some()
    }

    /// Lets go of an element that will not be emitted.
    pub fn discard(&mut self, element: Slot) {
        let node = self.island.node(self.id.index);
        node.give_up(element);
        node.ports[Input::Main as usize].dropped += 1;
        self.ask(Action::Dropped(element));
    }

    /// Comes before the link is told to drop what it has beyond `keep` for an input or a group.
    pub fn shed(&mut self, which: i64, keep: i64) {
        if self.discards() {
            self.ask(shed(self.id.index, which, keep));
        }
    }

    /// Hands an error to the host's channel for uncaught errors.
    pub fn report(&mut self, error: Slot) {
        self.island.node(self.id.index).give_up(error);
        self.ask(Action::Uncaught(error));
    }
}
