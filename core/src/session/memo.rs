//! What the engine has answered on this thread, by what it had been told.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::HashMap;

use crate::engine::Command;

/// Past about this many bytes, a thread forgets all that it has learnt.
const MOST_BYTES: usize = 256 << 10;
/// What an entry takes besides its contents.
const ENTRY_BYTES: usize = 96;

/// Stands for a whole history of reports, on every thread and for ever. It is negative, which no report's tag is.
pub type Mark = i64;

/// The mark of a session that has reported nothing. It stands for all else that the engine's answers depend on.
pub fn first_mark(is_pinned: bool, has_global_lock: bool) -> Mark {
    !(i64::from(is_pinned) << 1 | i64::from(has_global_lock))
}

fn new_mark() -> Mark {
    static NEXT: AtomicI64 = AtomicI64::new(!4);
    NEXT.fetch_sub(1, Relaxed)
}

/// The commands of one step.
pub struct Answer {
    pub commands: Rc<[Command]>,
    /// The same, for a host that reads words.
    pub words: OnceCell<Box<[i64]>>,
}

#[derive(Default)]
struct Memo {
    /// For a mark and the reports that follow it: the next mark, and the answer.
    exchanges: HashMap<Box<[i64]>, (Mark, Rc<Answer>)>,
    /// Streams that differ only in their length share most answers.
    answers: HashMap<Rc<[Command]>, Rc<Answer>>,
    bytes: usize,
}

thread_local! {
    static MEMO: RefCell<Memo> = RefCell::default();
}

/// The mark that follows `question`, and its answer, if they are known.
#[inline]
pub fn recall(question: &[i64]) -> Option<(Mark, Rc<Answer>)> {
    MEMO.try_with(|memo| memo.borrow().exchanges.get(question).cloned()).ok()?
}

/// Keeps an answer, and returns the mark that follows it.
pub fn learn(question: &[i64], commands: &[Command]) -> Option<Mark> {
    let keep = |memo: &RefCell<Memo>| {
        let mut memo = memo.borrow_mut();
        if memo.bytes > MOST_BYTES {
            *memo = Memo::default();
        }
        let Memo { exchanges, answers, bytes } = &mut *memo;
        let answer = answers.get(commands).cloned().unwrap_or_else(|| {
            *bytes += ENTRY_BYTES + 2 * size_of_val(commands);
            let answer = Rc::new(Answer { commands: commands.into(), words: OnceCell::new() });
            answers.insert(answer.commands.clone(), answer.clone());
            answer
        });
        *bytes += ENTRY_BYTES + size_of_val(question);
        exchanges.entry(question.into()).or_insert_with(|| (new_mark(), answer)).0
    };
    MEMO.try_with(keep).ok()
}
