#!/usr/bin/env bash
# What can be arranged for the Windows program only from outside Wine: a full disk, and its fonts.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../e2e/window.sh"

write_scene t.vecgon
echo old >kept
(
    trap '' XFSZ
    ulimit -f 1
    "$program" convert t.vecgon --to svg -o kept
) 2>said && fail "it wrote more than the disk could hold"
grep -q '^kept: cannot write it' said || fail "it did not say that the write failed: $(<said)"
[[ $(<kept) == old ]] || fail "a failed write changed the old file"
[[ -z $(find . -maxdepth 1 -name '.vecgon-*') ]] || fail "a failed write left a temporary file"

drawn_alike() {
    local name
    for name in 壁 床; do
        sed "s/\"T\"/\"$name\"/" t.vecgon >named.vecgon
        "$program" named.vecgon --screenshot "$name.png" --size 640x480 || fail "it took no screenshot"
    done
    cmp -s 壁.png 床.png
}
font=/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf
drawn_alike || fail "it has a font for Han characters already, so this can show nothing"
for folder in "$WINEPREFIX/drive_c/windows/Fonts" state/Microsoft/Windows/Fonts; do
    mkdir -p "$folder"
    ln -s "$font" "$folder/msyh.ttc"
    alike=$(drawn_alike && echo yes || echo no) || alike=unknown
    rm "$folder/msyh.ttc"
    [[ $alike == no ]] || fail "the font in $folder was not used"
done
