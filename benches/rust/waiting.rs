//! The rows that wait for futures, or are read as a `Stream`.

use std::future::{poll_fn, ready};
use std::task::Poll;

use crossflux::prelude::*;
use futures::executor::block_on;
use futures::{Stream, StreamExt, stream};

use crate::{Library, Sum, TOTAL, Work, result};

const CONCURRENCY: usize = 64;

pub fn libraries<W: Work>(row: &str) -> Option<Vec<Library<W>>> {
    match row {
        "flat-async" => Some(vec![("crossflux", our_calls), ("futures", their_calls)]),
        "iterate" => Some(vec![
            ("crossflux", |_, data| {
                read(Flux::from_iter(data).map(result).into_stream().map(Result::unwrap))
            }),
            ("futures", |_, data| read(stream::iter(data).map(result))),
        ]),
        _ => None,
    }
}

/// It has to wait once.
async fn call<W: Work>(value: &'static W) -> u64 {
    let mut is_ready = false;
    poll_fn(|cx| {
        if std::mem::replace(&mut is_ready, true) {
            return Poll::Ready(result(value));
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}

fn our_calls<W: Work>(_: &str, data: &'static [W]) {
    let calls =
        Flux::from_iter(data).flat_map_async_with(|value| async { Ok(call(value).await) }, CONCURRENCY);
    let total = block_on(calls.reduce(|total, value| total + value).into_future());
    TOTAL.set(total.expect("no call fails").unwrap_or_default());
}

fn their_calls<W: Work>(_: &str, data: &'static [W]) {
    let calls = stream::iter(data).map(call).buffer_unordered(CONCURRENCY);
    TOTAL.set(block_on(calls.fold(0, |total, value| ready(total + value))));
}

fn read(mut values: impl Stream<Item = u64> + Unpin) {
    let mut sum = Sum::default();
    block_on(async {
        while let Some(value) = values.next().await {
            sum.add(value);
        }
    });
}
