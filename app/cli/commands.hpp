#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/shaping.hpp"
#include "scene/sticking.hpp"

// The commands that need no display. Each returns the exit status.
namespace vecgon::app {

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
    bool fail_on_invalid = true;
    bool fail_on_overlap = false;
    std::vector<SnagKind> fail_on_snags{};
    LevelOptions level{};
    std::vector<EventKind> fail_on_events{};
    bool snags = false;  ///< Looks for them even if none is to fail.
    std::optional<StandIn> stand_in{};
    std::optional<float> margin{};
};

int run_check(const CheckOptions&, Streams);

struct ConvertOptions {
    std::string file;
    std::string format;
    std::string output;  ///< Standard output if empty or `-`.
    ShapingOptions shaping{};
    LevelOptions level{};
    std::optional<std::int64_t> frame{};
};

int run_convert(const ConvertOptions&, Streams);

inline constexpr int max_simulated_hz = 1000;
inline constexpr int max_simulated_seconds = 3600;

/// What is left empty comes from the scene.
struct SimulateOptions {
    std::string file;
    std::optional<int> hz;
    std::optional<float> seconds;
    LevelOptions level{};
};

int run_simulate(const SimulateOptions&, Streams);

}  // namespace vecgon::app
