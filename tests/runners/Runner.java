import io.crossflux.*;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the scenarios on standard input through the JVM's public API. ../README.md has the format. */
@SuppressWarnings("unchecked")
public final class Runner {
    record Term(char kind, long number, String name, List<Term> items) {}

    interface Lambda extends BinaryOperator<Object> {}

    static final Set<Throwable> MADE = Collections.newSetFromMap(new IdentityHashMap<>());
    static final Map<Class<?>, String> KINDS = Map.of(
            TimeoutException.class, "timeout", IllegalArgumentException.class, "argument", IllegalStateException.class, "state",
            RejectedExecutionException.class, "state", Sinks.EmissionException.class, "state");
    static final Map<List<?>, Method> METHODS = new HashMap<>();
    static final Map<Object, Object> NAMES = new HashMap<>();
    static VirtualClock clock;
    static Term recur;

    private Runner() {}

    static Term read(Iterator<String> lines) {
        String[] parts = lines.next().split(" ", 3);
        long number = Long.parseLong(parts[1]);
        List<Term> items = Stream.generate(() -> read(lines)).limit(parts[0].equals("c") ? number : 0).toList();
        return new Term(parts[0].charAt(0), number, parts[2], items);
    }

    static String show(Object value) {
        if (value instanceof Throwable error) {
            String own = MADE.contains(error) ? error.getMessage() : Exceptions.isOverflow(error) ? "overflow" : KINDS.getOrDefault(error.getClass(), error.toString());
            return own + Stream.of(error.getSuppressed()).map(other -> " + " + show(other)).collect(Collectors.joining());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Runner::show).toList().toString();
        }
        if (value instanceof Enum<?> signal) {
            return signal.name().toLowerCase(Locale.ROOT);
        }
        return value instanceof Tuple2<?, ?> pair ? show(pair.toList()) : String.valueOf(value);
    }

    static Object trace(Object... words) {
        System.out.println("|" + clock.now().toSeconds() + " " + Stream.of(words).map(Runner::show).collect(Collectors.joining(" ")));
        return words[words.length - 1];
    }

    static RuntimeException error(Object message) {
        RuntimeException error = new RuntimeException(show(message));
        MADE.add(error);
        return error;
    }

    static long number(Object value) {
        return ((Number) value).longValue();
    }

    static Object evaluate(Term term, Object[] scope) {
        if (term.kind != 'c') {
            return term.kind == 'i' ? (Object) term.number : term.kind == 's' ? term.name : scope[(int) term.number];
        }
        List<Term> items = term.items;
        if (term.name.equals("if")) {
            return evaluate(items.get(number(evaluate(items.get(0), scope)) != 0 ? 1 : 2), scope);
        }
        if (term.name.equals("lambda")) {
            return (Lambda) (first, second) -> {
                Object[] inner = scope.clone();
                inner[(int) items.get(0).number] = first;
                inner[(int) items.get(1).number] = second;
                return evaluate(items.get(2), inner);
            };
        }
        Object[] given = items.stream().map(item -> evaluate(item, scope)).toArray();
        return switch (term.name) {
            case "add" -> number(given[0]) + number(given[1]);
            case "mul" -> number(given[0]) * number(given[1]);
            case "mod" -> number(given[0]) % number(given[1]);
            case "pow" -> (long) Math.pow(number(given[0]), number(given[1]));
            case "eq" -> show(given[0]).equals(show(given[1])) ? 1 : 0;
            case "lt" -> number(given[0]) < number(given[1]) ? 1 : 0;
            case "list" -> Arrays.asList(given);
            case "upper" -> given[0].toString().toUpperCase(Locale.ROOT);
            case "letters" -> List.of(given[0].toString().split(""));
            case "null" -> null;
            case "seconds" -> Duration.ofSeconds(number(given[0]));
            case "endless" -> (Iterable<Object>) Endless::new;
            case "record" -> trace(given);
            case "error" -> error(given[0]);
            case "throw" -> throw error(given[0]);
            case "repeat" -> Stream.iterate(given[1], value -> ((Lambda) given[2]).apply(value, null))
                    .skip(number(given[0])).findFirst().orElseThrow();
            case "recur" -> ((Lambda) evaluate(recur, new Object[4])).apply(given[0], null);
            case "last" -> given[given.length - 1];
            case "set" -> NAMES.put(given[0], given[1]);
            case "get" -> NAMES.get(given[0]);
            case "advance" -> invoke(".advance", new ArrayList<>(List.of(clock, Duration.ofSeconds(number(given[0])))));
            case "sink" -> sink(given[0].toString().split("\\."), new ArrayList<>(Arrays.asList(given)));
            case "foreign" -> Flux.from((Flow.Publisher<Object>) subscriber -> ((Lambda) given[0]).apply(subscriber, null));
            case "link" -> new Link(given[0], given.length > 1 ? (Lambda) given[1] : (count, none) -> null);
            case "processor" -> new Processor<>((int) number(given[0]));
            case "reactor" -> Reactor.create((Duration) given[0], clock::now);
            case "watch" -> subscribe(given[1], new Watcher(given[0], given.length > 2 ? number(given[2]) : Long.MAX_VALUE));
            case ".feed" -> subscribe(given[0], given[1]);
            case ".is_cancelled" -> ((FluxSink<?>) given[0]).isCancelled() ? 1 : 0;
            default -> invoke(term.name, new ArrayList<>(Arrays.asList(given)));
        };
    }

    static Object subscribe(Object stream, Object subscriber) {
        ((Flow.Publisher<Object>) stream).subscribe((Flow.Subscriber<Object>) subscriber);
        return subscriber;
    }

    static Object sink(String[] kind, List<Object> given) {
        if (kind.length == 1) {
            return Sinks.one();
        }
        given.set(0, invoke("." + kind[0], new ArrayList<>(List.of(Sinks.many()))));
        return invoke("." + kind[1], given);
    }

    record Link(Object label, Lambda onRequest) implements Flow.Subscription {
        @Override
        public void request(long count) {
            if (!label.equals("")) trace(label, "request", count);
            onRequest.apply(count, null);
        }

        @Override public void cancel() { if (!label.equals("")) trace(label, "cancel"); }
    }

    record Watcher(Object label, long first) implements Flow.Subscriber<Object> {
        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            NAMES.put(label, subscription);
            if (first != 0) subscription.request(first);
        }

        @Override public void onNext(Object value) { trace(label, value); }
        @Override public void onError(Throwable error) { trace(label, "error", error); }
        @Override public void onComplete() { trace(label, "complete"); }
    }

    static Object invoke(String name, List<Object> given) {
        Object receiver = name.startsWith(".") ? given.remove(0) : null;
        Class<?> owner = receiver != null ? receiver.getClass() : name.startsWith("Flux") ? Flux.class : name.startsWith("Mono") ? Mono.class : Schedulers.class;
        List<Class<?>> kinds = given.stream().<Class<?>>map(value -> value == null ? Void.class : value.getClass()).toList();
        Method method = METHODS.computeIfAbsent(List.of(owner, name, kinds), key -> {
            String camel = Pattern.compile("_(.)").matcher(name.split("\\.")[1]).replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
            return publicTypes(owner).flatMap(type -> Stream.of(type.getMethods()))
                    .filter(m -> m.getName().equals(camel) && (m.isVarArgs() ? receiver == null : fits(kinds, m.getParameterTypes())))
                    .min(Comparator.comparing(Method::isVarArgs))
                    .orElseThrow(() -> new UnsupportedOperationException(name + kinds));
        });
        Object[] arguments = new Object[method.getParameterCount()];
        Arrays.setAll(arguments, i -> method.isVarArgs() ? given.toArray() : convert(given.get(i), method.getParameterTypes()[i]));
        try {
            method.setAccessible(true);
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException | IllegalAccessException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new RuntimeException(failure);
        }
    }

    static Stream<Class<?>> publicTypes(Class<?> type) {
        if (type == null || (Modifier.isPublic(type.getModifiers()) && type != Object.class)) {
            return Stream.ofNullable(type);
        }
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces())).flatMap(Runner::publicTypes);
    }

    static boolean fits(List<Class<?>> kinds, Class<?>[] types) {
        return kinds.size() == types.length && IntStream.range(0, types.length).allMatch(i -> {
            Class<?> kind = kinds.get(i), type = types[i];
            if (Lambda.class.isAssignableFrom(kind)) {
                return type == Retry.class || type.getName().matches("java.util.function.*|.*(Callable|Runnable|Disposable)");
            }
            return type.isAssignableFrom(kind) || kind == Void.class || (Number.class.isAssignableFrom(kind) ? type == int.class || type == long.class : kind == String.class && type.isEnum());
        });
    }

    static Object convert(Object value, Class<?> type) {
        if (!(value instanceof Lambda f)) {
            if (type.isEnum()) {
                return Stream.of(type.getEnumConstants()).filter(choice -> show(choice).equals(value)).findFirst().orElseThrow();
            }
            return type == int.class ? (Object) (int) number(value) : value;
        }
        return switch (type.getSimpleName()) {
            case "Supplier" -> (Supplier<?>) () -> f.apply(null, null);
            case "Callable" -> (Callable<?>) () -> f.apply(null, null);
            case "Function" -> (Function<?, ?>) x -> f.apply(x, null);
            case "Consumer" -> (Consumer<?>) x -> f.apply(x, null);
            case "LongConsumer" -> (LongConsumer) x -> f.apply(x, null);
            case "Runnable" -> (Runnable) () -> f.apply(null, null);
            case "Disposable" -> (Disposable) () -> f.apply(null, null);
            case "Predicate" -> (Predicate<?>) x -> number(f.apply(x, null)) != 0;
            case "Retry" -> Retry.from(signals -> (Flow.Publisher<?>) f.apply(signals.map(Retry.RetrySignal::failure), null));
            case "BiConsumer" -> (BiConsumer<?, ?>) (x, y) -> answer(f.apply(x, y), y);
            default -> f;
        };
    }

    static void answer(Object result, Object second) {
        if (second instanceof SynchronousSink<?> sink && result instanceof List<?> decision) {
            if (number(decision.get(0)) != 0) {
                ((SynchronousSink<Object>) sink).next(decision.get(1));
            }
            if (number(decision.get(2)) == 1) {
                sink.complete();
            } else if (number(decision.get(2)) == 2) {
                sink.error(error("rejected"));
            }
        }
    }

    static final class Endless implements Iterator<Object> {
        long next;

        @Override public boolean hasNext() { return true; }
        @Override public Object next() { return trace("pull", next++); }
    }

    static final class Subscriber implements Flow.Subscriber<Object> {
        long first, each, cancelAt, throwAt, seen;
        Flow.Subscription subscription;
        Disposable handle = () -> subscription.cancel();

        @Override
        public void onSubscribe(Flow.Subscription given) {
            subscription = given;
            if (first != 0) subscription.request(first);
        }

        @Override
        public void onNext(Object value) {
            trace("next", value);
            if (++seen == throwAt) throw error("subscriber");
            if (seen == cancelAt) subscription.cancel();
            if (each != 0) subscription.request(each);
        }

        @Override public void onError(Throwable error) { trace("error", error); }
        @Override public void onComplete() { trace("complete"); }
    }

    static void run(List<Term> items) {
        Flow.Publisher<Object> stream;
        try {
            clock.run(() -> NAMES.put("", evaluate(items.get(1), new Object[4])));
            stream = (Flow.Publisher<Object>) NAMES.get("");
        } catch (IllegalArgumentException rejected) {
            trace("rejected");
            return;
        }
        Subscriber s = new Subscriber();
        s.first = items.get(3).number;
        s.each = items.get(4).number;
        s.cancelAt = items.get(5).number;
        s.throwAt = items.get(6).number;
        clock.run(() -> {
            if (items.get(2).number == 0) stream.subscribe(s);
            else s.handle = Flux.from(stream).subscribe(s::onNext, s::onError, s::onComplete);
        });
        for (Term command : items.subList(7, items.size())) {
            switch (command.name) {
                case "advance" -> clock.advance(Duration.ofSeconds(command.items.get(0).number));
                case "request" -> s.subscription.request(number(trace("> request", command.items.get(0).number)));
                default -> {
                    trace("> cancel");
                    s.handle.dispose();
                }
            }
        }
        clock.advance(Duration.ofHours(1));
    }

    public static void main(String[] arguments) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> trace("uncaught", error));
        for (Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines().iterator(); lines.hasNext(); ) {
            List<Term> items = read(lines).items;
            clock = new VirtualClock();
            recur = items.get(0);
            run(items);
            MADE.clear();
            System.out.println("|end");
        }
    }
}
