// Counts primes on worker threads. The concurrency of flatMap keeps one task on each worker, and the source waits.
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker } from "node:worker_threads";

import { Flux, Mono } from "crossflux";

const BLOCK = 100_000;

/** @param {number} block */
function countPrimes(block) {
  let count = 0;
  for (let number = Math.max(2, block * BLOCK); number < (block + 1) * BLOCK; number++) {
    let divisor = 2;
    while (divisor * divisor <= number && number % divisor !== 0) divisor++;
    if (divisor * divisor > number) count++;
  }
  return count;
}

/** @type {Worker[]} */
const idle = [];

/**
 * Runs one task on an idle worker, or on a new one. A cancel ends the worker, and the task with it.
 * @param {number} block
 * @returns {Mono<number>}
 */
function offload(block) {
  return Mono.create((sink) => {
    const worker = idle.pop() ?? new Worker(new URL(import.meta.url));
    const fail = (/** @type {Error} */ error) => sink.error(error);
    worker.once("error", fail).once("message", (count) => {
      idle.push(worker.off("error", fail));
      sink.success(count);
    });
    sink.onCancel(() => worker.removeAllListeners("message").terminate());
    worker.postMessage(block);
  });
}

if (isMainThread) {
  const primes = await Flux.range(0, 10)
    .flatMap(offload, { concurrency: availableParallelism() })
    .reduce(0, (sum, count) => sum + count)
    .doFinally(() => idle.forEach((worker) => worker.terminate()));
  console.log(`${primes} primes below ${10 * BLOCK}`);
} else {
  parentPort?.on("message", (block) => parentPort?.postMessage(countPrimes(block)));
}
