// Runs the scenarios on standard input through Node's public API. ../README.md has the format.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";

import { CircuitBreaker, EmitResult, Flux, Mono, ParallelFlux, Processor, Reactor, Retry, Schedulers, Signal, SignalType, Sinks } from "crossflux";
import { VirtualClock } from "crossflux/testing";

const lines = readFileSync(0, "utf8").split("\n").slice(0, -1).reverse();
const made = new WeakSet();
const KINDS = { TimeoutError: "timeout", RangeError: "argument", Error: "state", RejectedError: "state", OverflowError: "overflow", TypeError: "type" };
Object.assign(KINDS, { EmptyError: "missing", OutOfRangeError: "out_of_range", AbortError: "cancelled", RetryExhaustedError: "exhausted" });
const ENUMS = { ...SignalType, ...EmitResult };
const names = new Map();
let clock, recur;

function read() {
  const [, kind, number, name] = /^(.) (\S+) (.*)$/.exec(lines.pop());
  return { kind, number: Number(number), name, items: Array.from({ length: kind === "c" ? number : 0 }, read) };
}

function show(value) {
  if (value instanceof Error) {
    const own = made.has(value) ? value.message : (KINDS[value.name] ?? value.stack);
    return [own, ...(own === "exhausted" ? [show(value.cause)] : []), ...(value.suppressed ?? []).map(show)].join(" + ");
  }
  if (value instanceof Signal) return show([value.type, ...(value.isOnComplete() ? [] : [value.throwable ?? value.value])]);
  if (Array.isArray(value) || value instanceof Map) return `[${[...value].map(show).join(", ")}]`;
  if (typeof value === "boolean" || value === Infinity) return value === Infinity ? "unbounded" : String(+value);
  return Object.keys(ENUMS).find((key) => ENUMS[key] === value)?.toLowerCase() ?? String(value);
}

function trace(...words) {
  console.log("%s", `|${Math.round(clock.now() / 1000)} ${words.map(show).join(" ")}`);
  return words.at(-1);
}

function error(message) {
  const failure = new Error(show(message));
  made.add(failure);
  return failure;
}

function camel(name) {
  return name?.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

const FUNCTIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  mod: (a, b) => a % b,
  pow: (a, b) => a ** b,
  eq: (a, b) => +(show(a) === show(b)),
  lt: (a, b) => +(a < b),
  list: (...items) => items,
  at: (items, position) => items[position],
  truth: Boolean,
  digest: (value) => Buffer.from(show(value)).reduce((sum, byte) => sum + byte, 0) % 10,
  kind: (name) => ({ text: String, number: Number })[name],
  context: (key, value) => ({ [key]: value }),
  put: (context, key, value) => context.put(key, value),
  lookup: (context, key) => context.get(key) ?? 0,
  breaker: (failures, pause) => new CircuitBreaker({ failures, pause }),
  backoff: (count, pause) => Retry.backoff(count, pause).jitter(0),
  upper: (text) => text.toUpperCase(),
  letters: (text) => [...text],
  null: () => null,
  seconds: (count) => count * 1000,
  endless: () => ({
    *[Symbol.iterator]() {
      for (let number = 0; ; number++) yield trace("pull", number);
    },
  }),
  record: trace,
  error,
  throw(message) {
    throw error(message);
  },
  repeat: (count, value, step) => Array.from({ length: count }).reduce((result) => step(result), value),
  recur: (value) => evaluate(recur, [])(value),
  last: (...values) => values.at(-1),
  set: (name, value) => names.set(name, value),
  get: (name) => names.get(name),
  advance: (seconds) => clock.advance(seconds * 1000),
  sink(kind, size, ttl) {
    const [group, method] = camel(kind).split(".");
    return kind === "one" ? Sinks.one() : Sinks.many()[group]()[method](ttl === undefined ? size : { history: size, ttl });
  },
  foreign: (subscribe) => Flux.from({ subscribe }),
  link: (label, onRequest) => ({
    request: (count) => [label && trace(label, "request", count), onRequest?.(count)],
    cancel: () => label && trace(label, "cancel"),
  }),
  processor: (size) => new Processor(size),
  reactor: (timeout) => new Reactor({ timeout, clock: () => clock.now() }),
  watch: (label, stream, first = Infinity) =>
    stream.subscribe({
      onSubscribe: (subscription) => names.set(label, subscription) && first && subscription.request(first),
      onNext: (value) => trace(label, value),
      onError: (failure) => trace(label, "error", failure),
      onComplete: () => trace(label, "complete"),
    }),
  ".feed": (stream, processor) => stream.subscribe(processor),
  ".scheduler": (reactor) => reactor.scheduler,
  ".is_cancelled": (sink) => +sink.isCancelled(),
  ".all": (owner, first, timeout) => (owner instanceof Reactor ? owner.all(first, { timeout }) : owner.all(first)),
  ".then": (owner, ...given) => (owner.andThen ?? owner.then).apply(owner, given),
  ".elapsed": (stream) => stream.elapsed().map(([time, value]) => [time / 1000, value]),
  ".timestamp": (stream) => stream.timestamp().map(([time, value]) => [time / 1000, value]),
  ".timed": (stream) => stream.timed().map(({ value, ...times }) => [value, ...Object.values(times).map((time) => time / 1000)]),
  ".on_backpressure_buffer": (stream, maxSize, onOverflow, strategy) => stream.onBackpressureBuffer({ maxSize, onOverflow, strategy: camel(strategy) }),
  ".retry_when": (stream, given) =>
    stream.retryWhen(given instanceof Retry ? given : Retry.from((signals) => given(signals.map((s) => s.failure)))),
  ".handle": (stream, decide) =>
    stream.handle((value, sink) => {
      const [emits, result, end] = decide(value);
      if (emits) sink.next(result);
      if (end === 1) sink.complete();
      if (end === 2) sink.error(error("rejected"));
    }),
};

