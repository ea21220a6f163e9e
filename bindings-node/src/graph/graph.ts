/** The class of graphs. The core checks and counts, and the recipe `graphRun` wires. This keeps the user's functions. */

import { inspect } from "node:util";

import * as check from "../check.js";
import { HubKind, ProblemKind } from "../codes.js";
import { butGot, isAsync, problem } from "../errors.js";
import { Feed } from "../feed/feed.js";
import { HubSink } from "../hub-sink.js";
import * as port from "../io/port.js";
import { Flux, Mono } from "../operators.js";
import { outline } from "../outline.js";
import { ABSENT, type Loose, PLAN, type Plan } from "../plan.js";
import { isPublisher, isThenable } from "../publishers.js";
import * as recipes from "../recipes.js";
import { awaiting, SUBSCRIBER_METHODS } from "../stream.js";
import type { AnyPublisher, Subscriber } from "../types.js";
import type { GraphStats, NodeOptions } from "./types.js";

interface Run {
  readonly id: number;
  readonly stop: HubSink;
  readonly over: HubSink;
  readonly ended: Mono<never>;
}

interface Part {
  readonly body: (inputs: Flux<Loose>[], run: Run, node: number) => Flux<unknown>;
  readonly finish?: (elements: Flux<Loose>, run: Run, node: number) => unknown;
  readonly branches?: readonly string[];
}

type Test = (element: Loose) => unknown;

const OPTIONS = ["buffer", "drop", "restart", "workers", "ordered", "scheduler"];

function given<O extends object>(options: O | undefined): O {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new TypeError(`the options of a node must be an object, ${butGot(options)}`);
}

function names(label: string, value: unknown): string[] {
  if (value === undefined) throw new TypeError(`${label} must be a name or an array of names, ${butGot(value)}`);
  return (Array.isArray(value) ? value : [value]).map((name) => check.text(label, name));
}

/** A promise counts as true, and names no branch. */
function atOnce(label: string, value: unknown): Test {
  const decide = check.callback(label, value);
  return (element) => {
    const result = decide(element);
    if (isThenable(result)) throw new TypeError(`${label} returned a promise, and nothing would await it: do that in a stage`);
    return result;
  };
}

const first = (inputs: Flux<unknown>[]): Flux<unknown> => inputs[0];

/** Named sources, stages and sinks, joined by edges that buffer. Nodes may be added in any order. */
export class Graph {
  readonly #chart: port.Handle;
  readonly #parts: (Part & NodeOptions & { inputs: number })[] = [];
  #latest: Run | undefined;

  /** `name` is for its statistics, and for its subscriptions to feeds. */
  constructor(name?: string) {
    this.#chart = new port.Handle(port.call("graph_new", name));
  }

  #call<R>(name: string, argument?: unknown): R {
    return port.call(name, this.#chart.id, argument);
  }

