//! Which real thread runs what.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Barrier, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crossflux::prelude::*;
use crossflux::{Error, Job, Problem, ProblemKind};

const TICK: Duration = Duration::from_millis(1);

fn here() -> String {
    thread::current().name().unwrap_or_default().to_owned()
}

fn kind(error: &Error) -> Option<ProblemKind> {
    error.downcast_ref::<Problem>().map(|problem| problem.kind)
}

/// A call that says when it has begun, and blocks until the returned sender is dropped.
fn stuck() -> (Mono<i64>, mpsc::Receiver<()>, mpsc::Sender<()>) {
    let ((begin, begun), (release, released)) = (mpsc::channel(), mpsc::channel());
    let released = Arc::new(Mutex::new(released));
    let call = Mono::from_callable(move || {
        _ = (begin.send(()), released.lock().unwrap().recv());
        Ok(Some(0))
    });
    (call.boxed(), begun, release)
}

#[test]
fn each_part_of_a_stream_runs_where_it_was_put() {
    let [first, second, ignored] = ["first", "second", "ignored"].map(Schedulers::new_single);
    let flux = Flux::range(0, 2000).map(|_| here()).subscribe_on(&first).subscribe_on(&ignored);
    let places =
        flux.publish_on(&second).map(|source| (source, here())).collect_list().block().unwrap().unwrap();
    assert_eq!(places, vec![("first-1".to_owned(), "second-1".to_owned()); 2000]);
}

#[test]
fn a_cancel_runs_on_the_scheduler_of_cancel_on() {
    let (tell, told) = mpsc::channel();
    let flux = Flux::<i64>::never().do_finally(move |_| tell.send(here()).unwrap());
    flux.cancel_on(&Schedulers::new_single("closer")).subscribe(drop).dispose();
    assert_eq!(told.recv().unwrap(), "closer-1");
}

