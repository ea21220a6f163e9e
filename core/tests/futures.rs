//! Futures and `Stream`s in and out, under tokio and with no runtime.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::task::Poll;
use std::time::Duration;
use std::{io, thread};

use crossflux::Error;
use crossflux::prelude::*;
use crossflux::testing::{StepVerifier, VirtualClock};
use futures::channel::oneshot;
use futures::executor::block_on;
use futures::{FutureExt, StreamExt, TryStreamExt, stream};
use tokio::task::yield_now;

/// An element that cannot be cloned.
#[derive(Debug, PartialEq)]
struct Ticket(u64);

#[derive(Clone, Default)]
struct Counter(Arc<AtomicU64>);

impl Counter {
    fn add(&self) -> u64 {
        self.0.fetch_add(1, SeqCst) + 1
    }

    fn get(&self) -> u64 {
        self.0.load(SeqCst)
    }

    /// Counts when it is dropped.
    fn guard(&self) -> impl Send + use<> {
        scopeguard::guard(self.clone(), |counter| _ = counter.add())
    }
}

#[test]
fn a_mono_is_awaited_with_no_runtime() -> Result<(), Error> {
    block_on(async {
        assert_eq!(Mono::delay(Duration::from_millis(1)).map(Ticket).await?, Some(Ticket(0)));
        assert_eq!(Mono::<Ticket>::empty().await?, None);
        Ok(())
    })
}

#[test]
fn the_question_mark_keeps_the_source_error() {
    let read =
        async { Ok::<_, Box<dyn std::error::Error>>(Mono::<u8>::error(io::Error::other("disk")).await?) };
    assert!(block_on(read).unwrap_err().source().unwrap().is::<io::Error>());
    let parsed = Mono::from_async(|| async { Ok("x".parse::<u8>()?) });
    assert!(parsed.block().unwrap_err().is::<std::num::ParseIntError>());
}

#[test]
fn a_reader_paces_the_source_and_dropping_it_cancels() {
    let (made, cancels) = (Counter::default(), Counter::default());
    let (maker, canceller) = (made.clone(), cancels.clone());
    let tickets =
        Flux::from_iter(0..).map(move |_| Ticket(maker.add())).do_on_cancel(move || _ = canceller.add());
    let mut stream = tickets.clone().into_stream_with(4);
    assert_eq!(made.get(), 0);
    assert_eq!(block_on(stream.by_ref().take(4).count()), 4);
    assert_eq!(made.get(), 7);
    drop(stream);
    assert_eq!(tickets.clone().to_iterable_with(1).next().unwrap().unwrap(), Ticket(8));
    assert!(
        tickets.ignore_elements().delay_subscription(Duration::MAX).into_future().now_or_never().is_none()
    );
    assert_eq!((made.get(), cancels.get()), (8, 2));
}

#[test]
fn a_reader_gets_every_element_from_another_thread_and_then_the_error() {
    let failing = Flux::from_iter(0..10_000).concat_with(Flux::error(io::Error::other("end")));
    let moved = failing.subscribe_on(&Schedulers::parallel());
    for mut items in
        [block_on(moved.clone().into_stream().collect::<Vec<_>>()), moved.to_iterable().collect()]
    {
        assert!(items.pop().unwrap().unwrap_err().is::<io::Error>());
        assert!(items.into_iter().map(Result::unwrap).eq(0..10_000));
    }
}

#[test]
fn a_stream_is_polled_only_for_demand_and_dropped_at_a_cancel() {
    let (pulls, drops) = (Counter::default(), Counter::default());
    let (puller, guard) = (pulls.clone(), drops.guard());
    let endless = stream::poll_fn(move |_| Poll::Ready(Some((&guard, Ticket(puller.add())).1)));
    let source = Flux::from_stream(endless);
    assert_eq!(source.clone().take(3).count().block().unwrap(), Some(3));
    assert_eq!((pulls.get(), drops.get()), (3, 1));
    assert!(source.count().block().unwrap_err().to_string().contains("only once"));
}

#[test]
fn a_stream_that_fails_gives_its_elements_first() {
    let items =
        stream::iter([Ok(1), Ok(2), Err(io::Error::other("broken"))]).then(|item| yield_now().map(|()| item));
    let prefetched = Flux::from_try_stream(items).publish_on(&Schedulers::parallel());
    StepVerifier::create(prefetched).expect_next([1, 2]).verify_error_message("broken");
}

