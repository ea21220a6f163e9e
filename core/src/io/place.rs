//! Where operations run, and their waits.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use crossbeam_utils::atomic::AtomicCell;
use futures_util::FutureExt;
use futures_util::future::{Either, select};
use tokio::sync::oneshot;

use crate::kernel::guard;
use crate::reactor::{Hold, Load, Loop, Runtime, Wake};
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind};

static HOSTS: AtomicCell<Option<&'static Runtime>> = AtomicCell::new(None);

/// Has I/O run on a host's own threads.
pub fn use_runtime(runtime: &'static Runtime) {
    HOSTS.store(Some(runtime));
}

pub fn runtime() -> &'static Runtime {
    HOSTS.load().unwrap_or_else(crate::flux::runtime)
}

/// The loop that this thread is running, if it is one that serves sockets.
pub fn current() -> Option<Loop> {
    Loop::current().filter(|current| {
        current.hold() == Hold::Timers && current.has_own_thread() && Loop::owns_this_thread()
    })
}

/// That loop, or else another of them.
pub fn here() -> io::Result<Loop> {
    current().map_or_else(|| runtime().timer_loop(), Ok)
}

struct Errand(Mutex<Option<Box<dyn FnOnce() + Send>>>);

impl Wake for Errand {
    fn wake(self: Arc<Self>, _: u64) {
        let work = self.0.lock().take();
        work.into_iter().for_each(|work| work());
    }
}

/// Starts a blocking call on the pool for that, now.
pub fn unblock<T: Send + 'static, W: FnOnce() -> Result<T, Error> + Send + 'static>(
    work: W,
) -> impl Future<Output = Result<T, Error>> + Send + Unpin + use<T, W> {
    let (sender, receiver) = oneshot::channel();
    let pool = runtime().errands().worker(None, Load::Light);
    let worker = pool.ok().flatten().expect("a pool has a place for everybody");
    let place = worker.clone();
    let errand = move || {
        let refusal = place.rejection().map(|reason| Problem::new(ProblemKind::Rejected, reason).into());
        _ = sender.send(refusal.map_or_else(|| guard(work), Err));
    };
    worker.job(Arc::new(Errand(Mutex::new(Some(Box::new(errand))))), 0).dispatch();
    receiver.map(|result| result.unwrap_or_else(|_| Err(Error::new("the process is exiting"))))
}

/// Gives up on `work` after `limit`, with an error that begins with what `missed` returns.
pub async fn timeout<T>(
    limit: Duration,
    missed: impl FnOnce() -> String,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let expiry = async {
        here()?.sleep(limit).await;
        Err(Problem::new(ProblemKind::Timeout, format!("{} within {limit:?}", missed())).into())
    };
    race(work, expiry).await
}

/// The result of whichever ends first. The second is not polled while the first is ready.
pub async fn race<T>(first: impl Future<Output = T>, second: impl Future<Output = T>) -> T {
    let (Either::Left((result, _)) | Either::Right((result, _))) = select(pin!(first), pin!(second)).await;
    result
}

/// Lets the loop's other work run.
pub async fn breathe() {
    let mut has_waited = false;
    poll_fn(|cx| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
