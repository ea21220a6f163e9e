// Generated from the tables in codegen/ by `make generate`. Do not edit.

package io.crossflux;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collector;

/** The plans of the operators that are made of several steps. */
@SuppressWarnings({"cast", "rawtypes", "unchecked"})
final class Recipes {
    private Recipes() {}

    static Plan all(Plan source, Predicate predicate) {
        return verdict(
            new Plan(
                Step.FILTER,
                source,
                -1,
                -1,
                (Predicate) (element) -> !predicate.test(element),
                null,
                null
            ),
            false
        );
    }

    static Plan any(Plan source, Predicate predicate) {
        return verdict(new Plan(Step.FILTER, source, -1, -1, predicate, null, null), true);
    }

    static Plan autoConnect(Plan source, long subscribers) {
        if (subscribers == 0) {
            Host.launch(new Plan(Step.CONNECT, null, -1, -1, source.x, null, null));
        }
        return new Plan(Step.READER, null, subscribers, -1, source.x, null, null);
    }

    static long backoff(long attempt, long least, long most, long multiplier, long jitter) {
        long longest = Math.min(most, 1000000000000000000L);
        long middle = Math.min(Host.scale(least, multiplier, attempt), longest);
        long spread = Host.scale(middle, jitter, 1);
        return Host.randomBetween(
            Math.min(Math.max(least, (middle - spread)), middle),
            Math.min(longest, (middle + spread))
        );
    }

