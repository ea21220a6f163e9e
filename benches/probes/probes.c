// C's side of run_probes.py.
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void check(bool is_right) {
  if (!is_right) fputs("a wrong result\n", stderr), exit(1);
}

static double resident(const char *field) {
  FILE *status = fopen("/proc/self/status", "r");
  char line[256];
  check(status != nullptr);
  do check(fgets(line, sizeof line, status) != nullptr);
  while (strncmp(line, field, strlen(field)) != 0);
  fclose(status);
  return atof(line + strlen(field)) * 1024;
}

static double milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static cf_value add(void *, cf_value x, cf_value y) { return cf_int(x.as.integer + y.as.integer); }
static cf_value first(void *, cf_value x, cf_value) { return x; }
static cf_value same(void *, cf_value x) { return x; }
static cf_value key_of(void *, cf_value batch) { return cf_int(cf_value_at(batch, 0).as.integer / 10 % 100); }
static cf_flux *one(void *, cf_value x) { return cf_mono_flux(cf_mono_just(x)); }
static cf_flux *count_of(void *, cf_value group) { return cf_mono_flux(cf_flux_count(cf_value_flux(cf_value_at(group, 1)))); }

static cf_value grind(void *, cf_value seed) {
  uint64_t state = (uint64_t)seed.as.integer;
  for (int round = 0; round < 20'000; round++) state = (state ^ state >> 31) * 0x7fb5d329728ea185 + 1;
  return cf_int((int64_t)(state >> 32));
}

static int64_t sum_of(cf_flux *numbers) {
  cf_value sum;
  check(cf_mono_block(cf_flux_reduce(numbers, add, nullptr, nullptr, nullptr), &sum) == CF_OK);
  return sum.as.integer;
}

static double parallel(int64_t size) {
  int64_t expected = 0;
  for (int64_t i = 0; i < size; i++) expected += grind(nullptr, cf_int(i)).as.integer;
  double start = milliseconds();
  cf_parallel_flux *rails = cf_parallel_flux_run_on(cf_flux_parallel(cf_flux_range(0, size), nullptr), cf_schedulers_parallel(), nullptr);
  check(sum_of(cf_parallel_flux_sequential(cf_parallel_flux_map(rails, grind, nullptr, nullptr), nullptr)) == expected);
  return milliseconds() - start;
}

static double idle(const char *row, int64_t size) {
  cf_flux *source = strcmp(row, "idle-never") == 0   ? cf_flux_never()
                    : strcmp(row, "idle-timer") == 0 ? cf_mono_flux(cf_mono_delay(3'600'000'000'000))
                                                     : cf_many_sink_as_flux(cf_sinks_multicast_on_backpressure_buffer(0));
  cf_flux *stream = cf_flux_map(source, same, nullptr, nullptr);
  double before = resident("VmRSS:");
  // The handles are kept until the process ends.
  cf_subscription *handle;
  for (int64_t i = 0; i < size; i++) check(cf_flux_subscribe(cf_flux_ref(stream), (cf_subscriber){}, &handle) == CF_OK);
  return (resident("VmRSS:") - before) / (double)size;
}

static double peak(int64_t size) {
  cf_flux *flux = cf_flux_flat_map(cf_flux_range(0, size), one, nullptr, nullptr, nullptr);
  flux = cf_flux_zip_with(flux, cf_flux_range(0, size), &(cf_flux_zip_with_options){.combinator = first});
  flux = cf_flux_buffer(flux, &(cf_flux_buffer_options){.has_max_size = true, .max_size = 10});
  flux = cf_flux_group_by(cf_flux_publish_on(flux, cf_schedulers_single(), nullptr), key_of, nullptr, nullptr, nullptr);
  check(sum_of(cf_flux_flat_map(flux, count_of, nullptr, nullptr, nullptr)) == size / 10);
  return resident("VmHWM:");
}

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: probes ROW LIBRARY SIZE\n", stderr), 2;
  const char *row = argv[1];
  int64_t size = atoll(argv[3]);
  printf("%f\n", strcmp(row, "parallel") == 0 ? parallel(size) : strcmp(row, "peak") == 0 ? peak(size) : idle(row, size));
  return 0;
}
