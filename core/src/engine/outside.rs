//! Callbacks that run while their island rests, so that what they emit is delivered as they go.
//!
//! Whatever was waiting on the stack is set aside until the callback returns, as the callers of a nested
//! call would wait.

use super::island::Action;
use super::node::Phase;
use super::{Command, Island, Letter, NodeId, Operand};

/// The most such calls that may be under way at once. A further one waits for the latest to return.
const MOST_NESTED: usize = 16;

pub(super) struct CallOutside {
    token: u64,
    caller: NodeId,
    given: Operand,
    set_aside: Vec<(NodeId, Action)>,
}

impl Island {
    pub(super) fn has_calls_outside(&self) -> bool {
        !self.outside.is_empty()
    }

    pub(super) fn call_outside(&mut self, caller: NodeId, mut command: Command) -> Option<Command> {
        if let Some(latest) = self.outside.get_mut(MOST_NESTED - 1) {
            latest.set_aside.push((caller, Action::Host(Box::new(command))));
            return None;
        }
        let Command::CallOutside { parameters: [_, given], token, .. } = &mut command else {
            return Some(command);
        };
        *token = self.timers.token(caller.index);
        // A port counts on the turn of its waiters being on the stack.
        let set_aside: Vec<_> =
            self.stack.extract_if(.., |(_, action)| !matches!(action, Action::Serve { .. })).collect();
        self.count_polls(&set_aside, u32::wrapping_sub);
        self.outside.push(CallOutside { token: *token, caller, given: *given, set_aside });
        Some(command)
    }

    pub(super) fn returned_from_outside(&mut self, letter: Letter) {
        let position = self.outside.iter().position(|call| call.token == letter.token);
        let call = self.outside.remove(position.expect("a call returns once"));
        self.count_polls(&call.set_aside, u32::wrapping_add);
        self.stack.splice(..0, call.set_aside);
        self.stack.push((call.caller, letter.value.map_or(Action::Returned(call.given), Action::Failure)));
    }

    fn count_polls(&mut self, actions: &[(NodeId, Action)], change: fn(u32, u32) -> u32) {
        for (id, action) in actions {
            if matches!(action, Action::Poll) && self.phase(*id) != Phase::Free {
                let node = self.node(id.index);
                node.polls = change(node.polls, 1);
            }
        }
    }
}
