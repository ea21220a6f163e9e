// The part of the C runner that binds arguments, and adapts callbacks, for the generated operators.h.

#define ABSENT 7
#define GIVEN(index) (a[index].kind != ABSENT)
#define CALLBACK(type, index) GIVEN(index) ? as_##type : NULL, GIVEN(index) ? copy_box(*unbox(a[index])) : NULL, free_box
#define ERROR ELEMENT
#define ENTRIES ELEMENT
#define FLAG INT
#define PUBLISHER(index) (GIVEN(index) ? flux(a[index]) : NULL)
#define STREAM PUBLISHER
#define MONO(index) (GIVEN(index) ? mono(a[index]) : NULL)
#define TEXT(index) cf_value_data(a[index])
#define SCHEDULER(index) unbox(a[index])->handle
#define BREAKER SCHEDULER
#define ITERABLE(index) iterable(a[index])
#define MANY(index) values((cf_value[64]){0}, a[index]), cf_value_length(a[index])
#define SOURCES(index) fluxes((cf_flux *[64]){0}, a[index]), cf_value_length(a[index])
#define MONOS(index) monos((cf_mono *[64]){0}, a[index]), cf_value_length(a[index])
#define OPERATOR(name) static cf_value call_##name(__attribute__((unused)) cf_value self, __attribute__((unused)) const cf_value *a)

#define EACH(name, type, convert) \
  static type *name(type *all, cf_value list) { \
    for (size_t i = 0; i < cf_value_length(list); i++) all[i] = convert(cf_value_at(list, i)); \
    return all; \
  }

EACH(values, cf_value, cf_value_ref)
EACH(fluxes, cf_flux *, flux)
EACH(monos, cf_mono *, mono)

static int choice(cf_value name, const char *all) {
  int code = 0;
  for (const char *at = name.kind == CF_BYTES ? strstr(all, cf_value_data(name)) : all; at > all; at--) code += at[-1] == ' ';
  return code;
}

typedef struct { cf_value list; int64_t next; } cursor;

static void *open_cursor(void *data) { return memcpy(malloc(sizeof(cursor)), &(cursor){((box *)data)->scope[0], 0}, sizeof(cursor)); }

// Anything but a list is endless.
static bool pull(void *data, cf_value *value) {
  cursor *c = data;
  if (c->list.kind != CF_LIST) return *value = cf_int(c->next++), trace("pull", value, 1), true;
  return *value = cf_value_ref(cf_value_at(c->list, c->next)), c->next++ < (int64_t)cf_value_length(c->list);
}

static cf_iterable iterable(cf_value list) { return (cf_iterable){open_cursor, pull, free, copy_box((box){.scope = {list}}), free_box}; }

static cf_connectable_flux *connectable_flux(cf_value v) { return cf_connectable_flux_ref(unbox(v)->handle); }
static cf_parallel_flux *parallel_flux(cf_value v) { return cf_parallel_flux_ref(unbox(v)->handle); }
static cf_value of_parallel_flux(cf_parallel_flux *rails) { return OTHER('l', cf_parallel_flux, rails); }

static cf_value of_connectable_flux(cf_connectable_flux *connectable) {
  cf_flux *plain = cf_connectable_flux_flux(cf_connectable_flux_ref(connectable));
  cf_value value = OTHER('c', cf_connectable_flux, connectable);
  return unbox(value)->flux = plain, value;
}

#define as_supplier call0
#define as_function call1
#define as_function2 call2

static cf_value as_error_function(void *data, cf_value value) {
  cf_value result = call_plainly(data, value, cf_null());
  return thrown = false, result;
}

static cf_value as_error_supplier(void *data) { return as_error_function(data, cf_null()); }

static void as_action(void *data) {
  cf_value result = call0(data);
  // An action in C cannot throw, so the runner reports what one would have.
  if (result.kind == CF_ERROR) trace("uncaught", &result, 1);
  cf_value_free(result);
}

static void consume(void *data, cf_value value) { cf_value_free(call1(data, value)); }

static void as_signal_action(void *data, cf_signal_type signal) {
  cf_value name = cf_text(signal_name(signal));
  consume(data, name), cf_value_free(name);
}

static void as_handler(void *data, cf_value value, cf_sink *sink) {
  cf_value decision = call1(data, value);
  int64_t end = decision.kind == CF_ERROR ? 3 : cf_value_at(decision, 2).as.integer;
  if (end < 3 && cf_value_at(decision, 0).as.integer) cf_sink_next(sink, cf_value_ref(cf_value_at(decision, 1)));
  if (end == 1) cf_sink_complete(sink);
  if (end > 1) cf_sink_error(sink, end == 2 ? error("rejected") : cf_value_ref(decision));
  cf_value_free(decision);
}

static void as_flux_producer(void *data, cf_flux_sink *sink) {
  cf_value value = OTHER('f', cf_flux_sink, cf_flux_sink_ref(sink)), result = call1(data, value);
  if (result.kind == CF_ERROR) cf_flux_sink_error(sink, cf_value_ref(result));
  cf_value_free(value), cf_value_free(result);
}

static void as_mono_producer(void *data, cf_mono_sink *sink) {
  cf_value value = OTHER('m', cf_mono_sink, cf_mono_sink_ref(sink));
  consume(data, value), cf_value_free(value);
}

