//! What the scenarios cannot say: fused chains, real threads, ownership, and publishers that are not ours.

use std::num::ParseIntError;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crossflux::prelude::*;
use crossflux::testing::VirtualClock;
use crossflux::{Demand, Error, Panic, Problem, ProblemKind};

const TICK: Duration = Duration::from_millis(1);
const PATIENCE: Duration = Duration::from_secs(60);

fn kind(error: &Error) -> Option<ProblemKind> {
    error.downcast_ref::<Problem>().map(|problem| problem.kind)
}

/// Forwards its subscription, its elements and, as `None`, its completion.
struct Forward<T>(mpsc::Sender<Subscription>, mpsc::Sender<Option<T>>);

impl<T: Send + 'static> Subscriber<T> for Forward<T> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.0.send(subscription).unwrap();
    }

    fn on_next(&mut self, value: T) {
        self.1.send(Some(value)).unwrap();
    }

    fn on_error(&mut self, error: Error) {
        panic!("{error}");
    }

    fn on_complete(&mut self) {
        self.1.send(None).unwrap();
    }
}

fn forward<P: Publisher>(publisher: P) -> (Subscription, mpsc::Receiver<Option<P::Item>>) {
    let ((subscriptions, subscription), (values, received)) = (mpsc::channel(), mpsc::channel());
    publisher.subscribe_with(Forward(subscriptions, values));
    (subscription.recv().unwrap(), received)
}

#[test]
fn fallbacks_enter_a_fused_chain_in_their_places() {
    let parsed = Flux::just(["1", "x", "3"]).try_map(|text| Ok(text.parse::<i64>()?));
    let flux = parsed
        .on_error_resume(|_| Flux::just([-1, 5]))
        .try_map(|x| if *x == 5 { Err(Error::new("five")) } else { Ok(x.to_string()) })
        .on_error_return("fallback".to_owned())
        .skip(1)
        .map(|text| text.len())
        .filter(|length| *length > 99)
        .default_if_empty(7)
        .map(|length| length * 2);
    assert_eq!(flux.collect_list().block().unwrap(), Some(vec![14]));

    let words = Flux::just(["1", "x"])
        .try_map(|text| Ok(text.parse::<i64>()?))
        .on_error_return(0)
        .map(|x| x + 1)
        .take(9);
    let (subscription, received) = forward(words.on_error_return(-1));
    subscription.request(1);
    assert_eq!(received.try_iter().collect::<Vec<_>>(), [Some(2)]);
    subscription.request(1);
    assert_eq!(received.try_iter().collect::<Vec<_>>(), [Some(1), None]);
}

#[test]
fn a_fused_inner_is_parked_with_its_state_and_its_error() {
    let inner = |x| Flux::range(x, 3).try_map(|y| if *y == 11 { Err(Error::new("eleven")) } else { Ok(*y) });
    let skipped = Arc::new(Mutex::new(Vec::new()));
    let seen = skipped.clone();
    let flux = Flux::just([0, 10]).concat_map(inner).on_error_continue(move |error, element| {
        seen.lock()
            .unwrap()
            .push((error.to_string(), element.and_then(|x| x.downcast_ref::<i64>().copied())));
    });
    let (subscription, received) = forward(flux);
    (0..5).for_each(|_| subscription.request(1));
    assert_eq!(
        received.try_iter().collect::<Vec<_>>(),
        [Some(0), Some(1), Some(2), Some(10), Some(12), None]
    );
    assert_eq!(*skipped.lock().unwrap(), [("eleven".to_owned(), Some(11))]);
}

#[test]
fn an_error_keeps_its_type_and_a_panic_becomes_one() {
    let error = Mono::just("x").try_map(|text| Ok(text.parse::<i64>()?)).block().unwrap_err();
    assert!(error.is::<ParseIntError>());
    let error =
        Flux::from_iter((0..).map(|x| if x == 2 { panic!("two") } else { x })).count().block().unwrap_err();
    assert!(error.is::<Panic>());
    assert_eq!(error.to_string(), "panicked: two");
}

#[test]
fn elements_need_not_be_clone_or_sync() {
    struct Unique(std::cell::Cell<i64>);
    let flux =
        Flux::range(1, 3).map(|x| Unique(x.into())).delay_elements(TICK).take(2).zip_with(Flux::range(0, 9));
    assert_eq!(flux.map(|(unique, x)| unique.0.get() + x).collect_list().block().unwrap(), Some(vec![1, 3]));
}

