#!/usr/bin/env bash
# Follows docs/replay-guide.md. Its arguments are the example and the program.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$1"
status=0
"$2" check bullet.jsonl --fail-on tunnel --json >found.json || status=$?
((status == 1))
# From x = -0.6 the ball goes 1.5 in a step, and meets the plank when it is at -0.05 - 0.15.
jq -e '.files[0].tunnels | length == 1 and .[0].frame == 5 and (.[0].t - 0.4 / 1.5 | fabs) < 1e-4' found.json

"$1" --bullet
"$2" check bullet.jsonl --fail-on tunnel
