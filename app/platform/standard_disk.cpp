// What files.hpp asks of a disk, through the standard library. windows/disk.cpp takes its place
// there, since mingw-w64's follows no links and knows no servers or long names.
#ifndef _WIN32

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "platform/file_errors.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

namespace fs = std::filesystem;

Result<std::string> read_file_part(const FilePath& path, std::uint64_t offset, std::size_t count) {
    const fs::path native = path.text();
    std::error_code error;
    const fs::file_status status = fs::status(native, error);
    if (error) return file_error(path, "cannot open it: " + error.message());
    if (!fs::is_regular_file(status)) return not_a_regular_file(path, fs::is_directory(status));
    const std::uintmax_t size = fs::file_size(native, error);

    std::ifstream stream(native, std::ios::binary);
    if (!stream)
        return file_error(path, "cannot open it: " + std::generic_category().message(errno));
    std::string bytes(bytes_in_part(size, offset, count), '\0');
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(bytes.data(), std::ssize(bytes));
    if (stream.bad())
        return file_error(path, "cannot read it: " + std::generic_category().message(errno));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

std::optional<FileInfo> file_info(const FilePath& path) {
    std::error_code error;
    const fs::directory_entry entry(path.text(), error);
    if (!entry.exists(error)) return std::nullopt;
    return FileInfo{
        entry.is_directory(error), entry.is_regular_file(error) ? entry.file_size(error) : 0,
        static_cast<std::int64_t>(entry.last_write_time(error).time_since_epoch().count())};
}

bool is_one_of(const FilePath& path, std::span<const FilePath> files) {
    std::error_code missing;
    return std::ranges::any_of(files, [&](const FilePath& file) {
        return fs::equivalent(file.text(), path.text(), missing);
    });
}

FilePath absolute_path(const FilePath& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path.text(), error);
    return error ? path : absolute.lexically_normal().string();
}

FilePath real_path(const FilePath& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path.text(), error), error);
    return error ? absolute_path(path) : real.string();
}

Result<std::vector<FilePath>> list_folder(const FilePath& folder) {
    std::vector<FilePath> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder.text(), error);
         !error && entry != fs::directory_iterator(); entry.increment(error))
        paths.emplace_back(entry->path().string());
    if (error) return file_error(folder, error.message());
    return paths;
}

}  // namespace vecgon::app

#endif
