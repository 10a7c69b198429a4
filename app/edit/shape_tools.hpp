#pragma once

#include <optional>
#include <string_view>

#include "items/item.hpp"

namespace vecgon::app {

enum class Tool : std::uint8_t { select, draw, rectangle, circle, capsule };

/// Whether it makes a shape in one drag.
inline bool is_shape_tool(Tool tool) { return tool >= Tool::rectangle; }

/// Of a shape tool: its undo step, and what the status bar says of it.
struct ToolWords {
    std::string_view step, hint;
};
ToolWords words_for(Tool);

/// What a shape tool makes of a drag. With `from == to`, one of a size that suits `unit`, a handy
/// length in the view. Empty if it would have no area, or be out of a float's range.
std::optional<Content> dragged_shape(Tool, Vec2 from, Vec2 to, float unit);

/// Its origin goes to `middle`, so that it turns in place, unless that would move a vertex.
std::optional<Polygon> centred_polygon(const Ring& world, Vec2 middle);

}  // namespace vecgon::app
