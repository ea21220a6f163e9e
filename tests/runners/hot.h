// The part of the C runner for schedulers, hot sources and reactors.

static struct { char name[16]; cf_value value; } names[32];

static cf_value *named(const char *name) {
  size_t i = 0;
  while (names[i].name[0] && strcmp(names[i].name, name) != 0) i++;
  if (!names[i].name[0]) strcpy(names[i].name, name);
  return &names[i].value;
}

static void set_name(const char *name, cf_value value) {
  cf_value old = *named(name);
  *named(name) = value, cf_value_free(old);
}

// Subscriptions are cancelled first, since their callbacks may hold what holds them.
static void forget_names(void) {
  stopping = true;
  for (size_t i = 0; names[i].name[0]; i++) {
    box *b = names[i].value.kind == CF_OBJECT ? unbox(names[i].value) : &(box){0};
    if (b->kind == 'u') cf_subscription_cancel(b->handle);
  }
  for (size_t i = 0; names[i].name[0]; i++) set_name(names[i].name, cf_null());
  memset(names, 0, sizeof names), stopping = false;
}

#define SHARED_SCHEDULER(made) cf_object(copy_box((box){.kind = 's', .handle = made}), free_box)
#define GIVE(value) return *result = (value), true
#define DO(call) return (void)(call), true

static void hear_request(void *data, int64_t count) { consume(data, cf_int(count)); }

typedef struct { char label[32]; int64_t first; } watcher;

static void watcher_subscribed(void *data, cf_subscription *subscription) {
  watcher *w = data;
  set_name(w->label, OTHER('u', cf_subscription, cf_subscription_ref(subscription)));
  if (w->first) cf_subscription_request(subscription, w->first);
}

static void watcher_says(watcher *w, const char *what, const cf_value *words, size_t count) {
  char event[48];
  snprintf(event, sizeof event, "%s%s", w->label, what), trace(event, words, count);
}

static void watcher_next(void *data, cf_value value) { watcher_says(data, "", &value, 1); }
static void watcher_failed(void *data, cf_value failure) { watcher_says(data, " error", &failure, 1); }
static void watcher_completed(void *data) { watcher_says(data, " complete", NULL, 0); }
static int64_t virtual_now(void *data) { return (void)data, cf_virtual_clock_now(virtual_clock); }

static cf_value emitted(cf_emit_result result) {
  const char *results[] = {"ok", "fail_overflow", "fail_zero_subscriber", "fail_terminated", "fail_cancelled"};
  return cf_text(results[result]);
}

static cf_many_sink *many_sink(const char *name, const cf_value *a, size_t n) {
  int64_t size = n > 1 ? INT(1) : 0;
  if (IS("unicast.on_backpressure_buffer")) return cf_sinks_unicast_on_backpressure_buffer(size);
  if (IS("unicast.on_backpressure_error")) return cf_sinks_unicast_on_backpressure_error();
  if (IS("multicast.on_backpressure_buffer")) return cf_sinks_multicast_on_backpressure_buffer(size);
  if (IS("multicast.direct_all_or_nothing")) return cf_sinks_multicast_direct_all_or_nothing();
  if (IS("multicast.direct_best_effort")) return cf_sinks_multicast_direct_best_effort();
  return cf_sinks_replay(n > 1 ? size : -1, n > 2 ? INT(2) : -1);
}

// The functions and the static methods.
static bool make(const char *name, const cf_value *a, size_t n, cf_value *result) {
  if (IS("set")) DO(set_name(cf_value_data(a[0]), ELEMENT(1)));
  if (IS("get")) GIVE(cf_value_ref(*named(cf_value_data(a[0]))));
  if (IS("advance")) DO(cf_virtual_clock_advance(virtual_clock, INT(0) * SECOND));
  if (IS("sink") && cf_value_length(a[0]) == 3) GIVE(OTHER('o', cf_one_sink, cf_sinks_one()));
  if (IS("sink")) GIVE(OTHER('n', cf_many_sink, many_sink(cf_value_data(a[0]), a, n)));
  if (IS("processor")) GIVE(OTHER('p', cf_processor, cf_processor_new(INT(0))));
  if (IS("reactor")) GIVE(OTHER('r', cf_reactor, cf_reactor_new(&(cf_reactor_options){INT(0), virtual_now, NULL, NULL})));
  if (IS("Schedulers.immediate")) GIVE(SHARED_SCHEDULER(cf_schedulers_immediate()));
  if (IS("Schedulers.single")) GIVE(SHARED_SCHEDULER(cf_schedulers_single()));
  if (IS("Schedulers.parallel")) GIVE(SHARED_SCHEDULER(cf_schedulers_parallel()));
  if (IS("Schedulers.new_single")) GIVE(OTHER('s', cf_scheduler, cf_schedulers_new_single(cf_value_data(a[0]))));
  if (!IS("watch")) return false;
  watcher *w = malloc(sizeof *w);
  strcpy(w->label, cf_value_data(a[0])), w->first = n > 2 ? INT(2) : INT64_MAX;
  DO(cf_flux_subscribe(flux(a[1]), (cf_subscriber){watcher_subscribed, watcher_next, watcher_failed, watcher_completed, w, free}, NULL));
}

