package io.crossflux;

import java.util.function.Function;

/** A {@link Retry} that retries at once. Each method returns one with a setting changed. */
public final class RetrySpec extends RetryRules<RetrySpec> {
    RetrySpec(Settings settings) {
        super(settings);
    }

    @Override
    RetrySpec with(Settings changed) {
        return new RetrySpec(changed);
    }

    @Override
    Function<Long, Mono<Long>> pause() {
        return null;
    }
}
