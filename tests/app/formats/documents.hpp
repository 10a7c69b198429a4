#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include <gmock/gmock.h>

#include "core/support/printing.hpp"
#include "formats/document.hpp"
#include "model/outline.hpp"

namespace vecgon::app {

/// A folder of its own, removed at the end.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string path_of(const std::string& name) const { return path_ / name; }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return path_of(name);
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("vecgon-formats-" + std::to_string(std::random_device{}()));
};

/// A shape's world vertices, or a probe's position.
inline Rings rings_in(const Item& item) {
    const auto* probe = item.as<Probe>();
    return probe != nullptr ? Rings{{probe->position}} : world_rings(item.polygon());
}

inline Scene scene_from(std::string_view text) {
    Result<Document> document = read_document(text, "clipboard");
    EXPECT_TRUE(document) << document.error().text();
    return document ? std::move(document->scene) : Scene{};
}

/// The error's text, or "opened".
inline std::string refusal_of(const Result<Document>& document) {
    return document ? "opened" : document.error().text();
}

}  // namespace vecgon::app
