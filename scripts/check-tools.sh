#!/bin/sh
# Names every compiler or runtime that the build needs and cannot find. $1 is the Python to use.
# With `tests` as $2, it also looks for what only the tests need.
missing=0
need() {
    if ! (eval "$1") >/dev/null 2>&1; then
        echo "missing: $2" >&2
        missing=1
    fi
}
newer() {
    [ -n "$2" ] && [ "$(printf '%s\n%s\n' "$1" "$2" | sort -V | head -n 1)" = "$1" ]
}
python=$1
need 'newer 1.100 "$(cargo --version | cut -d" " -f2)"' "Rust 1.100 or later, with cargo (https://rustup.rs)"
need '"${CC:-cc}" -std=c23 -E -x c /dev/null' "a C23 compiler, such as GCC 16 (cc)"
need '"$python" -c "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 15))"' "Python 3.15 or later, with venv ($python)"
need 'newer 26 "$(node -p process.versions.node)"' "Node.js 26 or later (node)"
need 'command -v npm' "npm"
need 'newer 25 "$(javac -version 2>&1 | sed -n "s/^javac //p")"' "JDK 25 or later (javac)"
need 'newer 3.10 "$(mvn -B -v | sed -n "s/^Apache Maven \([0-9.]*\).*/\1/p")"' "Maven 3.10 or later (mvn)"
if [ "${2:-}" = tests ]; then
    need 'command -v valgrind' "Valgrind"
    need 'command -v pkg-config' "pkg-config"
    need 'command -v c++' "a C++ compiler (c++)"
fi
exit $missing
