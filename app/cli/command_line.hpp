#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace vecgon::app {

inline constexpr int exit_fine = 0;
inline constexpr int exit_found = 1;
inline constexpr int exit_unusable = 2;

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

struct SandboxOptions {
    std::string file;
    std::string scene;
    std::string screenshot;
    std::string theme;
    std::vector<int> size;  ///< Empty, or width and height.
    std::optional<float> scale;
    std::optional<double> paused_at;
    std::optional<std::int64_t> frame;
};

/// `arguments` are without the program's name. Returns the exit status.
int run_command_line(std::span<const std::string> arguments, Streams,
                     const std::function<int(const SandboxOptions&)>& open_sandbox);

}  // namespace vecgon::app
