//! What the scenarios cannot say about operators: types, ownership, policies, contexts and notes.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossflux::prelude::*;
use crossflux::testing::VirtualClock;
use crossflux::{Error, Problem, ProblemKind, RetrySignal};

const SECOND: Duration = Duration::from_secs(1);

/// An element that cannot be cloned.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(i64);

fn tickets(count: usize) -> Flux<Ticket> {
    Flux::range(1, count).map(Ticket).boxed()
}

fn all<P: Publisher>(publisher: P) -> Vec<P::Item> {
    publisher.into_flux().collect_list().block().unwrap().unwrap()
}

fn numbers(tickets: impl Publisher<Item = Ticket>) -> Vec<i64> {
    all(tickets.into_flux().map(|ticket| ticket.0))
}

fn failure<P: Publisher>(publisher: P) -> Error {
    publisher.into_flux().then().block().unwrap_err()
}

fn kind(error: &Error) -> Option<ProblemKind> {
    error.downcast_ref::<Problem>().map(|problem| problem.kind)
}

/// What callbacks have to tell the test.
struct Log<T>(Arc<Mutex<Vec<T>>>);

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + 'static> Log<T> {
    fn new() -> Self {
        Self(Arc::default())
    }

    fn add(&self, entry: T) {
        self.0.lock().unwrap().push(entry);
    }

    fn take(&self) -> Vec<T> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

/// Runs a stream for an hour of virtual time, and returns its signals with their times.
fn timeline<P: Publisher>(publisher: P) -> Vec<(Duration, Signal<P::Item>)> {
    let (clock, log) = (VirtualClock::new(), Log::new());
    let seen = log.clone();
    clock.run(|| publisher.into_flux().materialize().timestamp().subscribe(move |signal| seen.add(signal)));
    clock.advance(3600 * SECOND);
    log.take()
}

fn in_virtual_time<P: Publisher>(publisher: P) -> Vec<P::Item> {
    timeline(publisher).into_iter().filter_map(|(_, signal)| signal.into_result().unwrap()).collect()
}

#[test]
fn slices_move_their_elements() {
    assert_eq!(numbers(tickets(5).take_while(|ticket| ticket.0 < 3)), [1, 2]);
    assert_eq!(numbers(tickets(5).take_until(|ticket| ticket.0 == 3)), [1, 2, 3]);
    assert_eq!(numbers(tickets(5).skip_while(|ticket| ticket.0 < 2).skip_last(2)), [2, 3]);
    assert_eq!(numbers(tickets(5).take_last(2)), [4, 5]);
    assert_eq!(numbers(tickets(5).element_at(1).concat_with(tickets(5).last())), [2, 5]);
    assert_eq!(numbers(tickets(5).map_not_null(|ticket| (ticket.0 % 2 == 0).then_some(ticket))), [2, 4]);
    assert_eq!(numbers(tickets(5).distinct_by(|ticket| ticket.0 % 2)), [1, 2]);
    assert_eq!(numbers(tickets(5).distinct_until_changed_by(|ticket| ticket.0 / 2)), [1, 2, 4]);
    assert_eq!(numbers(tickets(3).filter_when(|ticket| Mono::just(ticket.0 != 2))), [1, 3]);
    assert_eq!(numbers(tickets(3).materialize().dematerialize()), [1, 2, 3]);
}

#[test]
fn batches_move_their_elements() {
    let lengths = |lists: Flux<Vec<Ticket>>| all(lists.map(|list| list.len()));
    assert_eq!(lengths(tickets(5).buffer(2)), [2, 2, 1]);
    assert_eq!(lengths(tickets(5).buffer_until(|ticket| ticket.0 == 2)), [2, 3]);
    assert_eq!(lengths(tickets(5).buffer_until_changed_by(|ticket| ticket.0 / 2)), [1, 2, 2]);
    assert_eq!(lengths(tickets(5).window(3).flat_map(Flux::collect_list)), [3, 2]);
    assert_eq!(numbers(tickets(5).buffer(2).flat_map_iterable(|list| list)), [1, 2, 3, 4, 5]);
    assert_eq!(numbers(tickets(4).group_by(|ticket| ticket.0 % 2).concat_map(|group| group)), [1, 3, 2, 4]);
    assert_eq!(numbers(tickets(3).sort_by_key(|ticket| -ticket.0)), [3, 2, 1]);
    let by_parity = tickets(3).collect_multimap(|ticket| ticket.0 % 2).block().unwrap();
    assert_eq!(by_parity, Some(HashMap::from([(0, vec![Ticket(2)]), (1, vec![Ticket(1), Ticket(3)])])));
}

