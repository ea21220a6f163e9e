// Streams a text file through a word count, for a subscriber that takes 64 words at a time.
import { closeSync, openSync, readSync } from "node:fs";

import { Flux } from "crossflux";

const STEP = 64;
// Anything but what `wc -w` takes for a space in a UTF-8 locale.
const WORD = /[^\t-\r \xa0\u1680\u2000-\u200a\u202f\u205f\u2060\u3000]+/g;

/** @param {string} path */
function* readLines(path) {
  const file = openSync(path, "r");
  try {
    const [chunk, decoder] = [Buffer.alloc(16384), new TextDecoder("utf-8", { fatal: true })];
    let [rest, afterReturn] = ["", false];
    for (let size; (size = readSync(file, chunk)) > 0; ) {
      const text = decoder.decode(chunk.subarray(0, size), { stream: true });
      // A chunk may end between the two halves of a CRLF.
      const lines = text.slice(afterReturn && text[0] === "\n" ? 1 : 0).split(/\r\n|\r|\n/);
      afterReturn = text.endsWith("\r");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      yield* lines;
    }
    rest += decoder.decode();
    if (rest !== "") yield rest;
  } finally {
    closeSync(file);
  }
}

const path = process.argv[2];
if (path === undefined) {
  console.error("usage: word_count.mjs FILE");
  process.exit(2);
}

/** @type {Map<string, { count: number }>} */
const counts = new Map();
let [lines, words] = [0, 0];
/** @type {import("crossflux").Subscription} */
let subscription;

Flux.fromIterable(readLines(path))
  .doOnNext(() => lines++)
  .flatMap((line) => Flux.fromIterable(line.match(WORD) ?? []))
  .subscribe({
    onSubscribe(given) {
      subscription = given;
      subscription.request(STEP);
    },
    onNext(word) {
      const entry = counts.get(word);
      // The word is copied, because a slice of a string keeps the whole chunk in memory.
      if (entry === undefined) counts.set(Buffer.from(word).toString(), { count: 1 });
      else entry.count++;
      if (++words % STEP === 0) subscription.request(STEP);
    },
    onError(error) {
      console.error("%s", `node: cannot read ${path} as UTF-8 text: ${error}`);
      process.exitCode = 1;
    },
    onComplete() {
      const common = [...counts].sort(([, a], [, b]) => b.count - a.count).slice(0, 5);
      console.log(`node: ${lines} lines, ${words} words`);
      console.log("most common:", ...common.map(([word, { count }]) => `${word} (${count})`));
    },
  });
