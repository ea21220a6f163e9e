// Node's rows of feeds. run_feeds.py has the method.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { Feed, Flux } from "crossflux";
import Redis from "ioredis";

const [library, role, store, total] = process.argv.slice(2);
const [COUNT, DEPTH] = [Number(total), 1000];
// The copy makes each a flat string, as one that was read from somewhere is.
const values = Array.from({ length: COUNT }, (_, number) => Buffer.from(String(number).padStart(100, "0")).toString());

function counter() {
  let [count, size] = [0, 0];
  return (value) => {
    size += value.length;
    if (++count < COUNT) return;
    console.log(size);
    count = size = 0;
  };
}

async function inBatches(send) {
  for (let start = 0; start < COUNT; start += DEPTH) await send(values.slice(start, start + DEPTH));
}

/** Each subscribes, unless it only publishes, and gives the function that publishes one round. */
const libraries = {
  crossflux() {
    const feed = Feed.open("rows", store, { codec: "text" });
    for (const name of { both: "0123", subscribe: "0" }[role] ?? "") feed.subscribe(counter(), { name, bufferSize: role === "both" ? 256 : DEPTH });
    return () => feed.publish(Flux.fromIterable(values));
  },

  "node:stream"() {
    const streams = [0, 1, 2, 3].map(() => new PassThrough({ objectMode: true, highWaterMark: 256 }).on("data", counter()));
    return async () => {
      for (const value of values) for (const stream of streams) if (!stream.write(value)) await once(stream, "drain");
    };
  },

  async ioredis() {
    const [client, take] = [new Redis(store), counter()];
    const read = async () => {
      for (;;) {
        const [[, entries]] = await client.call("XREADGROUP", "GROUP", "0", "one", "COUNT", DEPTH, "BLOCK", 0, "STREAMS", "rows", ">").then((it) => (typeof it[0] === "string" ? [it] : it));
        for (const [, fields] of entries) take(fields[1]);
        await client.xack("rows", "0", ...entries.map(([key]) => key));
      }
    };
    if (role === "subscribe") await client.xgroup("CREATE", "rows", "0", "$", "MKSTREAM").then(() => void read());
    return () => inBatches((batch) => batch.reduce((pipeline, value) => pipeline.xadd("rows", "*", "v", value), client.pipeline()).exec());
  },

  async "nats.js"() {
    const connection = await connect({ servers: store });
    const [stream, manager, take] = [jetstream(connection), await jetstreamManager(connection), counter()];
    if (role === "subscribe") {
      await manager.streams.add({ name: "rows", subjects: ["rows"] });
      await manager.consumers.add("rows", { durable_name: "0", ack_policy: "all", max_ack_pending: -1 });
      const callback = (message) => (take(message.string()), message.seq % DEPTH === 0 && message.ack());
      await (await stream.consumers.get("rows", "0")).consume({ max_messages: DEPTH, callback });
    }
    return () => inBatches((batch) => Promise.all(batch.map((value) => stream.publish("rows", value))));
  },
};

const publish = await libraries[library]();
console.log("ready");
for await (const line of createInterface(process.stdin)) await publish(line);
