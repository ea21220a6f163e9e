use super::Arguments;
use crate::engine::{Context, Keep, NodeId, Operand, Recovery, Slot, Stage};

const HANDLER: u8 = 0;
const WHEN: u8 = 1;

pub struct OnErrorContinue {
    selective: bool,
    case: Option<Case>,
}

#[derive(Clone, Copy)]
struct Case {
    victim: NodeId,
    error: Slot,
    element: Option<Slot>,
}

pub fn new(arguments: &Arguments) -> OnErrorContinue {
    OnErrorContinue { selective: arguments.has(WHEN), case: None }
}

/// `on_error_stop`
pub struct Stop;

pub fn stop(_: &Arguments) -> Stop {
    Stop
}

impl Stage for Stop {
    fn recovery(&self) -> Recovery {
        Recovery::Catch
    }
}

impl Stage for OnErrorContinue {
    fn recovery(&self) -> Recovery {
        Recovery::Continue
    }

    fn on_recover(&mut self, cx: &mut Context, victim: NodeId, error: Slot, element: Option<Slot>) {
        self.case = Some(Case { victim, error, element });
        if self.selective {
            cx.call(WHEN, &[Operand::Slot(error)], Keep::Verdict);
        } else {
            self.on_verdict(cx, WHEN, true);
        }
    }

    fn on_verdict(&mut self, cx: &mut Context, _: u8, matches: bool) {
        let Some(Case { victim, error, element }) = self.case else { return };
        if !matches {
            return cx.offer(victim, error, element);
        }
        cx.call(
            HANDLER,
            &[Operand::Slot(error), element.map_or(Operand::Null, Operand::Slot)],
            Keep::Nothing,
        );
        element.into_iter().chain([error]).for_each(|slot| cx.release(slot));
    }

    fn on_failure(&mut self, cx: &mut Context, thrown: Slot) {
        let Some(Case { victim, error, .. }) = self.case else { return cx.fail(thrown) };
        cx.keep_error(&mut Some(thrown), error);
        cx.reject(victim, thrown);
    }
}
