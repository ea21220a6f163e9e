// Runs the cases of test_each_language.py, and prints a line for each.

#include <assert.h>
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAMES(...) ((const char *[]){__VA_ARGS__, nullptr})
#define OPTIONS(...) (&(cf_node_options){__VA_ARGS__})

static int64_t got[100000];
static size_t count;

static void show(cf_value text) {
  for (size_t at = 0; at < cf_value_length(text); at++) putchar(cf_value_data(text)[at] == '\n' ? ';' : cf_value_data(text)[at]);
}

static void say(const char *name, cf_value text) {
  printf("%s: ", name);
  show(text);
  puts("");
  cf_value_free(text);
}

static void say_got(const char *name) {
  printf("%s:", name);
  for (size_t at = 0; at < count; at++) printf(" %ld", (long)got[at]);
  puts("");
  count = 0;
}

static cf_status run(cf_graph *graph) {
  cf_status status = cf_mono_block(cf_graph_run(graph), nullptr);
  cf_graph_free(graph);
  return status;
}

static void say_failure(const char *name, cf_status status) {
  assert(status == CF_FAILED);
  cf_value notes = cf_error_notes(cf_last_error());
  printf("%s: %s ", name, cf_value_data(cf_last_error()));
  show(notes);
  puts("");
  cf_value_free(notes);
}

// The number after the nth occurrence of a key in the graph's statistics.
static long statistic(cf_graph *graph, const char *key, int nth) {
  cf_value stats = cf_graph_stats(graph);
  const char *at = cf_value_data(stats);
  for (int seen = 0; seen <= nth; seen++) at = strstr(at, key) + strlen(key);
  long number = atol(at + 2);
  cf_value_free(stats);
  return number;
}

static cf_value add(void *, cf_value n) { return got[count++] = n.as.integer, cf_null(); }
static cf_value ignore(void *, cf_value) { return cf_null(); }
static cf_value times(void *factor, cf_value n) { return cf_int(n.as.integer * (intptr_t)factor); }
static cf_value is_below(void *limit, cf_value n) { return cf_bool(n.as.integer < (intptr_t)limit); }
static cf_value is_not_zero(void *, cf_value json) { return cf_bool(cf_value_data(json)[0] != '0'); }
static cf_value sum(void *, cf_value a, cf_value b) { return cf_int(a.as.integer + b.as.integer); }
static cf_value third(void *, cf_value n) { return cf_int(n.as.integer % 3); }
static cf_value pause_at_first(void *, cf_value n) { return n.as.integer ? cf_null() : cf_flux_value(cf_mono_flux(cf_mono_delay(10000000))); }
static int by_size(const void *a, const void *b) { return (int)(*(const int64_t *)a - *(const int64_t *)b); }

static cf_value flaky(void *failure, cf_value n) {
  return n.as.integer == *(int *)failure ? (*(int *)failure = -1, cf_error(1, "flaky")) : n;
}

static cf_value add_flakily(void *failure, cf_value n) {
  cf_value outcome = flaky(failure, n);
  return outcome.kind == CF_ERROR ? outcome : add(nullptr, n);
}

static cf_value add_and_stop(void *graph, cf_value n) {
  if (n.as.integer == 1000) cf_mono_free(cf_graph_stop(graph));
  return add(nullptr, n);
}

static cf_flux *scaled(void *factor, cf_flux *const *in) { return cf_flux_map(in[0], times, factor, nullptr); }
static cf_flux *below(void *limit, cf_flux *const *in) { return cf_flux_filter(in[0], is_below, limit, nullptr); }
static cf_flux *not_zero(void *, cf_flux *const *in) { return cf_flux_filter(in[0], is_not_zero, nullptr, nullptr); }
static cf_flux *stumbling(void *failure, cf_flux *const *in) { return cf_flux_map(in[0], flaky, failure, nullptr); }
static cf_flux *sums(void *, cf_flux *const *in) { return cf_flux_scan(in[0], sum, nullptr, nullptr, nullptr); }
static cf_flux *joined(void *, cf_flux *const *in) { return cf_flux_zip_with(in[0], in[1], &(cf_flux_zip_with_options){.combinator = sum}); }

static cf_graph *diamond(const char *name, intptr_t limit, cf_function write) {
  cf_graph *graph = cf_graph_new(name);
  cf_graph_source(graph, "orders", cf_flux_range(1, 5000), nullptr);
  cf_graph_stage(graph, "priced", scaled, (void *)2, nullptr, NAMES("orders"), nullptr);
  cf_graph_stage(graph, "scored", below, (void *)limit, nullptr, NAMES("orders"), nullptr);
  cf_graph_stage(graph, "joined", joined, nullptr, nullptr, NAMES("priced", "scored"), nullptr);
  cf_graph_sink(graph, "ledger", write, nullptr, nullptr, "joined", nullptr);
  return graph;
}

static cf_graph *numbers(int64_t length) {
  cf_graph *graph = cf_graph_new(nullptr);
  cf_graph_source(graph, "numbers", cf_flux_range(0, length), nullptr);
  return graph;
}

