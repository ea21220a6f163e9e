# Turns ../../runners/Runner.java into a program for Project Reactor, by changing only where its names come from.
s/^import io.crossflux.\*;/import reactor.core.*; import reactor.core.publisher.*; import reactor.core.scheduler.*; import reactor.util.context.*; import reactor.util.function.*; import reactor.util.retry.*;/
/^import java.util.concurrent.Flow;/d
s/Flow\./org.reactivestreams./g
# Reactor has none of these.
/case "processor"/d
/case "reactor"/d
/case "breaker"/d
