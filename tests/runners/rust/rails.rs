//! The operators of `ParallelFlux`.

use crossflux::prelude::*;

use crate::call::Call;
use crate::value::{Done, Shown, Value, other};

/// A group whose key is the number of its rail.
pub struct Rail(pub usize, pub Flux<Value>);

pub fn operate(it: ParallelFlux<Value>, call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    Some(match (call.name, call.count()) {
        ("sequential", 0) => it.sequential().done(),
        ("sequential", _) => it.sequential_with(a.size()).done(),
        ("ordered", 1) => it.ordered(a.comparator()).done(),
        ("ordered", _) => it.ordered_with(a.comparator(), b.size()).done(),
        ("sorted", _) => it.sorted(a.comparator()).done(),
        ("collect_sorted_list", _) => it.collect_sorted_list(a.comparator()).shown(),
        ("reduce", _) => it.reduce(a.combinator()).done(),
        ("then", _) => it.then().shown(),
        ("groups", _) => it.groups().shown(),
        ("as", _) => it.as_(|rails| a.must(other(rails))),
        ("transform", _) => it.transform(|rails| a.must(other(rails))),
        _ => other(each(it, call)?),
    })
}

fn each(it: ParallelFlux<Value>, call: &Call) -> Option<ParallelFlux<Value>> {
    let [a, b] = call.first();
    let limits = || call.limits(256);
    Some(match (call.name, call.count()) {
        ("run_on", 1) => it.run_on(a.get()),
        ("run_on", _) => it.run_on_with(a.get(), b.size()),
        ("map", _) => it.map(a.mapper()),
        ("filter", _) => it.filter(a.predicate()),
        ("flat_map", _) if call.flag(3, "delay_error") => {
            it.flat_map_delay_error_with(a.inner(), limits().0, limits().1)
        }
        ("flat_map", 1) => it.flat_map(a.inner()),
        ("flat_map", _) => it.flat_map_with(a.inner(), limits().0, limits().1),
        ("concat_map", 1) => it.concat_map(a.inner()),
        ("concat_map", _) => it.concat_map_with(a.inner(), b.size()),
        ("concat_map_delay_error", 1) => it.concat_map_delay_error(a.inner()),
        ("concat_map_delay_error", _) => it.concat_map_delay_error_with(a.inner(), b.size()),
        ("collect", _) => it.collect(a.supplier(), b.adder()),
        ("reduce/each", _) => it.reduce_each(a.supplier(), b.combinator()),
        ("transform_groups", _) => it.transform_groups(move |rail| a.must(rail.into()).flux()),
        ("do_on_next", _) => it.do_on_next(a.consumer()),
        ("do_on_complete", _) => it.do_on_complete(a.action()),
        ("do_on_error", 1) => it.do_on_error(a.on_error()),
        ("do_on_error", _) => it.do_on_error_with(a.test(), b.on_error()),
        ("do_on_terminate", _) => it.do_on_terminate(a.action()),
        ("do_after_terminate", _) => it.do_after_terminate(a.action()),
        ("do_on_cancel", _) => it.do_on_cancel(a.action()),
        ("do_on_subscribe", _) => it.do_on_subscribe(move |link| drop(a.must(other(link)))),
        ("do_on_request", _) => it.do_on_request(move |count| drop(a.must(count.into()))),
        ("do_on_each", _) => it.do_on_each(a.on_signal()),
        ("log", _) => it.log(),
        ("checkpoint", _) => it.checkpoint(&a.text()),
        ("name", _) => it.name(&a.text()),
        ("hide", _) => it.hide(),
        _ => return None,
    })
}
