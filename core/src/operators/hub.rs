use std::collections::BTreeMap;
use std::time::Duration;

use super::support::{Answer, History, Line, Readers};
use super::{Arguments, BUFFER_LIMIT, PREFETCH};
use crate::engine::codes::HubKind as Kind;
use crate::engine::{
    Context, Control, EmitResult, Gate, Input, Letter, MailKind, Mode, Operand, Setting, Slot, Stage,
    UNBOUNDED,
};

/// Shares one input among any number of [`Reader`](super::reader::Reader)s. It has an island to itself, and
/// never ends. Its input starts at an inlet, whose queue is the only buffer.
pub struct Hub {
    kind: Kind,
    /// The size of the history or of a sink's buffer, if the user gave one.
    size: Option<u64>,
    /// The plan of the input, until it is sure not to be needed again.
    source: Option<Slot>,
    readers: Readers,
    line: Line,
    /// The addresses of those who called `connect`.
    connections: BTreeMap<i64, Slot>,
    /// The loops of those who are about to join or to connect.
    homes: BTreeMap<i64, i64>,
    connected: bool,
    /// How many more readers have to be ready before rails connect.
    missing: Option<u64>,
    /// How many readers have ever joined, and whether the next one connects in any case.
    joined: u64,
    lapsed: bool,
    /// This connection has had a reader.
    read: bool,
    orphaned: bool,
    /// The end that later readers get too, and when it came.
    end: Option<(Option<(MailKind, Operand)>, Duration)>,
    /// Errors that later readers do not get.
    spent: Vec<Slot>,
    history: History,
    /// What a sink's inlet was last told: its limit, its refusal and the number of readers.
    told: [u64; 3],
}

pub fn new(arguments: &Arguments) -> Box<dyn Stage> {
    let (kind, size) = (Kind::from_code(arguments.numbers[0]), u64::try_from(arguments.numbers[1]).ok());
    if kind == Kind::Breaker {
        return Box::new(super::circuit_breaker::Breaker::new(arguments.count(1)));
    }
    let history = History::new(if kind.is_replaying() { size.unwrap_or(UNBOUNDED) } else { 0 });
    let (source, readers, line, connections, homes, end, spent) = Default::default();
    let (connected, missing, joined, lapsed, orphaned, read) = Default::default();
    let told = [u64::MAX; 3];
    Box::new(Hub {
        kind,
        size,
        source,
        readers,
        line,
        connections,
        homes,
        connected,
        missing,
        joined,
        lapsed,
        read,
        orphaned,
        end,
        spent,
        history,
        told,
    })
}

/// Connecting, and the ends of connections.
impl Hub {
    fn connect(&mut self, cx: &mut Context) {
        if let Some(source) = self.source.filter(|_| !self.connected && self.end.is_none()) {
            (self.connected, self.lapsed) = (true, false);
            cx.open(Operand::Slot(source), Input::Main);
        }
    }

    fn disconnect(&mut self, cx: &mut Context) {
        if self.connected {
            cx.cancel(Input::Main);
            self.close(cx, Some((MailKind::Disconnect, Operand::Absent)), self.kind.is_permanent());
        }
    }

    /// Gives the readers their end, and later ones too if it is `kept`.
    fn close(&mut self, cx: &mut Context, letter: Option<(MailKind, Operand)>, kept: bool) {
        self.note_arrivals(cx);
        self.connected = false;
        cx.pause(Input::Main);
        cx.cancel_timer();
        self.line.encourage();
        self.readers.end(None, self.history.seen, letter);
        self.end = Some((letter, if self.history.ttl.is_some() { cx.now() } else { Duration::ZERO }));
        if !kept {
            self.start_afresh();
        } else if self.history.ttl.is_none() {
            self.source.take().into_iter().for_each(|source| cx.release(source));
        }
        self.dismiss_connections(cx);
        cx.wake();
    }

    fn dismiss_connections(&mut self, cx: &mut Context) {
        for address in std::mem::take(&mut self.connections).into_values() {
            cx.post(Operand::Slot(address), MailKind::Complete, Operand::Absent);
            cx.release(address);
        }
    }