#[test]
fn futures_run_up_to_the_concurrency_and_their_values_wait_for_demand() {
    let (clock, (give, given)) = (VirtualClock::new(), std::sync::mpsc::channel());
    let call = move |_| {
        let (answer, answered) = oneshot::channel::<u64>();
        give.send(answer).unwrap();
        async { Ok(answered.await?) }
    };
    let mut answers = Flux::from_iter(0..).flat_map_async_with(call, 3).into_stream_with(1);
    let mut next = || clock.run(|| answers.next().now_or_never()).map(|item| item.unwrap().unwrap());
    assert_eq!(next(), None);
    let calls: Vec<_> = given.try_iter().collect();
    assert_eq!(calls.len(), 3);
    calls.into_iter().zip(10..).for_each(|(call, answer)| call.send(answer).unwrap());
    clock.advance(Duration::ZERO);
    assert_eq!(given.try_iter().map(std::mem::forget).count(), 1);
    assert_eq!([next(), next(), next()], [Some(10), Some(11), Some(12)]);
    assert_eq!(given.try_iter().count(), 2);
}

#[test]
fn a_failure_or_a_cancel_drops_the_running_futures() {
    for fails in [true, false] {
        let drops = Counter::default();
        let counter = drops.clone();
        let calls = Flux::from_iter(0..5).flat_map_async(move |number| {
            let guard = counter.guard();
            async move {
                let _guard = guard;
                yield_now().await;
                match number {
                    3 if fails => Err(Error::new("three")),
                    3 => Ok(()),
                    _ => pending().await,
                }
            }
        });
        assert_eq!(calls.block_first().is_err(), fails);
        while drops.get() < 5 {
            thread::yield_now();
        }
    }
}

#[test]
fn a_panic_in_a_future_can_be_skipped_like_any_error() {
    let call = |number: u64| async move {
        yield_now().await;
        assert!(number != 1);
        Ok(number)
    };
    let calls = Flux::from_iter(0..3).concat_map_async(call).on_error_continue(|_, _| {});
    assert_eq!(calls.collect_list().block().unwrap(), Some(vec![0, 2]));
}

#[test]
fn futures_that_never_stop_waking_starve_no_timer() {
    let busy = Flux::from_iter(0u64..).flat_map_async(|number| yield_now().map(move |()| Ok(number)));
    assert!(busy.take_for(Duration::from_millis(20)).count().block().is_ok());
}

async fn sleep_twice(number: u64) -> Result<Ticket, Error> {
    for _ in 0..2 {
        tokio::time::sleep(Duration::from_millis(number % 2)).await;
    }
    Ok(tokio::spawn(async move { Ticket(number) }).await?)
}

async fn tokio_futures_work_on_every_thread() -> Result<(), Error> {
    let calls =
        Flux::from_iter(0..200).publish_on(&Schedulers::parallel()).flat_map_async_with(sleep_twice, 70);
    let total = calls.into_stream().try_fold(0, |total, ticket| async move { Ok(total + ticket.0) });
    assert_eq!(tokio::spawn(total).await??, 19_900);
    assert_eq!(Mono::from_future(sleep_twice(1)).map(|ticket| ticket.0).cache().await?, Some(1));
    Ok(())
}

#[tokio::test]
async fn under_tokio_on_one_thread() -> Result<(), Error> {
    tokio_futures_work_on_every_thread().await
}

#[tokio::test(flavor = "multi_thread")]
async fn under_tokio_on_several_threads() -> Result<(), Error> {
    tokio_futures_work_on_every_thread().await
}

#[test]
fn a_stream_behind_a_hop_goes_on_after_its_disposable_has_been_dropped() {
    let ((input, items), (output, seen)) = (futures::channel::mpsc::unbounded(), std::sync::mpsc::channel());
    drop(
        Flux::from_stream(items)
            .publish_on(&Schedulers::single())
            .subscribe(move |item| output.send(item).unwrap()),
    );
    for item in 0..100 {
        input.unbounded_send(item).unwrap();
        assert_eq!(seen.recv(), Ok(item));
    }
}