#[test]
fn block_refuses_to_wait_on_a_loop_thread_but_may_finish_there() {
    let waits = Mono::delay(TICK).try_map(|_| Mono::delay(PATIENCE).block());
    assert_eq!(kind(&waits.block().unwrap_err()), Some(ProblemKind::State));
    assert_eq!(
        Mono::delay(TICK).try_map(|_| Flux::range(0, 9999).count().block()).block().unwrap(),
        Some(Some(9999))
    );
}

#[test]
fn a_timeout_interrupts_an_endless_source() {
    let busy = Flux::from_iter(0_u64..).filter(|_| false).timeout(TICK).count();
    assert_eq!(kind(&busy.block().unwrap_err()), Some(ProblemKind::Timeout));
}

#[test]
fn a_timeout_catches_a_callback_that_held_its_timer_up() {
    let clock = Arc::new(VirtualClock::new());
    let slow = clock.clone();
    let late = Mono::just(1).do_on_next(move |_| slow.advance(2 * TICK)).timeout_with(TICK, Mono::just(2));
    let (subscription, received) = clock.run(|| forward(late));
    subscription.request(1);
    assert_eq!(received.try_iter().collect::<Vec<_>>(), [Some(2), None]);
}

#[test]
fn a_callback_that_fails_after_the_deadline_times_out() {
    let clock = Arc::new(VirtualClock::new());
    let slow = clock.clone();
    let late = Mono::<u8>::from_callable(move || {
        slow.advance(2 * TICK);
        Err(Error::new("down"))
    });
    let (send, ended) = mpsc::channel();
    clock.run(|| late.timeout(TICK).subscribe_all(drop, move |error| send.send(error).unwrap(), || {}));
    let error = ended.try_recv().unwrap();
    assert_eq!(
        (kind(&error), error.suppressed()[0].to_string()),
        (Some(ProblemKind::Timeout), "down".to_owned())
    );
}

#[test]
fn a_slow_callback_does_not_time_out_a_source_that_was_punctual() {
    let clock = Arc::new(VirtualClock::new());
    let slow = clock.clone();
    let punctual = Flux::just([1, 2]).flat_map(|x| Mono::delay(x * TICK).timeout(50 * TICK).map(move |_| x));
    let (subscription, received) =
        clock.run(|| forward(punctual.do_on_next(move |_| slow.advance(100 * TICK))));
    subscription.request(2);
    clock.advance(TICK);
    assert_eq!(received.try_iter().collect::<Vec<_>>(), [Some(1), Some(2), None]);
}

#[test]
fn an_endless_source_that_a_timer_resumed_leaves_the_loop_to_others() {
    let (send, ticked) = mpsc::channel();
    let hog = Mono::delay(TICK).flat_map_many(move |_| {
        // Made on the loop, this subscription stays there.
        let send = send.clone();
        Mono::delay(TICK).subscribe(move |tick| send.send(tick).unwrap());
        Flux::from_iter(0_u64..)
    });
    let handle = hog.subscribe(drop);
    assert_eq!(ticked.recv_timeout(PATIENCE), Ok(0));
    handle.dispose();
}

#[test]
fn what_a_timer_sets_going_never_runs_on_the_thread_that_subscribed() {
    let caller = thread::current().id();
    for _ in 0..2000 {
        assert_ne!(
            Mono::delay(Duration::ZERO).map(|_| thread::current().id()).block().unwrap(),
            Some(caller)
        );
    }
}

#[test]
fn a_timeout_ends_retries_that_never_wait() {
    let failing = Mono::<u8>::error(Error::new("down")).retry_when(Retry::from(|failures| failures));
    assert_eq!(failing.timeout_with(TICK, Mono::just(1)).block().unwrap(), Some(1));
}

#[test]
fn requests_from_many_threads_are_all_met_in_order() {
    let (subscription, received) = forward(Flux::range(0, 80_000).flat_map_with(Mono::just, 4, 1));
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| (0..10_000).for_each(|_| subscription.request(1)));
        }
    });
    assert!(received.try_iter().eq((0..80_000).map(Some).chain([None])));
}

