// What the scenarios cannot say: NULL, destructors, statuses and real threads.
#include <stdatomic.h>

#include "check.h"

static atomic_int destroyed, reported;
static void destroy(void *data) { (void)data, destroyed++; }
static cf_value identity(void *data, cf_value value) { return (void)data, cf_value_ref(value); }

static void null_is_an_error_and_never_a_crash(void) {
  CHECK(cf_flux_take(NULL, 1) == NULL && last_error_is(CF_ERROR_ARGUMENT, "cf_flux_take: flux must not be NULL"));
  CHECK(cf_flux_map(cf_flux_empty(), NULL, NULL, NULL) == NULL && last_error_is(CF_ERROR_ARGUMENT, "mapper"));
  CHECK(cf_flux_just(NULL, 1) == NULL && cf_flux_from_iterable((cf_iterable){0}) == NULL);
  CHECK(cf_flux_error(cf_int(1)) == NULL && cf_flux_range(INT64_MAX, 2) == NULL);
  CHECK(cf_subscription_request(NULL, 1) == CF_FAILED && cf_subscription_cancel(NULL) == CF_FAILED);
  CHECK(cf_sink_next(NULL, cf_text("freed")) == CF_FAILED && cf_virtual_clock_advance(NULL, 1) == CF_FAILED);
  cf_flux_free(NULL), cf_subscription_free(NULL), cf_virtual_clock_free(NULL);
}

static void a_failed_chain_keeps_its_first_error_and_frees_everything(void) {
  destroyed = 0;
  cf_flux *flux = cf_flux_take(cf_flux_map(cf_flux_range(0, 3), identity, NULL, destroy), -1);
  flux = cf_flux_default_if_empty(cf_flux_map(flux, identity, NULL, destroy), cf_object(NULL, destroy));
  cf_subscription *handle = (cf_subscription *)&handle;
  CHECK(cf_flux_subscribe(flux, (cf_subscriber){.destroy = destroy}, &handle) == CF_FAILED && handle == NULL);
  CHECK(last_error_is(CF_ERROR_ARGUMENT, "cf_flux_take: count must be at least 0, but got -1") && destroyed == 4);
}

static void block_tells_a_value_from_none_and_from_an_error(void) {
  cf_value value, error = cf_error(7, "seven");
  CHECK(cf_mono_block(cf_flux_count(cf_flux_take(cf_flux_interval(1000000, NULL), 3)), &value) == CF_OK && value.as.integer == 3);
  CHECK(cf_mono_block(cf_mono_empty(), &value) == CF_EMPTY && value.kind == CF_NULL);
  CHECK(cf_mono_block(cf_mono_just(cf_text("unwanted")), NULL) == CF_OK);
  CHECK(cf_mono_block(cf_mono_error(cf_value_ref(error)), &value) == CF_FAILED && cf_last_error().as.pointer == error.as.pointer);
  CHECK(cf_mono_block(cf_mono_timeout(cf_mono_never(), 1, NULL), NULL) == CF_FAILED && last_error_is(CF_ERROR_TIMEOUT, "timeout"));
  cf_value_free(error);
}

static void keep(void *data, cf_subscription *subscription) { *(cf_subscription **)data = subscription; }

static void a_borrowed_subscription_may_end_inside_its_own_request(void) {
  cf_subscription *borrowed;
  destroyed = 0;
  cf_flux_subscribe(cf_flux_range(0, 2), (cf_subscriber){.on_subscribe = keep, .data = &borrowed, .destroy = destroy}, NULL);
  CHECK(destroyed == 0 && cf_subscription_request(borrowed, 2) == CF_OK && destroyed == 1);
}

static void report(void *data, cf_value error) { (void)data, reported += cf_error_code(error); }

static void an_unhandled_error_is_reported_once(void) {
  cf_set_uncaught_handler(report, NULL, NULL);
  cf_mono_subscribe(cf_mono_error(cf_error(5, "five")), (cf_subscriber){0}, NULL);
  CHECK(reported == 5);
}

static cf_value add_one(void *data, cf_value x) { return (void)data, cf_int(x.as.integer + 1); }
static cf_value no_third(void *data, cf_value x) { return (void)data, cf_bool(x.as.integer % 3 != 0); }
static void sum(void *data, cf_value x) { *(int64_t *)data += x.as.integer; }

// Short runs of maps and filters each have a loop of their own.
static void every_order_of_maps_and_filters_gives_what_a_loop_gives(void) {
  for (int length = 0; length <= 4; length++) {
    for (int filters = 0; filters < 1 << length; filters++) {
      cf_flux *flux = cf_flux_range(0, 20);
      int64_t total = 0, expected = 0;
      for (int i = 0; i < length; i++) {
        flux = filters >> i & 1 ? cf_flux_filter(flux, no_third, NULL, NULL) : cf_flux_map(flux, add_one, NULL, NULL);
      }
      for (int64_t start = 0; start < 20; start++) {
        int64_t x = start, kept = 1;
        for (int i = 0; i < length; i++) filters >> i & 1 ? (kept &= x % 3 != 0) : x++;
        expected += kept * x;
      }
      cf_flux_subscribe(flux, (cf_subscriber){.on_next = sum, .data = &total}, NULL);
      CHECK(total == expected);
    }
  }
}

static void a_slice_is_passed_on_as_it_is_and_compared_by_its_bytes(void) {
  const char text[] = "to be, or not to be";
  cf_value words[] = {cf_slice(text, 5), cf_slice(text, 2), cf_slice(text + 14, 2), cf_text("to be"), cf_slice(NULL, 0)}, list;
  cf_flux *distinct = cf_flux_distinct(cf_flux_map(cf_flux_just(words, 5), identity, NULL, NULL), NULL);
  CHECK(cf_mono_block(cf_flux_collect_sorted_list(distinct, NULL), &list) == CF_OK && cf_value_length(list) == 3);
  CHECK(cf_value_at(list, 1).kind == CF_SLICE && cf_value_data(cf_value_at(list, 1)) == text);
  CHECK(cf_value_length(cf_value_at(list, 1)) == 2 && cf_value_length(cf_value_at(list, 2)) == 5);
  cf_value wrong[] = {cf_slice(NULL, 1), cf_slice(text, (size_t)UINT32_MAX + 1)};
  CHECK(cf_error_code(wrong[0]) == CF_ERROR_ARGUMENT && cf_error_code(wrong[1]) == CF_ERROR_ARGUMENT);
  cf_value_free(list), cf_value_free(wrong[0]), cf_value_free(wrong[1]);
}

int main(void) {
  CHECK(strcmp(cf_version(), CF_VERSION) == 0);
  a_slice_is_passed_on_as_it_is_and_compared_by_its_bytes();
  null_is_an_error_and_never_a_crash();
  a_failed_chain_keeps_its_first_error_and_frees_everything();
  block_tells_a_value_from_none_and_from_an_error();
  a_borrowed_subscription_may_end_inside_its_own_request();
  an_unhandled_error_is_reported_once();
  every_order_of_maps_and_filters_gives_what_a_loop_gives();
  return 0;
}
