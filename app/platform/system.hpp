#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/error.hpp"
#include "base/file_path.hpp"

// What each system's folder defines. The rest of platform/ is standard C++ on top of this.
namespace vecgon::app {

/// Readies the process, and gives its arguments as UTF-8, without the program's name.
std::vector<std::string> start_process(int argc, char** argv);

/// Where this system keeps things. A folder that it does not have is empty.
struct SystemPaths {
    FilePath home{}, settings{}, unsaved_work{};
    std::vector<FilePath> regular_fonts{}, strong_fonts{};  ///< To try in turn.
};
SystemPaths system_paths();

/// Does what `write_file` promises.
std::error_code replace_file(const FilePath&, std::string_view bytes);

/// Lasts until its last copy is gone or the process dies, however that happens.
using FileLock = std::shared_ptr<const void>;
/// Makes the file if it is missing, and never waits. Fails if someone else holds the lock.
Result<FileLock> lock_file(const FilePath&);

}  // namespace vecgon::app
