#include <algorithm>
#include <csignal>

#include "platform/desktop/desktop.hpp"

namespace vecgon::app {

std::vector<std::string> start_process(int argc, char** argv) {
    // A write past the file size limit is then an error to report, and not the end of the program.
    (void)std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

void alert(const std::string& /*text*/) {}

}  // namespace vecgon::app
