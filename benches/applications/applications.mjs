// Node's side of run_applications.py. A program loads only the library that it uses.
import { createReadStream } from "node:fs";
import { createServer, get } from "node:http";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const require = createRequire(import.meta.url);
const [name, library, given] = process.argv.slice(2);
const SERVICES = ["account", "orders", "offers"];

function parseRequest(line) {
  const [, , page, status, taken] = line.split(" ");
  return { page, status: Number(status), taken: Number(taken) };
}

function parseReading(line) {
  const [sensor, value] = line.split(",");
  return { sensor, value: Number(value) };
}

const addTime = (total, request) => total + request.taken;
const addReading = ({ count, sum }, reading) => ({ count: count + 1, sum: sum + reading.value });
const isAlert = ({ count, sum }) => sum > 52 * count;
const slowest = (totals) => totals.sort((one, other) => other.total - one.total).slice(0, 5).map(({ page, total }) => `${page}=${total}`).join(" ");

function ours({ Flux }, { Files, HttpClient, HttpServer }) {
  return {
    logs: (path) =>
      Files.lines(path).map(parseRequest).filter((request) => request.status < 500).groupBy((request) => request.page)
        .flatMap((group) => group.reduce(0, addTime).map((total) => ({ page: group.key(), total }))).collectList().map(slowest),
    windows: (path) =>
      Files.lines(path).map(parseReading).window(5000)
        .concatMap((window) => window.groupBy((one) => one.sensor).flatMap((group) => group.reduce({ count: 0, sum: 0 }, addReading)))
        .filter(isAlert).count(),
    gateway(backend) {
      const client = new HttpClient();
      const ask = (service, user) =>
        client.get(`${backend}?service=${service}&user=${user}`).flatMap((response) => response.text()).timeout(5000).retry(1)
          .map((answer) => `${service}=${answer}`);
      const profile = (request) =>
        Flux.fromIterable(SERVICES).flatMapSequential((one) => ask(one, request.params.id)).collectList().map((answers) => answers.join(" "));
      return new HttpServer().get("/users/{id}", profile).listen().port;
    },
  };
}

function theirs(rx) {
  function linesOf(path) {
    const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
    return rx.fromEvent(lines, "line").pipe(rx.takeUntil(rx.fromEvent(lines, "close")));
  }
  const textOf = (url) =>
    new rx.Observable((subscriber) => {
      const request = get(url, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (chunk) => (text += chunk)).on("end", () => subscriber.complete(subscriber.next(text)));
      });
      request.on("error", (error) => subscriber.error(error));
    });
  return {
    logs: (path) =>
      rx.lastValueFrom(linesOf(path).pipe(
        rx.map(parseRequest), rx.filter((request) => request.status < 500), rx.groupBy((request) => request.page),
        rx.mergeMap((group) => group.pipe(rx.reduce(addTime, 0), rx.map((total) => ({ page: group.key, total })))), rx.toArray(), rx.map(slowest))),
    windows: (path) =>
      rx.lastValueFrom(linesOf(path).pipe(
        rx.map(parseReading), rx.windowCount(5000),
        rx.mergeMap((window) => window.pipe(rx.groupBy((one) => one.sensor), rx.mergeMap(rx.reduce(addReading, { count: 0, sum: 0 })))),
        rx.filter(isAlert), rx.count())),
    gateway(backend) {
      const ask = (service, user) =>
        textOf(`${backend}?service=${service}&user=${user}`).pipe(rx.timeout(5000), rx.retry(1), rx.map((answer) => `${service}=${answer}`));
      const server = createServer((request, response) =>
        rx.forkJoin(SERVICES.map((one) => ask(one, request.url.split("/").at(-1))))
          .subscribe({ next: (answers) => response.end(answers.join(" ")), error: () => response.writeHead(500).end() }));
      return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server.address().port)));
    },
  };
}

const applications = library === "crossflux" ? ours(require("crossflux"), require("crossflux/io")) : theirs(require("rxjs"));
console.log(`${await applications[name](given)}`);
