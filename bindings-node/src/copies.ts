/**
 * Private copies of links for hot pipelines.
 *
 * A link that every pipeline shares calls many different functions, so V8 inlines none of them. A copy
 * that serves one shape of pipeline sees one callee at each call site.
 */

import { Link } from "./codes.js";
import type { Kernel } from "./kernel.js";
import { type Cursor, cursorOf, linkOf, type MakeLink, type Push } from "./links.js";
import type { Node } from "./node.js";
import type { Callback } from "./plan.js";

const forced = process.env.CROSSFLUX_COPIES;
/** A shape is copied once this many elements have gone through it. A copy takes about 50 µs. */
const HOT = forced === "always" ? 0 : forced === "never" ? Infinity : 300_000;
/** Looking a shape up costs more than it can save on a shorter run. */
const WORTH_A_LOOK = forced === "always" ? 0 : 100;
/** Past this many shapes, all are forgotten, so that programs which make functions do not leak. */
const MAX_SHAPES = 4096;

/** A link's code and its callback's source, on top of the shape downstream of it. */
export class Shape {
  readonly upstream = new Map<unknown, Shape>();
  heat = 0;
  copy: MakeLink | Cursor | null = null;
}

let root = new Shape();
let shapes = 0;
let copies = 0;
let canCopy = true;

function child(parent: Shape, key: unknown): Shape {
  let shape = parent.upstream.get(key);
  if (shape === undefined) {
    parent.upstream.set(key, (shape = new Shape()));
    if (++shapes % MAX_SHAPES === 0) root = new Shape();
  }
  return shape;
}

/** The node after this one in its kernel. */
function nextOf(node: Node): Node | null {
  return node.depth === 0 ? null : node.out;
}

function shapeOf(node: Node | null): Shape {
  if (node === null) return root;
  if (node.shape === null) {
    const code = child(shapeOf(nextOf(node)), node.link);
    const callback = node.link === Link.Gate ? null : node.plan.x;
    node.shape = typeof callback === "function" ? child(code, Function.prototype.toString.call(callback)) : code;
  }
  return node.shape;
}

function copyOf<F extends MakeLink | Cursor>(shape: Shape, code: F): F {
  try {
    // The serial number keeps V8 from sharing code and feedback between equal sources.
    if (canCopy) shape.copy ??= (new Function(`"use strict"; return ${code.toString()} // ${++copies}`) as () => F)();
  } catch {
    // Code generation from strings is switched off in this process.
    canCopy = false;
  }
  return (shape.copy as F | null) ?? code;
}

function copyLink(node: Node, kernel: Kernel): Push {
  const out = nextOf(node);
  const next = out === null ? node.next : copyLink(out, kernel);
  return (node.copy ??= copyOf(shapeOf(node), linkOf(node.link) as MakeLink)(node, node.plan.x as Callback, next, kernel));
}

/** How many elements a source is about to give, as far as that is known. */
function expected(node: Node): number {
  if (node.link === Link.Range) return node.plan.b - node.position;
  if (node.link !== Link.Iterate) return node.link === Link.Inlet ? node.position : 0;
  return Array.isArray(node.plan.x) ? node.plan.x.length - node.position : node.position;
}

/** The cursor for a run from `node`. If its pipeline is hot, this also moves it to private links. */
export function tunedCursor(node: Node, max: number, kernel: Kernel): Cursor {
  const cursor = cursorOf(node);
  const size = expected(node);
  if (size < WORTH_A_LOOK) return cursor;
  const out = node.out as Node;
  const shape = child(shapeOf(out), cursor);
  if ((shape.heat += Math.min(size, max)) < HOT) return cursor;
  node.next = copyLink(out, kernel);
  return (node.cursor = copyOf(shape, cursor));
}
