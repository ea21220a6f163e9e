// Runs the scenarios on standard input through the C API. ../README.md has the format.
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECOND INT64_C(1000000000)

typedef struct term {
  char kind, name[64];
  int64_t number;
  struct term *items;
} term;

// Streams and functions are objects, so that they are counted like any other value.
typedef struct {
  cf_flux *flux;
  cf_mono *mono;
  const term *lambda;
  cf_value scope[4];
  // Any other handle, which only hot.h knows: its kind, and how it is freed.
  char kind;
  void *handle;
  void (*release)(void *);
} box;

static cf_virtual_clock *virtual_clock;
static const term *recur;
static cf_value *made;
static size_t made_count;
static const cf_value no_scope[4];

static bool read_term(term *t) {
  if (scanf(" %c %" SCNd64 " %63[^\n]", &t->kind, &t->number, t->name) != 3) return false;
  t->items = t->kind == 'c' ? calloc(t->number + 1, sizeof(term)) : NULL;
  for (int64_t i = 0; t->items && i < t->number; i++) read_term(&t->items[i]);
  return true;
}

static void free_term(term *t) {
  for (int64_t i = 0; t->items && i < t->number; i++) free_term(&t->items[i]);
  free(t->items);
}

static void show(FILE *out, cf_value v) {
  if (v.kind == CF_INT) fprintf(out, "%" PRId64, v.as.integer);
  if (v.kind == CF_NULL) fputs("null", out);
  if (v.kind == CF_BYTES) fputs(cf_value_data(v), out);
  if (v.kind == CF_ERROR) {
    bool ours = false;
    for (size_t i = made_count; i-- > 0 && !ours;) ours = made[i].as.pointer == v.as.pointer;
    int code = cf_error_code(v);
    fputs(ours ? cf_value_data(v) : code == CF_ERROR_TIMEOUT ? "timeout" : code == CF_ERROR_ARGUMENT ? "argument" : code == CF_ERROR_OVERFLOW ? "overflow" : "state", out);
  }
  if (v.kind == CF_LIST) fputc('[', out);
  for (size_t i = 0; v.kind >= CF_LIST && i < cf_value_length(v); i++) {
    fputs(v.kind == CF_ERROR ? " + " : i ? ", " : "", out);
    show(out, cf_value_at(v, i));
  }
  if (v.kind == CF_LIST) fputc(']', out);
}

static char *shown(cf_value v) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  show(out, v);
  fclose(out);
  return text;
}

// A case is over, and what is left of it is being cancelled.
static bool stopping;

static void trace(const char *event, const cf_value *words, size_t count) {
  if (stopping) return;
  printf("|%" PRId64 " %s", cf_virtual_clock_now(virtual_clock) / SECOND, event);
  for (size_t i = 0; i < count; i++) putchar(' '), show(stdout, words[i]);
  putchar('\n');
}

static cf_value error(const char *message) {
  if ((made_count & (made_count - 1)) == 0) made = realloc(made, (2 * made_count + 1) * sizeof(cf_value));
  return cf_value_ref(made[made_count++] = cf_error(1, message));
}

static void free_box(void *data) {
  box *b = data;
  cf_flux_free(b->flux), cf_mono_free(b->mono);
  for (int i = 0; i < 4; i++) cf_value_free(b->scope[i]);
  if (b->release) b->release(b->handle);
  free(b);
}

static box *copy_box(box b) {
  for (int i = 0; i < 4; i++) cf_value_ref(b.scope[i]);
  return memcpy(malloc(sizeof b), &b, sizeof b);
}

static box *unbox(cf_value v) { return (box *)cf_value_data(v); }
static cf_value of_flux(cf_flux *flux) { return cf_object(copy_box((box){.flux = flux}), free_box); }
static cf_value of_mono(cf_mono *mono) { return cf_object(copy_box((box){.mono = mono}), free_box); }
static cf_mono *mono(cf_value v) { return cf_mono_ref(unbox(v)->mono); }
static cf_flux *flux(cf_value v) { return unbox(v)->mono ? cf_mono_flux(mono(v)) : cf_flux_ref(unbox(v)->flux); }

// An error may be an ordinary value, so a thrown one is flagged.
static bool thrown;
static cf_value evaluate(const term *t, const cf_value *scope);

static cf_value call2(void *data, cf_value first, cf_value second) {
  box b = *(box *)data;
  b.scope[b.lambda->items[0].number] = first, b.scope[b.lambda->items[1].number] = second;
  cf_value result = evaluate(&b.lambda->items[2], b.scope);
  if (result.kind == CF_ERROR && !thrown) cf_value_free(result), result = cf_null();
  thrown = false;
  return result;
}

