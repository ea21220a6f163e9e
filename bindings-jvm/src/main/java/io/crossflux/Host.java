package io.crossflux;

import io.crossflux.Codes.MailKind;
import io.crossflux.Codes.ProblemKind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The functions that the operator table's recipes ask of every host. The generator has checked their types. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class Host {
    private static final Iterable<Boolean> ENDLESS = () -> new java.util.Iterator<>() {
        @Override
        public boolean hasNext() {
            return true;
        }

        @Override
        public Boolean next() {
            return true;
        }
    };

    private Host() {}

    static Plan asPlan(Object publisher) {
        return Check.publisher("the result of a callback", (Flow.Publisher<?>) publisher);
    }

    static Object present(Object result) {
        return Check.present("the result of a callback", result);
    }

    static long nanoseconds(Object duration) {
        return Check.duration("the result of a callback of cache", (Duration) duration);
    }

    static long rangeCount(long start, long count) {
        if (start + count - 1 > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("range: " + count + " integers from " + start + " do not fit an int");
        }
        return count;
    }

    static long scale(long value, long thousandths, long power) {
        return value == 0 ? 0 : Math.round(Math.min(value * Math.pow(thousandths / 1000.0, power), 1e18));
    }

    static long randomBetween(long least, long most) {
        return ThreadLocalRandom.current().nextLong(least, most + 1);
    }

    static boolean precedes(Object comparator, Object first, Object second) {
        return (comparator == null ? ((Comparable) first).compareTo(second) : ((Comparator) comparator).compare(first, second)) < 0;
    }

    static Object newTimed(Object element, long gap, long age, long date) {
        return new Timing<>(element, Duration.ofNanos(gap), Duration.ofNanos(age), Instant.EPOCH.plusNanos(date));
    }

    static void closeResource(Object resource) {
        Exceptions.AUTO_CLOSE.accept((AutoCloseable) resource);
    }

    static Object list(Object... items) {
        return new ArrayList<>(Arrays.asList(items));
    }

    static Object toList(Object iterable) {
        List<Object> items = new ArrayList<>();
        ((Iterable<?>) iterable).forEach(items::add);
        return items;
    }

    static Object slice(Object list, long start) {
        return new ArrayList<>(((List<?>) list).subList((int) start, ((List<?>) list).size()));
    }

    static Object head(Object list, long count) {
        return ((List<?>) list).subList(0, (int) count);
    }

    static Object joined(Object first, Object second) {
        return addAll(slice(first, 0), second);
    }

    static Object addAll(Object collection, Object items) {
        ((Collection) present(collection)).addAll((Collection) items);
        return collection;
    }

    static Object each(Object list, Object function) {
        List<Object> results = new ArrayList<>();
        for (Object item : (List<?>) list) {
            results.add(((BiFunction) function).apply(item, (long) results.size()));
        }
        return results;
    }

    static Object tuple(Object list) {
        return Tuples.fromArray(((List<?>) list).toArray());
    }

    static Object spread(Object function, Object list) {
        return ((Function) function).apply(((List<?>) list).toArray());
    }

    /** The JVM's methods take no key. */
    static Object sortList(Object list, Object comparator, Object key) {
        ((List) list).sort((Comparator) comparator);
        return list;
    }

    static Object repeating() {
        return ENDLESS;
    }

    static void append(Object lists, Object key, Object value) {
        ((Map<Object, Collection>) lists).computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    static Hook fluxEmitter(Object producer) {
        return Emitter.hook(((Consumer) producer)::accept);
    }

    static Hook monoEmitter(Object producer) {
        return fluxEmitter(producer);
    }

    static Object newSink(long kind) {
        return new HubSink<>((int) kind, -1, -1);
    }

    static Object feedSink(Object sink, Object value) {
        if (((HubSink) sink).tryEmitNext(value) == Sinks.EmitResult.FAIL_OVERFLOW) {
            throw new Sinks.EmissionException(Sinks.EmitResult.FAIL_OVERFLOW);
        }
        return sink;
    }

    static Object endSink(Object sink, Object error) {
        return error == null ? ((HubSink) sink).tryEmitComplete() : ((HubSink) sink).tryEmitError((Throwable) error);
    }

    static Plan sinkFlux(Object sink) {
        return ((HubSink) sink).asFlux().plan;
    }

    static Object nextSignal(Object element, Object context) {
        return Signal.next(element, (Context) context);
    }

    static Object errorSignal(Object error, Object context) {
        return Signal.error((Throwable) error, (Context) context);
    }

    static Object completeSignal(Object context) {
        return Signal.complete((Context) context);
    }

    static Object orEmptyContext(Object found) {
        return found == null ? Context.empty() : found;
    }

    static Object asContext(Object changed) {
        return Check.present("contextWrite: the result of change", changed);
    }

    /** What {@code doOnSubscribe} is given. */
    static Object subscriptionAt(Object address) {
        return new Flow.Subscription() {
            @Override
            public void request(long count) {
                throw new IllegalStateException("doOnSubscribe: only the subscriber can request");
            }

            @Override
            public void cancel() {
                ((Address) address).post(MailKind.CANCEL, null);
            }
        };
    }

    static Consumer<Object> logElements(Object target) {
        Log log = Log.of(target);
        return value -> log.write(SignalType.ON_NEXT, value);
    }

    static Hook logSignals(Object target) {
        return Hook.acting(Log.of(target)::write);
    }

    static Throwable problem(long kind, Object text) {
        String message = (String) text;
        return switch ((int) kind) {
            case ProblemKind.ARGUMENT -> new IllegalArgumentException(message);
            case ProblemKind.TIMEOUT -> new TimeoutException(message);
            case ProblemKind.OVERFLOW -> new Exceptions.Overflow(message);
            case ProblemKind.REJECTED -> new RejectedExecutionException(message);
            case ProblemKind.MISSING -> new NoSuchElementException(message);
            case ProblemKind.OUT_OF_RANGE -> new IndexOutOfBoundsException(message);
            case ProblemKind.CANCELLED -> new CancellationException(message);
            default -> new IllegalStateException(message);
        };
    }

    static Object retryCompanion(Object retry, Object failures) {
        return ((Retry) retry).generateCompanion((Flux) failures);
    }

    static Object retryElement(Object retry, Object failure, Object total, Object inARow) {
        return new Retry.Failure((Throwable) failure, (Long) total, (Long) inARow, ((Retry) retry).retryContext);
    }

    static long retriesOf(Object signal, boolean inARow) {
        return inARow ? ((Retry.RetrySignal) signal).totalRetriesInARow() : ((Retry.RetrySignal) signal).totalRetries();
    }

    static Object retriesExhausted(long retries, Object failure) {
        return Exceptions.retryExhausted("Retries exhausted: " + retries + "/" + retries, (Throwable) failure);
    }

    static Object describeSite(Object name) {
        return "Passed checkpoint" + (name == null ? "" : " \"" + name + "\"") + ", built " + Traceback.site();
    }

    static Object describeName(Object name) {
        return "Passed the stream named \"" + name + "\"";
    }

    static void annotate(Object error, Object note) {
        Traceback.add((Throwable) error, (String) note, (String) note);
    }

    static void annotateOrigin(Object error, Object note) {
        Traceback.add((Throwable) error, (String) note, Traceback.ORIGIN);
    }

    static Object railsIn(Object parallel) {
        return ((ParallelStream) present(parallel)).rails;
    }

    static long railCount(long width) {
        return width < 0 ? Runtime.getRuntime().availableProcessors() : width;
    }

    static long idOf(Object scheduler) {
        return ((Scheduler) scheduler).id;
    }

    /** Starts a hub whose input is {@code plan}. */
    static Address startHub(Plan plan, long kind, long size, long ttl) {
        Root root = Root.start(new Plan(Step.HUB, null, kind, size, null, null, null), Stream.IGNORE, Stream.UNHANDLED, true);
        Address hub = new Address(root, Address.HUB);
        hub.post(MailKind.SOURCE, plan, ttl);
        return hub;
    }

    static Plan composed(Plan plan, String label, Plan source, Object given) {
        return new Plan.Composed(plan, label, source, (List<?>) given);
    }

    static long meterOf(Plan plan) {
        return Outline.meterOf(plan);
    }

    static Disposable launch(Plan plan) {
        return new Flux<>(plan).subscribe();
    }

    static Disposable connect(Plan connectable) {
        return launch(new Plan(Step.CONNECT, null, -1, -1, connectable.x, null, null));
    }

    static void connect(Plan connectable, Consumer<? super Disposable> onConnect) {
        Flux<Object> connection = new Flux<>(new Plan(Step.CONNECT, null, -1, -1, connectable.x, null, null));
        connection.subscribe(null, null, null, subscription -> onConnect.accept((Disposable) subscription));
    }

    static Plan connectAfter(Plan connectable, long subscribers, Object onConnect) {
        if (subscribers == 0) {
            connect(connectable, (Consumer) onConnect);
            return connectable;
        }
        AtomicInteger count = new AtomicInteger();
        Mono<Void> connects = Mono.fromRunnable(() -> {
            if (count.incrementAndGet() == subscribers) {
                connect(connectable, (Consumer) onConnect);
            }
        });
        return new Plan(Step.ALONGSIDE, null, -1, -1, connectable, connects.plan, null);
    }

    static Object supply(Object value) {
        return (Supplier) () -> value;
    }

    static Plan javaStream(Object supplier) {
        return Adapters.stream((Supplier<java.util.stream.Stream<?>>) supplier).plan;
    }

    static Plan javaFuture(Object supplier, boolean suppressCancel) {
        return Adapters.future((Supplier<CompletionStage<?>>) supplier, suppressCancel).plan;
    }
}
