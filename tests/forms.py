"""The parts of random pipelines. Each is a stream of small numbers, or turns one into another.

In a form, N is a small number, P a positive one, K a label, S a scheduler, T a time and @ another pipeline. A ~ turns
each element back into a number. After || comes what stands in Project Reactor for an operator that it lacks.
"""

import re


def forms(text):
    text = text.replace("~", ".map(lambda z: digest(z))").replace("LISTS", ".flat_map(lambda x: x.collect_list())")
    return re.sub(r"\n +", " ", re.sub(r"\bλ", "lambda ", text).strip()).splitlines()


def as_mono(text):
    return [f".next(){form}.flux()" for form in forms(text)]


SOURCES = forms("""
Flux.range(N, N)
Flux.range(0, 40)
Flux.just(N, N, N)
Flux.from_iterable([N, N])
Mono.just(N).flux()
Mono.just_or_empty(N).flux()
Mono.delay(T).flux()
Flux.empty()
Flux.defer(λ: last(record('made', K), @))
Flux.defer_contextual(λx: @.start_with(lookup(x, 'k')))
Flux.generate(λ: 0, λx, y: last(y.next(x) if x < N else y.complete(), x + 1))
Flux.using(λ: record('open', K), λx: @, λx: x)
Flux.concat([@, Flux.just(N)])
Flux.from_(Mono.from_runnable(λ: record('ran', K)))
""")

# Reactor defines the whole trace of these, with the order of callbacks.
DIRECT = forms("""
.map(λx: (record('map', K, x) * 3 + 1) % 10)
.map_not_null(λx: x if x % 3 else null())
.filter(λx: record('filter', K, x) % 2)
.do_on_next(λx: record('saw', K, x))
.do_first(λ: record('first', K))
.do_on_subscribe(λx: 0).do_on_request(λx: 0).do_on_cancel(λ: 0).do_after_terminate(λ: 0).do_on_each(λx: 0)
.do_on_complete(λ: 0).do_on_terminate(λ: 0).do_on_discard(kind('text'), λx: 0).name('n').checkpoint('c').hide()
.name('m').metrics() || .hide()
.handle(λx: [x % 3, x, x == 5])
~.cast(kind('number')).of_type(kind('number'))
.index()~
.scan(λx, y: (x + y) % 10)
.distinct(λx: digest(x) % 4)
.distinct_until_changed(λx: x < 2)
.take(P)
.take_while(λx: x < 7)
.take_until(λx: x == N)
.skip(N)
.skip_while(λx: x < N)
.skip_until(λx: x == N)
.default_if_empty(N)
.switch_if_empty(@)
.concat_with(@)
.concat_with_values(N, N)
.start_with(N, N)
.count().flux()
.reduce(λx, y: (x + y) % 10).flux()
.reduce_with(λ: N, λx, y: (x + y) % 10).flux()
.collect(λ: 3, λx, y: record('add', K, y)).flux()
.collect_list().map(λx: last(record('list', K, x), 1)).flux()
.transform(λx: x.skip(1))
.transform_deferred(λx: x.skip(1))
.transform_deferred_contextual(λx, y: x.skip(lookup(y, 'k')))
.as_(λx: x.take(9))
.context_write(context('k', N))
.context_write(λx: put(x, 'k', lookup(x, 'k') + 1))
.next().flux()
.all(λx: x < 7).flux()~
.any(λx: x == N).flux()~
.has_elements().flux()~
.last(N).flux()
.repeat(1)
""")

# So it does of these, which fail or deal with failures.
FAILING = forms("""
.map(λx: throw('map') if x == N else x)
.concat_with(Flux.error(error('source')))
.concat_with(Flux.error(λ: error('made')))
.on_error_return(N)
.on_error_resume(λx: @)
.on_error_complete()
.on_error_map(λx: error('mapped')).on_error_stop()
.do_on_error(λx: record('failed', K, x))
.timeout(seconds(9000))
.do_finally(λx: record('finally', K, x))
.retry(1)
.last().flux()
.single(N).flux()
.single_or_empty().flux()
""")

