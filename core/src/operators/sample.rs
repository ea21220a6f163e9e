use super::support::Ending;
use super::{Arguments, PREFETCH};
use crate::engine::{Context, Gate, Input, Mode, Operand, Slot, Stage, UNBOUNDED};

const SAMPLER: u8 = 0;

#[derive(Default)]
pub struct Sample {
    ticks: u64,
    due: bool,
    ending: Ending,
}

pub fn new(_: &Arguments) -> Sample {
    Sample::default()
}

impl Sample {
    fn end(&mut self, cx: &mut Context, error: Option<Slot>) {
        self.ending.note(cx, error);
        [Input::Main, Input::Side].into_iter().for_each(|input| cx.cancel(input));
        self.poll(cx);
    }
}

impl Stage for Sample {
    fn start(&mut self, cx: &mut Context) {
        cx.want(Input::Side, UNBOUNDED);
        cx.open(Operand::Argument(SAMPLER), Input::Side);
    }

    fn poll(&mut self, cx: &mut Context) {
        let held = cx.held(Input::Main);
        let ticked = std::mem::replace(&mut self.ticks, cx.seen(Input::Side)) < self.ticks;
        self.due |= held > 0 && (ticked || self.ending.has_come());
        if held > 1 {
            cx.trim(1);
            cx.wake();
        } else if self.due && cx.demand() > 0 {
            self.due = false;
            cx.run(1);
        } else if !self.ending.has_come() {
            cx.want(Input::Main, UNBOUNDED);
        } else if held == 0 {
            self.ending.pass_on(cx);
        }
    }

    fn gate(&self, _: &Context, input: Input) -> Gate {
        if input == Input::Main { Gate::new(Mode::Hold, PREFETCH) } else { Gate::new(Mode::Drop, 1) }
    }

    fn on_complete(&mut self, cx: &mut Context, input: Input) {
        // An element that the sampler did not ask for is not emitted at its end.
        if input == Input::Side && !self.due { cx.complete() } else { self.end(cx, None) }
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.end(cx, Some(error));
    }
}
