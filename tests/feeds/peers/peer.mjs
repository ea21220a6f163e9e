// The peer that test_languages.py describes.
import { writeSync } from "node:fs";

import { Feed, FeedError, Flux } from "crossflux";

const [deed, handle, word, count] = process.argv.slice(2);
const say = (...words) => writeSync(1, `${words.join(" ")}\n`);

async function refusal(action) {
  try {
    await action();
  } catch (error) {
    say(error instanceof FeedError ? "failed" : "refused", error.message);
  }
}

async function tour(store) {
  const feed = Feed.create("tour", store, { codec: "text", encode: String, decode: (text) => Number(BigInt(text)) * 2, maxBytes: 4096 });
  await refusal(() => Feed.create("tour", store));
  await refusal(() => Feed.open("tour", store, { codec: "bytes" }));
  say(await feed.submit(1), await feed.backpressurableSubmit(2), ...Feed.names(store));
  await Feed.fromHandle(feed.handle).submit("three");
  feed.submit(4);
  feed.error(new Error("stop"));
  const messages = feed.messages("reader", { policy: 60_000, bufferSize: 2 }).doOnNext(({ offset, value }) => say(offset, value));
  await refusal(() => messages.doOnNext((message) => message.ack()).andThen());
  const [{ cursor, lag, policy }] = feed.info().subscriptions;
  say(cursor, lag, policy);
  feed.seek("reader", 3);
  await refusal(() => messages.andThen());
  feed.deleteSubscription("reader");
  say(await feed.flux({ start: "earliest" }).next(), feed.info().subscriptions.length);
  await feed.close();
  Feed.delete("tour", store);
  await refusal(() => Feed.fromHandle(feed.handle));
}

const feed = deed === "tour" ? await tour(handle) : Feed.fromHandle(handle);
if (deed === "publish") say(await feed.publish(Flux.range(0, Number(count)).map((n) => `${word} ${n}`)));
for (let n = 0; deed === "submit"; n++) say(await feed.submit(`${word} ${n}`), word, n);
for (let n = 0; deed === "leave" && n < count; n++) feed.submit(`${word} ${n}`);
if (deed === "subscribe") feed.subscribe(async (value) => say(value), { name: word, bufferSize: 16 });
if (deed === "messages") feed.messages(word, { bufferSize: 16 }).subscribe((message) => (say(message.value), message.ack()));
if (deed === "relay") say(await Feed.fromHandle(word).publish(feed.flux("earliest")));
