#include "platform/posix/temporary_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdio>
#include <string>

namespace vecgon::app::posix {
namespace {

/// Later names are used only while all of these are, and so are not worth a look at each save.
constexpr int names_tidied = 8;
constexpr int names_in_all = 4096;

std::filesystem::path temporary_name(const std::filesystem::path& folder, int number) {
    return folder / (".vecgon-" + std::to_string(number) + ".tmp");
}

bool is_named(const Descriptor& file, const std::filesystem::path& name) {
    struct stat open{}, named{};
    return ::fstat(file.get(), &open) == 0 && ::lstat(name.c_str(), &named) == 0 &&
           open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

void remove_if_abandoned(const std::filesystem::path& name) {
    const Descriptor file(::open(name.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file && ::flock(file.get(), LOCK_EX | LOCK_NB) == 0 && is_named(file, name))
        ::unlink(name.c_str());
}

}  // namespace

TemporaryFile::~TemporaryFile() {
    if (!name_.empty()) ::unlink(name_.c_str());
}

template <class Make>
std::error_code TemporaryFile::take_name(Make make) {
    for (int number = 0; number < names_in_all; ++number) {
        const std::filesystem::path name = temporary_name(folder_, number);
        if (make(name)) {
            name_ = name;
            return {};
        }
        if (errno != EEXIST) break;
    }
    return last_error();
}

std::error_code TemporaryFile::create(const std::filesystem::path& folder, mode_t mode) {
    folder_ = folder.empty() ? "." : folder;
    for (int number = 0; number < names_tidied; ++number)
        remove_if_abandoned(temporary_name(folder_, number));
#ifdef O_TMPFILE
    // Only through /proc can it be given a name later.
    if (::access("/proc/self/fd", X_OK) == 0)
        file_ = Descriptor(::open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
    if (file_) {
        (void)::flock(file_.get(), LOCK_EX | LOCK_NB);
        return {};
    }
#endif
    return take_name([&](const std::filesystem::path& name) {
        file_ = Descriptor(::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (!file_) return false;
        // Until it is locked, another process may take it for abandoned.
        const bool taken = ::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!taken && is_named(file_, name)) return true;
        errno = EEXIST;
        return false;
    });
}

std::error_code TemporaryFile::rename_to(const std::filesystem::path& target) {
    if (name_.empty()) {
        const std::string unnamed = "/proc/self/fd/" + std::to_string(file_.get());
        const std::error_code error = take_name([&](const std::filesystem::path& name) {
            return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) ==
                   0;
        });
        if (error) return error;
    }
    if (std::rename(name_.c_str(), target.c_str()) != 0) return last_error();
    name_.clear();
    return {};
}

}  // namespace vecgon::app::posix
