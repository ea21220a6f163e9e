package io.crossflux;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The functions that the operator table's compositions ask of every host. */
final class Host {
    private record Failure(Throwable failure, long totalRetries, long totalRetriesInARow)
            implements Retry.RetrySignal {}

    private Host() {}

    static long rangeCount(int start, long count) {
        if (start + count - 1 > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("range: " + count + " integers from " + start + " do not fit an int");
        }
        return count;
    }

    static BiFunction<?, ?, ?> orPair(BiFunction<?, ?, ?> combinator) {
        return combinator == null ? Tuple2::new : combinator;
    }

    static Hook constant(Plan plan) {
        Flux<?> flux = new Flux<>(plan);
        return (first, second, third) -> flux;
    }

    static Hook retryCompanion(Retry retry) {
        return (owner, second, third) ->
                retry.generateCompanion(new Flux<>(new Plan(Step.TAP, null, -1, -1, owner, null, null)));
    }

    static Hook retryElement(Retry retry) {
        return (error, total, inARow) -> new Failure((Throwable) error, (Long) total, (Long) inARow);
    }

    static Consumer<Object> logElements(String category) {
        System.Logger logger = logger(category);
        return value -> log(logger, SignalType.ON_NEXT, value);
    }

    static Hook logSignals(String category) {
        System.Logger logger = logger(category);
        return Hook.of((SignalType signal, Object argument) ->
                log(logger, signal, Objects.requireNonNullElse(argument, signal == SignalType.REQUEST ? "unbounded" : "")));
    }

    private static System.Logger logger(String category) {
        return System.getLogger(category == null ? "crossflux" : category);
    }

    private static void log(System.Logger logger, SignalType signal, Object argument) {
        logger.log(System.Logger.Level.INFO, () -> signal + "(" + argument + ")");
    }
}
