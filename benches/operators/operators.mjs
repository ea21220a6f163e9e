// Times each operator: node operators.mjs SIDE SIZE MILLISECONDS [NAME], where the side is `ours` or `peer`.
// Prints `operator ns-per-element elements-emitted` lines.
import { Flux, Mono } from "crossflux";
import * as rx from "rxjs";

const [side, sizeText, budget, only = ".*"] = process.argv.slice(2);
const [size, LONG] = [Number(sizeText), 60_000];
const data = Array.from({ length: size }, (_, index) => index);
const add = (x, y) => x + y;
const nothing = () => {};

const ALL = {
  map: [(s) => s.map((x) => x + 1), rx.map((x) => x + 1)],
  filter: [(s) => s.filter((x) => x % 2), rx.filter((x) => x % 2)],
  index: [(s) => s.index(), rx.map((x, at) => [at, x])],
  scan: [(s) => s.scan((x, y) => x ^ y), rx.scan((x, y) => x ^ y)],
  pairwise: [(s) => s.pairwise(), rx.pairwise()],
  distinct: [(s) => s.distinct((x) => x % 100), rx.distinct((x) => x % 100)],
  distinct_until_changed: [(s) => s.distinctUntilChanged((x) => x >> 2), rx.distinctUntilChanged(undefined, (x) => x >> 2)],
  take: [(s) => s.take(size - 1), rx.take(size - 1)],
  take_while: [(s) => s.takeWhile((x) => x < size - 1), rx.takeWhile((x) => x < size - 1)],
  take_until_other: [(s) => s.takeUntilOther(Mono.never()), rx.takeUntil(rx.NEVER)],
  take_last: [(s) => s.takeLast(100), rx.takeLast(100)],
  skip: [(s) => s.skip(size >> 1), rx.skip(size >> 1)],
  skip_while: [(s) => s.skipWhile((x) => x < size / 2), rx.skipWhile((x) => x < size / 2)],
  skip_until_other: [(s) => s.skipUntilOther(Mono.just(0)), rx.skipUntil(rx.of(0))],
  skip_last: [(s) => s.skipLast(100), rx.skipLast(100)],
  element_at: [(s) => s.elementAt(size - 1), rx.elementAt(size - 1)],
  last: [(s) => s.last(), rx.last()],
  ignore_elements: [(s) => s.ignoreElements(), rx.ignoreElements()],
  flat_map: [(s) => s.flatMap((x) => Flux.just(x, x)), rx.mergeMap((x) => rx.of(x, x))],
  flat_map_iterable: [(s) => s.flatMapIterable((x) => [x, x]), rx.mergeMap((x) => [x, x])],
  concat_map: [(s) => s.concatMap((x) => Flux.just(x, x)), rx.concatMap((x) => rx.of(x, x))],
  switch_map: [(s) => s.switchMap((x) => Flux.just(x, x)), rx.switchMap((x) => rx.of(x, x))],
  exhaust_map: [(s) => s.exhaustMap((x) => Flux.just(x, x)), rx.exhaustMap((x) => rx.of(x, x))],
  flat_map_by_key: [
    (s) => s.flatMapByKey((x) => x % 10, (x) => Mono.just(x)),
    rx.pipe(rx.groupBy((x) => x % 10), rx.mergeMap(rx.concatMap((x) => rx.of(x)))),
  ],
  expand: [(s) => s.expand(() => Mono.empty()), rx.expand(() => rx.EMPTY)],
  concat_with: [(s) => s.concatWith(s), (s) => rx.concat(s, s)],
  start_with: [(s) => s.startWith(0), rx.startWith(0)],
  switch_if_empty: [(s) => s.defaultIfEmpty(0), rx.defaultIfEmpty(0)],
  merge: [(s) => Flux.merge(s, s), (s) => rx.merge(s, s)],
  first_with_signal: [(s) => Flux.firstWithSignal(Flux.never(), s), (s) => rx.race(rx.NEVER, s)],
  zip_with: [(s) => s.zipWith(s), (s) => rx.zip(s, s)],
  zip: [(s) => Flux.zip(s, s, s), (s) => rx.zip(s, s, s)],
  combine_latest: [(s) => Flux.combineLatest(Mono.just(0), s, add), (s) => rx.combineLatest([rx.of(0), s], add)],
  with_latest_from: [(s) => s.withLatestFrom(Mono.just(0), add), rx.withLatestFrom(rx.of(0), add)],
  sequence_equal: [(s) => Mono.sequenceEqual(s, s), (s) => s.pipe(rx.sequenceEqual(s))],
  reduce: [(s) => s.reduce((x, y) => x ^ y), rx.reduce((x, y) => x ^ y)],
  count: [(s) => s.count(), rx.count()],
  all: [(s) => s.all((x) => x >= 0), rx.every((x) => x >= 0)],
  collect_list: [(s) => s.collectList(), rx.toArray()],
  buffer: [(s) => s.buffer(100), rx.bufferCount(100)],
  buffer_overlapping: [(s) => s.buffer(4, 1), rx.bufferCount(4, 1)],
  buffer_timeout: [(s) => s.bufferTimeout(100, LONG), rx.pipe(rx.bufferTime(LONG, null, 100), rx.filter((list) => list.length))],
  buffer_when: [(s) => s.bufferWhen(Flux.just(0).concatWith(Mono.never()), () => Mono.never()), rx.bufferToggle(rx.of(0), () => rx.NEVER)],
  window: [(s) => s.window(100).flatMap((window) => window), rx.pipe(rx.windowCount(100), rx.mergeAll())],
  window_timeout: [(s) => s.windowTimeout(100, LONG).flatMap((window) => window), rx.pipe(rx.windowTime(LONG, null, 100), rx.mergeAll())],
  group_by: [(s) => s.groupBy((x) => x % 10).flatMap((group) => group), rx.pipe(rx.groupBy((x) => x % 10), rx.mergeAll())],
  delay_until: [(s) => s.delayUntil(() => Mono.just(0)), rx.delayWhen(() => rx.of(0))],
  timeout: [(s) => s.timeout(LONG), rx.timeout(LONG)],
  debounce: [(s) => s.debounce(LONG), rx.debounceTime(LONG)],
  sample: [(s) => s.sample(LONG), rx.pipe(rx.sampleTime(LONG), rx.endWith(0))],
  sample_first: [(s) => s.sampleFirst(LONG), rx.throttleTime(LONG)],
  sample_timeout: [(s) => s.sampleTimeout(() => Mono.never()), rx.debounce(() => rx.NEVER)],
  timestamp: [(s) => s.timestamp(), rx.timestamp()],
  on_error_resume: [(s) => s.onErrorResume(() => s), rx.catchError(() => rx.EMPTY)],
  retry: [(s) => s.retry(1), rx.retry(1)],
  repeat: [() => Mono.just(0).repeat(size - 1), () => rx.of(0).pipe(rx.subscribeOn(rx.queueScheduler), rx.repeat(size), rx.subscribeOn(rx.queueScheduler))],
  do_on_next: [(s) => s.doOnNext(nothing), rx.tap(nothing)],
  materialize: [(s) => s.materialize().dematerialize(), rx.pipe(rx.materialize(), rx.dematerialize())],
  generate: [() => Flux.generate((sink) => sink.next(0)).take(size), () => rx.generate(0, (x) => x < size, (x) => x + 1)],
  create: [
    () => Flux.create((sink) => sink.complete(data.forEach((x) => sink.next(x)))),
    () => new rx.Observable((sink) => sink.complete(data.forEach((x) => sink.next(x)))),
  ],
  share: [(s) => s.share(), rx.share()],
  cache: [(s) => s.cache(), rx.shareReplay()],
};

let emitted = 0;
function time([ours, peer], milliseconds) {
  const start = performance.now();
  let runs = 0;
  do {
    emitted = 0;
    (side === "ours" ? ours(Flux.fromIterable(data)) : peer(rx.from(data))).subscribe(() => void emitted++);
    runs++;
  } while (performance.now() - start < milliseconds);
  return ((performance.now() - start) * 1e6) / runs / size;
}

// The first round makes it a busy process.
for (const pair of Object.values(ALL)) time(pair, budget / 8);
for (const [name, pair] of Object.entries(ALL).filter(([name]) => new RegExp(`^(${only})$`).test(name))) {
  console.log(name, Math.min(...[0, 1, 2, 3].map(() => time(pair, budget / 4))), emitted);
}
