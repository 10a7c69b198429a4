#include <charconv>
#include <iostream>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "bench/report.hpp"

namespace vecgon::bench {
namespace {

constexpr const char* usage =
    R"(Usage: scripts/bench [--filter TEXT] [--rounds N]
  --filter  Run only the rows whose names contain TEXT.
            "arena", "memory" and "wrong" name the last tables.
  --rounds  Keep each contender's best of N turns (default 7).
The exit status is 1 if exact libraries disagree.
)";

struct Options {
    std::string filter;
    int rounds = 7;

    [[nodiscard]] bool wants(const std::string& name) const {
        return name.find(filter) != std::string::npos;
    }
};

std::optional<Options> parse(std::span<char*> arguments) {
    if (arguments.size() % 2 != 0) return std::nullopt;
    Options options;
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        const std::string name = arguments[i];
        const std::string value = arguments[i + 1];
        const char* const end = value.data() + value.size();
        if (name == "--filter") {
            options.filter = value;
        } else if (name != "--rounds" ||
                   std::from_chars(value.data(), end, options.rounds).ptr != end ||
                   options.rounds < 1) {
            return std::nullopt;
        }
    }
    return options;
}

int run(const Options& options) {
    Table table;
    add_pair_rows(table);
    add_point_rows(table);
    add_scene_rows(table);
    add_outline_rows(table);
    add_convex_rows(table);
    add_contact_rows(table);
    add_world_rows(table);
    add_slide_rows(table);
    add_region_rows(table);
    add_scaling_rows(table);

    bool ok = true;
    bool timed_any = false;
    for (const Row& row : table) {
        if (!options.wants(row.name)) continue;
        if (!std::exchange(timed_any, true)) print_heading(std::cout);
        for (const Result& result : run_row(row, options.rounds)) {
            print_result(std::cout, result);
            ok = ok && !result.disagrees;
        }
    }
    if (options.wants("arena")) print_arena(std::cout);
    if (options.wants("region results")) print_regions(std::cout);
    if (options.wants("memory")) print_memory(std::cout);
    if (options.wants("wrong")) ok = print_wrong_answers(std::cout) && ok;
    if (!timed_any && !options.wants("arena") && !options.wants("region results") &&
        !options.wants("memory") && !options.wants("wrong")) {
        std::cerr << "No row's name contains \"" << options.filter << "\".\n";
        return 2;
    }
    return ok ? 0 : 1;
}

}  // namespace
}  // namespace vecgon::bench

int main(int argc, char** argv) {
    try {
        const auto options = vecgon::bench::parse({argv + 1, argv + argc});
        if (options) return vecgon::bench::run(*options);
        std::cerr << vecgon::bench::usage;
        return 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
