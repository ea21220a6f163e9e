/** The wrappers in which some operators emit elements. */

import { SignalType } from "./codes.js";
import { Context } from "./context.js";

/** An element, the error or the completion, as a value. */
export class Signal<out T> {
  private constructor(
    readonly type: SignalType,
    readonly value: T | undefined,
    readonly throwable: unknown,
    readonly context: Context,
  ) {}

  /** The signal for an element. */
  static next<T>(this: void, value: T, context = Context.empty()): Signal<T> {
    return new Signal(SignalType.ON_NEXT, value, undefined, context);
  }

  /** The signal for an error. */
  static error(this: void, error: unknown, context = Context.empty()): Signal<never> {
    return new Signal<never>(SignalType.ON_ERROR, undefined, error, context);
  }

  /** The signal for completion. */
  static complete(this: void, context = Context.empty()): Signal<never> {
    return new Signal<never>(SignalType.ON_COMPLETE, undefined, undefined, context);
  }

  /** Whether it is an element, which is its `value`. */
  isOnNext(): this is { readonly value: T } {
    return this.type === SignalType.ON_NEXT;
  }

  /** Whether it is the error, which is its `throwable`. */
  isOnError(): boolean {
    return this.type === SignalType.ON_ERROR;
  }

  /** Whether it is the completion. */
  isOnComplete(): boolean {
    return this.type === SignalType.ON_COMPLETE;
  }
}

/** An element and when it came, in milliseconds. */
export interface Timed<out T> {
  readonly value: T;
  /** Since the element before, or else since the subscription. */
  readonly elapsed: number;
  readonly elapsedSinceSubscription: number;
  /** Since 1970. */
  readonly timestamp: number;
}
