//! The operators of `Flux`.

use crossflux::prelude::*;
use crossflux::{BufferOverflowStrategy, Error, FluxSink, OverflowStrategy, Processor};

use crate::call::Call;
use crate::value::Value::{self, List, Null};
use crate::value::{Callback, Dated, Done, Shown, other};
use crate::{both, hot};

const BUFFER_LIMIT: usize = 1 << 20;

/// What becomes of a row of several sources.
pub fn combined(call: &Call) -> impl Fn(Vec<Value>) -> Value + Callback + use<> {
    let combinator = call.optional(1, "combinator");
    move |row| match &combinator {
        Some(combinator) => combinator.must(List(row)),
        None => List(row),
    }
}

/// The publishers for the error and for the completion.
pub fn on_ends(
    call: &Call,
) -> (impl Fn(Error) -> Flux<Value> + Callback + use<>, impl Fn() -> Flux<Value> + Callback + use<>) {
    let (on_error, on_complete) = (call.optional(1, "on_error"), call.optional(2, "on_complete"));
    (
        move |error| match &on_error {
            Some(on_error) => on_error.must(Value::Error(error)).flux(),
            None => Flux::error(error),
        },
        move || on_complete.as_ref().map_or_else(Flux::empty, |on_complete| on_complete.must(Null).flux()),
    )
}

fn on_overflow(call: &Call, position: usize) -> impl Fn(&Value) + Callback + use<> {
    let action = call.optional(position, "on_overflow").map(Value::consumer);
    move |value| action.iter().for_each(|action| action(value))
}

pub fn make(call: &Call) -> Option<Value> {
    use OverflowStrategy::{Buffer, Drop, Error, Latest};
    let [a, b] = call.first();
    let producer = |producer: Value| move |sink: FluxSink<Value>| drop(producer.must(other(sink)));
    let overflow = || {
        (
            call.choice(1, "backpressure", &[Buffer, Drop, Latest, Error]),
            call.size_or(2, "max_size", BUFFER_LIMIT),
        )
    };
    let rows = |rows: Flux<Vec<Value>>| rows.map(combined(call)).done();
    Some(match (call.name, call.count()) {
        ("just", _) => Flux::from_iter(call.positional.clone()).done(),
        ("from_iterable", _) => Flux::from_iter(a.iterable()).done(),
        ("range", _) => Flux::range(a.int(), b.size()).shown(),
        ("interval", 1) => Flux::interval(a.time()).shown(),
        ("interval", _) => Flux::interval_with(a.time(), b.time()).shown(),
        ("create", 1) => Flux::create(producer(a)).done(),
        ("create", _) => Flux::create_with(producer(a), overflow().0, overflow().1).done(),
        ("push", 1) => Flux::push(producer(a)).done(),
        ("push", _) => Flux::push_with(producer(a), overflow().0, overflow().1).done(),
        ("generate", _) => hot::generate(a).done(),
        ("generate/with_state", _) => hot::generate_with_state(a, b, call.optional(2, "cleanup")).done(),
        ("concat", _) => Flux::concat(a.fluxes()).done(),
        ("concat_delay_error", _) => Flux::concat_delay_error(a.fluxes()).done(),
        ("switch_on_next", _) => Flux::switch_on_next(a.flux().map(Value::flux)).done(),
        ("zip", _) if call.has(2, "prefetch") => rows(Flux::zip_limited(a.fluxes(), call.limits(1).1)),
        ("zip", _) => rows(Flux::zip(a.fluxes())),
        ("combine_latest", _) if call.has(2, "prefetch") => {
            rows(Flux::combine_latest_with(a.fluxes(), call.limits(1).1))
        }
        ("combine_latest", _) => rows(Flux::combine_latest(a.fluxes())),
        _ if call.name.starts_with("merge") => merge(a.fluxes(), call)?.done(),
        _ => return both::make_flux(call),
    })
}

