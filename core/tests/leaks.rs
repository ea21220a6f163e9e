//! Memory stays flat. Everything here runs on the test's thread, whose allocations are counted.

use std::time::Duration;

use crossflux::prelude::*;
use crossflux::testing::VirtualClock;

const MINUTE: Duration = Duration::from_secs(60);

/// The rounds must leave under a byte each, and never hold more than a few of them need.
fn assert_flat(rounds: u64, mut round: impl FnMut(u64)) {
    let clock = VirtualClock::new();
    let mut run = |rounds| {
        for number in 0..rounds {
            clock.run(|| round(number));
            clock.advance(Duration::ZERO);
        }
    };
    run(100);
    let used = allocation_counter::measure(|| run(rounds));
    assert!(used.bytes_current < 8_000 && used.bytes_max < 160_000, "{used:?}");
}

#[test]
fn the_timers_of_a_million_quick_monos_are_freed_at_once() {
    let clock = VirtualClock::new();
    let used = allocation_counter::measure(|| {
        let calls = Flux::range(0, 1_000_000).flat_map(|x| Mono::just(x).timeout(MINUTE));
        clock.run(|| calls.count().subscribe(|count| assert_eq!(count, 1_000_000)));
    });
    assert!(used.bytes_max < 80_000, "{used:?}");
    assert_eq!(clock.event_loop().next_deadline(), None);
}

#[test]
fn one_sink_is_subscribed_to_and_cancelled_a_million_times() {
    let sink = Sinks::many().multicast().on_backpressure_buffer::<u64>();
    assert_flat(1_000_000, |_| sink.as_flux().subscribe(drop).dispose());
    assert_eq!(sink.current_subscriber_count(), 0);
}

#[test]
fn other_hot_streams_forget_their_subscribers_too() {
    let (replay, one) = (Sinks::many().replay().latest_or_default(0), Sinks::one::<u64>());
    let (shared, full) =
        (Flux::interval(MINUTE).share(), Sinks::many().unicast().on_backpressure_buffer_with(1));
    full.emit_next(0).unwrap();
    assert_flat(20_000, |number| {
        replay.emit_next(number).unwrap();
        replay.as_flux().subscribe(drop).dispose();
        one.as_mono().subscribe(drop).dispose();
        shared.clone().subscribe(drop).dispose();
        full.send(number).subscribe(drop).dispose();
    });
}

#[test]
fn a_cached_mono_lets_go_of_the_one_that_it_was_made_from() {
    let mut latest = Mono::just(0).cache();
    assert_flat(20_000, |_| {
        latest = latest.clone().flat_map(|count| Mono::just(count + 1)).cache();
        latest.clone().subscribe(drop);
    });
    assert_eq!(latest.block().unwrap(), Some(20_100));
}

#[test]
fn a_stream_that_nothing_can_resume_is_freed() {
    assert_flat(20_000, |number| {
        let sink = Sinks::many().multicast().on_backpressure_buffer();
        sink.as_flux().publish_on(&Schedulers::parallel()).subscribe(drop);
        sink.emit_next(number).unwrap();
        Flux::<u64>::never()
            .subscribe_on(&Schedulers::bounded_elastic())
            .flat_map(Mono::just)
            .subscribe(drop);
        Flux::<u64>::create(drop).subscribe(drop);
    });
}

#[test]
fn a_reactor_forgets_what_is_settled_or_disposed() {
    let reactor = Reactor::new();
    let never = reactor.promise_with(None);
    assert_flat(20_000, |number| {
        let first = reactor.promise();
        reactor.any([first.clone(), never.clone()]).then(drop);
        let abandoned = Reactor::new();
        abandoned.all([abandoned.promise::<u64>()]);
        first.resolve(number);
        reactor.add_repeating_task(MINUTE, || {}).dispose();
        reactor.process().unwrap();
    });
}
