//! What a stage may know and ask of its parent, its siblings and its other inputs.

use super::island::Action;
use super::node::{Phase, PortId};
use super::{Command, Context, End, Index, Input, Keep, NodeId, Operand, Order};

impl Context<'_> {
    /// The inner publishers of the same stage on one side of this one, the nearest first.
    fn siblings(&self, newer: bool) -> impl Iterator<Item = Index> {
        let nodes = &self.island.nodes;
        let next = move |index: &Index| {
            if newer { nodes[*index as usize].newer } else { nodes[*index as usize].older }
        };
        let is_inner =
            |index: &Index| nodes[*index as usize].parent.is_some_and(|(_, input)| input == Input::Inner);
        std::iter::successors(next(&self.id.index), next).filter(is_inner)
    }

    fn cancel_all(&mut self, nodes: Vec<Index>) {
        for index in nodes {
            self.island.stack.push((self.island.id(index), Action::Finish(End::Cancel)));
        }
    }

    fn poll_other(&mut self, id: NodeId) {
        if self.island.phase(id) == Phase::Subscribed {
            self.island.force_poll(id);
        }
    }

    /// How this inner publisher shares downstream with its siblings.
    pub fn order(&self) -> Order {
        let parent =
            self.node().parent.and_then(|(index, _)| self.island.nodes[index as usize].stage.as_ref());
        parent.map_or(Order::Any, |stage| stage.order())
    }

    /// Whether every inner publisher that was parked before this one has ended.
    pub fn is_eldest(&self) -> bool {
        self.siblings(false).next().is_none()
    }

    /// Whether no input of its parent was opened after this one.
    pub fn is_youngest(&self) -> bool {
        self.node().newer.is_none()
    }

    /// Completes, and then polls the inner publisher that was parked next.
    pub fn complete_and_hand_on(&mut self) {
        let next = self.siblings(true).next().map(|index| self.island.id(index));
        self.complete();
        next.into_iter().for_each(|next| self.poll_other(next));
    }

    /// Cancels the inner publishers that were parked after this one.
    pub fn cancel_younger(&mut self) {
        self.cancel_all(self.siblings(true).collect());
    }

    /// Cancels every sibling, and [tells](super::Stage::on_drain) the parent.
    pub fn claim(&mut self) {
        if let Some((parent, _)) = self.node().parent {
            self.island.stack.push((self.island.id(parent), Action::Drain));
        }
        let mut older: Vec<_> = self.siblings(false).collect();
        older.reverse();
        self.cancel_all(older);
        self.cancel_younger();
    }

    /// Has the main input that was opened last hear of demand.
    pub fn resume_youngest(&mut self) {
        if let Some(youngest) = self.node().newest_child.map(|index| self.island.id(index)) {
            self.island.port(PortId { node: self.id.index, side: false }).feeder = Some(youngest);
            self.poll_other(youngest);
        }
    }

    /// Cancels the inner publishers of the stage that this one feeds, and polls that. A relay may be between them.
    pub fn cancel_inners_downstream(&mut self) {
        let nodes = &self.island.nodes;
        let ancestors = std::iter::successors(self.node().parent, |(index, _)| nodes[*index as usize].parent);
        if let Some((flatten, _)) = ancestors.take(2).find(|(index, _)| nodes[*index as usize].inners > 0) {
            self.island.for_inputs(flatten, |input| input == Input::Inner, || Action::Finish(End::Cancel));
            self.poll_other(self.island.id(flatten));
        }
    }

    /// Hands this node's context to [`on_value`](super::Stage::on_value), and returns whether it has one.
    pub fn fetch_context(&mut self) -> bool {
        let call =
            |node| Command::Call { node, argument: 0, parameters: [Operand::Absent; 3], keep: Keep::Value };
        self.node().scope.map(|scope| self.command(call(scope))).is_some()
    }
}
