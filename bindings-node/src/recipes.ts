// Generated from the tables in codegen/ by `make generate`. Do not edit.

/** The plans of the operators that are made of several steps. */

import * as codes from "./codes.js";
import * as host from "./host.js";
import { Flux, GroupedFlux, Mono, ParallelFlux } from "./operators.js";
import { ABSENT, type Loose, Plan } from "./plan.js";

export function all(source: Plan, predicate: Loose): Plan {
  return verdict(
    new Plan(
      codes.steps.filter,
      source,
      -1,
      -1,
      (element: Loose) => !predicate(element),
      ABSENT,
      ABSENT
    ),
    false
  );
}

export function any(source: Plan, predicate: Loose): Plan {
  return verdict(new Plan(codes.steps.filter, source, -1, -1, predicate, ABSENT, ABSENT), true);
}

export function autoConnect(source: Plan, subscribers: number): Plan {
  if (subscribers === 0) {
    host.launch(new Plan(codes.steps.connect, null, -1, -1, source.x, ABSENT, ABSENT));
  }
  return new Plan(codes.steps.reader, null, subscribers, -1, source.x, ABSENT, ABSENT);
}

export function backoff(
  attempt: number,
  least: number,
  most: number,
  multiplier: number,
  jitter: number
): number {
  const longest: number = Math.min(most, 1000000000000000000);
  const middle: number = Math.min(host.scale(least, multiplier, attempt), longest);
  const spread: number = host.scale(middle, jitter, 1);
  return host.randomBetween(
    Math.min(Math.max(least, (middle - spread)), middle),
    Math.min(longest, (middle + spread))
  );
}

export function bufferFor(source: Plan, duration: number, every: number): Plan {
  if (!(every >= 0) || (every === duration)) {
    return new Plan(
      codes.steps.bufferBy,
      source,
      -1,
      -1,
      new Plan(codes.steps.interval, null, -1, duration, ABSENT, ABSENT, ABSENT),
      ABSENT,
      ABSENT
    );
  } else {
    return bufferWhen(
      source,
      new Plan(codes.steps.interval, null, 0, every, ABSENT, ABSENT, ABSENT),
      () => new Flux(new Plan(codes.steps.delay, null, duration, -1, ABSENT, ABSENT, ABSENT))
    );
  }
}

export function bufferSized(source: Plan, maxSize: number, skip: number): Plan {
  if (!(maxSize >= 0)) {
    return new Plan(codes.steps.buffer, source, Infinity, -1, ABSENT, ABSENT, ABSENT);
  }
  if (!(skip >= 0) || (skip === maxSize)) {
    return new Plan(codes.steps.buffer, source, maxSize, -1, ABSENT, ABSENT, ABSENT);
  }
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let recent: Loose = [];
      let gap: number = 0;
      const full: Plan = new Plan(
        codes.steps.handle,
        source,
        -1,
        -1,
        (element: Loose, sink: Loose) => {
          if (gap > 0) {
            gap = (gap - 1);
          } else {
            recent.push(element);
            if (recent.length === maxSize) {
              sink.next(recent);
              recent = recent.slice(Math.min(skip, maxSize));
              gap = (skip - maxSize);
            }
          }
        },
        ABSENT,
        ABSENT
      );
      const rest: Plan = new Plan(
        codes.steps.defer,
        null,
        -1,
        -1,
        () => new Flux(new Plan(
          codes.steps.map,
          new Plan(
            codes.steps.filter,
            new Plan(codes.steps.range, null, 0, recent.length, ABSENT, ABSENT, ABSENT),
            -1,
            -1,
            (start: Loose) => ((start % skip) === 0),
            ABSENT,
            ABSENT
          ),
          -1,
          -1,
          (offset: Loose) => recent.slice(offset),
          ABSENT,
          ABSENT
        )),
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(codes.steps.concatWith, null, 1, -1, full, rest, ABSENT));
    },
    ABSENT,
    ABSENT
  );
}

export function bufferUntil(source: Plan, predicate: Loose, cutBefore: boolean): Plan {
  return cutLists(source, predicate, (cutBefore ? codes.Cut.Before : codes.Cut.After));
}

export function bufferUntilChanged(source: Plan, key: Loose, same: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(cutLists(source, changes(key, same, false, true), codes.Cut.Before)),
    ABSENT,
    ABSENT
  );
}

export function bufferWhen(source: Plan, openings: Plan, closing: Loose): Plan {
  return new Plan(
    codes.steps.flatMap,
    toggled(source, openings, closing, false),
    256,
    1,
    (window: Loose) => new Flux(new Plan(
      codes.steps.collectList,
      onErrorComplete(host.asPlan(window), ABSENT),
      -1,
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    )),
    ABSENT,
    ABSENT
  );
}

export function bufferWhile(source: Plan, predicate: Loose): Plan {
  return cutLists(source, (element: Loose) => !predicate(element), codes.Cut.Instead);
}

export function cache(source: Plan, history: number, ttl: number): Plan {
  return startedByFirst(source, codes.HubKind.Replay, history, history, ttl, -1);
}

export function cacheByOutcome(
  source: Plan,
  valueTtl: Loose,
  errorTtl: Loose,
  emptyTtl: Loose
): Plan {
  const current: Loose = [ABSENT];
  const fetch: Loose = () => {
    const expiry: Loose = [Infinity];
    const outcome: Plan = new Plan(
      codes.steps.concatEach,
      materializeOutcome(source),
      0,
      -1,
      (signal: Loose) => new Flux(new Plan(
        codes.steps.atTime,
        null,
        -1,
        -1,
        (now: Loose) => {
          const life: number = (signal.isOnNext() ? host.nanoseconds(valueTtl(signal.value)) : (signal.isOnError() ? (errorTtl !== ABSENT ? host.nanoseconds(errorTtl(signal.throwable)) : 0) : (emptyTtl !== ABSENT ? host.nanoseconds(emptyTtl()) : 0)));
          expiry[0] = (now + Math.min(life, (Infinity - now)));
          return new Flux(new Plan(codes.steps.value, null, -1, -1, signal, ABSENT, ABSENT));
        },
        ABSENT,
        ABSENT
      )),
      ABSENT,
      ABSENT
    );
    const failing: Plan = new Plan(
      codes.steps.doOnError,
      outcome,
      -1,
      -1,
      () => {
        expiry[0] = 0;
      },
      ABSENT,
      ABSENT
    );
    return [new Flux(dematerialize(startedByFirst(failing, codes.HubKind.Value, -1, 1, -1, -1))), expiry];
  };
  return new Plan(
    codes.steps.atTime,
    null,
    -1,
    -1,
    (moment: Loose) => {
      const entry: Loose = current[0];
      if (!(entry !== ABSENT) || (entry[1][0] <= moment)) {
        current[0] = fetch();
      }
      return current[0][0];
    },
    ABSENT,
    ABSENT
  );
}

export function cacheInvalidateIf(source: Plan, isStale: Loose): Plan {
  const current: Loose = [ABSENT];
  const fetch: Loose = () => {
    const known: Loose = [ABSENT];
    return [new Flux(shareValue(
      new Plan(
        codes.steps.doOnNext,
        required(source),
        -1,
        -1,
        (fresh: Loose) => {
          known[0] = fresh;
        },
        ABSENT,
        ABSENT
      )
    )), known];
  };
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const entry: Loose = current[0];
      if (!(entry !== ABSENT) || ((entry[1][0] !== ABSENT) && isStale(entry[1][0]))) {
        current[0] = fetch();
      }
      return current[0][0];
    },
    ABSENT,
    ABSENT
  );
}

