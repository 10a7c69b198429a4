#!/usr/bin/env bash
# What differs from one Linux desktop to another: keyboard layouts, DPI, fonts and the umask.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

# Keys by their X11 codes, which are places: 24 is Q on a US keyboard.
left_ctrl=37 left_shift=50
with() { xdotool keydown "$1" key "$2" sleep 0.1 keyup "$1"; }
state_of() { xwd -silent -id "$(<window)" | cksum; }
differs_from() { [[ $(state_of) != "$1" ]]; }
is_still() { before=$(state_of) && sleep 0.5 && ! differs_from "$before"; }

# try_layout NAME CODE-OF-Q STEP...
try_layout() {
    setxkbmap "$1"
    start Seek --scene seek --paused-at 0
    eventually "$1: the window does not come to rest" is_still
    "${@:3}"
    eventually "$1: the full stop does not step" differs_from "$before"
    with "$left_ctrl" "$2"
    eventually "$1: Ctrl+Q does not quit" test ! -e "/proc/$sandbox/exe"
    wait "$sandbox" || fail "$1: it ended with status $?"
}
try_layout fr 38 with "$left_shift" 59
try_layout gr 24 xdotool key 60
try_layout il 24 xdotool key 61
setxkbmap us

umask 022
write_scene t.vecgon
start t.vecgon t.vecgon
drag_first_vertex_left
chord l
eventually "nothing was kept" test -d state/vecgon/recovery -a -d config/vecgon
[[ -z $(find state config -type d ! -perm 700) ]] || fail "another user can look into the folders"

shoot() {
    sed "s/\"T\"/\"$1\"/" t.vecgon >named.vecgon
    "$program" named.vecgon --screenshot "$2" --size 1400x800
}
shoot 壁 wall.png
shoot 床 floor.png
cmp -s wall.png floor.png && fail "two Han characters are drawn alike"
xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 153.6'
shoot 壁 dense.png
cmp wall.png dense.png || fail "the screenshot depends on the desktop's DPI"
