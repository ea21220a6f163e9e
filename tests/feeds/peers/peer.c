/* The peer that test_languages.py describes. */
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <inttypes.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void refusal(bool has_failed) {
    cf_value error = cf_last_error();
    if (has_failed) printf("%s %s\n", cf_error_code(error) == CF_ERROR_FEED ? "failed" : "refused", cf_value_data(error));
}

static int64_t number_of(cf_mono *mono) {
    cf_value number;
    if (cf_mono_block(mono, &number) == CF_OK) return number.as.integer;
    refusal(true);
    exit(1);
}

static cf_value numbered(void *word, cf_value number) {
    char text[200];
    snprintf(text, sizeof text, "%s%s%" PRId64, word ? (char *)word : "", word ? " " : "", number.as.integer);
    return cf_text(text);
}

static cf_value doubled(void *data, cf_value text) {
    (void)data;
    int number = atoi(cf_value_data(text));
    return number ? cf_int(2 * number) : cf_error(1, "no number");
}

static void say(void *data, cf_value text) {
    (void)data;
    printf("%s\n", cf_value_data(text));
}

static void post(void *semaphore) {
    sem_post(semaphore);
}

static cf_value say_and_ack(void *data, cf_value message) {
    say(data, cf_value_at(message, 1));
    return cf_message_ack(message) == CF_OK ? cf_null() : cf_value_ref(cf_last_error());
}

static cf_value show(void *acks, cf_value message) {
    printf("%" PRId64 " %" PRId64 "\n", cf_value_at(message, 0).as.integer, cf_value_at(message, 1).as.integer);
    if (acks) cf_message_ack(message);
    return cf_null();
}

static cf_status drain(cf_flux *flux, cf_function action, void *data) {
    return cf_mono_block(cf_flux_then(cf_flux_do_on_next(flux, action, data, NULL), NULL), NULL);
}

static void tour(const char *store) {
    cf_feed *feed = cf_feed_create("tour", store, &(cf_feed_options){.codec = "text", .encode = numbered, .decode = doubled, .max_bytes = 4096});
    refusal(!cf_feed_create("tour", store, NULL));
    refusal(!cf_feed_open("tour", store, &(cf_feed_options){.codec = "bytes"}));
    cf_value names = cf_feed_names(store, NULL);
    printf("%" PRId64, number_of(cf_feed_submit(feed, cf_int(1))));
    printf(" %" PRId64 " %s\n", number_of(cf_feed_backpressurable_submit(feed, cf_int(2))), cf_value_data(cf_value_at(names, 0)));
    cf_value_free(names);
    cf_feed *texts = cf_feed_from_handle(cf_feed_handle(feed), NULL);
    number_of(cf_feed_submit(texts, cf_text("three")));
    cf_feed_close(texts);
    cf_feed_free(texts);
    cf_mono_free(cf_feed_submit(feed, cf_int(4)));
    cf_mono_free(cf_feed_error(feed, cf_error(1, "stop")));
    cf_feed_subscribe_options reader = {.name = "reader", .timeout = 60000000000, .buffer_size = 2};
    refusal(drain(cf_feed_messages(feed, &reader), show, feed) == CF_FAILED);
    cf_value info = cf_feed_info(feed);
    int cursor, lag;
    char policy[9];
    if (sscanf(strstr(cf_value_data(info), "\"policy\""), "\"policy\":\"%8[^\"]\",\"buffer_size\":2,\"cursor\":%d,\"lag\":%d", policy, &cursor, &lag) == 3) {
        printf("%d %d %s\n", cursor, lag, policy);
    }
    cf_value_free(info);
    cf_feed_seek(feed, "reader", 3);
    refusal(drain(cf_feed_messages(feed, &reader), show, NULL) == CF_FAILED);
    cf_feed_delete_subscription(feed, "reader");
    printf("%" PRId64, number_of(cf_flux_next(cf_feed_flux(feed, &(cf_feed_subscribe_options){.has_start = true, .start = CF_EARLIEST}))));
    info = cf_feed_info(feed);
    printf(" %d\n", !strstr(cf_value_data(info), "\"subscriptions\":[]"));
    cf_value_free(info);
    cf_feed_close(feed);
    cf_feed_delete("tour", store, NULL);
    refusal(!cf_feed_from_handle(cf_feed_handle(feed), NULL));
    cf_feed_free(feed);
}

int main(int size, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    const char *deed = arguments[1];
    if (!strcmp(deed, "tour")) return tour(arguments[2]), 0;
    cf_feed *feed = cf_feed_from_handle(arguments[2], NULL);
    if (!feed) return refusal(true), 1;
    char *word = arguments[3];
    int count = size > 4 ? atoi(arguments[4]) : 0;
    cf_feed_subscribe_options options = {.name = word, .buffer_size = 16};
    if (!strcmp(deed, "publish")) printf("%" PRId64 "\n", number_of(cf_feed_publish(feed, cf_flux_map(cf_flux_range(0, count), numbered, word, NULL))));
    for (int n = 0; !strcmp(deed, "submit"); n++) printf("%" PRId64 " %s %d\n", number_of(cf_feed_submit(feed, numbered(word, cf_int(n)))), word, n);
    for (int n = 0; !strcmp(deed, "leave") && n < count; n++) cf_mono_free(cf_feed_submit(feed, numbered(word, cf_int(n))));
    if (!strcmp(deed, "subscribe")) {
        static sem_t ended;
        sem_init(&ended, 0, 0);
        if (cf_feed_subscribe(feed, (cf_subscriber){.on_next = say, .data = &ended, .destroy = post}, &options, NULL) != CF_OK) return refusal(true), 1;
        sem_wait(&ended);
    }
    if (!strcmp(deed, "messages")) refusal(drain(cf_feed_messages(feed, &options), say_and_ack, NULL) == CF_FAILED);
    if (!strcmp(deed, "relay")) {
        cf_feed *to = cf_feed_from_handle(word, NULL);
        printf("%" PRId64 "\n", number_of(cf_feed_publish(to, cf_feed_flux(feed, &(cf_feed_subscribe_options){.has_start = true, .start = CF_EARLIEST}))));
        cf_feed_free(to);
    }
    cf_feed_free(feed);
    return 0;
}
