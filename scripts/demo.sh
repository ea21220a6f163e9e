#!/bin/sh
# Runs the word count of each language on the file $1. Then Python publishes its lines to a feed, and subscribers in
# three other languages pace it. `make demo` builds them first.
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
count java --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -Xms32m -Xmn16m -cp build/crossflux.jar:build/examples WordCount "$1"
# One line, since the languages agree.
printf '%s' "$common" | uniq

folder=$(mktemp -d)
readers=
trap 'kill $readers 2>/dev/null || :; rm -rf "$folder"' EXIT
subscribe() {
    name=$1
    shift
    "$@" "$folder/feeds.db" > "$folder/$name" &
    readers="$readers $!"
}
subscribe node node examples/node/feed_lines.mjs
subscribe java java --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -Xms32m -Xmn16m -cp build/crossflux.jar:build/examples FeedLines
subscribe c build/examples/feed-lines-c
build/venv/bin/python examples/python/feed_lines.py "$1" "$folder/feeds.db"
for reader in $readers; do wait "$reader"; done
readers=
cat "$folder/node" "$folder/java" "$folder/c"