    fn start_afresh(&mut self) {
        if let Some((Some((_, Operand::Slot(error))), _)) = self.end.take() {
            self.spent.push(error);
        }
        self.history.forget();
        self.read = false;
    }

    fn expire(&mut self, cx: &mut Context) {
        self.history.expire(cx);
        if !self.kind.is_permanent() && self.end.is_some_and(|(_, time)| self.history.is_stale(cx, time)) {
            self.start_afresh();
            self.lapsed = true;
        }
    }

    fn join(&mut self, cx: &mut Context, inlet: Slot, [id, threshold]: [i64; 2], holds: bool) {
        self.joined += 1;
        if self.kind.is_unicast() && self.joined > 1 {
            cx.post(Operand::Slot(inlet), MailKind::Taken, Operand::Absent);
            return cx.release(inlet);
        }
        self.expire(cx);
        self.read = true;
        self.readers.join(id, inlet, self.history.start(), holds);
        if let Some((letter, _)) = self.end {
            return self.readers.end(Some(id), self.history.seen, letter);
        }
        if holds {
            cx.cancel_timer();
        }
        let count = if holds { self.readers.holders() } else { self.joined };
        if self.kind == Kind::Rails {
            self.missing = u64::try_from(threshold).ok();
        } else if self.lapsed || u64::try_from(threshold) == Ok(count) {
            self.connect(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context, [id, grace]: [i64; 2]) {
        if self.line.leave(cx, id) || !self.readers.leave(cx, id) {
            return;
        }
        match u64::try_from(grace) {
            _ if self.kind.is_unicast() => self.disconnect(cx),
            _ if self.kind == Kind::Processor && self.readers.len() == 0 => self.disconnect(cx),
            Ok(0) if self.readers.holders() == 0 => self.disconnect(cx),
            Ok(grace) if self.readers.holders() == 0 && self.connected => {
                let deadline = cx.now() + Duration::from_nanos(grace);
                cx.set_timer(deadline);
            }
            _ => {}
        }
    }
}

/// Pacing.
impl Hub {
    fn note_arrivals(&mut self, cx: &mut Context) {
        // A value lives for as long as its end does.
        if self.history.note_arrivals(cx, self.kind != Kind::Value) {
            self.line.encourage();
        }
    }

    /// How many elements may come through the input now.
    fn room(&self) -> u64 {
        let (readers, live) = (self.readers.len(), self.readers.count(Answer::Live));
        let open = match self.kind {
            Kind::Value | Kind::One => true,
            Kind::Replay | Kind::ReplaySink if live < readers => {
                let least = if self.kind == Kind::ReplaySink { BUFFER_LIMIT } else { 1 };
                let lag = self.history.lag(self.readers.slowest());
                return self.history.size.max(least).saturating_sub(lag);
            }
            Kind::Replay | Kind::ReplaySink => true,
            // What comes before the first reader is dropped, and what comes after the last waits.
            Kind::Publish if !self.read => true,
            Kind::Rails => live > 0,
            Kind::BestEffort => live > 0 && self.readers.count(Answer::Awaited) == 0,
            _ => readers > 0 && live == readers,
        };
        if open { UNBOUNDED } else { 0 }
    }

    /// A sink's buffer is for subscribers that lack demand. Unless the user has set its size, elements that
    /// wait only for another thread's emit, or for a reader's answer, have far more room.
    fn instruct_sink(&mut self, cx: &mut Context) {
        let (readers, full) = (self.readers.len(), self.readers.count(Answer::Full));
        let limit = match self.kind {
            Kind::Unicast => self.size.unwrap_or(BUFFER_LIMIT),
            Kind::Multicast => {
                self.size.unwrap_or(if readers == 0 || full > 0 { PREFETCH } else { BUFFER_LIMIT })
            }
            Kind::UnicastDirect | Kind::AllOrNothing if full > 0 => 0,
            Kind::BestEffort if full == readers => 0,
            Kind::ReplaySink if self.room() == 0 => 0,
            _ => BUFFER_LIMIT,
        };
        let keeps_nothing = readers == 0 && self.kind.is_direct();
        let refusal = if keeps_nothing { EmitResult::FailZeroSubscriber } else { EmitResult::Ok };
        let settings =
            [(Setting::Limit, limit), (Setting::Refusal, refusal as u64), (Setting::Readers, readers)];
        for ((setting, value), told) in settings.into_iter().zip(&mut self.told) {
            if std::mem::replace(told, value) != value {
                cx.set_upstream(setting, value);
                self.line.encourage();
            }
        }
    }
}

impl Stage for Hub {
    fn start(&mut self, cx: &mut Context) {
        cx.unpin();
        cx.subscribed();
        if self.kind == Kind::Rails {
            cx.control(Control::Deal, [0; 3], Operand::Absent);
        }
    }

    fn on_mail(&mut self, cx: &mut Context, Letter { kind, value, numbers, .. }: Letter) {
        self.note_arrivals(cx);
        cx.pause(Input::Main);
        let [id, number] = numbers;
        if matches!(kind, MailKind::Join | MailKind::Hold | MailKind::Connect) {
            cx.set_patron(self.homes.remove(&id));
        }
        match (kind, value) {
            (MailKind::Home, _) => _ = self.homes.insert(id, number),
            (MailKind::Source, _) => {
                (self.source, self.history.ttl) = (value, u64::try_from(id).ok().map(Duration::from_nanos));
                if self.kind.is_permanent() {
                    self.connect(cx);
                }
            }
            (MailKind::Join | MailKind::Hold, Some(inlet)) => {
                self.join(cx, inlet, numbers, kind == MailKind::Hold)
            }
            (MailKind::Wait, Some(address)) => self.line.join(id, address),
            (MailKind::Connect, Some(address)) => {
                self.expire(cx);
                self.connections.insert(id, address);
                self.connect(cx);
                if !self.connected {
                    self.dismiss_connections(cx);
                }
            }
            (MailKind::Ready, _) => self.readers.answer(id, Answer::Ready),
            (MailKind::Full, _) if !self.line.found_no_room(id) => self.readers.answer(id, Answer::Full),
            (MailKind::Stall, _) => self.readers.stalled(id, number.unsigned_abs(), self.history.seen),
            (MailKind::Leave, _) => self.leave(cx, numbers),
            (MailKind::Disconnect, _) if id < 0 || self.connections.contains_key(&id) => self.disconnect(cx),
            (MailKind::Orphan, _) => self.orphaned = true,
            (MailKind::Bell, _) => self.line.encourage(),
            _ => {}
        }
        cx.wake();
    }

    fn poll(&mut self, cx: &mut Context) {
        self.note_arrivals(cx);
        let first = self.kind.is_replaying().then_some(self.history.first);
        if self.readers.serve_next(cx, first, self.history.seen, self.kind.is_single())
            || (first.is_some() && self.history.trim(cx, self.readers.slowest()))
        {
            cx.pause(Input::Main);
            return cx.wake();
        }
        if !self.readers.any_ending() {
            self.spent.drain(..).for_each(|error| cx.release(error));
        }
        if self.missing.take_if(|missing| self.readers.count(Answer::Live) >= *missing).is_some() {
            self.connect(cx);
        }
        if self.kind.is_sink() && self.connected {
            self.instruct_sink(cx);
        }
        self.line.call_next(cx);
        if self.connected && self.room() > 0 {
            cx.want(Input::Main, UNBOUNDED)
        } else {
            cx.pause(Input::Main)
        }
    }

    fn gate(&self, _: &Context, _: Input) -> Gate {
        Gate::new(Mode::Drop, if self.history.ttl.is_some() { 1 } else { self.room() })
    }

    fn on_timer(&mut self, cx: &mut Context) {
        self.disconnect(cx);
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        let letter = (!self.orphaned).then_some((MailKind::Complete, Operand::Absent));
        self.close(cx, letter, !matches!(self.kind, Kind::Publish | Kind::Rails));
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.lapsed = self.kind == Kind::Value;
        let kept = !matches!(self.kind, Kind::Publish | Kind::Rails | Kind::Value);
        self.close(cx, Some((MailKind::Error, Operand::Slot(error))), kept);
    }

    /// No timer could be set for the grace period.
    fn on_failure(&mut self, cx: &mut Context, error: Slot) {
        cx.release(error);
        self.disconnect(cx);
    }
}