function evaluate({ kind, number, name, items }, scope) {
  if (kind !== "c") return kind === "i" ? number : kind === "s" ? name : scope[number];
  if (name === "if") return evaluate(items[evaluate(items[0], scope) ? 1 : 2], scope);
  if (name === "lambda") {
    return (first, second) => evaluate(items[2], { ...scope, [items[0].number]: first, [items[1].number]: second });
  }
  const given = items.filter((item) => !isNamed(item)).map((item) => evaluate(item, scope));
  if (name in FUNCTIONS) return FUNCTIONS[name](...given);
  const [owner, method] = camel(name).split(/[./]/);
  if (items.some(isNamed)) {
    const named = Object.fromEntries(items.filter(isNamed).map((item) => [camel(item.name.slice(1)), evaluate(item.items[0], scope)]));
    given.push(owner && named.combinator ? { ...named, combinator: (...row) => named.combinator(row) } : named);
  }
  return ({ Flux, Mono, ParallelFlux, Schedulers }[owner] ?? given.shift())[method](...given);
}

function isNamed({ kind, name }) {
  return kind === "c" && name.startsWith("=");
}

function run(term, [lambdas, first, each, cancelAt, throwAt], commands) {
  let stream, subscription;
  try {
    stream = clock.run(() => evaluate(term, []));
  } catch (failure) {
    return void trace(failure instanceof RangeError ? "rejected" : failure);
  }
  let seen = 0;
  const subscriber = {
    onSubscribe(given) {
      subscription = given;
      if (first) subscription.request(first);
    },
    onNext(value) {
      trace("next", value);
      if (++seen === throwAt) throw error("subscriber");
      if (seen === cancelAt) subscription.cancel();
      if (each) subscription.request(each);
    },
    onError: (failure) => trace("error", failure),
    onComplete: () => trace("complete"),
  };
  const callbacks = lambdas ? [subscriber.onNext, subscriber.onError, subscriber.onComplete] : [subscriber];
  const handle = clock.run(() => stream.subscribe(...callbacks));
  for (const { name, items } of commands) {
    if (name === "advance") clock.advance(items[0].number * 1000);
    else if (name === "request") clock.run(() => subscription.request(trace("> request", items[0].number)));
    else clock.run(() => handle.dispose(trace("> cancel")));
  }
  clock.advance(3600_000);
}

process.on("uncaughtException", (failure) => trace("uncaught", failure));
while (lines.length > 0) {
  const { items } = read();
  [clock, recur] = [new VirtualClock(), items[0]];
  run(items[1], items.slice(2, 7).map((item) => item.number), items.slice(7));
  await setImmediate();
  console.log("|end");
}
