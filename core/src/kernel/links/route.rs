use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::Arc;

use hashbrown::HashMap;

use super::clone_afresh;
use super::gate::SHUT;
use super::keys::{Destination, Sort};
use crate::engine::{Control, Gate, Index, Letter, MailKind, SUBSCRIBER};
use crate::kernel::inlet::Entrance;
use crate::kernel::shared::Shared;
use crate::kernel::{Builder, Element, Id, Kernel, Link, Order, Sink, Spec, Thrown, guard};

/// The route and split links. An element goes to the inlet of its group's reader, or is parked. The stage
/// emits the groups, as `G`s, so it ends its chain.
pub struct Route<T, S, G> {
    id: Id,
    spec: Spec,
    gate: Gate,
    sort: S,
    copy: fn(&T) -> T,
    groups: HashMap<i64, Group<T>>,
    /// The ids of the open windows.
    open: Vec<i64>,
    /// An element that cuts, until the stage has said where it goes.
    held: Option<T>,
    emits: PhantomData<fn() -> G>,
}

struct Group<T> {
    parked: VecDeque<T>,
    /// Its reader's inlet, while that takes elements.
    live: Option<Entrance<T>>,
    spare: Option<Arc<Shared>>,
}

fn tell(kernel: &mut Kernel, kind: MailKind, numbers: [i64; 2]) {
    kernel.letters.push(Letter { numbers, ..Letter::new(SUBSCRIBER, kind) });
}

impl<T: Send + 'static> Group<T> {
    fn new() -> Self {
        Self { parked: VecDeque::new(), live: None, spare: None }
    }

    /// Returns whether the kernel may go on.
    #[inline]
    fn give(&mut self, id: i64, value: T, kernel: &mut Kernel) -> bool {
        let Some(entrance) = &self.live else {
            self.parked.push_back(value);
            tell(kernel, MailKind::Park, [id, 0]);
            return true;
        };
        let takes_more = entrance.offer(value, Some(kernel), &mut self.spare).unwrap_or(false);
        if !takes_more {
            (self.live, self.spare) = (None, None);
            tell(kernel, MailKind::Stall, [id, self.parked.len() as i64]);
        }
        takes_more
    }
}

impl<T, S, G> Route<T, S, G> {
    /// Makes the link of a step. It uses `copy` only for an element that goes to several windows.
    pub fn new(spec: Spec, sort: S, copy: fn(&T) -> T) -> Self {
        let (groups, open) = Default::default();
        Self { id: Id::default(), spec, gate: SHUT, sort, copy, groups, open, held: None, emits: PhantomData }
    }
}

clone_afresh!(<T, S: Clone, G> Route<T, S, G>, |this| Self::new(this.spec.clone(), this.sort.clone(), this.copy));

impl<T: Send + 'static, S, G> Route<T, S, G> {
    #[inline]
    fn give(groups: &mut HashMap<i64, Group<T>>, id: i64, value: T, kernel: &mut Kernel) -> bool {
        groups.get_mut(&id).is_none_or(|group| group.give(id, value, kernel))
    }

    fn spread(&mut self, value: T, kernel: &mut Kernel) -> bool {
        let Some((last, others)) = self.open.split_last() else { return true };
        let mut go = true;
        for id in others {
            go &= Self::give(&mut self.groups, *id, (self.copy)(&value), kernel);
        }
        Self::give(&mut self.groups, *last, value, kernel) && go
    }
}

impl<T: Send + 'static, S: Sort<T>, G: Send + 'static> Link<T> for Route<T, S, G> {
    type Out = G;

    #[inline]
    fn push(&mut self, value: T, _: &mut impl Sink<G>, kernel: &mut Kernel) -> bool {
        self.gate.count -= 1;
        let go = match guard(|| self.sort.sort(&value)) {
            Ok(Destination::Group(id)) => Self::give(&mut self.groups, id, value, kernel),
            Ok(Destination::Windows) => self.spread(value, kernel),
            Ok(Destination::NewGroup(id)) => {
                tell(kernel, MailKind::Open, [id, 0]);
                self.groups.entry(id).or_insert_with(Group::new).give(id, value, kernel);
                false
            }
            Ok(Destination::Cut) => {
                tell(kernel, MailKind::Cut, [0; 2]);
                self.held = Some(value);
                false
            }
            Err(error) => kernel.threw(&mut self.id, Thrown::with(error, value)),
        };
        go && self.gate.count > 0
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.id.0 == node).then_some(&mut self.gate)
    }

    fn passes(&self) -> bool {
        false
    }

    fn control(&mut self, Order(control, [id, ..], address): Order, kernel: &mut Kernel) -> Option<Element> {
        match control {
            Control::TakeOldest => return self.sort.key(id),
            Control::Shed => return Some(Box::new(self.groups.get_mut(&id)?.parked.pop_front()?)),
            Control::Open => {
                self.groups.insert(id, Group::new());
                self.open.push(id);
            }
            Control::Place => {
                _ = self.held.take().filter(|_| id != 0).map(|value| self.spread(value, kernel))
            }
            Control::Serve => {
                let group = self.groups.get_mut(&id)?;
                group.live = address.map(Entrance::new);
                while group.parked.pop_front().is_some_and(|value| group.give(id, value, kernel)) {}
            }
            _ => {
                self.sort.forget(id);
                self.open.retain(|open| *open != id);
                if control == Control::Detach {
                    self.groups.remove(&id);
                }
            }
        }
        None
    }
}
