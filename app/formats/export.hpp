#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

// The one way out to text, whatever the format. SVG needs the painter: see draw/svg.hpp.
namespace vecgon::app {

struct Exported {
    std::string text;
    std::vector<std::string> warnings;  ///< What the format could not hold.
};

struct ExportFormat {
    std::string_view key, label, extension;
    Exported (*write)(const Scene&);
};

std::span<const ExportFormat> export_formats();
/// Null for an unknown key.
const ExportFormat* find_export_format(std::string_view key);

/// An unknown key gives no text, and a warning.
Exported export_scene(const Scene&, std::string_view key);

}  // namespace vecgon::app
