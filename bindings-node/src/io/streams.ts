/** The port's sources as plans, and users' publishers as its outlets. */

import { types } from "node:util";

import * as check from "../check.js";
import { steps } from "../codes.js";
import { emitterHook, FluxEmitter } from "../emitter.js";
import { Flux } from "../operators.js";
import { ABSENT, Plan } from "../plan.js";
import { isPublisher } from "../publishers.js";
import { subscribe } from "../subscription.js";
import type { Subscriber, Subscription } from "../types.js";
import { call, type Failure, failure, forget, Handle, HttpRequestError, listen, Notice } from "./port.js";

export function isStream(value: unknown): boolean {
  return typeof value === "object" && (isPublisher(value) || types.isGeneratorObject(value));
}

/** A call into the core costs as much as copying a text of this length, so shorter ones go together. */
const SHORT = 2048;

/** Subscribes to a publisher, and pushes its elements as they are wanted. */
export class Outlet implements Subscriber<unknown> {
  readonly id = listen((notice, count: number) => (notice === Notice.Want ? this.subscription.request(count) : this.abandon()));
  /** Its publisher's error, if that has failed. */
  errors: unknown[] = [];
  private readonly first: number;
  private readonly running: { dispose(): void };
  private subscription!: Subscription;
  /** Short texts, which are pushed when the running code has returned. */
  private readonly texts: string[] = [];

  constructor(
    plan: Plan,
    form: "plain" | "lines" | "events" | number,
    private readonly encode: (value: unknown) => unknown,
    private readonly report?: (error: unknown) => void,
  ) {
    this.first = call("outlet", this.id, form);
    this.running = subscribe(plan, this, false);
  }

  onSubscribe(subscription: Subscription): void {
    (this.subscription = subscription).request(this.first);
  }

  onNext(value: unknown): void {
    try {
      const element = this.encode(value);
      if (typeof element !== "string" || element.length > SHORT || element.includes("\0")) {
        this.flush();
        call("push", this.id, element);
      } else if (this.texts.push(element) === 1) {
        void Promise.resolve().then(() => this.flush());
      }
    } catch (error) {
      this.subscription.cancel();
      this.onError(error);
    }
  }

  onError(error: unknown): void {
    this.errors = [error];
    this.flush();
    forget(this.id);
    if (error instanceof HttpRequestError) return call("end", this.id, true, error.status, error.message);
    this.report?.(error);
    call("end", this.id, true);
  }

  private flush(): void {
    if (this.texts.length > 0) call("push_texts", this.id, this.texts.splice(0).join("\0"));
  }

  onComplete(): void {
    this.flush();
    forget(this.id);
    call("end", this.id, false);
  }

  abandon(): void {
    forget(this.id);
    call("free", this.id);
    this.running.dispose();
  }
}

/** A call in which each `Outlet` and each `Handle` stands for its id. */
export function callWith<R>(name: string, ...given: unknown[]): R {
  try {
    return call(name, ...given.map((one) => (one instanceof Outlet || one instanceof Handle ? one.id : one)));
  } catch (error) {
    for (const one of given) if (one instanceof Outlet) one.abandon();
    throw error;
  }
}

/** The plan of an operation. An outlet among its arguments comes first. */
export function source(
  operation: string,
  makeArguments: () => unknown[],
  convert?: (value: never) => unknown,
  explain: (description: Failure) => unknown = failure,
): Plan {
  const produce = (sink: FluxEmitter): void => {
    const given = makeArguments();
    const id = listen((notice, value: never) => {
      if (notice === Notice.Next) sink.next(convert === undefined ? value : convert(value));
      else if (notice === Notice.End) sink.complete();
      else sink.error(given[0] instanceof Outlet && given[0].errors.length > 0 ? given[0].errors[0] : explain(value));
    });
    try {
      callWith("open", id, operation, ...given);
    } finally {
      sink.onDispose(() => (forget(id), call("free", id)));
    }
    sink.onRequest((count) => call("request", id, count));
  };
  return new Plan(steps.puller, null, -1, -1, emitterHook((inlet) => produce(new FluxEmitter(inlet))), ABSENT, ABSENT);
}

export function linesOf(operation: string, makeArguments: () => unknown[]): Flux<string> {
  return new Flux<string>(source(operation, makeArguments)).concatMapIterable((batch) => batch.split("\n"));
}

/** The plan of a publisher, or else of one piece of text or of bytes. */
export function written(label: string, given: unknown): Plan {
  const plan = check.publisher(label, typeof given === "string" || ArrayBuffer.isView(given) ? Flux.just(given) : given);
  if (!["next", "read", "getReader"].some((method) => method in Object(given)) || "subscribe" in Object(given)) return plan;
  // It would be empty for a retry, and that would pass for a success.
  const again = `${label}: a generator or a readable stream can be sent only once. To send it again, make it in Flux.defer`;
  const left = [new Flux(plan)];
  return check.publisher(label, Flux.defer(() => left.pop() ?? Flux.error(new Error(again))));
}
