package io.crossflux.spring;

import io.crossflux.Flux;
import io.crossflux.Mono;
import java.util.concurrent.Flow;
import org.reactivestreams.FlowAdapters;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.ReactiveAdapterRegistry;
import org.springframework.core.ReactiveTypeDescriptor;
import org.springframework.util.ClassUtils;

/**
 * Lets controllers take and return {@link Flux} and {@link Mono}. Spring Boot finds it by itself. In plain Spring,
 * {@code @Import} it.
 */
public final class SpringAdapters implements BeanPostProcessor {
    /** Spring adapts streams only in an application that has this. */
    private final boolean isReactive = ClassUtils.isPresent("org.reactivestreams.FlowAdapters", getClass().getClassLoader());

    /** Adds the two types to Spring's shared registry. */
    public SpringAdapters() {
        postProcessAfterInitialization(ReactiveAdapterRegistry.getSharedInstance(), "shared");
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (isReactive && bean instanceof ReactiveAdapterRegistry registry) {
            Types.addTo(registry);
        }
        return bean;
    }

    private static final class Types {
        private Types() {}

        static void addTo(ReactiveAdapterRegistry registry) {
            registry.registerReactiveTypeOverride(ReactiveTypeDescriptor.singleOptionalValue(Mono.class, Mono::empty),
                    mono -> FlowAdapters.toPublisher((Flow.Publisher<?>) mono), one -> Mono.fromDirect(FlowAdapters.toFlowPublisher(one)));
            registry.registerReactiveTypeOverride(ReactiveTypeDescriptor.multiValue(Flux.class, Flux::empty),
                    flux -> FlowAdapters.toPublisher((Flow.Publisher<?>) flux), many -> Flux.from(FlowAdapters.toFlowPublisher(many)));
        }
    }
}
