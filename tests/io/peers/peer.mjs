// The site that test_peers.py describes.
import { Flux, Mono } from "crossflux";
import { cors, Event, Files, HttpClient, HttpServer, HttpStatusError, Response, TcpClient, TcpServer } from "crossflux/io";

const [cert, key, ca] = process.argv.slice(2);
const client = new HttpClient({ ca });
let [made, cancels] = [0, 0];

const counted = (stream) => stream.doOnNext(() => made++).doOnCancel(() => cancels++);
const explained = (stream) =>
  stream.onErrorResume((error) =>
    error instanceof HttpStatusError ? error.response.text().map((text) => `status ${error.status} ${text}`) : Mono.just(`error ${error.message}`),
  );
const dial = (connection) => connection.send(Flux.just("pi", Buffer.from("ng\n"))).andThen(connection.closeOutbound()).thenMany(connection.lines());

const site = new HttpServer()
  .filter(cors("https://app.example"))
  .filter((request, next) => next(request).map((response) => response.withHeaders({ "x-seen": request.path })))
  .get("/users/{id}", ({ method, params, query, headers }) => `${method} ${params.id} ${query.q} ${headers["x-name"]}`)
  .post("/echo", (request) => request.body)
  .post("/text", (request) => request.text())
  .post("/json", async (request) => ({ got: await request.json() }))
  .get("/later", async () => new Response(Mono.delay(0).thenReturn(Buffer.from("made")), { status: 201, headers: { "x-made": "later" } }))
  .get("/nothing", () => Mono.empty())
  .get("/fail", () => {
    throw new Error("secret");
  })
  .get("/broken", () => Flux.just("start").concatWith(Flux.error(new Error("midway"))))
  .get("/endless", () => counted(Flux.just("x".repeat(10_000)).repeat()))
  .get("/never", () => counted(Mono.never()))
  .get("/counts", () => `${made} ${cancels}`)
  .get("/events", ({ query }) => Response.sse(Flux.just(new Event("one\ntwo", { event: query.type, id: 1 }), "three")))
  .get("/header", ({ query }) => new Response("", { headers: { "x-value": query.value } }))
  .get("/fetch", ({ query }) => explained(client.get(query.url).flatMap((response) => response.text())))
  .post("/relay", ({ query, body }) => client.post(query.url, body).map((response) => response.body))
  .get("/listen", ({ query }) => client.sse(query.url).map(({ event, id, data }) => `${event} ${id} ${data}|`))
  .get("/lines", ({ query }) => explained(Files.lines(query.path).map((line) => `${line}|`)))
  .post("/save", ({ query, body }) => Files.write(query.path, body).map(String))
  .get("/dial", ({ query }) => TcpClient.connect("localhost", Number(query.port)).flatMapMany(dial));

const servers = [site.listen({ maxBodySize: 100_000 }), site.listen({ cert, key }), TcpServer.listen((connection) => connection.send(connection.inbound))];
console.log(servers.map((server) => server.port).join(" "));
for await (const line of Files.stdinLines()) console.log(line);
await Promise.all(servers.map((server) => server.close()));