export function cacheInvalidateWhen(source: Plan, trigger: Loose, onInvalidate: Loose): Plan {
  const entries: Plan = new Plan(
    codes.steps.map,
    required(source),
    -1,
    -1,
    (fresh: Loose) => {
      const stale: Loose = [Boolean(false)];
      const ending: Plan = onErrorComplete(
        new Plan(
          codes.steps.ignoreElements,
          host.asPlan(trigger(fresh)),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        ABSENT
      );
      host.launch(
        new Plan(
          codes.steps.doOnComplete,
          ending,
          -1,
          -1,
          () => {
            stale[0] = Boolean(true);
            if (onInvalidate !== ABSENT) {
              onInvalidate(fresh);
            }
          },
          ABSENT,
          ABSENT
        )
      );
      return [fresh, stale];
    },
    ABSENT,
    ABSENT
  );
  return new Plan(
    codes.steps.map,
    cacheInvalidateIf(entries, (entry: Loose) => entry[1][0]),
    -1,
    -1,
    (kept: Loose) => kept[0],
    ABSENT,
    ABSENT
  );
}

export function cast(source: Plan, kind: Loose): Plan {
  return new Plan(
    codes.steps.map,
    source,
    -1,
    -1,
    (element: Loose) => host.castTo(element, kind),
    ABSENT,
    ABSENT
  );
}

export function changes(key: Loose, same: Loose, first: boolean, slides: boolean): Loose {
  let latest: Loose = ABSENT;
  return (element: Loose) => {
    const current: Loose = (key !== ABSENT ? key(element) : element);
    const before: Loose = latest;
    const changed: boolean = (!(before !== ABSENT) || !(same !== ABSENT ? same(before, current) : host.equal(before, current)));
    if (changed || slides) {
      latest = current;
    }
    if (before !== ABSENT) {
      return changed;
    } else {
      return first;
    }
  };
}

export function collect(source: Plan, container: Loose, add: Loose): Plan {
  return reduceWith(
    source,
    container,
    (state: Loose, element: Loose) => {
      add(state, element);
      return state;
    }
  );
}

export function collectMap(source: Plan, key: Loose, value: Loose): Plan {
  return intoMap(source, key, value, () => new Map(), false);
}

export function collectMultimap(source: Plan, key: Loose, value: Loose): Plan {
  return intoMap(source, key, value, () => new Map(), true);
}

export function collectSortedList(source: Plan, comparator: Loose, key: Loose): Plan {
  return new Plan(
    codes.steps.map,
    new Plan(codes.steps.collectList, source, -1, -1, ABSENT, ABSENT, ABSENT),
    -1,
    -1,
    (all: Loose) => host.sortList(all, comparator, key),
    ABSENT,
    ABSENT
  );
}

export function combineLatest(sources: Loose, combinator: Loose, prefetch: number): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const all: Loose = sources;
      const latest: Loose = all.map(() => ABSENT);
      let missing: number = all.length;
      const tagged: Loose = all.map((one: Loose, position: Loose) => new Flux(defaultIfEmpty(
        new Plan(
          codes.steps.map,
          host.asPlan(one),
          -1,
          -1,
          (element: Loose) => [position, element],
          ABSENT,
          ABSENT
        ),
        [-1, -1]
      )));
      const rows: Plan = new Plan(
        codes.steps.handle,
        merge(tagged, -1, prefetch),
        -1,
        -1,
        (entry: Loose, sink: Loose) => {
          const place: number = entry[0];
          if (place < 0) {
            sink.complete();
            return;
          }
          if (!(latest[place] !== ABSENT)) {
            missing = (missing - 1);
          }
          latest[place] = entry[1];
          if (missing === 0) {
            sink.next(latest.slice(0));
          }
        },
        ABSENT,
        ABSENT
      );
      return new Flux(combined(
        new Plan(
          codes.steps.limitRate,
          rows,
          (Math.min(prefetch, 1048576) * Math.max(all.length, 1)),
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        combinator
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function combined(source: Plan, combinator: Loose): Plan {
  return new Plan(
    codes.steps.map,
    source,
    -1,
    -1,
    (row: Loose) => {
      if (combinator !== ABSENT) {
        return combinator(...row);
      } else {
        return row;
      }
    },
    ABSENT,
    ABSENT
  );
}

export function concat(sources: Loose): Plan {
  return new Plan(
    codes.steps.concatEach,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    0,
    -1,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function concatDelayError(sources: Loose): Plan {
  return new Plan(
    codes.steps.flatMapSequentialDelayError,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    1,
    0,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function concatMap(source: Plan, mapper: Loose, prefetch: number): Plan {
  if (prefetch === 0) {
    return new Plan(codes.steps.concatMap, source, 0, -1, mapper, ABSENT, ABSENT);
  } else {
    return new Plan(
      codes.steps.concatEach,
      new Plan(codes.steps.limitRate, source, prefetch, -1, ABSENT, ABSENT, ABSENT),
      1,
      -1,
      mapper,
      ABSENT,
      ABSENT
    );
  }
}

export function concatMapDelayError(source: Plan, mapper: Loose, prefetch: number): Plan {
  return new Plan(
    codes.steps.concatPatiently,
    (prefetch === 0 ? source : new Plan(codes.steps.limitRate, source, prefetch, -1, ABSENT, ABSENT, ABSENT)),
    -1,
    -1,
    mapper,
    ABSENT,
    ABSENT
  );
}

export function contextWrite(source: Plan, entries: Loose): Plan {
  return contextWriteWith(source, (context: Loose) => context.putAll(entries));
}

export function contextWriteWith(source: Plan, change: Loose): Plan {
  return deferContextual(
    (context: Loose) => {
      const changed: Loose = host.asContext(change(context));
      return new Flux(new Plan(codes.steps.scope, source, -1, -1, () => changed, ABSENT, ABSENT));
    }
  );
}

export function cutLists(source: Plan, cuts: Loose, place: number): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let batch: Loose = [];
      const full: Plan = new Plan(
        codes.steps.handle,
        source,
        -1,
        -1,
        (element: Loose, sink: Loose) => {
          const ends: boolean = cuts(element);
          if (!ends || (place === codes.Cut.After)) {
            batch.push(element);
          }
          if (ends && (batch.length > 0)) {
            sink.next(batch);
            batch = [];
          }
          if (ends && (place === codes.Cut.Before)) {
            batch.push(element);
          }
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.concatWith,
        null,
        1,
        -1,
        full,
        new Plan(
          codes.steps.defer,
          null,
          -1,
          -1,
          () => {
            if (batch.length > 0) {
              return new Flux(new Plan(codes.steps.value, null, -1, -1, batch, ABSENT, ABSENT));
            } else {
              return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
            }
          },
          ABSENT,
          ABSENT
        ),
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function defaultIfEmpty(source: Plan, value: Loose): Plan {
  return new Plan(
    codes.steps.switchIfEmpty,
    source,
    -1,
    -1,
    new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT),
    ABSENT,
    ABSENT
  );
}

export function deferContextual(supplier: Loose): Plan {
  return new Plan(
    codes.steps.deferInScope,
    null,
    -1,
    -1,
    (found: Loose) => supplier(host.orEmptyContext(found)),
    ABSENT,
    ABSENT
  );
}

export function delayUntil(source: Plan, trigger: Loose): Plan {
  return new Plan(
    codes.steps.concatMap,
    source,
    0,
    -1,
    (element: Loose) => new Flux(heldUntil(host.asPlan(trigger(element)), element)),
    ABSENT,
    ABSENT
  );
}

export function dematerialize(source: Plan): Plan {
  return new Plan(
    codes.steps.handle,
    source,
    -1,
    -1,
    (signal: Loose, sink: Loose) => {
      if (signal.isOnNext()) {
        sink.next(signal.value);
      } else if (signal.isOnError()) {
        sink.error(signal.throwable);
      } else {
        sink.complete();
      }
    },
    ABSENT,
    ABSENT
  );
}

export function distinct(source: Plan, key: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const seen: Loose = new Set();
      return new Flux(new Plan(
        codes.steps.filter,
        source,
        -1,
        -1,
        (element: Loose) => host.addNew(seen, (key !== ABSENT ? key(element) : element)),
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function distinctUntilChanged(source: Plan, key: Loose, same: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.filter, source, -1, -1, changes(key, same, true, false), ABSENT, ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function doOnDiscard(source: Plan, kind: Loose, action: Loose): Plan {
  return new Plan(
    codes.steps.onDiscard,
    source,
    -1,
    -1,
    (element: Loose) => {
      if (host.isInstance(element, kind)) {
        action(element);
      }
    },
    ABSENT,
    ABSENT
  );
}

export function doOnEach(source: Plan, action: Loose): Plan {
  return deferContextual(
    (context: Loose) => {
      const elements: Plan = new Plan(
        codes.steps.doOnNext,
        source,
        -1,
        -1,
        (element: Loose) => action(host.nextSignal(element, context)),
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.doOnError,
        new Plan(
          codes.steps.doOnComplete,
          elements,
          -1,
          -1,
          () => action(host.completeSignal(context)),
          ABSENT,
          ABSENT
        ),
        -1,
        -1,
        (failure: Loose) => action(host.errorSignal(failure, context)),
        ABSENT,
        ABSENT
      ));
    }
  );
}

export function doOnError(source: Plan, when: Loose, action: Loose): Plan {
  return new Plan(
    codes.steps.doOnError,
    source,
    -1,
    -1,
    (when !== ABSENT ? (failure: Loose) => {
      if (when(failure)) {
        action(failure);
      }
    } : action),
    ABSENT,
    ABSENT
  );
}

export function doOnRequest(source: Plan, action: Loose): Plan {
  return new Plan(
    codes.steps.onRequest,
    source,
    -1,
    -1,
    (amount: Loose) => action((amount > Number.MAX_SAFE_INTEGER ? Infinity : amount)),
    ABSENT,
    ABSENT
  );
}

export function doOnSubscribe(source: Plan, action: Loose): Plan {
  return new Plan(
    codes.steps.doOnSubscribe,
    source,
    -1,
    -1,
    (address: Loose) => action(host.subscriptionAt(address)),
    ABSENT,
    ABSENT
  );
}

export function doOnSuccess(source: Plan, action: Loose): Plan {
  return new Plan(
    codes.steps.switchIfEmpty,
    new Plan(codes.steps.doOnNext, source, -1, -1, action, ABSENT, ABSENT),
    -1,
    -1,
    new Plan(
      codes.steps.defer,
      null,
      -1,
      -1,
      () => {
        action(null);
        return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
      },
      ABSENT,
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function eachRail(rails: Loose, lift: Loose): Loose {
  const start: Loose = (context: Loose) => railsOf(rails, context).map(lift);
  return [rails[0], start];
}

export function elapsed(source: Plan): Plan {
  return stamped(source, (element: Loose, times: Loose) => [(times[0] / 1e6), element]);
}

export function endless(): Plan {
  return new Plan(codes.steps.fromIterable, null, -1, -1, host.repeating(), ABSENT, ABSENT);
}

export function errorFrom(supplier: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.error, null, -1, -1, supplier(), ABSENT, ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function expand(source: Plan, expander: Loose): Plan {
  return new Plan(
    codes.steps.traverse,
    null,
    0,
    -1,
    new Plan(codes.steps.turn, source, -1, -1, ABSENT, ABSENT, ABSENT),
    (element: Loose) => new Flux(new Plan(codes.steps.turn, host.asPlan(expander(element)), -1, -1, ABSENT, ABSENT, ABSENT)),
    ABSENT
  );
}

export function expandDeep(source: Plan, expander: Loose): Plan {
  return new Plan(
    codes.steps.traverse,
    null,
    1,
    -1,
    new Plan(codes.steps.turn, source, -1, -1, ABSENT, ABSENT, ABSENT),
    (element: Loose) => new Flux(new Plan(codes.steps.turn, host.asPlan(expander(element)), -1, -1, ABSENT, ABSENT, ABSENT)),
    ABSENT
  );
}

export function filterWhen(source: Plan, predicate: Loose): Plan {
  return new Plan(
    codes.steps.concatMap,
    source,
    1,
    -1,
    (element: Loose) => {
      const answer: Plan = host.asPlan(predicate(element));
      if (!(answer.step === codes.steps.value)) {
        return new Flux(new Plan(
          codes.steps.concatEach,
          new Plan(
            codes.steps.filter,
            new Plan(codes.steps.next, answer, -1, -1, ABSENT, ABSENT, ABSENT),
            -1,
            -1,
            (verdict: Loose) => verdict,
            ABSENT,
            ABSENT
          ),
          0,
          -1,
          () => new Flux(new Plan(codes.steps.value, null, -1, -1, element, ABSENT, ABSENT)),
          ABSENT,
          ABSENT
        ));
      }
      if (answer.x) {
        return new Flux(new Plan(codes.steps.value, null, -1, -1, element, ABSENT, ABSENT));
      } else {
        return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
      }
    },
    ABSENT,
    ABSENT
  );
}

export function firstWithSignal(sources: Loose): Plan {
  return new Plan(
    codes.steps.race,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    0,
    -1,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function firstWithValue(sources: Loose): Plan {
  return new Plan(
    codes.steps.race,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    1,
    -1,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function flatMapByKey(
  source: Plan,
  key: Loose,
  mapper: Loose,
  concurrency: number
): Plan {
  const bursts: Plan = new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.groupBursts,
      source,
      256,
      -1,
      key,
      (router: Loose, id: Loose) => new Flux(new Plan(codes.steps.reader, null, id, -1, router, ABSENT, ABSENT)),
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
  return new Plan(
    codes.steps.flatMap,
    bursts,
    concurrency,
    1,
    (burst: Loose) => new Flux(new Plan(codes.steps.concatOnDemand, host.asPlan(burst), -1, -1, mapper, ABSENT, ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function flatMapIterable(source: Plan, mapper: Loose): Plan {
  return new Plan(
    codes.steps.concatEach,
    source,
    1,
    -1,
    (element: Loose) => new Flux(new Plan(codes.steps.fromIterable, null, -1, -1, mapper(element), ABSENT, ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function flatMapMany(
  source: Plan,
  mapper: Loose,
  onError: Loose,
  onComplete: Loose
): Plan {
  if ((onError !== ABSENT) || (onComplete !== ABSENT)) {
    return flatMapSignals(source, mapper, onError, onComplete);
  } else {
    return new Plan(codes.steps.concatEach, source, 0, -1, mapper, ABSENT, ABSENT);
  }
}

export function flatMapSignals(
  source: Plan,
  onNext: Loose,
  onError: Loose,
  onComplete: Loose
): Plan {
  const inners: Plan = (onNext !== ABSENT ? new Plan(codes.steps.map, source, -1, -1, (element: Loose) => onNext(element), ABSENT, ABSENT) : new Plan(codes.steps.ignoreElements, source, -1, -1, ABSENT, ABSENT, ABSENT));
  return new Plan(
    codes.steps.flatMap,
    materialize(inners),
    Infinity,
    32,
    (signal: Loose) => {
      if (signal.isOnNext()) {
        return signal.value;
      }
      if (signal.isOnError()) {
        return (onError !== ABSENT ? onError(signal.throwable) : new Flux(new Plan(codes.steps.error, null, -1, -1, signal.throwable, ABSENT, ABSENT)));
      }
      if (onComplete !== ABSENT) {
        return onComplete();
      } else {
        return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
      }
    },
    ABSENT,
    ABSENT
  );
}

export function fluxAs(source: Plan, converter: Loose): Loose {
  return converter(new Flux(source));
}

export function fluxOr(source: Plan, other: Plan): Plan {
  return firstWithSignal([new Flux(source), new Flux(other)]);
}

export function fluxParallel(source: Plan, parallelism: number, prefetch: number): Loose {
  const width: number = host.railCount(parallelism);
  const start: Loose = (context: Loose) => {
    const rail: Plan = new Plan(
      codes.steps.reader,
      null,
      width,
      0,
      host.startHub(
        new Plan(
          codes.steps.connection,
          null,
          prefetch,
          -1,
          new Plan(codes.steps.scope, source, -1, -1, () => context, ABSENT, ABSENT),
          ABSENT,
          ABSENT
        ),
        codes.HubKind.Rails,
        -1,
        -1
      ),
      ABSENT,
      ABSENT
    );
    return Array(width).fill(new Flux(rail));
  };
  return [width, start];
}

export function fluxTransform(source: Plan, transformer: Loose): Plan {
  return host.asPlan(transformer(new Flux(source)));
}

export function fluxTransformDeferred(source: Plan, transformer: Loose): Plan {
  return new Plan(codes.steps.defer, null, -1, -1, () => transformer(new Flux(source)), ABSENT, ABSENT);
}

export function fluxTransformDeferredContextual(source: Plan, transformer: Loose): Plan {
  return deferContextual((context: Loose) => transformer(new Flux(source), context));
}

export function generate(generator: Loose): Plan {
  return new Plan(
    codes.steps.onErrorStop,
    new Plan(
      codes.steps.handle,
      endless(),
      -1,
      -1,
      (_: Loose, sink: Loose) => {
        generator(sink);
        sink.requireAnswer();
      },
      ABSENT,
      ABSENT
    ),
    -1,
    -1,
    ABSENT,
    ABSENT,
    ABSENT
  );
}

export function generateWithState(initial: Loose, generator: Loose, cleanup: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let state: Loose = initial();
      const elements: Plan = new Plan(
        codes.steps.onErrorStop,
        new Plan(
          codes.steps.handle,
          endless(),
          -1,
          -1,
          (_: Loose, sink: Loose) => {
            state = generator(state, sink);
            sink.requireAnswer();
          },
          ABSENT,
          ABSENT
        ),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      );
      if (cleanup !== ABSENT) {
        return new Flux(new Plan(codes.steps.doFinally, elements, -1, -1, () => cleanup(state), ABSENT, ABSENT));
      } else {
        return new Flux(elements);
      }
    },
    ABSENT,
    ABSENT
  );
}

export function graphBody(
  run: number,
  node: number,
  row: Loose,
  part: Loose,
  hubs: Loose,
  stop: Loose,
  failure: Loose
): Plan {
  const inputs: Loose = row[7].map((intake: Loose, position: Loose) => {
    const read: Plan = new Plan(codes.steps.reader, null, -1, intake[2], hubs[position], ABSENT, ABSENT);
    const claimed: Plan = new Plan(
      codes.steps.graphClaim,
      (intake[1] > 0 ? new Plan(codes.steps.graphTail, null, intake[1], -1, read, ABSENT, ABSENT) : read),
      run,
      intake[0],
      ABSENT,
      ABSENT,
      ABSENT
    );
    return new Flux(new Plan(
      codes.steps.graphExit,
      graphGuarded(claimed, run, node, row[6], failure),
      run,
      intake[0],
      ABSENT,
      ABSENT,
      ABSENT
    ));
  });
  const branch: number = row[1];
  if (branch >= 0) {
    return new Plan(
      codes.steps.map,
      new Plan(
        codes.steps.filter,
        host.asPlan(inputs[0]),
        -1,
        -1,
        (tagged: Loose) => (tagged[0] === branch),
        ABSENT,
        ABSENT
      ),
      -1,
      -1,
      (kept: Loose) => kept[1],
      ABSENT,
      ABSENT
    );
  }
  const make: Loose = part[0];
  const attempt: Loose = (givenInputs: Loose) => {
    const made: Plan = new Plan(codes.steps.defer, null, -1, -1, () => make(givenInputs, node), ABSENT, ABSENT);
    if (!(part[2] !== ABSENT)) {
      return new Flux(made);
    }
    const restart: Loose = part[2];
    return restart(new Flux(new Plan(codes.steps.graphSetback, made, run, node, ABSENT, ABSENT, ABSENT)));
  };
  if (inputs.length === 0) {
    return new Plan(
      codes.steps.graphUntil,
      host.asPlan(attempt(inputs)),
      -1,
      -1,
      host.sinkFlux(stop),
      ABSENT,
      ABSENT
    );
  }
  const workers: number = row[3];
  if (workers === 0) {
    return host.asPlan(attempt(inputs));
  }
  const one: Loose = (element: Loose) => new Flux(new Plan(
    codes.steps.subscribeOn,
    host.asPlan(
      attempt([new Flux(new Plan(codes.steps.value, null, -1, -1, element, ABSENT, ABSENT))])
    ),
    row[4],
    -1,
    part[3],
    ABSENT,
    ABSENT
  ));
  if (row[5]) {
    return new Plan(
      codes.steps.flatMapSequential,
      host.asPlan(inputs[0]),
      workers,
      32,
      one,
      ABSENT,
      ABSENT
    );
  } else {
    return new Plan(codes.steps.flatMap, host.asPlan(inputs[0]), workers, 32, one, ABSENT, ABSENT);
  }
}

export function graphClose(hubs: Loose): Loose {
  return hubs.map((edge: Loose) => {
    host.launch(
      new Plan(codes.steps.notify, null, codes.MailKind.Disconnect, -1, edge, ABSENT, ABSENT)
    );
    return edge;
  });
}

export function graphEmit(source: Plan, run: number, sizes: Loose, hubs: Loose): Loose {
  const readers: number = sizes.length;
  const output: Plan = (readers > 1 ? new Plan(
    codes.steps.reader,
    null,
    readers,
    0,
    host.startHub(
      new Plan(codes.steps.connection, null, 64, -1, source, ABSENT, ABSENT),
      codes.HubKind.Scoped,
      -1,
      -1
    ),
    ABSENT,
    ABSENT
  ) : source);
  return sizes.map((size: Loose) => {
    const edge: Loose = host.startHub(
      new Plan(
        codes.steps.graphHead,
        null,
        size[0],
        size[1],
        new Plan(codes.steps.graphEntry, output, run, hubs.length, ABSENT, ABSENT, ABSENT),
        ABSENT,
        ABSENT
      ),
      codes.HubKind.Scoped,
      -1,
      -1
    );
    hubs.push(edge);
    host.launch(new Plan(codes.steps.connect, null, -1, -1, edge, ABSENT, ABSENT));
    return edge;
  });
}

export function graphGuarded(
  source: Plan,
  run: number,
  node: number,
  note: Loose,
  failure: Loose
): Plan {
  return new Plan(
    codes.steps.onErrorResume,
    new Plan(codes.steps.graphFailure, source, run, node, ABSENT, ABSENT, ABSENT),
    -1,
    -1,
    (cause: Loose) => {
      host.annotate(cause, note);
      host.endSink(failure, cause);
      return new Flux(new Plan(codes.steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT));
    },
    ABSENT,
    ABSENT
  );
}

export function graphProbe(): Plan {
  return new Plan(
    codes.steps.graphExit,
    new Plan(codes.steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT),
    -1,
    0,
    ABSENT,
    ABSENT,
    ABSENT
  );
}

export function graphRoute(source: Plan, pick: Loose): Plan {
  return new Plan(
    codes.steps.map,
    source,
    -1,
    -1,
    (element: Loose) => [pick(element), element],
    ABSENT,
    ABSENT
  );
}

export function graphRun(
  run: number,
  rows: Loose,
  parts: Loose,
  stop: Loose,
  over: Loose
): Plan {
  const failure: Loose = host.newSink(codes.HubKind.One);
  const hubs: Loose = [];
  const wired: Plan = deferContextual(
    (context: Loose) => {
      const sinks: Loose = [];
      rows.map((row: Loose, node: Loose) => {
        const part: Loose = parts[row[0]];
        const own: Loose = row[7].map((intake: Loose) => hubs[intake[0]]);
        const body: Plan = graphBody(run, node, row, part, own, stop, failure);
        const counted: Plan = new Plan(
          codes.steps.graphNode,
          new Plan(codes.steps.graphPin, body, row[2], -1, part[3], ABSENT, ABSENT),
          run,
          node,
          ABSENT,
          ABSENT,
          ABSENT
        );
        const output: Plan = graphGuarded(
          new Plan(
            codes.steps.scope,
            new Plan(
              codes.steps.doFinally,
              counted,
              -1,
              -1,
              () => {
                graphClose(own);
              },
              ABSENT,
              ABSENT
            ),
            -1,
            -1,
            () => context,
            ABSENT,
            ABSENT
          ),
          run,
          node,
          row[6],
          failure
        );
        if (row[8].length > 0) {
          return graphEmit(output, run, row[8], hubs);
        }
        const finish: Loose = part[1];
        const done: Plan = graphGuarded(
          new Plan(
            codes.steps.defer,
            null,
            -1,
            -1,
            () => new Flux(new Plan(
              codes.steps.ignoreElements,
              host.asPlan(finish(new Flux(output), node)),
              -1,
              -1,
              ABSENT,
              ABSENT,
              ABSENT
            )),
            ABSENT,
            ABSENT
          ),
          run,
          node,
          row[6],
          failure
        );
        sinks.push(new Flux(new Plan(
          codes.steps.reader,
          null,
          1,
          0,
          host.startHub(
            new Plan(codes.steps.connection, null, 1, -1, done, ABSENT, ABSENT),
            codes.HubKind.Scoped,
            -1,
            -1
          ),
          ABSENT,
          ABSENT
        )));
        return sinks;
      });
      return new Flux(new Plan(
        codes.steps.graphUntil,
        merge(sinks, -1, 32),
        -1,
        -1,
        host.sinkFlux(failure),
        ABSENT,
        ABSENT
      ));
    }
  );
  const supervised: Plan = new Plan(
    codes.steps.graphSupervisor,
    new Plan(
      codes.steps.doFinally,
      wired,
      -1,
      -1,
      () => {
        graphClose(hubs);
      },
      ABSENT,
      ABSENT
    ),
    run,
    -1,
    ABSENT,
    ABSENT,
    ABSENT
  );
  const ended: Plan = new Plan(
    codes.steps.doOnError,
    new Plan(
      codes.steps.doOnComplete,
      supervised,
      -1,
      -1,
      () => {
        host.endSink(over, ABSENT);
      },
      ABSENT,
      ABSENT
    ),
    -1,
    -1,
    (cause: Loose) => {
      host.endSink(over, cause);
    },
    ABSENT,
    ABSENT
  );
  return new Plan(
    codes.steps.doOnCancel,
    ended,
    -1,
    -1,
    () => {
      host.endSink(over, host.problem(codes.ProblemKind.Cancelled, "the graph was cancelled"));
    },
    ABSENT,
    ABSENT
  );
}

export function graphSubscriber(source: Plan, start: Loose, over: Loose): Plan {
  const done: Loose = host.newSink(codes.HubKind.One);
  const watched: Plan = new Plan(
    codes.steps.doOnError,
    source,
    -1,
    -1,
    (cause: Loose) => {
      host.endSink(done, cause);
    },
    ABSENT,
    ABSENT
  );
  start(
    new Flux(new Plan(
      codes.steps.doFinally,
      new Plan(codes.steps.graphUntil, watched, -1, -1, host.sinkFlux(over), ABSENT, ABSENT),
      -1,
      -1,
      () => {
        host.endSink(done, ABSENT);
      },
      ABSENT,
      ABSENT
    ))
  );
  return host.sinkFlux(done);
}

export function groupBy(source: Plan, key: Loose, value: Loose, prefetch: number): Plan {
  if (!(value !== ABSENT)) {
    return new Plan(
      codes.steps.groups,
      null,
      -1,
      -1,
      new Plan(
        codes.steps.groupKeys,
        source,
        prefetch,
        -1,
        key,
        (router: Loose, id: Loose, name: Loose) => new GroupedFlux(name, new Plan(codes.steps.reader, null, id, -1, router, ABSENT, ABSENT)),
        ABSENT
      ),
      ABSENT,
      ABSENT
    );
  }
  const entries: Plan = new Plan(
    codes.steps.map,
    source,
    -1,
    -1,
    (element: Loose) => [key(element), value(element)],
    ABSENT,
    ABSENT
  );
  return new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.groupKeys,
      entries,
      prefetch,
      -1,
      (entry: Loose) => entry[0],
      (router: Loose, id: Loose, name: Loose) => new GroupedFlux(name, new Plan(
        codes.steps.map,
        new Plan(codes.steps.reader, null, id, -1, router, ABSENT, ABSENT),
        -1,
        -1,
        (both: Loose) => both[1],
        ABSENT,
        ABSENT
      )),
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function groupJoin(
  source: Plan,
  other: Plan,
  leftEnd: Loose,
  rightEnd: Loose,
  combinator: Loose
): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const open: Loose = [new Map(), new Map()];
      const entries: Plan = spans(
        new Plan(
          codes.steps.map,
          source,
          -1,
          -1,
          (element: Loose) => [element, host.newSink(codes.HubKind.Unicast)],
          ABSENT,
          ABSENT
        ),
        other,
        (left: Loose) => new Flux(new Plan(
          codes.steps.doFinally,
          host.asPlan(leftEnd(left[0])),
          -1,
          -1,
          () => {
            host.endSink(left[1], ABSENT);
          },
          ABSENT,
          ABSENT
        )),
        rightEnd,
        open
      );
      const results: Plan = new Plan(
        codes.steps.handle,
        entries,
        -1,
        -1,
        (entry: Loose, sink: Loose) => {
          const element: Loose = entry[1];
          const side: number = entry[0];
          if (side === 1) {
            [...open[0].values()].map((left: Loose) => host.feedSink(left[1], element));
            return;
          }
          [...open[1].values()].map((right: Loose) => host.feedSink(element[1], right));
          sink.next(combinator(element[0], new Flux(host.sinkFlux(element[1]))));
        },
        ABSENT,
        ABSENT
      );
      const guarded: Plan = new Plan(
        codes.steps.doOnError,
        results,
        -1,
        -1,
        (failure: Loose) => {
          [...open[0].values()].map((left: Loose) => host.endSink(left[1], failure));
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.onBackpressure,
        guarded,
        1048576,
        codes.BufferOverflowStrategy.Error,
        ABSENT,
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function hasElement(source: Plan, value: Loose): Plan {
  return any(source, (element: Loose) => host.equal(value, element));
}

export function heldUntil(source: Plan, element: Loose): Plan {
  if ((source.step === codes.steps.value) || (source.step === codes.steps.empty)) {
    return new Plan(codes.steps.value, null, -1, -1, element, ABSENT, ABSENT);
  } else {
    return thenMany(source, new Plan(codes.steps.value, null, -1, -1, element, ABSENT, ABSENT));
  }
}

export function index(source: Plan, combinator: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let position: number = -1;
      return new Flux(new Plan(
        codes.steps.map,
        source,
        -1,
        -1,
        (element: Loose) => {
          position = (position + 1);
          if (combinator !== ABSENT) {
            return combinator(position, element);
          } else {
            return [position, element];
          }
        },
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function intoMap(
  source: Plan,
  key: Loose,
  value: Loose,
  container: Loose,
  keepsAll: boolean
): Plan {
  return reduceWith(
    source,
    container,
    (found: Loose, element: Loose) => {
      const name: Loose = key(element);
      const entry: Loose = (value !== ABSENT ? value(element) : element);
      if (keepsAll) {
        host.append(found, name, entry);
      } else {
        found.set(name, entry);
      }
      return found;
    }
  );
}

export function join(
  source: Plan,
  other: Plan,
  leftEnd: Loose,
  rightEnd: Loose,
  combinator: Loose
): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const open: Loose = [new Map(), new Map()];
      return new Flux(flatMapIterable(
        spans(source, other, leftEnd, rightEnd, open),
        (entry: Loose) => {
          const element: Loose = entry[1];
          const side: number = entry[0];
          const partners: Loose = [...open[(1 - side)].values()];
          return partners.map((partner: Loose) => {
            if (side === 0) {
              return combinator(element, partner);
            } else {
              return combinator(partner, element);
            }
          });
        }
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function justOrEmpty(value: Loose): Plan {
  if ((value ?? null) === null) {
    return new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT);
  } else {
    return new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT);
  }
}

export function logged(source: Plan, log: Loose): Plan {
  return new Plan(
    codes.steps.watch,
    new Plan(codes.steps.doOnNext, source, -1, -1, host.logElements(log), ABSENT, ABSENT),
    -1,
    -1,
    host.logSignals(log),
    ABSENT,
    ABSENT
  );
}

export function mapNotNull(source: Plan, mapper: Loose): Plan {
  return new Plan(
    codes.steps.handle,
    source,
    -1,
    -1,
    (element: Loose, sink: Loose) => {
      const result: Loose = mapper(element);
      if (!((result ?? null) === null)) {
        sink.next(result);
      }
    },
    ABSENT,
    ABSENT
  );
}

export function marked(source: Plan, note: Loose): Plan {
  return new Plan(
    codes.steps.doOnError,
    source,
    -1,
    -1,
    (failure: Loose) => {
      host.annotate(failure, note);
    },
    ABSENT,
    ABSENT
  );
}

export function materialize(source: Plan): Plan {
  return deferContextual(
    (context: Loose) => {
      const signals: Plan = new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        new Plan(
          codes.steps.map,
          source,
          -1,
          -1,
          (element: Loose) => host.nextSignal(element, context),
          ABSENT,
          ABSENT
        ),
        new Plan(codes.steps.value, null, -1, -1, host.completeSignal(context), ABSENT, ABSENT),
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.onErrorResume,
        signals,
        -1,
        -1,
        (failure: Loose) => new Flux(new Plan(codes.steps.value, null, -1, -1, host.errorSignal(failure, context), ABSENT, ABSENT)),
        ABSENT,
        ABSENT
      ));
    }
  );
}

export function materializeOutcome(source: Plan): Plan {
  return deferContextual(
    (context: Loose) => {
      const signals: Plan = defaultIfEmpty(
        new Plan(
          codes.steps.map,
          source,
          -1,
          -1,
          (element: Loose) => host.nextSignal(element, context),
          ABSENT,
          ABSENT
        ),
        host.completeSignal(context)
      );
      return new Flux(new Plan(
        codes.steps.onErrorResume,
        signals,
        -1,
        -1,
        (failure: Loose) => new Flux(new Plan(codes.steps.value, null, -1, -1, host.errorSignal(failure, context), ABSENT, ABSENT)),
        ABSENT,
        ABSENT
      ));
    }
  );
}

export function merge(sources: Loose, concurrency: number, prefetch: number): Plan {
  return new Plan(
    codes.steps.flatMap,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    orUnbounded(concurrency),
    prefetch,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function mergeBy(
  sources: Loose,
  comparator: Loose,
  prefetch: number,
  how: number
): Plan {
  const count: number = sources.length;
  if (count === 0) {
    return new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT);
  }
  if (count === 1) {
    return host.asPlan(sources[0]);
  }
  const front: Plan = mergeBy(sources.slice(0, Math.floor(count / 2)), comparator, prefetch, how);
  const back: Plan = mergeBy(sources.slice(Math.floor(count / 2)), comparator, prefetch, how);
  return new Plan(
    codes.steps.mergeTwo,
    null,
    prefetch,
    how,
    front,
    back,
    (first: Loose, second: Loose) => host.precedes(comparator, second, first)
  );
}

export function mergeComparingWith(source: Plan, other: Plan, comparator: Loose): Plan {
  return mergeBy([new Flux(source), new Flux(other)], comparator, 256, codes.Merging.Sorted);
}

export function mergeDelayError(sources: Loose, prefetch: number): Plan {
  return new Plan(
    codes.steps.flatMapDelayError,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    Infinity,
    prefetch,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function mergeSequential(sources: Loose, concurrency: number, prefetch: number): Plan {
  return new Plan(
    codes.steps.flatMapSequential,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    orUnbounded(concurrency),
    prefetch,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function mergeSequentialDelayError(
  sources: Loose,
  concurrency: number,
  prefetch: number
): Plan {
  return new Plan(
    codes.steps.flatMapSequentialDelayError,
    new Plan(codes.steps.fromIterable, null, -1, -1, sources, ABSENT, ABSENT),
    orUnbounded(concurrency),
    prefetch,
    (one: Loose) => one,
    ABSENT,
    ABSENT
  );
}

export function mergeWith(source: Plan, other: Plan): Plan {
  return merge([new Flux(source), new Flux(other)], -1, 32);
}

export function metrics(source: Plan): Plan {
  return new Plan(codes.steps.metrics, source, host.meterOf(source), -1, ABSENT, ABSENT, ABSENT);
}

export function monoAnd(source: Plan, other: Plan): Plan {
  return when([new Flux(source), new Flux(other)]);
}

export function monoAs(source: Plan, converter: Loose): Loose {
  return converter(new Mono(source));
}

export function monoDelayUntil(source: Plan, trigger: Loose): Plan {
  return new Plan(
    codes.steps.concatEach,
    source,
    0,
    -1,
    (element: Loose) => new Flux(heldUntil(host.asPlan(trigger(element)), element)),
    ABSENT,
    ABSENT
  );
}

export function monoDoOnEach(source: Plan, action: Loose): Plan {
  return deferContextual(
    (context: Loose) => {
      const completes: Loose = () => action(host.completeSignal(context));
      const valued: Plan = new Plan(
        codes.steps.doOnNext,
        source,
        -1,
        -1,
        (element: Loose) => {
          action(host.nextSignal(element, context));
          completes();
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.doOnError,
        new Plan(
          codes.steps.switchIfEmpty,
          valued,
          -1,
          -1,
          new Plan(
            codes.steps.doFirst,
            new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT),
            -1,
            -1,
            completes,
            ABSENT,
            ABSENT
          ),
          ABSENT,
          ABSENT
        ),
        -1,
        -1,
        (failure: Loose) => action(host.errorSignal(failure, context)),
        ABSENT,
        ABSENT
      ));
    }
  );
}

export function monoDoOnTerminate(source: Plan, action: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let called: boolean = false;
      const once: Loose = () => {
        if (!called) {
          called = true;
          action();
        }
      };
      return new Flux(new Plan(
        codes.steps.doOnTerminate,
        new Plan(codes.steps.doOnNext, source, -1, -1, () => once(), ABSENT, ABSENT),
        -1,
        -1,
        once,
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function monoFrom(publisher: Loose): Plan {
  if (publisher instanceof Mono) {
    return host.asPlan(publisher);
  } else {
    return new Plan(codes.steps.next, host.asPlan(publisher), -1, -1, ABSENT, ABSENT, ABSENT);
  }
}

export function monoHasElement(source: Plan): Plan {
  return defaultIfEmpty(
    new Plan(codes.steps.map, source, -1, -1, () => Boolean(true), ABSENT, ABSENT),
    Boolean(false)
  );
}

export function monoOr(source: Plan, other: Plan): Plan {
  return firstWithSignal([new Flux(source), new Flux(other)]);
}

export function monoPublish(source: Plan, transformer: Loose): Plan {
  return deferContextual(
    (context: Loose) => {
      const outcome: Loose = host.startHub(
        new Plan(
          codes.steps.connection,
          null,
          -1,
          -1,
          new Plan(codes.steps.scope, source, -1, -1, () => context, ABSENT, ABSENT),
          ABSENT,
          ABSENT
        ),
        codes.HubKind.Replay,
        1,
        -1
      );
      return new Flux(new Plan(
        codes.steps.alongside,
        null,
        -1,
        -1,
        host.asPlan(
          transformer(new Mono(new Plan(codes.steps.reader, null, -1, -1, outcome, ABSENT, ABSENT)))
        ),
        new Plan(codes.steps.connect, null, -1, -1, outcome, ABSENT, ABSENT),
        ABSENT
      ));
    }
  );
}

export function monoTransform(source: Plan, transformer: Loose): Plan {
  return host.asPlan(transformer(new Mono(source)));
}

export function monoTransformDeferred(source: Plan, transformer: Loose): Plan {
  return new Plan(codes.steps.defer, null, -1, -1, () => transformer(new Mono(source)), ABSENT, ABSENT);
}

export function monoTransformDeferredContextual(source: Plan, transformer: Loose): Plan {
  return deferContextual((context: Loose) => transformer(new Mono(source), context));
}

export function newBreaker(failures: number, pause: number): Loose {
  return host.startHub(
    new Plan(codes.steps.never, null, -1, -1, ABSENT, ABSENT, ABSENT),
    codes.HubKind.Breaker,
    failures,
    pause
  );
}

export function newWindow(): Loose {
  return (router: Loose, id: Loose) => new Flux(new Plan(codes.steps.reader, null, id, -1, router, ABSENT, ABSENT));
}

export function ofType(source: Plan, kind: Loose): Plan {
  return new Plan(
    codes.steps.filter,
    source,
    -1,
    -1,
    (element: Loose) => host.isInstance(element, kind),
    ABSENT,
    ABSENT
  );
}

export function onErrorComplete(source: Plan, when: Loose): Plan {
  return new Plan(
    codes.steps.onErrorResume,
    source,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT)),
    when,
    ABSENT
  );
}

export function onErrorMap(source: Plan, when: Loose, mapper: Loose): Plan {
  return new Plan(
    codes.steps.onErrorResume,
    source,
    -1,
    -1,
    (failure: Loose) => new Flux(new Plan(codes.steps.error, null, -1, -1, mapper(failure), ABSENT, ABSENT)),
    when,
    ABSENT
  );
}

export function onErrorReturn(source: Plan, when: Loose, value: Loose): Plan {
  return new Plan(
    codes.steps.onErrorResume,
    source,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.value, null, -1, -1, value, ABSENT, ABSENT)),
    when,
    ABSENT
  );
}

export function orElse(
  source: Plan,
  defaultValue: Loose,
  kind: number,
  message: Loose
): Plan {
  return new Plan(
    codes.steps.switchIfEmpty,
    source,
    -1,
    -1,
    (defaultValue !== ABSENT ? new Plan(codes.steps.value, null, -1, -1, defaultValue, ABSENT, ABSENT) : new Plan(
      codes.steps.defer,
      null,
      -1,
      -1,
      () => new Flux(new Plan(codes.steps.error, null, -1, -1, host.problem(kind, message), ABSENT, ABSENT)),
      ABSENT,
      ABSENT
    )),
    ABSENT,
    ABSENT
  );
}

export function orPair(combinator: Loose): Loose {
  if (combinator !== ABSENT) {
    return combinator;
  } else {
    return (first: Loose, second: Loose) => [first, second];
  }
}

export function orUnbounded(count: number): number {
  if (count >= 0) {
    return count;
  } else {
    return Infinity;
  }
}

export function ordered(source: Loose, comparator: Loose, prefetch: number): Plan {
  return deferContextual(
    (context: Loose) => new Flux(mergeBy(railsOf(source, context), comparator, prefetch, codes.Merging.SortedAndPatient))
  );
}

export function pairwise(source: Plan): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let previous: Loose = ABSENT;
      const pairs: Plan = new Plan(
        codes.steps.map,
        source,
        -1,
        -1,
        (element: Loose) => {
          const both: Loose = [(previous !== ABSENT ? previous : element), element];
          previous = element;
          return both;
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(codes.steps.skip, pairs, 1, 1, ABSENT, ABSENT, ABSENT));
    },
    ABSENT,
    ABSENT
  );
}

export function parallelFluxAs(source: Loose, converter: Loose): Loose {
  return converter(new ParallelFlux(source));
}

export function parallelFluxCheckpoint(source: Loose, name: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(marked(host.asPlan(rail), host.describeSite(name)))
  );
}

export function parallelFluxCollect(source: Loose, container: Loose, add: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(reduceWith(
      host.asPlan(rail),
      container,
      (state: Loose, element: Loose) => {
        add(state, element);
        return state;
      }
    ))
  );
}

export function parallelFluxConcatMap(source: Loose, mapper: Loose, prefetch: number): Loose {
  return eachRail(
    source,
    (rail: Loose) => {
      if (prefetch === 0) {
        return new Flux(new Plan(codes.steps.concatMap, host.asPlan(rail), 0, -1, mapper, ABSENT, ABSENT));
      } else {
        return new Flux(new Plan(
          codes.steps.concatEach,
          new Plan(codes.steps.limitRate, host.asPlan(rail), prefetch, -1, ABSENT, ABSENT, ABSENT),
          1,
          -1,
          mapper,
          ABSENT,
          ABSENT
        ));
      }
    }
  );
}

export function parallelFluxConcatMapDelayError(
  source: Loose,
  mapper: Loose,
  prefetch: number
): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(
      codes.steps.concatPatiently,
      (prefetch === 0 ? host.asPlan(rail) : new Plan(codes.steps.limitRate, host.asPlan(rail), prefetch, -1, ABSENT, ABSENT, ABSENT)),
      -1,
      -1,
      mapper,
      ABSENT,
      ABSENT
    ))
  );
}

export function parallelFluxDoAfterTerminate(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.doAfterTerminate, host.asPlan(rail), -1, -1, action, ABSENT, ABSENT))
  );
}

export function parallelFluxDoOnCancel(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.doOnCancel, host.asPlan(rail), -1, -1, action, ABSENT, ABSENT))
  );
}

export function parallelFluxDoOnComplete(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.doOnComplete, host.asPlan(rail), -1, -1, action, ABSENT, ABSENT))
  );
}

export function parallelFluxDoOnEach(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(deferContextual(
      (context: Loose) => {
        const elements: Plan = new Plan(
          codes.steps.doOnNext,
          host.asPlan(rail),
          -1,
          -1,
          (element: Loose) => action(host.nextSignal(element, context)),
          ABSENT,
          ABSENT
        );
        return new Flux(new Plan(
          codes.steps.doOnError,
          new Plan(
            codes.steps.doOnComplete,
            elements,
            -1,
            -1,
            () => action(host.completeSignal(context)),
            ABSENT,
            ABSENT
          ),
          -1,
          -1,
          (failure: Loose) => action(host.errorSignal(failure, context)),
          ABSENT,
          ABSENT
        ));
      }
    ))
  );
}

export function parallelFluxDoOnError(source: Loose, when: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(
      codes.steps.doOnError,
      host.asPlan(rail),
      -1,
      -1,
      (when !== ABSENT ? (failure: Loose) => {
        if (when(failure)) {
          action(failure);
        }
      } : action),
      ABSENT,
      ABSENT
    ))
  );
}

export function parallelFluxDoOnNext(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.doOnNext, host.asPlan(rail), -1, -1, action, ABSENT, ABSENT))
  );
}

export function parallelFluxDoOnRequest(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(
      codes.steps.onRequest,
      host.asPlan(rail),
      -1,
      -1,
      (amount: Loose) => action((amount > Number.MAX_SAFE_INTEGER ? Infinity : amount)),
      ABSENT,
      ABSENT
    ))
  );
}

export function parallelFluxDoOnSubscribe(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(
      codes.steps.doOnSubscribe,
      host.asPlan(rail),
      -1,
      -1,
      (address: Loose) => action(host.subscriptionAt(address)),
      ABSENT,
      ABSENT
    ))
  );
}

export function parallelFluxDoOnTerminate(source: Loose, action: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.doOnTerminate, host.asPlan(rail), -1, -1, action, ABSENT, ABSENT))
  );
}

export function parallelFluxFilter(source: Loose, predicate: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.filter, host.asPlan(rail), -1, -1, predicate, ABSENT, ABSENT))
  );
}

export function parallelFluxFlatMap(
  source: Loose,
  mapper: Loose,
  concurrency: number,
  prefetch: number,
  delayError: boolean
): Loose {
  return eachRail(
    source,
    (rail: Loose) => {
      if (delayError) {
        return new Flux(new Plan(
          codes.steps.flatMapDelayError,
          host.asPlan(rail),
          concurrency,
          prefetch,
          mapper,
          ABSENT,
          ABSENT
        ));
      } else {
        return new Flux(new Plan(
          codes.steps.flatMap,
          host.asPlan(rail),
          concurrency,
          prefetch,
          mapper,
          ABSENT,
          ABSENT
        ));
      }
    }
  );
}

export function parallelFluxFrom(sources: Loose): Loose {
  const start: Loose = () => sources;
  return [sources.length, start];
}

export function parallelFluxGroups(source: Loose): Plan {
  return deferContextual(
    (context: Loose) => new Flux(new Plan(
      codes.steps.just,
      null,
      -1,
      -1,
      railsOf(source, context).map((rail: Loose, position: Loose) => new GroupedFlux(position, host.asPlan(rail))),
      ABSENT,
      ABSENT
    ))
  );
}

export function parallelFluxHide(source: Loose): Loose {
  return eachRail(source, (rail: Loose) => rail);
}

export function parallelFluxLog(source: Loose, category: Loose): Loose {
  return eachRail(source, (rail: Loose) => new Flux(logged(host.asPlan(rail), category)));
}

export function parallelFluxMap(source: Loose, mapper: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(codes.steps.map, host.asPlan(rail), -1, -1, mapper, ABSENT, ABSENT))
  );
}