  #add(kind: string, name: string, inputs: string[], options: NodeOptions, part: Part): this {
    const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
    if (unknown !== undefined) throw new TypeError(`a node has no option ${unknown}`);
    const { buffer, drop = false, restart, workers, ordered = true, scheduler } = options;
    const dropped = typeof drop === "boolean" ? inputs.filter(() => drop) : names("drop", drop);
    const restarts = restart !== undefined && check.retry("restart", restart) !== undefined;
    const place = scheduler === undefined ? null : check.scheduler("scheduler", scheduler).id;
    this.#call("graph_add", [check.text("the name of a node", name), kind, inputs, part.branches ?? [], buffer, dropped, restarts, workers, ordered, place]);
    this.#parts.push({ ...part, restart, scheduler, inputs: inputs.length });
    return this;
  }

  /**
   * Adds a source: a publisher, which each run subscribes to once, or a `Feed`.
   *
   * A feed's value is acknowledged once all that follows from it is safe. The feed is read under the name `subscription`,
   * which by default is the graph's name, if it has one, a slash, and the source's.
   */
  source(name: string, elements: AnyPublisher<unknown> | Feed<Loose>, options: NodeOptions & { subscription?: string } = {}): this {
    const { subscription, ...rest } = given(options);
    if (elements instanceof Feed) {
      const own = check.text("source: subscription", subscription ?? this.#call("graph_subscription", name));
      return this.#add("feed_source", name, [], rest, { body: (_, run, node) => elements.sourceOf(own, run.id, node) });
    }
    if (subscription !== undefined) throw new TypeError("source: only a Feed has a subscription");
    const stream = new Flux(check.publisher("source: elements", elements));
    return this.#add("source", name, [], rest, { body: () => stream });
  }

  /** Adds a stage, whose function is given a `Flux` for each of `inputs` and returns a publisher. */
  stage(name: string, apply: (...inputs: Flux<Loose>[]) => AnyPublisher<unknown>, options: NodeOptions & { inputs: string | readonly string[] }): this {
    const { inputs, ...rest } = given(options);
    if (isAsync(check.callback("stage: the function", apply))) {
      throw new TypeError("stage: the function is given a Flux and returns one. Give an async function to its flatMap");
    }
    const body = (streams: Flux<unknown>[]): Flux<unknown> =>
      new Flux(check.publisher(`the result of the function of the stage ${JSON.stringify(name)}`, apply(...streams)));
    return this.#add("stage", name, names("stage: inputs", inputs), rest, { body });
  }

  /** Adds a node that emits the elements of all of `inputs`, as they come. */
  merge(name: string, options: NodeOptions & { inputs: readonly string[] }): this {
    const { inputs, ...rest } = given(options);
    return this.#add("merge", name, names("merge: inputs", inputs), rest, { body: (streams) => Flux.merge(...streams) });
  }

  /**
   * Adds a route, which sends each element to one branch. Other nodes read the branches, by their names.
   *
   * `key` returns the name of one of `branches`. Or it has a predicate for each name, and the first that accepts an element
   * wins. An object puts names that are numbers in their own order, which a `Map` does not. An element that has no branch goes to `otherwise`, or else fails the graph.
   */
  route(
    name: string,
    key: ((element: Loose) => string) | Readonly<Record<string, Test>> | ReadonlyMap<string, Test>,
    options: NodeOptions & { input: string; branches?: readonly string[]; otherwise?: string },
  ): this {
    const { input, branches = [], otherwise, ...rest } = given(options);
    const hasPredicates = typeof key === "object" && key !== null;
    if (hasPredicates && branches.length > 0) throw new TypeError("route: give either predicates or branches");
    const entries: [string, unknown][] = key instanceof Map ? [...key] : Object.entries(hasPredicates ? key : {});
    const tests = entries.map(([branch, test]) => [branch, atOnce("route: a predicate", test)] as const);
    const choose = hasPredicates ? (element: unknown) => tests.find(([, test]) => test(element))?.[0] : atOnce("route: key", key);
    const own = hasPredicates ? tests.map(([branch]) => branch) : names("route: branches", branches);
    const positions = new Map<unknown, number>(own.map((branch, position) => [branch, position]));
    const pick = (element: unknown): number => {
      const chosen = choose(element);
      if (positions.has(chosen) || otherwise !== undefined) return positions.get(chosen) ?? own.length;
      const cause = hasPredicates ? "no branch accepts an element" : `no branch is named ${inspect(chosen)}`;
      throw problem(ProblemKind.Missing, `${cause}, and the route has no otherwise`);
    };
    const body = ([elements]: Flux<unknown>[]): Flux<unknown> => new Flux(recipes.graphRoute(elements[PLAN], pick));
    return this.#add("route", name, [check.text("route: input", input)], rest, { body, branches: otherwise === undefined ? own : [...own, otherwise] });
  }

  /**
   * Adds a sink: a function, a subscriber, or a `Feed`, which stays open.
   *
   * A function is called for each element, and any promise or publisher that it returns is waited for. A subscriber gets
   * the graph's error if that fails.
   */
  sink(name: string, target: ((element: Loose) => unknown) | Subscriber<Loose> | Feed<Loose>, options: NodeOptions & { input: string }): this {
    const { input, ...rest } = given(options);
    const inputs = [check.text("sink: input", input)];
    if (target instanceof Feed) {
      return this.#add("feed_sink", name, inputs, rest, { body: first, finish: (elements, run, node) => target.publishAs(elements, run.id, node) });
    }
    if (typeof target === "object" && target !== null) {
      for (const method of SUBSCRIBER_METHODS) check.callback(`sink: the subscriber's ${method}`, target[method]);
      const signals: Subscriber<unknown> = {
        onSubscribe: (subscription) => target.onSubscribe(subscription),
        onNext() {},
        onError: (error) => target.onError(error),
        onComplete: () => target.onComplete(),
      };
      const [start, onNext] = [(taken: Flux<unknown>): unknown => taken.subscribe(signals), (element: unknown) => target.onNext(element)];
      const take = (elements: Flux<unknown>): Plan => (isAsync(target.onNext) ? awaiting(elements[PLAN], onNext) : elements.doOnNext(onNext)[PLAN]);
      return this.#add("subscriber_sink", name, inputs, rest, { body: first, finish: (elements, run) => new Flux(recipes.graphSubscriber(take(elements), start, run.over)) });
    }
    const write = check.callback("sink: target", target);
    const call = (element: unknown, run: Run): Flux<unknown> | undefined => {
      const result = write(element);
      // The run cannot end while this waits for it to.
      return typeof result === "object" && result !== run.ended && isPublisher(result) ? new Flux(check.publisher("sink: the result", result)) : undefined;
    };
    return this.#add("sink", name, inputs, rest, { body: ([elements], run) => elements.mapNotNull((element) => call(element, run)).concatMap((wait) => wait) });
  }

  #checked(): [port.Handle, unknown] {
    const probe = (stage: number): unknown => {
      const { body, inputs } = this.#parts[stage];
      return outline(body(Array<Flux<unknown>>(inputs).fill(new Flux(recipes.graphProbe())), undefined as never, 0)[PLAN]);
    };
    const [id, rows] = this.#call<[number, unknown]>("graph_check", this.#call<number[]>("graph_tracked").map(probe));
    return [new port.Handle(id), rows];
  }

  /** Throws, with the names of the nodes at fault, unless the graph can run. */
  check(): void {
    this.#checked();
  }

  /**
   * Checks the graph as it is now. Each subscription to the result runs it, and ends when every sink has ended.
   *
   * A node's error cancels the others, and has its name at the end of its `stack`.
   */
  run(): Mono<never> {
    const [[checked, rows], parts] = [this.#checked(), [...this.#parts]];
    const start = (): Flux<unknown> => {
      const [stop, over] = [new HubSink(HubKind.One), new HubSink(HubKind.One)];
      const run = { stop, over, ended: new Mono<never>(over.reader).onErrorComplete(), id: this.#call<number>("graph_begin", checked.id) };
      this.#latest = run;
      const lists = parts.map(({ body, finish = (elements) => elements, restart, scheduler }) => [
        (inputs: Flux<unknown>[], node: number) => body(inputs, run, node),
        (elements: Flux<unknown>, node: number) => finish(elements, run, node),
        restart === undefined ? ABSENT : (attempt: Flux<unknown>) => attempt.retryWhen(restart),
        scheduler ?? ABSENT,
      ]);
      // The statistics of a run are there for as long as it lasts.
      return new Flux(recipes.graphRun(run.id, rows, lists, run.stop, run.over)).doFinally(() => this);
    };
    return new Mono(Flux.defer(start)[PLAN]);
  }

  /** Ends the sources now, and lets what is in flight drain. The result completes when the run has ended. */
  stop(): Mono<never> {
    const run = this.#latest;
    run?.stop.complete();
    return run?.ended ?? Mono.empty();
  }

  /** The counters of the latest run. */
  stats(): GraphStats {
    return JSON.parse(this.#call("graph_stats", 1000)) as GraphStats;
  }

  /** The graph as a Mermaid flowchart. */
  toMermaid(): string {
    return this.#call("graph_mermaid");
  }

  /** The graph as a picture, with the counters of the latest run. */
  toSvg(): string {
    return this.#call("graph_svg");
  }
}
