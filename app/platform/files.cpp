#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "base/native_path.hpp"

namespace vecgon::app {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> file_error(const FilePath& path, std::string cause) {
    return tl::unexpected(Error{std::move(cause), 0, 0, path.text()});
}

tl::unexpected<Error> too_large(const FilePath& path) {
    return file_error(path,
                      fmt::format("it is larger than the limit of {} MiB", max_file_bytes >> 20U));
}

std::string stream_failure() { return std::generic_category().message(errno); }

}  // namespace

Result<std::string> read_file(const FilePath& path) {
    const fs::path native = to_native(path);
    std::error_code error;
    const fs::file_status status = fs::status(native, error);
    if (error) return file_error(path, "cannot open it: " + error.message());
    if (!fs::is_regular_file(status))
        return file_error(
            path, fs::is_directory(status) ? "this is a folder" : "this is not a regular file");
    const std::uintmax_t size = fs::file_size(native, error);
    if (size > max_file_bytes) return too_large(path);

    std::ifstream stream(native, std::ios::binary);
    if (!stream) return file_error(path, "cannot open it: " + stream_failure());
    std::string bytes(static_cast<std::size_t>(size), '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    if (stream.bad()) return file_error(path, "cannot read it: " + stream_failure());
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

Result<std::string> read_stream(std::istream& stream, const FilePath& name) {
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream) {
        stream.read(block.data(), std::ssize(block));
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > max_file_bytes) return too_large(name);
        bytes.append(block, 0, count);
    }
    if (stream.bad()) return file_error(name, "cannot read it: " + stream_failure());
    return bytes;
}

Result<void> write_file(const FilePath& path, std::string_view bytes) {
    if (const std::error_code error = replace_file(path, bytes))
        return file_error(path, "cannot write it: " + error.message());
    return {};
}

std::optional<FileInfo> file_info(const FilePath& path) {
    std::error_code error;
    const fs::directory_entry entry(to_native(path), error);
    if (!entry.exists(error)) return std::nullopt;
    return FileInfo{
        entry.is_directory(error), entry.is_regular_file(error) ? entry.file_size(error) : 0,
        static_cast<std::int64_t>(entry.last_write_time(error).time_since_epoch().count())};
}

bool is_folder(const FilePath& path) { return file_info(path).value_or(FileInfo{}).is_folder; }

bool is_one_of(const FilePath& path, std::span<const FilePath> files) {
    std::error_code missing;
    return std::ranges::any_of(files, [&](const FilePath& file) {
        return fs::equivalent(to_native(file), to_native(path), missing);
    });
}

FilePath absolute_path(const FilePath& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(to_native(path), error);
    return error ? path : from_native(absolute.lexically_normal());
}

FilePath real_path(const FilePath& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(to_native(path), error), error);
    return error ? absolute_path(path) : from_native(real);
}

Result<std::vector<FilePath>> list_folder(const FilePath& folder) {
    std::vector<FilePath> paths;
    std::error_code error;
    for (fs::directory_iterator entry(to_native(folder), error);
         !error && entry != fs::directory_iterator(); entry.increment(error))
        paths.push_back(from_native(entry->path()));
    if (error) return file_error(folder, error.message());
    return paths;
}

Result<void> make_private_folder(const FilePath& folder) {
    if (is_folder(folder)) return {};
    if (const FilePath above = folder.parent(); !above.empty() && above != folder) {
        if (Result<void> made = make_private_folder(above); !made) return made;
    }
    // Another window may have made it meanwhile.
    if (const std::error_code error = create_private_folder(folder); error && !is_folder(folder))
        return file_error(folder, "cannot write it: " + error.message());
    return {};
}

}  // namespace vecgon::app
