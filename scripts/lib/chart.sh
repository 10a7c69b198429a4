# shellcheck shell=bash

# Prints an SVG bar chart of the table of times in the page $1: each work against its fastest peer.
chart_of_ratios() {
    awk -F ' *\\| *' '
        function x_of(ratio) { return 520 + 360 * log(ratio / least) / log(most / least) }
        function text(x, y, anchor, words) {
            printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words
        }
        function box(x, y, width, height, colour) {
            printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                x, y, width, height, colour
        }
        /^## / { in_times = $0 == "## Times" }
        in_times && $6 + 0 > 0 && $2 !~ /^(scale: |slide, |walk, )/ {
            ratio = $6
            gsub(/,/, "", ratio)
            if (count == 0 || works[count] != $2) works[++count] = $2
            else if (ratio + 0 >= ratios[count]) next
            ratios[count] = ratio + 0
            labels[count] = $6
            peers[count] = $4
        }
        END {
            if (count == 0) exit 1
            least = 1
            most = 10
            for (i = 1; i <= count; i++) {
                while (ratios[i] < least) least /= 10
                while (ratios[i] > most) most *= 10
            }
            top = 64
            bottom = top + 22 * count
            printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"920\" height=\"%d\"", bottom + 16
            print " font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2328\">"
            box(0, 0, 920, bottom + 16, "#ffffff")
            text(460, 24, "middle", "How many times faster vecgon is than its fastest peer, " \
                "on a logarithmic scale. Orange is slower.")
            for (ratio = least; ratio < 2 * most; ratio *= 10) {
                box(x_of(ratio), top - 6, 1, bottom - top + 6, "#d0d7de")
                text(x_of(ratio), top - 12, "middle", ratio)
            }
            for (i = 1; i <= count; i++) {
                y = top + 22 * (i - 1)
                slower = ratios[i] < 1
                left = x_of(slower ? ratios[i] : 1)
                right = x_of(slower ? 1 : ratios[i])
                text(12, y + 14, "start", works[i])
                text(x_of(least) - 8, y + 14, "end", peers[i])
                box(left, y + 3, right - left, 14, slower ? "#e69f00" : "#56a0d8")
                text(right + 6, y + 14, "start", labels[i])
            }
            print "</svg>"
        }' "$1"
}
