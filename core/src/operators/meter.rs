use std::sync::Arc;

use super::Arguments;
use super::support::Stride;
use crate::engine::{Context, End, Gate, Input, Mode, Stage};
use crate::monitor::{self, Probe, Watch};

/// `metrics`
pub struct Meter {
    meter: Arc<monitor::Meter>,
    probe: Option<(usize, Arc<Probe>)>,
    stride: Stride,
}

pub fn new(arguments: &Arguments) -> Meter {
    Meter { meter: monitor::Meter::find(arguments.numbers[0]), probe: None, stride: Stride::default() }
}

impl Meter {
    fn detach(&mut self) {
        self.probe.take().into_iter().for_each(|(key, _)| self.meter.detach(key));
    }
}

impl Stage for Meter {
    fn start(&mut self, cx: &mut Context) {
        cx.keep_count();
        self.probe.get_or_insert_with(|| self.meter.attach(Watch::of(cx.home())));
    }

    fn poll(&mut self, cx: &mut Context) {
        let seen = cx.seen(Input::Main);
        self.stride.note(seen);
        self.probe().iter().for_each(|probe| probe.report(seen, cx.demand()));
        cx.want(Input::Main, cx.demand());
    }

    fn gate(&self, cx: &Context, input: Input) -> Gate {
        Gate::new(Mode::Pass, self.stride.left(cx.seen(input)))
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.probe().iter().for_each(|probe| probe.report(cx.seen(Input::Main), 0));
        self.detach();
    }

    fn probe(&self) -> Option<&Arc<Probe>> {
        self.probe.as_ref().map(|(_, probe)| probe)
    }
}

/// A subscription that nothing can wake any more is dropped without an end.
impl Drop for Meter {
    fn drop(&mut self) {
        self.detach();
    }
}
