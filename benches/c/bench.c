// Times one cell: bench ROW ELEMENTS SIZE PROCESS MILLISECONDS. Prints `library ns-per-element` lines.
// The baseline is a plain loop over the same function pointers.
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_UPS = 2, ROUNDS = 5, SUBSCRIBERS = 4, RANGE = 1000, BATCH = 100, KEYS = 100 };

typedef struct {
  int64_t id;
  struct name { int64_t length; char text[16]; } name;
} user;

typedef struct {
  int64_t total, step, left, endings;
  cf_subscription *subscription;
} state;

static cf_value add_one(void *data, cf_value x) { return (void)data, cf_int(x.as.integer + 1); }
static cf_value is_even(void *data, cf_value x) { return (void)data, cf_bool((x.as.integer & 1) == 0); }
static cf_value triple(void *data, cf_value x) { return (void)data, cf_int(x.as.integer * 3); }
static cf_value name_of(void *data, cf_value x) { return (void)data, cf_pointer(&((user *)x.as.pointer)->name); }
static cf_value length_of(void *data, cf_value x) { return (void)data, cf_int(((struct name *)x.as.pointer)->length); }
static cf_value has_even_length(void *data, cf_value x) { return is_even(data, length_of(data, x)); }
static cf_flux *nothing(void *data, cf_value error) { return (void)data, (void)error, cf_flux_empty(); }
static void ended(void *data, cf_signal_type signal) { (void)signal, ((state *)data)->endings++; }
static void consume(void *data, cf_value x) { ((state *)data)->total += x.as.integer; }

static void start_paced(void *data, cf_subscription *subscription) {
  state *s = data;
  cf_subscription_request(s->subscription = subscription, s->left = s->step);
}

static void consume_paced(void *data, cf_value x) {
  state *s = data;
  s->total += x.as.integer;
  if (--s->left == 0) cf_subscription_request(s->subscription, s->left = s->step);
}

// Volatile, so that the plain loop calls through pointers as the library has to.
static volatile cf_function first, keep, second;
static volatile cf_consumer consumer = consume;
static cf_value *values;
static cf_flux *source;
static int64_t size, step;
static bool guarded;
static const char *row;

static state chain(bool metered) {
  state s = {.step = step};
  cf_flux *flux = cf_flux_map(cf_flux_ref(source), first, NULL, NULL);
  if (guarded) flux = cf_flux_on_error_resume(flux, nothing, NULL, NULL, NULL);
  flux = cf_flux_filter(flux, keep, NULL, NULL);
  if (guarded) flux = cf_flux_take(flux, size);
  flux = cf_flux_map(flux, second, NULL, NULL);
  if (guarded) flux = cf_flux_do_finally(flux, ended, &s, NULL);
  if (metered) flux = cf_flux_metrics(cf_flux_name(flux, "chain"));
  cf_subscriber subscriber = {.on_subscribe = step ? start_paced : NULL, .on_next = step ? consume_paced : consume, .data = &s};
  cf_flux_subscribe(flux, subscriber, NULL);
  return s;
}

static state ours(void) { return chain(false); }
static state our_metered(void) { return chain(true); }

static state our_multicast(void) {
  state s = {0};
  cf_many_sink *sink = cf_sinks_multicast_on_backpressure_buffer(0);
  for (int i = 0; i < SUBSCRIBERS; i++) cf_flux_subscribe(cf_many_sink_as_flux(sink), (cf_subscriber){.on_next = consume, .data = &s}, NULL);
  for (int64_t i = 0; i < size; i++) cf_many_sink_emit_next(sink, second(NULL, first(NULL, values[i])));
  cf_many_sink_emit_complete(sink), cf_many_sink_free(sink);
  return s;
}

static state plain_multicast(void) {
  state s = {0};
  for (int64_t i = 0; i < size; i++) {
    cf_value value = second(NULL, first(NULL, values[i]));
    for (int subscriber = 0; subscriber < SUBSCRIBERS; subscriber++) consumer(&s, value);
  }
  return s;
}

static state plain_loop(void) {
  state s = {.endings = guarded};
  cf_function map1 = first, test = keep, map2 = second;
  cf_consumer take = consumer;
  for (int64_t i = 0; i < size; i++) {
    cf_value value = map1(NULL, values[i]);
    if (test(NULL, value).as.integer) take(&s, map2(NULL, value));
  }
  return s;
}

static cf_value result_of(void *data, cf_value x) { return second(data, first(data, x)); }
static cf_value result_at(void *data, cf_value at) { return result_of(data, values[at.as.integer]); }
static cf_value mean(void *data, cf_value x, cf_value y) { return cf_int((result_of(data, x).as.integer + result_of(data, y).as.integer) / 2); }
static cf_value key_of(void *data, cf_value at) { return (void)data, cf_int(at.as.integer % KEYS); }
static cf_flux *one(void *data, cf_value x) { return (void)data, cf_mono_flux(cf_mono_just(x)); }
static cf_flux *count_of(void *data, cf_value group) { return (void)data, cf_mono_flux(cf_flux_count(cf_value_flux(cf_value_at(group, 1)))); }

static cf_flux *part(void *data, cf_value number) {
  int64_t start = number.as.integer * RANGE;
  return (void)data, cf_flux_range(start, size - start < RANGE ? size - start : RANGE);
}

static cf_value sum(void *data, cf_value batch) {
  int64_t total = 0;
  for (size_t i = 0, length = cf_value_length(batch); i < length; i++) total += cf_value_at(batch, i).as.integer;
  return (void)data, cf_int(total);
}

