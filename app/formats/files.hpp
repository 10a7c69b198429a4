#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "formats/error.hpp"
#include "formats/limits.hpp"

namespace vecgon::app {

/// Only a regular file, and only up to `max_file_bytes`.
Result<std::string> read_file(const std::filesystem::path&);
/// All that is left in a stream, up to the same limit. `name` is for errors.
Result<std::string> read_stream(std::istream&, const std::filesystem::path& name);

/// Whether `path` is one of these files, under any name.
bool is_one_of(const std::filesystem::path& path, std::span<const std::filesystem::path> files);

/// Writes a temporary file beside `path` and renames it, so that a failure leaves the old file
/// whole. A symbolic link is written through, and the old file's permissions are kept.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace vecgon::app
