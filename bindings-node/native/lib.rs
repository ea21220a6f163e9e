//! The engine for Node.js. Elements, callbacks and links stay in JavaScript, which drives each
//! subscription through [`stepper`]. Everything here belongs to one JavaScript thread.

pub mod feed;
pub mod ledger;
pub mod loops;
pub mod port;
pub mod script;
pub mod wakes;

use std::cell::RefCell;
use std::io;
use std::sync::{Arc, LazyLock};

use crossflux::Job;
use crossflux::engine::{Surroundings, Tuning};
use crossflux::host::wire::{Session, Status};
use crossflux::reactor::{Loop, Runtime, Wake};
use napi::Env;
use napi::bindgen_prelude::{Float64Array, Function};
use napi_derive::napi;
use slab::Slab;

use loops::next_deadline;
use wakes::Alarm;

/// The words before the reports or the commands.
const HEADER: usize = 3;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new(None));

#[derive(Default)]
struct State {
    sessions: Slab<(Session, Around)>,
    loops: Slab<Loop>,
    words: Vec<i64>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

struct Around {
    handle: usize,
    home: Loop,
    alarm: Option<Arc<Alarm>>,
}

impl Surroundings for Around {
    fn runtime(&self) -> &Runtime {
        &RUNTIME
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        Ok(self.alarm.get_or_insert_with(|| Alarm::new(self.handle)).clone())
    }
}

/// The handle may be another session's by the time that a job of this one runs.
impl Drop for Around {
    fn drop(&mut self) {
        self.alarm.iter().for_each(|alarm| alarm.silence());
    }
}

fn add(sessions: &mut Slab<(Session, Around)>, session: Session, home: Loop) -> usize {
    sessions.insert((session, Around { handle: sessions.vacant_key(), home, alarm: None }))
}

/// A function that takes a step in `buffer`. Passing that each time would take longer than most steps do.
#[napi(catch_unwind)]
pub fn stepper(env: &Env, buffer: Float64Array) -> napi::Result<Function<'_, (), ()>> {
    let buffer = RefCell::new(buffer);
    env.create_function_from_closure("step", move |_| {
        let mut buffer = buffer.borrow_mut();
        // SAFETY: the package shows its buffer to nobody, so it is never detached, and no JavaScript runs during this call.
        step(unsafe { Float64Array::as_mut(&mut buffer) });
        Ok(())
    })
}

/// Exchanges reports for commands, in place.
///
/// The header is the session's handle, or the complement of a loop's to open one there, and the number of
/// words. In the reply it is the handle and, once the session rests or is over, its loop's next deadline and
/// the number of jobs that it has dispatched.
fn step(buffer: &mut [f64]) {
    let (header, body) = buffer.split_at_mut(HEADER);
    STATE.with_borrow_mut(|State { sessions, loops, words }| {
        let handle = usize::try_from(header[0] as i64).unwrap_or_else(|_| {
            let home = &loops[!(header[0] as i64) as usize];
            add(sessions, Session::new(Some(home.clone())), home.clone())
        });
        words.resize(body.len(), 0);
        let length = header[1] as usize;
        words.iter_mut().zip(&body[..length]).for_each(|(word, cell)| *word = *cell as i64);
        let (session, around) = &mut sessions[handle];
        let (length, status) = session.step(words, length, around);
        body[..length].iter_mut().zip(&*words).for_each(|(cell, word)| *cell = *word as f64);
        header[0] = handle as f64;
        if status != Status::Busy {
            header[2] = session.take_jobs().into_iter().map(Job::dispatch).count() as f64;
            header[1] = next_deadline(&around.home);
        }
        if status == Status::Over {
            sessions.remove(handle);
        }
    });
}

/// Opens the session that `parent` spawns, and returns its handle and its loop's, or -1 if that is gone.
#[napi(catch_unwind)]
pub fn offspring(parent: u32, inherits: bool) -> (u32, i64) {
    STATE.with_borrow_mut(|State { sessions, loops, .. }| {
        let child = sessions[parent as usize].0.offspring(inherits);
        let found = loops.iter().find(|(_, known)| child.home().is_some_and(|home| home.id() == known.id()));
        let Some((place, home)) = found else { return (0, -1) };
        (add(sessions, child, home.clone()) as u32, place as i64)
    })
}

/// The message of the error that a session has just ordered.
#[napi(catch_unwind)]
pub fn message(handle: u32) -> String {
    STATE.with_borrow(|state| state.sessions[handle as usize].0.message().to_owned())
}

/// Frees the session of a subscription that was collected before it ended.
#[napi(catch_unwind)]
pub fn abandon(handle: u32) {
    STATE.with_borrow_mut(|state| state.sessions.try_remove(handle as usize));
}

/// The most elements that one run takes from a source.
#[napi(catch_unwind)]
pub fn batch() -> u32 {
    Tuning::get().batch
}
