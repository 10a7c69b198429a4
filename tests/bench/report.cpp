#include "bench/report.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace vecgon::bench {
namespace {

std::string duration(double nanoseconds) {
    if (nanoseconds >= 1e6) return rounded(nanoseconds / 1e6) + " ms";
    if (nanoseconds >= 1e4) return rounded(nanoseconds / 1e3) + " us";
    return rounded(nanoseconds) + " ns";
}

void print_cells(std::ostream& out, const std::string& row, const std::string& time,
                 const std::string& peer, const std::string& peer_time, const std::string& ratio) {
    out << std::left << "| " << std::setw(42) << row << " | " << std::right << std::setw(8) << time
        << " | " << std::left << std::setw(28) << peer << " | " << std::right << std::setw(8)
        << peer_time << " | " << std::setw(6) << ratio << " |\n"
        << std::flush;
}

}  // namespace

std::string rounded(double number) {
    if (number >= 99.95) return with_commas(static_cast<std::size_t>(std::llround(number)));
    std::ostringstream text;
    text << std::showpoint << std::setprecision(3) << number;
    return text.str();
}

std::string with_commas(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
    return text;
}

void print_heading(std::ostream& out) {
    print_cells(out, "Work", "vecgon", "Peer", "Its time", "Ratio");
    out << "|---|--:|---|--:|--:|\n";
}

void print_result(std::ostream& out, const Result& result) {
    if (result.peer.empty()) {
        print_cells(out, result.row, duration(result.time), "", "", "");
        return;
    }
    print_cells(out, result.row, duration(result.time), result.peer, duration(result.peer_time),
                result.disagrees ? "THE ANSWERS DIFFER" : rounded(result.ratio()));
}

}  // namespace vecgon::bench
