// The site that test_peers.py describes.
#include <crossflux.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HANDLER(name) static cf_mono *name(__attribute__((unused)) void *data, __attribute__((unused)) cf_value it)
#define MAPPER(name) static cf_value name(__attribute__((unused)) void *data, __attribute__((unused)) cf_value it)

static cf_http_client *client;
static atomic_long made, cancels;

static cf_value format(const char *form, ...) {
  char text[1024];
  va_list arguments;
  va_start(arguments, form);
  vsnprintf(text, sizeof text, form, arguments);
  va_end(arguments);
  return cf_text(text);
}

// The text of a value, which it frees. That lasts for the next few calls on this thread.
static const char *text(cf_value value) {
  static _Thread_local char kept[4][512];
  static _Thread_local int turn;
  char *place = kept[turn++ % 4];
  snprintf(place, sizeof *kept, "%s", cf_value_data(value));
  cf_value_free(value);
  return place;
}

static const char *given(cf_value request, const char *name) { return text(cf_http_query(request, name)); }
static const char *field(cf_value event, size_t index) { return cf_value_data(cf_value_at(event, index)); }
static cf_mono *streamed(cf_flux *body) { return cf_mono_just(cf_flux_value(body)); }
static void count_cancel(__attribute__((unused)) void *data) { cancels++; }

MAPPER(seen) { return cf_http_response(cf_http_status(it), cf_value_ref(it), (const char *[]){"x-seen", data, NULL}); }
static cf_mono *mark(__attribute__((unused)) void *data, cf_value request, cf_value next) {
  return cf_mono_map(cf_http_next(next, request), seen, strcpy(malloc(512), text(cf_http_path(request))), free);
}

MAPPER(chunk) {
  static const char bytes[10000];
  made++;
  return cf_slice(bytes, sizeof bytes);
}
MAPPER(with_status) { return format("status %d %s", (int)(intptr_t)data, cf_value_data(it)); }
MAPPER(body_of) { return cf_flux_value(cf_http_body(it)); }
MAPPER(show_event) { return format("%s %s %s|", field(it, 1), field(it, 2), field(it, 0)); }
MAPPER(show_line) { return format("%s|", cf_value_data(it)); }
MAPPER(show_number) { return format("%ld", (long)it.as.integer); }
MAPPER(print) { return puts(cf_value_data(it)), cf_null(); }

HANDLER(explain) {
  if (cf_error_code(it) != CF_ERROR_STATUS) return cf_mono_just(format("error %s", cf_value_data(it)));
  cf_value response = cf_error_response(it);
  cf_mono *body = cf_http_text(response);
  cf_value_free(response);
  return cf_mono_map(body, with_status, (void *)(intptr_t)cf_http_status(it), NULL);
}
static cf_flux *explain_many(void *data, cf_value error) { return cf_mono_flux(explain(data, error)); }

static cf_flux *ping(__attribute__((unused)) void *data, cf_value connection) {
  cf_mono *sent = cf_connection_send(connection, cf_flux_just((cf_value[]){cf_text("pi"), cf_text("ng\n")}, 2));
  cf_mono *done = cf_mono_then(sent, &(cf_mono_then_options){cf_connection_close_outbound(connection)});
  return cf_mono_then_many(done, cf_connection_lines(connection, NULL));
}

