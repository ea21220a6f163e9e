// The last part of the order pipeline: books each order in a database. After a crash some come again, so ids are unique.
import { DatabaseSync } from "node:sqlite";

import { Feed, Graph, Metrics } from "crossflux";

const [store, path] = process.argv.slice(2);
using ledger = new DatabaseSync(path, { timeout: 10_000 });
ledger.exec("PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS orders (id INTEGER PRIMARY KEY, cents, risk, status)");
const insert = ledger.prepare("INSERT OR IGNORE INTO orders VALUES (:id, :cents, :risk, :status)");
const book = (status) => (order) => void insert.run({ ...order, status });

await using scored = Feed.open("scored", store);
await using page = Metrics.serve();
console.log(`node: watch it at http://127.0.0.1:${page.port}/`);
await new Graph("ledger")
  .source("scored", scored)
  .route("triage", { risky: (order) => order.risk >= 80 }, { input: "scored", otherwise: "safe" })
  .sink("hold", book("held"), { input: "risky" })
  .sink("accept", book("accepted"), { input: "safe" })
  .run();
console.log(`node: the ledger has ${ledger.prepare("SELECT count(*) AS count FROM orders").get().count} orders`);
