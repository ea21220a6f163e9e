import io.crossflux.*;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.CancellationException;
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

    /** A method, and which of the given arguments goes to each of its parameters. */
    record Overload(Method method, List<Integer> order) {}

    static final Set<Throwable> MADE = Collections.newSetFromMap(new IdentityHashMap<>());
    static final Map<Class<?>, String> KINDS = Map.of(
            TimeoutException.class, "timeout", IllegalArgumentException.class, "argument", IllegalStateException.class, "state",
            RejectedExecutionException.class, "state", Sinks.EmissionException.class, "state", NoSuchElementException.class, "missing",
            IndexOutOfBoundsException.class, "out_of_range", CancellationException.class, "cancelled", ClassCastException.class, "type");
    static final Map<String, Class<?>> OWNERS = Map.of("Flux", Flux.class, "Mono", Mono.class, "ParallelFlux", ParallelFlux.class, "Schedulers", Schedulers.class);
    static final Map<List<?>, Overload> OVERLOADS = new HashMap<>();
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
            String own = MADE.contains(error) ? error.getMessage()
                    : Exceptions.isOverflow(error) ? "overflow"
                    : Exceptions.isRetryExhausted(error) ? "exhausted + " + show(error.getCause())
                    : KINDS.getOrDefault(error.getClass(), error.toString());
            // A checkpoint leaves a note among them.
            Stream<Throwable> others = Stream.of(error.getSuppressed()).filter(other -> !Exceptions.isTraceback(other));
            return own + others.map(other -> " + " + show(other)).collect(Collectors.joining());
        }
        if (value instanceof Signal<?> signal) {
            return show(Stream.of(signal.getType(), signal.get(), signal.getThrowable()).filter(Objects::nonNull).toList());
        }
        if (value instanceof Timed<?> timed) {
            return show(List.of(timed.get(), timed.elapsed().toSeconds(), timed.elapsedSinceSubscription().toSeconds(), timed.timestamp().getEpochSecond()));
        }
        if (value instanceof Map<?, ?> map) {
            return show(map.entrySet().stream().map(entry -> List.of(entry.getKey(), entry.getValue())).toList());
        }
        if (value instanceof Iterable<?>) {
            return items(value).stream().map(Runner::show).toList().toString();
        }
        if (value instanceof Number || value instanceof Boolean) {
            return number(value) == Long.MAX_VALUE ? "unbounded" : String.valueOf(number(value));
        }
        return value instanceof Enum<?> signal ? signal.name().toLowerCase(Locale.ROOT) : String.valueOf(value);
    }

    static List<Object> items(Object iterable) {
        List<Object> items = new ArrayList<>();
        ((Iterable<?>) iterable).forEach(items::add);
        return items;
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
        return value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue();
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
        return term.name.startsWith("=") ? given[0] : switch (term.name) {
            case "add" -> number(given[0]) + number(given[1]);
            case "sub" -> number(given[0]) - number(given[1]);
            case "mul" -> number(given[0]) * number(given[1]);
            case "mod" -> number(given[0]) % number(given[1]);
            case "pow" -> (long) Math.pow(number(given[0]), number(given[1]));
            case "eq" -> show(given[0]).equals(show(given[1])) ? 1L : 0L;
            case "lt" -> number(given[0]) < number(given[1]) ? 1L : 0L;
            case "list" -> Arrays.asList(given);
            case "at" -> items(given[0]).get((int) number(given[1]));
            case "truth" -> number(given[0]) != 0;
            case "digest" -> show(given[0]).chars().sum() % 10L;
            case "kind" -> given[0].equals("text") ? String.class : Long.class;
            case "context" -> Context.of(given[0], given[1]);
            case "put" -> ((Context) given[0]).put(given[1], given[2]);
            case "lookup" -> ((ContextView) given[0]).getOrDefault(given[1], 0L);
            case "breaker" -> new CircuitBreaker((int) number(given[0]), (Duration) given[1]);
            case "backoff" -> Retry.backoff(number(given[0]), (Duration) given[1]).jitter(0);
            case ".elapsed", ".timestamp" -> invoke(".map", new ArrayList<>(List.of(invoke(term.name, new ArrayList<>(List.of(given))),
                    (Lambda) (pair, none) -> List.of(number(items(pair).get(0)) / 1000, items(pair).get(1)))));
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
        String[] parts = name.split("[./]");
        Object receiver = parts[0].isEmpty() ? given.remove(0) : null;
        Class<?> owner = receiver != null ? receiver.getClass() : OWNERS.get(parts[0]);
        if (given.size() == 1 && name.matches("(Flux|Mono).zip.*")) {
            given.addAll((List<?>) given.remove(0));
        }
        List<Class<?>> kinds = given.stream().<Class<?>>map(value -> value == null ? Void.class : value.getClass()).toList();
        Overload overload = OVERLOADS.computeIfAbsent(List.of(owner, name, kinds), key -> {
            String camel = Pattern.compile("_(.)").matcher(parts[1]).replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
            List<Method> methods = publicTypes(owner).flatMap(type -> Stream.of(type.getMethods()))
                    .filter(method -> method.getName().equals(camel) && Modifier.isStatic(method.getModifiers()) == (receiver == null))
                    .sorted(Comparator.comparing(Method::isVarArgs).thenComparing(Method::toString)).toList();
            // Java's overloads may have another order than the table. Failing that, they are any number of values.
            return orders(Math.min(kinds.size(), 6))
                    .flatMap(order -> methods.stream().filter(method -> fits(order, kinds, method)).map(method -> new Overload(method, order)))
                    .findFirst()
                    .or(() -> methods.stream().filter(Method::isVarArgs).findFirst().map(method -> new Overload(method, null)))
                    .orElseThrow(() -> new UnsupportedOperationException(name + kinds));
        });
        Class<?>[] types = overload.method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        Arrays.setAll(arguments, i -> convert(overload.order == null ? given : given.get(overload.order.get(i)), types[i]));
        try {
            overload.method.setAccessible(true);
            return overload.method.invoke(receiver, arguments);
        } catch (InvocationTargetException | IllegalAccessException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new RuntimeException(failure);
        }
    }

    /** Every order of that many positions, the natural one first. */
    static Stream<List<Integer>> orders(int count) {
        return count == 0 ? Stream.of(List.of()) : orders(count - 1).flatMap(shorter -> IntStream.range(0, count).mapToObj(back -> {
            List<Integer> order = new ArrayList<>(shorter);
            order.add(count - 1 - back, count - 1);
            return order;
        }));
    }

    static Stream<Class<?>> publicTypes(Class<?> type) {
        if (type == null || (Modifier.isPublic(type.getModifiers()) && type != Object.class)) {
            return Stream.ofNullable(type);
        }
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces())).flatMap(Runner::publicTypes);
    }

    static boolean fits(List<Integer> order, List<Class<?>> kinds, Method method) {
        Class<?>[] types = method.getParameterTypes();
        return kinds.size() == types.length && order.size() == types.length && IntStream.range(0, types.length).allMatch(i -> {
            Class<?> kind = kinds.get(order.get(i)), type = types[i];
            if (Lambda.class.isAssignableFrom(kind)) {
                return type == Retry.class || type.getName().matches("java.util.function.*|.*(Callable|Runnable|Disposable|Comparator)");
            }
            if (type.isArray()) {
                return type != Object[].class && List.class.isAssignableFrom(kind);
            }
            return type.isAssignableFrom(kind) || kind == Void.class || (kind == Boolean.class && type == boolean.class)
                    || (Number.class.isAssignableFrom(kind) ? type == int.class || type == long.class : kind == String.class && type.isEnum());
        });
    }

    static Object convert(Object value, Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants()).filter(choice -> show(choice).equals(value)).findFirst().orElseThrow();
        }
        if (type.isArray()) {
            return ((List<?>) value).toArray((Object[]) Array.newInstance(type.getComponentType(), 0));
        }
        if (!(value instanceof Lambda f)) {
            return type == int.class ? (Object) (int) number(value) : type == boolean.class ? (Object) (number(value) != 0) : value;
        }
        if (type == Retry.class) {
            return Retry.from(signals -> (Flow.Publisher<?>) f.apply(signals.map(Retry.RetrySignal::failure), null));
        }
        return Proxy.newProxyInstance(Runner.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
            if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals") ? proxy == given[0] : method.invoke(f);
            }
            if (method.isDefault()) {
                return java.lang.reflect.InvocationHandler.invokeDefault(proxy, method, given);
            }
            Object[] two = Arrays.copyOf(given == null ? new Object[0] : given, 2);
            Object result = f.apply(two[0] instanceof Object[] row ? List.of(row) : two[0], two[1]);
            if (type == BiConsumer.class) {
                answer(result, two[1]);
            }
            return method.getReturnType() == void.class ? null : convert(result, method.getReturnType());
        });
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
                case "request" -> clock.run(() -> s.subscription.request(number(trace("> request", command.items.get(0).number))));
                default -> {
                    trace("> cancel");
                    clock.run(s.handle::dispose);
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
