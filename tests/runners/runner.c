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

static const char *signal_name(int64_t signal) {
  return signal == CF_SIGNAL_CANCEL ? "cancel" : signal == CF_SIGNAL_ON_ERROR ? "on_error" : signal == CF_SIGNAL_ON_NEXT ? "on_next" : "on_complete";
}

static void show(FILE *out, cf_value v) {
  if (v.kind == CF_INT || v.kind == CF_BOOL) v.as.integer == INT64_MAX ? fputs("unbounded", out) : fprintf(out, "%" PRId64, v.as.integer);
  if (v.kind == CF_NULL) fputs("null", out);
  if (v.kind == CF_BYTES) fputs(cf_value_data(v), out);
  if (v.kind == CF_ERROR) {
    // By their codes, from -1 down.
    const char *kinds[] = {"argument", "state", "timeout", "internal", "overflow", "state", "missing", "out_of_range", "cancelled", "exhausted"};
    bool ours = false;
    for (size_t i = made_count; i-- > 0 && !ours;) ours = made[i].as.pointer == v.as.pointer;
    fputs(ours ? cf_value_data(v) : kinds[-1 - cf_error_code(v)], out);
  }
  if (v.kind == CF_SIGNAL) {
    fprintf(out, "[%s", signal_name(cf_value_at(v, 0).as.integer));
    if (cf_value_at(v, 0).as.integer != CF_SIGNAL_ON_COMPLETE) fputs(", ", out), show(out, cf_value_at(v, 1));
  }
  if (v.kind == CF_LIST) fputc('[', out);
  for (size_t i = 0; (v.kind == CF_LIST || v.kind == CF_ERROR) && i < cf_value_length(v); i++) {
    fputs(v.kind == CF_ERROR ? " + " : i ? ", " : "", out);
    show(out, cf_value_at(v, i));
  }
  if (v.kind == CF_LIST || v.kind == CF_SIGNAL) fputc(']', out);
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
  if (!b) return;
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

// It may be one of the library's windows, or of its groups.
static cf_flux *flux(cf_value v) {
  if (v.kind != CF_OBJECT) return cf_value_flux(v.kind == CF_LIST ? cf_value_at(v, 1) : v);
  return unbox(v)->mono ? cf_mono_flux(mono(v)) : cf_flux_ref(unbox(v)->flux);
}

// An error may be an ordinary value, so a thrown one is flagged.
static bool thrown;
static cf_value evaluate(const term *t, const cf_value *scope);

static cf_value call_plainly(void *data, cf_value first, cf_value second) {
  box b = *(box *)data;
  b.scope[b.lambda->items[0].number] = first, b.scope[b.lambda->items[1].number] = second;
  return evaluate(&b.lambda->items[2], b.scope);
}

static cf_value call2(void *data, cf_value first, cf_value second) {
  cf_value result = call_plainly(data, first, second);
  if (result.kind == CF_ERROR && !thrown) cf_value_free(result), result = cf_null();
  thrown = false;
  return result;
}

static cf_value call1(void *data, cf_value value) { return call2(data, value, cf_null()); }
static cf_value call0(void *data) { return call1(data, cf_null()); }

#define IS(text) (strcmp(name, text) == 0)
#define FUNCTION(index) copy_box(*unbox(a[index])), free_box
#define ELEMENT(index) cf_value_ref(a[index])
#define INT(index) a[index].as.integer
#define OTHER(letter, type, made) cf_object(copy_box((box){.kind = letter, .handle = made, .release = (void (*)(void *))type##_free}), free_box)

#include "streams.h"
#include "hot.h"

static cf_value compute(const term *t, const cf_value *a, size_t n) {
  const char *name = t->name;
  cf_value result = cf_null(), items[64];
  if (hot(name, a, n, &result)) return result;
  if (IS("last") || name[0] == '=') return ELEMENT(n - 1);
  if (IS("add")) return cf_int(INT(0) + INT(1));
  if (IS("sub")) return cf_int(INT(0) - INT(1));
  if (IS("truth")) return cf_bool(INT(0));
  if (IS("at") || IS(".key")) return cf_value_ref(cf_value_at(a[0], n > 1 ? INT(1) : 0));
  if (IS("breaker")) return OTHER('b', cf_circuit_breaker, cf_circuit_breaker_new(INT(0), INT(1)));
  if (IS("lookup")) return result = cf_context_get(a[0], a[1]), result.kind == CF_NULL ? cf_int(0) : cf_value_ref(result);
  if (IS("context") || IS("put")) {
    size_t count = n > 2 ? cf_value_length(a[0]) : 0;
    if (count) values(items, a[0]);
    items[count] = cf_list((cf_value[]){ELEMENT(n - 2), ELEMENT(n - 1)}, 2);
    return cf_list(items, count + 1);
  }
  if (IS("mul")) return cf_int(INT(0) * INT(1));
  if (IS("mod")) return cf_int(INT(0) % INT(1));
  if (IS("lt")) return cf_int(INT(0) < INT(1));
  if (IS("seconds")) return cf_int(INT(0) * SECOND);
  if (IS("null") || IS("endless")) return result;
  if (IS("record")) return trace(cf_value_data(a[0]), a + 1, n - 1), ELEMENT(n - 1);
  if (strchr(name, '.')) return operate(t, a, n);
  if (IS("list") || IS("backoff")) {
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
  if (IS("digest")) result = cf_int(0);
  for (size_t i = 0; IS("digest") && text[i]; i++) result.as.integer = (result.as.integer + text[i]) % 10;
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
  cf_value result = thrown ? cf_value_ref(given[count - 1]) : compute(t, given, count);
  while (count > 0) cf_value_free(given[--count]);
  return result;
}

typedef struct {
  const term *items;
  cf_flux *stream;
  cf_subscription *subscription, *handle;
  int64_t seen, amount;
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

static void request(void *data) { cf_subscription_request(((script *)data)->handle, ((script *)data)->amount); }
static void cancel(void *handle) { cf_subscription_cancel(handle); }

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
      if (command->name[0] == 'r') trace("> request", &amount, 1), s.amount = amount.as.integer, cf_virtual_clock_run(virtual_clock, request, &s);
      if (command->name[0] == 'c') trace("> cancel", NULL, 0), cf_virtual_clock_run(virtual_clock, cancel, s.handle);
    }
    cf_virtual_clock_advance(virtual_clock, 3600 * SECOND);
    stopping = true, cf_subscription_cancel(s.handle), forget_names();
    cf_subscription_free(s.handle), cf_virtual_clock_free(virtual_clock);
    while (made_count > 0) cf_value_free(made[--made_count]);
  }
  free(made);
  return 0;
}