#[test]
fn waiting_and_merging_move_their_elements() {
    let children = |ticket: &Ticket| Flux::range(ticket.0 * 10, usize::from(ticket.0 < 10)).map(Ticket);
    assert_eq!(numbers(tickets(2).expand_deep(children)), [1, 10, 2, 20]);
    assert_eq!(numbers(tickets(2).merge_comparing_with(tickets(3))), [1, 1, 2, 2, 3]);
    assert_eq!(numbers(tickets(4).parallel_with(2).sorted(Ticket::cmp)), [1, 2, 3, 4]);
    assert_eq!(in_virtual_time(tickets(3).debounce(SECOND)), [Ticket(3)]);
    assert_eq!(in_virtual_time(tickets(2).delay_until(|_| Mono::delay(SECOND))), [Ticket(1), Ticket(2)]);
    let pair = tickets(1).next().zip_when(|ticket| Mono::just(ticket.0.to_string()));
    assert_eq!(pair.block().unwrap(), Some((Ticket(1), "1".to_owned())));
    let sum = tickets(3).reduce_with(|| Ticket(10), |sum, ticket| Ticket(sum.0 + ticket.0));
    assert_eq!(numbers(sum.repeat(1)), [16, 16]);
}

#[test]
fn state_starts_afresh_in_each_subscription() {
    let flux = Flux::just([1, 1, 2, 3, 4])
        .distinct()
        .skip_until(|x| *x == 2)
        .scan(|sum, x| sum + x)
        .pairwise()
        .index()
        .skip_last(1);
    assert_eq!(all(flux.clone()), [(0, (2, 5))]);
    assert_eq!(all(flux.repeat(1)), [(0, (2, 5)); 2]);
}

#[test]
fn rows_keep_the_type_of_each_source() {
    let rows =
        Flux::zip((tickets(2), Flux::just(["a", "b", "c"]), Flux::just([0.5, 1.5]), Flux::just([(); 9])));
    assert_eq!(all(rows), [(Ticket(1), "a", 0.5, ()), (Ticket(2), "b", 1.5, ())]);
    let one = Mono::just;
    let eight = Mono::zip((one(1), one(2), one(3), one(4), one(5), one(6), one(7), Mono::just("eight")));
    assert_eq!(eight.block().unwrap(), Some((1, 2, 3, 4, 5, 6, 7, "eight")));
    assert_eq!(Mono::zip([one(1), one(2), one(3)]).block().unwrap(), Some(vec![1, 2, 3]));

    let slow = Mono::delay(SECOND).map(|_| Ticket(1));
    assert_eq!(in_virtual_time(Mono::zip_delay_error((slow, Mono::just("b")))), [(Ticket(1), "b")]);

    let letters = Flux::just(['a', 'b']).delay_elements(3 * SECOND);
    let latest = Flux::combine_latest((Flux::interval(2 * SECOND).take(2), letters, Mono::just(true)));
    assert_eq!(in_virtual_time(latest), [(0, 'a', true), (1, 'a', true), (1, 'b', true)]);
}

#[test]
fn other_inputs_may_have_any_type() {
    let ticks = Flux::interval(2 * SECOND).take(3);
    let bell = Mono::delay(5 * SECOND).map(|_| Ticket(0));
    assert_eq!(in_virtual_time(ticks.clone().take_until_other(bell.clone())), [0, 1]);
    assert_eq!(in_virtual_time(ticks.clone().skip_until_other(bell.clone())), [2]);
    assert_eq!(
        in_virtual_time(ticks.clone().buffer_by(bell.clone().concat_with(Mono::never()))),
        [vec![0, 1], vec![2]]
    );
    assert_eq!(in_virtual_time(bell.clone().and(ticks.clone()).then_return("done")), ["done"]);
    assert_eq!(in_virtual_time(ticks.then_many(bell)), [Ticket(0)]);
}

#[test]
fn a_group_is_a_flux_with_a_key() {
    let words = Flux::just(["ant", "bee", "asp", "bat", "cow"]);
    let lengths = words.group_by_map(|word| word[..1].to_owned(), str::len).flat_map(
        |group: GroupedFlux<String, usize>| {
            let initial = group.key().clone();
            group.reduce(|sum, length| sum + length).map(move |sum| format!("{initial}{sum}"))
        },
    );
    assert_eq!(all(lengths.sort()), ["a6", "b6", "c3"]);
}