static cf_value call1(void *data, cf_value value) { return call2(data, value, cf_null()); }
static cf_value call0(void *data) { return call1(data, cf_null()); }

static void handle(void *data, cf_value value, cf_sink *sink) {
  cf_value decision = call1(data, value);
  int64_t end = decision.kind == CF_ERROR ? 3 : cf_value_at(decision, 2).as.integer;
  if (end < 3 && cf_value_at(decision, 0).as.integer) cf_sink_next(sink, cf_value_ref(cf_value_at(decision, 1)));
  if (end == 1) cf_sink_complete(sink);
  if (end > 1) cf_sink_error(sink, end == 2 ? error("rejected") : cf_value_ref(decision));
  cf_value_free(decision);
}

static void finally(void *data, cf_signal_type signal) {
  cf_value name = cf_text(signal == CF_SIGNAL_CANCEL ? "cancel" : signal == CF_SIGNAL_ON_ERROR ? "on_error" : "on_complete");
  cf_value_free(call1(data, name));
  cf_value_free(name);
}

static void *open_endless(void *data) { return (void)data, calloc(1, sizeof(int64_t)); }
static bool pull(void *next, cf_value *value) { return *value = cf_int((*(int64_t *)next)++), trace("pull", value, 1), true; }

#define IS(text) (strcmp(name, text) == 0)
#define FUNCTION(index) copy_box(*unbox(a[index])), free_box
#define ELEMENT(index) cf_value_ref(a[index])
#define INT(index) a[index].as.integer
#define WHEN(kind, operator) \
  (n == 2 ? NULL : &(cf_##kind##_##operator##_options){call1, FUNCTION(1)})

// The callbacks and operators that flux and mono both have.
#define SHARED(K) \
  static cf_##K *to_##K(void *data, cf_value value) { \
    cf_value result = call1(data, value); \
    if (result.kind == CF_ERROR) return cf_throw(result); \
    cf_##K *stream = K(result); \
    return cf_value_free(result), stream; \
  } \
  static cf_##K *supply_##K(void *data) { return to_##K(data, cf_null()); } \
  static cf_##K *transform_##K(void *data, cf_##K *given) { \
    cf_value value = of_##K(given); \
    cf_##K *stream = to_##K(data, value); \
    return cf_value_free(value), stream; \
  } \
  static cf_##K *shared_##K(const char *name, const cf_value *a, size_t n) { \
    if (IS("empty")) return cf_##K##_empty(); \
    if (IS("never")) return cf_##K##_never(); \
    if (IS("error")) return cf_##K##_error(ELEMENT(0)); \
    if (IS("defer")) return cf_##K##_defer(supply_##K, FUNCTION(0)); \
    cf_##K *s = K(a[0]); \
    if (IS("map")) return cf_##K##_map(s, call1, FUNCTION(1)); \
    if (IS("filter")) return cf_##K##_filter(s, call1, FUNCTION(1)); \
    if (IS("do_on_next")) return cf_##K##_do_on_next(s, call1, FUNCTION(1)); \
    if (IS("handle")) return cf_##K##_handle(s, handle, FUNCTION(1)); \
    if (IS("do_finally")) return cf_##K##_do_finally(s, finally, FUNCTION(1)); \
    if (IS("subscribe_on")) return cf_##K##_subscribe_on(s, unbox(a[1])->handle); \
    if (IS("cancel_on")) return cf_##K##_cancel_on(s, unbox(a[1])->handle); \
    if (IS("share")) return cf_##K##_share(s); \
    if (IS("log")) return cf_##K##_log(s, NULL); \
    if (IS("transform")) return cf_##K##_transform(s, transform_##K, FUNCTION(1)); \
    if (IS("zip_with")) return cf_##K##_zip_with(s, K(a[1]), n == 2 ? NULL : &(cf_##K##_zip_with_options){call2, FUNCTION(2)}); \
    if (IS("switch_if_empty")) return cf_##K##_switch_if_empty(s, K(a[1])); \
    if (IS("default_if_empty")) return cf_##K##_default_if_empty(s, ELEMENT(1)); \
    if (IS("timeout")) return cf_##K##_timeout(s, INT(1), &(cf_##K##_timeout_options){n == 2 ? NULL : K(a[2])}); \
    if (IS("retry_when")) return cf_##K##_retry_when(s, transform_flux, FUNCTION(1)); \
    if (IS("on_error_return")) return cf_##K##_on_error_return(s, ELEMENT(n - 1), WHEN(K, on_error_return)); \
    if (IS("on_error_resume")) return cf_##K##_on_error_resume(s, to_##K, FUNCTION(n - 1), WHEN(K, on_error_resume)); \
    if (IS("on_error_continue")) return cf_##K##_on_error_continue(s, call2, FUNCTION(n - 1), WHEN(K, on_error_continue)); \
    abort(); \
  }

