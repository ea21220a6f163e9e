/* C's rows of feeds. run_feeds.py has the method. */
#include <crossflux.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 100 };
static long total;

static void take(void *data, cf_value value) {
    long *seen = data;
    seen[1] += (long)cf_value_length(value);
    if (++seen[0] < total) return;
    printf("%ld\n", seen[1]);
    seen[0] = seen[1] = 0;
}

static cf_value value_at(void *values, cf_value number) {
    return cf_slice((char *)values + number.as.integer * SIZE, SIZE);
}

int main(int count, char **arguments) {
    if (count < 5) return 2;
    setvbuf(stdout, NULL, _IOLBF, 0);
    total = atol(arguments[4]);
    char *values = malloc((size_t)total * SIZE + 1), line[8];
    for (long number = 0; number < total; number++) sprintf(values + number * SIZE, "%0100ld", number);
    cf_feed *feed = cf_feed_open("rows", arguments[3], &(cf_feed_options){.codec = "text"});
    bool is_both = !strcmp(arguments[2], "both");
    for (int number = 0; number < (is_both ? 4 : !strcmp(arguments[2], "subscribe")); number++) {
        cf_subscriber subscriber = {.on_next = take, .data = calloc(16, sizeof(long)), .destroy = free};
        cf_feed_subscribe_options options = {.name = (char[]){(char)('0' + number), 0}, .buffer_size = is_both ? 256 : 1000};
        if (cf_feed_subscribe(feed, subscriber, &options, NULL) != CF_OK) return 1;
    }
    puts("ready");
    while (fgets(line, sizeof line, stdin)) {
        if (cf_mono_block(cf_feed_publish(feed, cf_flux_map(cf_flux_range(0, total), value_at, values, NULL)), NULL) != CF_OK) return 1;
    }
    return 0;
}
