#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "bench/contest.hpp"

namespace vecgon::bench {

/// One line of the printed table. Times are nanoseconds of CPU time for one operation.
struct Result {
    std::string row;
    double time = 0;
    /// Empty if the row has none.
    std::string peer{};
    double peer_time = 0;
    bool disagrees = false;

    [[nodiscard]] double ratio() const { return peer_time / time; }
};

/// Runs the contenders in turn, `rounds` times over, and keeps each one's best time.
std::vector<Result> run_row(const Row& row, int rounds);

/// To three significant digits, or to the nearest whole number if it has more.
std::string rounded(double number);

void print_heading(std::ostream& out);
void print_result(std::ostream& out, const Result& result);

void print_arena(std::ostream& out);
void print_regions(std::ostream& out);
void print_memory(std::ostream& out);

/// False if vecgon gave a wrong answer.
bool print_wrong_answers(std::ostream& out);

}  // namespace vecgon::bench
