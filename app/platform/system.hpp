#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "base/error.hpp"
#include "base/file_path.hpp"

// What each system's folder defines. The rest of platform/ is standard C++ on top of this.
namespace vecgon::app {

/// Does what `write_file` promises.
std::error_code replace_file(const FilePath&, std::string_view bytes);
/// A file that is not there is no error.
void remove_file(const FilePath&);
/// One folder, in one that exists. No other user can look into it.
std::error_code create_private_folder(const FilePath&);

/// Lasts until its last copy is gone or the process dies, however that happens.
using FileLock = std::shared_ptr<const void>;
/// Makes the file if it is missing, and never waits. Fails if someone else holds the lock.
Result<FileLock> lock_file(const FilePath&);

enum class Encoding : std::uint8_t { utf16_little_endian, utf16_big_endian, windows_1252 };
/// A code unit that stands for no character becomes U+FFFD, and half of one at the end is dropped.
std::string to_utf8(std::string_view bytes, Encoding);

}  // namespace vecgon::app
