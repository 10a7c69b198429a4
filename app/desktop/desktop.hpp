#pragma once

#include "cli/command_line.hpp"

namespace vecgon::app {

/// Opens the window and runs until it is closed. Returns the exit status.
int run_desktop(const SandboxOptions&, Streams);

}  // namespace vecgon::app
