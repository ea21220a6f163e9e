// What the C tests share.
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

static bool last_error_is(int code, const char *text) {
  return cf_error_code(cf_last_error()) == code && strstr(cf_value_data(cf_last_error()), text) != NULL;
}
