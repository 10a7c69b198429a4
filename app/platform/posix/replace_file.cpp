#include <fcntl.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <charconv>
#include <cstring>
#include <filesystem>
#include <optional>

#include "platform/posix/temporary_file.hpp"
#include "platform/system.hpp"

namespace vecgon::app {
namespace {

namespace fs = std::filesystem;
using posix::Descriptor;
using posix::last_error;

std::error_code write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        if (written < 0 && errno != EINTR) return last_error();
    }
    return {};
}

std::error_code write_to_disk(int descriptor, std::string_view bytes) {
    if (const std::error_code error = write_all(descriptor, bytes)) return error;
    return ::fsync(descriptor) == 0 ? std::error_code{} : last_error();
}

/// The number of one of this process's open files, for a name such as /dev/fd/1.
std::optional<int> descriptor_named(const fs::path& path) {
    std::error_code missing;
    const auto is_in = [&](const char* folder) {
        return fs::equivalent(path.parent_path(), folder, missing);
    };
    if (!is_in("/dev/fd") && !is_in("/proc/thread-self/fd")) return std::nullopt;
    const std::string name = path.filename();
    int number = -1;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
    return error == std::errc{} && end == name.data() + name.size() ? number : -1;
}

/// Unlike `fs::canonical`, this reaches a file that is not there yet, and stops at /dev/fd.
fs::path follow_links(fs::path path) {
    // As many as Linux follows. A loop is left for `stat` to report.
    constexpr int max_links = 40;
    for (int i = 0; i < max_links && !descriptor_named(path); ++i) {
        std::error_code no_link;
        const fs::path target = fs::read_symlink(path, no_link);
        if (no_link) break;
        path = path.parent_path() / target;
    }
    return path;
}

/// False if the owner cannot be kept, since only root may give a file away.
bool copy_owner_and_permissions([[maybe_unused]] const fs::path& from, const struct stat& old,
                                int to) {
    struct stat made{};
    const bool same =
        ::fstat(to, &made) == 0 && made.st_uid == old.st_uid && made.st_gid == old.st_gid;
    if (!same && ::fchown(to, old.st_uid, old.st_gid) != 0) return false;
    (void)::fchmod(to, old.st_mode & 07777U);
#ifdef __linux__
    // Access lists are among the extended attributes. Linux keeps each, and their names, to 64 KiB.
    std::string names(std::size_t{1} << 16U, '\0'), value = names;
    const ssize_t end = ::listxattr(from.c_str(), names.data(), names.size());
    for (const char* name = names.data(); name - names.data() < end;
         name += std::strlen(name) + 1) {
        if (const ssize_t size = ::getxattr(from.c_str(), name, value.data(), value.size());
            size >= 0)
            (void)::fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0);
    }
#endif
    return true;
}

/// The part past the old end goes first, so that a full disk leaves the old bytes as they were.
std::error_code overwrite(const fs::path& path, off_t old_size, std::string_view bytes) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file) return last_error();
    const std::size_t common = std::min(static_cast<std::size_t>(old_size), bytes.size());
    ::lseek(file.get(), static_cast<off_t>(common), SEEK_SET);
    if (const std::error_code error = write_to_disk(file.get(), bytes.substr(common)))
        return ::ftruncate(file.get(), old_size) == 0 ? error : last_error();
    ::lseek(file.get(), 0, SEEK_SET);
    if (::ftruncate(file.get(), std::ssize(bytes)) != 0) return last_error();
    return write_to_disk(file.get(), bytes.substr(0, common));
}

}  // namespace

std::error_code replace_file(const FilePath& name, std::string_view bytes) {
    const fs::path path = follow_links(name.text());
    // The shell chose where this goes, and whether it appends.
    if (const std::optional<int> number = descriptor_named(path)) return write_all(*number, bytes);

    struct stat old{};
    const bool exists = ::stat(name.text().c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return last_error();
    if (exists && !S_ISREG(old.st_mode)) {
        const Descriptor stream(::open(name.text().c_str(), O_WRONLY | O_CLOEXEC));
        return stream ? write_all(stream.get(), bytes) : last_error();
    }
    if (exists && ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) return last_error();

    posix::TemporaryFile temporary;
    if (const std::error_code error = temporary.create(path.parent_path(), exists ? 0600 : 0666))
        return error;
    if (exists && !copy_owner_and_permissions(path, old, temporary.descriptor()))
        return overwrite(path, old.st_size, bytes);
    if (const std::error_code error = write_to_disk(temporary.descriptor(), bytes)) return error;
    return temporary.rename_to(path);
}

}  // namespace vecgon::app
