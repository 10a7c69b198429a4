# shellcheck shell=bash
# Sourced by the window tests, whose one argument is the program. It starts an Xvfb of their own,
# and leaves them in an empty folder that is also the program's home. A Windows program runs
# under Wine, in the WINEPREFIX that is given, whose other programs are ended.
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

screen=1280x720
# Wine leaves room for a title bar and borders, and shrinks a window that does not fit with them.
[[ $program != *.exe ]] || screen=1366x768
Xvfb -displayfd 3 -screen 0 "${screen}x24" -nolisten tcp -noreset 3>display 2>/dev/null &
server=$!
sandbox=
profile=
clean_up() {
    kill -9 "$sandbox" 2>/dev/null || true
    [[ -z $profile ]] || stop_wine
    kill "$server"
    rm -rf "$work" "$profile"
}
trap clean_up EXIT
eventually "Xvfb did not start" test -s display
DISPLAY=:$(<display)
export DISPLAY

stop_wine() { wineserver --kill || true; wineserver --wait; }
if [[ $program == *.exe ]]; then
    # A new user, whose name no code page but UTF-8 can spell, and whose AppData is here.
    export USER="Игрок 壁 $$" LC_ALL=C.UTF-8
    profile=${WINEPREFIX:?}/drive_c/users/$USER
    mkdir -p config state "$profile/AppData"
    ln -s "$work/config" "$profile/AppData/Roaming"
    ln -s "$work/state" "$profile/AppData/Local"
    stop_wine
    wineserver --persistent
    wineboot >boot.log 2>&1
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$program" >under-wine
    chmod +x under-wine
    program=$work/under-wine
fi

titled() { xdotool search --name "^$1 - vecgon\$" >window; }

# start TITLE ARGUMENTS...
start() {
    "$program" --size 1280x720 "${@:2}" &
    sandbox=$!
    eventually "no window is titled $1" titled "$1"
    xdotool windowfocus "$(<window)"
}

chord() { xdotool keydown ctrl key "$1" sleep 0.1 keyup ctrl; }

# A triangle whose first vertex is at the middle of the frame, which is this pixel of the window.
middle=(586 399)
write_scene() {
    echo '{"version": 1, "frame": [[-100, -100], [100, 100]],
        "items": [{"kind": "polygon", "name": "T", "rings": [[[0, 0], [80, 20], [20, 80]]]}]}' >"$1"
}
drag_first_vertex_left() {
    local move=(mousemove --window "$(<window)")
    xdotool "${move[@]}" "${middle[@]}" mousedown 1 "${move[@]}" "$((middle[0] - 128))" "${middle[1]}" mouseup 1
}
