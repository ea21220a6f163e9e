use super::support::Intake;
use super::{Arguments, PREFETCH};
use crate::engine::{Context, End, Letter, MailKind, Operand, Slot, Stage};
use crate::reactor::{BuiltIn, Load, Worker};

const UPSTREAM: u8 = 0;

/// Runs its upstream as another island, and takes the elements through an inlet.
pub struct Hop {
    purpose: Purpose,
    scheduler: i64,
    prefetch: u64,
    /// It asks for more once no more than this many are on order.
    low_tide: u64,
    intake: Intake,
    /// The address of the other island's subscriber.
    upstream: Option<Slot>,
    /// The worker that this island is about to be pinned to.
    destination: Option<Worker>,
    /// The worker on whose scheduler queued elements go on.
    carrier: Option<Worker>,
    awaits_visit: bool,
    has_greeted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// This island moves to the scheduler.
    PublishOn,
    /// The other island is on the scheduler, where it must not hold this one up.
    Cross,
    /// The other island is cancelled on the scheduler.
    CancelOn,
    /// The other island is a subscription in its own right, which feeds a hub.
    Connection,
    /// The other island is a router, whose groups may outlive this one.
    Groups,
    /// The other island reads an edge of a graph, and this one is its node's.
    Edge,
}

fn new(purpose: Purpose, scheduler: i64, prefetch: u64) -> Hop {
    let (intake, upstream, destination, carrier, awaits_visit, has_greeted) = Default::default();
    let low_tide = prefetch / 4;
    Hop {
        purpose,
        scheduler,
        prefetch,
        low_tide,
        intake,
        upstream,
        destination,
        carrier,
        awaits_visit,
        has_greeted,
    }
}

pub fn publish_on(arguments: &Arguments) -> Hop {
    new(Purpose::PublishOn, arguments.numbers[0], arguments.count(1))
}

pub fn cross(arguments: &Arguments) -> Hop {
    new(Purpose::Cross, arguments.numbers[0], PREFETCH)
}

pub fn cancel_on(arguments: &Arguments) -> Hop {
    new(Purpose::CancelOn, arguments.numbers[0], PREFETCH)
}

pub fn connection(arguments: &Arguments) -> Hop {
    new(Purpose::Connection, BuiltIn::Immediate as i64, arguments.count_or(0, PREFETCH).max(1))
}

/// It is topped up by the second number at a time, so that an edge is full before it holds its producer up.
pub fn edge_head(arguments: &Arguments) -> Hop {
    Hop { low_tide: arguments.count(0) - arguments.count(1), ..connection(arguments) }
}

pub fn edge_tail(arguments: &Arguments) -> Hop {
    new(Purpose::Edge, BuiltIn::Immediate as i64, arguments.count(0))
}

pub fn groups(_: &Arguments) -> Hop {
    new(Purpose::Groups, BuiltIn::Immediate as i64, PREFETCH)
}

impl Hop {
    /// How many elements may be on order. Only a hop that the user asked for runs ahead of demand.
    fn window(&self, cx: &Context) -> u64 {
        match self.purpose {
            Purpose::PublishOn | Purpose::Connection | Purpose::Edge => self.prefetch,
            Purpose::Cross | Purpose::CancelOn | Purpose::Groups => self.prefetch.min(cx.demand()),
        }
    }

    fn until_refill(&self, cx: &Context) -> u64 {
        self.intake.on_order(cx).saturating_sub(self.low_tide)
    }

    fn request(&mut self, cx: &mut Context) {
        let window = self.window(cx);
        let due = self.until_refill(cx) == 0 && !self.intake.has_end();
        if let Some(upstream) = self.upstream.filter(|_| due)
            && let (more @ 1.., _) = self.intake.order(cx, window)
        {
            cx.post_with(Operand::Slot(upstream), MailKind::Request, Operand::Absent, [more as i64, 0]);
        }
        if let Some(upstream) = self.upstream.filter(|_| !self.has_greeted)
            && (window > 0 || !cx.awaits_first_request())
        {
            self.has_greeted = true;
            cx.post(Operand::Slot(upstream), MailKind::Greeting, Operand::Absent);
        }
    }

    /// How many elements may go on before it is time to ask for more.
    fn allowance(&self, cx: &Context) -> u64 {
        match self.until_refill(cx) {
            0 => self.intake.on_order(cx),
            count => count,
        }
    }

    /// Whether queued elements have to wait for the scheduler. They would run on whichever thread happened
    /// to have the island otherwise, such as the one that is still subscribing.
    fn defers(&mut self, cx: &mut Context) -> bool {
        let Some(carrier) = self.carrier.as_ref().filter(|carrier| !carrier.is_on_scheduler()) else {
            return false;
        };
        if cx.pinned_to().is_some() || carrier.rejection().is_some() || !self.intake.can_forward(cx) {
            return false;
        }
        let address = self.intake.address(cx);
        self.awaits_visit = self.awaits_visit || cx.visit(carrier, address);
        self.awaits_visit
    }
}

impl Stage for Hop {
    fn start(&mut self, cx: &mut Context) {
        cx.pair();
        let inlet = self.intake.address(cx);
        cx.spawn(
            Operand::Argument(UPSTREAM),
            inlet,
            !matches!(self.purpose, Purpose::Connection | Purpose::Edge),
        );
    }

    fn on_value(&mut self, cx: &mut Context, _: u8, upstream: Slot) {
        self.upstream = Some(upstream);
        match self.purpose {
            Purpose::PublishOn => self.destination = cx.worker(self.scheduler, Load::Work),
            Purpose::Cross => {
                self.carrier = cx.worker(self.scheduler, Load::Light);
                // The other island has the pin now.
                if cx.is_only_source() {
                    cx.unpin();
                }
            }
            Purpose::CancelOn => {
                cx.post_with(Operand::Slot(upstream), MailKind::Closer, Operand::Absent, [self.scheduler, 0]);
            }
            Purpose::Connection | Purpose::Groups | Purpose::Edge => {}
        }
        cx.subscribed();
    }

    fn on_mail(&mut self, cx: &mut Context, letter: Letter) {
        if letter.kind == MailKind::Visit {
            self.awaits_visit = false;
            cx.wake();
        } else {
            self.intake.receive(cx, letter);
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        self.request(cx);
        if let Some(worker) = self.destination.take() {
            cx.pin(worker, true);
            if self.intake.can_forward(cx) {
                cx.wake();
            }
        } else if !self.defers(cx) && !self.intake.forward(cx, self.allowance(cx)) {
            // Under `publish_on`, every element waits for its scheduler.
            if self.purpose != Purpose::PublishOn || self.scheduler == BuiltIn::Immediate as i64 {
                cx.listen();
            }
        }
    }

    fn admits(&self, cx: &Context) -> u64 {
        self.allowance(cx)
    }

    fn is_fed_from_within(&self) -> bool {
        true
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        let Some(upstream) = self.upstream.map(Operand::Slot) else { return };
        if self.purpose == Purpose::Groups && end == End::Cancel {
            cx.post_with(upstream, MailKind::Disconnect, Operand::Absent, [cx.taken() as i64, 0]);
        } else if !self.intake.has_end() {
            cx.post(upstream, MailKind::Cancel, Operand::Absent);
        }
    }
}
