#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "formats/progress.hpp"
#include "recording/recording.hpp"
#include "scene/scene.hpp"

// The one way in for files and pasted text, whatever their format.
namespace vecgon::app {

/// The format of a PNG or JPEG file, whose scene is that one image.
inline constexpr std::string_view image_format = "image";

struct Document {
    Scene scene;
    std::string format;    ///< How it was read, for people: "scene", "WKT", "vertex list".
    bool imported = true;  ///< False only for a scene file, the one kind that Save may overwrite.
    std::vector<std::string> warnings{};
    std::vector<FilePath> sources{};  ///< Every file that was read for it.
    /// Null unless it has frames. The scene is then the first of them.
    std::shared_ptr<Recording> recording{};
    bool has_unread_frames = false;  ///< It numbers frames, but could only be read as one scene.
};

struct ReadOptions {
    /// Files that came with it but without their folders. One that it includes and that is not
    /// where it says is looked for among them, by its name.
    std::vector<FilePath> loose{};
    /// The names of the offers to take up.
    std::vector<std::string> solid{};
    /// Also gathers a level's art, where its shapes come from, the shapes of every offer, and a
    /// recording's events.
    bool for_window = false;
    /// A log of frames gives the shapes of them all as one scene, unless they would be joined.
    bool flatten_logs = false;
    /// A log or a table is one scene, whatever numbers it has.
    bool no_frames = false;
    /// The text is one frame of a log. Its lone points stay apart, and it may have no shapes.
    bool one_frame = false;
};

/// `path` names the source in errors, and other files are looked for beside it.
Result<Document> read_document(std::string_view bytes, const FilePath& path, Progress* = nullptr,
                               const ReadOptions& = {});
Result<Document> open_document(const FilePath&, Progress* = nullptr, const ReadOptions& = {});

/// Either of those for the window, as a value.
struct ReadRequest {
    FilePath path;
    std::optional<std::string> bytes{};  ///< Without them, the file is opened.
    std::vector<FilePath> loose{};
};
Result<Document> read_requested(const ReadRequest&, Progress* = nullptr);

}  // namespace vecgon::app
