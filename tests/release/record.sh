#!/bin/sh
# Has a release's own code write what the tests in this folder hold later code to.
# From the root of the repository: sh tests/release/record.sh COMMIT
set -eu
python="$PWD/.venv/bin/python"
folder="$PWD/tests/release/$(git rev-parse --short=7 "$1")"
source=$(mktemp -d)
trap 'rm -rf "$source"' EXIT

mkdir "$folder"
git archive "$1" -- 'tavlino/*.py' 'accounts/*.py' 'games/*.py' 'tutorial/*.py' |
    xz -9e >"$folder/source.tar.xz"
git archive "$1" | tar -x -C "$source"
mkdir -p "$source/tests/release"
cp tests/release/*.py "$source/tests/release"
cd "$source"
"$python" locale/build_hook.py
"$python" -m tests.release.record "$folder"
