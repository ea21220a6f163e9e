/** The loops on which subscriptions have their timers and their jobs. */

import { native } from "./native.js";

/** The longest delay that `setTimeout` takes. */
const MAX_DELAY = 2 ** 31 - 1;
/** How long one callback may hold Node's loop without a warning. */
const TOO_LONG = 2000;

export interface Sleeper {
  wake(token: number): void;
}

/** The subscriptions that have given a job to any loop, by handle. */
export const employers = new Map<number, WeakRef<Sleeper>>();

/** What to call when any loop may have got a job. */
export const onJob = new Set<() => void>();

/** Calls `action` from Node's loop after `delay`, and returns what cancels that. */
export function after(delay: number, action: () => void): () => void {
  if (delay <= 0) {
    const immediate = setImmediate(action);
    return () => clearImmediate(immediate);
  }
  const timeout = setTimeout(action, Math.min(Math.ceil(delay), MAX_DELAY));
  return () => clearTimeout(timeout);
}

/** Each loop, by handle. */
const homes: WeakRef<Home>[] = [];

export function homeOf(handle: number): Home {
  return homes[handle]?.deref() ?? nodeHome;
}

export class Home {
  /** The subscriptions that wait for a timer or a job, by handle. Nothing else of ours roots one. */
  readonly sleepers = new Map<number, Sleeper>();

  constructor(
    readonly handle: number,
    readonly isVirtual: boolean,
    /** Hears of the next deadline whenever one of its subscriptions rests. */
    readonly schedule: (deadline: number) => void,
  ) {
    homes[handle] = new WeakRef(this);
  }

  /** Calls `body`. The subscriptions that it makes live here. */
  enter<R>(body: () => R): R {
    entered.push(this);
    try {
      return body();
    } finally {
      entered.pop();
    }
  }

  readonly fire = (handle: number, token: number): void => {
    (this.sleepers.get(handle) ?? employers.get(handle)?.deref())?.wake(token);
  };
}

const timers = new native.Timers(false);
let armedFor = Infinity;
let disarm: (() => void) | null = null;

/** Keeps one of Node's timers set for the earliest deadline. With none, the process may exit. */
function schedule(deadline: number): void {
  if (armedFor === -Infinity || (deadline >= armedFor && deadline !== Infinity)) return;
  disarm?.();
  armedFor = deadline;
  disarm = deadline === Infinity ? null : after(deadline - timers.now(), takeTurn);
}

function takeTurn(): void {
  // Until the end of this turn, nothing needs to set the timer.
  armedFor = -Infinity;
  let next = 0;
  try {
    next = nodeHome.enter(() => timers.process(0, watchedFire));
  } finally {
    armedFor = Infinity;
    schedule(next);
  }
}

function watchedFire(handle: number, token: number): void {
  const start = performance.now();
  nodeHome.fire(handle, token);
  if (performance.now() - start <= TOO_LONG) return;
  process.emitWarning(
    "one callback has held Node's event loop for over 2 s. Node has no thread that subscribeOn could move it to: " +
      "hand blocking work to a worker thread through flatMap.",
    "CrossfluxWarning",
  );
}

export const nodeHome = new Home(timers.handle, false, schedule);

/** Node's own loop, and then those that have been entered. */
const entered = [nodeHome];

/** The loop for a subscription that is being made. */
export function currentHome(): Home {
  return entered[entered.length - 1];
}
