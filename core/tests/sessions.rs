//! A stream whose steps are remembered does what the engine would have it do, however it goes on from there.

use std::sync::mpsc;
use std::thread::{self, ThreadId};

use crossflux::Error;
use crossflux::prelude::*;

#[derive(Debug, PartialEq)]
enum Event {
    Next(i64, ThreadId),
    Complete,
}

struct Watcher(mpsc::Sender<Subscription>, mpsc::Sender<Event>);

impl Subscriber<i64> for Watcher {
    fn on_subscribe(&mut self, subscription: Subscription) {
        subscription.request(1);
        self.0.send(subscription).unwrap();
    }

    fn on_next(&mut self, value: i64) {
        self.1.send(Event::Next(value, here())).unwrap();
    }

    fn on_error(&mut self, error: Error) {
        panic!("{error}");
    }

    fn on_complete(&mut self) {
        self.1.send(Event::Complete).unwrap();
    }
}

fn here() -> ThreadId {
    thread::current().id()
}

/// Subscribes to 2, 3 and 4, and requests the first.
fn watch() -> (mpsc::Receiver<Subscription>, mpsc::Receiver<Event>, impl FnOnce() + Send) {
    let ((give, subscription), (tell, events)) = (mpsc::channel(), mpsc::channel());
    (subscription, events, || Flux::range(0, 9).skip(2).take(3).subscribe_with(Watcher(give, tell)))
}

fn request_elsewhere(subscription: Subscription) -> ThreadId {
    let other = thread::spawn(move || (subscription.request(9), here()).1);
    other.join().unwrap()
}

#[test]
fn streams_that_differ_only_in_their_counts_are_told_apart() {
    let mut random = fastrand::Rng::with_seed(1);
    let kept = allocation_counter::measure(|| {
        // There are more kinds than a thread remembers, and many come again.
        for _ in 0..20_000 {
            let (length, skipped, taken) = (random.usize(..40), random.usize(..6), random.usize(..40));
            let flux = Flux::range(0, length).skip(skipped as u64).take(taken as u64).buffer(3);
            let numbers: Vec<_> = (0..length as i64).skip(skipped).take(taken).collect();
            assert!(flux.collect_list().block().unwrap().unwrap().iter().eq(numbers.chunks(3)));
        }
    });
    assert!(kept.bytes_max < 512 << 10, "{kept:?}");
}

#[test]
fn a_stream_goes_on_on_a_thread_that_remembers_nothing() {
    for _ in 0..3 {
        let (subscription, events, subscribe) = watch();
        subscribe();
        let other = request_elsewhere(subscription.recv().unwrap());
        let expected =
            [Event::Next(2, here()), Event::Next(3, other), Event::Next(4, other), Event::Complete];
        assert_eq!(events.try_iter().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_stream_that_was_made_on_a_reactor_stays_there_when_another_thread_requests() {
    let reactor = Reactor::new();
    for _ in 0..3 {
        let (subscription, events, subscribe) = watch();
        reactor.defer_run(subscribe);
        reactor.process().unwrap();
        request_elsewhere(subscription.recv().unwrap());
        assert_eq!(events.try_iter().collect::<Vec<_>>(), [Event::Next(2, here())]);
        reactor.process().unwrap();
        let expected = [Event::Next(3, here()), Event::Next(4, here()), Event::Complete];
        assert_eq!(events.try_iter().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_subscription_that_ended_before_it_was_returned_can_still_be_disposed_of() {
    let ended = Flux::range(0, 3).subscribe(drop);
    assert!(ended.is_disposed());
    ended.dispose();
}
