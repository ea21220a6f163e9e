//! Rust's side of the test kit. The Python tests cover the script's logic.

use std::num::ParseIntError;
use std::time::Duration;

use crossflux::prelude::*;
use crossflux::testing::{StepVerifier, TestPublisher, Violation};

const HOUR: Duration = Duration::from_secs(3600);

#[test]
fn scripts_pass() {
    let parsed = Flux::just(["1", "2", "x"]).try_map(|text| Ok(text.parse::<u8>()?));
    StepVerifier::create(parsed)
        .expect_next([1])
        .assert_next(|x| assert_eq!(*x, 2))
        .verify_error_of::<ParseIntError>();
    StepVerifier::create(Flux::from_iter(0_u64..))
        .then_consume_while(|x| *x < 9)
        .expect_next([9])
        .then_cancel()
        .verify();
    let hopped = Flux::range(0, 100_000).publish_on(&Schedulers::parallel());
    StepVerifier::create_with(hopped, 1)
        .expect_next([0])
        .then_request(u64::MAX)
        .expect_next_count(99_999)
        .verify_complete();
    StepVerifier::with_virtual_time(|| Flux::interval(HOUR))
        .then_await(2 * HOUR)
        .expect_next([0, 1])
        .verify_timeout(HOUR / 2);
}

#[test]
#[should_panic(
    expected = "step 2 of 3 failed: expect_next(\"UK\")\n  expected: on_next(\"UK\")\n  got: on_next(\"USA\")\n  \
                           signals so far: on_subscribe(), on_next(\"India\"), on_next(\"USA\")"
)]
fn a_difference_panics_with_the_report() {
    StepVerifier::create(Flux::just(["India", "USA"])).expect_next(["India", "UK"]).verify_complete();
}

#[test]
#[should_panic(expected = "got: on_next(0), for which the step threw")]
fn a_panic_on_another_thread_fails_the_test() {
    StepVerifier::create(Mono::delay(Duration::ZERO))
        .assert_next(|tick| assert_eq!(*tick, 1))
        .verify_complete();
}

#[test]
#[should_panic(expected = "no end to the verification within 50ms")]
fn a_stream_that_is_busy_and_silent_times_out() {
    let silent = Flux::from_iter(0_u64..).filter(|x| std::hint::black_box(*x) == u64::MAX);
    StepVerifier::create(silent).expect_complete().verify_with(Duration::from_millis(50));
}

#[test]
#[should_panic(expected = "over 1048576 signals that no step has taken")]
fn signals_do_not_pile_up_without_limit() {
    StepVerifier::create(Flux::from_iter(0_u64..)).then_await(HOUR).then_cancel().verify();
}

#[test]
fn a_flux_enforces_the_rules_that_a_test_publisher_breaks() {
    let source = TestPublisher::create_noncompliant([Violation::RequestOverflow]);
    let driven = source.clone();
    StepVerifier::create_with(source.flux(), 1)
        .then(move || _ = driven.assert_max_requested(1).next([1, 2]))
        .expect_next([1])
        .verify_error_matches(|error| error.to_string().contains("rule 1.1"));
    source.assert_request_overflow().assert_cancelled(1).assert_subscribers(0);
}

#[test]
#[should_panic(expected = "expected the number of subscriptions to be 0, but it is 1")]
fn a_late_subscriber_of_a_test_publisher_gets_its_end() {
    let source = TestPublisher::<u8>::create();
    StepVerifier::create(source.emit([1]).flux()).verify_complete();
    source.assert_subscribe_count(0);
}
