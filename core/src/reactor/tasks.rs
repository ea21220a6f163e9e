//! Futures on a loop.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::AcqRel;
use std::task::{self, Context, Poll, Waker};
use std::time::Duration;

use super::{Loop, Timer, Wake, Worker};
use crate::sync::Mutex;

struct Task {
    future: Mutex<Option<Pin<Box<dyn Future<Output = ()> + Send>>>>,
    is_queued: AtomicBool,
    worker: Worker,
}

impl task::Wake for Task {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if !self.is_queued.swap(true, AcqRel) {
            self.worker.job(self.clone(), 0).dispatch();
        }
    }
}

impl Wake for Task {
    fn wake(self: Arc<Self>, _: u64) {
        self.is_queued.swap(false, AcqRel);
        let (waker, mut slot) = (Waker::from(self.clone()), self.future.lock());
        let Some(future) = slot.as_mut() else { return };
        // The panic hook has told of a panic, and the loop has others to serve.
        let polled =
            catch_unwind(AssertUnwindSafe(|| future.as_mut().poll(&mut Context::from_waker(&waker))));
        if !matches!(polled, Ok(Poll::Pending)) {
            *slot = None;
        }
    }
}

/// Ends once its loop's clock has reached a deadline. Dropping it frees its timer.
pub struct Sleep {
    event_loop: Loop,
    timer: Timer,
    alarm: Arc<Alarm>,
}

/// Whom to wake, or nothing once it has rung.
struct Alarm(Mutex<Option<Waker>>);

impl Wake for Alarm {
    fn wake(self: Arc<Self>, _: u64) {
        let waker = self.0.lock().take();
        waker.into_iter().for_each(Waker::wake);
    }
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<()> {
        self.alarm.0.lock().as_mut().map_or(Poll::Ready(()), |waker| {
            waker.clone_from(cx.waker());
            Poll::Pending
        })
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        self.event_loop.cancel_timer(self.timer);
    }
}

impl Loop {
    /// Runs a future on this loop, from its next turn.
    pub fn spawn(&self, future: impl Future<Output = ()> + Send + 'static) {
        let (future, worker) = (Mutex::new(Some(Box::pin(future) as _)), Worker::of_loop(self.clone()));
        task::Wake::wake(Arc::new(Task { future, is_queued: AtomicBool::new(false), worker }));
    }

    /// A future that ends `duration` from now.
    pub fn sleep(&self, duration: Duration) -> Sleep {
        let alarm = Arc::new(Alarm(Mutex::new(Some(Waker::noop().clone()))));
        let timer = self.set_timer(self.clock().now().saturating_add(duration), alarm.clone(), 0);
        Sleep { event_loop: self.clone(), timer, alarm }
    }
}
