#!/bin/sh
# Runs the word count of each language on the file $1. `make demo` builds them first.
set -eu
common=
count() {
    output=$("$@")
    printf '%s\n' "$output" | head -n 1
    common="$common$(printf '%s\n' "$output" | tail -n 1)
"
}
count build/examples/word-count-rust "$1"
count build/examples/word-count-c "$1"
count env PYTHONUTF8=1 build/venv/bin/python examples/python/word_count.py "$1"
count node examples/node/word_count.mjs "$1"
# Left to itself, the JVM lets garbage pile up to a share of the machine's memory.
count java -XX:+UseSerialGC -Xms32m -Xmn16m -cp build/crossflux.jar:build/examples WordCount "$1"
# One line, since the languages agree.
printf '%s' "$common" | uniq
