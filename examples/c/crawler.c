// Crawls a flaky server of its own into a file, with a rate limit, bounded concurrency, timeouts, retries and
// batches. The blocking calls run on the worker pool.
//
//     cc -pthread crawler.c $(pkg-config --cflags --libs crossflux) -o crawler && ./crawler FILE
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <crossflux.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PAGES = 20, CONCURRENCY = 4, BATCH = 8, MILLISECOND = 1000000 };

static struct sockaddr_in site;
static FILE *output;

// One try at a page.
typedef struct {
  int page, socket;
  atomic_bool abandoned;
} attempt;

static attempt *attempt_of(cf_value object) { return (attempt *)cf_value_data(object); }

static void free_attempt(void *data) {
  close(((attempt *)data)->socket);
  free(data);
}

static cf_value system_error(void) { return cf_error(errno, strerror(errno)); }

static cf_value open_attempt(void *page) {
  attempt *a = malloc(sizeof *a);
  if (a == NULL) return system_error();
  *a = (attempt){(int)(intptr_t)page, socket(AF_INET, SOCK_STREAM, 0), false};
  if (a->socket >= 0) return cf_object(a, free_attempt);
  cf_value error = system_error();
  free(a);
  return error;
}

// Reads up to the end of a line. It gives 0 if the peer hangs up before that, and -1 at an error.
static ssize_t read_line(int socket, char *line, size_t size) {
  size_t length = 0;
  do {
    ssize_t count = read(socket, line + length, size - 1 - length);
    if (count <= 0) return count;
    length += (size_t)count;
  } while (line[length - 1] != '\n');
  line[length] = '\0';
  return (ssize_t)length;
}

// Sends a page's number, and reads a status and a body.
static cf_value get(void *data, cf_value object) {
  (void)data;
  attempt *a = attempt_of(object);
  char response[256];
  bool sent = connect(a->socket, (struct sockaddr *)&site, sizeof site) == 0 && dprintf(a->socket, "%d\n", a->page) > 0;
  ssize_t length = sent ? read_line(a->socket, response, sizeof response) : -1;
  // After a timeout a value is dropped, but an error would be reported as uncaught.
  if (a->abandoned) return cf_null();
  if (length < 0) return system_error();
  return length > 0 ? cf_text(response) : cf_error(ECONNRESET, "no answer");
}

static cf_mono *get_on_worker(void *data, cf_value object) {
  (void)data;
  cf_mono *on_worker = cf_mono_subscribe_on(cf_mono_just(cf_value_ref(object)), cf_schedulers_bounded_elastic());
  return cf_mono_map(on_worker, get, NULL, NULL);
}

// A timeout does not interrupt a blocked call, so this wakes it. The socket is closed when the worker lets go of it.
static cf_value hang_up(void *data, cf_value object) {
  (void)data;
  attempt_of(object)->abandoned = true;
  shutdown(attempt_of(object)->socket, SHUT_RDWR);
  return cf_null();
}

static cf_mono *body_of(void *page, cf_value response) {
  const char *text = cf_value_data(response);
  if (strncmp(text, "200 ", 4) == 0) return cf_mono_just(cf_text(text + 4));
  if (strncmp(text, "404 ", 4) != 0) return cf_mono_error(cf_error(EPROTO, text));
  printf("page %d is missing\n", (int)(intptr_t)page);
  return cf_mono_empty();
}

static cf_flux *fetch(void *data, cf_value number) {
  (void)data;
  void *page = (void *)(intptr_t)number.as.integer;
  cf_mono *response =
      cf_mono_using(open_attempt, page, NULL, get_on_worker, NULL, NULL, &(cf_mono_using_options){.close = hang_up});
  cf_mono *body = cf_mono_flat_map(cf_mono_timeout(response, 1000 * MILLISECOND, NULL), body_of, page, NULL);
  return cf_mono_flux(cf_mono_retry_backoff(body, 3, 50 * MILLISECOND, NULL));
}

static cf_value save(void *data, cf_value batch) {
  (void)data;
  for (size_t i = 0; i < cf_value_length(batch); i++) {
    if (fputs(cf_value_data(cf_value_at(batch, i)), output) == EOF) return system_error();
  }
  return fflush(output) == 0 ? cf_int((int64_t)cf_value_length(batch)) : system_error();
}

// Page 13 is missing. The first time, every fifth page fails and page 7 gets no answer.
static void *serve(void *listener) {
  bool seen[PAGES + 1] = {false};
  int unanswered = -1;
  for (int client; (client = accept(*(int *)listener, NULL, NULL)) >= 0;) {
    char request[16];
    int page = read_line(client, request, sizeof request) > 0 ? atoi(request) : 0;
    if (page < 1 || page > PAGES) page = 13;
    bool first = !seen[page];
    seen[page] = true;
    if (first && page == 7) {
      unanswered = client;
      continue;
    }
    if (page == 13) dprintf(client, "404 not found\n");
    else if (first && page % 5 == 0) dprintf(client, "503 try again\n");
    else dprintf(client, "200 page %d\n", page);
    close(client);
  }
  if (unanswered >= 0) close(unanswered);
  return NULL;
}

int main(int argc, char **argv) {
  if (argc != 2) return fputs("usage: crawler FILE\n", stderr), 2;
  if ((output = fopen(argv[1], "w")) == NULL) return perror(argv[1]), 1;
  signal(SIGPIPE, SIG_IGN);

  site = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  pthread_t server;
  if (listener < 0 || bind(listener, (struct sockaddr *)&site, sizeof site) < 0 || listen(listener, PAGES) < 0 ||
      getsockname(listener, (struct sockaddr *)&site, &(socklen_t){sizeof site}) < 0 ||
      (errno = pthread_create(&server, NULL, serve, &listener)) != 0) {
    return perror("cannot start the server"), 1;
  }

  cf_flux *pages = cf_flux_throttle(cf_flux_range(1, PAGES), 5, 250 * MILLISECOND);
  cf_flux *bodies = cf_flux_flat_map(pages, fetch, NULL, NULL, &(cf_flux_flat_map_options){.concurrency = CONCURRENCY});
  cf_flux *batches = cf_flux_buffer(bodies, &(cf_flux_buffer_options){.has_max_size = true, .max_size = BATCH});
  batches = cf_flux_publish_on(batches, cf_schedulers_bounded_elastic(), &(cf_flux_publish_on_options){.prefetch = 1});
  cf_value sizes;
  cf_status status = cf_mono_block(cf_flux_collect_list(cf_flux_map(batches, save, NULL, NULL)), &sizes);
  if (status == CF_OK) {
    int saved = 0;
    for (size_t i = 0; i < cf_value_length(sizes); i++) saved += (int)cf_value_at(sizes, i).as.integer;
    printf("saved %d of %d pages in %zu batches\n", saved, PAGES, cf_value_length(sizes));
  } else {
    fprintf(stderr, "crawler: %s\n", cf_value_data(cf_last_error()));
  }
  cf_value_free(sizes);

  shutdown(listener, SHUT_RDWR);
  pthread_join(server, NULL);
  close(listener);
  fclose(output);
  return status != CF_OK;
}
