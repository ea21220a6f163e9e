package tck;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.reactivestreams.tck.TestEnvironment;
import org.testng.ITestListener;
import org.testng.ITestResult;
import org.testng.TestNG;
import org.testng.annotations.Factory;

/** Runs the Flow TCK's verifications side by side: Main [PART OF A NAME]. It prints each fault, and then the count of passes. */
public final class Main {
    static final String QUIET = "tck";
    private static final Logger QUIET_LOGGER = Logger.getLogger(QUIET);
    /** They mostly sleep. */
    private static final int THREADS = 16;
    private static final ThreadLocal<Named> CURRENT = new ThreadLocal<>();
    private static final Queue<String> FAULTS = new ConcurrentLinkedQueue<>();
    private static final Map<String, Integer> PASSED = new ConcurrentHashMap<>();

    interface Named {
        String name();

        /** Whether it cannot give as many elements as some rules need. */
        default boolean isShort() {
            return false;
        }
    }

    /** How long to wait for a signal that must come, for one that must not, and between two looks. */
    static TestEnvironment environment() {
        return new TestEnvironment(3000, 60, 60);
    }

    @Factory
    public static Object[] verification() {
        return new Object[] {CURRENT.get()};
    }

    /** Each gets a runner of its own, since its methods must not overlap. */
    private static void verify(Named verification) {
        CURRENT.set(verification);
        TestNG runner = new TestNG(false);
        runner.setTestClasses(new Class<?>[] {Main.class});
        runner.setVerbose(0);
        runner.addListener(new ITestListener() {
            @Override
            public void onTestSuccess(ITestResult result) {
                PASSED.merge(verification.name(), 1, Integer::sum);
            }

            @Override
            public void onTestFailure(ITestResult result) {
                FAULTS.add(verification.name() + ": " + result.getName() + ": " + result.getThrowable());
            }

            @Override
            public void onTestSkipped(ITestResult result) {
                boolean tooLong = verification.isShort() && String.valueOf(result.getThrowable()).contains("required elements nr");
                if (result.getName().startsWith("required_") && !tooLong) {
                    onTestFailure(result);
                }
            }
        });
        runner.run();
        if (!PASSED.containsKey(verification.name())) {
            FAULTS.add(verification.name() + ": no test passed");
        }
    }

    public static void main(String[] arguments) {
        QUIET_LOGGER.setLevel(Level.OFF);
        Executor threads = Executors.newFixedThreadPool(THREADS);
        // The threads of feeds would take the time that the others give the collector.
        for (boolean isFeed : new boolean[] {false, true}) {
            Stream.concat(Subscribers.all().stream(), Publishers.all().stream())
                    .filter(one -> one.name().contains(String.join(" ", arguments)) && one.name().equals("Feed") == isFeed)
                    .map(one -> CompletableFuture.runAsync(() -> verify(one), threads).exceptionally(error -> {
                        FAULTS.add(one.name() + ": " + error);
                        return null;
                    }))
                    .toList().forEach(CompletableFuture::join);
        }
        FAULTS.stream().sorted().forEach(System.out::println);
        System.out.println(PASSED.values().stream().mapToInt(count -> count).sum() + " tests passed in " + PASSED.size() + " verifications");
        System.exit(FAULTS.isEmpty() && !PASSED.isEmpty() ? 0 : 1);
    }
}
