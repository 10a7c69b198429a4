#!/usr/bin/env bash
# Takes the pictures of work in progress and the animation, for scripts/pictures. Its one argument is the program.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tests/e2e/window.sh
source "$root/tests/e2e/window.sh"

picture() {
    sleep 2
    xwd -silent -id "$(<window)" | xwdtopnm -quiet | pamdepth 255 | pnmtopng >"$root/docs/images/$1.png"
}

# film HUNDREDTHS: adds a frame to the README's animation, to be shown for that long.
frames=()
film() {
    sleep 0.25
    xwd -silent -id "$(<window)" | xwdtopnm -quiet | pamdepth 255 >frame.ppm
    # One palette for each scene, so that what stays the same costs nothing.
    [[ -e $sandbox.palette ]] || pnmcolormap -quiet 255 frame.ppm >"$sandbox.palette"
    pnmremap -quiet -nofloyd -mapfile "$sandbox.palette" frame.ppm | pamtogif -quiet >"${#frames[@]}.gif"
    frames+=("-d$1" "${#frames[@]}.gif")
}

start Polygons
sleep 2
xdotool mousemove 1150 545
film 150
xdotool mousemove 558 415 sleep 0.3 mousedown 1
for step in {1..12}; do
    xdotool mousemove $((558 + 5 * step)) $((415 + 4 * step))
    film $((step == 12 ? 120 : 9))
done
xdotool mouseup 1 mousemove 120 600
chord z
chord q
wait "$sandbox"

start Platformer --scene platformer --paused-at 0
sleep 2
for _ in {1..45}; do
    xdotool key --delay 25 period period period period period period
    film 10
done
chord q
wait "$sandbox"

start 'Replay of a game' --scene replay --frame 9
sleep 2
for _ in {1..5}; do
    film 25
    xdotool key period
done
xdotool key e
film 350
chord q
wait "$sandbox"
gifsicle -O3 --no-warnings --loopcount "${frames[@]}" >"$root/docs/images/tour.gif"

cp "$root"/docs/meadow/* .
start meadow.tmx meadow.tmx
xdotool mousemove 500 476 sleep 1 click 1 mousemove 100 500
picture level
xdotool key n sleep 1 key Down sleep 0.5 key Down
picture spots
chord q
wait "$sandbox"

jq -r '.items[].image // empty | split(",")[1]' "$root/app/scenes/hitbox.vecgon" | base64 -d >rocket.png
start rocket.png rocket.png
xdotool mousemove 100 600 key t
picture trace
