use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;

use super::gate::SHUT;
use crate::engine::{Control, Gate, HUB, Index, Input, Letter, MailKind};
use crate::kernel::errands::MOST_NESTED;
use crate::kernel::inlet::Entrance;
use crate::kernel::shared::Shared;
use crate::kernel::{Builder, Chain, Element, Id, Kernel, Order, Sink, Spec, Tag};

/// Hands each element to the inlets of a hub's live readers, and keeps the latest ones.
pub struct Fanout<T> {
    id: Id,
    spec: Spec,
    gate: Gate,
    copy: fn(&T) -> T,
    readers: BTreeMap<i64, Reader<T>>,
    history: VecDeque<T>,
    keep: usize,
    /// If each element goes to one reader: the id of the latest to get one.
    turn: Option<i64>,
}

struct Reader<T> {
    entrance: Entrance<T>,
    spare: Option<Arc<Shared>>,
    live: bool,
}

impl<T: Send + 'static> Reader<T> {
    /// Returns whether it takes another. If not, the stage hears how many it has `left` to get.
    #[inline]
    fn offer(&mut self, id: i64, value: T, left: i64, kernel: &mut Kernel) -> bool {
        self.live = self.entrance.offer(value, Some(kernel), &mut self.spare).unwrap_or(false);
        if !self.live {
            kernel.letters.push(Letter { numbers: [id, left], ..Letter::new(HUB, MailKind::Stall) });
        }
        self.live
    }
}

impl<T> Fanout<T> {
    /// Makes the link of a step. It uses `copy` only for an element that goes to several places.
    pub fn new(spec: Spec, copy: fn(&T) -> T) -> Self {
        let (readers, history) = Default::default();
        Self { id: Id::default(), spec, gate: SHUT, copy, readers, history, keep: 0, turn: None }
    }
}

impl<T: Send + 'static> Fanout<T> {
    fn deal(&mut self, turn: i64, value: T, kernel: &mut Kernel) -> bool {
        let mut in_turn = self.readers.range(turn + 1..).chain(self.readers.range(..=turn));
        self.turn = in_turn.find_map(|(id, reader)| reader.live.then_some(*id));
        let id = self.turn.expect("rails run only while one is live");
        self.readers.get_mut(&id).is_some_and(|reader| reader.offer(id, value, 0, kernel))
    }
}

impl<T: Send + 'static> Chain for Fanout<T> {
    type In = T;
    type Out = Infallible;

    fn passes(&self) -> bool {
        false
    }

    fn push(&mut self, value: T, _: &mut impl Sink<Infallible>, kernel: &mut Kernel) -> bool {
        self.gate.count -= 1;
        let mut go = self.gate.count > 0;
        if let Some(turn) = self.turn {
            return self.deal(turn, value, kernel) && go;
        }
        if self.keep > 0 {
            self.history.push_back((self.copy)(&value));
            if self.history.len() > self.keep {
                self.history.pop_front();
            }
        }
        let mut live = self.readers.iter_mut().filter(|(_, reader)| reader.live);
        let Some(mut last) = live.next() else { return go };
        for next in live {
            let (id, reader) = std::mem::replace(&mut last, next);
            go &= reader.offer(*id, (self.copy)(&value), 0, kernel);
        }
        last.1.offer(*last.0, value, 0, kernel) && go
    }

    fn describe<W: Chain, G: Tag<T, W::In>>(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
        builder.input::<W, T, G>(0);
    }

    fn gate(&mut self, _: Index, _: Input) -> Option<&mut Gate> {
        Some(&mut self.gate)
    }

    fn control(&mut self, _: Index, order: Order, kernel: &mut Kernel) -> Option<Element> {
        match order {
            Order(control @ (Control::Serve | Control::Deposit), [id, offset, count], Some(address)) => {
                if control == Control::Deposit {
                    kernel.depth = kernel.depth.max(MOST_NESTED);
                }
                let reader = self.readers.entry(id).or_insert_with(|| Reader {
                    entrance: Entrance::new(address),
                    spare: None,
                    live: true,
                });
                reader.live = true;
                let mut backlog = self.history.range(offset as usize..).zip((0..count).rev());
                backlog.all(|(value, left)| reader.offer(id, (self.copy)(value), left, kernel));
            }
            Order(Control::Detach, [id, ..], _) => drop(self.readers.remove(&id)),
            Order(Control::Deal, ..) => self.turn = Some(-1),
            Order(_, [keep, ..], _) => {
                self.keep = usize::try_from(keep).unwrap_or(usize::MAX);
                self.history.drain(..self.history.len().saturating_sub(self.keep));
            }
        }
        None
    }
}
