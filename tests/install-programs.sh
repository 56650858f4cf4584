#!/bin/sh
# Installs the system programs that the tests and the linters lack, or says how to.
set -eu
PATH="$PATH:/usr/games:/usr/sbin"
for folder in /usr/lib/postgresql/*/bin; do PATH="$PATH:$folder"; done

missing=""
need() { command -v "$1" >/dev/null || missing="$missing $2"; }
need_dictionary() { [ -e "/usr/share/hunspell/$1.dic" ] || missing="$missing $2"; }

need chromium chromium
need chromium-headless-shell chromium-headless-shell
need firefox-esr firefox-esr
need gnubg gnubg
need initdb postgresql
need pgbouncer pgbouncer
need redis-server redis-server
need nginx nginx-light
need openssl openssl
need curl curl
need msgfmt gettext
need npm npm
need hunspell hunspell
need_dictionary es_ES hunspell-es
need_dictionary eu hunspell-eu

[ -n "$missing" ] || exit 0
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
else
    echo "Suites that need these will be skipped. On Debian: sudo apt-get install$missing" >&2
fi
