#pragma once

#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "base/limits.hpp"

// So that every system refuses a file in the same words.
namespace vecgon::app {

inline tl::unexpected<Error> file_error(const FilePath& path, std::string cause) {
    return tl::unexpected(Error{std::move(cause), 0, 0, path.text()});
}

inline std::size_t bytes_in_part(std::uint64_t size, std::uint64_t offset, std::size_t count) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(size - std::min(size, offset), count));
}

inline tl::unexpected<Error> too_large(const FilePath& path) {
    return file_error(
        path, "it is larger than the limit of " + std::to_string(max_file_bytes >> 20U) + " MiB");
}

inline tl::unexpected<Error> not_a_regular_file(const FilePath& path, bool is_folder) {
    return file_error(path, is_folder ? "this is a folder" : "this is not a regular file");
}

}  // namespace vecgon::app
