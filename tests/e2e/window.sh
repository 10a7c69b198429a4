# shellcheck shell=bash
# Sourced by the window tests, whose one argument is the program. It starts an Xvfb of their own,
# and leaves them in an empty folder that is also the program's home.
set -euo pipefail
program=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export HOME=$work XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state
unset WAYLAND_DISPLAY
# The graphics driver never frees some of its own memory.
export ASAN_OPTIONS=detect_leaks=0

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...: waits up to a minute for the command to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.1
    done
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display 2>/dev/null &
server=$!
sandbox=
trap 'kill -9 $sandbox 2>/dev/null || true; kill $server; rm -rf "$work"' EXIT
eventually "Xvfb did not start" test -s display
DISPLAY=:$(<display)
export DISPLAY

titled() { xdotool search --name "^$1 - vecgon\$" >window; }

# start TITLE ARGUMENTS...
start() {
    "$program" --size 1280x720 "${@:2}" &
    sandbox=$!
    eventually "no window is titled $1" titled "$1"
    xdotool windowfocus "$(<window)"
}

chord() { xdotool keydown ctrl key "$1" sleep 0.1 keyup ctrl; }

# A triangle whose first vertex is at the middle of the frame, which is this pixel.
middle=(586 367)
write_scene() {
    echo '{"version": 1, "frame": [[-100, -100], [100, 100]],
        "items": [{"kind": "polygon", "name": "T", "rings": [[[0, 0], [80, 20], [20, 80]]]}]}' >"$1"
}
drag_first_vertex_left() {
    xdotool mousemove "${middle[@]}" mousedown 1 mousemove "$((middle[0] - 128))" "${middle[1]}" mouseup 1
}
