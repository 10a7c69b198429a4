#pragma once

#include <vecgon/detail/polygon_state.hpp>

namespace vecgon::detail {

/// Gives a polygon the pose that follows from a finite map. False, with nothing changed, if a world
/// vertex would not be finite.
bool place(PolygonState& state, const Affine& to_world) noexcept;

}  // namespace vecgon::detail
