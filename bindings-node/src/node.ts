import { Link, Mode } from "./codes.js";
import type { Shape } from "./copies.js";
import type { Cursor, Push } from "./links.js";
import type { Plan } from "./plan.js";
import { Queue } from "./queue.js";

const nowhere: Push = () => false;

/** The state of one step in a running subscription. Its link is a closure over it, and can be swapped. */
export class Node {
  /** The engine's index, once it has been described. */
  id = -1;
  /** The next node of its chain, until it has been described. */
  upstream: Node | null = null;
  /** How many links an element goes through from here before something holds it. */
  depth = 0;
  /** Its link, and the link after it. */
  push = nowhere;
  next = nowhere;
  cursor: Cursor | null = null;

  mode = Mode.Hold;
  count = 0;
  /** An iterator, a queue, an accumulator, a sink, an inlet, a fanout or a route. */
  state: unknown = undefined;
  position = 0;
  ended = false;
  /** The gates of its inputs, where those are not the node itself. */
  main: Node | null = null;
  side: Node | null = null;

  shape: Shape | null = null;
  copy: Push | null = null;

  constructor(
    readonly plan: Plan,
    readonly link: Link,
    /** The nearest node downstream that has a link. */
    public out: Node | null,
  ) {}

  /** The node that takes the elements of an input. */
  input(input: number): Node | null {
    return input === 1 ? this.side : (this.main ?? (this.link === Link.None ? this.out : this));
  }

  queue(): Queue {
    return (this.state ??= new Queue()) as Queue;
  }
}
