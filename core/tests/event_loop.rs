//! The loop and its timers.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crossflux::reactor::{Clock, Hold, Loop, ManualClock, SystemClock, Wake};

struct Tell(mpsc::Sender<u64>);

impl Wake for Tell {
    fn wake(self: Arc<Self>, token: u64) {
        self.0.send(token).unwrap();
    }
}

#[test]
fn timers_fire_by_deadline_and_then_in_the_order_of_setting() {
    let (clock, (send, fired)) = (Arc::new(ManualClock::default()), mpsc::channel());
    let (event_loop, target) = (Loop::new(clock.clone(), Hold::Timers), Arc::new(Tell(send)));
    let set = |seconds, token| event_loop.set_timer(Duration::from_secs(seconds), target.clone(), token);
    let timers = [set(2, 0), set(1, 1), set(2, 2), set(1, 3), set(3, 4)];
    event_loop.cancel_timer(timers[3]);
    assert_eq!(Arc::strong_count(&target), 5, "a cancelled timer is freed at once");

    clock.advance_to(Duration::from_secs(2));
    event_loop.process();
    assert_eq!(fired.try_iter().collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!(event_loop.next_deadline(), Some(Duration::from_secs(3)));
}

#[test]
fn a_timer_that_sets_itself_again_does_not_keep_process_from_returning() {
    struct Again(mpsc::Sender<u64>);
    impl Wake for Again {
        fn wake(self: Arc<Self>, token: u64) {
            self.0.send(token).unwrap();
            Loop::current().unwrap().set_timer(Duration::ZERO, self, token + 1);
        }
    }
    let (event_loop, (send, fired)) =
        (Loop::new(Arc::new(ManualClock::default()), Hold::Timers), mpsc::channel());
    event_loop.set_timer(Duration::ZERO, Arc::new(Again(send)), 0);
    event_loop.process();
    event_loop.process();
    assert_eq!(fired.try_iter().collect::<Vec<_>>(), [0, 1]);
    assert!(Loop::current().is_none());
}

#[test]
fn a_sleeping_loop_wakes_for_an_earlier_timer_and_to_close() {
    let (event_loop, (send, fired)) =
        (Loop::new(Arc::new(SystemClock::default()), Hold::Timers), mpsc::channel());
    let target = Arc::new(Tell(send));
    event_loop.set_timer(Duration::from_secs(3600), target.clone(), u64::MAX);
    thread::scope(|scope| {
        let running = scope.spawn(|| event_loop.run());
        let received: Vec<_> = (0..100)
            .map(|token| {
                event_loop.set_timer(Duration::ZERO, target.clone(), token);
                fired.recv_timeout(Duration::from_secs(60)).ok()
            })
            .collect();
        event_loop.close();
        running.join().unwrap().unwrap();
        assert!(received.into_iter().eq((0..100).map(Some)));
    });
}

#[test]
fn an_idle_loop_sleeps_without_so_much_as_reading_its_clock() {
    struct Watched(mpsc::Sender<()>);
    impl Clock for Watched {
        fn now(&self) -> Duration {
            _ = self.0.send(());
            Duration::ZERO
        }
    }
    let ((reading, readings), (send, fired)) = (mpsc::channel(), mpsc::channel());
    let (event_loop, target) = (Loop::new(Arc::new(Watched(reading)), Hold::Timers), Arc::new(Tell(send)));
    event_loop.set_timer(Duration::ZERO, target.clone(), 0);
    event_loop.set_timer(Duration::from_secs(3600), target, 1);
    thread::scope(|scope| {
        scope.spawn(|| event_loop.run().unwrap());
        fired.recv().unwrap();
        let count =
            std::iter::from_fn(|| readings.recv_timeout(Duration::from_millis(300)).ok()).take(9).count();
        event_loop.close();
        assert!(count < 9, "the loop keeps waking");
    });
}

/// If either took time that grows with the number of timers, this would run for hours.
#[test]
fn a_million_pending_timers_are_set_and_cancelled_in_any_order() {
    let (clock, (send, fired)) = (Arc::new(ManualClock::default()), mpsc::channel());
    let (event_loop, target) = (Loop::new(clock.clone(), Hold::Timers), Arc::new(Tell(send)));
    let mut random = fastrand::Rng::with_seed(1);
    let mut timers: Vec<_> = (0..1_000_000)
        .map(|token| {
            (event_loop.set_timer(Duration::from_micros(random.u64(..1 << 30)), target.clone(), token), token)
        })
        .collect();
    random.shuffle(&mut timers);
    timers.drain(10..).for_each(|(timer, _)| event_loop.cancel_timer(timer));
    assert_eq!(Arc::strong_count(&target), 11);

    clock.advance_to(Duration::from_secs(3600));
    event_loop.process();
    timers.sort();
    assert!(fired.try_iter().eq(timers.into_iter().map(|(_, token)| token)));
}
