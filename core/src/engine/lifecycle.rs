//! How nodes join the tree, become subscribed, end and leave.

use super::island::Action;
use super::node::{Node, Phase, PortId};
use super::{Command, End, Index, Input, Island, NodeId, Recovery, Role, Stage, Surroundings};

impl Island {
    /// Makes a node, as an input of `parent` or, with none, as the subscriber.
    pub(super) fn create(
        &mut self,
        index: Index,
        role: Role,
        stage: Box<dyn Stage>,
        parent: Option<(Index, Input)>,
    ) {
        let phase = if role.plain || parent.is_none() { Phase::Started } else { Phase::Described };
        let fresh =
            |generation| Node { generation, phase, role, stage: Some(stage), parent, ..Node::default() };
        // Hosts number their nodes from 0, and reuse the numbers of freed ones.
        match self.nodes.get_mut(index as usize) {
            Some(node) => {
                assert!(node.phase == Phase::Free, "the host described a node twice");
                *node = fresh(node.generation);
            }
            None => self.nodes.push(fresh(0)),
        }
        if let Some((parent, input)) = parent {
            self.attach(index, parent, input);
        }
    }

    fn attach(&mut self, index: Index, parent_index: Index, input: Input) {
        let (id, parent_id) = (self.id(index), self.id(parent_index));
        let parent = self.node(parent_index);
        let owns_port = parent.role.gated && input != Input::Inner;
        let out =
            if owns_port { PortId { node: parent_index, side: input == Input::Side } } else { parent.out };
        let rescuer = match parent.stage.as_ref().map_or(Recovery::Inherit, |stage| stage.recovery()) {
            Recovery::Inherit => parent.rescuer,
            Recovery::Catch => None,
            Recovery::Continue => Some(parent_id),
        };
        let is_scope = parent.stage.as_ref().is_some_and(|stage| stage.is_scope());
        let scope = if is_scope { Some(parent_index) } else { parent.scope };
        let wants_discards = parent.stage.as_ref().is_some_and(|stage| stage.wants_discards());
        let discarder = if wants_discards { Some(parent_index) } else { parent.discarder };
        parent.inners += u64::from(input == Input::Inner);
        let older = parent.newest_child.replace(index);
        if let Some(older) = older {
            self.node(older).newer = Some(index);
        }
        let node = self.node(index);
        (node.out, node.rescuer, node.scope, node.discarder, node.older) =
            (out, rescuer, scope, discarder, older);
        if input != Input::Inner && (node.role.source || node.role.gated) {
            self.port(out).feeder = Some(id);
        }
    }

    /// Takes a node out of its parent's inputs, and returns which input it was.
    pub(super) fn detach(&mut self, index: Index) -> Option<(Index, Input)> {
        let node = self.node(index);
        let (parent, input) = node.parent.take()?;
        let (older, newer) = (node.older.take(), node.newer.take());
        if let Some(older) = older {
            self.node(older).newer = newer;
        }
        match newer {
            Some(newer) => self.node(newer).older = older,
            None => self.node(parent).newest_child = older,
        }
        self.node(parent).inners -= u64::from(input == Input::Inner);
        Some((parent, input))
    }

    /// Stacks `action` for each input that `chosen` accepts, from the newest to the oldest.
    pub(super) fn for_inputs(
        &mut self,
        index: Index,
        chosen: impl Fn(Input) -> bool,
        action: fn() -> Action,
    ) {
        let mut next = self.node(index).newest_child;
        while let Some(child) = next {
            let node = self.node(child);
            next = node.older;
            if node.parent.is_some_and(|(_, input)| chosen(input)) {
                self.stack.push((self.id(child), action()));
            }
        }
    }

    /// Tells downstream first and polls afterwards, so that demand travels back up the chain.
    pub(super) fn subscribed(&mut self, id: NodeId, around: &mut dyn Surroundings) {
        let node = self.node(id.index);
        node.phase = Phase::Subscribed;
        let (role, mut parent) = (node.role, node.parent);
        if role.source || role.gated {
            self.force_poll(id);
        }
        while let Some((index, _)) = parent
            .filter(|(index, input)| *input != Input::Side && self.node(*index).phase < Phase::Subscribed)
        {
            let node = self.node(index);
            if !node.role.is_inert() {
                self.stack.push((self.id(index), Action::Subscribed));
                break;
            }
            (node.phase, parent) = (Phase::Subscribed, node.parent);
        }
        self.handle(id, around, |stage, cx| stage.on_subscribe(cx));
    }

    pub(super) fn finish(&mut self, id: NodeId, end: End, around: &mut dyn Surroundings) {
        let phase = self.phase(id);
        self.node(id.index).phase = Phase::Closed;
        self.cancel_timer(id.index);
        let parent = self.detach(id.index).map(|(parent, input)| (self.id(parent), input));
        let node = self.node(id.index);
        let started = phase > Phase::Described;
        let lingers = started && node.stage.as_ref().is_some_and(|stage| stage.lingers());

        if lingers {
            self.stack.push((id, Action::Linger(end.signal())));
        }
        if let Some((parent, input)) = parent.filter(|_| end != End::Cancel) {
            if let End::Error(error) = end {
                self.node(id.index).give_up(error);
                self.stack.push((parent, Action::Failed(input, error)));
            } else {
                self.stack.push((parent, Action::Completed(input)));
            }
            // Rule 1.9: `on_subscribe` comes first, even when a node ends before it was ready.
            if self.phase(parent) < Phase::Subscribed {
                self.stack.push((parent, Action::Subscribed));
            }
        }
        if !lingers {
            self.stack.push((id, Action::Free));
        }
        self.for_inputs(id.index, |_| true, || Action::Finish(End::Cancel));
        if started && !self.node(id.index).role.is_inert() {
            self.handle(id, around, |stage, cx| stage.closing(cx, end));
        }
        if self.stack.pop_if(|top| matches!(top, (node, Action::Free) if *node == id)).is_some() {
            self.free(id.index);
        }
    }

    pub(super) fn free(&mut self, index: Index) {
        self.cancel_timer(index);
        let node = &mut self.nodes[index as usize];
        (node.generation, node.phase, node.stage) = (node.generation.wrapping_add(1), Phase::Free, None);
        while let Some(slot) = node.slots.pop_front() {
            self.stack.push((NodeId::default(), Action::Discard(slot)));
        }
        self.commands.push(Command::Free(index));
    }
}