static cf_value as_state_generator(void *data, cf_value state, cf_sink *sink) {
  cf_value value = cf_object(copy_box((box){.kind = 'g', .handle = sink}), free_box);
  cf_value result = state.kind == CF_NULL ? call1(data, value) : call2(data, state, value);
  return cf_value_free(value), result;
}

static void as_generator(void *data, cf_sink *sink) { cf_value_free(as_state_generator(data, cf_null(), sink)); }

// The callbacks that return a flux, or a mono.
#define RETURNING(K) \
  static cf_##K *as_##K##_function2(void *data, cf_value first, cf_value second) { \
    cf_value result = call2(data, first, second); \
    if (result.kind == CF_ERROR) return cf_throw(result); \
    cf_##K *stream = K(result); \
    return cf_value_free(result), stream; \
  } \
  static cf_##K *as_##K##_function(void *data, cf_value value) { return as_##K##_function2(data, value, cf_null()); } \
  static cf_##K *as_##K##_supplier(void *data) { return as_##K##_function(data, cf_null()); } \
  static cf_##K *as_##K##_transformer2(void *data, cf_##K *given, cf_value context) { \
    cf_value value = of_##K(given); \
    cf_##K *stream = as_##K##_function2(data, value, context); \
    return cf_value_free(value), stream; \
  } \
  static cf_##K *as_##K##_transformer(void *data, cf_##K *given) { return as_##K##_transformer2(data, given, cf_null()); }

RETURNING(flux)
RETURNING(mono)

// Its first argument may be any number of values, or one that is left out if there are too few.
typedef struct {
  const char *name;
  cf_value (*call)(cf_value self, const cf_value *a);
  enum { PLAIN, SPREAD, LEADING } first;
  const char *names[8];
} operator;

#include "operators.h"

// The operator of a class, with the variant after the slash if the class has that.
static const operator *find(const char *owner, const char *method, bool with_variant) {
  char name[96];
  snprintf(name, sizeof name, "%s%.*s", owner, (int)strcspn(method, with_variant ? "" : "/"), method);
  if (strchr(name, '/')) *strchr(name, '/') = '_';
  for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
    if (IS(operators[i].name)) return &operators[i];
  }
  return with_variant ? find(owner, method, false) : strcmp(owner, ".ConnectableFlux") == 0 ? find(".Flux", method, true) : NULL;
}

static cf_value as_value(void *data, cf_value stream) { return (void)data, cf_flux_value(flux(stream)); }
static cf_value in_seconds(void *data, cf_value list) {
  cf_value items[4];
  values(items, list);
  for (size_t i = 0; i < cf_value_length(list); i++) items[i].as.integer /= (data ? i > 0 : i == 0) ? SECOND : 1;
  return cf_list(items, cf_value_length(list));
}

static cf_value operate(const term *t, const cf_value *given, size_t n) {
  const char *name = strchr(t->name, '.');
  size_t skipped = name == t->name;
  box *b = skipped && given[0].kind == CF_OBJECT ? unbox(given[0]) : &(box){0};
  char owner[32];
  snprintf(owner, sizeof owner, "%.*s", (int)(name - t->name), t->name);
  if (skipped) strcpy(owner, b->mono ? ".Mono" : b->kind == 'c' ? ".ConnectableFlux" : b->kind == 'l' ? ".ParallelFlux" : ".Flux");
  if (IS(".from_iterable") && given[0].kind == CF_LIST) return call_cf_flux_just(given[0], given);
  if (IS(".switch_on_next")) return of_flux(cf_flux_switch_on_next(cf_flux_map(flux(given[0]), as_value, NULL, NULL)));
  cf_value a[8], list = cf_null();
  for (size_t i = 0; i < 8; i++) a[i] = (cf_value){ABSENT, 0, {0}};
  // What `backoff` makes is a list of its two arguments.
  if (IS(".retry_when") && given[1].kind == CF_LIST) {
    a[0] = cf_value_at(given[1], 0), a[1] = cf_value_at(given[1], 1), a[3] = cf_int(0);
    return find(owner, ".retry_backoff", true)->call(given[0], a);
  }
  const operator *found = find(owner, name, true);
  if (!found) printf("no operator %s%s\n", owner, name), abort();
  size_t count = 0;
  while (found->names[count]) count++;
  for (size_t i = skipped, place = found->first == LEADING && n - skipped < count; i < n && found->first != SPREAD; i++, place++) {
    const term *item = &t->items[i];
    bool is_named = item->kind == 'c' && item->name[0] == '=';
    for (place = is_named ? 0 : place; is_named && strcmp(found->names[place], item->name + 1) != 0;) place++;
    a[place] = given[i];
  }
  if (found->first == SPREAD) {
    cf_value all[64];
    for (size_t i = skipped; i < n; i++) all[i - skipped] = cf_value_ref(given[i]);
    a[0] = list = cf_list(all, n - skipped);
  }
  cf_value result = found->call(n ? given[0] : list, a);
  cf_value_free(list);
  if (!IS(".elapsed") && !IS(".timestamp") && !IS(".timed")) return result;
  void *is_timed = IS(".timed") ? &stopping : NULL;
  cf_value scaled = of_flux(cf_flux_map(flux(result), in_seconds, is_timed, NULL));
  return cf_value_free(result), scaled;
}
