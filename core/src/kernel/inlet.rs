//! How elements enter an island from outside.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::emitter::Listeners;
use super::errands::{Errands, MOST_NESTED};
use super::links::Forward;
use super::shared::Shared;
use super::{Address, AnyPlan, Builder, Held, Kernel};
use crate::engine::{Door, EmitResult, MailKind, Setting};
use crate::sync::Mutex;

/// What a node with an inlet shares with its producers.
pub(super) struct Inlet<T> {
    pub door: Door<T>,
    pub granted: AtomicU64,
    pub readers: AtomicU64,
    /// How many elements went past the door, and how many were dropped from it. Only the island writes them.
    pub passed: AtomicU64,
    pub dropped: AtomicU64,
    /// Its position among the inlets that are armed, if it is one of them.
    armed_at: AtomicUsize,
    pub listeners: Mutex<Listeners>,
}

impl<T> Default for Inlet<T> {
    fn default() -> Self {
        let (door, granted, readers, passed, dropped, armed_at, listeners) = Default::default();
        Self { door, granted, readers, passed, dropped, armed_at, listeners }
    }
}

/// An [`Inlet`] of any type.
pub(super) trait AnyInlet: Any + Send + Sync {
    fn set(&self, setting: Setting, value: u64);

    fn arm_at(&self, position: usize);

    /// Adds the subscriber that forwards the elements of `plan` to this inlet, which is at `address`.
    fn add_outlet(&self, address: Address, plan: AnyPlan, builder: &mut Builder);
}

impl<T: Send + 'static> AnyInlet for Inlet<T> {
    fn set(&self, setting: Setting, value: u64) {
        match setting {
            Setting::Limit => self.door.set_limit(value),
            Setting::Refusal => _ = self.door.refuse(EmitResult::from_code(value as i64)),
            Setting::Granted => self.granted.store(value, Relaxed),
            Setting::Readers => self.readers.store(value, Relaxed),
        }
    }

    fn arm_at(&self, position: usize) {
        self.armed_at.store(position, Relaxed);
    }

    fn add_outlet(&self, address: Address, plan: AnyPlan, builder: &mut Builder) {
        builder.add(Forward::new(Entrance::<T>::new(address), plan));
    }
}

/// A producer's end of an inlet.
pub(super) struct Entrance<T> {
    pub inlet: Arc<Inlet<T>>,
    pub address: Address,
}

impl<T> Clone for Entrance<T> {
    fn clone(&self) -> Self {
        Self { inlet: self.inlet.clone(), address: self.address.clone() }
    }
}

impl<T: Send + 'static> Entrance<T> {
    pub fn new(address: Address) -> Self {
        let inlet =
            address.inlet.clone().and_then(|inlet| (inlet as Arc<dyn Any + Send + Sync>).downcast().ok());
        Self { inlet: inlet.expect("an inlet takes the elements of its own stream"), address }
    }

    /// Hands an element over, for a link of the island that has the kernel `from`, or for a user.
    /// Returns whether the inlet is ready for another; if it is not, its bell has been rung for that link.
    /// A caller whose address keeps the island alive may keep `spare` from one call to the next.
    #[inline(always)]
    pub fn offer(
        &self,
        value: T,
        from: Option<&mut Kernel>,
        spare: &mut Option<Arc<Shared>>,
    ) -> Result<bool, (EmitResult, T)> {
        let depth = from.as_ref().map_or(0, |kernel| kernel.depth + 1);
        if self.inlet.door.is_clear()
            && depth <= MOST_NESTED
            && let Some(island) = self.address.island()
            && let Some(mut driver) = island.mailbox.claim()
        {
            if driver.chooses(self.inlet.armed_at.load(Relaxed), self.address.token) {
                self.inlet.passed.store(self.inlet.passed.load(Relaxed) + 1, Relaxed);
                return Ok(driver.push_past_inlet(&island, spare, value, depth, from.is_some()));
            }
            let queued = self.put(value, depth, from);
            island.run(driver, depth);
            return queued;
        }
        self.put(value, depth, from)
    }

    #[inline]
    fn put(&self, value: T, depth: u32, from: Option<&mut Kernel>) -> Result<bool, (EmitResult, T)> {
        let queued = self.inlet.door.put(value, false)?;
        if queued.ring {
            self.ring(depth, from);
        }
        Ok(queued.room)
    }

    #[inline(never)]
    fn ring(&self, depth: u32, from: Option<&mut Kernel>) {
        let mut errands = Errands::default();
        self.address.leave(MailKind::Bell, Held::Absent, [0; 2], &mut errands);
        match from.filter(|_| depth > MOST_NESTED) {
            Some(kernel) => kernel.errands.append(&mut errands),
            None => errands.finish(depth),
        }
    }
}
