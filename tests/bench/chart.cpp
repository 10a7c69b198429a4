#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iterator>

#include "bench/report.hpp"

namespace vecgon::bench {
namespace {

constexpr double chart_width = 920;
constexpr double bars_left = 420;
constexpr double bars_top = 64;
constexpr double line_height = 22;
constexpr double decade_width = 150;

double x_of(double ratio) { return bars_left + decade_width * std::log10(std::max(ratio, 1.0)); }

void write_text(std::ostream& out, double x, double y, const char* anchor,
                const std::string& text) {
    out << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << text
        << "</text>\n";
}

void write_rectangle(std::ostream& out, double x, double y, double width, double height,
                     const char* colour) {
    out << "<rect x='" << x << "' y='" << y << "' width='" << width << "' height='" << height
        << "' fill='" << colour << "'/>\n";
}

}  // namespace

void write_chart(std::ostream& out, std::span<const Result> results) {
    std::vector<Result> shown;
    std::ranges::copy_if(results, std::back_inserter(shown),
                         [](const Result& r) { return r.target > 0; });
    const double bottom = bars_top + line_height * static_cast<double>(shown.size());

    out << std::fixed << std::setprecision(0) << "<svg xmlns='http://www.w3.org/2000/svg' width='"
        << chart_width << "' height='" << bottom + 16
        << "' font-family='sans-serif' font-size='13' fill='#1f2328'>\n";
    write_rectangle(out, 0, 0, chart_width, bottom + 16, "#ffffff");
    write_text(out, chart_width / 2, 24, "middle",
               "How many times faster vecgon is, on a logarithmic scale. "
               "A tick marks the target; an orange bar misses it.");
    for (const std::size_t ratio : {1U, 10U, 100U, 1000U}) {
        const double x = x_of(static_cast<double>(ratio));
        write_rectangle(out, x, bars_top - 6, 1, bottom - bars_top + 6, "#d0d7de");
        write_text(out, x, bars_top - 12, "middle", with_commas(ratio));
    }
    double y = bars_top;
    for (const Result& result : shown) {
        const double end = x_of(result.ratio());
        write_text(out, 12, y + 14, "start", result.row);
        write_text(out, bars_left - 8, y + 14, "end", result.peer);
        write_rectangle(out, bars_left, y + 3, end - bars_left, 14,
                        result.ratio() < result.target ? "#e69f00" : "#56a0d8");
        write_rectangle(out, x_of(result.target) - 1, y + 1, 2, 18, "#1f2328");
        write_text(out, std::max(end, x_of(result.target)) + 6, y + 14, "start",
                   rounded(result.ratio()));
        y += line_height;
    }
    out << "</svg>\n";
}

}  // namespace vecgon::bench
