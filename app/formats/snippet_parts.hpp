#pragma once

#include <string>

#include "model/report/report.hpp"

namespace vecgon::app {

struct Snippet {
    std::string definitions;  ///< Between the includes and `main`.
    std::string main;         ///< Indented statements.
};

Snippet mover_snippet(const Mover&, const Scene&);
Snippet launcher_snippet(const Launcher&, const Facts&);
Snippet target_snippet(const Target&);

}  // namespace vecgon::app
