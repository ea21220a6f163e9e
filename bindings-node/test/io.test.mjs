// I/O beside Node's own client and server. tests/io holds what every language shares.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:http2";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import { Flux, Mono } from "crossflux";
import { Files, HttpClient, HttpServer, HttpStatusError, Response, TcpClient, TcpServer } from "crossflux/io";

function serve(t, handler, options) {
  const server = new HttpServer().route("*", "/", handler).listen(options);
  t.after(() => server.close({ timeout: 0 }).then());
  return `http://127.0.0.1:${server.port}/`;
}

test("fetch and node:http2 read what a handler streams", async (t) => {
  const url = serve(t, async function* (request) {
    for await (const line of request.lines()) yield { line, ...request.query };
  });
  const expected = '{"line":"a","__proto__":"b"}\n';
  assert.equal(await (await fetch(`${url}?__proto__=b`, { method: "POST", body: "a\n" })).text(), expected);
  const session = connect(url);
  assert.equal(await text(session.request({ ":method": "POST", ":path": "/?__proto__=b" }).end("a")), expected);
  session.close();
});

test("the client streams to node:http, and a status is an error with its response", async (t) => {
  const server = createServer((request, response) => request.pipe(response.writeHead(418, { "set-cookie": ["a", "b"] })));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const error = await new HttpClient().put(`http://127.0.0.1:${server.address().port}`, Readable.from(["x", "y"])).catch((caught) => caught);
  assert.ok(error instanceof HttpStatusError);
  assert.deepEqual([error.status, await error.response.text(), await error.response.text()], [418, "xy", "xy"]);
  assert.deepEqual(error.response.rawHeaders.slice(0, 2), [["set-cookie", "a"], ["set-cookie", "b"]]);
});

test("a handler has the store of listen, and a signal for its client's leaving", async (t) => {
  const [storage, leaving, seen] = [new AsyncLocalStorage(), new AbortController(), []];
  const handler = ({ signal }) => {
    seen.push(storage.getStore());
    leaving.abort();
    return once(signal, "abort").then(() => seen.push("aborted"));
  };
  await assert.rejects(fetch(storage.run("listener", serve, t, handler), leaving), { name: "AbortError" });
  while (seen.length < 2) await settle();
  assert.deepEqual(seen, ["listener", "aborted"]);
});

test("misuse and failures are Node's usual errors", async (t) => {
  const errors = [];
  const url = serve(t, () => new Map(), { onError: (error) => errors.push(error.message) });
  assert.equal((await fetch(url)).status, 500);
  assert.deepEqual(errors, ["a JSON value must be of plain data, but got Map"]);
  await assert.rejects(Files.lines("/no/such/file").next().then(), { code: "ENOENT" });
  await assert.rejects(Files.write("/dev/null", Flux.just(1)).then(), TypeError);
  await assert.rejects(TcpClient.connect("127.0.0.1", -1).then(), RangeError);
  await assert.rejects(new HttpClient().get(url, { header: {} }).then(), /there is no option header/);
  assert.throws(() => new HttpServer().listen({ port: Symbol() }), /but got a Symbol/);
  assert.throws(() => new Response("", { code: 404 }), TypeError);
});

test("an endless file does not starve timers", async () => {
  assert.equal(await Files.read("/dev/zero").takeUntilOther(Mono.delay(1)).andThen(Mono.just("ended")), "ended");
});

test("a server keeps the process alive until it is closed, and an idle client does not", () => {
  const script = `const { HttpClient, HttpServer } = require("crossflux/io");
    const server = new HttpServer().get("/", () => (server.close(), "bye")).listen();
    setTimeout(() => new HttpClient().get("http://127.0.0.1:" + server.port).flatMap((it) => it.text()).then(console.log), 20).unref();`;
  assert.equal(execFileSync(process.execPath, ["-e", script], { encoding: "utf8", timeout: 60_000 }), "bye\n");
});