fn merge(sources: Vec<Flux<Value>>, call: &Call) -> Option<Flux<Value>> {
    let limits = || call.limits(usize::MAX);
    let comparator = || {
        let comparator = call.optional(1, "comparator").map(Value::comparator);
        move |first: &Value, second: &Value| {
            comparator.as_ref().map_or_else(|| first.cmp(second), |order| order(first, second))
        }
    };
    let prefetch = call.size_or(2, "prefetch", 256);
    Some(match (call.name, call.count()) {
        ("merge", 1) => Flux::merge(sources),
        ("merge", _) => Flux::merge_limited(sources, limits().0, limits().1),
        ("merge_delay_error", 1) => Flux::merge_delay_error(sources),
        ("merge_delay_error", _) => Flux::merge_delay_error_with(sources, call.size_or(1, "prefetch", 32)),
        ("merge_sequential", 1) => Flux::merge_sequential(sources),
        ("merge_sequential", _) => Flux::merge_sequential_with(sources, limits().0, limits().1),
        ("merge_sequential_delay_error", 1) => Flux::merge_sequential_delay_error(sources),
        ("merge_sequential_delay_error", _) => {
            Flux::merge_sequential_delay_error_with(sources, limits().0, limits().1)
        }
        ("merge_comparing", 1) => Flux::merge_comparing(sources),
        ("merge_comparing", _) => Flux::merge_comparing_by(sources, comparator(), prefetch),
        ("merge_comparing_delay_error", 1) => Flux::merge_comparing_delay_error(sources),
        ("merge_comparing_delay_error", _) => {
            Flux::merge_comparing_delay_error_by(sources, comparator(), prefetch)
        }
        ("merge_priority", 1) => Flux::merge_priority(sources),
        ("merge_priority", _) => Flux::merge_priority_by(sources, comparator(), prefetch),
        ("merge_priority_delay_error", 1) => Flux::merge_priority_delay_error(sources),
        ("merge_priority_delay_error", _) => {
            Flux::merge_priority_delay_error_by(sources, comparator(), prefetch)
        }
        _ => return None,
    })
}

type Topic = fn(Flux<Value>, &Call) -> Option<Value>;

pub fn operate(it: Flux<Value>, call: &Call) -> Option<Value> {
    let topics: [Topic; 8] = [elements, flatten, combine, aggregate, batches, pace, share, both::of_flux];
    topics.into_iter().find_map(|topic| topic(it.clone(), call))
}

fn elements(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    let scanner = |function: Value| move |state: &Value, value| function.must2(state.clone(), value);
    Some(match (call.name, call.count()) {
        ("flux", _) => it.done(),
        ("index", 0) => it.index().shown(),
        ("index", _) => it.index_with(move |position, value| a.must2(position.into(), value)).done(),
        ("scan", 1) => it.scan(scanner(a)).done(),
        ("scan", _) => it.scan_from(a, scanner(b)).done(),
        ("scan_with", _) => it.scan_with(a.supplier(), scanner(b)).done(),
        ("pairwise", _) => it.pairwise().shown(),
        ("distinct", 0) => it.distinct().done(),
        ("distinct", _) => it.distinct_by(a.key()).done(),
        ("distinct_until_changed", 0) => it.distinct_until_changed().done(),
        ("distinct_until_changed", _) if !call.has(1, "same") => it.distinct_until_changed_by(a.key()).done(),
        ("distinct_until_changed", _) => it.distinct_until_changed_with(call.key(0), call.same(1)).done(),
        ("take", _) => it.take(a.count()).done(),
        ("take/for", _) => it.take_for(a.time()).done(),
        ("take_while", _) => it.take_while(a.predicate()).done(),
        ("take_until", _) => it.take_until(a.predicate()).done(),
        ("take_last", _) => it.take_last(a.size()).done(),
        ("skip", _) => it.skip(a.count()).done(),
        ("skip/for", _) => it.skip_for(a.time()).done(),
        ("skip_while", _) => it.skip_while(a.predicate()).done(),
        ("skip_until", _) => it.skip_until(a.predicate()).done(),
        ("skip_until_other", _) => it.skip_until_other(a.flux()).done(),
        ("skip_last", _) => it.skip_last(a.size()).done(),
        ("next", _) => it.next().done(),
        ("element_at", 1) => it.element_at(a.count()).done(),
        ("element_at", _) => it.element_at_or(a.count(), b).done(),
        ("last", 0) => it.last().done(),
        ("last", _) => it.last_or(a).done(),
        ("single", 0) => it.single().done(),
        ("single", _) => it.single_or(a).done(),
        ("single_or_empty", _) => it.single_or_empty().done(),
        ("ignore_elements", _) => it.ignore_elements().done(),
        ("do_on_complete", _) => it.do_on_complete(a.action()).done(),
        _ => return None,
    })
}

