use super::Arguments;
use crate::engine::{Context, End, Input, Keep, Letter, Operand, Slot, Stage};

const ACTION: u8 = 0;

/// Calls an action just before one kind of signal passes.
pub struct DoOn {
    occasion: Occasion,
    error: Option<Slot>,
}

#[derive(PartialEq)]
enum Occasion {
    First,
    /// The action takes an address at which any letter cancels upstream.
    Subscribe,
    Complete,
    /// The action takes the error.
    Error,
    Terminate,
    Cancel,
}

macro_rules! constructors {
    ($($name:ident: $occasion:ident),*) => {$(
        pub fn $name(_: &Arguments) -> DoOn {
            DoOn { occasion: Occasion::$occasion, error: None }
        }
    )*};
}

constructors!(first: First, subscribe: Subscribe, complete: Complete, error: Error, terminate: Terminate, cancel: Cancel);

impl DoOn {
    fn call_at(&self, cx: &mut Context, occasion: Occasion, given: &[Operand]) {
        if self.occasion == occasion {
            cx.call(ACTION, given, Keep::Nothing);
        }
    }
}

impl Stage for DoOn {
    fn start(&mut self, cx: &mut Context) {
        self.call_at(cx, Occasion::First, &[]);
    }

    fn on_subscribe(&mut self, cx: &mut Context) {
        if self.occasion == Occasion::Subscribe {
            let address = cx.new_address();
            cx.call(ACTION, &[address], Keep::Nothing);
        }
    }

    fn on_mail(&mut self, cx: &mut Context, _: Letter) {
        cx.cancel(Input::Main);
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.call_at(cx, Occasion::Complete, &[]);
        self.call_at(cx, Occasion::Terminate, &[]);
        cx.complete();
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.error = Some(error);
        self.call_at(cx, Occasion::Error, &[Operand::Slot(error)]);
        self.call_at(cx, Occasion::Terminate, &[]);
        cx.fail(error);
    }

    fn on_failure(&mut self, cx: &mut Context, thrown: Slot) {
        self.error.take().into_iter().for_each(|original| cx.keep_error(&mut Some(thrown), original));
        cx.fail(thrown);
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        if end == End::Cancel {
            self.call_at(cx, Occasion::Cancel, &[]);
        }
    }
}
