#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "scene/scene.hpp"

// The `.vecgon` format; docs/scene-format.md describes it.
namespace vecgon::app {

inline constexpr int scene_version = 1;

/// `text` is as `decode_text` gives it.
Result<Scene> read_scene(std::string_view text);
std::string write_scene(const Scene&);
/// For whatever leaves the program: the same, once it has been read back as a file would be.
Result<std::string> write_readable_scene(const Scene&);
Result<void> save_scene(const Scene&, const FilePath&);

/// Empty, unless the edit makes a scene larger and takes it past the limits of a file.
std::string why_edit_is_unsavable(const Scene& before, const Scene& after);

}  // namespace vecgon::app
