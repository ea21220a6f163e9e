// Only the type checker reads this.
import { type ConnectableFlux, Flux, type GroupedFlux, Mono, type ParallelFlux, Retry, type Signal, type Timed } from "crossflux";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : ["the types differ"];
declare function is<Wanted>(): <Found>(found: Found, ...same: Same<Found, Wanted>) => void;

const numbers = Flux.range(0, 9);
const words = Flux.fromIterable(["a"]);
const one = Mono.fromCallable(() => "a".length);

is<Mono<number[]>>()(numbers.map(String).filter((text) => text.startsWith("1")).map((text) => text.length).collectList());
is<Flux<number>>()(words.flatMap((word) => Mono.just(word.length), { concurrency: 4 }));
is<Flux<string[]>>()(words.flatMapIterable((word) => word.split("")).distinct().take({ duration: 1 }).buffer(2));
is<Flux<number>>()(words.switchMap(() => numbers).window(2).flatMap((window) => window.count()));
is<Flux<GroupedFlux<number, string>>>()(words.groupBy((word) => word.length));
is<Flux<[string, number]>>()(words.zipWith(numbers));
is<Flux<string>>()(words.zipWith(numbers, (word, count) => word.repeat(count)));
is<Flux<[string, number, number]>>()(Flux.zip(words, numbers, one));
is<Mono<[number, string]>>()(Mono.zip(one, words.next()));
is<Flux<[number, string]>>()(words.index());
is<Mono<number>>()(words.reduce(0, (total, word) => total + word.length));
is<Mono<Map<number, string>>>()(words.collectMap((word) => word.length));
is<Flux<string | number>>()(words.concatWith(numbers));
is<Flux<string | number>>()(words.onErrorResume(RangeError, () => numbers));
is<Flux<Date>>()(words.ofType(Date));
is<Flux<string>>()(words.concatWith(numbers).ofType(String));
is<Flux<Signal<string>>>()(words.materialize());
is<Flux<string>>()(words.materialize().dematerialize());
is<Flux<Timed<string>>>()(words.retryWhen(Retry.backoff(3, 100)).timeout(1).timed());
is<ConnectableFlux<string>>()(words.publish());
is<ParallelFlux<number>>()(words.parallel().map((word) => word.length));
is<Promise<string | undefined>>()(one.flatMap(() => words.next()).then());
is<Flux<string>>()(one.flatMapMany(() => words));

// @ts-expect-error The helper itself can fail.
is<Flux<number>>()(words);
// @ts-expect-error A number has no such method.
numbers.map((number) => number.toUpperCase());
// @ts-expect-error It is no publisher.
numbers.flatMap((number) => number + 1);
// @ts-expect-error It is no count.
numbers.take("2");
// @ts-expect-error A Flux is no Mono.
one.flatMap(() => words);
