#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdio>

#include "platform/posix/descriptor.hpp"
#include "platform/system.hpp"

namespace vecgon::app {

void remove_file(const FilePath& path) { (void)std::remove(path.text().c_str()); }

std::error_code create_private_folder(const FilePath& folder) {
    return ::mkdir(folder.text().c_str(), 0700) == 0 ? std::error_code{} : posix::last_error();
}

Result<FileLock> lock_file(const FilePath& path) {
    posix::Descriptor file(::open(path.text().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0)
        return std::make_shared<posix::Descriptor>(std::move(file));
    return tl::unexpected(
        Error{"cannot write it: " + posix::last_error().message(), 0, 0, path.text()});
}

}  // namespace vecgon::app