test("a worker's server ends with it", async () => {
  const script = `const { HttpServer } = require("crossflux/io");
    require("node:worker_threads").parentPort.postMessage(new HttpServer().get("/", () => "worker").listen().port);`;
  const worker = new Worker(script, { eval: true });
  const [port] = await once(worker, "message");
  assert.equal(await (await fetch(`http://127.0.0.1:${port}`)).text(), "worker");
  await worker.terminate();
  const refusal = await TcpClient.connect("127.0.0.1", port).doOnNext((open) => open.close()).repeat().andThen().catch((error) => error);
  assert.match(refusal.code, /ECONNREFUSED|ECONNRESET/);
});

test("texts of any kind keep their order and their bounds, and go out before an error", async (t) => {
  const texts = ["a", "", "b\0c", "d", "x".repeat(5000), "e", "f"];
  const events = await (await fetch(serve(t, () => Response.sse(Flux.fromIterable(texts))))).text();
  assert.deepEqual([...events.matchAll(/^data: ?(.*)$/gm)].map(([, data]) => data), texts);

  const seen = [];
  const broken = serve(t, () => Flux.just("a", "b").concatWith(Flux.error(new Error("midway"))), { onError: () => undefined });
  await assert.rejects(new HttpClient().get(broken).flatMapMany((response) => response.body).doOnNext((chunk) => seen.push(chunk)).count());
  assert.equal(Buffer.concat(seen).toString(), "ab");
});

test("what JSON would send without its contents is refused", async (t) => {
  const errors = [];
  const odd = [{ a: [Mono.just(1)] }, Flux.just(Promise.resolve(1)), new Error("a"), new Response(new Response("a", { status: 404 }))];
  const url = serve(t, (request) => [...odd, request, { a: {} }][request.query.n], { onError: (error) => errors.push(error) });
  for (let n = 0; n <= odd.length; n++) assert.equal((await fetch(`${url}?n=${n}`)).status, 500);
  assert.deepEqual(errors.map((error) => error.name), Array(odd.length + 1).fill("TypeError"));
  assert.equal(await (await fetch(`${url}?n=${odd.length + 1}`)).text(), '{"a":{}}');
});

test("a readable stream is not sent again as an empty body", async (t) => {
  const url = serve(t, async (request) => new Response("", { status: (await request.text()) ? 503 : 200 }));
  await assert.rejects(new HttpClient().put(url, Readable.from(["x"])).retry(1).then(), /can be sent only once/);
});

test("headers keep each of their values, and are replaced in any case", async (t) => {
  const own = new Response("", { headers: [["set-cookie", "a"], ["set-cookie", "b"], ["X-Name", "old"]] });
  const { headers } = await fetch(serve(t, () => own.withHeaders({ "x-name": "new" })));
  assert.deepEqual([headers.getSetCookie(), headers.get("x-name")], [["a", "b"], "new"]);
});

test("an async TCP handler may give the stream that is its work", async (t) => {
  const server = TcpServer.listen(async (peer) => peer.lines().take(1).concatMap((line) => peer.send(line)));
  t.after(() => server.close().then());
  const connection = await TcpClient.connect("127.0.0.1", server.port);
  await connection.send("hello\n");
  assert.deepEqual(await connection.lines().collectList(), ["hello"]);
});

test("an option that would be ignored is refused", async () => {
  await assert.rejects(Files.write("unwritten", "a", { encoding: "latin1" }).then(), /only as UTF-8/);
  await assert.rejects(Files.follow("unread", { gzip: true }).count().then(), /not compressed/);
});

test("a timer may start a request, a read or a server", async (t) => {
  const later = (start) => Mono.delay(1).flatMap(start).timeout(60_000);
  const url = await later(() => Mono.just(serve(t, () => "hello")));
  assert.equal(await later(() => new HttpClient().get(url)).flatMap((response) => response.text()), "hello");
  assert.match(await later(() => Files.lines(new URL(import.meta.url)).next()), /^\/\/ I\/O/);
});