#[test]
fn rails_run_side_by_side() {
    let (scheduler, together) = (Schedulers::new_parallel("rail", 4), Arc::new(Barrier::new(4)));
    let rails =
        Flux::range(0, 4).parallel_with(4).run_on(&scheduler).map(move |_| (together.wait(), here()).1);
    let names = rails.sequential().collect_list().block().unwrap().unwrap();
    assert_eq!(names.into_iter().collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_blocked_worker_holds_up_no_timeout_downstream() {
    let (call, _begun, _release) = stuck();
    let error = call.subscribe_on(&Schedulers::bounded_elastic()).timeout(TICK).block().unwrap_err();
    assert_eq!(kind(&error), Some(ProblemKind::Timeout));
}

#[test]
fn a_full_pool_refuses_with_the_cause_and_disposing_of_it_fails_what_is_queued() {
    let (pool, (call, begun, _release)) = (Schedulers::new_bounded_elastic(1, 1, "small"), stuck());
    call.subscribe_on(&pool).subscribe_all(drop, drop, || {});
    begun.recv().unwrap();
    let (tell, told) = mpsc::channel();
    Mono::just(1).subscribe_on(&pool).subscribe_all(drop, move |error| tell.send(error).unwrap(), || {});

    let error = Mono::just(2).subscribe_on(&pool).block().unwrap_err();
    assert_eq!(kind(&error), Some(ProblemKind::Rejected));
    assert!(error.to_string().starts_with("the scheduler small is full"), "{error}");
    pool.dispose();
    assert_eq!(told.recv().unwrap().to_string(), "the scheduler small has been disposed");
}

#[test]
fn inner_publishers_with_timers_use_every_loop() {
    let scheduler = Schedulers::new_parallel("inner", 2);
    let call =
        move |_| Mono::just(0).map(|_| here()).subscribe_on(&scheduler).timeout(Duration::from_secs(60));
    let names = Flux::range(0, 4).flat_map(call).collect_list().block().unwrap().unwrap();
    assert_eq!(names.into_iter().collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_cancelled_task_gives_up_its_place_in_a_pool() {
    let (pool, (call, begun, release)) = (Schedulers::new_bounded_elastic(1, 1, "small"), stuck());
    call.subscribe_on(&pool).subscribe(drop);
    begun.recv().unwrap();
    (0..3).for_each(|_| Mono::just(1).subscribe_on(&pool).subscribe(drop).dispose());
    let (tell, told) = mpsc::channel();
    Mono::just(2).subscribe_on(&pool).subscribe(move |value| tell.send(value).unwrap());
    drop(release);
    assert_eq!(told.recv(), Ok(2));
}

#[test]
fn disposing_of_a_scheduler_fails_a_stream_that_keeps_it_busy() {
    for scheduler in [Schedulers::new_single("busy"), Schedulers::new_bounded_elastic(1, 0, "busy")] {
        let own = scheduler.clone();
        let endless = Flux::from_iter(0_u64..).filter(|x| *x == 100_000).do_on_next(move |_| own.dispose());
        let error = endless.subscribe_on(&scheduler).count().block().unwrap_err();
        assert_eq!(error.to_string(), "the scheduler busy has been disposed");
    }
}

#[test]
fn a_slow_subscriber_of_a_cached_mono_holds_up_no_later_one() {
    let (cached, (call, begun, _release)) = (Mono::just(5).cache(), stuck());
    cached
        .clone()
        .flat_map(move |_| call.clone())
        .subscribe_on(&Schedulers::bounded_elastic())
        .subscribe(drop);
    begun.recv().unwrap();
    assert_eq!(cached.block().unwrap(), Some(5));
}

#[test]
fn a_short_stream_ends_in_one_process_however_long_its_callbacks_take() {
    let (reactor, (tell, told)) = (Reactor::new(), mpsc::channel());
    let slow = Flux::range(0, 9).subscribe_on(reactor.scheduler()).do_on_next(|_| thread::sleep(2 * TICK));
    slow.count().subscribe(move |count| tell.send(count).unwrap());
    reactor.process().unwrap();
    assert_eq!(told.try_recv(), Ok(9));
}

#[test]
fn a_reactor_runs_what_was_ready_before_a_stop() {
    let (reactor, (tell, told)) = (Reactor::new(), mpsc::channel());
    reactor.defer_run(move || tell.send(1).unwrap());
    reactor.stop();
    reactor.run().unwrap();
    assert_eq!(told.try_recv(), Ok(1));
}

#[test]
fn an_executor_may_run_a_job_elsewhere_or_in_place_or_reject_it() {
    let count = |scheduler| Flux::range(0, 100_000).publish_on_with(&scheduler, 64).count().block();
    let spawning = Schedulers::from_executor(|job: Job| drop(thread::spawn(|| job.run())));
    assert_eq!(count(spawning).unwrap(), Some(100_000));
    assert_eq!(count(Schedulers::from_executor(Job::run)).unwrap(), Some(100_000));
    let error = count(Schedulers::from_executor(|job: Job| job.reject("is on strike"))).unwrap_err();
    assert_eq!(error.to_string(), "the scheduler executor is on strike");
}

#[test]
fn a_reactor_runs_callbacks_and_its_streams_on_the_thread_that_drives_it() {
    let (reactor, (tell, told)) = (Reactor::new(), mpsc::channel());
    let (promise, stopper) = (reactor.promise(), reactor.clone());
    promise.then(move |count| {
        let (tell, stopper) = (tell.clone(), stopper.clone());
        tell.send(here()).unwrap();
        let ticks = Flux::interval(TICK).take(count).do_finally(move |_| stopper.stop());
        ticks.subscribe(move |_| tell.send(here()).unwrap());
    });
    thread::spawn(move || promise.resolve(2));
    reactor.run().unwrap();
    assert_eq!(told.try_iter().collect::<Vec<_>>(), vec![here(); 3]);
}

#[test]
fn a_reactor_refuses_a_second_driver() {
    let (reactor, (tell, told)) = (Reactor::new(), mpsc::channel());
    let other = reactor.clone();
    reactor.defer_run(move || tell.send(thread::spawn(move || other.process()).join().unwrap()).unwrap());
    reactor.process().unwrap();
    assert_eq!(kind(&told.recv().unwrap().unwrap_err()), Some(ProblemKind::State));
    reactor.process().unwrap();
}

#[test]
fn a_reactor_calls_the_handlers_of_a_descriptor_and_can_be_embedded_through_its_own() {
    let (outer, inner, (mut near, mut far)) = (Reactor::new(), Reactor::new(), UnixStream::pair().unwrap());
    let (driven, stopper, (tell, told)) = (inner.clone(), outer.clone(), mpsc::channel());
    let embedded = Box::new(move || driven.process().unwrap());
    outer.register(&inner.fileno().unwrap(), Some(embedded), None).unwrap();
    let watched = near.try_clone().unwrap();
    let on_readable = Box::new(move || {
        let mut byte = [0];
        near.read_exact(&mut byte).unwrap();
        tell.send(byte[0]).unwrap();
        if byte == *b"!" {
            stopper.stop();
        }
    });
    inner.register(&watched, Some(on_readable), None).unwrap();
    far.write_all(b"one byte at a time!").unwrap();
    outer.run().unwrap();
    assert_eq!(told.try_iter().collect::<Vec<_>>(), b"one byte at a time!");
}
