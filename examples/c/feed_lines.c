/* Counts the lines in a feed. It requests 64 at a time, and so paces the publisher. */
#include <crossflux.h>
#include <stdio.h>
#include <threads.h>

enum { STEP = 64 };

typedef struct {
    cf_subscription *subscription;
    size_t lines, bytes;
    bool has_completed, is_over;
    mtx_t lock;
    cnd_t ended;
} tally;

static void start(void *data, cf_subscription *subscription) {
    ((tally *)data)->subscription = subscription;
    cf_subscription_request(subscription, STEP);
}

static void count(void *data, cf_value line) {
    tally *seen = data;
    seen->bytes += cf_value_length(line);
    if (++seen->lines % STEP == 0) cf_subscription_request(seen->subscription, STEP);
}

static void complete(void *data) {
    ((tally *)data)->has_completed = true;
}

static void end(void *data) {
    tally *seen = data;
    mtx_lock(&seen->lock);
    seen->is_over = true;
    cnd_signal(&seen->ended);
    mtx_unlock(&seen->lock);
}

int main(int size, char **arguments) {
    static tally seen;
    if (size != 2 || mtx_init(&seen.lock, mtx_plain) != thrd_success || cnd_init(&seen.ended) != thrd_success) return 2;
    cf_feed *feed = cf_feed_open("lines", arguments[1], &(cf_feed_options){.codec = "text"});
    cf_subscriber subscriber = {.on_subscribe = start, .on_next = count, .on_complete = complete, .data = &seen, .destroy = end};
    if (!feed || cf_feed_subscribe(feed, subscriber, &(cf_feed_subscribe_options){.name = "c"}, NULL) != CF_OK) {
        fprintf(stderr, "c: %s\n", cf_value_data(cf_last_error()));
        return 1;
    }
    mtx_lock(&seen.lock);
    while (!seen.is_over) cnd_wait(&seen.ended, &seen.lock);
    mtx_unlock(&seen.lock);
    if (seen.has_completed) printf("c: received %zu lines, %zu bytes\n", seen.lines, seen.bytes);
    cf_feed_close(feed);
    cf_feed_free(feed);
    return !seen.has_completed;
}
