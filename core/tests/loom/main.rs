//! Every interleaving of the two structures in which threads meet. The engine's own files are compiled here
//! against loom's types.

#![expect(dead_code, reason = "the models use only part of the engine's files")]

#[path = "../../src/engine/codes.rs"]
mod codes;
#[path = "../../src/engine/door.rs"]
mod door;
#[path = "../../src/engine/mailbox.rs"]
mod mailbox;
mod sync;

use std::collections::VecDeque;

use loom::cell::UnsafeCell;
use loom::sync::Arc;
use loom::thread;

use codes::EmitResult;
use door::Door;
use mailbox::Mailbox;
use sync::Mutex;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    Read(u32),
    Delivered(u32),
    Released(u32),
    Cancelled,
}

enum Mail {
    Note(u32),
    Bell,
    Cancel,
}

/// An island with one inlet, driven as the kernel drives it.
#[derive(Default)]
struct Model {
    mailbox: Mailbox<Island, Mail>,
    door: Door<u32>,
    /// Only whoever has the island may touch it, and loom fails the model if two threads can.
    trace: UnsafeCell<Vec<Event>>,
    refused: Mutex<Vec<u32>>,
}

#[derive(Default)]
struct Island {
    front: VecDeque<u32>,
}

impl Model {
    fn note(&self, event: Event) {
        // SAFETY: the caller has the island. If that is not enough, loom panics before the closure runs.
        self.trace.with_mut(|trace| unsafe { (*trace).push(event) });
    }

    fn post(&self, mail: Mail) {
        self.mailbox.post(mail).into_iter().for_each(|island| self.run(island));
    }

    fn emit(&self, value: u32) {
        let island = self.door.is_clear().then(|| self.mailbox.claim()).flatten();
        if let Some(island) = island {
            self.note(Event::Delivered(value));
            return self.mailbox.rest(island).into_iter().for_each(|island| self.run(island));
        }
        match self.door.put(value, false) {
            Ok(queued) if queued.ring => self.post(Mail::Bell),
            Ok(_) => {}
            Err((_, value)) => self.refused.lock().push(value),
        }
    }

    fn run(&self, mut island: Box<Island>) {
        loop {
            let mut mail = Vec::new();
            if self.mailbox.has_mail() {
                self.mailbox.take(&mut mail);
            }
            for mail in mail {
                match mail {
                    Mail::Note(note) => self.note(Event::Read(note)),
                    Mail::Bell => self.drain(&mut island),
                    Mail::Cancel => return self.end(&mut island),
                }
            }
            match self.mailbox.rest(island) {
                Some(again) => island = again,
                None => return,
            }
        }
    }

    fn drain(&self, island: &mut Island) {
        loop {
            self.door.collect(&mut island.front, false);
            if island.front.is_empty() {
                return;
            }
            for value in island.front.drain(..) {
                self.door.one_left();
                self.note(Event::Delivered(value));
            }
        }
    }

    fn end(&self, island: &mut Island) {
        self.note(Event::Cancelled);
        self.door.refuse(EmitResult::FailCancelled);
        self.door.collect(&mut island.front, false);
        island.front.drain(..).for_each(|value| self.note(Event::Released(value)));
        self.mailbox.close();
    }
}

/// Runs each of `others` on a thread while the island's maker is still running it, and checks every trace.
fn explore(others: &'static [fn(&Model)], check: fn(Vec<Event>)) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(3);
    builder.check(move || {
        let model = Arc::new(Model::default());
        let spawn = |&act: &fn(&Model)| {
            let model = model.clone();
            thread::spawn(move || act(&model))
        };
        let threads: Vec<_> = others.iter().map(spawn).collect();
        model.run(Box::default());
        threads.into_iter().for_each(|thread| thread.join().unwrap());
        // SAFETY: every other thread has ended.
        let mut trace = model.trace.with(|trace| unsafe { (*trace).clone() });
        trace.extend(model.refused.lock().drain(..).map(Event::Released));
        check(trace);
    });
}

/// The one thread sent 1 and 2, and the other sent 3.
fn assert_all_in_order(mut trace: Vec<Event>, event: fn(u32) -> Event) {
    assert_eq!(trace.len(), 3, "{trace:?}");
    trace.retain(|found| *found != event(3));
    assert_eq!(trace, [event(1), event(2)]);
}

#[test]
fn all_mail_is_read_once_in_order_by_one_thread_at_a_time() {
    explore(
        &[|model| (1..=2).for_each(|note| model.post(Mail::Note(note))), |model| model.post(Mail::Note(3))],
        |trace| assert_all_in_order(trace, Event::Read),
    );
}

#[test]
fn no_element_is_stranded_or_overtakes_one_from_its_own_thread() {
    explore(&[|model| (1..=2).for_each(|value| model.emit(value)), |model| model.emit(3)], |trace| {
        assert_all_in_order(trace, Event::Delivered);
    });
}

#[test]
fn an_element_that_races_a_cancel_is_delivered_before_it_or_released() {
    explore(
        &[|model| (1..=2).for_each(|value| model.emit(value)), |model| model.post(Mail::Cancel)],
        |trace| {
            use Event::{Cancelled, Delivered, Released};
            let allowed = [
                [Delivered(1), Delivered(2), Cancelled],
                [Delivered(1), Cancelled, Released(2)],
                [Cancelled, Released(1), Released(2)],
            ];
            assert!(allowed.iter().any(|one| *one == *trace), "{trace:?}");
        },
    );
}
