// Node's side of run_io.py.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";

import { Flux } from "crossflux";
import { Files, HttpServer, Response } from "crossflux/io";
import * as rx from "rxjs";

const [row, library, ...given] = process.argv.slice(2);
const [CLIENTS, EVENTS] = given.map(Number);

const isError = (line) => line.includes("ERROR");
const open = (path) => createInterface({ input: createReadStream(path), crlfDelay: Infinity });
const READERS = {
  crossflux: (path) => Files.lines(path).filter(isError).count(),
  rxjs(path) {
    const lines = open(path);
    return rx.lastValueFrom(rx.fromEvent(lines, "line").pipe(rx.takeUntil(rx.fromEvent(lines, "close")), rx.filter(isError), rx.count()));
  },
  async readline(path) {
    let count = 0;
    for await (const line of open(path)) count += isError(line);
    return count;
  },
};

let waiting = [];

function ourEvents() {
  if (waiting.length === 0) waiting = Array(CLIENTS).fill(Flux.range(0, EVENTS).map((n) => `event ${n}`).publish().autoConnect(CLIENTS));
  return Response.sse(waiting.pop());
}

async function theirs(request, response) {
  if (request.url === "/") return response.setHeader("content-type", "text/plain").end("hello");
  if (waiting.push(response.writeHead(200, { "content-type": "text/event-stream" })) < CLIENTS) return;
  const audience = waiting.splice(0);
  for (let n = 0; n < EVENTS; n++) {
    const event = `data: event ${n}\n\n`;
    for (const client of audience) if (!client.write(event)) await once(client, "drain");
  }
  for (const client of audience) client.end();
}

if (row === "lines") {
  for (let round = 0; round < 4; round++) {
    const start = performance.now();
    console.log(`${await READERS[library](given[0])} ${(performance.now() - start) / 1000}`);
  }
} else if (library === "crossflux") {
  console.log(`${new HttpServer().get("/", () => "hello").get("/events", ourEvents).listen().port}`);
} else {
  const server = createServer(theirs).listen(0, "127.0.0.1", 4096, () => console.log(`${server.address().port}`));
}
