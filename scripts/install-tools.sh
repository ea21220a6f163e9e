#!/bin/sh
# Installs the Debian packages of those names whose programs are missing, where that needs no password.
PATH=$PATH:/usr/sbin
missing=
for name; do command -v "$name" >/dev/null || missing="$missing $name"; done
[ -z "$missing" ] && exit 0
[ "$(id -u)" = 0 ] || become="sudo -n"
apt="${become:-} env DEBIAN_FRONTEND=noninteractive apt-get -qq"
if ! { $apt update && $apt install -y --no-install-recommends $missing; } >/dev/null; then
    echo "missing:$missing" >&2
    exit 1
fi
