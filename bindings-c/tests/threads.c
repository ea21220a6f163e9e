// Schedulers, sinks and the reactor, with real threads and descriptors.
#include <pthread.h>
#include <unistd.h>

#include "check.h"

enum { PRODUCERS = 8, EACH = 50 };

static void null_is_an_error_and_never_a_crash(void) {
  CHECK(cf_flux_publish_on(cf_flux_empty(), NULL, NULL) == NULL && last_error_is(CF_ERROR_ARGUMENT, "scheduler"));
  CHECK(cf_schedulers_new_parallel("none", -1) == NULL && cf_schedulers_from_executor(NULL, NULL, NULL) == NULL);
  CHECK(cf_many_sink_send(NULL, cf_text("freed")) == NULL && cf_many_sink_as_flux(NULL) == NULL);
  CHECK(cf_job_run(NULL) == CF_FAILED && cf_reactor_process(NULL) == CF_FAILED && cf_reactor_promise(NULL, 0) == NULL);
  CHECK(!cf_promise_resolve(NULL, cf_text("freed")));
  cf_scheduler_free(NULL), cf_many_sink_free(NULL), cf_reactor_free(NULL), cf_promise_free(NULL), cf_task_free(NULL);
}

static void run_or_reject(void *runs_left, cf_job *job) {
  CHECK(((*(int *)runs_left)-- > 0 ? cf_job_run(job) : cf_job_reject(job)) == CF_OK);
}

static void an_executor_runs_a_job_or_fails_its_stream(void) {
  int runs_left = 1;
  cf_value count;
  cf_scheduler *scheduler = cf_schedulers_from_executor(run_or_reject, &runs_left, NULL);
  cf_mono *counted = cf_flux_count(cf_flux_subscribe_on(cf_flux_range(0, 9), scheduler));
  cf_scheduler_free(scheduler);
  CHECK(cf_mono_block(cf_mono_ref(counted), &count) == CF_OK && count.as.integer == 9);
  CHECK(cf_mono_block(counted, &count) == CF_FAILED && last_error_is(CF_ERROR_REJECTED, "executor"));
}

typedef struct {
  cf_reactor *reactor;
  pthread_t driver;
  int received, pipe[2];
} state;

static void *produce(void *sink) {
  cf_value none;
  for (int sent = 0; sent < EACH; sent++) CHECK(cf_mono_block(cf_many_sink_send(sink, cf_text("an element")), &none) == CF_EMPTY);
  return NULL;
}

static void receive(void *data, cf_value value) {
  state *s = data;
  CHECK(pthread_equal(pthread_self(), s->driver) && strcmp(cf_value_data(value), "an element") == 0);
  if (++s->received == PRODUCERS * EACH) CHECK(write(s->pipe[1], "!", 1) == 1);
}

static void stop(void *data) { cf_reactor_stop(((state *)data)->reactor); }

static void producers_are_paced_by_a_reactor_that_watches_a_pipe(void) {
  state s = {.reactor = cf_reactor_new(NULL), .driver = pthread_self()};
  cf_task *watch;
  CHECK(pipe(s.pipe) == 0 && cf_reactor_register(s.reactor, s.pipe[0], stop, NULL, &s, NULL, &watch) == CF_OK);
  cf_many_sink *sink = cf_sinks_unicast_on_backpressure_buffer(4);
  cf_flux *flux = cf_flux_publish_on(cf_many_sink_as_flux(sink), cf_reactor_scheduler(s.reactor), NULL);
  cf_flux_subscribe(flux, (cf_subscriber){.on_next = receive, .data = &s}, NULL);
  pthread_t producers[PRODUCERS];
  for (int i = 0; i < PRODUCERS; i++) CHECK(pthread_create(&producers[i], NULL, produce, sink) == 0);
  CHECK(cf_reactor_run(s.reactor) == CF_OK && s.received == PRODUCERS * EACH);
  for (int i = 0; i < PRODUCERS; i++) pthread_join(producers[i], NULL);
  cf_task_dispose(watch), cf_task_free(watch), cf_many_sink_free(sink), cf_reactor_free(s.reactor);
}

int main(void) {
  null_is_an_error_and_never_a_crash();
  an_executor_runs_a_job_or_fails_its_stream();
  producers_are_paced_by_a_reactor_that_watches_a_pipe();
  return 0;
}
