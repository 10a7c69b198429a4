#!/usr/bin/env bash
# Drags a vertex in the real window, saves, and finds it moved in the file.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

write_scene t.vecgon
start t.vecgon t.vecgon
drag_first_vertex_left
eventually "the drag changed nothing" titled 't.vecgon \(unsaved\)'
chord s
eventually "it was not saved" titled t.vecgon
# 128 pixels, at 2.313 pixels a unit.
grep -qF '[[-55.3, 0], [80, 20], [20, 80]]' t.vecgon || fail "the vertex is elsewhere: $(<t.vecgon)"

xdotool key ctrl+shift+c
copied() { xclip -o -selection clipboard | grep -qF -- '{-55.3f, 0.0f}'; }
eventually "the clipboard does not hold the C++" copied
chord q
wait "$sandbox" || fail "it ended with status $?"

VECGON_FONT=t.vecgon "$program" --scene disc --screenshot shot.png --size 640x480 || fail "a bad font stopped it"
[[ $(head -c 4 shot.png | tail -c 3) == PNG ]] || fail "the screenshot is no PNG"
DISPLAY='' "$program" 2>said && fail "it ran with no display"
grep -q 'vecgon check' said || fail "it did not name the commands that need no display"
