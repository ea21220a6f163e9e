//! The commands that have to do with other islands and with producers.

use std::sync::Arc;

use super::Driver;
use crate::engine::codes::Report;
use crate::engine::{Index, Keep, Letter, MailKind, Operand};
use crate::kernel::inlet::AnyInlet;
use crate::kernel::segment::Target;
use crate::kernel::shared::{Mail, Shared, this_thread};
use crate::kernel::{Address, Argument, Builder, Held, Kernel, guard};

/// A run that is open while the island rests.
pub(super) struct Armed {
    node: Index,
    token: Option<u64>,
    out: Target,
    max: u32,
    pushed: u32,
    /// The only thread that may push, or 0.
    thread: usize,
}

impl Driver {
    pub(super) fn inlet(&self, node: Index) -> &dyn AnyInlet {
        self.builder.nodes[node as usize].inlet.as_deref().expect("the node has an inlet")
    }

    pub(super) fn arm(&mut self, node: Index, max: u32, here: bool, token: Option<u64>) {
        let out = self.builder.nodes[node as usize].out;
        self.inlet(node).arm_at(self.armed.len());
        self.armed.push(Armed {
            node,
            token,
            out,
            max,
            pushed: 0,
            thread: if here { this_thread() } else { 0 },
        });
    }

    /// Whether the run at a position is open for the inlet that has this token. It is the latest to be used then.
    #[inline]
    pub(in crate::kernel) fn chooses(&mut self, position: usize, token: u64) -> bool {
        let is_open = self.armed.get(position).is_some_and(|armed| {
            armed.token == Some(token) && (armed.thread == 0 || armed.thread == this_thread())
        });
        self.chosen = if is_open { position } else { self.chosen };
        is_open
    }

    /// Pushes an element through the run that was chosen, and lays the island to rest again or runs it.
    /// Returns whether it takes another. If it does not, this `rings` its bell.
    ///
    /// The running island needs a count of its own on `shared`. It borrows the `spare` one, to save making one.
    #[inline(always)]
    pub(in crate::kernel) fn push_past_inlet<T: 'static>(
        mut self: Box<Self>,
        shared: &Arc<Shared>,
        spare: &mut Option<Arc<Shared>>,
        value: T,
        depth: u32,
        rings: bool,
    ) -> bool {
        let Self { armed, chosen, builder: Builder { segments, kernel, .. }, .. } = &mut *self;
        let armed = &mut armed[*chosen];
        (kernel.owner, kernel.depth) = (spare.take().or_else(|| Some(shared.clone())), depth);
        shared.set_running(true);
        let go = if shared.has_context {
            let (mut value, mut go) = (Some(value), false);
            shared.environment.resume(&mut || {
                go = value.take().is_some_and(|value| armed.out.push(segments, value, kernel))
            });
            go
        } else {
            armed.out.push(segments, value, kernel)
        };
        armed.pushed += 1;
        // A host with a context counts who holds the island, and gains little.
        *spare = kernel.owner.take().filter(|_| !shared.has_context);
        shared.set_running(false);
        if !go && rings {
            kernel.letters.extend(armed.token.map(|token| Letter::new(token, MailKind::Bell)));
        }
        let rests = go && armed.pushed < armed.max && kernel.errands.is_empty();
        if let Some(driver) = if rests { shared.mailbox.rest(self) } else { Some(self) } {
            shared.run(driver, depth);
        }
        go
    }

    pub(super) fn disarm(&mut self) {
        if let Some(last) = self.armed.len().checked_sub(1) {
            self.armed[self.chosen.min(last)..].rotate_left(1);
            for armed in self.armed.drain(..).filter(|armed| armed.pushed > 0) {
                self.builder.session.report(Report::Passed, &[armed.node.into(), armed.pushed.into()]);
            }
        }
        self.report_gates();
    }

    pub(super) fn call_outside(&mut self, node: Index, argument: u8, parameters: [Operand; 2], token: u64) {
        let Argument::Hook(hook) = self.argument(node, argument).clone() else {
            unreachable!("a stage calls only hooks")
        };
        let [first, second] = parameters.map(|operand| self.copy(node, operand));
        let keeper = self.builder.kernel.shared().keeper();
        self.builder.kernel.errands.add_call(move |errands| {
            let mut thrown = Held::Absent;
            keeper.0.environment.aside(&mut || {
                let called = guard(|| hook([&first, &second, &Held::Absent], Keep::Nothing));
                thrown = called.map_or_else(Held::Error, |_| Held::Absent);
            });
            keeper.0.leave(Mail::Letter(Letter::new(token, MailKind::Return), thrown), errands);
        });
    }

    pub(super) fn spawn(&mut self, node: Index, plan: Operand, inlet: Operand, inherits: bool) {
        let (plan, address) =
            (self.copy(node, plan).into_plan(), self.copy(node, inlet).as_address().clone());
        let child = Shared::new(self.environment().fork(), Some(self.builder.kernel.shared().family()));
        let mut builder = Builder::new(self.builder.session.offspring(inherits), Kernel::new(None, 0));
        builder.lent = std::mem::take(&mut self.builder.lent);
        builder.pinned = self.builder.pinned.filter(|_| inherits);
        builder
            .build(Target::default(), |builder| self.inlet(node).add_outlet(address.clone(), plan, builder));
        self.builder.kernel.errands.add_island(child.keeper(), Self::new(builder, Some(address)));
        let slot = self.hold(Held::Address(Address::owning(&child)));
        self.tell(Report::Returned, &[slot.0.into()]);
    }
}
