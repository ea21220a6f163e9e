//! Finds a graph that can no longer move.
//!
//! A node is *frozen* if nothing of its own can move it, each input that it waits for is dry, and more demand would not
//! help it or will not come. An edge is *jammed* if it is full and its reader is frozen, and *dry* if its producer is
//! frozen or held up by a jammed edge. Every node that stands still is taken for frozen until that is disproved.

use super::board::State;
use super::{Board, NodeState};

/// For how many looks in a row a node must have stood still. Mail may be on its way to it for a moment.
const LOOKS: u32 = 5;

/// What earlier looks at a run have found: for each node, its stillness and for how many looks that has lasted.
#[derive(Default)]
pub struct Suspicion(Vec<(Option<u64>, u32)>);

impl Suspicion {
    /// Looks once more, and gives the message for a jam if there is one.
    pub fn look(&mut self, board: &Board) -> Option<String> {
        let state = board.state.lock();
        self.0.resize(state.nodes.len(), (None, 0));
        for ((before, looks), activity) in self.0.iter_mut().zip(&board.activity) {
            let now = activity.stillness();
            *looks = if now.is_some() && now == *before { looks.saturating_add(1) } else { 0 };
            *before = now;
        }
        let is_suspect = |(node, (_, looks)): (usize, &(_, u32))| {
            let is_running = state.nodes[node].state == NodeState::Running;
            *looks >= LOOKS && is_running && !board.layout.nodes[node].inputs.is_empty()
        };
        let mut case =
            Case { board, state: &state, frozen: self.0.iter().enumerate().map(is_suspect).collect() };
        while case.acquit() {}
        case.verdict()
    }

    /// Whether any node has stood still, but not yet for long enough.
    pub fn is_growing(&self) -> bool {
        self.0.iter().any(|(stillness, looks)| stillness.is_some() && *looks < LOOKS)
    }
}

struct Case<'a> {
    board: &'a Board,
    state: &'a State,
    frozen: Vec<bool>,
}

impl Case<'_> {
    fn is_jammed(&self, edge: usize) -> bool {
        let own = &self.board.layout.edges[edge];
        !own.drops && self.state.edges[edge].full.runs() && self.frozen[own.to]
    }

    /// A node that has nothing for a jammed edge may yet end, which needs no room.
    fn is_held_up(&self, node: usize) -> bool {
        let own = &self.state.nodes[node];
        let holds_up = |edge: usize| !own.has_demand || self.state.edges[edge].lacks_room_for(own.emitted);
        self.board.layout.nodes[node].outputs.iter().any(|edge| self.is_jammed(*edge) && holds_up(*edge))
    }

    /// Lets go of the nodes that something may yet move, and returns whether there were any.
    fn acquit(&mut self) -> bool {
        let (layout, mut has_changed) = (&self.board.layout, false);
        for node in 0..self.frozen.len() {
            let may_bring = |edge: &usize| {
                let from = layout.edges[*edge].from;
                self.state.edges[*edge].is_wanted && !self.frozen[from] && !self.is_held_up(from)
            };
            let may_move = || {
                layout.nodes[node].inputs.iter().any(may_bring)
                    || !(self.state.nodes[node].has_demand || self.is_held_up(node))
            };
            if self.frozen[node] && may_move() {
                (self.frozen[node], has_changed) = (false, true);
            }
        }
        has_changed
    }

    /// Blames the last node that waits for one input while another is jammed.
    fn verdict(&self) -> Option<String> {
        let layout = &self.board.layout;
        layout.nodes.iter().rev().find_map(|node| {
            let full = *node.inputs.iter().find(|edge| self.is_jammed(**edge))?;
            let empty = *node.inputs.iter().find(|edge| self.state.edges[**edge].is_wanted)?;
            Some(format!(
                "the graph is stuck: {:?} waits for the edge {}, which gets nothing while the edge {} is full ({} \
                 elements). Have both branches keep the same elements, or let {:?} drop or buffer more",
                node.name,
                layout.title(empty),
                layout.title(full),
                layout.edges[full].buffer,
                node.name
            ))
        })
    }
}
