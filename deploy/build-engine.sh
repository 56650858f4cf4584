#!/bin/sh
# Compiles the engine where it has no wheel. The site runs without it, so this never fails.
# From the root of the repository: sh deploy/build-engine.sh PYTHON
set -u
engine=$(grep -o '^bgsage==[^ ;]*' requirements.txt)
install() { "$python" -m pip install --quiet --disable-pip-version-check "$@" "$engine"; }
python=$1

install --no-index 2>/dev/null && exit 0
if command -v "${CXX:-c++}" >/dev/null; then
    echo "Compiling the engine, which takes a few minutes"
    install && exit 0
    reason="it did not compile"
else
    reason="it needs a C++ compiler here"
fi
echo "Tavlino will run without the AI and the reviews: the engine is not installed, as $reason." >&2
echo "To try again, run: make engine" >&2
