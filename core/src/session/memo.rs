//! What the engine has answered on this thread, by what it had been told.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::{HashMap, HashSet};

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

#[derive(Default)]
struct Memo {
    /// For a mark and the reports that follow it: the next mark, and the answer.
    exchanges: HashMap<Box<[i64]>, (Mark, Rc<[Command]>)>,
    /// Streams that differ only in their length share most answers.
    answers: HashSet<Rc<[Command]>>,
    bytes: usize,
}

thread_local! {
    static MEMO: RefCell<Memo> = RefCell::default();
}

/// If the answer to `question` is known, adds it to `commands` and returns the mark that follows.
#[inline]
pub fn recall(question: &[i64], commands: &mut Vec<Command>) -> Option<Mark> {
    let look_up = |memo: &RefCell<Memo>| {
        let memo = memo.borrow();
        let (mark, answer) = memo.exchanges.get(question)?;
        commands.extend_from_slice(answer);
        Some(*mark)
    };
    MEMO.try_with(look_up).ok()?
}

/// Keeps an answer, and returns the mark that follows it.
pub fn learn(question: &[i64], answer: &[Command]) -> Option<Mark> {
    let keep = |memo: &RefCell<Memo>| {
        let mut memo = memo.borrow_mut();
        if memo.bytes > MOST_BYTES {
            *memo = Memo::default();
        }
        let Memo { exchanges, answers, bytes } = &mut *memo;
        let answer = answers.get_or_insert_with(answer, |answer| {
            *bytes += ENTRY_BYTES + size_of_val(answer);
            answer.into()
        });
        *bytes += ENTRY_BYTES + size_of_val(question);
        exchanges.entry(question.into()).or_insert_with(|| (new_mark(), answer.clone())).0
    };
    MEMO.try_with(keep).ok()
}