#[test]
fn blocking_takes_the_first_or_the_last() {
    assert_eq!(Flux::from_iter(1..).block_first().unwrap(), Some(1));
    assert_eq!(tickets(3).block_last().unwrap(), Some(Ticket(3)));
    assert_eq!(tickets(0).block_first().unwrap(), None);
    assert_eq!(tickets(0).block_last().unwrap(), None);
    let failing = tickets(1).concat_with(Mono::error(Error::new("late")));
    assert_eq!(failing.block_last().unwrap_err().to_string(), "late");
}

#[test]
fn a_resource_is_dropped_once_at_any_end() {
    struct Connection(Log<&'static str>);
    impl Drop for Connection {
        fn drop(&mut self) {
            self.0.add("closed");
        }
    }
    let log = Log::new();
    let (opener, watcher) = (log.clone(), log.clone());
    let rows = Flux::using(move || Ok(Connection(opener.clone())), |_| tickets(3));
    assert_eq!(numbers(rows.clone().do_on_complete(move || watcher.add("complete"))), [1, 2, 3]);
    assert_eq!(log.take(), ["closed", "complete"]);
    assert_eq!(numbers(rows.take(1)), [1]);
    assert_eq!(log.take(), ["closed"]);

    let refused = Flux::using(|| Err::<Connection, _>(Error::new("refused")), |_| tickets(3));
    assert_eq!(failure(refused).to_string(), "refused");

    let opener = log.clone();
    let open = Mono::from_supplier(move || Some(Connection(opener.clone())));
    let commit = |connection: Connection| {
        Mono::delay(SECOND).do_on_next({
            let log = connection.0.clone();
            move |_| log.add("committed")
        })
    };
    let [(time, value), _] = &timeline(Mono::using_when(open, |_| Mono::just(7), commit))[..] else {
        panic!()
    };
    assert_eq!((*time, value.value()), (SECOND, Some(&7)));
    assert_eq!(log.take(), ["closed", "committed"]);
}

#[test]
fn discarded_elements_are_dropped_when_the_stream_lets_go_of_them() {
    struct Tracked(i64, Log<i64>);
    impl Drop for Tracked {
        fn drop(&mut self) {
            self.1.add(self.0);
        }
    }
    let log = Log::new();
    let dropped = log.clone();
    let source = Flux::range(1, 5).concat_with(Flux::never()).map(move |x| Tracked(x, dropped.clone()));
    let lists = source.filter(|x| x.0 != 2).skip(1).skip_last(1).buffer_until(|_| false);
    let subscription = lists.subscribe(drop);
    assert_eq!(log.take(), [1, 2]);
    subscription.dispose();
    let mut rest = log.take();
    rest.sort();
    assert_eq!(rest, [3, 4, 5]);
}

#[test]
fn on_error_continue_gets_an_element_that_a_predicate_only_borrowed() {
    let log = Log::new();
    let skipped = log.clone();
    let flux = tickets(3)
        .take_while(|ticket| ticket.0 != 2 || std::panic::resume_unwind(Box::new("two")))
        .on_error_continue(move |_, element| {
            skipped.add(element.unwrap().downcast_ref::<Ticket>().unwrap().0)
        });
    assert_eq!(numbers(flux), [1, 3]);
    assert_eq!(log.take(), [2]);
}

#[test]
#[should_panic = "buffer_timeout: max_size must be at least 1"]
fn a_size_of_zero_is_refused_when_the_plan_is_built() {
    _ = tickets(1).buffer_timeout(0, SECOND);
}

mod retry {
    use super::*;

    /// The seconds at which a source that emits and then fails is subscribed to, and the stream's error.
    fn attempts(policy: impl Into<Retry>) -> (Vec<f64>, Error) {
        let source = Mono::just(()).concat_with(Mono::error_from(|| Error::new("down")));
        let mut signals = timeline(source.retry_when(policy));
        let error = signals.pop().unwrap().1.into_result().unwrap_err();
        (signals.iter().map(|(time, _)| time.as_secs_f64()).collect(), error)
    }

    #[test]
    fn a_backoff_grows_up_to_its_limit() {
        let policy = Retry::backoff(4, SECOND).jitter(0.0);
        assert_eq!(attempts(policy.clone()).0, [0.0, 1.0, 3.0, 7.0, 15.0]);
        assert_eq!(attempts(policy.multiplier(3.0).max_backoff(5 * SECOND)).0, [0.0, 1.0, 4.0, 9.0, 14.0]);
        assert_eq!(attempts(Retry::fixed_delay(2, 2 * SECOND)).0, [0.0, 2.0, 4.0]);
        assert_eq!(attempts(Retry::max(2)).0, [0.0; 3]);
    }

    #[test]
    fn a_long_backoff_does_not_overflow() {
        assert_eq!(attempts(Retry::backoff(2000, SECOND).max_backoff(SECOND)).0.len(), 2001);
        assert_eq!(attempts(Retry::backoff(2000, Duration::ZERO)).0, [0.0; 2001]);
    }

    #[test]
    fn jitter_varies_a_pause_within_its_limits() {
        let pauses = || {
            let times = attempts(Retry::backoff(3, 2 * SECOND).max_backoff(9 * SECOND)).0;
            [times[1], times[2] - times[1], times[3] - times[2]]
        };
        let rounds: Vec<_> = (0..50).map(|_| pauses()).collect();
        for round in &rounds {
            let limits = [2.0..=3.0, 2.0..=6.0, 4.0..=9.0];
            assert!(limits.iter().zip(round).all(|(limit, pause)| limit.contains(pause)), "{round:?}");
        }
        assert!(rounds.iter().any(|round| round[1] < 4.0) && rounds.iter().any(|round| round[1] > 4.0));
    }

    #[test]
    fn exhaustion_keeps_the_last_failure() {
        let error = attempts(Retry::max(1)).1;
        assert_eq!(kind(&error), Some(ProblemKind::Exhausted));
        assert_eq!(error.suppressed()[0].to_string(), "down");
        let own =
            |signal: &RetrySignal| Error::new(format!("{} after {}", signal.failure, signal.total_retries));
        assert_eq!(attempts(Retry::max(2).on_retry_exhausted(own)).1.to_string(), "down after 2");
    }

    #[test]
    fn a_filter_lets_other_errors_through() {
        let (times, error) = attempts(Retry::indefinitely().filter(|error| error.to_string() != "down"));
        assert_eq!((times.len(), error.to_string()), (1, "down".to_owned()));
    }

    #[test]
    fn an_element_resets_the_count_of_transient_errors() {
        let source = || {
            let rounds = AtomicU64::new(0);
            let round =
                move || Mono::just_or_empty(Some(rounds.fetch_add(1, SeqCst)).filter(|round| *round < 4));
            Mono::defer(round).concat_with(Mono::error(Error::new("down")))
        };
        assert_eq!(all(source().retry_when(Retry::max_in_a_row(1)).on_error_complete()), [0, 1, 2, 3]);
        assert_eq!(all(source().retry_when(Retry::max(1)).on_error_complete()), [0, 1]);
    }

    #[test]
    fn hooks_run_in_order_around_the_pause() {
        let log = Log::new();
        let note = |label: &'static str| {
            let log = log.clone();
            move |signal: &RetrySignal| log.add((label, signal.total_retries))
        };
        let policy = Retry::fixed_delay(2, SECOND)
            .do_after_retry(note("after"))
            .do_before_retry(note("first"))
            .do_before_retry_async(|_| Mono::delay(10 * SECOND))
            .do_before_retry(note("second"))
            .do_after_retry_async(|_| Mono::delay(100 * SECOND));
        assert_eq!(attempts(policy).0, [0.0, 111.0, 222.0]);
        let expected = [0, 1].map(|retry| ["first", "second", "after"].map(|label| (label, retry)));
        assert_eq!(log.take(), expected.concat());

        let failing = Retry::max(9).do_before_retry_async(|_| Mono::<()>::error(Error::new("no token")));
        assert_eq!(attempts(failing).1.to_string(), "no token");
    }

    #[test]
    fn streams_of_different_types_share_a_breaker() {
        let (clock, breaker) = (VirtualClock::new(), CircuitBreaker::new(2, 10 * SECOND));
        let failing = Mono::<Ticket>::error(Error::new("down")).circuit_breaker(&breaker);
        let healthy = Flux::just(["up"]).circuit_breaker(&breaker);
        let outcome = |flux: Flux<()>| {
            let log = Log::new();
            let (failed, completed) = (log.clone(), log.clone());
            clock.run(|| {
                flux.subscribe_all(
                    drop,
                    move |error| failed.add(Err(kind(&error))),
                    move || completed.add(Ok(())),
                )
            });
            log.take().remove(0)
        };
        assert_eq!(outcome(failing.retry(1).then().flux()), Err(None));
        assert_eq!(outcome(healthy.clone().then().flux()), Err(Some(ProblemKind::Rejected)));
        clock.advance(10 * SECOND);
        assert_eq!(outcome(healthy.then().flux()), Ok(()));
    }
}