static bool of_reactor(const char *name, const cf_value *a, size_t n, cf_value *result) {
  void *it = unbox(a[0])->handle;
  cf_task *task = NULL;
  cf_promise *promises[8];
  size_t count = n > 1 && a[1].kind == CF_LIST ? cf_value_length(a[1]) : 0;
  for (size_t i = 0; i < count; i++) promises[i] = unbox(cf_value_at(a[1], i))->handle;
  if (IS(".scheduler")) GIVE(SHARED_SCHEDULER(cf_reactor_scheduler(it)));
  if (IS(".promise")) GIVE(OTHER('q', cf_promise, cf_reactor_promise(it, 0)));
  if (IS(".all")) GIVE(OTHER('q', cf_promise, cf_reactor_all(it, promises, count, n > 2 ? INT(2) : 0)));
  if (IS(".any")) GIVE(OTHER('q', cf_promise, cf_reactor_any(it, promises, count, 0)));
  if (IS(".process")) DO(cf_reactor_process(it));
  if (IS(".defer_run")) cf_reactor_defer_run(it, as_action, FUNCTION(1), &task);
  if (IS(".run_task_after")) cf_reactor_run_task_after(it, INT(1), as_action, FUNCTION(2), &task);
  if (IS(".add_repeating_task")) cf_reactor_add_repeating_task(it, INT(1), as_action, FUNCTION(2), &task);
  GIVE(OTHER('t', cf_task, task));
}

static bool of_other(const char *name, const cf_value *a, size_t n, cf_value *result) {
  void *it = unbox(a[0])->handle;
  char kind = unbox(a[0])->kind;
  cf_subscription *connection = NULL;
  if (kind == 'r') return of_reactor(name, a, n, result);
  if (IS(".request")) DO(cf_subscription_request(it, INT(1)));
  if (IS(".cancel") || (IS(".dispose") && kind == 'u')) DO(cf_subscription_cancel(it));
  if (IS(".dispose")) DO(kind == 's' ? cf_scheduler_dispose(it) : kind == 't' ? cf_task_dispose(it) : cf_processor_dispose(it));
  if (kind == 'l' || (kind == 'c' && !IS(".connect"))) return false;
  if (IS(".next")) DO(kind == 'g' ? cf_sink_next(it, ELEMENT(1)) : cf_flux_sink_next(it, ELEMENT(1)));
  if (IS(".success")) DO(cf_mono_sink_success(it, ELEMENT(1)));
  if (IS(".complete")) DO(kind == 'g' ? cf_sink_complete(it) : cf_flux_sink_complete(it));
  if (IS(".error")) DO(kind == 'g' ? cf_sink_error(it, ELEMENT(1)) : kind == 'm' ? cf_mono_sink_error(it, ELEMENT(1)) : cf_flux_sink_error(it, ELEMENT(1)));
  if (IS(".on_request")) DO(cf_flux_sink_on_request(it, hear_request, FUNCTION(1)));
  if (IS(".on_cancel")) DO(kind == 'm' ? cf_mono_sink_on_cancel(it, as_action, FUNCTION(1)) : cf_flux_sink_on_cancel(it, as_action, FUNCTION(1)));
  if (IS(".on_dispose")) DO(cf_flux_sink_on_dispose(it, as_action, FUNCTION(1)));
  if (IS(".is_cancelled")) GIVE(cf_int(cf_flux_sink_is_cancelled(it)));
  if (IS(".requested_from_downstream")) GIVE(cf_int(cf_flux_sink_requested_from_downstream(it)));
  if (IS(".try_emit_next")) GIVE(emitted(cf_many_sink_emit_next(it, ELEMENT(1))));
  if (IS(".try_emit_complete")) GIVE(emitted(cf_many_sink_emit_complete(it)));
  if (IS(".try_emit_error")) GIVE(emitted(kind == 'o' ? cf_one_sink_emit_error(it, ELEMENT(1)) : cf_many_sink_emit_error(it, ELEMENT(1))));
  if (IS(".try_emit_value")) GIVE(emitted(cf_one_sink_emit_value(it, ELEMENT(1))));
  if (IS(".try_emit_empty")) GIVE(emitted(cf_one_sink_emit_empty(it)));
  if (IS(".current_subscriber_count")) GIVE(cf_int(cf_many_sink_current_subscriber_count(it)));
  if (IS(".send")) GIVE(of_mono(cf_many_sink_send(it, ELEMENT(1))));
  if (IS(".as_flux")) GIVE(of_flux(kind == 'p' ? cf_processor_as_flux(it) : cf_many_sink_as_flux(it)));
  if (IS(".as_mono")) GIVE(of_mono(kind == 'q' ? cf_promise_as_mono(it) : cf_one_sink_as_mono(it)));
  if (IS(".connect")) GIVE((cf_connectable_flux_connect(it, &connection), OTHER('u', cf_subscription, connection)));
  if (IS(".resolve")) DO(cf_promise_resolve(it, ELEMENT(1)));
  if (IS(".reject")) DO(cf_promise_reject(it, ELEMENT(1)));
  if (IS(".then")) GIVE((cf_promise_then(it, consume, FUNCTION(1)), ELEMENT(0)));
  if (IS(".catch_error")) GIVE((cf_promise_catch_error(it, consume, FUNCTION(1)), ELEMENT(0)));
  return false;
}

static bool hot(const char *name, const cf_value *a, size_t n, cf_value *result) {
  if (name[0] != '.') return make(name, a, n, result);
  if (IS(".feed")) DO(cf_flux_subscribe(flux(a[0]), cf_processor_subscriber(unbox(a[1])->handle), NULL));
  return a[0].kind == CF_OBJECT && unbox(a[0])->kind && of_other(name, a, n, result);
}
