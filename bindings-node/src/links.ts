/**
 * The links and cursors. Rust and Java have the same ones.
 *
 * A hot pipeline gets private copies of these functions, made from their source text, so none of them may
 * use anything from the module's scope but constant enums, which the compiler inlines.
 */

import { Link, Mode } from "./codes.js";
import type { Fanout } from "./fanout.js";
import type { Inlet } from "./inlet.js";
import type { Kernel } from "./kernel.js";
import type { Node } from "./node.js";
import type { Pending } from "./pending.js";
import type { Callback } from "./plan.js";
import type { Route } from "./route.js";
import type { Sink } from "./sink.js";
import type { Subscriber } from "./types.js";

/** Takes an element, and returns whether the kernel may go on. */
export type Push = (value: unknown) => boolean;
export type MakeLink = (node: Node, callback: Callback, next: Push, kernel: Kernel) => Push;
/** Pushes up to `max` elements, and returns whether the kernel may go on. It sets `ended` when it knows. */
export type Cursor = (node: Node, max: number, next: Push, kernel: Kernel) => boolean;

const map: MakeLink = (node, mapper, next, kernel) => (value) => {
  let result;
  try {
    result = mapper(value);
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  return next(result);
};

const filter: MakeLink = (node, predicate, next, kernel) => (value) => {
  try {
    if (!predicate(value)) return !kernel.discards || kernel.refuse(node, value);
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  return next(value);
};

const peek: MakeLink = (node, action, next, kernel) => (value) => {
  try {
    action(value);
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  return next(value);
};

const deliver: MakeLink = (node, onNext, _next, kernel) => {
  const subscriber = node.plan.y as Subscriber<unknown> | null;
  // A lambda's demand never runs out.
  if (subscriber === null) {
    return (value) => {
      try {
        onNext(value);
      } catch (error) {
        return kernel.threw(node, error, value);
      }
      return true;
    };
  }
  return (value) => {
    kernel.credit--;
    try {
      subscriber.onNext(value);
    } catch (error) {
      return kernel.threw(node, error, value);
    }
    return kernel.credit > 0 || kernel.refill();
  };
};

/** Hands an element to the subscription that started this one, whose inlet refuses only once it has cancelled. */
const forward: MakeLink = (node, _callback, _next, kernel) => (value) => {
  (node.plan.x as Inlet).offer(value, kernel);
  return --kernel.credit > 0 || kernel.refill();
};

const fanout: MakeLink = (node, _callback, _next, kernel) => (value) => {
  const open = --node.count > 0;
  return (node.state as Fanout).push(value, kernel) && open;
};

const gate: MakeLink = (node, _callback, next) => (value) => {
  const open = --node.count > 0;
  if (node.mode <= Mode.Pair) return next(value) && open;
  if (node.mode === Mode.Hold) node.queue().push(value);
  return open;
};

const handle: MakeLink = (node, handler, next, kernel) => (value) => {
  const open = --node.count > 0;
  const sink = node.state as Sink;
  try {
    handler(value, sink.open());
  } catch (error) {
    sink.close();
    return kernel.threw(node, error, value);
  }
  sink.close();
  const go = !sink.hasValue || next(sink.take());
  if (!sink.failed && !sink.completed) return go && open;
  kernel.end(node);
  return sink.failed && kernel.threw(node, sink.take(), value);
};

const flatten: MakeLink = (node, mapper, next, kernel) => (value) => {
  const open = --node.count > 0;
  let inner;
  try {
    inner = kernel.innerOf(node, mapper(value));
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  // The stage counts the gate down to its concurrency only once it knows of a promise.
  if (inner === null) return (node.state as Pending).awaited > 1 && open;
  const inPlace = node.mode === Mode.Pass && !kernel.interrupted;
  return (inPlace && inner.step.link === Link.Value ? next(inner.x) : kernel.flatten(node, inner, inPlace)) && open;
};

const fold: MakeLink = (node, accumulator, _next, kernel) => (value) => {
  try {
    node.state = node.position === 0 ? value : accumulator(node.state, value);
    node.position = 1;
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  return true;
};

const collect: MakeLink = (node, _callback, next) => (value) => {
  const open = --node.count > 0;
  const list = node.state as unknown[];
  if (list.push(value) !== node.plan.a || node.mode !== Mode.Pass) return open;
  node.state = [];
  return next(list) && open;
};

const route: MakeLink = (node, keyOf, _next, kernel) => (value) => {
  const open = --node.count > 0;
  const groups = node.state as Route;
  let key;
  try {
    key = keyOf(value);
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  const group = groups.open.get(key);
  return group === undefined ? groups.startGroup(key, value, kernel) : group.give(value, kernel) && open;
};

const split: MakeLink = (node, cuts, _next, kernel) => (value) => {
  const open = --node.count > 0;
  try {
    if (typeof cuts === "function" && cuts(value)) return (node.state as Route).cut(value, kernel);
  } catch (error) {
    return kernel.threw(node, error, value);
  }
  return (node.state as Route).spread(value, kernel) && open;
};

/** An element comes from the gate whose queue is empty, and its partner from the other. */
const join: MakeLink = (node, combinator, next, kernel) => {
  const first = (node.main as Node).queue();
  const second = (node.side as Node).queue();
  return (value) => {
    const left = first.length > 0 ? first.shift() : value;
    const right = second.length > 0 ? second.shift() : value;
    let result;
    try {
      result = combinator(left, right);
    } catch (error) {
      return kernel.threw(node, error, value);
    }
    return next(result);
  };
};

const value: Cursor = (node, max, next) => {
  if (node.ended || max === 0) return true;
  node.ended = true;
  return next(node.plan.x);
};

const call: Cursor = (node, max, next) => {
  if (node.ended || max === 0) return true;
  const result = (node.plan.x as Callback).call(undefined);
  node.ended = true;
  return result === undefined || result === null || next(result);
};

const array: Cursor = (node, max, next, kernel) => {
  const items = node.plan.x as unknown[];
  const limit = node.position + max;
  let position = node.position;
  let go = true;
  while (go && position < limit && position < items.length) go = next(items[position++]) && !kernel.interrupted;
  node.position = position;
  node.ended = position >= items.length;
  return go;
};

const range: Cursor = (node, max, next, kernel) => {
  const start = node.plan.a;
  const limit = Math.min(node.position + max, node.plan.b);
  let position = node.position;
  let go = true;
  while (go && position < limit) go = next(start + position++) && !kernel.interrupted;
  node.position = position;
  node.ended = position >= node.plan.b;
  return go;
};

const iterate: Cursor = (node, max, next, kernel) => {
  if (node.ended || max === 0) return true;
  const iterator = (node.state ??= (node.plan.x as Iterable<unknown>)[Symbol.iterator]()) as Iterator<unknown>;
  for (let taken = 0; taken < max; taken++) {
    const item = iterator.next();
    if (Object(item) !== item) throw new TypeError("fromIterable: the result of an iterator's next must be an object");
    if (item.done) return (node.ended = true);
    if (!next(item.value) || kernel.interrupted) return false;
  }
  node.position = max;
  return true;
};

/** Gives what a fold or a collect has accumulated. */
const result: Cursor = (node, max, next) => {
  node.ended = max > 0 || node.position === 0;
  if (max === 0 || node.position === 0) return true;
  const { state } = node;
  node.state = [];
  return next(state);
};

/** Empties a gate's queue, or pairs off a join's two, and leaves the number taken in `position`. */
const drain: Cursor = (node, max, next, kernel) => {
  let go = true;
  for (node.position = 0; go && node.position < max; node.position++) {
    go = (node.link === Link.Join ? node.push(undefined) : next(node.queue().shift())) && !kernel.interrupted;
  }
  return go;
};

/** Empties an inlet, and leaves the number taken in `position`. It has ended if it is empty for now. */
const receive: Cursor = (node, max, next, kernel) => {
  const inlet = node.state as Inlet;
  const { queue } = inlet;
  let taken = 0;
  let go = true;
  for (; go && taken < max && queue.length > 0; taken++) go = next(queue.shift()) && !kernel.interrupted;
  node.position = taken;
  node.ended = queue.length === 0;
  inlet.rung &&= !node.ended;
  return go;
};

/** Gives the outcomes of a flatten link's promises. A late bell may be for a node that has had none. */
const settled: Cursor = (node, max, next) => (node.state as Pending | undefined)?.drain(max, next) ?? (node.ended = true);

export function linkOf(link: Link): MakeLink | null {
  switch (link) {
    case Link.Map:
      return map;
    case Link.Filter:
      return filter;
    case Link.Peek:
      return peek;
    case Link.Deliver:
      return deliver;
    case Link.Gate:
      return gate;
    case Link.Handle:
      return handle;
    case Link.Flatten:
      return flatten;
    case Link.Fold:
      return fold;
    case Link.Collect:
      return collect;
    case Link.Join:
      return join;
    case Link.Forward:
      return forward;
    case Link.Fanout:
      return fanout;
    case Link.Route:
      return route;
    case Link.Split:
      return split;
    default:
      return null;
  }
}

export function cursorOf(node: Node): Cursor {
  switch (node.link) {
    case Link.Value:
      return value;
    case Link.Call:
      return call;
    case Link.Range:
      return range;
    case Link.Iterate:
      return Array.isArray(node.plan.x) ? array : iterate;
    case Link.Fold:
    case Link.Collect:
      return result;
    case Link.Inlet:
      return receive;
    case Link.Flatten:
      return settled;
    default:
      return drain;
  }
}