mod context {
    use super::*;

    fn read<V: Clone + Send + 'static>(key: &'static str) -> Mono<V> {
        Mono::defer_contextual(move |context| Mono::just_or_empty(context.get::<V>(key).cloned()))
    }

    #[test]
    fn it_is_an_immutable_map_of_any_types() {
        let first = Context::of("user", "ada").put(String::from("depth"), 1_u8);
        let second = first.put("user", Ticket(7)).delete("depth");
        assert_eq!((first.get("user"), first.get("depth"), first.len()), (Some(&"ada"), Some(&1_u8), 2));
        assert_eq!((second.get("user"), second.get::<&str>("user")), (Some(&Ticket(7)), None));
        assert!(!second.has_key("depth") && second.delete("user").is_empty());
        assert_eq!(format!("{:?}", first.put_all(&second)), r#"Context {"depth", "user"}"#);
    }

    #[test]
    fn it_reaches_only_what_is_upstream() {
        let inner = read::<u8>("id")
            .context_write_with(|context| context.put("id", context.get::<u8>("id").unwrap() + 1));
        let flux =
            inner.concat_with(read("id")).context_write(Context::of("id", 1_u8)).concat_with(read("id"));
        assert_eq!(all(flux), [2, 1]);
    }

    #[test]
    fn it_crosses_threads_groups_and_retries() {
        let flux = tickets(2)
            .flat_map(|_| read::<&str>("user").subscribe_on(&Schedulers::parallel()))
            .publish_on(&Schedulers::single())
            .window(1)
            .concat_map(|window| window)
            .retry(1)
            .publish_within(|shared| shared);
        assert_eq!(all(flux.context_write(Context::of("user", "ada"))), ["ada"; 2]);
    }

    #[test]
    fn a_signal_carries_it() {
        let log = Log::new();
        let seen = log.clone();
        let note = move |signal: Signal<&Ticket>| {
            seen.add((
                signal.signal_type(),
                signal.value().map(|ticket| ticket.0),
                signal.context().get::<u8>("id").copied(),
            ));
        };
        assert_eq!(numbers(tickets(1).do_on_each(note).context_write(Context::of("id", 9_u8))), [1]);
        assert_eq!(
            log.take(),
            [(SignalType::OnNext, Some(1), Some(9)), (SignalType::OnComplete, None, Some(9))]
        );
    }
}

