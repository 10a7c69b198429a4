#!/usr/bin/env bash
# Kills the program with unsaved work, and in the middle of a save. Nothing may be lost.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

verdict=0
write_scene t.vecgon
cp t.vecgon before
start t.vecgon t.vecgon
drag_first_vertex_left
eventually "the work was not written aside" grep -rqF '[-55.3, 0]' --include '*.vecgon' state
kill -9 "$sandbox"
wait "$sandbox" || true

start Polygons
xdotool key Return
eventually "the work was not offered back" titled 't.vecgon \(unsaved\)'

# The debugger kills it once the new text is written, but before that is renamed over the old.
stop=(-ex 'break rename')
# Under Wine its server renames, so the stop is at the request: FileRenameInformation is class 10,
# and the fifth argument. Wine signals its own threads.
# shellcheck disable=SC2016  # That is the debugger's register.
[[ -z $profile ]] || stop=(-ex 'handle SIGUSR1 nostop noprint pass'
    -ex 'break *NtSetInformationFile if *(int*)($rsp + 40) == 10')
gdb -q -batch -p "$sandbox" "${stop[@]}" -ex 'shell touch armed' -ex continue -ex kill >debugger 2>&1 &
debugger=$!
eventually "the debugger did not start" test -e armed
if grep -q 'Breakpoint 1 at' debugger; then
    chord s
    wait "$debugger"
    wait "$sandbox" && fail "it was not killed"
    cmp -s t.vecgon before || fail "the old file was touched before the new one was whole"
    [[ -z $profile ]] || grep -qF '[-55.3, 0]' .vecgon-* || fail "it was not killed in mid-save: $(<debugger)"
    start Polygons
    xdotool key Return
    eventually "the work was lost in the save" titled 't.vecgon \(unsaved\)'
else
    echo "Skipped the kill in mid-save: this system lets no debugger attach."
    verdict=77
fi

chord s
eventually "it was not saved" grep -qF '[-55.3, 0]' t.vecgon
chord q
wait "$sandbox" || fail "it ended with status $?"
[[ -z $(find . -maxdepth 1 -name '.vecgon-*') ]] || fail "a temporary file outlasted the next save"
[[ -z $(find state -name '*.vecgon') ]] || fail "a recovery file was left after saving"
exit "$verdict"
