#pragma once

#include <imgui.h>

#include "canvas/theme.hpp"

namespace vecgon::app {

void apply_style(const Theme&, float scale);

inline ImU32 packed(Color c) { return IM_COL32(c.r, c.g, c.b, c.a); }
inline ImVec2 im(Point p) { return {narrow(p.x), narrow(p.y)}; }
inline Point point_of(ImVec2 v) { return {v.x, v.y}; }

}  // namespace vecgon::app
