use super::Arguments;
use super::support::prefetch;
use crate::engine::{Context, Gate, Input, Mode, Operand, Slot, Stage};

const FIRST: u8 = 1;
const SECOND: u8 = 2;
const INPUTS: [Input; 2] = [Input::Main, Input::Side];

/// An input's error counts as its end: the elements that it sent before are paired first.
#[derive(Default)]
pub struct Zip {
    /// With 0, the first input is asked only for an element that has a partner, and demand.
    prefetch: u64,
    /// The prefetch of the second input, in that case.
    lookahead: u64,
    done: [bool; 2],
    error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> Zip {
    Zip { prefetch: arguments.count(0), lookahead: arguments.count_or(1, 1), ..Zip::default() }
}

impl Zip {
    fn is_exhausted(&self, cx: &Context) -> bool {
        INPUTS.into_iter().any(|input| self.done[input as usize] && cx.held(input) == 0)
    }
}

impl Stage for Zip {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.open(Operand::Argument(FIRST), Input::Main);
        cx.open(Operand::Argument(SECOND), Input::Side);
    }

    fn poll(&mut self, cx: &mut Context) {
        let pairs = cx.held(Input::Main).min(cx.held(Input::Side));
        if pairs > 0 && cx.demand() > 0 {
            cx.run(pairs);
        } else if self.is_exhausted(cx) {
            cx.end(self.error);
        } else if self.prefetch == 0 {
            prefetch(cx, Input::Side, self.lookahead);
            cx.want(Input::Main, cx.demand().min(cx.held(Input::Side)));
        } else {
            INPUTS.into_iter().for_each(|input| prefetch(cx, input, self.prefetch));
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        let partners = cx.held(if input == Input::Main { Input::Side } else { Input::Main });
        if partners > 0 && cx.held(input) == 0 && cx.demand() > 0 {
            Gate::new(Mode::Pair, partners.min(cx.outstanding(input)))
        } else {
            Gate::new(Mode::Hold, cx.outstanding(input))
        }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.done[input as usize] = true;
        if self.is_exhausted(cx) {
            cx.end(self.error);
        }
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        cx.keep_error(&mut self.error, error);
        self.on_complete(cx, input);
    }

    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.keep_error(&mut self.error, error);
        cx.end(self.error);
    }
}