mod rails {
    use super::*;

    #[test]
    fn a_subscriber_is_called_on_the_thread_of_each_rail() {
        let (sender, received) = std::sync::mpsc::channel();
        let rails = tickets(8).parallel_with(2).run_on(&Schedulers::new_parallel("rail", 2));
        assert_eq!(rails.parallelism(), 2);
        rails.subscribe(move |ticket| {
            sender.send((ticket.0, std::thread::current().name().unwrap().to_owned())).unwrap()
        });
        let mut seen: Vec<_> = (0..8).map(|_| received.recv_timeout(60 * SECOND).unwrap()).collect();
        seen.sort();
        assert!(
            seen.iter()
                .zip(1..)
                .all(|((number, thread), expected)| *number == expected && thread.contains("rail")),
            "{seen:?}"
        );
    }

    #[test]
    fn types_flow_through_each_rail() {
        let lists = ParallelFlux::from([tickets(1), tickets(3)])
            .map(|ticket| ticket.0.to_string())
            .collect(String::new, |text, digit| text.push_str(&digit));
        assert_eq!(
            all(lists.transform_groups(|rail| Mono::just(*rail.key()).zip_with(rail.single()))),
            [(0, "1".to_owned()), (1, "123".to_owned())]
        );
    }
}

mod notes {
    use super::*;

    fn at(line: u32) -> String {
        format!("at {}:{line}:", file!())
    }

