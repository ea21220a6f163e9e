/** The subscriber's end of a subscription. */

import { Report, steps } from "./codes.js";
import { Driver, type Outlet } from "./driver.js";
import { butGot, reportUncaught } from "./errors.js";
import { currentHome } from "./home.js";
import { isPlain, Kernel } from "./kernel.js";
import type { Node } from "./node.js";
import { ABSENT, Plan } from "./plan.js";
import type { Disposable, Subscriber, Subscription } from "./types.js";

export interface Lambdas<T> {
  onNext: (value: T) => void;
  onError: ((error: unknown) => void) | undefined;
  onComplete: (() => void) | undefined;
}

/** A subscription's state. Users get a `Handle`, which shows none of it. */
class Root<T> implements Outlet {
  readonly kernel = new Kernel();
  readonly handle: Handle = new Handle(this);
  driver: Driver | null = null;
  disposed = false;
  private readonly node: Node;

  constructor(
    plan: Plan,
    private readonly subscriber: Subscriber<T> | Lambdas<T>,
    private readonly isLambdas: boolean,
  ) {
    const target = isLambdas ? null : subscriber;
    const last = new Plan(steps.subscriber, plan, +isPlain(plan), +isLambdas, subscriber.onNext, target, ABSENT);
    this.node = this.kernel.build(last, null);
    if (isLambdas) this.kernel.addDemand(Infinity);
  }

  start(hasContext: boolean): void {
    const { kernel, node } = this;
    if (node.plan.a === 1 && this.finishesInPlace()) {
      this.close();
      return this.complete();
    }
    kernel.describe(node);
    (this.driver = new Driver(kernel, this, currentHome(), hasContext)).start();
  }

  /** Runs the first batch of a plain chain without the engine, and returns whether that was the whole stream. */
  private finishesInPlace(): boolean {
    const { kernel } = this;
    this.greet();
    const ready = (): boolean => kernel.fault === null && !kernel.interrupted;
    return ready() && kernel.refill() && kernel.runInPlace(this.node).source.ended && ready();
  }

  post(report: Report, field: number): void {
    if (this.driver === null) this.kernel.interrupt(report, field);
    else this.driver.post(report, field);
  }

  greet(): void {
    try {
      if (!this.isLambdas) (this.subscriber as Subscriber<T>).onSubscribe(this.handle);
    } catch (error) {
      this.kernel.threw(this.node, error, ABSENT);
    }
  }

  complete(): void {
    this.disposed = true;
    try {
      this.subscriber.onComplete?.();
    } catch (error) {
      reportUncaught(error);
    }
  }

  fail(error: unknown): void {
    this.disposed = true;
    try {
      if (this.subscriber.onError === undefined) reportUncaught(error);
      else this.subscriber.onError(error);
    } catch (thrown) {
      reportUncaught(thrown);
    }
  }

  close(): void {
    this.disposed = true;
    Handle.detach(this.handle);
  }
}

class Handle implements Subscription, Disposable {
  #root: Root<never> | null;

  constructor(root: Root<never>) {
    this.#root = root;
  }

  /** Rule 3.13: a handle that is kept must not keep the subscriber alive. */
  static detach(handle: Handle): void {
    handle.#root = null;
  }

  request(count: number): void {
    const root = this.#root;
    if (count !== Infinity && !Number.isInteger(count)) {
      throw new TypeError(`request: count must be an integer or Infinity, ${butGot(count)}`);
    }
    if (root === null) return;
    if (count > 0) {
      root.kernel.addDemand(count);
      root.driver?.resume();
    } else {
      root.post(Report.Refuse, count);
    }
  }

  cancel(): void {
    const root = this.#root;
    if (root === null || root.disposed) return;
    root.disposed = true;
    root.post(Report.Cancel, 0);
  }

  dispose(): void {
    this.cancel();
  }

  [Symbol.dispose](): void {
    this.cancel();
  }

  isDisposed(): boolean {
    return this.#root?.disposed ?? true;
  }
}

/** Subscribes, and runs the subscription as far as it goes without waiting. */
export function subscribe<T>(plan: Plan, subscriber: Subscriber<T> | Lambdas<T>, isLambdas: boolean): Disposable {
  const root = new Root(plan, subscriber, isLambdas);
  root.start(true);
  return root.handle;
}

/** Subscribes to a hub, which runs no callback of the user's and so has no context of its own. */
export function startHub(plan: Plan): Driver {
  const root = new Root(plan, { onNext: () => undefined, onError: undefined, onComplete: undefined }, true);
  root.start(false);
  return root.driver as Driver;
}