    static Plan bufferFor(Plan source, long duration, long every) {
        if (!(every >= 0) || (every == duration)) {
            return new Plan(
                Step.BUFFER_BY,
                source,
                -1,
                -1,
                new Plan(Step.INTERVAL, null, -1, duration, null, null, null),
                null,
                null
            );
        } else {
            return bufferWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            );
        }
    }

    static Plan bufferSized(Plan source, long maxSize, long skip) {
        if (!(maxSize >= 0)) {
            return new Plan(Step.BUFFER, source, Long.MAX_VALUE, -1, null, null, null);
        }
        if (!(skip >= 0) || (skip == maxSize)) {
            return new Plan(Step.BUFFER, source, maxSize, -1, null, null, null);
        }
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] recent = {Host.list()};
                long[] gap = {0};
                Plan full = new Plan(
                    Step.HANDLE,
                    source,
                    -1,
                    -1,
                    (BiConsumer) (element, sink) -> {
                        if (gap[0] > 0) {
                            gap[0] = (gap[0] - 1);
                        } else {
                            ((List<Object>) recent[0]).add(element);
                            if (((List<?>) recent[0]).size() == maxSize) {
                                ((Sink) sink).next(recent[0]);
                                recent[0] = Host.slice(recent[0], Math.min(skip, maxSize));
                                gap[0] = (skip - maxSize);
                            }
                        }
                    },
                    null,
                    null
                );
                Plan rest = new Plan(
                    Step.DEFER,
                    null,
                    -1,
                    -1,
                    Hook.of((Supplier) () -> new Flux<>(new Plan(
                        Step.MAP,
                        new Plan(
                            Step.FILTER,
                            new Plan(Step.RANGE, null, 0, ((List<?>) recent[0]).size(), null, null, null),
                            -1,
                            -1,
                            (Predicate) (start) -> ((((Number) start).longValue() % skip) == 0),
                            null,
                            null
                        ),
                        -1,
                        -1,
                        (Function) (offset) -> Host.slice(recent[0], ((Number) offset).longValue()),
                        null,
                        null
                    ))),
                    null,
                    null
                );
                return new Flux<>(new Plan(Step.CONCAT_WITH, null, 1, -1, full, rest, null));
            }),
            null,
            null
        );
    }

    static Plan bufferUntil(Plan source, Predicate predicate, boolean cutBefore) {
        return cutLists(source, predicate, (cutBefore ? Codes.Cut.BEFORE : Codes.Cut.AFTER));
    }

    static Plan bufferUntilChanged(Plan source, Function key, BiPredicate same) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(cutLists(source, changes(key, same, false, true), Codes.Cut.BEFORE))),
            null,
            null
        );
    }

    static Plan bufferWhen(Plan source, Plan openings, Function closing) {
        return new Plan(
            Step.FLAT_MAP,
            toggled(source, openings, closing, false),
            256,
            1,
            (Function) (window) -> new Flux<>(new Plan(
                Step.COLLECT_LIST,
                onErrorComplete(Host.asPlan(window), null),
                -1,
                -1,
                null,
                null,
                null
            )),
            null,
            null
        );
    }

    static Plan bufferWhile(Plan source, Predicate predicate) {
        return cutLists(source, (Predicate) (element) -> !predicate.test(element), Codes.Cut.INSTEAD);
    }

    static Plan cache(Plan source, long history, long ttl) {
        return startedByFirst(source, Codes.HubKind.REPLAY, history, history, ttl, -1);
    }

    static Plan cacheByOutcome(
            Plan source,
            Function valueTtl,
            Function errorTtl,
            Supplier emptyTtl
    ) {
        Object current = new AtomicReference<Object>(null);
        Supplier fetch = (Supplier) () -> {
            Object expiry = new AtomicReference<Object>((Object) (long) Long.MAX_VALUE);
            Plan outcome = new Plan(
                Step.CONCAT_EACH,
                materializeOutcome(source),
                0,
                -1,
                (Function) (signal) -> new Flux<>(new Plan(
                    Step.AT_TIME,
                    null,
                    -1,
                    -1,
                    Hook.of((Function) (now) -> {
                        long life = (((Signal<?>) signal).isOnNext() ? Host.nanoseconds(valueTtl.apply(((Signal<?>) signal).get())) : (((Signal<?>) signal).isOnError() ? (errorTtl != null ? Host.nanoseconds(errorTtl.apply(((Signal<?>) signal).getThrowable())) : 0) : (emptyTtl != null ? Host.nanoseconds(emptyTtl.get()) : 0)));
                        ((AtomicReference<Object>) expiry).set((Object) (long) (((Number) now).longValue() + Math.min(life, (Long.MAX_VALUE - ((Number) now).longValue()))));
                        return new Flux<>(new Plan(Step.VALUE, null, -1, -1, signal, null, null));
                    }),
                    null,
                    null
                )),
                null,
                null
            );
            Plan failing = new Plan(
                Step.DO_ON_ERROR,
                outcome,
                -1,
                -1,
                Hook.of((Consumer) (_) -> {
                    ((AtomicReference<Object>) expiry).set((Object) (long) 0);
                }),
                null,
                null
            );
            return Host.list(new Flux<>(dematerialize(startedByFirst(failing, Codes.HubKind.VALUE, -1, 1, -1, -1))), expiry);
        };
        return new Plan(
            Step.AT_TIME,
            null,
            -1,
            -1,
            Hook.of((Function) (moment) -> {
                Object entry = ((AtomicReference<?>) current).get();
                if (!(entry != null) || (((Number) ((AtomicReference<?>) ((List<?>) entry).get((int) 1)).get()).longValue() <= ((Number) moment).longValue())) {
                    ((AtomicReference<Object>) current).compareAndSet(entry, fetch.get());
                }
                return ((List<?>) ((AtomicReference<?>) current).get()).get((int) 0);
            }),
            null,
            null
        );
    }

    static Plan cacheInvalidateIf(Plan source, Predicate isStale) {
        Object current = new AtomicReference<Object>(null);
        Supplier fetch = (Supplier) () -> {
            Object known = new AtomicReference<Object>(null);
            return Host.list(new Flux<>(shareValue(
                new Plan(
                    Step.DO_ON_NEXT,
                    required(source),
                    -1,
                    -1,
                    (Consumer) (fresh) -> {
                        ((AtomicReference<Object>) known).set(fresh);
                    },
                    null,
                    null
                )
            )), known);
        };
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object entry = ((AtomicReference<?>) current).get();
                if (!(entry != null) || ((((AtomicReference<?>) ((List<?>) entry).get((int) 1)).get() != null) && isStale.test(((AtomicReference<?>) ((List<?>) entry).get((int) 1)).get()))) {
                    ((AtomicReference<Object>) current).compareAndSet(entry, fetch.get());
                }
                return ((List<?>) ((AtomicReference<?>) current).get()).get((int) 0);
            }),
            null,
            null
        );
    }

    static Plan cacheInvalidateWhen(Plan source, Function trigger, Consumer onInvalidate) {
        Plan entries = new Plan(
            Step.MAP,
            required(source),
            -1,
            -1,
            (Function) (fresh) -> {
                Object stale = new AtomicReference<Object>((Object) false);
                Plan ending = onErrorComplete(
                    new Plan(Step.IGNORE_ELEMENTS, Host.asPlan(trigger.apply(fresh)), -1, -1, null, null, null),
                    null
                );
                Host.launch(
                    new Plan(
                        Step.DO_ON_COMPLETE,
                        ending,
                        -1,
                        -1,
                        Hook.of((Runnable) () -> {
                            ((AtomicReference<Object>) stale).set((Object) true);
                            if (onInvalidate != null) {
                                onInvalidate.accept(fresh);
                            }
                        }),
                        null,
                        null
                    )
                );
                return Host.list(fresh, stale);
            },
            null,
            null
        );
        return new Plan(
            Step.MAP,
            cacheInvalidateIf(
                entries,
                (Predicate) (entry) -> (Boolean) ((AtomicReference<?>) ((List<?>) entry).get((int) 1)).get()
            ),
            -1,
            -1,
            (Function) (kept) -> ((List<?>) kept).get((int) 0),
            null,
            null
        );
    }

    static Plan cast(Plan source, Object kind) {
        return new Plan(
            Step.MAP,
            source,
            -1,
            -1,
            (Function) (element) -> ((Class<?>) kind).cast(element),
            null,
            null
        );
    }

    static Predicate changes(Function key, BiPredicate same, boolean first, boolean slides) {
        Object[] latest = {null};
        return (Predicate) (element) -> {
            Object current = (key != null ? Host.present(key.apply(element)) : element);
            Object before = latest[0];
            boolean changed = (!(before != null) || !(same != null ? same.test(before, current) : before.equals(current)));
            if (changed || slides) {
                latest[0] = current;
            }
            if (before != null) {
                return changed;
            } else {
                return first;
            }
        };
    }

    static Plan collect(Plan source, Supplier container, BiConsumer add) {
        return reduceWith(
            source,
            container,
            (BiFunction) (state, element) -> {
                add.accept(state, element);
                return state;
            }
        );
    }

    static Plan collectMap(Plan source, Function key, Function value) {
        return intoMap(source, key, value, (Supplier) () -> new LinkedHashMap<>(), false);
    }

    static Plan collectMultimap(Plan source, Function key, Function value) {
        return intoMap(source, key, value, (Supplier) () -> new LinkedHashMap<>(), true);
    }

    static Plan collectSortedList(Plan source, Object comparator, Function key) {
        return new Plan(
            Step.MAP,
            new Plan(Step.COLLECT_LIST, source, -1, -1, null, null, null),
            -1,
            -1,
            (Function) (all) -> Host.sortList(all, comparator, key),
            null,
            null
        );
    }

    static Plan combineLatest(Object sources, Object combinator, long prefetch) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object all = Host.toList(sources);
                Object latest = Host.each(all, (BiFunction) (_, _) -> null);
                long[] missing = {((List<?>) all).size()};
                Object tagged = Host.each(
                    all,
                    (BiFunction) (one, position) -> new Flux<>(defaultIfEmpty(
                        new Plan(
                            Step.MAP,
                            Host.asPlan(one),
                            -1,
                            -1,
                            (Function) (element) -> new Tuple2<>(position, element),
                            null,
                            null
                        ),
                        new Tuple2<>((Object) (long) -1, (Object) (long) -1)
                    ))
                );
                Plan rows = new Plan(
                    Step.HANDLE,
                    merge(tagged, -1, prefetch),
                    -1,
                    -1,
                    (BiConsumer) (entry, sink) -> {
                        long place = ((Number) ((Tuple2<?, ?>) entry).getT1()).longValue();
                        if (place < 0) {
                            ((Sink) sink).complete();
                            return;
                        }
                        if (!(((List<?>) latest).get((int) place) != null)) {
                            missing[0] = (missing[0] - 1);
                        }
                        ((List<Object>) latest).set((int) place, ((Tuple2<?, ?>) entry).getT2());
                        if (missing[0] == 0) {
                            ((Sink) sink).next(Host.slice(latest, 0));
                        }
                    },
                    null,
                    null
                );
                return new Flux<>(combined(
                    new Plan(
                        Step.LIMIT_RATE,
                        rows,
                        (Math.min(prefetch, 1048576) * Math.max(((List<?>) all).size(), 1)),
                        -1,
                        null,
                        null,
                        null
                    ),
                    combinator
                ));
            }),
            null,
            null
        );
    }

    static Plan combined(Plan source, Object combinator) {
        return new Plan(
            Step.MAP,
            source,
            -1,
            -1,
            (Function) (row) -> {
                if (combinator != null) {
                    return Host.spread(combinator, row);
                } else {
                    return Host.tuple(row);
                }
            },
            null,
            null
        );
    }

    static Plan concat(Object sources) {
        return new Plan(
            Step.CONCAT_EACH,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            0,
            -1,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan concatDelayError(Object sources) {
        return new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            1,
            0,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan concatMap(Plan source, Function mapper, long prefetch) {
        if (prefetch == 0) {
            return new Plan(Step.CONCAT_MAP, source, 0, -1, mapper, null, null);
        } else {
            return new Plan(
                Step.CONCAT_EACH,
                new Plan(Step.LIMIT_RATE, source, prefetch, -1, null, null, null),
                1,
                -1,
                mapper,
                null,
                null
            );
        }
    }

    static Plan concatMapDelayError(Plan source, Function mapper, long prefetch) {
        return new Plan(
            Step.CONCAT_PATIENTLY,
            (prefetch == 0 ? source : new Plan(Step.LIMIT_RATE, source, prefetch, -1, null, null, null)),
            -1,
            -1,
            mapper,
            null,
            null
        );
    }

    static Plan contextWrite(Plan source, Object entries) {
        return contextWriteWith(
            source,
            (Function) (context) -> ((Context) context).putAll((ContextView) entries)
        );
    }

    static Plan contextWriteWith(Plan source, Function change) {
        return deferContextual(
            (Function) (context) -> {
                Object changed = Host.asContext(change.apply(context));
                return new Flux<>(new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> changed), null, null));
            }
        );
    }

    static Plan cutLists(Plan source, Predicate cuts, long place) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] batch = {Host.list()};
                Plan full = new Plan(
                    Step.HANDLE,
                    source,
                    -1,
                    -1,
                    (BiConsumer) (element, sink) -> {
                        boolean ends = cuts.test(element);
                        if (!ends || (place == Codes.Cut.AFTER)) {
                            ((List<Object>) batch[0]).add(element);
                        }
                        if (ends && (((List<?>) batch[0]).size() > 0)) {
                            ((Sink) sink).next(batch[0]);
                            batch[0] = Host.list();
                        }
                        if (ends && (place == Codes.Cut.BEFORE)) {
                            ((List<Object>) batch[0]).add(element);
                        }
                    },
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.CONCAT_WITH,
                    null,
                    1,
                    -1,
                    full,
                    new Plan(
                        Step.DEFER,
                        null,
                        -1,
                        -1,
                        Hook.of((Supplier) () -> {
                            if (((List<?>) batch[0]).size() > 0) {
                                return new Flux<>(new Plan(Step.VALUE, null, -1, -1, batch[0], null, null));
                            } else {
                                return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                            }
                        }),
                        null,
                        null
                    ),
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan defaultIfEmpty(Plan source, Object value) {
        return new Plan(
            Step.SWITCH_IF_EMPTY,
            source,
            -1,
            -1,
            new Plan(Step.VALUE, null, -1, -1, value, null, null),
            null,
            null
        );
    }

    static Plan deferContextual(Function supplier) {
        return new Plan(
            Step.DEFER_IN_SCOPE,
            null,
            -1,
            -1,
            Hook.of((Function) (found) -> supplier.apply(Host.orEmptyContext(found))),
            null,
            null
        );
    }

    static Plan delayUntil(Plan source, Function trigger) {
        return new Plan(
            Step.CONCAT_MAP,
            source,
            0,
            -1,
            (Function) (element) -> new Flux<>(heldUntil(Host.asPlan(trigger.apply(element)), element)),
            null,
            null
        );
    }

    static Plan dematerialize(Plan source) {
        return new Plan(
            Step.HANDLE,
            source,
            -1,
            -1,
            (BiConsumer) (signal, sink) -> {
                if (((Signal<?>) signal).isOnNext()) {
                    ((Sink) sink).next(((Signal<?>) signal).get());
                } else if (((Signal<?>) signal).isOnError()) {
                    ((Sink) sink).error((Throwable) ((Signal<?>) signal).getThrowable());
                } else {
                    ((Sink) sink).complete();
                }
            },
            null,
            null
        );
    }

    static Plan distinct(Plan source, Function key) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object seen = new HashSet<>();
                return new Flux<>(new Plan(
                    Step.FILTER,
                    source,
                    -1,
                    -1,
                    (Predicate) (element) -> ((Collection<Object>) seen).add((key != null ? key.apply(element) : element)),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan distinctUntilChanged(Plan source, Function key, BiPredicate same) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(new Plan(Step.FILTER, source, -1, -1, changes(key, same, true, false), null, null))),
            null,
            null
        );
    }

    static Plan doOnDiscard(Plan source, Object kind, Consumer action) {
        return new Plan(
            Step.ON_DISCARD,
            source,
            -1,
            -1,
            Hook.of((Consumer) (element) -> {
                if (((Class<?>) kind).isInstance(element)) {
                    action.accept(element);
                }
            }),
            null,
            null
        );
    }

    static Plan doOnEach(Plan source, Consumer action) {
        return deferContextual(
            (Function) (context) -> {
                Plan elements = new Plan(
                    Step.DO_ON_NEXT,
                    source,
                    -1,
                    -1,
                    (Consumer) (element) -> action.accept(Host.nextSignal(element, context)),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.DO_ON_ERROR,
                    new Plan(
                        Step.DO_ON_COMPLETE,
                        elements,
                        -1,
                        -1,
                        Hook.of((Runnable) () -> action.accept(Host.completeSignal(context))),
                        null,
                        null
                    ),
                    -1,
                    -1,
                    Hook.of((Consumer) (failure) -> action.accept(Host.errorSignal(failure, context))),
                    null,
                    null
                ));
            }
        );
    }

    static Plan doOnError(Plan source, Predicate when, Consumer action) {
        return new Plan(
            Step.DO_ON_ERROR,
            source,
            -1,
            -1,
            Hook.of((when != null ? (Consumer) (failure) -> {
                if (when.test(failure)) {
                    action.accept(failure);
                }
            } : action)),
            null,
            null
        );
    }

    static Plan doOnRequest(Plan source, Consumer action) {
        return new Plan(
            Step.ON_REQUEST,
            source,
            -1,
            -1,
            Hook.of((Consumer) (amount) -> action.accept(amount)),
            null,
            null
        );
    }

    static Plan doOnSubscribe(Plan source, Consumer action) {
        return new Plan(
            Step.DO_ON_SUBSCRIBE,
            source,
            -1,
            -1,
            Hook.of((Consumer) (address) -> action.accept(Host.subscriptionAt(address))),
            null,
            null
        );
    }

    static Plan doOnSuccess(Plan source, Consumer action) {
        return new Plan(
            Step.SWITCH_IF_EMPTY,
            new Plan(Step.DO_ON_NEXT, source, -1, -1, action, null, null),
            -1,
            -1,
            new Plan(
                Step.DEFER,
                null,
                -1,
                -1,
                Hook.of((Supplier) () -> {
                    action.accept(null);
                    return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                }),
                null,
                null
            ),
            null,
            null
        );
    }

    static Object eachRail(Object rails, BiFunction lift) {
        Function start = (Function) (context) -> Host.each(railsOf(rails, context), lift);
        return Host.list(((List<?>) rails).get((int) 0), start);
    }

    static Plan elapsed(Plan source) {
        return stamped(
            source,
            (BiFunction) (element, times) -> new Tuple2<>((((Number) ((List<?>) times).get((int) 0)).longValue() / 1_000_000), element)
        );
    }

    static Plan endless() {
        return new Plan(Step.FROM_ITERABLE, null, -1, -1, Host.repeating(), null, null);
    }

    static Plan errorFrom(Supplier supplier) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(new Plan(Step.ERROR, null, -1, -1, Host.present(supplier.get()), null, null))),
            null,
            null
        );
    }

    static Plan expand(Plan source, Function expander) {
        return new Plan(
            Step.TRAVERSE,
            null,
            0,
            -1,
            new Plan(Step.TURN, source, -1, -1, null, null, null),
            Hook.of((Function) (element) -> new Flux<>(new Plan(Step.TURN, Host.asPlan(expander.apply(element)), -1, -1, null, null, null))),
            null
        );
    }

    static Plan expandDeep(Plan source, Function expander) {
        return new Plan(
            Step.TRAVERSE,
            null,
            1,
            -1,
            new Plan(Step.TURN, source, -1, -1, null, null, null),
            Hook.of((Function) (element) -> new Flux<>(new Plan(Step.TURN, Host.asPlan(expander.apply(element)), -1, -1, null, null, null))),
            null
        );
    }

    static Plan filterWhen(Plan source, Function predicate) {
        return new Plan(
            Step.CONCAT_MAP,
            source,
            1,
            -1,
            (Function) (element) -> {
                Plan answer = Host.asPlan(predicate.apply(element));
                if (!(answer.step == Step.VALUE)) {
                    return new Flux<>(new Plan(
                        Step.CONCAT_EACH,
                        new Plan(
                            Step.FILTER,
                            new Plan(Step.NEXT, answer, -1, -1, null, null, null),
                            -1,
                            -1,
                            (Predicate) (verdict) -> (Boolean) verdict,
                            null,
                            null
                        ),
                        0,
                        -1,
                        (Function) (_) -> new Flux<>(new Plan(Step.VALUE, null, -1, -1, element, null, null)),
                        null,
                        null
                    ));
                }
                if ((Boolean) answer.x) {
                    return new Flux<>(new Plan(Step.VALUE, null, -1, -1, element, null, null));
                } else {
                    return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                }
            },
            null,
            null
        );
    }

    static Plan firstWithSignal(Object sources) {
        return new Plan(
            Step.RACE,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            0,
            -1,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan firstWithValue(Object sources) {
        return new Plan(
            Step.RACE,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            1,
            -1,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan flatMapByKey(Plan source, Function key, Function mapper, long concurrency) {
        Plan bursts = new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(
                Step.GROUP_BURSTS,
                source,
                256,
                -1,
                key,
                Hook.of((Hook) (router, id, _) -> new Flux<>(new Plan(Step.READER, null, ((Number) id).longValue(), -1, router, null, null))),
                null
            ),
            null,
            null
        );
        return new Plan(
            Step.FLAT_MAP,
            bursts,
            concurrency,
            1,
            (Function) (burst) -> new Flux<>(new Plan(Step.CONCAT_ON_DEMAND, Host.asPlan(burst), -1, -1, mapper, null, null)),
            null,
            null
        );
    }

    static Plan flatMapIterable(Plan source, Function mapper) {
        return new Plan(
            Step.CONCAT_EACH,
            source,
            1,
            -1,
            (Function) (element) -> new Flux<>(new Plan(Step.FROM_ITERABLE, null, -1, -1, Host.present(mapper.apply(element)), null, null)),
            null,
            null
        );
    }

    static Plan flatMapMany(Plan source, Function mapper, Function onError, Supplier onComplete) {
        if ((onError != null) || (onComplete != null)) {
            return flatMapSignals(source, mapper, onError, onComplete);
        } else {
            return new Plan(Step.CONCAT_EACH, source, 0, -1, mapper, null, null);
        }
    }

    static Plan flatMapSignals(
            Plan source,
            Function onNext,
            Function onError,
            Supplier onComplete
    ) {
        Plan inners = (onNext != null ? new Plan(Step.MAP, source, -1, -1, (Function) (element) -> onNext.apply(element), null, null) : new Plan(Step.IGNORE_ELEMENTS, source, -1, -1, null, null, null));
        return new Plan(
            Step.FLAT_MAP,
            materialize(inners),
            Long.MAX_VALUE,
            32,
            (Function) (signal) -> {
                if (((Signal<?>) signal).isOnNext()) {
                    return ((Signal<?>) signal).get();
                }
                if (((Signal<?>) signal).isOnError()) {
                    return (onError != null ? onError.apply(((Signal<?>) signal).getThrowable()) : new Flux<>(new Plan(Step.ERROR, null, -1, -1, ((Signal<?>) signal).getThrowable(), null, null)));
                }
                if (onComplete != null) {
                    return onComplete.get();
                } else {
                    return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                }
            },
            null,
            null
        );
    }

    static Object fluxAs(Plan source, Function converter) {
        return converter.apply(new Flux<>(source));
    }

    static Plan fluxBufferFor(Plan source, long duration, long every, Object scheduler) {
        return onScheduler(
            (!(every >= 0) || (every == duration) ? new Plan(
                Step.BUFFER_BY,
                source,
                -1,
                -1,
                new Plan(Step.INTERVAL, null, -1, duration, null, null, null),
                null,
                null
            ) : bufferWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            )),
            scheduler
        );
    }

    static Plan fluxBufferFor2(Plan source, long duration, long every, Object scheduler) {
        return onScheduler(
            (!(every >= 0) || (every == duration) ? new Plan(
                Step.BUFFER_BY,
                source,
                -1,
                -1,
                new Plan(Step.INTERVAL, null, -1, duration, null, null, null),
                null,
                null
            ) : bufferWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            )),
            scheduler
        );
    }

    static Plan fluxCollect(Plan source, Object collector) {
        return mapNotNull(
            collect(
                source,
                (Supplier) ((Collector<?, ?, ?>) collector).supplier(),
                (BiConsumer) ((Collector<?, ?, ?>) collector).accumulator()
            ),
            (Function) ((Collector<?, ?, ?>) collector).finisher()
        );
    }

    static Plan fluxCombineLatest(BiFunction combinator, Plan one, Plan other) {
        return new Plan(
            Step.MAP,
            combineLatest(Host.list(new Flux<>(one), new Flux<>(other)), null, 32),
            -1,
            -1,
            (Function) (both) -> combinator.apply(((Tuple2<?, ?>) both).getT1(), ((Tuple2<?, ?>) both).getT2()),
            null,
            null
        );
    }

    static Plan fluxConcat(Plan sources) {
        return new Plan(Step.CONCAT_MAP, sources, 0, -1, (Function) (one) -> one, null, null);
    }

    static Plan fluxConcat2(Plan sources, long prefetch) {
        return new Plan(
            Step.CONCAT_EACH,
            new Plan(Step.LIMIT_RATE, sources, Math.max(prefetch, 1), -1, null, null, null),
            1,
            -1,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan fluxConcatDelayError(Plan sources) {
        return new Plan(Step.CONCAT_PATIENTLY, sources, -1, -1, (Function) (one) -> one, null, null);
    }

    static Plan fluxConcatDelayError2(Plan sources, long prefetch) {
        return concatMapDelayError(sources, (Function) (one) -> one, prefetch);
    }

    static Plan fluxConcatDelayError3(Plan sources, boolean untilEnd, long prefetch) {
        if (untilEnd) {
            return concatMapDelayError(sources, (Function) (one) -> one, prefetch);
        } else {
            return new Plan(Step.CONCAT_MAP, sources, 0, -1, (Function) (one) -> one, null, null);
        }
    }

    static Plan fluxConcatMapDelayError(
            Plan source,
            Function mapper,
            long prefetch,
            boolean untilEnd
    ) {
        if (untilEnd) {
            return concatMapDelayError(source, mapper, prefetch);
        } else {
            return new Plan(
                Step.CONCAT_MAP,
                (prefetch == 0 ? source : new Plan(Step.LIMIT_RATE, source, prefetch, -1, null, null, null)),
                0,
                -1,
                mapper,
                null,
                null
            );
        }
    }

    static Plan fluxDistinct(Plan source, Function key, Supplier store) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object seen = store.get();
                return new Flux<>(new Plan(
                    Step.FILTER,
                    source,
                    -1,
                    -1,
                    (Predicate) (element) -> ((Collection<Object>) seen).add(key.apply(element)),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan fluxDistinct2(
            Plan source,
            Function key,
            Supplier store,
            BiPredicate isNew,
            Consumer cleanup
    ) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object seen = store.get();
                return new Flux<>(new Plan(
                    Step.DO_FINALLY,
                    new Plan(
                        Step.FILTER,
                        source,
                        -1,
                        -1,
                        (Predicate) (element) -> isNew.test(seen, key.apply(element)),
                        null,
                        null
                    ),
                    -1,
                    -1,
                    Hook.of((Consumer) (_) -> cleanup.accept(seen)),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan fluxFirstWithValue(Object first, Object others) {
        return firstWithValue(Host.joined(Host.list(first), others));
    }

    static Plan fluxLog(Plan source, Object category, Object level, Object signals) {
        return logged(source, new Log(category, level, signals));
    }

    static Plan fluxLog2(Plan source, Object category, Object level, Object signals) {
        return logged(source, new Log(category, level, signals));
    }

    static Plan fluxLog3(Plan source, Object logger) {
        return logged(source, new Log(logger, null, null));
    }

    static Plan fluxLog4(Plan source, Object logger, Object level, Object signals) {
        return logged(source, new Log(logger, level, signals));
    }

    static Plan fluxMerge(Plan sources) {
        return new Plan(Step.FLAT_MAP, sources, 256, 32, (Function) (one) -> one, null, null);
    }

    static Plan fluxMerge2(Plan sources, long concurrency, long prefetch) {
        return new Plan(Step.FLAT_MAP, sources, concurrency, prefetch, (Function) (one) -> one, null, null);
    }

    static Plan fluxMerge3(Plan sources, long concurrency, long prefetch) {
        return new Plan(Step.FLAT_MAP, sources, concurrency, prefetch, (Function) (one) -> one, null, null);
    }

    static Plan fluxMergeSequential(Plan sources) {
        return new Plan(Step.FLAT_MAP_SEQUENTIAL, sources, 256, 32, (Function) (one) -> one, null, null);
    }

    static Plan fluxMergeSequential2(Plan sources, long concurrency, long prefetch) {
        return new Plan(
            Step.FLAT_MAP_SEQUENTIAL,
            sources,
            concurrency,
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan fluxMergeSequentialDelayError(Plan sources, long concurrency, long prefetch) {
        return new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            sources,
            concurrency,
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan fluxOr(Plan source, Plan other) {
        return firstWithSignal(Host.list(new Flux<>(source), new Flux<>(other)));
    }

    static Object fluxParallel(Plan source, long parallelism, long prefetch) {
        long width = Host.railCount(parallelism);
        Function start = (Function) (context) -> {
            Plan rail = new Plan(
                Step.READER,
                null,
                width,
                0,
                Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        prefetch,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.RAILS,
                    -1,
                    -1
                ),
                null,
                null
            );
            return Collections.nCopies((int) width, new Flux<>(rail));
        };
        return Host.list((Object) (long) width, start);
    }

    static Object fluxParallel2(Plan source, long parallelism, long prefetch) {
        long width = Host.railCount(parallelism);
        Function start = (Function) (context) -> {
            Plan rail = new Plan(
                Step.READER,
                null,
                width,
                0,
                Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        prefetch,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.RAILS,
                    -1,
                    -1
                ),
                null,
                null
            );
            return Collections.nCopies((int) width, new Flux<>(rail));
        };
        return Host.list((Object) (long) width, start);
    }

    static Object fluxParallel3(Plan source, long parallelism, long prefetch) {
        long width = Host.railCount(parallelism);
        Function start = (Function) (context) -> {
            Plan rail = new Plan(
                Step.READER,
                null,
                width,
                0,
                Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        prefetch,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.RAILS,
                    -1,
                    -1
                ),
                null,
                null
            );
            return Collections.nCopies((int) width, new Flux<>(rail));
        };
        return Host.list((Object) (long) width, start);
    }

    static Plan fluxSkipFor(Plan source, long duration, Object scheduler) {
        return onScheduler(
            (duration == 0 ? source : new Plan(
                Step.SKIP_UNTIL_OTHER,
                source,
                -1,
                -1,
                new Plan(Step.DELAY, null, duration, -1, null, null, null),
                null,
                null
            )),
            scheduler
        );
    }

    static Plan fluxTake(Plan source, long count, boolean limitRequest) {
        return new Plan(Step.TAKE, source, count, (!limitRequest ? 1 : 0), null, null, null);
    }

    static Plan fluxTransform(Plan source, Function transformer) {
        return Host.asPlan(transformer.apply(new Flux<>(source)));
    }

    static Plan fluxTransformDeferred(Plan source, Function transformer) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> transformer.apply(new Flux<>(source))),
            null,
            null
        );
    }

    static Plan fluxTransformDeferredContextual(Plan source, BiFunction transformer) {
        return deferContextual((Function) (context) -> transformer.apply(new Flux<>(source), context));
    }

    static Plan fluxWindowFor(Plan source, long duration, long every, Object scheduler) {
        return onScheduler(
            (!(every >= 0) || (every == duration) ? windowBy(source, new Plan(Step.INTERVAL, null, -1, duration, null, null, null)) : windowWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            )),
            scheduler
        );
    }

    static Plan fluxWindowFor2(Plan source, long duration, long every, Object scheduler) {
        return onScheduler(
            (!(every >= 0) || (every == duration) ? windowBy(source, new Plan(Step.INTERVAL, null, -1, duration, null, null, null)) : windowWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            )),
            scheduler
        );
    }

    static Plan fluxZip(Plan sources, Function combinator) {
        return new Plan(
            Step.CONCAT_MAP,
            new Plan(Step.COLLECT_LIST, sources, -1, -1, null, null, null),
            0,
            -1,
            (Function) (all) -> new Flux<>(new Plan(Step.MAP, zip(all, null, 32), -1, -1, combinator, null, null)),
            null,
            null
        );
    }

    static Plan generate(Consumer generator) {
        return new Plan(
            Step.ON_ERROR_STOP,
            new Plan(
                Step.HANDLE,
                endless(),
                -1,
                -1,
                (BiConsumer) (_, sink) -> {
                    generator.accept(sink);
                    ((Sink) sink).requireAnswer();
                },
                null,
                null
            ),
            -1,
            -1,
            null,
            null,
            null
        );
    }

    static Plan generateWithState(Supplier initial, BiFunction generator, Consumer cleanup) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] state = {initial.get()};
                Plan elements = new Plan(
                    Step.ON_ERROR_STOP,
                    new Plan(
                        Step.HANDLE,
                        endless(),
                        -1,
                        -1,
                        (BiConsumer) (_, sink) -> {
                            state[0] = generator.apply(state[0], sink);
                            ((Sink) sink).requireAnswer();
                        },
                        null,
                        null
                    ),
                    -1,
                    -1,
                    null,
                    null,
                    null
                );
                if (cleanup != null) {
                    return new Flux<>(new Plan(
                        Step.DO_FINALLY,
                        elements,
                        -1,
                        -1,
                        Hook.of((Consumer) (_) -> cleanup.accept(state[0])),
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(elements);
                }
            }),
            null,
            null
        );
    }

    static Plan graphBody(
            long run,
            long node,
            Object row,
            Object part,
            Object hubs,
            Object stop,
            Object failure
    ) {
        Object inputs = Host.each(
            ((List<?>) row).get((int) 7),
            (BiFunction) (intake, position) -> {
                Plan read = new Plan(
                    Step.READER,
                    null,
                    -1,
                    ((Number) ((List<?>) intake).get((int) 2)).longValue(),
                    ((List<?>) hubs).get((int) ((Number) position).longValue()),
                    null,
                    null
                );
                Plan claimed = new Plan(
                    Step.GRAPH_CLAIM,
                    (((Number) ((List<?>) intake).get((int) 1)).longValue() > 0 ? new Plan(
                        Step.GRAPH_TAIL,
                        null,
                        ((Number) ((List<?>) intake).get((int) 1)).longValue(),
                        -1,
                        read,
                        null,
                        null
                    ) : read),
                    run,
                    ((Number) ((List<?>) intake).get((int) 0)).longValue(),
                    null,
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.GRAPH_EXIT,
                    graphGuarded(claimed, run, node, ((List<?>) row).get((int) 6), failure),
                    run,
                    ((Number) ((List<?>) intake).get((int) 0)).longValue(),
                    null,
                    null,
                    null
                ));
            }
        );
        long branch = ((Number) ((List<?>) row).get((int) 1)).longValue();
        if (branch >= 0) {
            return new Plan(
                Step.MAP,
                new Plan(
                    Step.FILTER,
                    Host.asPlan(((List<?>) inputs).get((int) 0)),
                    -1,
                    -1,
                    (Predicate) (tagged) -> (((Number) ((Tuple2<?, ?>) tagged).getT1()).longValue() == branch),
                    null,
                    null
                ),
                -1,
                -1,
                (Function) (kept) -> ((Tuple2<?, ?>) kept).getT2(),
                null,
                null
            );
        }
        BiFunction make = (BiFunction) ((List<?>) part).get((int) 0);
        Function attempt = (Function) (givenInputs) -> {
            Plan made = new Plan(
                Step.DEFER,
                null,
                -1,
                -1,
                Hook.of((Supplier) () -> make.apply(givenInputs, (Object) (long) node)),
                null,
                null
            );
            if (!(((List<?>) part).get((int) 2) != null)) {
                return new Flux<>(made);
            }
            Function restart = (Function) ((List<?>) part).get((int) 2);
            return restart.apply(new Flux<>(new Plan(Step.GRAPH_SETBACK, made, run, node, null, null, null)));
        };
        if (((List<?>) inputs).size() == 0) {
            return new Plan(
                Step.GRAPH_UNTIL,
                Host.asPlan(attempt.apply(inputs)),
                -1,
                -1,
                Host.sinkFlux(stop),
                null,
                null
            );
        }
        long workers = ((Number) ((List<?>) row).get((int) 3)).longValue();
        if (workers == 0) {
            return Host.asPlan(attempt.apply(inputs));
        }
        Function one = (Function) (element) -> new Flux<>(new Plan(
            Step.SUBSCRIBE_ON,
            Host.asPlan(
                attempt.apply(Host.list(new Flux<>(new Plan(Step.VALUE, null, -1, -1, element, null, null))))
            ),
            ((Number) ((List<?>) row).get((int) 4)).longValue(),
            -1,
            ((List<?>) part).get((int) 3),
            null,
            null
        ));
        if ((Boolean) ((List<?>) row).get((int) 5)) {
            return new Plan(
                Step.FLAT_MAP_SEQUENTIAL,
                Host.asPlan(((List<?>) inputs).get((int) 0)),
                workers,
                32,
                one,
                null,
                null
            );
        } else {
            return new Plan(
                Step.FLAT_MAP,
                Host.asPlan(((List<?>) inputs).get((int) 0)),
                workers,
                32,
                one,
                null,
                null
            );
        }
    }

    static Object graphClose(Object hubs) {
        return Host.each(
            hubs,
            (BiFunction) (edge, _) -> {
                Host.launch(new Plan(Step.NOTIFY, null, Codes.MailKind.DISCONNECT, -1, edge, null, null));
                return edge;
            }
        );
    }

    static Object graphEmit(Plan source, long run, Object sizes, Object hubs) {
        long readers = ((List<?>) sizes).size();
        Plan output = (readers > 1 ? new Plan(
            Step.READER,
            null,
            readers,
            0,
            Host.startHub(
                new Plan(Step.CONNECTION, null, 64, -1, source, null, null),
                Codes.HubKind.SCOPED,
                -1,
                -1
            ),
            null,
            null
        ) : source);
        return Host.each(
            sizes,
            (BiFunction) (size, _) -> {
                Object edge = Host.startHub(
                    new Plan(
                        Step.GRAPH_HEAD,
                        null,
                        ((Number) ((List<?>) size).get((int) 0)).longValue(),
                        ((Number) ((List<?>) size).get((int) 1)).longValue(),
                        new Plan(Step.GRAPH_ENTRY, output, run, ((List<?>) hubs).size(), null, null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.SCOPED,
                    -1,
                    -1
                );
                ((List<Object>) hubs).add(edge);
                Host.launch(new Plan(Step.CONNECT, null, -1, -1, edge, null, null));
                return edge;
            }
        );
    }

    static Plan graphGuarded(Plan source, long run, long node, Object note, Object failure) {
        return new Plan(
            Step.ON_ERROR_RESUME,
            new Plan(Step.GRAPH_FAILURE, source, run, node, null, null, null),
            -1,
            -1,
            Hook.of((Function) (cause) -> {
                Host.annotate(cause, note);
                Host.endSink(failure, cause);
                return new Flux<>(new Plan(Step.NEVER, null, -1, -1, null, null, null));
            }),
            null,
            null
        );
    }

    static Plan graphProbe() {
        return new Plan(
            Step.GRAPH_EXIT,
            new Plan(Step.NEVER, null, -1, -1, null, null, null),
            -1,
            0,
            null,
            null,
            null
        );
    }

    static Plan graphRoute(Plan source, Function pick) {
        return new Plan(
            Step.MAP,
            source,
            -1,
            -1,
            (Function) (element) -> new Tuple2<>(pick.apply(element), element),
            null,
            null
        );
    }

    static Plan graphRun(long run, Object rows, Object parts, Object stop, Object over) {
        Object failure = Host.newSink(Codes.HubKind.ONE);
        Object hubs = Host.list();
        Plan wired = deferContextual(
            (Function) (context) -> {
                Object sinks = Host.list();
                Host.each(
                    rows,
                    (BiFunction) (row, node) -> {
                        Object part = ((List<?>) parts).get((int) ((Number) ((List<?>) row).get((int) 0)).longValue());
                        Object own = Host.each(
                            ((List<?>) row).get((int) 7),
                            (BiFunction) (intake, _) -> ((List<?>) hubs).get((int) ((Number) ((List<?>) intake).get((int) 0)).longValue())
                        );
                        Plan body = graphBody(run, ((Number) node).longValue(), row, part, own, stop, failure);
                        Plan counted = new Plan(
                            Step.GRAPH_NODE,
                            new Plan(
                                Step.GRAPH_PIN,
                                body,
                                ((Number) ((List<?>) row).get((int) 2)).longValue(),
                                -1,
                                ((List<?>) part).get((int) 3),
                                null,
                                null
                            ),
                            run,
                            ((Number) node).longValue(),
                            null,
                            null,
                            null
                        );
                        Plan output = graphGuarded(
                            new Plan(
                                Step.SCOPE,
                                new Plan(
                                    Step.DO_FINALLY,
                                    counted,
                                    -1,
                                    -1,
                                    Hook.of((Consumer) (_) -> {
                                        graphClose(own);
                                    }),
                                    null,
                                    null
                                ),
                                -1,
                                -1,
                                Hook.of((Supplier) () -> context),
                                null,
                                null
                            ),
                            run,
                            ((Number) node).longValue(),
                            ((List<?>) row).get((int) 6),
                            failure
                        );
                        if (((List<?>) ((List<?>) row).get((int) 8)).size() > 0) {
                            return graphEmit(output, run, ((List<?>) row).get((int) 8), hubs);
                        }
                        BiFunction finish = (BiFunction) ((List<?>) part).get((int) 1);
                        Plan done = graphGuarded(
                            new Plan(
                                Step.DEFER,
                                null,
                                -1,
                                -1,
                                Hook.of((Supplier) () -> new Flux<>(new Plan(
                                    Step.IGNORE_ELEMENTS,
                                    Host.asPlan(finish.apply(new Flux<>(output), node)),
                                    -1,
                                    -1,
                                    null,
                                    null,
                                    null
                                ))),
                                null,
                                null
                            ),
                            run,
                            ((Number) node).longValue(),
                            ((List<?>) row).get((int) 6),
                            failure
                        );
                        ((List<Object>) sinks).add(new Flux<>(new Plan(
                            Step.READER,
                            null,
                            1,
                            0,
                            Host.startHub(
                                new Plan(Step.CONNECTION, null, 1, -1, done, null, null),
                                Codes.HubKind.SCOPED,
                                -1,
                                -1
                            ),
                            null,
                            null
                        )));
                        return sinks;
                    }
                );
                return new Flux<>(new Plan(Step.GRAPH_UNTIL, merge(sinks, -1, 32), -1, -1, Host.sinkFlux(failure), null, null));
            }
        );
        Plan supervised = new Plan(
            Step.GRAPH_SUPERVISOR,
            new Plan(
                Step.DO_FINALLY,
                wired,
                -1,
                -1,
                Hook.of((Consumer) (_) -> {
                    graphClose(hubs);
                }),
                null,
                null
            ),
            run,
            -1,
            null,
            null,
            null
        );
        Plan ended = new Plan(
            Step.DO_ON_ERROR,
            new Plan(
                Step.DO_ON_COMPLETE,
                supervised,
                -1,
                -1,
                Hook.of((Runnable) () -> {
                    Host.endSink(over, null);
                }),
                null,
                null
            ),
            -1,
            -1,
            Hook.of((Consumer) (cause) -> {
                Host.endSink(over, cause);
            }),
            null,
            null
        );
        return new Plan(
            Step.DO_ON_CANCEL,
            ended,
            -1,
            -1,
            Hook.of((Runnable) () -> {
                Host.endSink(over, Host.problem(Codes.ProblemKind.CANCELLED, "the graph was cancelled"));
            }),
            null,
            null
        );
    }

    static Plan graphSubscriber(Plan source, Consumer start, Object over) {
        Object done = Host.newSink(Codes.HubKind.ONE);
        Plan watched = new Plan(
            Step.DO_ON_ERROR,
            source,
            -1,
            -1,
            Hook.of((Consumer) (cause) -> {
                Host.endSink(done, cause);
            }),
            null,
            null
        );
        start.accept(
            new Flux<>(new Plan(
                Step.DO_FINALLY,
                new Plan(Step.GRAPH_UNTIL, watched, -1, -1, Host.sinkFlux(over), null, null),
                -1,
                -1,
                Hook.of((Consumer) (_) -> {
                    Host.endSink(done, null);
                }),
                null,
                null
            ))
        );
        return Host.sinkFlux(done);
    }

    static Plan groupBy(Plan source, Function key, Function value, long prefetch) {
        if (!(value != null)) {
            return new Plan(
                Step.GROUPS,
                null,
                -1,
                -1,
                new Plan(
                    Step.GROUP_KEYS,
                    source,
                    prefetch,
                    -1,
                    key,
                    Hook.of((Hook) (router, id, name) -> new GroupedFlux<>(name, new Plan(Step.READER, null, ((Number) id).longValue(), -1, router, null, null))),
                    null
                ),
                null,
                null
            );
        }
        Plan entries = new Plan(
            Step.MAP,
            source,
            -1,
            -1,
            (Function) (element) -> new Tuple2<>(Host.present(key.apply(element)), Host.present(value.apply(element))),
            null,
            null
        );
        return new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(
                Step.GROUP_KEYS,
                entries,
                prefetch,
                -1,
                (Function) (entry) -> ((Tuple2<?, ?>) entry).getT1(),
                Hook.of((Hook) (router, id, name) -> new GroupedFlux<>(name, new Plan(
                    Step.MAP,
                    new Plan(Step.READER, null, ((Number) id).longValue(), -1, router, null, null),
                    -1,
                    -1,
                    (Function) (both) -> ((Tuple2<?, ?>) both).getT2(),
                    null,
                    null
                ))),
                null
            ),
            null,
            null
        );
    }

    static Plan groupJoin(
            Plan source,
            Plan other,
            Function leftEnd,
            Function rightEnd,
            BiFunction combinator
    ) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object open = Host.list(new LinkedHashMap<>(), new LinkedHashMap<>());
                Plan entries = spans(
                    new Plan(
                        Step.MAP,
                        source,
                        -1,
                        -1,
                        (Function) (element) -> new Tuple2<>(element, Host.newSink(Codes.HubKind.UNICAST)),
                        null,
                        null
                    ),
                    other,
                    (Function) (left) -> new Flux<>(new Plan(
                        Step.DO_FINALLY,
                        Host.asPlan(leftEnd.apply(((Tuple2<?, ?>) left).getT1())),
                        -1,
                        -1,
                        Hook.of((Consumer) (_) -> {
                            Host.endSink(((Tuple2<?, ?>) left).getT2(), null);
                        }),
                        null,
                        null
                    )),
                    rightEnd,
                    open
                );
                Plan results = new Plan(
                    Step.HANDLE,
                    entries,
                    -1,
                    -1,
                    (BiConsumer) (entry, sink) -> {
                        Object element = ((Tuple2<?, ?>) entry).getT2();
                        long side = ((Number) ((Tuple2<?, ?>) entry).getT1()).longValue();
                        if (side == 1) {
                            Host.each(
                                new ArrayList<>(((Map<?, ?>) ((List<?>) open).get((int) 0)).values()),
                                (BiFunction) (left, _) -> Host.feedSink(((Tuple2<?, ?>) left).getT2(), element)
                            );
                            return;
                        }
                        Host.each(
                            new ArrayList<>(((Map<?, ?>) ((List<?>) open).get((int) 1)).values()),
                            (BiFunction) (right, _) -> Host.feedSink(((Tuple2<?, ?>) element).getT2(), right)
                        );
                        ((Sink) sink).next(combinator.apply(
                            ((Tuple2<?, ?>) element).getT1(),
                            new Flux<>(Host.sinkFlux(((Tuple2<?, ?>) element).getT2()))
                        ));
                    },
                    null,
                    null
                );
                Plan guarded = new Plan(
                    Step.DO_ON_ERROR,
                    results,
                    -1,
                    -1,
                    Hook.of((Consumer) (failure) -> {
                        Host.each(
                            new ArrayList<>(((Map<?, ?>) ((List<?>) open).get((int) 0)).values()),
                            (BiFunction) (left, _) -> Host.endSink(((Tuple2<?, ?>) left).getT2(), failure)
                        );
                    }),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.ON_BACKPRESSURE,
                    guarded,
                    1048576,
                    Codes.BufferOverflowStrategy.ERROR,
                    null,
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan hasElement(Plan source, Object value) {
        return any(source, (Predicate) (element) -> value.equals(element));
    }

    static Plan heldUntil(Plan source, Object element) {
        if ((source.step == Step.VALUE) || (source.step == Step.EMPTY)) {
            return new Plan(Step.VALUE, null, -1, -1, element, null, null);
        } else {
            return thenMany(source, new Plan(Step.VALUE, null, -1, -1, element, null, null));
        }
    }

    static Plan index(Plan source, BiFunction combinator) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                long[] position = {-1};
                return new Flux<>(new Plan(
                    Step.MAP,
                    source,
                    -1,
                    -1,
                    (Function) (element) -> {
                        position[0] = (position[0] + 1);
                        if (combinator != null) {
                            return combinator.apply((Object) (long) position[0], element);
                        } else {
                            return new Tuple2<>((Object) (long) position[0], element);
                        }
                    },
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan intoMap(
            Plan source,
            Function key,
            Function value,
            Supplier container,
            boolean keepsAll
    ) {
        return reduceWith(
            source,
            container,
            (BiFunction) (found, element) -> {
                Object name = key.apply(element);
                Object entry = (value != null ? value.apply(element) : element);
                if (keepsAll) {
                    Host.append(found, name, entry);
                } else {
                    ((Map<Object, Object>) found).put(name, entry);
                }
                return found;
            }
        );
    }

    static Plan join(
            Plan source,
            Plan other,
            Function leftEnd,
            Function rightEnd,
            BiFunction combinator
    ) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object open = Host.list(new LinkedHashMap<>(), new LinkedHashMap<>());
                return new Flux<>(flatMapIterable(
                    spans(source, other, leftEnd, rightEnd, open),
                    (Function) (entry) -> {
                        Object element = ((Tuple2<?, ?>) entry).getT2();
                        long side = ((Number) ((Tuple2<?, ?>) entry).getT1()).longValue();
                        Object partners = new ArrayList<>(((Map<?, ?>) ((List<?>) open).get((int) (1 - side))).values());
                        return Host.each(
                            partners,
                            (BiFunction) (partner, _) -> {
                                if (side == 0) {
                                    return combinator.apply(element, partner);
                                } else {
                                    return combinator.apply(partner, element);
                                }
                            }
                        );
                    }
                ));
            }),
            null,
            null
        );
    }

    static Plan justOrEmpty(Object value) {
        if (value == null) {
            return new Plan(Step.EMPTY, null, -1, -1, null, null, null);
        } else {
            return new Plan(Step.VALUE, null, -1, -1, value, null, null);
        }
    }

    static Plan lateError(Object failure, boolean whenRequested) {
        if (whenRequested) {
            return new Plan(
                Step.ON_DEMAND,
                null,
                -1,
                -1,
                new Plan(Step.ERROR, null, -1, -1, failure, null, null),
                null,
                null
            );
        } else {
            return new Plan(Step.ERROR, null, -1, -1, failure, null, null);
        }
    }

    static Plan logged(Plan source, Object log) {
        return new Plan(
            Step.WATCH,
            new Plan(Step.DO_ON_NEXT, source, -1, -1, Host.logElements(log), null, null),
            -1,
            -1,
            Host.logSignals(log),
            null,
            null
        );
    }

    static Plan mapNotNull(Plan source, Function mapper) {
        return new Plan(
            Step.HANDLE,
            source,
            -1,
            -1,
            (BiConsumer) (element, sink) -> {
                Object result = mapper.apply(element);
                if (!(result == null)) {
                    ((Sink) sink).next(result);
                }
            },
            null,
            null
        );
    }

    static Plan marked(Plan source, Object note) {
        return new Plan(
            Step.DO_ON_ERROR,
            source,
            -1,
            -1,
            Hook.of((Consumer) (failure) -> {
                Host.annotate(failure, note);
            }),
            null,
            null
        );
    }

    static Plan materialize(Plan source) {
        return deferContextual(
            (Function) (context) -> {
                Plan signals = new Plan(
                    Step.CONCAT_WITH,
                    null,
                    0,
                    -1,
                    new Plan(
                        Step.MAP,
                        source,
                        -1,
                        -1,
                        (Function) (element) -> Host.nextSignal(element, context),
                        null,
                        null
                    ),
                    new Plan(Step.VALUE, null, -1, -1, Host.completeSignal(context), null, null),
                    null
                );
                return new Flux<>(new Plan(
                    Step.ON_ERROR_RESUME,
                    signals,
                    -1,
                    -1,
                    Hook.of((Function) (failure) -> new Flux<>(new Plan(Step.VALUE, null, -1, -1, Host.errorSignal(failure, context), null, null))),
                    null,
                    null
                ));
            }
        );
    }

    static Plan materializeOutcome(Plan source) {
        return deferContextual(
            (Function) (context) -> {
                Plan signals = defaultIfEmpty(
                    new Plan(
                        Step.MAP,
                        source,
                        -1,
                        -1,
                        (Function) (element) -> Host.nextSignal(element, context),
                        null,
                        null
                    ),
                    Host.completeSignal(context)
                );
                return new Flux<>(new Plan(
                    Step.ON_ERROR_RESUME,
                    signals,
                    -1,
                    -1,
                    Hook.of((Function) (failure) -> new Flux<>(new Plan(Step.VALUE, null, -1, -1, Host.errorSignal(failure, context), null, null))),
                    null,
                    null
                ));
            }
        );
    }

    static Plan merge(Object sources, long concurrency, long prefetch) {
        return new Plan(
            Step.FLAT_MAP,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            orUnbounded(concurrency),
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan mergeBy(Object sources, Object comparator, long prefetch, long how) {
        long count = ((List<?>) sources).size();
        if (count == 0) {
            return new Plan(Step.EMPTY, null, -1, -1, null, null, null);
        }
        if (count == 1) {
            return Host.asPlan(((List<?>) sources).get((int) 0));
        }
        Plan front = mergeBy(Host.head(sources, (count / 2)), comparator, prefetch, how);
        Plan back = mergeBy(Host.slice(sources, (count / 2)), comparator, prefetch, how);
        return new Plan(
            Step.MERGE_TWO,
            null,
            prefetch,
            how,
            front,
            back,
            Hook.of((BiPredicate) (first, second) -> Host.precedes(comparator, second, first))
        );
    }

    static Plan mergeComparingWith(Plan source, Plan other, Object comparator) {
        return mergeBy(
            Host.list(new Flux<>(source), new Flux<>(other)),
            comparator,
            256,
            Codes.Merging.SORTED
        );
    }

    static Plan mergeDelayError(Object sources, long prefetch) {
        return new Plan(
            Step.FLAT_MAP_DELAY_ERROR,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            Long.MAX_VALUE,
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan mergeSequential(Object sources, long concurrency, long prefetch) {
        return new Plan(
            Step.FLAT_MAP_SEQUENTIAL,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            orUnbounded(concurrency),
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan mergeSequentialDelayError(Object sources, long concurrency, long prefetch) {
        return new Plan(
            Step.FLAT_MAP_SEQUENTIAL_DELAY_ERROR,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, sources, null, null),
            orUnbounded(concurrency),
            prefetch,
            (Function) (one) -> one,
            null,
            null
        );
    }

    static Plan mergeWith(Plan source, Plan other) {
        return merge(Host.list(new Flux<>(source), new Flux<>(other)), -1, 32);
    }

    static Plan metrics(Plan source) {
        return new Plan(Step.METRICS, source, Host.meterOf(source), -1, null, null, null);
    }

    static Plan monoAnd(Plan source, Plan other) {
        return when(Host.list(new Flux<>(source), new Flux<>(other)));
    }

    static Object monoAs(Plan source, Function converter) {
        return converter.apply(new Mono<>(source));
    }

    static Plan monoDelayUntil(Plan source, Function trigger) {
        return new Plan(
            Step.CONCAT_EACH,
            source,
            0,
            -1,
            (Function) (element) -> new Flux<>(heldUntil(Host.asPlan(trigger.apply(element)), element)),
            null,
            null
        );
    }

    static Plan monoDoOnEach(Plan source, Consumer action) {
        return deferContextual(
            (Function) (context) -> {
                Runnable completes = (Runnable) () -> action.accept(Host.completeSignal(context));
                Plan valued = new Plan(
                    Step.DO_ON_NEXT,
                    source,
                    -1,
                    -1,
                    (Consumer) (element) -> {
                        action.accept(Host.nextSignal(element, context));
                        completes.run();
                    },
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.DO_ON_ERROR,
                    new Plan(
                        Step.SWITCH_IF_EMPTY,
                        valued,
                        -1,
                        -1,
                        new Plan(
                            Step.DO_FIRST,
                            new Plan(Step.EMPTY, null, -1, -1, null, null, null),
                            -1,
                            -1,
                            Hook.of(completes),
                            null,
                            null
                        ),
                        null,
                        null
                    ),
                    -1,
                    -1,
                    Hook.of((Consumer) (failure) -> action.accept(Host.errorSignal(failure, context))),
                    null,
                    null
                ));
            }
        );
    }

    static Plan monoDoOnTerminate(Plan source, Runnable action) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                boolean[] called = {false};
                Runnable once = (Runnable) () -> {
                    if (!called[0]) {
                        called[0] = true;
                        action.run();
                    }
                };
                return new Flux<>(new Plan(
                    Step.DO_ON_TERMINATE,
                    new Plan(Step.DO_ON_NEXT, source, -1, -1, (Consumer) (_) -> once.run(), null, null),
                    -1,
                    -1,
                    Hook.of(once),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan monoFirstWithValue(Object first, Object others) {
        return firstWithValue(Host.joined(Host.list(first), others));
    }

    static Plan monoFrom(Object publisher) {
        if (publisher instanceof Mono) {
            return Host.asPlan(publisher);
        } else {
            return new Plan(Step.NEXT, Host.asPlan(publisher), -1, -1, null, null, null);
        }
    }

    static Plan monoHasElement(Plan source) {
        return defaultIfEmpty(
            new Plan(Step.MAP, source, -1, -1, (Function) (_) -> (Object) true, null, null),
            (Object) false
        );
    }

    static Plan monoJustOrEmpty(Object optional) {
        return justOrEmpty(((Optional<?>) optional).orElse(null));
    }

    static Plan monoLog(Plan source, Object category, Object level, Object signals) {
        return logged(source, new Log(category, level, signals));
    }

    static Plan monoLog2(Plan source, Object category, Object level, Object signals) {
        return logged(source, new Log(category, level, signals));
    }

    static Plan monoLog3(Plan source, Object logger) {
        return logged(source, new Log(logger, null, null));
    }

    static Plan monoLog4(Plan source, Object logger, Object level, Object signals) {
        return logged(source, new Log(logger, level, signals));
    }

    static Plan monoOr(Plan source, Plan other) {
        return firstWithSignal(Host.list(new Flux<>(source), new Flux<>(other)));
    }

    static Plan monoPublish(Plan source, Function transformer) {
        return deferContextual(
            (Function) (context) -> {
                Object outcome = Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        -1,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.REPLAY,
                    1,
                    -1
                );
                return new Flux<>(new Plan(
                    Step.ALONGSIDE,
                    null,
                    -1,
                    -1,
                    Host.asPlan(
                        transformer.apply(new Mono<>(new Plan(Step.READER, null, -1, -1, outcome, null, null)))
                    ),
                    new Plan(Step.CONNECT, null, -1, -1, outcome, null, null),
                    null
                ));
            }
        );
    }

    static Plan monoTransform(Plan source, Function transformer) {
        return Host.asPlan(transformer.apply(new Mono<>(source)));
    }

    static Plan monoTransformDeferred(Plan source, Function transformer) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> transformer.apply(new Mono<>(source))),
            null,
            null
        );
    }

    static Plan monoTransformDeferredContextual(Plan source, BiFunction transformer) {
        return deferContextual((Function) (context) -> transformer.apply(new Mono<>(source), context));
    }

    static Object newBreaker(long failures, long pause) {
        return Host.startHub(
            new Plan(Step.NEVER, null, -1, -1, null, null, null),
            Codes.HubKind.BREAKER,
            failures,
            pause
        );
    }

    static Hook newWindow() {
        return (Hook) (router, id, _) -> new Flux<>(new Plan(Step.READER, null, ((Number) id).longValue(), -1, router, null, null));
    }

    static Plan ofType(Plan source, Object kind) {
        return new Plan(
            Step.FILTER,
            source,
            -1,
            -1,
            (Predicate) (element) -> ((Class<?>) kind).isInstance(element),
            null,
            null
        );
    }

    static Plan onErrorComplete(Plan source, Predicate when) {
        return new Plan(
            Step.ON_ERROR_RESUME,
            source,
            -1,
            -1,
            Hook.of((Function) (_) -> new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null))),
            Hook.of(when),
            null
        );
    }

    static Plan onErrorMap(Plan source, Predicate when, Function mapper) {
        return new Plan(
            Step.ON_ERROR_RESUME,
            source,
            -1,
            -1,
            Hook.of((Function) (failure) -> new Flux<>(new Plan(Step.ERROR, null, -1, -1, Host.present(mapper.apply(failure)), null, null))),
            Hook.of(when),
            null
        );
    }

    static Plan onErrorReturn(Plan source, Predicate when, Object value) {
        return new Plan(
            Step.ON_ERROR_RESUME,
            source,
            -1,
            -1,
            Hook.of((Function) (_) -> new Flux<>(new Plan(Step.VALUE, null, -1, -1, value, null, null))),
            Hook.of(when),
            null
        );
    }

    static Plan onScheduler(Plan source, Object scheduler) {
        return new Plan(Step.PUBLISH_ON, null, Host.idOf(scheduler), 1, source, scheduler, null);
    }

    static Plan orElse(Plan source, Object defaultValue, long kind, Object message) {
        return new Plan(
            Step.SWITCH_IF_EMPTY,
            source,
            -1,
            -1,
            (defaultValue != null ? new Plan(Step.VALUE, null, -1, -1, defaultValue, null, null) : new Plan(
                Step.DEFER,
                null,
                -1,
                -1,
                Hook.of((Supplier) () -> new Flux<>(new Plan(Step.ERROR, null, -1, -1, Host.problem(kind, message), null, null))),
                null,
                null
            )),
            null,
            null
        );
    }

    static BiFunction orPair(BiFunction combinator) {
        if (combinator != null) {
            return combinator;
        } else {
            return (BiFunction) (first, second) -> new Tuple2<>(first, second);
        }
    }

    static long orUnbounded(long count) {
        if (count >= 0) {
            return count;
        } else {
            return Long.MAX_VALUE;
        }
    }

    static Plan ordered(Object source, Object comparator, long prefetch) {
        return deferContextual(
            (Function) (context) -> new Flux<>(mergeBy(railsOf(source, context), comparator, prefetch, Codes.Merging.SORTED_AND_PATIENT))
        );
    }

    static Plan pairwise(Plan source) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] previous = {null};
                Plan pairs = new Plan(
                    Step.MAP,
                    source,
                    -1,
                    -1,
                    (Function) (element) -> {
                        Object both = new Tuple2<>((previous[0] != null ? previous[0] : element), element);
                        previous[0] = element;
                        return both;
                    },
                    null,
                    null
                );
                return new Flux<>(new Plan(Step.SKIP, pairs, 1, 1, null, null, null));
            }),
            null,
            null
        );
    }

    static Object parallel(Plan source, long parallelism, long prefetch) {
        long width = Host.railCount(parallelism);
        Function start = (Function) (context) -> {
            Plan rail = new Plan(
                Step.READER,
                null,
                width,
                0,
                Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        prefetch,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.RAILS,
                    -1,
                    -1
                ),
                null,
                null
            );
            return Collections.nCopies((int) width, new Flux<>(rail));
        };
        return Host.list((Object) (long) width, start);
    }

    static Object parallelFluxAs(Object source, Function converter) {
        return converter.apply(new ParallelFlux<>(source));
    }

    static Object parallelFluxCheckpoint(Object source, Object name) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(marked(Host.asPlan(rail), Host.describeSite(name)))
        );
    }

    static Object parallelFluxCheckpoint2(Object source, Object name) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(marked(Host.asPlan(rail), Host.describeSite(name)))
        );
    }

    static Object parallelFluxCheckpoint3(Object source, Object name) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(marked(Host.asPlan(rail), Host.describeSite(name)))
        );
    }

    static Object parallelFluxCollect(Object source, Supplier container, BiConsumer add) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(reduceWith(
                Host.asPlan(rail),
                container,
                (BiFunction) (state, element) -> {
                    add.accept(state, element);
                    return state;
                }
            ))
        );
    }

    static Object parallelFluxConcatMap(Object source, Function mapper, long prefetch) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (prefetch == 0) {
                    return new Flux<>(new Plan(Step.CONCAT_MAP, Host.asPlan(rail), 0, -1, mapper, null, null));
                } else {
                    return new Flux<>(new Plan(
                        Step.CONCAT_EACH,
                        new Plan(Step.LIMIT_RATE, Host.asPlan(rail), prefetch, -1, null, null, null),
                        1,
                        -1,
                        mapper,
                        null,
                        null
                    ));
                }
            }
        );
    }

    static Object parallelFluxConcatMap2(Object source, Function mapper, long prefetch) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (prefetch == 0) {
                    return new Flux<>(new Plan(Step.CONCAT_MAP, Host.asPlan(rail), 0, -1, mapper, null, null));
                } else {
                    return new Flux<>(new Plan(
                        Step.CONCAT_EACH,
                        new Plan(Step.LIMIT_RATE, Host.asPlan(rail), prefetch, -1, null, null, null),
                        1,
                        -1,
                        mapper,
                        null,
                        null
                    ));
                }
            }
        );
    }

    static Object parallelFluxConcatMapDelayError(Object source, Function mapper, long prefetch) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.CONCAT_PATIENTLY,
                (prefetch == 0 ? Host.asPlan(rail) : new Plan(Step.LIMIT_RATE, Host.asPlan(rail), prefetch, -1, null, null, null)),
                -1,
                -1,
                mapper,
                null,
                null
            ))
        );
    }

    static Object parallelFluxConcatMapDelayError2(
            Object source,
            Function mapper,
            long prefetch
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.CONCAT_PATIENTLY,
                (prefetch == 0 ? Host.asPlan(rail) : new Plan(Step.LIMIT_RATE, Host.asPlan(rail), prefetch, -1, null, null, null)),
                -1,
                -1,
                mapper,
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoAfterTerminate(Object source, Runnable action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.DO_AFTER_TERMINATE, Host.asPlan(rail), -1, -1, Hook.of(action), null, null))
        );
    }

    static Object parallelFluxDoOnCancel(Object source, Runnable action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.DO_ON_CANCEL, Host.asPlan(rail), -1, -1, Hook.of(action), null, null))
        );
    }

    static Object parallelFluxDoOnComplete(Object source, Runnable action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.DO_ON_COMPLETE, Host.asPlan(rail), -1, -1, Hook.of(action), null, null))
        );
    }

    static Object parallelFluxDoOnEach(Object source, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(deferContextual(
                (Function) (context) -> {
                    Plan elements = new Plan(
                        Step.DO_ON_NEXT,
                        Host.asPlan(rail),
                        -1,
                        -1,
                        (Consumer) (element) -> action.accept(Host.nextSignal(element, context)),
                        null,
                        null
                    );
                    return new Flux<>(new Plan(
                        Step.DO_ON_ERROR,
                        new Plan(
                            Step.DO_ON_COMPLETE,
                            elements,
                            -1,
                            -1,
                            Hook.of((Runnable) () -> action.accept(Host.completeSignal(context))),
                            null,
                            null
                        ),
                        -1,
                        -1,
                        Hook.of((Consumer) (failure) -> action.accept(Host.errorSignal(failure, context))),
                        null,
                        null
                    ));
                }
            ))
        );
    }

    static Object parallelFluxDoOnError(Object source, Predicate when, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.DO_ON_ERROR,
                Host.asPlan(rail),
                -1,
                -1,
                Hook.of((when != null ? (Consumer) (failure) -> {
                    if (when.test(failure)) {
                        action.accept(failure);
                    }
                } : action)),
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoOnError2(Object source, Predicate when, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.DO_ON_ERROR,
                Host.asPlan(rail),
                -1,
                -1,
                Hook.of((when != null ? (Consumer) (failure) -> {
                    if (when.test(failure)) {
                        action.accept(failure);
                    }
                } : action)),
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoOnError3(Object source, Predicate when, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.DO_ON_ERROR,
                Host.asPlan(rail),
                -1,
                -1,
                Hook.of((when != null ? (Consumer) (failure) -> {
                    if (when.test(failure)) {
                        action.accept(failure);
                    }
                } : action)),
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoOnNext(Object source, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.DO_ON_NEXT, Host.asPlan(rail), -1, -1, action, null, null))
        );
    }

    static Object parallelFluxDoOnRequest(Object source, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.ON_REQUEST,
                Host.asPlan(rail),
                -1,
                -1,
                Hook.of((Consumer) (amount) -> action.accept(amount)),
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoOnSubscribe(Object source, Consumer action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.DO_ON_SUBSCRIBE,
                Host.asPlan(rail),
                -1,
                -1,
                Hook.of((Consumer) (address) -> action.accept(Host.subscriptionAt(address))),
                null,
                null
            ))
        );
    }

    static Object parallelFluxDoOnTerminate(Object source, Runnable action) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.DO_ON_TERMINATE, Host.asPlan(rail), -1, -1, Hook.of(action), null, null))
        );
    }

    static Object parallelFluxFilter(Object source, Predicate predicate) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.FILTER, Host.asPlan(rail), -1, -1, predicate, null, null))
        );
    }

    static Object parallelFluxFlatMap(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFlatMap2(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFlatMap3(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFlatMap4(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFlatMap5(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFlatMap6(
            Object source,
            Function mapper,
            long concurrency,
            long prefetch,
            boolean delayError
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> {
                if (delayError) {
                    return new Flux<>(new Plan(
                        Step.FLAT_MAP_DELAY_ERROR,
                        Host.asPlan(rail),
                        concurrency,
                        prefetch,
                        mapper,
                        null,
                        null
                    ));
                } else {
                    return new Flux<>(new Plan(Step.FLAT_MAP, Host.asPlan(rail), concurrency, prefetch, mapper, null, null));
                }
            }
        );
    }

    static Object parallelFluxFrom(Object sources) {
        Function start = (Function) (_) -> sources;
        return Host.list((Object) (long) ((List<?>) sources).size(), start);
    }

    static Plan parallelFluxGroups(Object source) {
        return deferContextual(
            (Function) (context) -> new Flux<>(new Plan(
                Step.JUST,
                null,
                -1,
                -1,
                Host.each(
                    railsOf(source, context),
                    (BiFunction) (rail, position) -> new GroupedFlux<>(((Number) position).intValue(), Host.asPlan(rail))
                ),
                null,
                null
            ))
        );
    }

    static Object parallelFluxHide(Object source) {
        return eachRail(source, (BiFunction) (rail, _) -> rail);
    }

    static Object parallelFluxLog(Object source, Object category) {
        return eachRail(source, (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), category)));
    }

    static Object parallelFluxLog2(Object source, Object category) {
        return eachRail(source, (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), category)));
    }

    static Object parallelFluxLog3(Object source, Object category, Object level, Object signals) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), new Log(category, level, signals)))
        );
    }

    static Object parallelFluxLog4(Object source, Object category, Object level, Object signals) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), new Log(category, level, signals)))
        );
    }

    static Object parallelFluxLog5(Object source, Object logger) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), new Log(logger, null, null)))
        );
    }

    static Object parallelFluxLog6(Object source, Object logger, Object level, Object signals) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(logged(Host.asPlan(rail), new Log(logger, level, signals)))
        );
    }

    static Object parallelFluxMap(Object source, Function mapper) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.MAP, Host.asPlan(rail), -1, -1, mapper, null, null))
        );
    }

    static Object parallelFluxName(Object source, Object name) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(marked(Host.asPlan(rail), Host.describeName(name)))
        );
    }

    static Plan parallelFluxReduce(Object source, BiFunction accumulator) {
        return new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(
                Step.REDUCE,
                sequential(
                    eachRail(
                        source,
                        (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.REDUCE, Host.asPlan(rail), -1, -1, accumulator, null, null))
                    ),
                    256
                ),
                -1,
                -1,
                accumulator,
                null,
                null
            ),
            null,
            null
        );
    }

    static Object parallelFluxReduceEach(
            Object source,
            Supplier initial,
            BiFunction accumulator
    ) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(reduceWith(Host.asPlan(rail), initial, accumulator))
        );
    }

    static Object parallelFluxRunOn(Object source, Object scheduler, long prefetch) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.PUBLISH_ON,
                null,
                Host.idOf(scheduler),
                prefetch,
                Host.asPlan(rail),
                scheduler,
                null
            ))
        );
    }

    static Object parallelFluxRunOn2(Object source, Object scheduler, long prefetch) {
        return eachRail(
            source,
            (BiFunction) (rail, _) -> new Flux<>(new Plan(
                Step.PUBLISH_ON,
                null,
                Host.idOf(scheduler),
                prefetch,
                Host.asPlan(rail),
                scheduler,
                null
            ))
        );
    }

    static Plan parallelFluxThen(Object source) {
        return new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(
                Step.IGNORE_ELEMENTS,
                sequential(
                    eachRail(
                        source,
                        (BiFunction) (rail, _) -> new Flux<>(new Plan(Step.IGNORE_ELEMENTS, Host.asPlan(rail), -1, -1, null, null, null))
                    ),
                    256
                ),
                -1,
                -1,
                null,
                null,
                null
            ),
            null,
            null
        );
    }

    static Object parallelFluxTransform(Object source, Function transformer) {
        return Host.railsIn(transformer.apply(new ParallelFlux<>(source)));
    }

    static Object parallelFluxTransformGroups(Object source, Function transformer) {
        return eachRail(
            source,
            (BiFunction) (rail, position) -> transformer.apply(new GroupedFlux<>(((Number) position).intValue(), Host.asPlan(rail)))
        );
    }

    static Plan poured(Plan source, Supplier container) {
        return new Plan(
            Step.MAP,
            source,
            -1,
            -1,
            (Function) (batch) -> Host.addAll(container.get(), batch),
            null,
            null
        );
    }

    static Object railsOf(Object rails, Object context) {
        Function start = (Function) ((List<?>) rails).get((int) 1);
        return start.apply(context);
    }

    static Plan reduceWith(Plan source, Supplier initial, BiFunction accumulator) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(new Plan(Step.REDUCE, source, -1, -1, accumulator, Host.present(initial.get()), null))),
            null,
            null
        );
    }

    static Plan refCount(Plan source, long subscribers, long grace) {
        return new Plan(Step.READER, null, subscribers, grace, source.x, null, null);
    }

    static Plan repeatWhen(Plan source, Function companion) {
        return new Plan(
            Step.REPEAT_WHEN,
            null,
            -1,
            -1,
            source,
            Hook.of((Function) (owner) -> companion.apply(new Flux<>(new Plan(Step.TAP, null, -1, -1, owner, null, null)))),
            null
        );
    }

    static Plan repeatWhenEmpty(Plan source, long maxRepeats, Function companion) {
        return new Plan(
            Step.NEXT,
            new Plan(
                Step.REPEAT_WHEN,
                null,
                -1,
                -1,
                source,
                Hook.of((Function) (owner) -> companion.apply(
                    new Flux<>(new Plan(
                        Step.HANDLE,
                        index(new Plan(Step.TAP, null, -1, -1, owner, null, null), null),
                        -1,
                        -1,
                        (BiConsumer) (round, sink) -> {
                            if ((maxRepeats >= 0) && (((Number) ((Tuple2<?, ?>) round).getT1()).longValue() >= maxRepeats)) {
                                ((Sink) sink).error((Throwable) Host.problem(
                                    Codes.ProblemKind.STATE,
                                    "repeat_when_empty: it is still empty after the last repeat"
                                ));
                            } else {
                                ((Sink) sink).next(((Tuple2<?, ?>) round).getT1());
                            }
                        },
                        null,
                        null
                    ))
                )),
                null
            ),
            -1,
            -1,
            null,
            null,
            null
        );
    }

    static Plan replay(Plan source, long history, long ttl) {
        return new Plan(
            Step.READER,
            null,
            -1,
            -1,
            Host.startHub(
                new Plan(Step.CONNECTION, null, history, -1, source, null, null),
                Codes.HubKind.REPLAY,
                history,
                ttl
            ),
            null,
            null
        );
    }

    static Plan required(Plan source) {
        return orElse(
            source,
            null,
            Codes.ProblemKind.MISSING,
            "a cache that can be invalidated needs a value, but the Mono was empty"
        );
    }

    static Plan retryPolicy(
            Plan source,
            long most,
            boolean inARow,
            Predicate when,
            Function pause,
            Function before,
            Function after,
            Function exhausted
    ) {
        return new Plan(
            Step.CONCAT_MAP,
            source,
            0,
            -1,
            (Function) (signal) -> {
                Object failure = ((Retry.RetrySignal) signal).failure();
                long attempt = Host.retriesOf(signal, inARow);
                if ((when != null) && !when.test(failure)) {
                    return new Flux<>(new Plan(Step.ERROR, null, -1, -1, failure, null, null));
                }
                if (attempt >= most) {
                    return new Flux<>(new Plan(
                        Step.ERROR,
                        null,
                        -1,
                        -1,
                        (exhausted != null ? Host.present(exhausted.apply(signal)) : Host.retriesExhausted(attempt, failure)),
                        null,
                        null
                    ));
                }
                Plan firstStep = (before != null ? Host.asPlan(before.apply(signal)) : new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                Plan waited = (pause != null ? thenMany(firstStep, Host.asPlan(pause.apply((Object) (long) attempt))) : firstStep);
                return new Flux<>(thenMany(
                    (after != null ? thenMany(
                        waited,
                        new Plan(Step.DEFER, null, -1, -1, Hook.of((Supplier) () -> after.apply(signal)), null, null)
                    ) : waited),
                    new Plan(Step.VALUE, null, -1, -1, (Object) (long) attempt, null, null)
                ));
            },
            null,
            null
        );
    }

    static Plan retryWhen(Plan source, Object retry) {
        return new Plan(
            Step.RETRY_WHEN,
            null,
            -1,
            -1,
            source,
            Hook.of((Function) (owner) -> Host.retryCompanion(retry, new Flux<>(new Plan(Step.TAP, null, -1, -1, owner, null, null)))),
            Hook.of((Hook) (failure, total, inARow) -> Host.retryElement(retry, failure, total, inARow))
        );
    }

    static Plan sampleFirst(Plan source, long duration) {
        return new Plan(
            Step.SAMPLE_FIRST,
            source,
            -1,
            -1,
            Hook.of((Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))),
            null,
            null
        );
    }

    static Plan scan(Plan source, Object initial, BiFunction accumulator) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] state = {initial};
                Plan states = new Plan(
                    Step.MAP,
                    source,
                    -1,
                    -1,
                    (Function) (element) -> {
                        state[0] = (state[0] != null ? accumulator.apply(state[0], element) : element);
                        return state[0];
                    },
                    null,
                    null
                );
                if (initial != null) {
                    return new Flux<>(new Plan(
                        Step.CONCAT_WITH,
                        null,
                        0,
                        -1,
                        new Plan(Step.VALUE, null, -1, -1, initial, null, null),
                        states,
                        null
                    ));
                } else {
                    return new Flux<>(states);
                }
            }),
            null,
            null
        );
    }

    static Plan scanWith(Plan source, Supplier initial, BiFunction accumulator) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(scan(source, Host.present(initial.get()), accumulator))),
            null,
            null
        );
    }

    static Plan sequenceEqual(Plan first, Plan second, BiPredicate same, long prefetch) {
        Function marked = (Function) (one) -> new Flux<>(new Plan(
            Step.CONCAT_WITH,
            null,
            0,
            -1,
            new Plan(
                Step.MAP,
                Host.asPlan(one),
                -1,
                -1,
                (Function) (element) -> Host.list(element),
                null,
                null
            ),
            new Plan(Step.VALUE, null, -1, -1, Host.list(), null, null),
            null
        ));
        Plan matches = new Plan(
            Step.ZIP_WITH,
            null,
            prefetch,
            1,
            (BiFunction) (left, right) -> {
                if ((((List<?>) left).size() == 0) || (((List<?>) right).size() == 0)) {
                    return (Object) (((List<?>) left).size() == ((List<?>) right).size());
                }
                if (same != null) {
                    return (Object) same.test(((List<?>) left).get((int) 0), ((List<?>) right).get((int) 0));
                } else {
                    return (Object) ((List<?>) left).get((int) 0).equals(((List<?>) right).get((int) 0));
                }
            },
            Host.asPlan(marked.apply(new Flux<>(first))),
            Host.asPlan(marked.apply(new Flux<>(second)))
        );
        return all(matches, (Predicate) (verdict) -> (Boolean) verdict);
    }

    static Plan sequential(Object source, long prefetch) {
        return deferContextual(
            (Function) (context) -> new Flux<>(new Plan(
                Step.MERGE_RAILS,
                new Plan(Step.JUST, null, -1, -1, railsOf(source, context), null, null),
                Long.MAX_VALUE,
                prefetch,
                (Function) (rail) -> rail,
                null,
                null
            ))
        );
    }

    static Plan shareValue(Plan source) {
        return startedByFirst(source, Codes.HubKind.VALUE, -1, 1, -1, 0);
    }

    static Plan shareWithin(Plan source, long prefetch, Function transformer) {
        return deferContextual(
            (Function) (context) -> {
                Object sourceHub = Host.startHub(
                    new Plan(
                        Step.CONNECTION,
                        null,
                        prefetch,
                        -1,
                        new Plan(Step.SCOPE, source, -1, -1, Hook.of((Supplier) () -> context), null, null),
                        null,
                        null
                    ),
                    Codes.HubKind.SCOPED,
                    -1,
                    -1
                );
                return new Flux<>(new Plan(
                    Step.ALONGSIDE,
                    null,
                    -1,
                    -1,
                    Host.asPlan(
                        transformer.apply(new Flux<>(new Plan(Step.READER, null, -1, -1, sourceHub, null, null)))
                    ),
                    new Plan(Step.CONNECT, null, -1, -1, sourceHub, null, null),
                    null
                ));
            }
        );
    }

    static Plan singleOptional(Plan source) {
        return defaultIfEmpty(
            new Plan(
                Step.MAP,
                source,
                -1,
                -1,
                (Function) (element) -> Optional.ofNullable(element),
                null,
                null
            ),
            Optional.ofNullable(null)
        );
    }

    static Plan skipFor(Plan source, long duration) {
        if (duration == 0) {
            return source;
        } else {
            return new Plan(
                Step.SKIP_UNTIL_OTHER,
                source,
                -1,
                -1,
                new Plan(Step.DELAY, null, duration, -1, null, null, null),
                null,
                null
            );
        }
    }

    static Plan skipLast(Plan source, long count) {
        if (count == 0) {
            return source;
        }
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object recent = Host.list();
                long[] oldest = {0};
                return new Flux<>(new Plan(
                    Step.HANDLE,
                    source,
                    -1,
                    -1,
                    (BiConsumer) (element, sink) -> {
                        if (((List<?>) recent).size() < count) {
                            ((List<Object>) recent).add(element);
                        } else {
                            ((Sink) sink).next(((List<?>) recent).get((int) oldest[0]));
                            ((List<Object>) recent).set((int) oldest[0], element);
                            oldest[0] = ((oldest[0] + 1) % count);
                        }
                    },
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan skipUntil(Plan source, Predicate predicate) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                boolean[] found = {false};
                return new Flux<>(new Plan(
                    Step.FILTER,
                    source,
                    -1,
                    -1,
                    (Predicate) (element) -> {
                        found[0] = (found[0] || predicate.test(element));
                        return found[0];
                    },
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan skipWhile(Plan source, Predicate predicate) {
        return skipUntil(source, (Predicate) (element) -> !predicate.test(element));
    }

    static Plan sort(Plan source, Object comparator, Function key) {
        return flatMapIterable(collectSortedList(source, comparator, key), (Function) (all) -> all);
    }

    static Plan spans(Plan source, Plan other, Function leftEnd, Function rightEnd, Object open) {
        long[] serial = {0};
        long[] running = {2};
        Object sides = Host.each(
            Host.list(new Flux<>(source), new Flux<>(other)),
            (BiFunction) (one, side) -> new Flux<>(new Plan(
                Step.CONCAT_WITH,
                null,
                0,
                -1,
                new Plan(
                    Step.MAP,
                    Host.asPlan(one),
                    -1,
                    -1,
                    (Function) (element) -> Host.list(side, element),
                    null,
                    null
                ),
                new Plan(Step.VALUE, null, -1, -1, Host.list(), null, null),
                null
            ))
        );
        Plan events = new Plan(
            Step.FLAT_MAP,
            new Plan(
                Step.ON_ERROR_RESUME,
                merge(sides, -1, 32),
                -1,
                -1,
                Hook.of((Function) (failure) -> new Flux<>(new Plan(Step.VALUE, null, -1, -1, Host.list(failure), null, null))),
                null,
                null
            ),
            1048576,
            2,
            (Function) (entry) -> {
                if (((List<?>) entry).size() == 0) {
                    return new Flux<>(new Plan(Step.VALUE, null, -1, -1, entry, null, null));
                }
                if (((List<?>) entry).size() == 1) {
                    return new Flux<>(new Plan(Step.ERROR, null, -1, -1, ((List<?>) entry).get((int) 0), null, null));
                }
                long side = ((Number) ((List<?>) entry).get((int) 0)).longValue();
                long id = serial[0];
                serial[0] = (serial[0] + 1);
                Plan ending = new Plan(
                    Step.DEFER,
                    null,
                    -1,
                    -1,
                    Hook.of((Supplier) () -> {
                        if (side == 0) {
                            return leftEnd.apply(((List<?>) entry).get((int) 1));
                        } else {
                            return rightEnd.apply(((List<?>) entry).get((int) 1));
                        }
                    }),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.CONCAT_WITH,
                    null,
                    0,
                    -1,
                    new Plan(
                        Step.VALUE,
                        null,
                        -1,
                        -1,
                        Host.list((Object) (long) side, (Object) (long) id, ((List<?>) entry).get((int) 1)),
                        null,
                        null
                    ),
                    thenMany(
                        new Plan(Step.NEXT, ending, -1, -1, null, null, null),
                        new Plan(
                            Step.VALUE,
                            null,
                            -1,
                            -1,
                            Host.list((Object) (long) side, (Object) (long) id),
                            null,
                            null
                        )
                    ),
                    null
                ));
            },
            null,
            null
        );
        return new Plan(
            Step.HANDLE,
            events,
            -1,
            -1,
            (BiConsumer) (event, sink) -> {
                if (((List<?>) event).size() == 0) {
                    running[0] = (running[0] - 1);
                    if (running[0] == 0) {
                        ((Sink) sink).complete();
                    }
                } else if (((List<?>) event).size() == 2) {
                    ((Map<?, ?>) ((List<?>) open).get((int) ((Number) ((List<?>) event).get((int) 0)).longValue())).remove(((List<?>) event).get((int) 1));
                } else {
                    ((Map<Object, Object>) ((List<?>) open).get((int) ((Number) ((List<?>) event).get((int) 0)).longValue())).put(((List<?>) event).get((int) 1), ((List<?>) event).get((int) 2));
                    ((Sink) sink).next(new Tuple2<>(((List<?>) event).get((int) 0), ((List<?>) event).get((int) 2)));
                }
            },
            null,
            null
        );
    }

    static Plan stamped(Plan source, BiFunction stamp) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] latest = {null};
                return new Flux<>(new Plan(
                    Step.MAP,
                    new Plan(
                        Step.CLOCKED,
                        source,
                        -1,
                        -1,
                        Hook.of((Hook) (gap, age, date) -> {
                            latest[0] = Host.list(gap, age, date);
                            return null;
                        }),
                        null,
                        null
                    ),
                    -1,
                    -1,
                    (Function) (element) -> stamp.apply(element, latest[0]),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan startedByFirst(
            Plan source,
            long kind,
            long prefetch,
            long size,
            long ttl,
            long grace
    ) {
        Object offered = new AtomicReference<Object>(null);
        Object taken = new AtomicReference<Object>(null);
        Plan input = new Plan(
            Step.DO_FIRST,
            new Plan(
                Step.SCOPE,
                source,
                -1,
                -1,
                Hook.of((Supplier) () -> ((AtomicReference<?>) taken).get()),
                null,
                null
            ),
            -1,
            -1,
            Hook.of((Runnable) () -> {
                ((AtomicReference<Object>) taken).set(((AtomicReference<?>) offered).get());
            }),
            null,
            null
        );
        Object ownHub = Host.startHub(
            new Plan(Step.CONNECTION, null, prefetch, -1, input, null, null),
            kind,
            size,
            ttl
        );
        return deferContextual(
            (Function) (context) -> {
                ((AtomicReference<Object>) offered).set(context);
                return new Flux<>(new Plan(Step.READER, null, 1, grace, ownHub, null, null));
            }
        );
    }

    static Plan switchMap(Plan source, Function mapper) {
        return new Plan(
            Step.CONCAT_EACH,
            new Plan(Step.SWITCH, source, -1, -1, null, null, null),
            0,
            -1,
            mapper,
            null,
            null
        );
    }

    static Plan switchOnFirst(Plan source, BiFunction transformer) {
        return shareWithin(
            source,
            1,
            (Function) (rest) -> new Flux<>(new Plan(
                Step.CONCAT_EACH,
                new Plan(Step.NEXT, materialize(Host.asPlan(rest)), -1, -1, null, null, null),
                0,
                -1,
                (Function) (signal) -> transformer.apply(
                    signal,
                    (((Signal<?>) signal).isOnNext() ? new Flux<>(new Plan(
                        Step.CONCAT_WITH,
                        null,
                        0,
                        -1,
                        new Plan(Step.VALUE, null, -1, -1, ((Signal<?>) signal).get(), null, null),
                        Host.asPlan(rest),
                        null
                    )) : rest)
                ),
                null,
                null
            ))
        );
    }

    static Plan switchOnNext(Plan sources) {
        return switchMap(sources, (Function) (one) -> one);
    }

    static Plan takeUntil(Plan source, Predicate predicate) {
        return new Plan(
            Step.HANDLE,
            source,
            -1,
            -1,
            (BiConsumer) (element, sink) -> {
                ((Sink) sink).next(element);
                if (predicate.test(element)) {
                    ((Sink) sink).complete();
                }
            },
            null,
            null
        );
    }

    static Plan takeWhile(Plan source, Predicate predicate) {
        return new Plan(
            Step.HANDLE,
            source,
            -1,
            -1,
            (BiConsumer) (element, sink) -> {
                if (predicate.test(element)) {
                    ((Sink) sink).next(element);
                } else {
                    ((Sink) sink).complete();
                }
            },
            null,
            null
        );
    }

    static Plan then(Plan source, Plan other) {
        if (other != null) {
            return thenMany(source, other);
        } else {
            return new Plan(Step.IGNORE_ELEMENTS, source, -1, -1, null, null, null);
        }
    }

    static Plan thenMany(Plan source, Plan other) {
        return new Plan(
            Step.CONCAT_WITH,
            null,
            0,
            -1,
            new Plan(Step.IGNORE_ELEMENTS, source, -1, -1, null, null, null),
            other,
            null
        );
    }

    static Plan timed(Plan source) {
        return stamped(
            source,
            (BiFunction) (element, times) -> Host.newTimed(
                element,
                ((Number) ((List<?>) times).get((int) 0)).longValue(),
                ((Number) ((List<?>) times).get((int) 1)).longValue(),
                ((Number) ((List<?>) times).get((int) 2)).longValue()
            )
        );
    }

    static Plan timestamp(Plan source) {
        return stamped(
            source,
            (BiFunction) (element, times) -> new Tuple2<>((((Number) ((List<?>) times).get((int) 2)).longValue() / 1_000_000), element)
        );
    }

    static Plan toggled(Plan source, Plan openings, Function closing, boolean abrupt) {
        Plan entries = (abrupt ? new Plan(
            Step.CONCAT_WITH,
            null,
            0,
            -1,
            index(openings, null),
            new Plan(
                Step.VALUE,
                null,
                -1,
                -1,
                new Tuple2<>((Object) (long) -1, (Object) (long) -1),
                null,
                null
            ),
            null
        ) : index(openings, null));
        return new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(
                Step.WINDOW_TOGGLE,
                source,
                -1,
                -1,
                null,
                Hook.of(newWindow()),
                Hook.of((Function) (router) -> new Flux<>(new Plan(
                    Step.IGNORE_ELEMENTS,
                    new Plan(
                        Step.NEXT,
                        new Plan(
                            Step.FLAT_MAP,
                            entries,
                            1048576,
                            1,
                            (Function) (entry) -> {
                                long id = ((Number) ((Tuple2<?, ?>) entry).getT1()).longValue();
                                if (id < 0) {
                                    return new Flux<>(new Plan(Step.VALUE, null, -1, -1, entry, null, null));
                                }
                                Plan closed = thenMany(
                                    new Plan(
                                        Step.NEXT,
                                        Host.asPlan(closing.apply(((Tuple2<?, ?>) entry).getT2())),
                                        -1,
                                        -1,
                                        null,
                                        null,
                                        null
                                    ),
                                    new Plan(Step.NOTIFY, null, Codes.MailKind.CLOSE, id, router, null, null)
                                );
                                return new Flux<>(new Plan(
                                    Step.CONCAT_WITH,
                                    null,
                                    0,
                                    -1,
                                    new Plan(Step.NOTIFY, null, Codes.MailKind.OPEN, id, router, null, null),
                                    closed,
                                    null
                                ));
                            },
                            null,
                            null
                        ),
                        -1,
                        -1,
                        null,
                        null,
                        null
                    ),
                    -1,
                    -1,
                    null,
                    null,
                    null
                )))
            ),
            null,
            null
        );
    }

    static Plan traced(Plan source, Object note) {
        return new Plan(
            Step.DO_ON_ERROR,
            source,
            -1,
            -1,
            Hook.of((Consumer) (failure) -> {
                Host.annotateOrigin(failure, note);
            }),
            null,
            null
        );
    }

    static Plan unstoppable(Plan source) {
        return new Plan(
            Step.READER,
            null,
            1,
            -1,
            Host.startHub(
                new Plan(Step.CONNECTION, null, -1, -1, source, null, null),
                Codes.HubKind.VALUE,
                1,
                -1
            ),
            null,
            null
        );
    }

    static Plan usingWhen(
            Plan open,
            Function body,
            Function onComplete,
            BiFunction onError,
            Function onCancel
    ) {
        return deferContextual(
            (Function) (context) -> {
                Object[] resource = {null};
                Function release = (Function) (cleanup) -> {
                    Object held = resource[0];
                    Function make = (Function) cleanup;
                    resource[0] = null;
                    if (held != null) {
                        return new Flux<>(unstoppable(
                            new Plan(
                                Step.SCOPE,
                                new Plan(
                                    Step.IGNORE_ELEMENTS,
                                    new Plan(Step.DEFER, null, -1, -1, Hook.of((Supplier) () -> make.apply(held)), null, null),
                                    -1,
                                    -1,
                                    null,
                                    null,
                                    null
                                ),
                                -1,
                                -1,
                                Hook.of((Supplier) () -> context),
                                null,
                                null
                            )
                        ));
                    } else {
                        return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                    }
                };
                Plan elements = new Plan(
                    Step.CONCAT_EACH,
                    new Plan(Step.NEXT, open, -1, -1, null, null, null),
                    0,
                    -1,
                    (Function) (opened) -> {
                        resource[0] = opened;
                        return body.apply(opened);
                    },
                    null,
                    null
                );
                Plan guarded = new Plan(
                    Step.ON_ERROR_RESUME,
                    elements,
                    -1,
                    -1,
                    Hook.of((Function) (failure) -> {
                        Function cleanup = (Function) (held) -> {
                            if (onError != null) {
                                return onError.apply(held, failure);
                            } else {
                                return onComplete.apply(held);
                            }
                        };
                        return new Flux<>(new Plan(
                            Step.CONCAT_WITH,
                            null,
                            1,
                            -1,
                            Host.asPlan(release.apply(cleanup)),
                            new Plan(Step.ERROR, null, -1, -1, failure, null, null),
                            null
                        ));
                    }),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.DO_FINALLY,
                    new Plan(
                        Step.CONCAT_WITH,
                        null,
                        0,
                        -1,
                        guarded,
                        new Plan(
                            Step.DEFER,
                            null,
                            -1,
                            -1,
                            Hook.of((Supplier) () -> release.apply(onComplete)),
                            null,
                            null
                        ),
                        null
                    ),
                    -1,
                    -1,
                    Hook.of((Consumer) (_) -> {
                        if (resource[0] != null) {
                            Host.launch(Host.asPlan(release.apply((onCancel != null ? onCancel : onComplete))));
                        }
                    }),
                    null,
                    null
                ));
            }
        );
    }

    static Plan verdict(Plan source, boolean found) {
        return defaultIfEmpty(
            new Plan(
                Step.MAP,
                new Plan(Step.NEXT, source, -1, -1, null, null, null),
                -1,
                -1,
                (Function) (_) -> (Object) found,
                null,
                null
            ),
            (Object) !found
        );
    }

    static Plan when(Object sources) {
        return new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(Step.IGNORE_ELEMENTS, merge(sources, -1, 32), -1, -1, null, null, null),
            null,
            null
        );
    }

    static Plan windowBy(Plan source, Plan boundary) {
        return new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(Step.WINDOW_BOUNDARY, source, -1, -1, null, Hook.of(newWindow()), boundary),
            null,
            null
        );
    }

    static Plan windowFor(Plan source, long duration, long every) {
        if (!(every >= 0) || (every == duration)) {
            return windowBy(source, new Plan(Step.INTERVAL, null, -1, duration, null, null, null));
        } else {
            return windowWhen(
                source,
                new Plan(Step.INTERVAL, null, 0, every, null, null, null),
                (Function) (_) -> new Flux<>(new Plan(Step.DELAY, null, duration, -1, null, null, null))
            );
        }
    }

    static Plan windowUntil(Plan source, Predicate predicate, boolean cutBefore) {
        return new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(
                Step.WINDOW_CUT,
                source,
                (cutBefore ? Codes.Cut.BEFORE : Codes.Cut.AFTER),
                -1,
                predicate,
                Hook.of(newWindow()),
                null
            ),
            null,
            null
        );
    }

    static Plan windowUntilChanged(Plan source, Function key, BiPredicate same) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> new Flux<>(windowUntil(source, changes(key, same, false, true), true))),
            null,
            null
        );
    }

    static Plan windowWhen(Plan source, Plan openings, Function closing) {
        return toggled(source, openings, closing, true);
    }

    static Plan windowWhile(Plan source, Predicate predicate) {
        return new Plan(
            Step.GROUPS,
            null,
            -1,
            -1,
            new Plan(
                Step.WINDOW_CUT,
                source,
                Codes.Cut.INSTEAD,
                -1,
                (Predicate) (element) -> !predicate.test(element),
                Hook.of(newWindow()),
                null
            ),
            null,
            null
        );
    }

    static Plan withLatestFrom(Plan source, Plan other, BiFunction combinator) {
        BiFunction combine = orPair(combinator);
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object latest = new AtomicReference<Object>(null);
                Plan elements = new Plan(
                    Step.ACCOMPANY,
                    source,
                    -1,
                    -1,
                    new Plan(
                        Step.DO_ON_NEXT,
                        other,
                        -1,
                        -1,
                        (Consumer) (newer) -> {
                            ((AtomicReference<Object>) latest).set(newer);
                        },
                        null,
                        null
                    ),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.MAP,
                    elements,
                    -1,
                    -1,
                    (Function) (element) -> combine.apply(element, ((AtomicReference<?>) latest).get()),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan withResource(
            Supplier open,
            Function body,
            Consumer close,
            boolean eager,
            boolean isSingle
    ) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object[] resource = {null};
                Runnable release = (Runnable) () -> {
                    Object held = resource[0];
                    resource[0] = null;
                    if (held != null) {
                        if (close != null) {
                            close.accept(held);
                        } else {
                            Host.closeResource(held);
                        }
                    }
                };
                Plan elements = new Plan(
                    Step.DEFER,
                    null,
                    -1,
                    -1,
                    Hook.of((Supplier) () -> {
                        resource[0] = open.get();
                        return body.apply(resource[0]);
                    }),
                    null,
                    null
                );
                Plan released = new Plan(
                    Step.DO_ON_TERMINATE,
                    (isSingle ? new Plan(Step.DO_ON_NEXT, elements, -1, -1, (Consumer) (_) -> release.run(), null, null) : elements),
                    -1,
                    -1,
                    Hook.of(release),
                    null,
                    null
                );
                return new Flux<>(new Plan(
                    Step.DO_FINALLY,
                    (eager ? released : elements),
                    -1,
                    -1,
                    Hook.of((Consumer) (_) -> release.run()),
                    null,
                    null
                ));
            }),
            null,
            null
        );
    }

    static Plan zip(Object sources, Object combinator, long prefetch) {
        return new Plan(
            Step.DEFER,
            null,
            -1,
            -1,
            Hook.of((Supplier) () -> {
                Object all = Host.toList(sources);
                if ((((List<?>) all).size() == 2) && !(combinator != null)) {
                    return new Flux<>(new Plan(
                        Step.ZIP_WITH,
                        null,
                        prefetch,
                        1,
                        orPair(null),
                        Host.asPlan(((List<?>) all).get((int) 0)),
                        Host.asPlan(((List<?>) all).get((int) 1))
                    ));
                }
                if (((List<?>) all).size() == 0) {
                    return new Flux<>(new Plan(Step.EMPTY, null, -1, -1, null, null, null));
                } else {
                    return new Flux<>(combined(zipLists(all, prefetch), combinator));
                }
            }),
            null,
            null
        );
    }

    static Plan zipDelayError(Object sources, Object combinator) {
        return new Plan(
            Step.ON_DEMAND,
            null,
            -1,
            -1,
            new Plan(
                Step.DEFER,
                null,
                -1,
                -1,
                Hook.of((Supplier) () -> {
                    Object all = Host.toList(sources);
                    Plan values = new Plan(Step.COLLECT_LIST, mergeSequentialDelayError(all, -1, 32), -1, -1, null, null, null);
                    return new Flux<>(combined(
                        new Plan(
                            Step.FILTER,
                            values,
                            -1,
                            -1,
                            (Predicate) (found) -> ((((List<?>) found).size() == ((List<?>) all).size()) && (((List<?>) all).size() > 0)),
                            null,
                            null
                        ),
                        combinator
                    ));
                }),
                null,
                null
            ),
            null,
            null
        );
    }

    static Plan zipLists(Object sources, long prefetch) {
        long count = ((List<?>) sources).size();
        if (count == 1) {
            return new Plan(
                Step.MAP,
                Host.asPlan(((List<?>) sources).get((int) 0)),
                -1,
                -1,
                (Function) (element) -> Host.list(element),
                null,
                null
            );
        }
        if (count == 2) {
            return new Plan(
                Step.ZIP_WITH,
                null,
                prefetch,
                1,
                (BiFunction) (first, second) -> Host.list(first, second),
                Host.asPlan(((List<?>) sources).get((int) 0)),
                Host.asPlan(((List<?>) sources).get((int) 1))
            );
        }
        Plan front = zipLists(Host.head(sources, (count / 2)), prefetch);
        return new Plan(
            Step.ZIP_WITH,
            null,
            prefetch,
            1,
            (BiFunction) (first, second) -> Host.joined(first, second),
            front,
            zipLists(Host.slice(sources, (count / 2)), prefetch)
        );
    }

    static Plan zipWhen(Plan source, Function mapper, BiFunction combinator) {
        BiFunction combine = orPair(combinator);
        return new Plan(
            Step.CONCAT_MAP,
            source,
            1,
            -1,
            (Function) (first) -> new Flux<>(new Plan(
                Step.MAP,
                Host.asPlan(mapper.apply(first)),
                -1,
                -1,
                (Function) (second) -> combine.apply(first, second),
                null,
                null
            )),
            null,
            null
        );
    }

    static Plan zipWithIterable(Plan source, Object iterable, BiFunction combinator) {
        return new Plan(
            Step.ZIP_WITH,
            null,
            0,
            (iterable instanceof List ? 256 : 1),
            orPair(combinator),
            source,
            new Plan(Step.FROM_ITERABLE, null, -1, -1, iterable, null, null)
        );
    }
}
