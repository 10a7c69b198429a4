#!/usr/bin/env bash
# Runs the program that is the one argument on an Xvfb of its own.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

"$program"
