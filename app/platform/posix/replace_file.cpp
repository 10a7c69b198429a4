#include <fcntl.h>

#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "platform/posix/descriptor.hpp"
#include "platform/system.hpp"

namespace vecgon::app {
namespace {

namespace fs = std::filesystem;
using posix::last_error;

std::error_code write_and_close(int descriptor, std::string_view bytes, bool sync) {
    std::error_code error;
    while (!bytes.empty() && !error) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        if (written < 0 && errno != EINTR) error = last_error();
    }
    if (!error && sync && ::fsync(descriptor) != 0) error = last_error();
    if (::close(descriptor) != 0 && !error) error = last_error();
    return error;
}

}  // namespace

std::error_code replace_file(const FilePath& name, std::string_view bytes) {
    const fs::path path = name.text();
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? last_error() : write_and_close(descriptor, bytes, false);
    }
    if (fs::exists(old) && ::access(path.c_str(), W_OK) != 0) return last_error();

    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const fs::path temporary =
        target.parent_path() / fmt::format(".vecgon-{:08x}.tmp", std::random_device{}());
    const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return last_error();
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    std::error_code error = write_and_close(descriptor, bytes, true);
    if (!error) fs::rename(temporary, target, error);
    if (error) fs::remove(temporary, ignored);
    return error;
}

}  // namespace vecgon::app
