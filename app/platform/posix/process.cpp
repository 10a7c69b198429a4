#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <csignal>

#include "platform/posix/descriptor.hpp"
#include "platform/system.hpp"

namespace vecgon::app {

std::vector<std::string> start_process(int argc, char** argv) {
    // A write past the file size limit is then an error to report, and not the end of the program.
    (void)std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

Result<FileLock> lock_file(const FilePath& path) {
    posix::Descriptor file(::open(path.text().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0)
        return std::make_shared<posix::Descriptor>(std::move(file));
    return tl::unexpected(
        Error{"cannot write it: " + posix::last_error().message(), 0, 0, path.text()});
}

}  // namespace vecgon::app
