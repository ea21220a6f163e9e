// Counts the lines in a feed. Its async callback and its buffer pace the publisher.
import { setImmediate } from "node:timers/promises";

import { Feed } from "crossflux";

let [lines, bytes] = [0, 0];
const count = async (line) => {
  [lines, bytes] = [lines + 1, bytes + Buffer.byteLength(line)];
  if (lines % 64 === 0) await setImmediate();
};
Feed.open("lines", process.argv[2], { codec: "text" }).subscribe(count, {
  name: "node",
  onComplete: () => console.log(`node: received ${lines} lines, ${bytes} bytes`),
  onError: () => (process.exitCode = 1),
});
