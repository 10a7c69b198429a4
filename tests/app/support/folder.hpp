#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace vecgon::app {

/// A folder of its own, removed at the end.
struct ScratchFolder {
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    /// Names are UTF-8, which on Windows a plain string is not taken to be.
    [[nodiscard]] std::filesystem::path native(const std::string& name) const {
        return (path / std::u8string(name.begin(), name.end())).make_preferred();
    }
    [[nodiscard]] std::string path_of(const std::string& name) const {
        const std::u8string text = native(name).u8string();
        return {text.begin(), text.end()};
    }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories(native(name).parent_path());
        std::ofstream(native(name), std::ios::binary) << bytes;
        return path_of(name);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("vecgon-" + std::to_string(std::random_device{}()));
};

}  // namespace vecgon::app
