use super::Arguments;
use crate::engine::{
    Context, End, Gate, Input, Keep, Letter, MailKind, Mode, Operand, Recovery, Slot, Stage,
};

const SOURCE: u8 = 0;
/// Takes this node's address, and returns the companion publisher that reads the failures from it.
const COMPANION: u8 = 1;
/// Takes an error, the number of retries and the number in a row, and returns the companion's element.
const DESCRIBE: u8 = 2;

/// `retry_when` and `repeat_when`. For that, a completion is the "failure", and its element is a count.
#[derive(Default)]
pub struct RetryWhen {
    repeats: bool,
    /// The addresses of the [`Tap`](super::tap::Tap)s that read the failures, each with the address
    /// at which it signs off.
    readers: Vec<(Slot, Operand)>,
    /// The failure that the companion has yet to answer, and how many readers have it.
    failure: Option<Operand>,
    told: usize,
    /// The next reader's element is being made. A request may have the node polled meanwhile.
    is_describing: bool,
    ready: bool,
    attempts: u64,
    in_a_row: u64,
    /// How many elements had passed at the previous failure.
    seen: u64,
}

pub fn new(_: &Arguments) -> RetryWhen {
    RetryWhen::default()
}

pub fn repeat(_: &Arguments) -> RetryWhen {
    RetryWhen { repeats: true, ..RetryWhen::default() }
}

impl RetryWhen {
    fn tell_next_reader(&mut self, cx: &mut Context) {
        match self.failure.filter(|_| self.told < self.readers.len() && !self.is_describing) {
            Some(count) if self.repeats => self.tell(cx, count),
            Some(error) => {
                let [total, in_a_row] = [self.attempts - 1, self.in_a_row].map(Operand::Number);
                self.is_describing = true;
                cx.call(DESCRIBE, &[error, total, in_a_row], Keep::Value);
            }
            None => {}
        }
    }

    fn tell(&mut self, cx: &mut Context, element: Operand) {
        cx.post(Operand::Slot(self.readers[self.told].0), MailKind::Next, element);
        self.told += 1;
        self.tell_next_reader(cx);
    }

    fn round_ended(&mut self, cx: &mut Context, error: Option<Slot>) {
        let count = cx.seen(Input::Main) - std::mem::replace(&mut self.seen, cx.seen(Input::Main));
        if count > 0 {
            self.in_a_row = 0;
        }
        (self.failure, self.told) = (Some(error.map_or(Operand::Number(count), Operand::Slot)), 0);
        cx.wake();
    }
}

impl Stage for RetryWhen {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        let address = cx.new_address();
        cx.call(COMPANION, &[address], Keep::Plan);
    }

    fn on_value(&mut self, cx: &mut Context, argument: u8, value: Slot) {
        if argument == COMPANION {
            self.ready = true;
            cx.open(Operand::Slot(value), Input::Side);
            cx.wake();
        } else {
            self.is_describing = false;
            self.tell(cx, Operand::Slot(value));
        }
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        let to = Operand::Address(letter.token);
        if let Some(reader) = letter.value {
            let farewell = cx.new_address();
            self.readers.push((reader, farewell));
            cx.post(Operand::Slot(reader), MailKind::Subscribe, farewell);
            cx.wake();
        } else if let Some(position) = self.readers.iter().position(|(_, farewell)| *farewell == to) {
            self.told -= usize::from(position < self.told);
            cx.release(self.readers.remove(position).0);
            cx.close_address(to);
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        cx.want(Input::Main, cx.demand());
        // The companion is asked for one element per failure, and each one allows another attempt.
        if self.ready && self.attempts == cx.seen(Input::Side) {
            if let Some(Operand::Slot(error)) = self.failure.take() {
                cx.release(error);
                self.in_a_row += 1;
            }
            self.attempts += 1;
            cx.open(Operand::Argument(SOURCE), Input::Main);
        } else if self.failure.is_some() {
            self.tell_next_reader(cx);
            cx.want(Input::Side, 1);
        }
    }

    fn gate(&self, _: &Context, input: Input) -> Gate {
        if input == Input::Main { Gate::OPEN } else { Gate::new(Mode::Drop, 1) }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        if input == Input::Side || self.repeats { cx.fail(error) } else { self.round_ended(cx, Some(error)) }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        if input == Input::Main && self.repeats { self.round_ended(cx, None) } else { cx.complete() }
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        for (reader, _) in &self.readers {
            cx.post(Operand::Slot(*reader), MailKind::Complete, Operand::Absent);
        }
    }

    fn recovery(&self) -> Recovery {
        if self.repeats { Recovery::Inherit } else { Recovery::Catch }
    }
}
