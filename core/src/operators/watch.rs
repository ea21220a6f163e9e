use super::Arguments;
use crate::engine::{Context, End, Gate, Input, Keep, Mode, Operand, SignalType, Stage, UNBOUNDED};

/// Takes a signal's type and, for an error or a bounded request, its argument.
const WATCHER: u8 = 0;

/// Shows every signal but `on_next` to a callback, just before it passes.
pub struct Watch;

pub fn new(_: &Arguments) -> Watch {
    Watch
}

fn show(cx: &mut Context, signal: SignalType, argument: Operand) {
    cx.call(WATCHER, &[Operand::Signal(signal), argument], Keep::Nothing);
}

impl Stage for Watch {
    fn on_subscribe(&mut self, cx: &mut Context) {
        show(cx, SignalType::OnSubscribe, Operand::Absent);
    }

    fn poll(&mut self, cx: &mut Context) {
        let (demand, outstanding) = (cx.demand(), cx.outstanding(Input::Main));
        if demand > outstanding {
            let amount =
                if demand == UNBOUNDED { Operand::Absent } else { Operand::Number(demand - outstanding) };
            show(cx, SignalType::Request, amount);
            cx.want(Input::Main, demand);
        }
    }

    /// Under bounded demand the kernel stops after each element, so that requests show in their places.
    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Pass, if cx.outstanding(input) == UNBOUNDED { UNBOUNDED } else { 1 })
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        show(
            cx,
            end.signal(),
            if let End::Error(error) = end { Operand::Slot(error) } else { Operand::Absent },
        );
    }
}
