/** Named streams that can be replayed, between threads, processes and machines. */

import * as check from "../check.js";
import { butGot } from "../errors.js";
import * as port from "../io/port.js";
import { Outlet, source, written } from "../io/streams.js";
import { Flux, Mono } from "../operators.js";
import type { AnyPublisher, Disposable, Subscriber } from "../types.js";
import { wellFormed, write } from "./json.js";
import { Acks, Reading, terms } from "./reading.js";
import type { FeedInfo, FeedOptions, Message, NatsOptions, ReadFeedOptions, Start, SubscribeOptions, SubscriptionInfo } from "./types.js";

function given<O>(options: O | undefined): O {
  if (options === undefined || (typeof options === "object" && options !== null)) return options ?? ({} as O);
  throw new TypeError(`the options must be an object, ${butGot(options)}`);
}

function location(store: string | URL): string {
  return store instanceof URL && store.protocol !== "file:" ? store.href : port.path(store);
}

function textOrBytes(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return value instanceof Uint8Array ? value : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return typeof value === "string" ? wellFormed(value) : value instanceof ArrayBuffer ? new Uint8Array(value) : value;
}

/** The core would store what is pending by itself, but could no longer throw. */
function flush(): void {
  const [unheard] = port.call<port.Failure[]>("feed_flush");
  if (unheard === undefined) return;
  process.exitCode ||= 1;
  throw port.failure(unheard);
}

/**
 * A named stream with any number of publishers and subscribers, in any process and any language. Opening, subscribing
 * and the calls that return neither a `Mono` nor a promise wait for the store.
 */
export class Feed<T = unknown> {
  readonly name: string;
  /** A URL with which any process that can reach the store opens this feed. It has no credentials in it. */
  readonly handle: string;
  readonly codec: "json" | "text" | "bytes";
  readonly #opened: port.Handle;
  readonly #encode: (value: T) => unknown;
  readonly #decode: ((value: unknown) => T) | undefined;
  /** What the last submit is stored with. */
  #receipt: port.Handle | undefined;

  private constructor(how: string, name: string, store: string | null, options: FeedOptions<T> | undefined) {
    const { encode, decode, ...rest } = given(options);
    const own = encode === undefined ? undefined : check.callback("encode", encode);
    this.#decode = decode === undefined ? undefined : (check.callback("decode", decode) as (value: unknown) => T);
    let id: number;
    [id, this.name, this.handle, this.codec] = port.call<[number, string, string, "json"]>("feed_open", how, name, store, port.options(rest), true, true);
    this.#opened = new port.Handle(id);
    const plain = this.codec === "json" ? write : textOrBytes;
    this.#encode = (value) => plain(own === undefined ? value : own(value));
    if (!process.listeners("exit").includes(flush)) process.on("exit", flush);
  }

  /** Opens a feed, and makes it if need be. `store` is a path, `:memory:`, or a `nats://` or `tls://` URL. */
  static open<T = unknown>(name: string, store: string | URL, options?: FeedOptions<T>): Feed<T> {
    return new Feed("open", name, location(store), options);
  }

  /** Like `open`, and throws if the name is taken. */
  static create<T = unknown>(name: string, store: string | URL, options?: FeedOptions<T>): Feed<T> {
    return new Feed("create", name, location(store), options);
  }

  /** Opens the feed that has this `handle`. */
  static fromHandle<T = unknown>(handle: string, options?: FeedOptions<T>): Feed<T> {
    return new Feed("from_handle", check.text("fromHandle: handle", handle), null, options);
  }

  /** The names of the feeds in a store, in order. */
  static names(store: string | URL, options?: NatsOptions): string[] {
    return port.call("feed_list", location(store), port.options(options));
  }

  /** Deletes a feed, with its values and its subscriptions. Those who have it open get errors. */
  static delete(name: string, store: string | URL, options?: NatsOptions): void {
    port.call("feed_delete", name, location(store), port.options(options));
  }

  #outcome(place: number | [number, number], isPaced: boolean): Mono<number> {
    if (typeof place !== "number") this.#receipt = new port.Handle(place[0]);
    const [receipt, index] = [this.#receipt, typeof place === "number" ? place : place[1]];
    return new Mono(source("feed_outcome", () => [receipt, index, isPaced]));
  }

