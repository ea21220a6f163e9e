use std::sync::Arc;

use crate::engine::{Context, Input};
use crate::monitor::Probe;

/// Tells the nearest `metrics` downstream what a stage holds and has dropped.
#[derive(Default)]
pub struct Backlog(Option<(Arc<Probe>, [u64; 2])>);

impl Backlog {
    pub fn of(cx: &Context) -> Self {
        Self(cx.probe().map(|probe| (probe, [0; 2])))
    }

    pub fn report(&mut self, cx: &Context) {
        if let Some((probe, told)) = &mut self.0 {
            let now = [cx.held(Input::Main), cx.dropped(Input::Main)];
            probe.report_backlog(std::mem::replace(told, now), now);
        }
    }
}

impl Drop for Backlog {
    fn drop(&mut self) {
        self.0.iter().for_each(|(probe, told)| probe.report_backlog(*told, [0, told[1]]));
    }
}
