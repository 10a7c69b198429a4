#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "base/limits.hpp"
#include "platform/system.hpp"

// Files and folders, alike on every system.
namespace vecgon::app {

/// Only a regular file, and only up to `max_file_bytes`.
Result<std::string> read_file(const FilePath&);
/// Up to `count` bytes of a regular file of any size, which may be growing.
Result<std::string> read_file_part(const FilePath&, std::uint64_t offset, std::size_t count);
/// All that is left in a stream, up to the same limit. `name` is for errors.
Result<std::string> read_stream(std::istream&, const FilePath& name);

/// A failure leaves the old file whole. A symbolic link is written through, even if
/// it dangles, and the old file's owner and permissions are kept. A pipe, a device or an open file
/// such as /dev/stdout is written to as it stands.
Result<void> write_file(const FilePath&, std::string_view bytes);

struct FileInfo {
    bool is_folder = false;
    std::uintmax_t size = 0;
    std::int64_t modified = 0;  ///< Only for comparing: later is greater.

    friend bool operator==(const FileInfo&, const FileInfo&) = default;
};

/// Empty if there is no such file or folder. Links are followed.
std::optional<FileInfo> file_info(const FilePath&);
bool is_folder(const FilePath&);
/// Whether `path` is one of these files, under any name.
bool is_one_of(const FilePath& path, std::span<const FilePath> files);

/// From the working folder, with "." and ".." taken out by spelling alone.
FilePath absolute_path(const FilePath&);
/// Absolute, with links followed as far as it exists.
FilePath real_path(const FilePath&);

/// The paths of what is in it, in no order.
Result<std::vector<FilePath>> list_folder(const FilePath&);
/// With those above it that are missing. No other user can look into the ones that this makes.
Result<void> make_private_folder(const FilePath&);

}  // namespace vecgon::app
