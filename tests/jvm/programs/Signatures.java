import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Prints each public method of Project Reactor's types that the type of that name in {@code io.crossflux} lacks, and fails if
 * there is one. Deprecated methods do not count. Both libraries must be on the class path.
 */
public final class Signatures {
    /** By package. Their public nested types are compared too. */
    private static final Map<String, String> TYPES = Map.of(
            "reactor.core", "CoreSubscriber Disposable Disposables Exceptions",
            "reactor.core.publisher", "BaseSubscriber ConnectableFlux Flux FluxSink GroupedFlux Mono MonoSink ParallelFlux Signal Sinks "
                    + "SynchronousSink Timed",
            "reactor.core.scheduler", "Scheduler Schedulers",
            "reactor.util", "Logger Loggers",
            "reactor.util.context", "Context ContextView",
            "reactor.util.function", "Tuple2 Tuple3 Tuple4 Tuple5 Tuple6 Tuple7 Tuple8 Tuples",
            "reactor.util.retry", "Retry RetryBackoffSpec RetrySpec");

    /** Left out of every type. */
    private static final Set<String> NOWHERE = Set.of("getPrefetch", "onTerminateDetach", "tag", "tap", "contextCapture");

    /** Left out of one type, as patterns for a nested type's name or for {@code Type.method}. */
    private static final List<String> LEFT_OUT = List.of(
            // The threads are the core's, so there are no executors to replace, decorate, hook or drain.
            "Schedulers\\$(Factory|Snapshot)",
            "Schedulers\\.(.*Factory.*|resetFrom|.*Decorator|decorateExecutorService|.*[oO]nSchedule.*|.*NonBlockingThreadPredicate)",
            "Schedulers\\.isNonBlockingThread",
            "Scheduler\\.disposeGracefully",
            // A task's error goes to the uncaught exception handler.
            "Schedulers\\.(onHandleError|resetOnHandleError)",
            // The platform chooses the backend.
            "Loggers\\.(use.*|resetLoggerFactory)",
            // Processor does this.
            "Sinks\\$ManyWithUpstream.*",
            "Sinks\\$RootSpec\\.manyWithUpstream",
            // Exceptions.unwrap takes every wrapper off, so none has a public class.
            "Exceptions\\$SourceException",
            // Nobody can make an instance.
            "Tuples\\.(apply|andThen|compose)");

    private static final List<String> MISSING = new ArrayList<>();

    private static String signature(Method method) {
        String parameters = Arrays.stream(method.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(", "));
        return method.getName() + "(" + parameters + ")" + (Modifier.isStatic(method.getModifiers()) ? ", static" : "");
    }

    private static boolean isLeftOut(String name) {
        return LEFT_OUT.stream().anyMatch(name::matches);
    }

    /** Scannable is Reactor's view of its own operators. */
    private static boolean counts(String type, Method method) {
        return !method.isSynthetic() && !method.isAnnotationPresent(Deprecated.class) && method.getDeclaringClass() != Object.class
                && !method.getDeclaringClass().getSimpleName().equals("Scannable")
                && !NOWHERE.contains(method.getName()) && !isLeftOut(type + "." + method.getName());
    }

    private static void compare(Class<?> theirs) {
        String name = theirs.getName().substring(theirs.getPackageName().length() + 1);
        if (!Modifier.isPublic(theirs.getModifiers()) || isLeftOut(name)) {
            return;
        }
        Set<String> wanted = new TreeSet<>();
        Arrays.stream(theirs.getMethods()).filter(method -> counts(name, method)).map(Signatures::signature).forEach(wanted::add);
        try {
            Class<?> ours = load("io.crossflux." + name);
            if (!Modifier.isPublic(ours.getModifiers())) {
                MISSING.add(name + ", which is not public");
            }
            // Bridges count here: a public class has one for each method of a superclass that is not public.
            Arrays.stream(ours.getMethods()).map(Signatures::signature).forEach(wanted::remove);
            wanted.forEach(method -> MISSING.add(name + "." + method));
        } catch (ClassNotFoundException absent) {
            MISSING.add(name);
        }
        Arrays.stream(theirs.getDeclaredClasses()).forEach(Signatures::compare);
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Signatures.class.getClassLoader());
    }

    public static void main(String[] arguments) throws ClassNotFoundException {
        for (Map.Entry<String, String> types : TYPES.entrySet()) {
            for (String name : types.getValue().split(" ")) {
                compare(load(types.getKey() + "." + name));
            }
        }
        MISSING.stream().sorted().forEach(System.out::println);
        System.exit(MISSING.isEmpty() ? 0 : 1);
    }
}
