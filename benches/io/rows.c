// C's side of run_io.py.
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static cf_value is_error(void *data, cf_value line) {
  (void)data;
  return cf_bool(strstr(cf_value_data(line), "ERROR") != NULL);
}

static long ours(const char *path) {
  cf_value count;
  cf_flux *errors = cf_flux_filter(cf_files_lines(path, NULL), is_error, NULL, NULL);
  return cf_mono_block(cf_flux_count(errors), &count) == CF_OK ? count.as.integer : -1;
}

static long plain(const char *path) {
  FILE *file = fopen(path, "r");
  char *line = NULL;
  long count = 0;
  for (size_t size = 0; getline(&line, &size, file) >= 0;) count += strstr(line, "ERROR") != NULL;
  free(line);
  fclose(file);
  return count;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  for (int round = 0; argc == 4 && round < 4; round++) {
    double start = now();
    long count = (strcmp(argv[2], "crossflux") == 0 ? ours : plain)(argv[3]);
    printf("%ld %.9f\n", count, now() - start);
  }
}