export function parallelFluxName(source: Loose, name: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(marked(host.asPlan(rail), host.describeName(name)))
  );
}

export function parallelFluxReduce(source: Loose, accumulator: Loose): Plan {
  return new Plan(
    codes.steps.onDemand,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.reduce,
      sequential(
        eachRail(
          source,
          (rail: Loose) => new Flux(new Plan(codes.steps.reduce, host.asPlan(rail), -1, -1, accumulator, ABSENT, ABSENT))
        ),
        256
      ),
      -1,
      -1,
      accumulator,
      ABSENT,
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function parallelFluxReduceEach(
  source: Loose,
  initial: Loose,
  accumulator: Loose
): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(reduceWith(host.asPlan(rail), initial, accumulator))
  );
}

export function parallelFluxRunOn(source: Loose, scheduler: Loose, prefetch: number): Loose {
  return eachRail(
    source,
    (rail: Loose) => new Flux(new Plan(
      codes.steps.publishOn,
      null,
      host.idOf(scheduler),
      prefetch,
      host.asPlan(rail),
      scheduler,
      ABSENT
    ))
  );
}

export function parallelFluxThen(source: Loose): Plan {
  return new Plan(
    codes.steps.onDemand,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.ignoreElements,
      sequential(
        eachRail(
          source,
          (rail: Loose) => new Flux(new Plan(codes.steps.ignoreElements, host.asPlan(rail), -1, -1, ABSENT, ABSENT, ABSENT))
        ),
        256
      ),
      -1,
      -1,
      ABSENT,
      ABSENT,
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function parallelFluxTransform(source: Loose, transformer: Loose): Loose {
  return host.railsIn(transformer(new ParallelFlux(source)));
}

export function parallelFluxTransformGroups(source: Loose, transformer: Loose): Loose {
  return eachRail(
    source,
    (rail: Loose, position: Loose) => transformer(new GroupedFlux(position, host.asPlan(rail)))
  );
}

export function railsOf(rails: Loose, context: Loose): Loose {
  const start: Loose = rails[1];
  return start(context);
}

export function reduceWith(source: Plan, initial: Loose, accumulator: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.reduce, source, -1, -1, accumulator, initial(), ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function refCount(source: Plan, subscribers: number, grace: number): Plan {
  return new Plan(codes.steps.reader, null, subscribers, grace, source.x, ABSENT, ABSENT);
}

export function repeatWhen(source: Plan, companion: Loose): Plan {
  return new Plan(
    codes.steps.repeatWhen,
    null,
    -1,
    -1,
    source,
    (owner: Loose) => companion(new Flux(new Plan(codes.steps.tap, null, -1, -1, owner, ABSENT, ABSENT))),
    ABSENT
  );
}

export function repeatWhenEmpty(source: Plan, maxRepeats: number, companion: Loose): Plan {
  return new Plan(
    codes.steps.next,
    new Plan(
      codes.steps.repeatWhen,
      null,
      -1,
      -1,
      source,
      (owner: Loose) => companion(
        new Flux(new Plan(
          codes.steps.handle,
          index(new Plan(codes.steps.tap, null, -1, -1, owner, ABSENT, ABSENT), ABSENT),
          -1,
          -1,
          (round: Loose, sink: Loose) => {
            if ((maxRepeats >= 0) && (round[0] >= maxRepeats)) {
              sink.error(host.problem(
                codes.ProblemKind.State,
                "repeat_when_empty: it is still empty after the last repeat"
              ));
            } else {
              sink.next(round[0]);
            }
          },
          ABSENT,
          ABSENT
        ))
      ),
      ABSENT
    ),
    -1,
    -1,
    ABSENT,
    ABSENT,
    ABSENT
  );
}

export function replay(source: Plan, history: number, ttl: number): Plan {
  return new Plan(
    codes.steps.reader,
    null,
    -1,
    -1,
    host.startHub(
      new Plan(codes.steps.connection, null, history, -1, source, ABSENT, ABSENT),
      codes.HubKind.Replay,
      history,
      ttl
    ),
    ABSENT,
    ABSENT
  );
}

export function required(source: Plan): Plan {
  return orElse(
    source,
    ABSENT,
    codes.ProblemKind.Missing,
    "a cache that can be invalidated needs a value, but the Mono was empty"
  );
}

export function retryPolicy(
  source: Plan,
  most: number,
  inARow: boolean,
  when: Loose,
  pause: Loose,
  before: Loose,
  after: Loose,
  exhausted: Loose
): Plan {
  return new Plan(
    codes.steps.concatMap,
    source,
    0,
    -1,
    (signal: Loose) => {
      const failure: Loose = signal.failure;
      const attempt: number = host.retriesOf(signal, inARow);
      if ((when !== ABSENT) && !when(failure)) {
        return new Flux(new Plan(codes.steps.error, null, -1, -1, failure, ABSENT, ABSENT));
      }
      if (attempt >= most) {
        return new Flux(new Plan(
          codes.steps.error,
          null,
          -1,
          -1,
          (exhausted !== ABSENT ? exhausted(signal) : host.retriesExhausted(attempt, failure)),
          ABSENT,
          ABSENT
        ));
      }
      const firstStep: Plan = (before !== ABSENT ? host.asPlan(before(signal)) : new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
      const waited: Plan = (pause !== ABSENT ? thenMany(firstStep, host.asPlan(pause(attempt))) : firstStep);
      return new Flux(thenMany(
        (after !== ABSENT ? thenMany(
          waited,
          new Plan(codes.steps.defer, null, -1, -1, () => after(signal), ABSENT, ABSENT)
        ) : waited),
        new Plan(codes.steps.value, null, -1, -1, attempt, ABSENT, ABSENT)
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function retryWhen(source: Plan, retry: Loose): Plan {
  return new Plan(
    codes.steps.retryWhen,
    null,
    -1,
    -1,
    source,
    (owner: Loose) => host.retryCompanion(
      retry,
      new Flux(new Plan(codes.steps.tap, null, -1, -1, owner, ABSENT, ABSENT))
    ),
    (failure: Loose, total: Loose, inARow: Loose) => host.retryElement(retry, failure, total, inARow)
  );
}

export function sampleFirst(source: Plan, duration: number): Plan {
  return new Plan(
    codes.steps.sampleFirst,
    source,
    -1,
    -1,
    () => new Flux(new Plan(codes.steps.delay, null, duration, -1, ABSENT, ABSENT, ABSENT)),
    ABSENT,
    ABSENT
  );
}

export function scan(source: Plan, initial: Loose, accumulator: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let state: Loose = initial;
      const states: Plan = new Plan(
        codes.steps.map,
        source,
        -1,
        -1,
        (element: Loose) => {
          state = (state !== ABSENT ? accumulator(state, element) : element);
          return state;
        },
        ABSENT,
        ABSENT
      );
      if (initial !== ABSENT) {
        return new Flux(new Plan(
          codes.steps.concatWith,
          null,
          0,
          -1,
          new Plan(codes.steps.value, null, -1, -1, initial, ABSENT, ABSENT),
          states,
          ABSENT
        ));
      } else {
        return new Flux(states);
      }
    },
    ABSENT,
    ABSENT
  );
}

export function scanWith(source: Plan, initial: Loose, accumulator: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(scan(source, initial(), accumulator)),
    ABSENT,
    ABSENT
  );
}

export function sequenceEqual(
  first: Plan,
  second: Plan,
  same: Loose,
  prefetch: number
): Plan {
  const marked: Loose = (one: Loose) => new Flux(new Plan(
    codes.steps.concatWith,
    null,
    0,
    -1,
    new Plan(
      codes.steps.map,
      host.asPlan(one),
      -1,
      -1,
      (element: Loose) => [element],
      ABSENT,
      ABSENT
    ),
    new Plan(codes.steps.value, null, -1, -1, [], ABSENT, ABSENT),
    ABSENT
  ));
  const matches: Plan = new Plan(
    codes.steps.zipWith,
    null,
    prefetch,
    1,
    (left: Loose, right: Loose) => {
      if ((left.length === 0) || (right.length === 0)) {
        return Boolean((left.length === right.length));
      }
      if (same !== ABSENT) {
        return Boolean(same(left[0], right[0]));
      } else {
        return Boolean(host.equal(left[0], right[0]));
      }
    },
    host.asPlan(marked(new Flux(first))),
    host.asPlan(marked(new Flux(second)))
  );
  return all(matches, (verdict: Loose) => verdict);
}

export function sequential(source: Loose, prefetch: number): Plan {
  return deferContextual(
    (context: Loose) => new Flux(new Plan(
      codes.steps.mergeRails,
      new Plan(codes.steps.just, null, -1, -1, railsOf(source, context), ABSENT, ABSENT),
      Infinity,
      prefetch,
      (rail: Loose) => rail,
      ABSENT,
      ABSENT
    ))
  );
}

export function shareValue(source: Plan): Plan {
  return startedByFirst(source, codes.HubKind.Value, -1, 1, -1, 0);
}

export function shareWithin(source: Plan, prefetch: number, transformer: Loose): Plan {
  return deferContextual(
    (context: Loose) => {
      const sourceHub: Loose = host.startHub(
        new Plan(
          codes.steps.connection,
          null,
          prefetch,
          -1,
          new Plan(codes.steps.scope, source, -1, -1, () => context, ABSENT, ABSENT),
          ABSENT,
          ABSENT
        ),
        codes.HubKind.Scoped,
        -1,
        -1
      );
      return new Flux(new Plan(
        codes.steps.alongside,
        null,
        -1,
        -1,
        host.asPlan(
          transformer(new Flux(new Plan(codes.steps.reader, null, -1, -1, sourceHub, ABSENT, ABSENT)))
        ),
        new Plan(codes.steps.connect, null, -1, -1, sourceHub, ABSENT, ABSENT),
        ABSENT
      ));
    }
  );
}

export function skipFor(source: Plan, duration: number): Plan {
  if (duration === 0) {
    return source;
  } else {
    return new Plan(
      codes.steps.skipUntilOther,
      source,
      -1,
      -1,
      new Plan(codes.steps.delay, null, duration, -1, ABSENT, ABSENT, ABSENT),
      ABSENT,
      ABSENT
    );
  }
}

export function skipLast(source: Plan, count: number): Plan {
  if (count === 0) {
    return source;
  }
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const recent: Loose = [];
      let oldest: number = 0;
      return new Flux(new Plan(
        codes.steps.handle,
        source,
        -1,
        -1,
        (element: Loose, sink: Loose) => {
          if (recent.length < count) {
            recent.push(element);
          } else {
            sink.next(recent[oldest]);
            recent[oldest] = element;
            oldest = ((oldest + 1) % count);
          }
        },
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function skipUntil(source: Plan, predicate: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let found: boolean = false;
      return new Flux(new Plan(
        codes.steps.filter,
        source,
        -1,
        -1,
        (element: Loose) => {
          found = (found || predicate(element));
          return found;
        },
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function skipWhile(source: Plan, predicate: Loose): Plan {
  return skipUntil(source, (element: Loose) => !predicate(element));
}

export function sort(source: Plan, comparator: Loose, key: Loose): Plan {
  return flatMapIterable(collectSortedList(source, comparator, key), (all: Loose) => all);
}

export function spans(
  source: Plan,
  other: Plan,
  leftEnd: Loose,
  rightEnd: Loose,
  open: Loose
): Plan {
  let serial: number = 0;
  let running: number = 2;
  const sides: Loose = [new Flux(source), new Flux(other)].map((one: Loose, side: Loose) => new Flux(new Plan(
    codes.steps.concatWith,
    null,
    0,
    -1,
    new Plan(
      codes.steps.map,
      host.asPlan(one),
      -1,
      -1,
      (element: Loose) => [side, element],
      ABSENT,
      ABSENT
    ),
    new Plan(codes.steps.value, null, -1, -1, [], ABSENT, ABSENT),
    ABSENT
  )));
  const events: Plan = new Plan(
    codes.steps.flatMap,
    new Plan(
      codes.steps.onErrorResume,
      merge(sides, -1, 32),
      -1,
      -1,
      (failure: Loose) => new Flux(new Plan(codes.steps.value, null, -1, -1, [failure], ABSENT, ABSENT)),
      ABSENT,
      ABSENT
    ),
    1048576,
    2,
    (entry: Loose) => {
      if (entry.length === 0) {
        return new Flux(new Plan(codes.steps.value, null, -1, -1, entry, ABSENT, ABSENT));
      }
      if (entry.length === 1) {
        return new Flux(new Plan(codes.steps.error, null, -1, -1, entry[0], ABSENT, ABSENT));
      }
      const side: number = entry[0];
      const id: number = serial;
      serial = (serial + 1);
      const ending: Plan = new Plan(
        codes.steps.defer,
        null,
        -1,
        -1,
        () => {
          if (side === 0) {
            return leftEnd(entry[1]);
          } else {
            return rightEnd(entry[1]);
          }
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.concatWith,
        null,
        0,
        -1,
        new Plan(codes.steps.value, null, -1, -1, [side, id, entry[1]], ABSENT, ABSENT),
        thenMany(
          new Plan(codes.steps.next, ending, -1, -1, ABSENT, ABSENT, ABSENT),
          new Plan(codes.steps.value, null, -1, -1, [side, id], ABSENT, ABSENT)
        ),
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
  return new Plan(
    codes.steps.handle,
    events,
    -1,
    -1,
    (event: Loose, sink: Loose) => {
      if (event.length === 0) {
        running = (running - 1);
        if (running === 0) {
          sink.complete();
        }
      } else if (event.length === 2) {
        open[event[0]].delete(event[1]);
      } else {
        open[event[0]].set(event[1], event[2]);
        sink.next([event[0], event[2]]);
      }
    },
    ABSENT,
    ABSENT
  );
}

export function stamped(source: Plan, stamp: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let latest: Loose = ABSENT;
      return new Flux(new Plan(
        codes.steps.map,
        new Plan(
          codes.steps.clocked,
          source,
          -1,
          -1,
          (gap: Loose, age: Loose, date: Loose) => {
            latest = [gap, age, date];
          },
          ABSENT,
          ABSENT
        ),
        -1,
        -1,
        (element: Loose) => stamp(element, latest),
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function startedByFirst(
  source: Plan,
  kind: number,
  prefetch: number,
  size: number,
  ttl: number,
  grace: number
): Plan {
  const offered: Loose = [ABSENT];
  const taken: Loose = [ABSENT];
  const input: Plan = new Plan(
    codes.steps.doFirst,
    new Plan(codes.steps.scope, source, -1, -1, () => taken[0], ABSENT, ABSENT),
    -1,
    -1,
    () => {
      taken[0] = offered[0];
    },
    ABSENT,
    ABSENT
  );
  const ownHub: Loose = host.startHub(
    new Plan(codes.steps.connection, null, prefetch, -1, input, ABSENT, ABSENT),
    kind,
    size,
    ttl
  );
  return deferContextual(
    (context: Loose) => {
      offered[0] = context;
      return new Flux(new Plan(codes.steps.reader, null, 1, grace, ownHub, ABSENT, ABSENT));
    }
  );
}

export function switchMap(source: Plan, mapper: Loose): Plan {
  return new Plan(
    codes.steps.concatEach,
    new Plan(codes.steps.switch, source, -1, -1, ABSENT, ABSENT, ABSENT),
    0,
    -1,
    mapper,
    ABSENT,
    ABSENT
  );
}

export function switchOnFirst(source: Plan, transformer: Loose): Plan {
  return shareWithin(
    source,
    1,
    (rest: Loose) => new Flux(new Plan(
      codes.steps.concatEach,
      new Plan(codes.steps.next, materialize(host.asPlan(rest)), -1, -1, ABSENT, ABSENT, ABSENT),
      0,
      -1,
      (signal: Loose) => transformer(
        signal,
        (signal.isOnNext() ? new Flux(new Plan(
          codes.steps.concatWith,
          null,
          0,
          -1,
          new Plan(codes.steps.value, null, -1, -1, signal.value, ABSENT, ABSENT),
          host.asPlan(rest),
          ABSENT
        )) : rest)
      ),
      ABSENT,
      ABSENT
    ))
  );
}

export function switchOnNext(sources: Plan): Plan {
  return switchMap(sources, (one: Loose) => one);
}

export function takeUntil(source: Plan, predicate: Loose): Plan {
  return new Plan(
    codes.steps.handle,
    source,
    -1,
    -1,
    (element: Loose, sink: Loose) => {
      sink.next(element);
      if (predicate(element)) {
        sink.complete();
      }
    },
    ABSENT,
    ABSENT
  );
}

export function takeWhile(source: Plan, predicate: Loose): Plan {
  return new Plan(
    codes.steps.handle,
    source,
    -1,
    -1,
    (element: Loose, sink: Loose) => {
      if (predicate(element)) {
        sink.next(element);
      } else {
        sink.complete();
      }
    },
    ABSENT,
    ABSENT
  );
}

export function then(source: Plan, other: Loose): Plan {
  if (other !== ABSENT) {
    return thenMany(source, other);
  } else {
    return new Plan(codes.steps.ignoreElements, source, -1, -1, ABSENT, ABSENT, ABSENT);
  }
}

export function thenMany(source: Plan, other: Plan): Plan {
  return new Plan(
    codes.steps.concatWith,
    null,
    0,
    -1,
    new Plan(codes.steps.ignoreElements, source, -1, -1, ABSENT, ABSENT, ABSENT),
    other,
    ABSENT
  );
}

export function timed(source: Plan): Plan {
  return stamped(
    source,
    (element: Loose, times: Loose) => host.newTimed(element, times[0], times[1], times[2])
  );
}

export function timestamp(source: Plan): Plan {
  return stamped(source, (element: Loose, times: Loose) => [(times[2] / 1e6), element]);
}

export function toggled(source: Plan, openings: Plan, closing: Loose, abrupt: boolean): Plan {
  const entries: Plan = (abrupt ? new Plan(
    codes.steps.concatWith,
    null,
    0,
    -1,
    index(openings, ABSENT),
    new Plan(codes.steps.value, null, -1, -1, [-1, -1], ABSENT, ABSENT),
    ABSENT
  ) : index(openings, ABSENT));
  return new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.windowToggle,
      source,
      -1,
      -1,
      ABSENT,
      newWindow(),
      (router: Loose) => new Flux(new Plan(
        codes.steps.ignoreElements,
        new Plan(
          codes.steps.next,
          new Plan(
            codes.steps.flatMap,
            entries,
            1048576,
            1,
            (entry: Loose) => {
              const id: number = entry[0];
              if (id < 0) {
                return new Flux(new Plan(codes.steps.value, null, -1, -1, entry, ABSENT, ABSENT));
              }
              const closed: Plan = thenMany(
                new Plan(codes.steps.next, host.asPlan(closing(entry[1])), -1, -1, ABSENT, ABSENT, ABSENT),
                new Plan(codes.steps.notify, null, codes.MailKind.Close, id, router, ABSENT, ABSENT)
              );
              return new Flux(new Plan(
                codes.steps.concatWith,
                null,
                0,
                -1,
                new Plan(codes.steps.notify, null, codes.MailKind.Open, id, router, ABSENT, ABSENT),
                closed,
                ABSENT
              ));
            },
            ABSENT,
            ABSENT
          ),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        ),
        -1,
        -1,
        ABSENT,
        ABSENT,
        ABSENT
      ))
    ),
    ABSENT,
    ABSENT
  );
}

export function traced(source: Plan, note: Loose): Plan {
  return new Plan(
    codes.steps.doOnError,
    source,
    -1,
    -1,
    (failure: Loose) => {
      host.annotateOrigin(failure, note);
    },
    ABSENT,
    ABSENT
  );
}

export function unstoppable(source: Plan): Plan {
  return new Plan(
    codes.steps.reader,
    null,
    1,
    -1,
    host.startHub(
      new Plan(codes.steps.connection, null, -1, -1, source, ABSENT, ABSENT),
      codes.HubKind.Value,
      1,
      -1
    ),
    ABSENT,
    ABSENT
  );
}

export function usingWhen(
  open: Plan,
  body: Loose,
  onComplete: Loose,
  onError: Loose,
  onCancel: Loose
): Plan {
  return deferContextual(
    (context: Loose) => {
      let resource: Loose = ABSENT;
      const release: Loose = (cleanup: Loose) => {
        const held: Loose = resource;
        const make: Loose = cleanup;
        resource = ABSENT;
        if (held !== ABSENT) {
          return new Flux(unstoppable(
            new Plan(
              codes.steps.scope,
              new Plan(
                codes.steps.ignoreElements,
                new Plan(codes.steps.defer, null, -1, -1, () => make(held), ABSENT, ABSENT),
                -1,
                -1,
                ABSENT,
                ABSENT,
                ABSENT
              ),
              -1,
              -1,
              () => context,
              ABSENT,
              ABSENT
            )
          ));
        } else {
          return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
        }
      };
      const elements: Plan = new Plan(
        codes.steps.concatEach,
        new Plan(codes.steps.next, open, -1, -1, ABSENT, ABSENT, ABSENT),
        0,
        -1,
        (opened: Loose) => {
          resource = opened;
          return body(opened);
        },
        ABSENT,
        ABSENT
      );
      const guarded: Plan = new Plan(
        codes.steps.onErrorResume,
        elements,
        -1,
        -1,
        (failure: Loose) => {
          const cleanup: Loose = (held: Loose) => {
            if (onError !== ABSENT) {
              return onError(held, failure);
            } else {
              return onComplete(held);
            }
          };
          return new Flux(new Plan(
            codes.steps.concatWith,
            null,
            1,
            -1,
            host.asPlan(release(cleanup)),
            new Plan(codes.steps.error, null, -1, -1, failure, ABSENT, ABSENT),
            ABSENT
          ));
        },
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.doFinally,
        new Plan(
          codes.steps.concatWith,
          null,
          0,
          -1,
          guarded,
          new Plan(codes.steps.defer, null, -1, -1, () => release(onComplete), ABSENT, ABSENT),
          ABSENT
        ),
        -1,
        -1,
        () => {
          if (resource !== ABSENT) {
            host.launch(host.asPlan(release((onCancel !== ABSENT ? onCancel : onComplete))));
          }
        },
        ABSENT,
        ABSENT
      ));
    }
  );
}

export function verdict(source: Plan, found: boolean): Plan {
  return defaultIfEmpty(
    new Plan(
      codes.steps.map,
      new Plan(codes.steps.next, source, -1, -1, ABSENT, ABSENT, ABSENT),
      -1,
      -1,
      () => Boolean(found),
      ABSENT,
      ABSENT
    ),
    Boolean(!found)
  );
}

export function when(sources: Loose): Plan {
  return new Plan(
    codes.steps.onDemand,
    null,
    -1,
    -1,
    new Plan(codes.steps.ignoreElements, merge(sources, -1, 32), -1, -1, ABSENT, ABSENT, ABSENT),
    ABSENT,
    ABSENT
  );
}

export function windowBy(source: Plan, boundary: Plan): Plan {
  return new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(codes.steps.windowBoundary, source, -1, -1, ABSENT, newWindow(), boundary),
    ABSENT,
    ABSENT
  );
}

export function windowFor(source: Plan, duration: number, every: number): Plan {
  if (!(every >= 0) || (every === duration)) {
    return windowBy(source, new Plan(codes.steps.interval, null, -1, duration, ABSENT, ABSENT, ABSENT));
  } else {
    return windowWhen(
      source,
      new Plan(codes.steps.interval, null, 0, every, ABSENT, ABSENT, ABSENT),
      () => new Flux(new Plan(codes.steps.delay, null, duration, -1, ABSENT, ABSENT, ABSENT))
    );
  }
}

export function windowUntil(source: Plan, predicate: Loose, cutBefore: boolean): Plan {
  return new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.windowCut,
      source,
      (cutBefore ? codes.Cut.Before : codes.Cut.After),
      -1,
      predicate,
      newWindow(),
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function windowUntilChanged(source: Plan, key: Loose, same: Loose): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => new Flux(windowUntil(source, changes(key, same, false, true), true)),
    ABSENT,
    ABSENT
  );
}

export function windowWhen(source: Plan, openings: Plan, closing: Loose): Plan {
  return toggled(source, openings, closing, true);
}

export function windowWhile(source: Plan, predicate: Loose): Plan {
  return new Plan(
    codes.steps.groups,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.windowCut,
      source,
      codes.Cut.Instead,
      -1,
      (element: Loose) => !predicate(element),
      newWindow(),
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function withLatestFrom(source: Plan, other: Plan, combinator: Loose): Plan {
  const combine: Loose = orPair(combinator);
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const latest: Loose = [ABSENT];
      const elements: Plan = new Plan(
        codes.steps.accompany,
        source,
        -1,
        -1,
        new Plan(
          codes.steps.doOnNext,
          other,
          -1,
          -1,
          (newer: Loose) => {
            latest[0] = newer;
          },
          ABSENT,
          ABSENT
        ),
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.map,
        elements,
        -1,
        -1,
        (element: Loose) => combine(element, latest[0]),
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function withResource(
  open: Loose,
  body: Loose,
  close: Loose,
  eager: boolean,
  isSingle: boolean
): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      let resource: Loose = ABSENT;
      const release: Loose = () => {
        const held: Loose = resource;
        resource = ABSENT;
        if (held !== ABSENT) {
          if (close !== ABSENT) {
            close(held);
          } else {
            host.closeResource(held);
          }
        }
      };
      const elements: Plan = new Plan(
        codes.steps.defer,
        null,
        -1,
        -1,
        () => {
          resource = open();
          return body(resource);
        },
        ABSENT,
        ABSENT
      );
      const released: Plan = new Plan(
        codes.steps.doOnTerminate,
        (isSingle ? new Plan(codes.steps.doOnNext, elements, -1, -1, () => release(), ABSENT, ABSENT) : elements),
        -1,
        -1,
        release,
        ABSENT,
        ABSENT
      );
      return new Flux(new Plan(
        codes.steps.doFinally,
        (eager ? released : elements),
        -1,
        -1,
        () => release(),
        ABSENT,
        ABSENT
      ));
    },
    ABSENT,
    ABSENT
  );
}

export function zip(sources: Loose, combinator: Loose, prefetch: number): Plan {
  return new Plan(
    codes.steps.defer,
    null,
    -1,
    -1,
    () => {
      const all: Loose = sources;
      if ((all.length === 2) && !(combinator !== ABSENT)) {
        return new Flux(new Plan(
          codes.steps.zipWith,
          null,
          prefetch,
          1,
          orPair(ABSENT),
          host.asPlan(all[0]),
          host.asPlan(all[1])
        ));
      }
      if (all.length === 0) {
        return new Flux(new Plan(codes.steps.empty, null, -1, -1, ABSENT, ABSENT, ABSENT));
      } else {
        return new Flux(combined(zipLists(all, prefetch), combinator));
      }
    },
    ABSENT,
    ABSENT
  );
}

export function zipDelayError(sources: Loose, combinator: Loose): Plan {
  return new Plan(
    codes.steps.onDemand,
    null,
    -1,
    -1,
    new Plan(
      codes.steps.defer,
      null,
      -1,
      -1,
      () => {
        const all: Loose = sources;
        const values: Plan = new Plan(
          codes.steps.collectList,
          mergeSequentialDelayError(all, -1, 32),
          -1,
          -1,
          ABSENT,
          ABSENT,
          ABSENT
        );
        return new Flux(combined(
          new Plan(
            codes.steps.filter,
            values,
            -1,
            -1,
            (found: Loose) => ((found.length === all.length) && (all.length > 0)),
            ABSENT,
            ABSENT
          ),
          combinator
        ));
      },
      ABSENT,
      ABSENT
    ),
    ABSENT,
    ABSENT
  );
}

export function zipLists(sources: Loose, prefetch: number): Plan {
  const count: number = sources.length;
  if (count === 1) {
    return new Plan(
      codes.steps.map,
      host.asPlan(sources[0]),
      -1,
      -1,
      (element: Loose) => [element],
      ABSENT,
      ABSENT
    );
  }
  if (count === 2) {
    return new Plan(
      codes.steps.zipWith,
      null,
      prefetch,
      1,
      (first: Loose, second: Loose) => [first, second],
      host.asPlan(sources[0]),
      host.asPlan(sources[1])
    );
  }
  const front: Plan = zipLists(sources.slice(0, Math.floor(count / 2)), prefetch);
  return new Plan(
    codes.steps.zipWith,
    null,
    prefetch,
    1,
    (first: Loose, second: Loose) => [...first, ...second],
    front,
    zipLists(sources.slice(Math.floor(count / 2)), prefetch)
  );
}

export function zipWhen(source: Plan, mapper: Loose, combinator: Loose): Plan {
  const combine: Loose = orPair(combinator);
  return new Plan(
    codes.steps.concatMap,
    source,
    1,
    -1,
    (first: Loose) => new Flux(new Plan(
      codes.steps.map,
      host.asPlan(mapper(first)),
      -1,
      -1,
      (second: Loose) => combine(first, second),
      ABSENT,
      ABSENT
    )),
    ABSENT,
    ABSENT
  );
}

export function zipWithIterable(source: Plan, iterable: Loose, combinator: Loose): Plan {
  return new Plan(
    codes.steps.zipWith,
    null,
    0,
    (Array.isArray(iterable) ? 256 : 1),
    orPair(combinator),
    source,
    new Plan(codes.steps.fromIterable, null, -1, -1, iterable, ABSENT, ABSENT)
  );
}
