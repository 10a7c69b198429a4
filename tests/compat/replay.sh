#!/usr/bin/env bash
# Runs each release's command lines with the program that is the one argument, and compares all that
# they print with what they printed then. A Windows program runs under Wine.
set -euo pipefail
program=$(realpath "$1")
PATH=$(dirname "$program"):$PATH
if [[ $program == *.exe ]]; then
    # shellcheck disable=SC2317  # The command lines call it.
    vecgon() { LC_ALL=C.UTF-8 wine "$program" "$@"; }
    export program
    export -f vecgon
fi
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
