#include "formats/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/format.h>

namespace vecgon::app {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> file_error(const fs::path& path, std::string cause) {
    return tl::unexpected(Error{std::move(cause), 0, 0, path.string()});
}

tl::unexpected<Error> too_large(const fs::path& path) {
    return file_error(path,
                      fmt::format("it is larger than the limit of {} MiB", max_file_bytes >> 20U));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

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

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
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

}  // namespace

Result<std::string> read_file(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) return file_error(path, "cannot open it: " + error.message());
    if (!fs::is_regular_file(status))
        return file_error(
            path, fs::is_directory(status) ? "this is a folder" : "this is not a regular file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (size > max_file_bytes) return too_large(path);

    std::ifstream stream(path, std::ios::binary);
    if (!stream) return file_error(path, "cannot open it: " + last_error().message());
    std::string bytes(size, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    if (stream.bad()) return file_error(path, "cannot read it: " + last_error().message());
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

Result<std::string> read_stream(std::istream& stream, const fs::path& name) {
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream) {
        stream.read(block.data(), std::ssize(block));
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > max_file_bytes) return too_large(name);
        bytes.append(block, 0, count);
    }
    if (stream.bad()) return file_error(name, "cannot read it: " + last_error().message());
    return bytes;
}

bool is_one_of(const fs::path& path, std::span<const fs::path> files) {
    std::error_code missing;
    return std::ranges::any_of(
        files, [&](const fs::path& file) { return fs::equivalent(file, path, missing); });
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = replace_file(path, bytes))
        return file_error(path, "cannot write it: " + error.message());
    return {};
}

}  // namespace vecgon::app
