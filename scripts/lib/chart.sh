# shellcheck shell=bash

# Prints an SVG bar chart of the rows that have a target in the table of times in the page $1.
chart_of_ratios() {
    awk -F ' *\\| *' '
        function x_of(ratio) { return 420 + 150 * log(ratio < 1 ? 1 : ratio) / log(10) }
        function text(x, y, anchor, words) {
            printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words
        }
        function box(x, y, width, height, colour) {
            printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                x, y, width, height, colour
        }
        /^## / { in_times = $0 == "## Times" }
        in_times && $7 + 0 > 0 { rows[count++] = $0 }
        END {
            if (count == 0) exit 1
            top = 64
            bottom = top + 22 * count
            printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"920\" height=\"%d\"", bottom + 16
            print " font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2328\">"
            box(0, 0, 920, bottom + 16, "#ffffff")
            text(460, 24, "middle", "How many times faster vecgon is, on a logarithmic scale. " \
                "A tick marks the target; an orange bar misses it.")
            for (ratio = 1; ratio <= 1000; ratio *= 10) {
                box(x_of(ratio), top - 6, 1, bottom - top + 6, "#d0d7de")
                text(x_of(ratio), top - 12, "middle", ratio)
            }
            for (i = 0; i < count; i++) {
                $0 = rows[i]
                y = top + 22 * i
                ratio = $6
                gsub(/,/, "", ratio)
                end = x_of(ratio + 0)
                tick = x_of($7 + 0)
                text(12, y + 14, "start", $2)
                text(x_of(1) - 8, y + 14, "end", $4)
                box(x_of(1), y + 3, end - x_of(1), 14, $7 ~ /missed/ ? "#e69f00" : "#56a0d8")
                box(tick - 1, y + 1, 2, 18, "#1f2328")
                text((end > tick ? end : tick) + 6, y + 14, "start", $6)
            }
            print "</svg>"
        }' "$1"
}
