#!/usr/bin/env bash
# Runs each release's command lines with the program that is the one argument, and compares all that
# they print with what they printed then.
set -euo pipefail
PATH=$(dirname "$(realpath "$1")"):$PATH
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "${BASH_SOURCE[0]}")"/*/ "$work"

replay() {
    local line
    while IFS= read -r line; do
        [[ $line == '$ '* ]] || continue
        echo "$line"
        bash -o pipefail -c "${line:2}" </dev/null 2>&1 || echo "[exit status $?]"
    done
}

for release in "$work"/*/; do
    cd "$release"
    sha256sum --check --quiet SHA256SUMS
    replay <commands.txt >replayed.txt
    diff -u commands.txt replayed.txt
done
