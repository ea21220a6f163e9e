//! Reports as words. `codegen/codes.toml` gives the layout of each.

use crate::engine::codes::Report;
use crate::engine::{Index, Island, Letter, MailKind, Slot};
use crate::operators::{Arguments, Step};

/// Tells an island the reports at the start of `words`, up to any mark, and takes them off.
pub fn tell_all(island: &mut Island, words: &mut &[i64]) {
    while let [tag @ 0..=i64::MAX, fields @ ..] = *words {
        *words = &fields[tell(island, Report::from_code(*tag), fields)..];
    }
}

/// Tells an island one report, and returns how many fields that has.
#[inline(always)]
pub fn tell(island: &mut Island, report: Report, fields: &[i64]) -> usize {
    let index = |position: usize| fields[position] as Index;
    let count = |position: usize| fields[position].max(0).unsigned_abs();
    let slot = |position: usize| u32::try_from(fields[position]).ok().map(Slot);
    match report {
        Report::Node => {
            let arguments = Arguments { numbers: [fields[2], fields[3]], given: fields[4] as u8 };
            describe(island, index(0), Step::from_code(fields[1]), &arguments);
        }
        Report::Threw => match slot(1) {
            Some(error) => island.threw(index(0), error, slot(2)),
            None => island.filtered(index(0), Slot(index(2))),
        },
        Report::Mail => {
            let (kind, numbers) = (MailKind::from_code(fields[1]), [fields[3], fields[4]]);
            island.mail(Letter { token: count(0), kind, value: slot(2), numbers });
        }
        Report::Passed => island.passed(index(0), count(1)),
        Report::Launched => island.launched(index(0), count(1)),
        Report::Cancel => island.cancel(),
        Report::Parked => island.parked(index(0)),
        Report::Count => island.gate_count(count(0)),
        Report::Drained => island.drained(count(0)),
        Report::Ended => island.ended(index(0)),
        Report::Returned => island.returned(count(0)),
        Report::Demand => island.demand(count(0)),
        Report::Refuse => island.refuse(fields[0]),
        Report::Timer => island.timer(count(0)),
    }
    match report {
        Report::Node | Report::Mail => 5,
        Report::Threw => 3,
        Report::Passed | Report::Launched => 2,
        Report::Cancel => 0,
        _ => 1,
    }
}

fn describe(island: &mut Island, index: Index, step: Step, arguments: &Arguments) {
    if step.shares() {
        island.entangle();
    }
    island.describe(index, step.role(), step.stage(arguments));
}
