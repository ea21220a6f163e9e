// Crawls a flaky site with fetch, with a rate limit, bounded concurrency, timeouts, retries and batched writes.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";

import { Flux, Mono, Retry } from "crossflux";

const PATHS = Array.from({ length: 24 }, (_, index) => `/page/${index + 1}`);
const [FLAKY, SLOW, MISSING] = [["/page/3", "/page/11", "/page/19"], "/page/7", "/page/13"];

/** @type {Map<string, number>} */
const visits = new Map();

// The site fails some pages the first time, hangs on one the first time, and never has another.
const site = createServer(async ({ url: path = "" }, response) => {
  const first = !visits.has(path);
  visits.set(path, (visits.get(path) ?? 0) + 1);
  if (path === SLOW && first) return;
  await setTimeout(50);
  response.statusCode = path === MISSING ? 404 : FLAKY.includes(path) && first ? 503 : 200;
  response.end(`The text of ${path}`);
});
await once(site.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (site.address());

class HttpError extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`HTTP ${status}`);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function download(path, signal) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { signal });
  const text = await response.text();
  if (!response.ok) throw new HttpError(response.status);
  return { path, text };
}

/** @param {unknown} error */
const isTransient = (error) => !(error instanceof HttpError) || error.status >= 500;

/** @type {Map<string, string>} */
const stored = new Map();
/** @type {Map<string, unknown>} */
const failed = new Map();

/** @param {string} path */
function visit(path) {
  // The timeout aborts the signal, so the request that hangs gives up its connection.
  return Mono.fromFuture(({ signal }) => download(path, signal))
    .timeout(1000)
    .retryWhen(Retry.backoff(3, 100).filter(isTransient))
    .doOnError((error) => failed.set(path, error))
    .onErrorComplete();
}

/** @param {{ path: string, text: string }[]} batch */
async function store(batch) {
  await setTimeout(50); // Stands in for a database.
  for (const { path, text } of batch) stored.set(path, text);
  return batch.length;
}

const batches = await Flux.fromIterable(PATHS)
  .throttle(5, 250) // Limits new pages. Retries are paced by their backoff.
  .flatMap(visit, { concurrency: 4 })
  .buffer(10)
  .concatMap(store)
  .collectList()
  .doFinally(() => site.close());

console.log(`stored ${stored.size} of ${PATHS.length} pages in batches of [${batches?.join(", ")}]`);
console.log("retried:", ...PATHS.filter((path) => visits.get(path) !== 1));
for (const [path, error] of failed) console.log(`gave up on ${path}: ${error instanceof Error ? error.message : error}`);