fn flatten(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b, c] = call.first();
    let limits = || call.limits(256);
    Some(Value::Flux(match (call.name, call.count()) {
        ("flat_map", 1) => it.flat_map(a.inner()),
        ("flat_map", _) => it.flat_map_with(a.inner(), limits().0, limits().1),
        ("flat_map/signals", _) => {
            let (on_error, on_complete) = on_ends(call);
            it.flat_map_signals(a.inner(), on_error, on_complete)
        }
        ("flat_map_delay_error", 1) => it.flat_map_delay_error(a.inner()),
        ("flat_map_delay_error", _) => it.flat_map_delay_error_with(a.inner(), limits().0, limits().1),
        ("flat_map_sequential", 1) => it.flat_map_sequential(a.inner()),
        ("flat_map_sequential", _) => it.flat_map_sequential_with(a.inner(), limits().0, limits().1),
        ("flat_map_sequential_delay_error", 1) => it.flat_map_sequential_delay_error(a.inner()),
        ("flat_map_sequential_delay_error", _) => {
            it.flat_map_sequential_delay_error_with(a.inner(), limits().0, limits().1)
        }
        ("flat_map_by_key", 2) => it.flat_map_by_key(a.key(), b.inner()),
        ("flat_map_by_key", _) => it.flat_map_by_key_with(a.key(), b.inner(), c.size()),
        ("concat_map", 1) => it.concat_map(a.inner()),
        ("concat_map", _) => it.concat_map_with(a.inner(), b.size()),
        ("concat_map_delay_error", 1) => it.concat_map_delay_error(a.inner()),
        ("concat_map_delay_error", _) => it.concat_map_delay_error_with(a.inner(), b.size()),
        ("concat_map_iterable", _) => it.concat_map_iterable(move |value| a.must(value).iterable()),
        ("switch_map", _) => it.switch_map(a.inner()),
        ("exhaust_map", _) => it.exhaust_map(a.inner()),
        _ => return None,
    }))
}

fn combine(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b, c, d] = call.first();
    Some(match (call.name, call.count()) {
        ("concat_with_values", _) => it.concat_with_values(call.positional.clone()).done(),
        ("start_with", _) => it.start_with(call.positional.clone()).done(),
        ("start_with/other", _) => it.start_with_other(a.flux()).done(),
        ("merge_comparing_with", 1) => it.merge_comparing_with(a.flux()).done(),
        ("merge_comparing_with", _) => it.merge_comparing_with_by(a.flux(), b.comparator()).done(),
        ("zip_with", _) if call.has(2, "prefetch") => {
            let combinator = call.optional(1, "combinator");
            let combine = move |first, second| match &combinator {
                Some(combinator) => combinator.must2(first, second),
                None => List(vec![first, second]),
            };
            it.zip_map_with(a.flux(), combine, call.size_or(2, "prefetch", 32)).done()
        }
        ("zip_with_iterable", 1) => it.zip_with_iterable(a.iterable()).shown(),
        ("zip_with_iterable", _) => it.zip_map_iterable(a.iterable(), b.combinator()).done(),
        ("with_latest_from", 1) => it.with_latest_from(a.flux()).shown(),
        ("with_latest_from", _) => it.with_latest_from_map(a.flux(), b.combinator()).done(),
        ("join", _) => it
            .join(a.flux(), b.follower(), c.follower(), move |left, right| {
                d.must2(left.clone(), right.clone())
            })
            .done(),
        ("group_join", _) => it
            .group_join(a.flux(), b.follower(), c.follower(), move |left, group| d.must2(left, group.into()))
            .done(),
        _ => return None,
    })
}

