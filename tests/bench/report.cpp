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
                 const std::string& peer, const std::string& peer_time, const std::string& ratio,
                 const std::string& target) {
    out << std::left << "| " << std::setw(38) << row << " | " << std::right << std::setw(8) << time
        << " | " << std::left << std::setw(28) << peer << " | " << std::right << std::setw(8)
        << peer_time << " | " << std::setw(5) << ratio << " | " << std::left << std::setw(11)
        << target << " |\n"
        << std::flush;
}

}  // namespace

std::string rounded(double number) {
    if (number >= 99.95) return with_commas(static_cast<std::size_t>(std::llround(number)));
    std::ostringstream text;
    text << std::fixed << std::setprecision(number >= 9.995 ? 1 : 2) << number;
    return text.str();
}

std::string with_commas(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
    return text;
}

void print_heading(std::ostream& out) {
    print_cells(out, "Work", "vecgon", "Peer", "Its time", "Ratio", "Target");
    out << "|---|--:|---|--:|--:|---|\n";
}

void print_result(std::ostream& out, const Result& result) {
    if (result.peer.empty()) {
        print_cells(out, result.row, duration(result.time), "", "", "", "");
        return;
    }
    std::ostringstream target;
    if (result.target > 0)
        target << result.target << (result.ratio() < result.target ? ", missed" : "");
    if (result.disagrees) target << " THE ANSWERS DIFFER";
    print_cells(out, result.row, duration(result.time), result.peer, duration(result.peer_time),
                rounded(result.ratio()), target.str());
}

}  // namespace vecgon::bench
