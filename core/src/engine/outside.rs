//! Callbacks that run while their island rests, so that what they emit is delivered as they go.
//!
//! Whatever was waiting on the stack is set aside until the callback returns, as the callers of a nested
//! call would wait.

use std::cell::Cell;
use std::sync::Arc;

use super::island::Action;
use super::node::Phase;
use super::{Command, Island, Keep, Letter, NodeId, Operand};

/// The most such calls that may be under way at once. A further one waits for the latest to return.
const MOST_NESTED: usize = 16;

pub(super) struct CallOutside {
    token: u64,
    caller: NodeId,
    given: Operand,
    set_aside: Vec<(NodeId, Action)>,
    _count: Arc<()>,
}

/// Counts a call against this thread, or gives nothing if too many are nested on it already.
///
/// What one producer emits may start the next, in another island. Calls that only wait their turn are counted too, and
/// so the depth of the stack has a say.
fn count_call() -> Option<Arc<()>> {
    const DEEP: usize = 64 << 10;
    thread_local!(static CALLS: (Arc<()>, Cell<usize>) = Default::default());
    let count = |(calls, top): &(Arc<()>, Cell<usize>)| {
        let others = Arc::strong_count(calls) - 1;
        let here = std::ptr::from_ref(&others).addr();
        if others == 0 {
            top.set(here);
        }
        (others < 2 * MOST_NESTED || top.get().saturating_sub(here) < DEEP).then(|| calls.clone())
    };
    CALLS.try_with(count).ok().flatten()
}

impl Island {
    pub(super) fn has_calls_outside(&self) -> bool {
        !self.outside.is_empty()
    }

    pub(super) fn call_outside(&mut self, caller: NodeId, mut command: Command) -> Option<Command> {
        self.entangle();
        if let Some(latest) = self.outside.get_mut(MOST_NESTED - 1) {
            latest.set_aside.push((caller, Action::Host(Box::new(command))));
            return None;
        }
        let Command::CallOutside { node, argument, parameters: [inlet, given], token } = &mut command else {
            return Some(command);
        };
        let Some(_count) = count_call() else {
            // It is made inside, so what it emits waits until it has returned.
            self.stack.push((caller, Action::Returned(*given)));
            let parameters =
                std::array::from_fn(|index| *[*inlet, *given].get(index).unwrap_or(&Operand::Absent));
            return Some(Command::Call { node: *node, argument: *argument, parameters, keep: Keep::Nothing });
        };
        *token = self.timers.token(caller.index);
        // A port counts on the turn of its waiters being on the stack.
        let set_aside: Vec<_> =
            self.stack.extract_if(.., |(_, action)| !matches!(action, Action::Serve { .. })).collect();
        self.count_polls(&set_aside, u32::wrapping_sub);
        self.outside.push(CallOutside { token: *token, caller, given: *given, set_aside, _count });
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
