use super::Arguments;
use crate::engine::{Context, End, Gate, Input, Keep, Mode, Operand, SignalType, Stage, UNBOUNDED};

/// Takes a signal's type and, for an error or a bounded request, its argument.
const WATCHER: u8 = 0;

/// Shows every signal but `on_next` to a callback, just before it passes.
pub struct Watch {
    /// The callback takes only the amount of each request.
    only_requests: bool,
}

pub fn new(_: &Arguments) -> Watch {
    Watch { only_requests: false }
}

pub fn requests(_: &Arguments) -> Watch {
    Watch { only_requests: true }
}

impl Watch {
    fn show(&self, cx: &mut Context, signal: SignalType, argument: Operand) {
        match (self.only_requests, signal, argument) {
            (false, ..) => cx.call(WATCHER, &[Operand::Signal(signal), argument], Keep::Nothing),
            (_, SignalType::Request, Operand::Absent) => {
                cx.call(WATCHER, &[Operand::Number(UNBOUNDED)], Keep::Nothing)
            }
            (_, SignalType::Request, amount) => cx.call(WATCHER, &[amount], Keep::Nothing),
            _ => {}
        }
    }
}

impl Stage for Watch {
    fn on_subscribe(&mut self, cx: &mut Context) {
        self.show(cx, SignalType::OnSubscribe, Operand::Absent);
    }

    fn poll(&mut self, cx: &mut Context) {
        let (demand, outstanding) = (cx.demand(), cx.outstanding(Input::Main));
        if demand > outstanding {
            let amount =
                if demand == UNBOUNDED { Operand::Absent } else { Operand::Number(demand - outstanding) };
            self.show(cx, SignalType::Request, amount);
            cx.want(Input::Main, demand);
        }
    }

    /// Under bounded demand the kernel stops after each element, so that requests show in their places.
    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Pass, if cx.outstanding(input) == UNBOUNDED { UNBOUNDED } else { 1 })
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        self.show(
            cx,
            end.signal(),
            if let End::Error(error) = end { Operand::Slot(error) } else { Operand::Absent },
        );
    }
}
