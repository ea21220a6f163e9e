use std::collections::VecDeque;
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::Relaxed;

use super::codes::EmitResult;
use super::sync::{AtomicBool, AtomicU8, AtomicU64, Mutex};

/// The queue of an inlet, through which other threads hand elements to an island.
///
/// The element that finds it empty rings a bell, which is mail. No other does until the island has found it
/// empty again, so a busy island is not interrupted.
pub struct Door<T> {
    /// The elements, and how many there have ever been.
    queue: Mutex<(Vec<T>, u64)>,
    /// These two change under the lock. A reader without it sees at least its own thread's changes.
    rung: AtomicBool,
    refusal: AtomicU8,
    limit: AtomicU64,
    left: Apart,
}

/// How many elements have left. It has a cache line to itself, since the island writes it for each.
#[repr(align(64))]
struct Apart(AtomicU64);

/// What became of an element that was queued.
pub struct Queued {
    /// The producer must ring the bell.
    pub ring: bool,
    /// There is room for another.
    pub room: bool,
}

impl<T> Default for Door<T> {
    fn default() -> Self {
        Self {
            queue: Mutex::new((Vec::new(), 0)),
            rung: AtomicBool::new(false),
            refusal: AtomicU8::new(EmitResult::Ok as u8),
            limit: AtomicU64::new(u64::MAX),
            left: Apart(AtomicU64::new(0)),
        }
    }
}

impl<T> Door<T> {
    /// Why it refuses everything, or else OK.
    #[inline]
    pub fn refusal(&self) -> EmitResult {
        EmitResult::from_code(self.refusal.load(Relaxed).into())
    }

    /// Whether an element may go past the queue without overtaking one from the same thread.
    #[inline]
    pub fn is_clear(&self) -> bool {
        !self.rung.load(Relaxed) && self.refusal.load(Relaxed) == EmitResult::Ok as u8
    }

    /// Queues an element, or gives it back with the reason. After the `last` one it refuses all others.
    #[inline]
    pub fn put(&self, value: T, last: bool) -> Result<Queued, (EmitResult, T)> {
        let mut guard = self.queue.lock();
        let (queue, added) = &mut *guard;
        let limit = self.limit.load(Relaxed);
        let length = if limit == u64::MAX { 0 } else { *added - self.left.0.load(Relaxed) };
        match self.refusal() {
            EmitResult::Ok if length >= limit => return Err((EmitResult::FailOverflow, value)),
            EmitResult::Ok => {}
            refusal => return Err((refusal, value)),
        }
        claim_ahead(queue);
        queue.push(value);
        *added += 1;
        if last {
            self.refusal.store(EmitResult::FailTerminated as u8, Relaxed);
        }
        let ring = !self.rung.load(Relaxed);
        self.rung.store(true, Relaxed);
        Ok(Queued { ring, room: length + 1 < limit })
    }

    /// How many elements have ever been queued.
    pub fn added(&self) -> u64 {
        self.queue.lock().1
    }

    /// Sets how many elements it may hold.
    pub fn set_limit(&self, limit: u64) {
        self.limit.store(limit, Relaxed);
    }

    /// Sets the refusal and returns OK, unless it is over already: it returns that refusal then.
    pub fn refuse(&self, refusal: EmitResult) -> EmitResult {
        let _queue = self.queue.lock();
        if self.refusal().is_final() {
            return self.refusal();
        }
        self.refusal.store(refusal as u8, Relaxed);
        EmitResult::Ok
    }

    /// For the island: moves the elements to the end of `front`. The next one rings if that is empty
    /// afterwards, or if the island `listens` all the same.
    pub fn collect(&self, front: &mut VecDeque<T>, listens: bool) {
        let mut guard = self.queue.lock();
        if front.is_empty() {
            let empty = std::mem::take(front).into();
            *front = std::mem::replace(&mut guard.0, empty).into();
        } else {
            front.extend(guard.0.drain(..));
        }
        if front.is_empty() || listens {
            self.rung.store(false, Relaxed);
        }
    }

    /// For the island: notes that one of the collected elements has left, which makes room for another.
    #[inline]
    pub fn one_left(&self) {
        self.left.0.store(self.left.0.load(Relaxed) + 1, Relaxed);
    }
}

/// The island's core has read the queue's memory last, and releasing the lock waits until this one has fetched
/// each line that it wrote. Writing many lines together makes that one wait.
#[inline]
fn claim_ahead<T>(queue: &mut Vec<T>) {
    let stride = const { (1024 / (size_of::<T>() + 1) + 1).next_power_of_two() };
    if queue.len().is_multiple_of(stride) {
        queue.spare_capacity_mut().iter_mut().take(stride).for_each(|place| *place = MaybeUninit::zeroed());
    }
}
