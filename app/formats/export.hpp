#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "scene/scene.hpp"

// The one way out to text, whatever the format. SVG needs the painter: see scene/painter.hpp.
namespace vecgon::app {

struct Exported {
    std::string text;
    std::vector<std::string> warnings;  ///< What the format could not hold.
};

struct ExportFormat {
    std::string_view key, label, extension;
    Result<Exported> (*write)(const Scene&);
};

std::span<const ExportFormat> export_formats();
/// Null for an unknown key.
const ExportFormat* find_export_format(std::string_view key);

/// Fails for an unknown key, and for a scene file that could not be opened again.
Result<Exported> export_scene(const Scene&, std::string_view key);

}  // namespace vecgon::app