# The elements of these do not depend on time or on demand.
QUEUEING = forms("""
.concat_map(λx: @)
.concat_map(λx: @, P)
.concat_map_delay_error(λx: @)
.flat_map(λx: @, 1, P)
.flat_map(λx: @, P, P).reduce(0, λx, y: (x + y) % 10).flux()
.flat_map_delay_error(λx: @, P, P).sort(λx, y: x - y)
.flat_map(λx: Mono.just(x), λx: Flux.empty(), λ: @).count().flux()
.flat_map_sequential(λx: @, P, P)
.flat_map_sequential_delay_error(λx: @, P, P)
.flat_map_iterable(λx: [x, N])
.concat_map_iterable(λx: [N, x])
.flat_map_by_key(λx: x % 3, λx: @, P).count().flux() || .flat_map(λx: @).count().flux()
.filter_when(λx: Mono.delay(T).map(λy: truth(x % 2)))
.take(3).expand(λx: Flux.just(x + 4, x + 5) if x < 5 else Flux.empty())
.take(3).expand_deep(λx: Flux.just(x + 4, x + 5) if x < 5 else Flux.empty())
.zip_with(@, λx, y: (x + y) % 10)
.zip_with_iterable([N, N, N])~
.transform(λx: Flux.zip([x, @, Flux.range(0, 9)]))~
.transform(λx: Flux.merge([x, @])).count().flux()
.transform(λx: Flux.merge_delay_error([x, @], prefetch=P)).count().flux()
.transform(λx: Flux.merge_priority([x, @], comparator=λy, z: y - z)).count().flux()
.transform(λx: Flux.merge_priority_delay_error([x, @], comparator=λy, z: y - z, prefetch=P)).count().flux()
.transform(λx: Flux.merge_sequential([x, @]))
.transform(λx: Flux.merge_sequential_delay_error([x, @], prefetch=P))
.transform(λx: Flux.concat_delay_error([x, @]))
.transform(λx: Flux.merge_comparing([x, @], comparator=λy, z: y - z))
.transform(λx: Flux.merge_comparing_delay_error([x, @], comparator=λy, z: y - z, prefetch=P))
.merge_comparing_with(@, λx, y: x - y)
.transform(λx: Mono.sequence_equal(x~, @~))~.on_backpressure_buffer()
.transform(λx: Mono.when([x, @]).then_return(N))
.transform(λx: Mono.when_delay_error([x, @]).and_(Mono.just(1)).then_return(N))
.transform(λx: Mono.zip_delay_error([x.next(), Mono.from_(@)]))~
.transform(λx: Flux.using_when(Mono.just(1), λy: x, λy: Mono.delay(T)))
.scan(N, λx, y: (x + y) % 10)
.scan_with(λ: N, λx, y: (x + y) % 10)
.pairwise()~ || .publish(λx: x.zip_with(x.skip(1)))~
.take_last(N)
.skip_last(N)
.element_at(N, N).flux()
~.has_element(N).flux()~
.ignore_elements().flux()
.then(Mono.just(N)).flux()
.then_many(@)
.then_empty(Mono.delay(T).then()).then_return(N).flux()
.collect_sorted_list(λx, y: x - y).flux()~
.collect_map(λx: x % 3).flux()~
.collect_multimap(λx: x % 3).flux()~
.buffer(P)~
.buffer(P, P)~
.buffer_until(λx: x % 2, truth(N))~
.buffer_while(λx: x % 3)~
.buffer_until_changed(λx: x < 2)~
.buffer_timeout(P, T).flat_map_iterable(λx: x) || .hide()
.window(P).concat_map(λx: x.collect_list())~
.window(P, P).flat_map_sequential(λx: x.collect_list())~
.window(P).flat_map_sequential(λx: x.take(2))
.window_until(λx: x % 2, truth(N)).concat_map(λx: x.collect_list())~
.window_while(λx: x % 3).concat_map(λx: x.collect_list())~
.window_until_changed(λx: x < 2).concat_map(λx: x.collect_list())~
.window_timeout(P, seconds(P)).concat_map(λx: x) || .hide()
.group_by(λx: x % 3).flat_map(λx: x.collect_list())~.sort(λx, y: x - y)
.take(99).group_by(λx: x % 3, λx: x + 1).flat_map_sequential(λx: x.take(99))
.materialize().dematerialize()
.materialize()~
.limit_rate(P, N)
.throttle(P, T) || .hide()
.circuit_breaker(breaker(1, T)) || .hide()
.switch_on_first(λx, y: y.on_backpressure_buffer().start_with(digest(x)))
.repeat_when(λx: x.take(2).concat_with(Flux.never())).take(5).timeout(seconds(3000), Flux.empty()).count().flux()
.delay_elements(T)
.delay_sequence(T)
.delay_until(λx: Mono.delay(T))
.delay_subscription(T)
.publish_on(S, P)
.subscribe_on(S)
.cancel_on(S)
.on_backpressure_buffer()
.share()
.share_next().flux()
.cache()
.context_write(context('k', 1)).publish(P).ref_count()
.publish(λx: x.zip_with(x.skip(1)))~
.context_write(context('k', 1)).replay().auto_connect()
.parallel(P).run_on(S).sequential().count().flux()
.parallel(P).map(λx: x + 1).filter(λx: x % 2).reduce(λx, y: (x + y) % 10).flux()
.parallel(P).transform_groups(λx: x.map(λy: y + 1)).sorted(λx, y: x - y)
.parallel(2).groups().flat_map(λx: x).count().flux()
.sort(λx, y: x - y).parallel(P).ordered(λx, y: x - y)
.count().flat_map_many(λx: @)
.concat_map(λx: Mono.create(λy: y.success(x)))
.concat_map(λx: Flux.create(λy: last(y.next(x), y.next(N), y.complete())))
.concat_map(λx: Flux.push(λy: last(y.next(x), y.complete())))
.concat_map(λx: Mono.from_callable(λ: x).delay_element(T))
.concat_map(λx: Mono.from_direct(Mono.from_supplier(λ: x).flux()))
""") + as_mono("""
.flat_map(λx: Mono.from_(@))
.zip_when(λx: Mono.just(N))~
.zip_with(Mono.from_(@))~
.do_on_success(λx: 0).ignore_element()
.repeat_when_empty(λx: x.take(2))
.cache_invalidate_if(λx: 1).on_error_complete()
.cache_invalidate_when(λx: Mono.never()).on_error_complete()
""")

