#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vecgon::app::fuzz {

/// The parsers by name. Each is also a folder of seeds, in seeds/.
std::span<const std::string_view> target_names();

/// Gives any bytes to one parser. Returns what it got wrong, or nothing: it must refuse with a
/// cause and a place, or give a scene that has items and only finite vertices.
std::string run_target(std::string_view name, std::string_view bytes);

}  // namespace vecgon::app::fuzz