#define ROW(name) (strcmp(row, name) == 0)

// The rows that flatten, pair, batch or split a stream, and the one of very short streams.
static state our_shape(void) {
  state s = {0};
  cf_subscriber subscriber = {.on_next = consume, .data = &s};
  if (ROW("short")) {
    for (int64_t i = 0; i < size; i++) cf_mono_subscribe(cf_mono_map(cf_mono_just(values[i]), result_of, NULL, NULL), subscriber, NULL);
    return s;
  }
  cf_flux *flux =
      ROW("flat-scalar") ? cf_flux_map(cf_flux_flat_map(cf_flux_ref(source), one, NULL, NULL, NULL), result_of, NULL, NULL)
      : ROW("flat-range") ? cf_flux_map(cf_flux_flat_map(cf_flux_range(0, (size + RANGE - 1) / RANGE), part, NULL, NULL, NULL), result_at, NULL, NULL)
      : ROW("zip") ? cf_flux_zip_with(cf_flux_ref(source), cf_flux_ref(source), &(cf_flux_zip_with_options){.combinator = mean})
      : ROW("buffer") ? cf_flux_map(cf_flux_buffer(cf_flux_map(cf_flux_ref(source), result_of, NULL, NULL), &(cf_flux_buffer_options){.has_max_size = true, .max_size = BATCH}), sum, NULL, NULL)
      : cf_flux_flat_map(cf_flux_group_by(cf_flux_range(0, size), key_of, NULL, NULL, NULL), count_of, NULL, NULL, NULL);
  cf_flux_subscribe(flux, subscriber, NULL);
  return s;
}

static state plain_shape(void) {
  static volatile cf_function each = result_of, key = key_of;
  static volatile cf_function2 both = mean;
  state s = {0};
  int64_t counts[KEYS] = {0}, batch[BATCH];
  if (ROW("zip")) {
    for (int64_t i = 0; i < size; i++) consumer(&s, both(NULL, values[i], values[i]));
  } else if (ROW("group")) {
    for (int64_t i = 0; i < size; i++) counts[key(NULL, cf_int(i)).as.integer]++;
    for (int i = 0; i < KEYS; i++) consumer(&s, cf_int(counts[i]));
  } else if (ROW("buffer")) {
    for (int64_t i = 0, length, total; i < size; i += length, consumer(&s, cf_int(total))) {
      for (length = 0; length < BATCH && i + length < size; length++) batch[length] = each(NULL, values[i + length]).as.integer;
      for (int at = total = 0; at < length; at++) total += batch[at];
    }
  } else {
    for (int64_t i = 0; i < size; i++) consumer(&s, each(NULL, values[i]));
  }
  return s;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double measure(state (*run)(void), double nanoseconds, int64_t expected) {
  double start = now(), elements = 0;
  do {
    for (int64_t done = 0; done < 10000; done += size, elements += (double)size) {
      state result = run();
      if (result.total != expected || result.endings != guarded) fputs("a wrong result\n", stderr), exit(1);
    }
  } while (now() - start < nanoseconds);
  return (now() - start) / elements;
}

static int ascending(const void *a, const void *b) { return (*(const double *)a > *(const double *)b) * 2 - 1; }

int main(int argc, char **argv) {
  if (argc != 6) return fputs("usage: bench ROW ELEMENTS SIZE PROCESS MILLISECONDS\n", stderr), 2;
  bool numbers = strcmp(argv[2], "numbers") == 0, multicast = strcmp(argv[1], "multicast") == 0;
  guarded = strcmp(argv[1], "guarded") == 0;
  step = strncmp(argv[1], "paced-", 6) == 0 ? atoll(argv[1] + 6) : 0;
  size = atoll(argv[3]), row = argv[1];
  bool metered = ROW("metered"), is_shape = !(multicast || metered || guarded || step || ROW("chain"));
  first = numbers ? add_one : name_of, keep = numbers ? is_even : has_even_length, second = numbers ? triple : length_of;

  user *users = calloc((size_t)size, sizeof(user));
  values = calloc((size_t)size, sizeof(cf_value));
  int64_t expected = 0;
  for (int64_t i = 0; i < size; i++) {
    users[i] = (user){i, {4 + i % 7, "user"}};
    values[i] = numbers ? cf_int(i & 0xffff) : cf_pointer(&users[i]);
    int64_t middle = numbers ? (i & 0xffff) + 1 : users[i].name.length;
    expected += ROW("group") ? 1 : (numbers ? 3 * middle : middle) * (multicast ? SUBSCRIBERS : is_shape || middle % 2 == 0);
  }
  source = cf_flux_just(values, (size_t)size);

  double samples[2][WARM_UPS + ROUNDS], slice = atof(argv[5]) * 1e6 / (WARM_UPS + ROUNDS);
  for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
    samples[0][round] = measure(multicast ? our_multicast : is_shape ? our_shape : metered ? our_metered : ours, slice, expected);
    samples[1][round] = measure(multicast ? plain_multicast : is_shape ? plain_shape : metered ? ours : plain_loop, slice, expected);
  }
  for (int library = 0; library < 2; library++) {
    qsort(samples[library] + WARM_UPS, ROUNDS, sizeof(double), ascending);
    printf("%s %f\n", !library ? "crossflux" : metered ? "unmetered" : "loop", samples[library][WARM_UPS + ROUNDS / 2]);
  }
  cf_flux_free(source), free(values), free(users);
  return 0;
}