fn aggregate(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    Some(match (call.name, call.count()) {
        ("reduce", 1) => it.reduce(a.combinator()).done(),
        ("reduce", _) => it.reduce_from(a, b.combinator()).done(),
        ("reduce_with", _) => it.reduce_with(a.supplier(), b.combinator()).done(),
        ("count", _) => it.count().shown(),
        ("all", _) => it.all(a.predicate()).shown(),
        ("any", _) => it.any(a.predicate()).shown(),
        ("has_elements", _) => it.has_elements().shown(),
        ("has_element", _) => it.has_element(a).shown(),
        ("collect", _) => it.collect(a.supplier(), b.adder()).done(),
        ("collect_list", _) => it.collect_list().shown(),
        ("collect_map", 1) => it.collect_map(Dated::key(a)).shown(),
        ("collect_map", _) => it.collect_map_with(Dated::key(a), b.mapper()).shown(),
        ("collect_multimap", 1) => it.collect_multimap(Dated::key(a)).shown(),
        ("collect_multimap", _) => it.collect_multimap_with(Dated::key(a), b.mapper()).shown(),
        ("collect_sorted_list", 0) => it.collect_sorted_list().shown(),
        ("collect_sorted_list", 1) if call.has(1, "key") => it.collect_sorted_list_by_key(a.key()).shown(),
        ("collect_sorted_list", 1) => it.collect_sorted_list_by(a.comparator()).shown(),
        ("sort", 0) => it.sort().done(),
        ("sort", 1) if call.has(1, "key") => it.sort_by_key(a.key()).done(),
        ("sort", 1) => it.sort_by(a.comparator()).done(),
        _ => return None,
    })
}

fn batches(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b, c] = call.first();
    Some(match (call.name, call.count()) {
        ("buffer", 0) => it.buffer_all().shown(),
        ("buffer", 1) => it.buffer(a.size()).shown(),
        ("buffer", _) => it.buffer_with(a.size(), b.size()).shown(),
        ("buffer/for", 1) => it.buffer_for(a.time()).shown(),
        ("buffer/for", _) => it.buffer_for_with(a.time(), b.time()).shown(),
        ("buffer/by", _) => it.buffer_by(a.flux()).shown(),
        ("buffer_timeout", _) => it.buffer_timeout(a.size(), b.time()).shown(),
        ("buffer_until", _) if call.flag(1, "cut_before") => it.buffer_until_before(a.predicate()).shown(),
        ("buffer_until", _) => it.buffer_until(a.predicate()).shown(),
        ("buffer_while", _) => it.buffer_while(a.predicate()).shown(),
        ("buffer_until_changed", 0) => it.buffer_until_changed().shown(),
        ("buffer_until_changed", _) if !call.has(1, "same") => it.buffer_until_changed_by(a.key()).shown(),
        ("buffer_until_changed", _) => it.buffer_until_changed_with(call.key(0), call.same(1)).shown(),
        ("buffer_when", _) => it.buffer_when(a.flux(), b.inner()).shown(),
        ("window", 1) => it.window(a.size()).shown(),
        ("window", _) => it.window_with(a.size(), b.size()).shown(),
        ("window/for", 1) => it.window_for(a.time()).shown(),
        ("window/for", _) => it.window_for_with(a.time(), b.time()).shown(),
        ("window/by", _) => it.window_by(a.flux()).shown(),
        ("window_timeout", _) => it.window_timeout(a.size(), b.time()).shown(),
        ("window_until", _) if call.flag(1, "cut_before") => it.window_until_before(a.predicate()).shown(),
        ("window_until", _) => it.window_until(a.predicate()).shown(),
        ("window_while", _) => it.window_while(a.predicate()).shown(),
        ("window_until_changed", 0) => it.window_until_changed().shown(),
        ("window_until_changed", _) if !call.has(1, "same") => it.window_until_changed_by(a.key()).shown(),
        ("window_until_changed", _) => it.window_until_changed_with(call.key(0), call.same(1)).shown(),
        ("window_when", _) => it.window_when(a.flux(), b.inner()).shown(),
        ("group_by", 1) => it.group_by(a.key()).shown(),
        ("group_by", 2) if call.has(1, "value") => it.group_by_map(a.key(), b.mapper()).shown(),
        ("group_by", 2) => it.group_by_with(a.key(), b.size()).shown(),
        ("group_by", _) => it.group_by_map_with(a.key(), b.mapper(), c.size()).shown(),
        _ => return None,
    })
}

