#include <csignal>
#include <iostream>
#include <vector>

#include "desktop/desktop.hpp"

int main(int argc, char** argv) {
    using namespace vecgon::app;
#ifdef SIGXFSZ
    // A write past the file size limit is then an error to report, and not the end of the program.
    (void)std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        const Streams streams{std::cin, std::cout, std::cerr};
        const std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
        return run_command_line(arguments, streams, [&](const SandboxOptions& options) {
            return run_desktop(options, streams);
        });
    } catch (const std::exception& error) {
        std::cerr << "vecgon: " << error.what() << '\n';
        return exit_unusable;
    }
}
