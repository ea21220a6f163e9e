//! The futures that one link runs. Each slot keeps its memory and its waker from one future to the next.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::AcqRel;
use std::task::{Context, Poll, Wake, Waker};

use crate::Error;
use crate::kernel::links::{Outcome, Pending};
use crate::kernel::{Bell, guard};
use crate::sync::Mutex;

/// How many slots share a word that says which of them have been woken.
const ROW: usize = u64::BITS as usize;

pub(super) struct Futures<F> {
    slots: Vec<Slot<F>>,
    free: VecDeque<usize>,
    rows: Vec<Arc<Row>>,
    news: Arc<News>,
    /// Empty, and kept for its memory.
    spare: Vec<usize>,
}

struct Slot<F> {
    future: Pin<Box<Option<F>>>,
    waker: Waker,
}

/// The rows that have a woken slot. The first rings.
struct News {
    rows: Mutex<Vec<usize>>,
    ring: Box<dyn Fn() + Send + Sync>,
}

struct Row {
    number: usize,
    woken: AtomicU64,
    news: Arc<News>,
}

struct Mark(Arc<Row>, u64);

impl Wake for Mark {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        let Row { number, woken, news } = &*self.0;
        if woken.fetch_or(self.1, AcqRel) != 0 {
            return;
        }
        let mut rows = news.rows.lock();
        rows.push(*number);
        if rows.len() == 1 {
            drop(rows);
            (news.ring)();
        }
    }
}

impl<T, F: Future<Output = Result<T, Error>>> Futures<F> {
    #[cold]
    fn add_slot(&mut self) -> usize {
        let position = self.slots.len();
        if position.is_multiple_of(ROW) {
            let row = Row { number: position / ROW, woken: AtomicU64::new(0), news: self.news.clone() };
            self.rows.push(Arc::new(row));
        }
        let waker = Arc::new(Mark(self.rows[position / ROW].clone(), 1 << (position % ROW))).into();
        self.slots.push(Slot { future: Box::pin(None), waker });
        position
    }

    /// A waker may outlive its future, so the slot may be empty.
    #[inline(always)]
    fn poll(&mut self, position: usize) -> Option<Outcome<T>> {
        let Slot { future, waker } = &mut self.slots[position];
        let running = future.as_mut().as_pin_mut()?;
        let outcome = match guard(|| Ok(running.poll(&mut Context::from_waker(waker)))) {
            Ok(Poll::Pending) => return None,
            Ok(Poll::Ready(result)) => result,
            Err(panic) => Err(panic),
        };
        future.set(None);
        self.free.push_back(position);
        Some(outcome.map(Some))
    }
}

impl<T: Send + 'static, F: Future<Output = Result<T, Error>> + Send + 'static> Pending for Futures<F> {
    type Work = F;
    type Item = T;

    fn new(bell: Bell) -> Result<Self, Error> {
        let news = Arc::new(News { rows: Mutex::default(), ring: Box::new(bell.remote()?) });
        Ok(Self { slots: Vec::new(), free: VecDeque::new(), rows: Vec::new(), news, spare: Vec::new() })
    }

    #[inline(always)]
    fn launch(&mut self, future: F) -> Option<Outcome<T>> {
        let position = self.free.pop_front().unwrap_or_else(|| self.add_slot());
        self.slots[position].future.set(Some(future));
        self.poll(position)
    }

    #[inline(always)]
    fn collect(&mut self, mut take: impl FnMut(Outcome<T>)) {
        let mut rows = std::mem::replace(&mut *self.news.rows.lock(), std::mem::take(&mut self.spare));
        for row in rows.drain(..) {
            let mut woken = self.rows[row].woken.swap(0, AcqRel);
            while woken != 0 {
                self.poll(row * ROW + woken.trailing_zeros() as usize).into_iter().for_each(&mut take);
                woken &= woken - 1;
            }
        }
        self.spare = rows;
    }
}