/// Time, threads and demand.
fn pace(it: Flux<Value>, call: &Call) -> Option<Value> {
    use BufferOverflowStrategy::{DropLatest, DropOldest, Error};
    let [a, b, c] = call.first();
    Some(match (call.name, call.count()) {
        ("delay_elements", _) => it.delay_elements(a.time()).done(),
        ("delay_sequence", _) => it.delay_sequence(a.time()).done(),
        ("timeout/by", 2) if call.has(1, "next") => it.timeout_by_each(a.flux(), b.follower()).done(),
        ("timeout/by", 3) => it.timeout_by_each_with(a.flux(), b.follower(), c.flux()).done(),
        ("debounce", _) => it.debounce(a.time()).done(),
        ("sample_timeout", _) => it.sample_timeout(a.follower()).done(),
        ("sample", _) => it.sample(a.time()).done(),
        ("sample/by", _) => it.sample_by(a.flux()).done(),
        ("sample_first", _) => it.sample_first(a.time()).done(),
        ("sample_first/until", _) => it.sample_first_until(a.follower()).done(),
        ("throttle", _) => it.throttle(a.size(), b.time()).done(),
        ("publish_on", 2) => it.publish_on_with(a.get(), b.size()).done(),
        ("parallel", 0) => other(it.parallel()),
        ("parallel", 1) => other(it.parallel_with(a.size())),
        ("parallel", _) => other(it.parallel_limited(a.size(), b.size())),
        ("limit_rate", 1) => it.limit_rate(a.size()).done(),
        ("limit_rate", _) => it.limit_rate_with(a.size(), b.size()).done(),
        ("on_backpressure_buffer", 0) => it.on_backpressure_buffer().done(),
        ("on_backpressure_buffer", _) => {
            let strategy = call.choice(2, "strategy", &[Error, DropLatest, DropOldest]);
            it.on_backpressure_buffer_with(
                call.size_or(0, "max_size", BUFFER_LIMIT),
                on_overflow(call, 1),
                strategy,
            )
            .done()
        }
        ("on_backpressure_buffer/for", 1) => it.on_backpressure_buffer_for(a.time()).done(),
        ("on_backpressure_buffer/for", _) => {
            let max_size = call.size_or(1, "max_size", BUFFER_LIMIT);
            it.on_backpressure_buffer_for_with(a.time(), max_size, on_overflow(call, 2)).done()
        }
        ("on_backpressure_drop", 0) => it.on_backpressure_drop().done(),
        ("on_backpressure_drop", _) => it.on_backpressure_drop_with(a.consumer()).done(),
        ("on_backpressure_latest", _) => it.on_backpressure_latest().done(),
        ("on_backpressure_error", _) => it.on_backpressure_error().done(),
        _ => return None,
    })
}

fn share(it: Flux<Value>, call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    let history = || call.optional(0, "history").map(|history| history.size());
    let ttl = || call.optional(1, "ttl").map(|ttl| ttl.time());
    let transformer = |function: Value| move |shared| function.must(Value::Flux(shared)).flux();
    Some(match (call.name, call.count()) {
        ("feed", _) => it.subscribe_with(a.get::<Processor<Value>>().clone()).into(),
        ("publish", 0) => other(it.publish()),
        ("publish", _) => other(it.publish_with(a.size())),
        ("publish/within", 1) => it.publish_within(transformer(a)).done(),
        ("publish/within", _) => it.publish_within_with(transformer(a), b.size()).done(),
        ("replay", 0) => other(it.replay()),
        ("replay", _) => other(it.replay_with(history(), ttl())),
        ("cache", 1..) => it.cache_with(history(), ttl()).done(),
        ("share_next", _) => it.share_next().done(),
        ("switch_on_first", _) => {
            it.switch_on_first(move |signal, whole| a.must2(signal.into(), whole.into()).flux()).done()
        }
        _ => return None,
    })
}