static cf_graph *relay(const char *name, const char *stage, cf_stage_function function, cf_feed *given, cf_feed *made) {
  cf_graph *graph = cf_graph_new(name);
  cf_graph_source_feed(graph, "in", given, nullptr);
  cf_graph_stage(graph, stage, function, nullptr, nullptr, NAMES("in"), nullptr);
  cf_graph_sink_feed(graph, "out", made, stage, nullptr);
  return graph;
}

static void ask_for_two(void *link, cf_subscription *subscription) { cf_subscription_request(*(cf_subscription **)link = subscription, 2); }

static void take_two(void *link, cf_value n) {
  add(nullptr, n);
  if (count == 2) cf_subscription_cancel(*(cf_subscription **)link);
}

int main(int, char **arguments) {
  cf_graph *shop = diamond("shop", 9999, add);
  assert(run(cf_graph_ref(shop)) == CF_EMPTY);
  int64_t total = 0;
  while (count > 0) total += got[--count];
  got[count++] = total;
  for (int edge = 0; edge < 5; edge++) got[count++] = statistic(shop, "elements", edge);
  say_got("diamond");
  say("mermaid", cf_graph_to_mermaid(shop));
  say_failure("stuck", run(diamond("stuck", 3, ignore)));
  cf_graph *graph = cf_graph_new(nullptr);
  cf_graph_source(graph, "a", cf_flux_empty(), nullptr);
  say_failure("unread", run(graph));

  graph = numbers(9);
  cf_graph_route(graph, "thirds", third, nullptr, nullptr, "numbers", NAMES("none", "one"), OPTIONS(.otherwise = "rest"));
  cf_graph_stage(graph, "tens", scaled, (void *)10, nullptr, NAMES("none"), OPTIONS(.workers = 3));
  cf_graph_merge(graph, "both", NAMES("tens", "one"), nullptr);
  cf_graph_sink(graph, "kept", add, nullptr, nullptr, "both", nullptr);
  cf_graph_sink(graph, "left", ignore, nullptr, nullptr, "rest", nullptr);
  assert(run(graph) == CF_EMPTY);
  qsort(got, count, sizeof *got, by_size);
  say_got("route");

  static int failures[] = {1, 3, 3};
  graph = numbers(5);
  cf_graph_stage(graph, "skips", stumbling, &failures[0], nullptr, NAMES("numbers"), OPTIONS(.restarts = 1));
  cf_graph_sink(graph, "retries", add_flakily, &failures[1], nullptr, "skips", OPTIONS(.restarts = 1));
  assert(run(graph) == CF_EMPTY);
  say_got("restart");
  graph = numbers(5);
  cf_graph_sink(graph, "writer", flaky, &failures[2], nullptr, "numbers", nullptr);
  say_failure("failure", run(graph));

  static cf_subscription *link;
  graph = numbers(1000000000);
  cf_graph_sink_subscriber(graph, "two", (cf_subscriber){.on_subscribe = ask_for_two, .on_next = take_two, .data = &link}, "numbers", nullptr);
  assert(run(graph) == CF_EMPTY);
  say_got("subscriber");

  graph = numbers(1000000000);
  cf_graph_sink(graph, "all", add_and_stop, graph, nullptr, "numbers", nullptr);
  cf_graph_sink(graph, "deaf", pause_at_first, nullptr, nullptr, "numbers", OPTIONS(.buffer = 4, .drop = NAMES("numbers")));
  assert(run(cf_graph_ref(graph)) == CF_EMPTY);
  long all = (long)count, deaf = statistic(graph, "elements", 1) + statistic(graph, "dropped", 1);
  printf("stop: %d\n", got[count - 1] == all - 1 && statistic(graph, "elements", 0) == all && deaf == all);
  cf_graph_free(graph);

  cf_feed *given = cf_feed_open("in", arguments[1], nullptr), *made = cf_feed_open("out", arguments[1], nullptr);
  assert(run(relay("relay", "same", not_zero, given, made)) == CF_EMPTY);
  say_failure("unsafe", run(relay(nullptr, "sums", sums, given, made)));
  cf_feed_close(given), cf_feed_close(made), cf_feed_free(given), cf_feed_free(made);

  cf_flux *pairs = cf_flux_zip_with(cf_flux_scan(cf_flux_range(0, 10), sum, nullptr, nullptr, nullptr), cf_flux_range(5, 20), nullptr);
  cf_flux *named = cf_flux_metrics(cf_flux_take(cf_flux_name(pairs, "pairs"), 7));
  say("describe", cf_flux_describe(named));
  assert(cf_mono_block(cf_flux_count(named), nullptr) == CF_OK);
  cf_server *server = cf_metrics_serve(nullptr);
  cf_value snapshot = cf_metrics_snapshot();
  assert(cf_server_port(server) > 0 && strstr(cf_value_data(snapshot), "\"name\":\"pairs\",\"subscriptions\":0,\"elements\":7"));
  say("prometheus", cf_metrics_prometheus());
  cf_mono_block(cf_server_close(server, 0), nullptr);
  cf_value_free(snapshot), cf_server_free(server), cf_graph_free(shop);
}
