import io.crossflux.Flux;
import io.crossflux.Mono;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The JVM's side of run_pipelines.py, which fills it in: Timer PASSES MILLISECONDS. With other imports it is Reactor's. */
public final class Timer {
    private static final List<Integer> DIGITS = IntStream.range(0, 1000).mapToObj(number -> number * 7 % 10).toList();
    private static long count;
    private static long sum;
    private static boolean isOver;

    private Timer() {}

    private static List<Integer> digits() {
        return DIGITS;
    }

    private static int digest(Object value) {
        return value instanceof Number number ? number.intValue() % 10 : Boolean.FALSE.equals(value) ? 0 : 1;
    }

    private static int record(String label, int number) {
        return number;
    }

    private static <T> T record(String label, int number, T value) {
        return value;
    }

    private static <T> T last(Object first, T value) {
        return value;
    }

    private static void fill(List<Supplier<Flux<Integer>>> all) {
        // Each pipeline goes here.
    }

    private static void run(Supplier<Flux<Integer>> build) {
        count = sum = 0;
        isOver = false;
        build.get().subscribe(value -> {
            count++;
            sum += value;
        }, Throwable::printStackTrace, () -> isOver = true);
        if (!isOver) {
            throw new AssertionError("it did not complete");
        }
    }

    private static double nanoseconds(Supplier<Flux<Integer>> build, long milliseconds) {
        long start = System.nanoTime();
        long runs = 0;
        do {
            for (int repeat = 0; repeat < 4; repeat++, runs++) {
                run(build);
            }
        } while (System.nanoTime() - start < milliseconds * 1_000_000);
        return (double) (System.nanoTime() - start) / runs;
    }

    public static void main(String[] arguments) {
        List<Supplier<Flux<Integer>>> all = new ArrayList<>();
        fill(all);
        int passes = Integer.parseInt(arguments[0]);
        double[][] times = new double[all.size()][passes];
        for (int pass = 0; pass < passes; pass++) {
            for (int at = 0; at < all.size(); at++) {
                times[at][pass] = nanoseconds(all.get(at), Long.parseLong(arguments[1]));
            }
        }
        for (int at = 0; at < all.size(); at++) {
            run(all.get(at));
            // The first half of the passes warms up.
            Arrays.sort(times[at], passes / 2, passes);
            System.out.println(times[at][passes * 3 / 4] + " " + count + " " + sum);
        }
    }
}