HANDLER(user) {
  const char *id = text(cf_http_param(it, "id")), *name = text(cf_http_header(it, "X-Name"));
  return cf_mono_just(format("%s %s %s %s", text(cf_http_method(it)), id, given(it, "q"), name));
}
HANDLER(echo) { return streamed(cf_http_body(it)); }
HANDLER(whole) { return cf_http_text(it); }
HANDLER(later) {
  const char *headers[] = {"x-made", "later", "content-type", "application/octet-stream", NULL};
  return cf_mono_then_return(cf_mono_delay(0), cf_http_response(201, cf_text("made"), headers));
}
HANDLER(nothing) { return cf_mono_empty(); }
HANDLER(fail) { return cf_throw(cf_error(1, "secret")); }
HANDLER(broken) {
  return streamed(cf_flux_concat_with(cf_mono_flux(cf_mono_just(cf_text("start"))), cf_flux_error(cf_error(1, "midway"))));
}
HANDLER(endless) {
  return streamed(cf_flux_do_on_cancel(cf_flux_map(cf_flux_range(0, INT32_MAX), chunk, NULL, NULL), count_cancel, NULL, NULL));
}
HANDLER(never) { return cf_mono_do_on_cancel(cf_mono_never(), count_cancel, NULL, NULL); }
HANDLER(counts) { return cf_mono_just(format("%ld %ld", made, cancels)); }
HANDLER(events) {
  cf_value first = cf_list((cf_value[]){cf_text("one\ntwo"), cf_http_query(it, "type"), cf_text("1")}, 3);
  return cf_mono_just(cf_http_response_sse(cf_flux_just((cf_value[]){first, cf_text("three")}, 2), 0));
}
HANDLER(header) { return cf_mono_just(cf_http_response(200, cf_null(), (const char *[]){"x-value", given(it, "value"), NULL})); }
HANDLER(fetch) {
  cf_mono *body = cf_mono_flat_map(cf_http_client_request(client, "GET", given(it, "url"), NULL), whole, NULL, NULL);
  return cf_mono_on_error_resume(body, explain, NULL, NULL, NULL);
}
HANDLER(relay) {
  cf_http_request_options options = {.body = cf_flux_value(cf_http_body(it))};
  return cf_mono_map(cf_http_client_request(client, "POST", given(it, "url"), &options), body_of, NULL, NULL);
}
HANDLER(hear) { return streamed(cf_flux_map(cf_http_client_sse(client, "GET", given(it, "url"), NULL), show_event, NULL, NULL)); }
HANDLER(lines) {
  cf_flux *shown = cf_flux_map(cf_files_lines(given(it, "path"), NULL), show_line, NULL, NULL);
  return streamed(cf_flux_on_error_resume(shown, explain_many, NULL, NULL, NULL));
}
HANDLER(save) { return cf_mono_map(cf_files_write(given(it, "path"), cf_http_body(it), NULL), show_number, NULL, NULL); }
HANDLER(dial) {
  return streamed(cf_mono_flat_map_many(cf_tcp_connect("localhost", (uint16_t)atoi(given(it, "port")), NULL), ping, NULL, NULL, NULL));
}
HANDLER(mirror) { return cf_connection_send(it, cf_connection_inbound(it)); }

int main(int argc, char **argv) {
  static const struct {
    const char *method, *path;
    cf_mono_function handler;
  } routes[] = {{"GET", "/users/{id}", user}, {"POST", "/echo", echo},      {"POST", "/text", whole},   {"GET", "/later", later},
                {"GET", "/nothing", nothing}, {"GET", "/fail", fail},       {"GET", "/broken", broken}, {"GET", "/endless", endless},
                {"GET", "/never", never},     {"GET", "/counts", counts},   {"GET", "/events", events}, {"GET", "/header", header},
                {"GET", "/fetch", fetch},     {"POST", "/relay", relay},    {"GET", "/listen", hear},   {"GET", "/lines", lines},
                {"POST", "/save", save},      {"GET", "/dial", dial}};
  if (argc != 4) return 2;
  client = cf_http_client_new(&(cf_http_client_options){.ca = argv[3]});
  cf_http_server *site = cf_http_server_new();
  cf_http_server_cors(site, &(cf_cors_options){.origins = (const char *[]){"https://app.example", NULL}});
  cf_http_server_filter(site, mark, NULL, NULL);
  for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
    cf_http_server_route(site, routes[i].method, routes[i].path, routes[i].handler, NULL, NULL);
  }
  cf_server *servers[] = {cf_http_server_listen(site, &(cf_listen_options){.max_body_size = 100000}),
                          cf_http_server_listen(site, &(cf_listen_options){.cert = argv[1], .key = argv[2]}),
                          cf_tcp_listen(mirror, NULL, NULL, NULL)};
  cf_http_server_free(site);
  printf("%d %d %d\n", cf_server_port(servers[0]), cf_server_port(servers[1]), cf_server_port(servers[2]));
  fflush(stdout);

  cf_value none;
  bool failed = cf_mono_block(cf_flux_then(cf_flux_map(cf_files_stdin_lines(NULL), print, NULL, NULL), NULL), &none) != CF_EMPTY;
  for (int i = 0; i < 3; i++) {
    failed |= cf_mono_block(cf_server_close(servers[i], 30000000000), &none) != CF_EMPTY;
    cf_server_free(servers[i]);
  }
  cf_http_client_free(client);
  return failed;
}