#[test]
fn another_thread_can_cancel_an_endless_chain() {
    let ((subscriptions, subscription), (values, received)) = (mpsc::channel(), mpsc::channel());
    let canceller = thread::spawn(move || {
        let subscription: Subscription = subscription.recv().unwrap();
        let requester = subscription.clone();
        let running = thread::spawn(move || requester.request(u64::MAX));
        assert_eq!(received.recv_timeout(PATIENCE), Ok(Some(0)));
        subscription.cancel();
        running.join().unwrap();
        subscription
    });
    Flux::from_iter(0_u64..).filter(|x| *x == 0).subscribe_with(Forward(subscriptions, values));
    assert!(canceller.join().unwrap().is_disposed());
}

#[test]
fn every_way_of_ending_frees_the_callbacks_and_the_elements() {
    let (clock, token) = (VirtualClock::new(), Arc::new(()));
    let held = || {
        let element = Flux::from_iter([token.clone(), token.clone()]).concat_with(Flux::never());
        element.zip_with(Flux::<()>::never()).retry_when(Retry::from(|failures| failures))
    };
    held().subscribe(drop).dispose();
    drop(held().subscribe(drop));
    let kept = clock.run(|| held().timeout(TICK).subscribe_all(drop, drop, || {}));
    clock.advance(TICK);
    clock.run(|| held().timeout(PATIENCE).subscribe(drop)).dispose();
    assert!(kept.is_disposed());
    assert_eq!(Arc::strong_count(&token), 1);

    clock.run(|| held().timeout(PATIENCE).subscribe(drop));
    assert!(Arc::strong_count(&token) > 1, "a pending timer keeps its subscription alive");
    drop(clock);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn retry_signals_count_retries_and_those_in_a_row() {
    let (attempts, (send, signals)) = (Arc::new(AtomicU64::new(0)), mpsc::channel());
    let flaky = Flux::defer(move || {
        Flux::range(0, usize::from(attempts.fetch_add(1, SeqCst) == 2))
            .concat_with(Flux::error(Error::new("down")))
    });
    let retry = Retry::from(move |failures| {
        let send = send.clone();
        failures.take(4).do_on_next(move |signal| {
            send.send((signal.total_retries, signal.total_retries_in_a_row)).unwrap()
        })
    });
    assert_eq!(flaky.retry_when(retry).count().block().unwrap(), Some(1));
    assert_eq!(signals.try_iter().collect::<Vec<_>>(), [(0, 0), (1, 1), (2, 0), (3, 1)]);
}

/// Counts for ever on a thread of its own, and adds `excess` to each request.
#[derive(Clone)]
struct Counter {
    excess: u64,
    cancelled: mpsc::Sender<u64>,
}

struct Orders(mpsc::Sender<Option<u64>>);

impl Demand for Orders {
    fn request(&self, count: u64) {
        self.0.send(Some(count)).unwrap();
    }

    fn cancel(&self) {
        self.0.send(None).unwrap();
    }
}

impl Publisher for Counter {
    type Item = u64;

    fn subscribe_with(self, mut subscriber: impl Subscriber<u64>) {
        thread::spawn(move || {
            let ((send, orders), mut numbers) = (mpsc::channel(), 0..);
            subscriber.on_subscribe(Subscription::new(Orders(send)));
            while let Some(count) = orders.recv().unwrap() {
                numbers
                    .by_ref()
                    .take((count + self.excess) as usize)
                    .for_each(|number| subscriber.on_next(number));
            }
            self.cancelled.send(numbers.start).unwrap();
        });
    }
}

#[test]
fn a_foreign_publisher_is_paced_and_cancelled() {
    let (cancelled, emitted) = mpsc::channel();
    let flux = Flux::from(Counter { excess: 0, cancelled }).take(1000);
    assert_eq!(flux.collect_list().block().unwrap(), Some((0..1000).collect()));
    assert_eq!(emitted.recv_timeout(PATIENCE), Ok(1000));
}

#[test]
fn a_foreign_publisher_that_emits_too_much_fails_the_stream() {
    let (cancelled, emitted) = mpsc::channel();
    let flux = Flux::from(Counter { excess: 1, cancelled }).zip_with(Flux::<()>::never()).map(|(x, ())| x);
    let handle = flux.subscribe(drop);
    assert_eq!(emitted.recv_timeout(PATIENCE), Ok(33));
    handle.dispose();
}
