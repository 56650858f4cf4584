#!/bin/sh
# update: bring the .po files in line with the code.
# check: fail if doing so would leave a missing, fuzzy or malformed translation.
set -eu
python="$PWD/.venv/bin/python"

update() {
    for domain in django djangojs; do
        env -u DJANGO_SETTINGS_MODULE "$python" -m django makemessages --all --domain "$domain" \
            --no-location --no-wrap --no-obsolete --verbosity 0 \
            --ignore node_modules --ignore tests --ignore benchmarks --ignore deploy --ignore build
    done
}

check() {
    copy=$(mktemp -d)
    trap 'rm -rf "$copy"' EXIT
    cp -R accounts notices clubs games tavlino tutorial templates static locale "$copy"
    cd "$copy"
    update
    for catalogue in locale/*/LC_MESSAGES/*.po; do
        msgfmt --check-format --output-file /dev/null "$catalogue"
        unfinished=$(msgattrib --untranslated "$catalogue"; msgattrib --only-fuzzy "$catalogue")
        if [ -n "$unfinished" ]; then
            printf '%s\n\n%s is unfinished: run "make messages" and translate.\n' "$unfinished" "$catalogue"
            exit 1
        fi
    done
}

"$1"