SHARED(flux)
SHARED(mono)

static cf_value operate(const char *name, const cf_value *a, size_t n) {
  bool is_mono = name[0] == 'M' || (name[0] == '.' && unbox(a[0])->mono);
  name = strchr(name, '.') + 1;
  if (IS("just") && is_mono) return of_mono(cf_mono_just(ELEMENT(0)));
  if (IS("from_callable")) return of_mono(cf_mono_from_callable(call0, FUNCTION(0)));
  if (IS("delay")) return of_mono(cf_mono_delay(INT(0)));
  if (IS("delay_element")) return of_mono(cf_mono_delay_element(mono(a[0]), INT(1)));
  if (IS("flat_map") && is_mono) return of_mono(cf_mono_flat_map(mono(a[0]), to_mono, FUNCTION(1)));
  if (IS("reduce")) return of_mono(cf_flux_reduce(flux(a[0]), call2, FUNCTION(n - 1), n == 2 ? NULL : &(cf_flux_reduce_options){true, ELEMENT(1)}));
  if (IS("count")) return of_mono(cf_flux_count(flux(a[0])));
  if (IS("collect_list")) return of_mono(cf_flux_collect_list(flux(a[0])));
  if (IS("from_iterable") && a[0].kind != CF_LIST) return of_flux(cf_flux_from_iterable((cf_iterable){open_endless, pull, free, NULL, NULL}));
  if (IS("just") || IS("from_iterable")) {
    cf_value values[64];
    size_t count = IS("just") ? n : cf_value_length(a[0]);
    for (size_t i = 0; i < count; i++) values[i] = cf_value_ref(IS("just") ? a[i] : cf_value_at(a[0], i));
    return of_flux(cf_flux_just(values, count));
  }
  if (IS("range")) return of_flux(cf_flux_range(INT(0), INT(1)));
  if (IS("interval")) return of_flux(cf_flux_interval(INT(n - 1), &(cf_flux_interval_options){n == 2, INT(0)}));
  if (IS("take")) return of_flux(cf_flux_take(flux(a[0]), INT(1)));
  if (IS("skip")) return of_flux(cf_flux_skip(flux(a[0]), INT(1)));
  if (IS("flat_map")) return of_flux(cf_flux_flat_map(flux(a[0]), to_flux, FUNCTION(1), n == 2 ? NULL : &(cf_flux_flat_map_options){INT(2), INT(3)}));
  if (IS("flat_map_many")) return of_flux(cf_mono_flat_map_many(mono(a[0]), to_flux, FUNCTION(1)));
  if (IS("concat_map")) return of_flux(cf_flux_concat_map(flux(a[0]), to_flux, FUNCTION(1)));
  if (IS("concat_with")) return of_flux(is_mono ? cf_mono_concat_with(mono(a[0]), flux(a[1])) : cf_flux_concat_with(flux(a[0]), flux(a[1])));
  if (IS("delay_elements")) return of_flux(cf_flux_delay_elements(flux(a[0]), INT(1)));
  if (IS("flux")) return of_flux(flux(a[0]));
  return is_mono ? of_mono(shared_mono(name, a, n)) : of_flux(shared_flux(name, a, n));
}

#include "hot.h"

