import io.crossflux.Mono;
import io.crossflux.Schedulers;
import java.time.Duration;

/** Uses timers and a pool while the JVM is shutting down. With an argument, it has used them before. */
public final class ShutdownHook {
    private ShutdownHook() {}

    private static void work() {
        System.out.println(Mono.delay(Duration.ofMillis(30)).publishOn(Schedulers.boundedElastic()).map(tick -> "done").block());
    }

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            work();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(ShutdownHook::work));
    }
}
