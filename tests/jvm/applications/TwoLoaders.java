import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Flow;

/** Loads the jar twice, as a container does for two applications, and feeds one's stream to the other. */
public class TwoLoaders {
    private static Class<?> load(String jar) throws Exception {
        URL[] path = {Path.of(jar).toUri().toURL()};
        return new URLClassLoader(path, ClassLoader.getPlatformClassLoader()).loadClass("io.crossflux.Flux");
    }

    public static void main(String[] arguments) throws Exception {
        Class<?> first = load(arguments[0]);
        Class<?> second = load(arguments[0]);
        Object ticks = first.getMethod("interval", Duration.class).invoke(null, Duration.ofMillis(1));
        Object adapted = second.getMethod("from", Flow.Publisher.class).invoke(null, ticks);
        Object delayed = second.getMethod("delayElements", Duration.class).invoke(adapted, Duration.ofMillis(1));
        Method blockLast = second.getMethod("blockLast");
        System.out.println(blockLast.invoke(second.getMethod("take", long.class).invoke(delayed, 3L)));
    }
}
