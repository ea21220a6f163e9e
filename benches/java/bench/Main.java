package bench;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times one cell: Main ROW ELEMENTS SIZE PROCESS MILLISECONDS. Prints {@code library ns-per-element} lines. */
public final class Main {
    private Main() {}

    private static String classOf(String row) {
        return Crossings.ROWS.contains(row) ? "Crossings" : Shapes.ROWS.contains(row) ? "Shapes" : Waiting.ROWS.contains(row) ? "Waiting" : "Rows";
    }

    public static void main(String[] arguments) throws RunnerException {
        long milliseconds = Long.parseLong(arguments[4]);
        TimeValue slice = TimeValue.milliseconds(Math.max(1, milliseconds / 5));
        // On two cores the JIT takes up to two seconds to settle, for every library.
        TimeValue warmUp = TimeValue.milliseconds(milliseconds * 3 / 5);
        Map<String, Double> results = new TreeMap<>();
        for (String library : arguments[0].equals("metered") ? List.of("crossflux", "unmetered") : List.of("crossflux", "reactor", "rxjava")) {
            var options = new OptionsBuilder().include("bench." + classOf(arguments[0]) + "." + library)
                    .param("row", arguments[0]).param("elements", arguments[1])
                    .param("size", arguments[2]).param("process", arguments[3])
                    .mode(Mode.AverageTime).timeUnit(TimeUnit.NANOSECONDS).forks(1).jvmArgs("-Xms1g", "-Xmx1g", "--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")
                    .warmupIterations(5).warmupTime(warmUp).measurementIterations(5).measurementTime(slice)
                    .shouldFailOnError(true).verbosity(VerboseMode.SILENT).build();
            double median = new Runner(options).runSingle().getPrimaryResult().getStatistics().getPercentile(50);
            results.put(library, median / Integer.parseInt(arguments[2]));
        }
        results.forEach((library, nanoseconds) -> System.out.println(library + " " + nanoseconds));
    }
}
