use super::Arguments;
use super::support::prefetch;
use crate::engine::codes::Merging;
use crate::engine::{Context, Control, End, Gate, Input, Keep, Mode, Operand, Slot, Stage};

/// Takes the first element of each input, and says whether the second comes first.
const SWAPS: u8 = 2;
const INPUTS: [Input; 2] = [Input::Main, Input::Side];

/// Merges two streams by comparing their first elements. A tree of these merges any number.
pub struct MergeTwo {
    prefetch: u64,
    how: Merging,
    heads: [Option<Slot>; 2],
    /// The input whose head is being taken. While the heads are being compared, it is the main one.
    busy: Option<Input>,
    done: [bool; 2],
    error: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> MergeTwo {
    let (prefetch, how) = (arguments.count(0), Merging::from_code(arguments.numbers[1]));
    MergeTwo { prefetch, how, heads: [None; 2], busy: None, done: [false; 2], error: None }
}

impl Stage for MergeTwo {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        INPUTS.into_iter().for_each(|input| cx.open(Operand::Argument(input as u8), input));
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.busy.is_some() {
            return;
        }
        let mut headless = INPUTS.into_iter().filter(|input| self.heads[*input as usize].is_none());
        if let Some(input) = headless.clone().find(|input| cx.held(*input) > 0) {
            self.busy = Some(input);
            return cx.take(input, Control::TakeOldest);
        }
        // Once an input has been cut short, what would have come next is not known.
        let is_cut = self.error.is_some() && !self.how.is_patient();
        let is_open = self.how.is_waiting() && headless.any(|input| is_cut || !self.done[input as usize]);
        match self.heads {
            _ if is_open && is_cut => cx.end(self.error),
            [None, None] if self.done == [true; 2] => cx.end(self.error),
            [Some(first), Some(second)] if cx.demand() > 0 => {
                self.busy = Some(Input::Main);
                cx.call(SWAPS, &[first, second].map(Operand::Slot), Keep::Verdict);
            }
            [first, second] if first.or(second).is_some() && !is_open && cx.demand() > 0 => {
                self.on_verdict(cx, SWAPS, first.is_none());
            }
            _ => INPUTS.into_iter().for_each(|input| prefetch(cx, input, self.prefetch)),
        }
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        // An input's first element may be able to go on at once.
        let is_first = self.heads[input as usize].is_none() && cx.held(input) == 0;
        Gate::new(Mode::Hold, if is_first { 1 } else { cx.outstanding(input) })
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, element: Slot) {
        self.busy.take().into_iter().for_each(|input| self.heads[input as usize] = Some(element));
        cx.wake();
    }

    fn on_verdict(&mut self, cx: &mut Context, _: u8, swaps: bool) {
        self.busy = None;
        self.heads[usize::from(swaps)].take().into_iter().for_each(|element| cx.emit(Operand::Slot(element)));
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        self.done[input as usize] = true;
        self.poll(cx);
    }

    fn on_error(&mut self, cx: &mut Context, input: Input, error: Slot) {
        cx.keep_error(&mut self.error, error);
        if !self.how.is_patient() {
            self.done = [true; 2];
            INPUTS.into_iter().for_each(|input| cx.cancel(input));
        }
        self.on_complete(cx, input);
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.heads.into_iter().flatten().for_each(|element| cx.discard(element));
    }
}
