/** Reactive Streams with backpressure, in Project Reactor's vocabulary. Start at {@link io.crossflux.Flux}. */
package io.crossflux;