# With all demand at once, and times that never coincide, Reactor defines when each element of these comes.
TIMED = forms("""
.on_backpressure_buffer().delay_elements(T)
.delay_sequence(T)
.delay_subscription(@)
.merge_with(@)
.merge_with(Flux.interval(T).take(3))
.flat_map(λx: @)
.switch_map(λx: @)
.transform(λx: Flux.switch_on_next(x.map(λy: @)))
.exhaust_map(λx: @) || .on_backpressure_drop().flat_map(λx: @, 1)
.or_(@)
.transform(λx: Flux.first_with_signal([x, @]))
.transform(λx: Flux.first_with_value([x, @])).on_error_complete()
.transform(λx: Flux.combine_latest([x, @], combinator=λy: digest(y)))
.with_latest_from(@, λx, y: (x + y) % 10)
.take(5).join(@.take(5), λx: Mono.delay(T), λx: Mono.delay(T), λx, y: x + y)
.take(5).group_join(@.take(5), λx: Mono.delay(T), λx: Mono.delay(T), λx, y: y.count())
    .flat_map_sequential(λx: x)
.take(duration=T)
.skip(duration=T)
.take_until_other(@.on_backpressure_buffer())
.skip_until_other(@.on_backpressure_buffer())
.timeout(T, @)
.timeout(Mono.delay(T), λx: Mono.delay(T), @)
.debounce(T) || .sample_timeout(λx: Mono.delay(T))
.sample_timeout(λx: Mono.delay(T))
.sample(T)
.sample(@)
.sample_first(T)
.buffer(duration=T)~
.buffer(@)~
.buffer_timeout(P, T).on_backpressure_buffer()~
.buffer_when(@, λx: Mono.delay(T))~
.window(duration=T)LISTS~
.window(@)LISTS~
.window_when(@, λx: Mono.delay(T))LISTS~
.window_timeout(P, T)LISTS~
.elapsed()~
.timestamp()~
.timed()~
.on_backpressure_latest().on_backpressure_error()
.concat_with(Flux.error(error('again'))).retry_when(backoff(1, T)).on_error_complete()
""")
