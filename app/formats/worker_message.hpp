#pragma once

#include <string>
#include <string_view>

#include "recording/recording.hpp"
#include "scene/imported_level.hpp"

// Levels and recordings as bytes, for another instance of the same program. No file holds these.
namespace vecgon::app {

/// Without the items, which `attach_level` puts back.
std::string pack_level(ImportedLevel);
ImportedLevel unpack_level(std::string_view);

/// It is not changed.
std::string pack_recording(Recording&);
Recording unpack_recording(std::string_view);

}  // namespace vecgon::app
