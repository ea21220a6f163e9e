// Streams a text file through a word count, for a subscriber that takes 64 words at a time.
//
//     cc word_count.c $(pkg-config --cflags --libs crossflux) -o word_count && ./word_count FILE
#define _POSIX_C_SOURCE 200809L
#include <crossflux.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { STEP = 64, TOP = 5 };

typedef struct counter {
  cf_value word;
  int64_t count;
  struct counter *next;  // in the order in which the words first came
} counter;

typedef struct {
  const char *path;
  FILE *file;
  char *buffer;
  size_t capacity;
  int64_t lines, words;
  void *tree;
  counter *first, **last;
  cf_subscription *subscription;
  int status;
} tally;

// One line, and how far its words have been taken.
typedef struct {
  cf_value line;
  size_t position;
} scanner;

static bool next_line(void *data, cf_value *line) {
  tally *t = data;
  ssize_t length = getline(&t->buffer, &t->capacity, t->file);
  if (length < 0) return ferror(t->file) && (*line = cf_error(errno, strerror(errno)), true);
  ssize_t mark = t->lines == 0 && strncmp(t->buffer, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  // A carriage return by itself ends a line too.
  for (ssize_t i = mark; i < length; i++) t->lines += i == length - 1 || (t->buffer[i] == '\r' && t->buffer[i + 1] != '\n');
  *line = cf_bytes(t->buffer + mark, (size_t)(length - mark));
  return true;
}

// What `wc -w` takes for a space in a UTF-8 locale.
static bool is_space(wchar_t c) {
  return (c >= '\t' && c <= '\r') || c == ' ' || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200a) ||
         c == 0x202f || c == 0x205f || c == 0x2060 || c == 0x3000;
}

static bool next_word(void *data, cf_value *word) {
  scanner *s = data;
  const char *text = cf_value_data(s->line);
  size_t length = cf_value_length(s->line), start = s->position;
  for (size_t size; s->position < length; s->position += size) {
    wchar_t c = (unsigned char)text[s->position];
    size = c < 0x80 ? 1 : mbrtowc(&c, text + s->position, length - s->position, &(mbstate_t){0});
    if (size > 4) return *word = cf_error(EILSEQ, strerror(EILSEQ)), true;
    if (is_space(c) && s->position > start) break;
    if (is_space(c)) start += size;
  }
  return s->position > start && (*word = cf_bytes(text + start, s->position - start), true);
}

static void free_scanner(void *data) {
  cf_value_free(((scanner *)data)->line);
  free(data);
}

static void *allocate(size_t size) {
  void *memory = malloc(size);
  if (memory == NULL) perror("c"), exit(1);
  return memory;
}

static cf_flux *words_of(void *data, cf_value line) {
  (void)data;
  scanner *s = allocate(sizeof *s);
  *s = (scanner){cf_value_ref(line), 0};
  return cf_flux_from_iterable((cf_iterable){.next = next_word, .data = s, .destroy = free_scanner});
}

static int compare(const void *a, const void *b) {
  cf_value x = ((const counter *)a)->word, y = ((const counter *)b)->word;
  size_t length = cf_value_length(x), other = cf_value_length(y);
  return length != other ? (length > other) * 2 - 1 : memcmp(cf_value_data(x), cf_value_data(y), length);
}

static void on_subscribe(void *data, cf_subscription *subscription) {
  cf_subscription_request(((tally *)data)->subscription = subscription, STEP);
}

static void on_next(void *data, cf_value word) {
  tally *t = data;
  counter **found = tfind(&(counter){.word = word}, &t->tree, compare);
  if (found != NULL) {
    (*found)->count++;
  } else {
    counter *new = *t->last = allocate(sizeof *new);
    *new = (counter){cf_value_ref(word), 1, NULL};
    t->last = &new->next;
    if (tsearch(new, &t->tree, compare) == NULL) perror("c"), exit(1);
  }
  if (++t->words % STEP == 0) cf_subscription_request(t->subscription, STEP);
}

static void on_error(void *data, cf_value error) {
  fprintf(stderr, "c: cannot read %s as UTF-8 text: %s\n", ((tally *)data)->path, cf_value_data(error));
}

static void on_complete(void *data) {
  tally *t = data;
  printf("c: %" PRId64 " lines, %" PRId64 " words\nmost common:", t->lines, t->words);
  for (int rank = 0; rank < TOP; rank++) {
    counter *best = t->first;
    for (counter *e = t->first; e != NULL; e = e->next) best = e->count > best->count ? e : best;
    if (best == NULL || best->count == 0) break;
    putchar(' ');
    fwrite(cf_value_data(best->word), 1, cf_value_length(best->word), stdout);
    printf(" (%" PRId64 ")", best->count);
    best->count = 0;
  }
  putchar('\n');
  t->status = 0;
}

int main(int argc, char **argv) {
  if (argc != 2) return fputs("usage: word_count FILE\n", stderr), 2;
  setlocale(LC_CTYPE, "C.UTF-8");
  tally t = {.path = argv[1], .file = fopen(argv[1], "rb"), .last = &t.first, .status = 1};
  if (t.file == NULL) return fprintf(stderr, "c: cannot read %s: %s\n", argv[1], strerror(errno)), 1;

  cf_flux *lines = cf_flux_from_iterable((cf_iterable){.next = next_line, .data = &t});
  cf_flux *words = cf_flux_flat_map(lines, words_of, NULL, NULL, NULL);
  cf_subscriber subscriber = {on_subscribe, on_next, on_error, on_complete, &t, NULL};
  if (cf_flux_subscribe(words, subscriber, NULL) != CF_OK) on_error(&t, cf_last_error());

  for (counter *e = t.first, *next; e != NULL; e = next) {
    next = e->next;
    tdelete(e, &t.tree, compare);
    cf_value_free(e->word);
    free(e);
  }
  free(t.buffer);
  fclose(t.file);
  return t.status;
}
