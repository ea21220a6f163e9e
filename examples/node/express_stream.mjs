// Streams an endless Flux from an Express handler. The client sets the pace, and cancels it by leaving.
// Run it, and try `curl -N URL/readings | less`. `curl URL/progress` shows how far the source has got.
import { Flux } from "crossflux";
import express from "express";

const app = express();
const progress = { produced: 0 };

function* measure() {
  for (let id = 0; ; id++) {
    progress.produced++;
    yield { id, samples: Array(256).fill(id % 100) };
  }
}

app.get("/readings", async (_request, response) => {
  await Flux.defer(measure)
    .map((reading) => `${JSON.stringify(reading)}\n`)
    .doOnCancel(() => console.log("cancelled: the client left"))
    .writeTo(response.type("application/x-ndjson"))
    .onErrorComplete((error) => Object(error).code === "ERR_STREAM_PREMATURE_CLOSE");
});

app.get("/progress", (_request, response) => response.json(progress));

const server = app.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`listening on http://127.0.0.1:${port}`);
});