static cf_value compute(const char *name, const cf_value *a, size_t n) {
  cf_value result = cf_null(), items[64];
  if (hot(name, a, n, &result)) return result;
  if (IS("last")) return ELEMENT(n - 1);
  if (IS("add")) return cf_int(INT(0) + INT(1));
  if (IS("mul")) return cf_int(INT(0) * INT(1));
  if (IS("mod")) return cf_int(INT(0) % INT(1));
  if (IS("lt")) return cf_int(INT(0) < INT(1));
  if (IS("seconds")) return cf_int(INT(0) * SECOND);
  if (IS("null") || IS("endless")) return result;
  if (IS("record")) return trace(cf_value_data(a[0]), a + 1, n - 1), ELEMENT(n - 1);
  if (strchr(name, '.')) return operate(name, a, n);
  if (IS("list")) {
    for (size_t i = 0; i < n; i++) items[i] = ELEMENT(i);
    return cf_list(items, n);
  }
  if (IS("recur")) return call1(&(box){.lambda = recur}, a[0]);
  char *text = shown(a[0]), *last = shown(a[n - 1]);
  if (IS("eq")) result = cf_int(strcmp(text, last) == 0);
  if (IS("error") || IS("throw")) result = error(text), thrown = IS("throw");
  for (size_t i = 0; IS("upper") && text[i]; i++) text[i] = (char)toupper(text[i]);
  if (IS("upper")) result = cf_text(text);
  for (size_t i = 0; IS("letters") && text[i]; i++) items[i] = cf_bytes(text + i, 1);
  if (IS("letters")) result = cf_list(items, strlen(text));
  if (IS("pow")) result = cf_int(1);
  for (int64_t i = 0; IS("pow") && i < INT(1); i++) result.as.integer *= INT(0);
  if (IS("repeat")) result = ELEMENT(1);
  for (int64_t i = 0; IS("repeat") && i < INT(0); i++) {
    cf_value previous = result;
    result = call1(unbox(a[2]), previous), cf_value_free(previous);
  }
  return free(text), free(last), result;
}

static cf_value evaluate(const term *t, const cf_value *scope) {
  const char *name = t->name;
  if (t->kind != 'c') return t->kind == 'i' ? cf_int(t->number) : t->kind == 's' ? cf_text(name) : cf_value_ref(scope[t->number]);
  if (IS("if")) return evaluate(&t->items[evaluate(&t->items[0], scope).as.integer ? 1 : 2], scope);
  if (IS("lambda")) return cf_object(copy_box((box){.lambda = t, .scope = {scope[0], scope[1], scope[2]}}), free_box);
  cf_value given[64];
  size_t count = 0;
  for (; count < (size_t)t->number && !thrown; count++) given[count] = evaluate(&t->items[count], scope);
  cf_value result = thrown ? cf_value_ref(given[count - 1]) : compute(name, given, count);
  while (count > 0) cf_value_free(given[--count]);
  return result;
}

typedef struct {
  const term *items;
  cf_flux *stream;
  cf_subscription *subscription, *handle;
  int64_t seen;
} script;

static void on_subscribe(void *data, cf_subscription *subscription) {
  script *s = data;
  s->subscription = subscription;
  if (s->items[3].number) cf_subscription_request(subscription, s->items[3].number);
}

static void on_next(void *data, cf_value value) {
  script *s = data;
  trace("next", &value, 1);
  if (++s->seen == s->items[5].number) cf_subscription_cancel(s->subscription);
  if (s->items[4].number) cf_subscription_request(s->subscription, s->items[4].number);
}

static void on_error(void *data, cf_value failure) { trace(data ? "error" : "uncaught", &failure, 1); }
static void on_complete(void *data) { (void)data, trace("complete", NULL, 0); }

static void subscribe(void *data) {
  script *s = data;
  cf_value stream = evaluate(&s->items[1], no_scope);
  s->stream = flux(stream);
  cf_value_free(stream);
  cf_subscriber subscriber = {s->items[2].number ? NULL : on_subscribe, on_next, on_error, on_complete, s, NULL};
  if (cf_flux_subscribe(s->stream, subscriber, &s->handle) != CF_OK) trace("rejected", NULL, 0);
}

int main(void) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  cf_set_uncaught_handler(on_error, NULL, NULL);
  for (term t; read_term(&t); free_term(&t), puts("|end")) {
    virtual_clock = cf_virtual_clock_new(), recur = &t.items[0];
    script s = {.items = t.items};
    cf_virtual_clock_run(virtual_clock, subscribe, &s);
    for (const term *command = &t.items[7]; command->kind; command++) {
      cf_value amount = cf_int(command->items[0].number);
      if (command->name[0] == 'a') cf_virtual_clock_advance(virtual_clock, amount.as.integer * SECOND);
      if (command->name[0] == 'r') trace("> request", &amount, 1), cf_subscription_request(s.handle, amount.as.integer);
      if (command->name[0] == 'c') trace("> cancel", NULL, 0), cf_subscription_cancel(s.handle);
    }
    cf_virtual_clock_advance(virtual_clock, 3600 * SECOND);
    forget_names();
    cf_subscription_free(s.handle), cf_virtual_clock_free(virtual_clock);
    while (made_count > 0) cf_value_free(made[--made_count]);
  }
  free(made);
  return 0;
}