    fn assert_starts(notes: &[String], expected: &[impl AsRef<str> + Debug]) {
        let matches = notes.iter().zip(expected).all(|(note, start)| note.starts_with(start.as_ref()));
        assert!(matches && notes.len() == expected.len(), "{notes:#?} against {expected:#?}");
    }

    /// Without the note of debug mode, which the environment may have turned on.
    fn passed(error: &Error) -> Vec<String> {
        error.notes().into_iter().filter(|note| !note.starts_with("arose")).collect()
    }

    #[test]
    fn a_checkpoint_adds_its_name_and_place_to_the_same_error() {
        let original = Error::new("boom");
        let line = line!();
        let flux = Flux::<Ticket>::error(original.clone()).checkpoint("load").retry(2);
        let error = failure(flux.next().name("orders").checkpoint(""));
        assert!(error.is_same(&original));
        let expected = [
            format!("passed the checkpoint \"load\" {}", at(line + 1)),
            format!("in the stream \"orders\" {}", at(line + 2)),
            format!("passed the checkpoint {}", at(line + 2)),
        ];
        assert_starts(&passed(&error), &expected);
        assert_eq!(error.to_string(), "boom");
        assert_eq!(format!("{error:#}"), format!("boom\n    {}", error.notes().join("\n    ")));
        assert!(format!("{error:?}").contains(&expected[0]));
    }

    #[test]
    fn a_checkpoint_on_rails_knows_its_place_too() {
        let (rails, line) =
            (ParallelFlux::from([Flux::<u8>::error(Error::new("boom"))]).checkpoint("rail"), line!());
        assert_starts(&passed(&failure(rails)), &[format!("passed the checkpoint \"rail\" {}", at(line))]);
    }

    fn boom<T>() -> T {
        std::panic::resume_unwind(Box::new("boom"))
    }

    /// The switch is the whole process's, so one test has all that depends on it.
    #[test]
    fn debug_mode_says_where_an_error_arose() {
        #[track_caller]
        fn check(operator: &str, publisher: impl Publisher) {
            let expected = format!("arose in {operator} {}", at(std::panic::Location::caller().line()));
            let error = timeline(publisher).pop().unwrap().1.into_result().err().unwrap();
            assert_starts(&error.notes(), &[expected]);
        }
        Hooks::on_operator_debug();
        let source = || Flux::range(1, 3).map(|x| x + 1).filter(|_| true);
        check("map", source().map(|_| boom::<u8>()).filter(|_| true));
        check("do_on_next", source().do_on_next(|_| boom()));
        check("handle", source().take_while(|_| boom()));
        check("from_callable", Mono::<u8>::from_callable(|| Err(Error::new("boom"))));
        check("error", source().flat_map(|_| Mono::<u8>::error(Error::new("boom"))));
        check("flat_map", source().flat_map(|_| boom::<Flux<u8>>()));
        check("timeout", Flux::<u8>::never().timeout(SECOND));
        check("error", tickets(0).single());
        check("single_or_empty", source().single());
        check("zip_with", source().zip_map(source(), |_, _| boom::<u8>()));
        check("merge_two", Flux::merge_comparing_by([source(), source()], |_, _| boom(), 1));
        check("group_keys", source().group_by(|_| boom::<u8>()));
        check("buffer_until", source().buffer_until(|_| boom()));
        check("using", Flux::using(|| Ok(()), |_| boom::<Flux<u8>>()));
        check("map", source().parallel_with(2).map(|_| boom::<u8>()));
        check("retry_when", tickets(0).single().retry_when(Retry::max(0)));
        let failing = source().map(|_| boom::<u8>());
        let line = line!() - 1;
        let error = failure(failing.publish_on(&Schedulers::single()).buffer_until(|_| true).retry(1));
        assert_starts(&error.notes(), &[format!("arose in map {}", at(line))]);

        Hooks::reset_on_operator_debug();
        assert!(failure(source().map(|_| boom::<u8>())).notes().is_empty());
    }
}

#[test]
fn groups_and_windows_that_nobody_reads_fail_at_the_limit_with_the_cause() {
    let groups = Flux::from_iter(0u64..).group_by(|number| number % 2).concat_map(|group| group.count());
    assert!(failure(groups).to_string().starts_with("group_by: 1048576 elements are parked"));
    let windows = Flux::from_iter(0u64..).window(1000).count();
    assert!(failure(windows).to_string().starts_with("window: 1048576 elements wait"));
}
