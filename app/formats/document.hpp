#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "formats/progress.hpp"
#include "scene/scene.hpp"

// The one way in for files and pasted text, whatever their format.
namespace vecgon::app {

struct Document {
    Scene scene;
    std::string format;    ///< How it was read, for people: "scene", "WKT", "vertex list".
    bool imported = true;  ///< False only for a scene file, the one kind that Save may overwrite.
    std::vector<std::string> warnings{};
    std::vector<FilePath> sources{};  ///< Every file that was read for it.
};

/// `path` names the source in errors, and other files are looked for beside it.
Result<Document> read_document(std::string_view bytes, const FilePath& path, Progress* = nullptr);
Result<Document> open_document(const FilePath&, Progress* = nullptr);

}  // namespace vecgon::app