  #submit(value: T, isPaced: boolean): Mono<number> {
    return this.#outcome(port.call("submit", this.#opened.id, this.#encode(value), isPaced, this.#receipt?.id ?? 0), isPaced);
  }

  /**
   * Starts to store a value, whatever the subscribers do. The result gives its offset once it is stored. A value that the
   * feed cannot take throws at once. A failure that nobody watches is an uncaught exception.
   */
  submit(value: T): Mono<number> {
    return this.#submit(value, false);
  }

  /** Like `submit`, and the result waits until every subscription has buffered or dropped the value. */
  backpressurableSubmit(value: T): Mono<number> {
    return this.#submit(value, true);
  }

  /**
   * Stores the values of a publisher, no faster than the slowest reliable subscription takes them. It gives their number
   * once every subscription has buffered or dropped the last. The feed stays open.
   */
  publish(values: AnyPublisher<T>): Mono<number> {
    return this.publishAs(values);
  }

  /** @internal The values may be those of a run of a graph and its sink. */
  publishAs(values: AnyPublisher<T>, ...sink: number[]): Mono<number> {
    const plan = written("publish: values", values);
    return new Mono(source("feed_publish", () => [new Outlet(plan, this.#opened.id, this.#encode as (value: unknown) => unknown), ...sink]));
  }

  /** Starts to end the feed, after what has been submitted. The result completes once that is stored. */
  complete(): Mono<never> {
    return this.#outcome(port.call("conclude", this.#opened.id), false).andThen();
  }

  /** Like `complete`, and subscribers fail with a `FeedError` that has the message of this. */
  error(error: unknown): Mono<never> {
    const { message, name } = typeof error === "string" ? { message: error, name: "" } : (Object(error) as Partial<Error>);
    if (typeof message !== "string") throw new TypeError(`error: error must be an Error or a string, ${butGot(error)}`);
    return this.#outcome(port.call("conclude", this.#opened.id, message || String(name)), false).andThen();
  }

  #stream<R>(options: SubscribeOptions, acks: Acks, body: (values: Flux<T>, reading: Reading) => Flux<R>): Flux<R> {
    const checked = terms(options);
    const open = (): Reading => new Reading(this.#opened, checked, acks);
    return Flux.using(open, (reading) => body(reading.values(this.codec, this.#decode), reading), (reading) => reading.release());
  }

  /** @internal The values of a named subscription, for a run of a graph and its source. */
  sourceOf(name: string, run: number, node: number): Flux<T> {
    return this.#stream({ name }, Acks.Manual, (values, reading) => (reading.feedGraph(run, node), values));
  }

  /** The values from `start` on, or else from now on, for each subscriber anew. */
  flux(start?: Start | ReadFeedOptions, options?: ReadFeedOptions): Flux<T> {
    return this.#stream(typeof start === "object" ? given(start) : { start, ...given(options) }, Acks.OnTake, (values) => values);
  }

  /** The values of a named subscription, each of which has to be acknowledged. */
  messages(name?: string, options?: ReadFeedOptions): Flux<Message<T>> {
    const acks = (name ?? null) === null ? Acks.OnTake : Acks.Manual;
    return this.#stream({ ...given(options), name }, acks, (values, reading) => values.map((value) => reading.message(value)));
  }

  /**
   * Calls a function or a subscriber. A value is acknowledged when the call, and what it returned, has ended.
   *
   * With a name it resumes where it left off, and a new name begins at the earliest value. Without one it gets the values
   * from now on. If it cannot start, a subscriber gets the error, and for a function that is thrown.
   */
  subscribe(target: ((value: T) => unknown) | Subscriber<T>, options?: SubscribeOptions): Disposable {
    const { onError, onComplete, ...rest } = given(options);
    const [checked, isPaced] = [terms(rest), typeof target === "object" && target !== null];
    const start = (calls: Flux<unknown>): Disposable => {
      if (!isPaced) return calls.subscribe(null, onError, onComplete);
      return calls.subscribe({ ...Object.fromEntries(methods), onNext: () => undefined } as unknown as Subscriber<unknown>);
    };
    const bound = (name: keyof Subscriber<T>): unknown => check.callback(`subscribe: the subscriber's ${name}`, (target as Subscriber<T> | null)?.[name]).bind(target);
    const methods = isPaced ? (["onSubscribe", "onError", "onComplete"] as const).map((name) => [name, bound(name)]) : [];
    const onNext = (isPaced ? bound("onNext") : check.callback("subscribe: onNext", target)) as (value: T) => unknown;
    let reading: Reading;
    try {
      reading = new Reading(this.#opened, checked, Acks.OnDone);
    } catch (error) {
      if (isPaced) return start(Flux.error(error));
      throw error;
    }
    try {
      const release = (): void => reading.release();
      return start(reading.calling(reading.values(this.codec, this.#decode), onNext, isPaced).doOnTerminate(release).doFinally(release));
    } catch (error) {
      reading.release();
      throw error;
    }
  }

  /** Sets where a name resumes, which must have no consumer. It makes the subscription if need be. */
  seek(name: string, offset: Start): void {
    port.call("feed_seek", this.#opened.id, name, offset);
  }

  /** Forgets a name, which must have no consumer. */
  deleteSubscription(name: string): void {
    port.call("feed_forget", this.#opened.id, name);
  }

  /** Its extent, and each subscription's lag and drops. */
  info(): FeedInfo {
    type Stored = Omit<SubscriptionInfo, "bufferSize"> & { buffer_size: number };
    const info = JSON.parse(port.call("feed_info", this.#opened.id)) as Omit<FeedInfo, "subscriptions"> & { subscriptions: Stored[] };
    return { ...info, subscriptions: info.subscriptions.map(({ buffer_size: bufferSize, ...rest }) => ({ ...rest, bufferSize })) };
  }

  /**
   * Stores what has been submitted and acknowledged, completes its own subscribers, and frees their names. The feed itself
   * goes on.
   */
  close(): Promise<void> {
    return new Mono<void>(source("feed_close", () => [this.#opened])).then();
  }

  /** Closes it, at the end of an `await using` block. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
