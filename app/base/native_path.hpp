#pragma once

#include <filesystem>

#include "base/file_path.hpp"

// On Windows a `std::filesystem::path` takes a plain string to be in the system's code page, so it
// is made and read only here.
namespace vecgon::app {

inline std::filesystem::path to_native(const FilePath& path) {
    return std::u8string(path.text().begin(), path.text().end());
}

inline FilePath from_native(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return std::string(text.begin(), text.end());
}

}  // namespace vecgon::app
